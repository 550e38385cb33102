//! Plain mode's announcements of a game's start, moves and result.

use std::io;

use tictactoe::coach::Coach;
use tictactoe::{Cell, Mark, Outcome};

use super::console::{say, say_all};
use super::{coaching, picture};
use crate::config::Settings;
use crate::round::{Ending, PlayerResult, Round, RoundKind};
use crate::words;
use crate::words::Narrator;

pub fn opening(round: &Round, settings: &Settings) -> io::Result<()> {
    let stage = words::match_progress(round).unwrap_or_else(|| match round.kind {
        RoundKind::Practice => "Practice".into(),
        _ if round.game.moves().is_empty() => "New game".into(),
        RoundKind::Regular | RoundKind::FromPosition => "Game".into(),
    });
    let variant = round.game.variant();
    say(format!(
        "{stage} on {}: {}. {}",
        words::board_name(variant),
        words::goal(variant),
        players(round)
    ))?;
    say(picture(&round.game, settings.words))
}

/// Returns the sentences that say who plays X and who plays O.
fn players(round: &Round) -> String {
    let variant = round.game.variant();
    let level = round.seats.computer().map(|bot| words::level(bot, variant));
    match (round.seats.engine(), level, round.seats.player()) {
        (Some(engine), level, _) => {
            let other = !engine;
            let other = level.map_or(format!("You are {other}."), |level| {
                format!("The computer ({level}) is {other}.")
            });
            format!("{other} The engine is {engine}.")
        }
        (None, Some(level), Some(player)) => {
            format!("You are {player}. The computer ({level}) is {}.", !player)
        }
        (None, Some(level), None) => format!("The computer ({level}) takes both sides."),
        (None, None, Some(player)) => format!("You are {player}. Your friend is {}.", !player),
        (None, None, None) => "X and O take turns.".into(),
    }
}

/// Prints the move just played, and then the board. With the `words` setting, prints no board, but
/// in Ultimate tells a local player where they may move next. In a practice game, adds the coach's
/// feedback on a local player's move.
pub fn played_move(
    round: &Round,
    mark: Mark,
    cell: Cell,
    coach: &mut Coach,
    settings: &Settings,
) -> io::Result<()> {
    let game = &round.game;
    say(format!("{mark} plays {}", game.variant().cell_name(cell)))?;
    say_all(picture::last_move_note(game))?;
    if words::is_dead(game) {
        say(words::DEAD_GAME)?;
    }
    if round.kind == RoundKind::Practice && round.seats.is_local(mark) {
        say_all(coaching::feedback(coach, game, &settings.limits()))?;
    }
    if settings.words {
        say_all(picture::turn_note(game).filter(|_| round.is_local_turn()))
    } else {
        say(picture(game, false))
    }
}

/// Prints the result of `round`, its turning point and the score. `warning` says why the game was
/// not recorded, if it was not.
pub fn result(
    round: &Round,
    ending: Ending,
    warning: Option<&str>,
    settings: &Settings,
) -> io::Result<()> {
    say(format!("Result: {}", words::result(ending)))?;
    say_all(PlayerResult::of(round).map(PlayerResult::title))?;
    if round.seats.has_remote() && ending.winner().is_some() {
        say(format!("{}.", words::headline(round.seats, ending)))?;
    }
    say_all(warning)?;
    say_all(words::resignation(round))?;
    if let Ending::OnBoard(Outcome::Win { line, .. }) = ending {
        say(format!("The line is {}.", Narrator::plain(&round.game).winning_line(line)))?;
    }
    say_all(coaching::turning_point(round, &settings.limits()))?;
    say(format!("Score: {}", words::score(round)))?;
    say_all(words::match_result(round))
}
