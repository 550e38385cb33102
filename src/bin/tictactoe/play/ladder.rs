//! The boards on offer, and where to go after a run of wins.

use tictactoe::Rules;
use tictactoe::ai::Difficulty;

use crate::config::{LEVELS, StrategyName};

use super::{Bot, Session, words};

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

/// What to try next, for a player who has won `run` games in a row like this one.
pub fn next_step(session: &Session, run: usize) -> Option<String> {
    let bot = session.seats.computer().filter(|_| run >= RUN)?;
    let rules = session.game.rules();
    // A level that cannot be beaten is no step up; a bigger board is.
    let harder = (LEVELS.into_iter().map(|(_, difficulty)| Bot { difficulty, ..bot }))
        .filter(|next| next.difficulty > bot.difficulty && bot.strategy != StrategyName::Random)
        .find(|next| next.difficulty < Difficulty::PERFECT || rules.area() > 25);
    let bigger = || boards().into_iter().find(|next| next.area() > rules.area()).map(words::board);
    let next = harder.map(|next| words::level(next, rules)).or_else(bigger)?;
    Some(format!("{run} wins in a row! Try {next}."))
}
