//! Where to go after a run of wins.

use super::board::game_name;
use super::level;
use crate::config::LEVELS;
use crate::round::{Bot, Round, board_after, board_after_mastery, cannot_be_beaten};
use crate::strategies::Levels;

/// How many wins in a row earn a suggestion.
const RUN: usize = 3;

/// What to try next, for a player who has won `run` games in a row like this one, or held the top.
pub fn next_step(round: &Round, run: usize) -> Option<String> {
    let variant = round.game.variant();
    if let Some((next, bot)) = board_after_mastery(round).zip(round.seats.computer()) {
        return Some(format!(
            "You held {}! Nobody can do better. Try {}.",
            level(bot, variant),
            game_name(next)
        ));
    }
    let bot = round.seats.computer().filter(|_| run >= RUN)?;
    // A level that cannot be beaten is no step up; a bigger board is.
    let harder = (LEVELS.into_iter().map(|(_, difficulty)| Bot { difficulty, ..bot }))
        .filter(|next| next.difficulty > bot.difficulty && bot.strategy.levels != Levels::Ignored)
        .find(|next| !cannot_be_beaten(*next, variant));
    let bigger = || board_after(variant).map(game_name);
    let next = harder.map(|next| level(next, variant)).or_else(bigger)?;
    Some(format!("{run} wins in a row! Try {next}."))
}

/// What to say of the player's first win on this board at this level.
pub fn first_win(round: &Round) -> Option<String> {
    let variant = round.game.variant();
    let level = level(round.seats.computer()?, variant);
    Some(format!("Your first win against {level} on {}!", game_name(variant)))
}
