//! The boards on offer, and where to go after a run of wins.

use tictactoe::Rules;
use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use crate::config::{LEVELS, StrategyName};

use super::{Bot, Kind, Session, Standing, words};

/// How many wins in a row earn a suggestion.
const RUN: usize = 3;

/// 4x4 is left out: casual players draw nearly every game on it.
pub fn boards() -> Vec<Variant> {
    let rows = [(3, false), (3, true), (5, false), (6, false), (9, false), (15, false)];
    let mut boards: Vec<_> = rows
        .into_iter()
        .filter_map(|(side, misere)| Some(Rules::new(side, side).ok()?.with_misere(misere).into()))
        .collect();
    boards.insert(1, Variant::Ultimate);
    boards
}

/// Whether it is known that whoever opens can force a win: three in a row from 4x3, four from 6x5,
/// and five on 15x15.
pub fn is_first_player_win(variant: Variant) -> bool {
    let long = variant.grid().cols().max(variant.grid().rows());
    let short = variant.grid().cols().min(variant.grid().rows());
    variant.as_row().is_some_and(|rules| !rules.is_misere())
        && matches!(
            (variant.grid().win_length(), long, short),
            (3, 4.., _) | (4, 6.., 5..) | (5, 15, 15)
        )
}

/// The top level proves its draws on boards up to 5x5.
pub fn cannot_be_beaten(bot: Bot, variant: Variant) -> bool {
    let is_drawn = if variant.grid().is_misere() {
        variant.grid().area() <= 9
    } else {
        variant.grid().area() <= 25 && !is_first_player_win(variant)
    };
    is_drawn && bot == Bot { strategy: StrategyName::Search, difficulty: Difficulty::PERFECT }
}

/// The board to go on to, for a player who has just drawn where no more can be done.
pub fn board_after_mastery(session: &Session) -> Option<Variant> {
    let variant = session.game.variant();
    let is_own_feat = Standing::of(session) == Some(Standing::Draw)
        && !session.assisted
        && session.kind == Kind::Regular;
    session.seats.computer().filter(|&bot| is_own_feat && cannot_be_beaten(bot, variant))?;
    board_after(variant)
}

/// The next in the menu, or for a board that is not there, the next by size.
fn board_after(variant: Variant) -> Option<Variant> {
    match boards().iter().position(|&board| board == variant) {
        Some(place) => boards().get(place + 1).copied(),
        None => boards()
            .into_iter()
            .find(|next| next.as_row().is_some_and(|next| next.area() > variant.grid().area())),
    }
}

/// What to try next, for a player who has won `run` games in a row like this one, or held the top.
pub fn next_step(session: &Session, run: usize) -> Option<String> {
    let variant = session.game.variant();
    if let Some((next, bot)) = board_after_mastery(session).zip(session.seats.computer()) {
        return Some(format!(
            "You held {}! Nobody can do better. Try {}.",
            words::level(bot, variant),
            words::board(next)
        ));
    }
    let bot = session.seats.computer().filter(|_| run >= RUN)?;
    // A level that cannot be beaten is no step up; a bigger board is.
    let harder = (LEVELS.into_iter().map(|(_, difficulty)| Bot { difficulty, ..bot }))
        .filter(|next| next.difficulty > bot.difficulty && bot.strategy != StrategyName::Random)
        .find(|next| !cannot_be_beaten(*next, variant));
    let bigger = || board_after(variant).map(words::board);
    let next = harder.map(|next| words::level(next, variant)).or_else(bigger)?;
    Some(format!("{run} wins in a row! Try {next}."))
}
