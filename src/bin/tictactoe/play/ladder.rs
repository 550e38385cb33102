//! The boards on offer, and where to go after a run of wins.

use tictactoe::Rules;
use tictactoe::ai::Difficulty;

use crate::config::{LEVELS, StrategyName};

use super::{Bot, Kind, Session, Standing, words};

/// How many wins in a row earn a suggestion.
const RUN: usize = 3;

/// 4x4 is left out: casual players draw nearly every game on it.
pub fn boards() -> Vec<Rules> {
    [(3, false), (3, true), (5, false), (6, false), (9, false), (15, false)]
        .into_iter()
        .filter_map(|(side, misere)| Some(Rules::new(side, side).ok()?.with_misere(misere)))
        .collect()
}

/// Whether it is known that whoever opens can force a win: three in a row from 4x3, four from 6x5,
/// and five on 15x15.
pub fn is_first_player_win(rules: Rules) -> bool {
    let (long, short) = (rules.cols().max(rules.rows()), rules.cols().min(rules.rows()));
    !rules.is_misere()
        && matches!((rules.win_length(), long, short), (3, 4.., _) | (4, 6.., 5..) | (5, 15, 15))
}

/// The top level proves its draws on boards up to 5x5.
pub fn cannot_be_beaten(bot: Bot, rules: Rules) -> bool {
    let is_drawn = if rules.is_misere() {
        rules.area() <= 9
    } else {
        rules.area() <= 25 && !is_first_player_win(rules)
    };
    is_drawn && bot == Bot { strategy: StrategyName::Search, difficulty: Difficulty::PERFECT }
}

/// The board to go on to, for a player who has just drawn where no more can be done.
pub fn board_after_mastery(session: &Session) -> Option<Rules> {
    let rules = session.game.rules();
    let is_own_feat = Standing::of(session) == Some(Standing::Draw)
        && !session.assisted
        && session.kind == Kind::Regular;
    session.seats.computer().filter(|&bot| is_own_feat && cannot_be_beaten(bot, rules))?;
    boards().into_iter().skip_while(|&board| board != rules).nth(1)
}

/// What to try next, for a player who has won `run` games in a row like this one, or held the top.
pub fn next_step(session: &Session, run: usize) -> Option<String> {
    let rules = session.game.rules();
    if let Some((next, bot)) = board_after_mastery(session).zip(session.seats.computer()) {
        return Some(format!(
            "You held {}! Nobody can do better. Try {}.",
            words::level(bot, rules),
            words::board(next)
        ));
    }
    let bot = session.seats.computer().filter(|_| run >= RUN)?;
    // A level that cannot be beaten is no step up; a bigger board is.
    let harder = (LEVELS.into_iter().map(|(_, difficulty)| Bot { difficulty, ..bot }))
        .filter(|next| next.difficulty > bot.difficulty && bot.strategy != StrategyName::Random)
        .find(|next| !cannot_be_beaten(*next, rules));
    let bigger = || boards().into_iter().find(|next| next.area() > rules.area()).map(words::board);
    let next = harder.map(|next| words::level(next, rules)).or_else(bigger)?;
    Some(format!("{run} wins in a row! Try {next}."))
}
