//! Listing, picking and discarding unfinished games in plain mode.

use std::io;

use super::console::{confirm, say};
use super::saving;
use crate::round::{GameId, Round};
use crate::storage::{Storage, Write};
use crate::words;

/// Maximum number of unfinished games that the `saved` command lists. A longer list is tedious with
/// a screen reader.
const MAX_LISTED: usize = 20;

/// Returns the unfinished games other than `in_play`, newest first.
pub fn others(storage: &Storage, in_play: GameId) -> Vec<Round> {
    let rounds = storage.data().unfinished.iter().map(|saved| &saved.round);
    rounds.filter(|round| round.id != in_play).cloned().collect()
}

/// Prints a reminder of the unfinished `games`, if there are any. Does not prompt, so that a script
/// driving a terminal is not blocked.
pub fn mention(games: &[Round]) -> io::Result<()> {
    let Some(newest) = games.first().map(words::unfinished) else { return Ok(()) };
    if games.len() == 1 {
        say(format!("You have an unfinished game: {newest}"))?;
        say("Type continue to go on with it. It stays saved if you play this one.")
    } else {
        say(format!("You have {} unfinished games. The newest: {newest}", games.len()))?;
        say("Type continue to go on with it, continue 2 for the one before, or saved to list them.")
    }
}

pub fn list(games: &[Round]) -> io::Result<()> {
    if pick(games, 1)?.is_none() {
        return Ok(());
    }
    for (number, round) in (1..).zip(games).take(MAX_LISTED) {
        say(format!("{number}. {}", words::unfinished(round)))?;
    }
    if games.len() > MAX_LISTED {
        say(format!("The older ones go on to number {}.", games.len()))?;
    }
    say("Type continue or discard, and a number.")
}

pub fn discard(storage: &mut Storage, round: Round) -> io::Result<()> {
    say(words::unfinished(&round))?;
    if !confirm("Discard this game? (y/n)")? {
        return say("It is kept.");
    }
    saving::sync_storage(storage);
    if storage.data().has_newer_save(&round) {
        return say(words::PLAYED_ON);
    }
    saving::write(storage, vec![Write::RemoveGame(round)]);
    say("It is discarded.")
}

/// Returns the game at the 1-based `number`. If there is none, prints why and returns `None`.
pub fn pick(games: &[Round], number: usize) -> io::Result<Option<Round>> {
    let round = games.get(number - 1).cloned();
    match games.len() {
        _ if round.is_some() => {}
        0 => say("There is no other game to continue.")?,
        count => say(format!("The unfinished games only go up to {count}."))?,
    }
    Ok(round)
}
