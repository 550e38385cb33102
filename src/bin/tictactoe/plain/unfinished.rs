//! The games that were left unfinished: hearing of them, taking one up, and throwing one away.

use std::io;

use super::console::{confirm, say};
use super::saver::Saver;
use crate::record::{Offer, Receipt, SaveRequest};
use crate::round::{GameId, Round};
use crate::words;

/// More would be too long to hear.
const MOST_LISTED: usize = 20;

/// It asks nothing, so that a script at a terminal is not stopped.
pub fn mention(saver: &Saver, in_play: GameId) -> io::Result<()> {
    let Some(newest) = saver.offer(0, in_play) else { return Ok(()) };
    let game = words::unfinished(&newest.round);
    if newest.count == 1 {
        say(format!("You have an unfinished game: {game}"))?;
        say("Type continue to go on with it. It stays saved if you play this one.")
    } else {
        say(format!("You have {} unfinished games. The newest: {game}", newest.count))?;
        say("Type continue to go on with it, continue 2 for the one before, or saved to list them.")
    }
}

pub fn list(saver: &Saver, in_play: GameId) -> io::Result<()> {
    let Some(newest) = pick(saver, 1, in_play)? else { return Ok(()) };
    for place in 0..newest.count.min(MOST_LISTED) {
        if let Some(offer) = saver.offer(place, in_play) {
            say(format!("{}. {}", place + 1, words::unfinished(&offer.round)))?;
        }
    }
    if newest.count > MOST_LISTED {
        say(format!("The older ones go on to number {}.", newest.count))?;
    }
    say("Type continue or discard, and a number.")
}

pub fn take_up(saver: &Saver, number: usize, in_play: GameId) -> io::Result<Option<Round>> {
    let Some(offer) = pick(saver, number, in_play)? else { return Ok(None) };
    let taken = saver.read(move |store| store.take_up(offer.slot));
    if matches!(taken, Some(None)) {
        say(words::NO_LONGER_SAVED)?;
    }
    Ok(taken.flatten())
}

pub fn discard(saver: &mut Saver, number: usize, in_play: GameId) -> io::Result<()> {
    let Some(offer) = pick(saver, number, in_play)? else { return Ok(()) };
    say(words::unfinished(&offer.round))?;
    if !confirm("Discard this game? (y/n)")? {
        return say("It is kept.");
    }
    match saver
        .write(move |store| store.handle(&SaveRequest::Discard(offer.slot, offer.round.game)))
    {
        Some(Ok(Receipt::Saved)) => say("It is discarded."),
        Some(_) | None => say("It is not discarded."),
    }
}

/// Where there is no game of that `number`, it says so.
fn pick(saver: &Saver, number: usize, in_play: GameId) -> io::Result<Option<Offer>> {
    let offer = saver.offer(number - 1, in_play);
    if offer.is_none() {
        say(match saver.offer(0, in_play) {
            None => "There is no other game to continue.".into(),
            Some(newest) => format!("The unfinished games only go up to {}.", newest.count),
        })?;
    }
    Ok(offer)
}
