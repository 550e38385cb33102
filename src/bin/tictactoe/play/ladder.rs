//! Where to go after a run of wins.

use tictactoe::variant::Variant;

use crate::config::LEVELS;
use crate::games::{self, Theory};
use crate::strategies::Levels;

use super::{Bot, Kind, Session, Standing, words};

/// How many wins in a row earn a suggestion.
const RUN: usize = 3;

pub fn cannot_be_beaten(bot: Bot, variant: Variant) -> bool {
    let is_drawn = matches!(games::of(variant).theory(), Theory::Solved | Theory::Drawn);
    is_drawn && bot.is_perfect()
}

/// The board to go on to, for a player who has just drawn where no more can be done.
pub fn board_after_mastery(session: &Session) -> Option<Variant> {
    let variant = session.game.variant();
    let is_own_feat = Standing::of(session) == Some(Standing::Draw)
        && !session.assisted
        && session.kind == Kind::Regular;
    let is_unbeatable = cannot_be_beaten(session.seats.computer()?, variant);
    if is_own_feat && is_unbeatable { board_after(variant) } else { None }
}

/// The next in the menu, or for a board that is not there, the next by size.
fn board_after(variant: Variant) -> Option<Variant> {
    let boards = games::menu();
    match boards.iter().position(|&board| board == variant) {
        Some(place) => boards.get(place + 1).copied(),
        None => boards
            .into_iter()
            .filter(|&next| games::of(next).grid() == games::of(variant).grid())
            .find(|next| next.cells().count() > variant.cells().count()),
    }
}

/// What to try next, for a player who has won `run` games in a row like this one, or held the top.
pub fn next_step(session: &Session, run: usize) -> Option<String> {
    let variant = session.game.variant();
    if let Some((next, bot)) = board_after_mastery(session).zip(session.seats.computer()) {
        return Some(format!(
            "You held {}! Nobody can do better. Try {}.",
            words::level(bot, variant),
            games::of(next).name()
        ));
    }
    let bot = session.seats.computer().filter(|_| run >= RUN)?;
    // A level that cannot be beaten is no step up; a bigger board is.
    let harder = (LEVELS.into_iter().map(|(_, difficulty)| Bot { difficulty, ..bot }))
        .filter(|next| next.difficulty > bot.difficulty && bot.strategy.levels != Levels::Ignored)
        .find(|next| !cannot_be_beaten(*next, variant));
    let bigger = || board_after(variant).map(|next| games::of(next).name());
    let next = harder.map(|next| words::level(next, variant)).or_else(bigger)?;
    Some(format!("{run} wins in a row! Try {next}."))
}

/// What to say of the player's first win on this board at this level.
pub fn first_win(session: &Session) -> Option<String> {
    let variant = session.game.variant();
    let level = words::level(session.seats.computer()?, variant);
    Some(format!("Your first win against {level} on {}!", games::of(variant).name()))
}
