//! The `export` subcommand: prints recorded games as text for `review` and other programs.

use std::io::{self, Write};

use crate::failure::{Failure, warn};
use crate::round::Round;
use crate::storage::{self, History, PastGame, Player, Roster};
use crate::{text, words};

/// Prints the current player's last recorded game, or `all` of them with the oldest first. Each is
/// one line of text or, with `sgf`, an SGF record.
pub fn run(roster: &Roster, all: bool, sgf: bool) -> Result<(), Failure> {
    let written = |round: &Round| {
        let record = round.to_record();
        if sgf { record.to_sgf() } else { Some(record.to_line()) }
    };
    let mut output = io::stdout().lock();
    if !all {
        let round = last_on_record(roster)?;
        let text = written(&round).ok_or_else(|| {
            let name = words::game_name(round.game.variant());
            Failure::Other(format!(
                "the last game is {name}, which SGF cannot hold: leave out --sgf"
            ))
        })?;
        return Ok(writeln!(output, "{text}")?);
    }
    let texts: Vec<_> =
        history(roster.current())?.games().iter().map(|game| written(&game.round())).collect();
    for text in texts.iter().flatten() {
        writeln!(output, "{text}")?;
    }
    let left_out = texts.iter().filter(|text| text.is_none()).count() as u64;
    if left_out > 0 {
        warn(&format!("left out {} that SGF cannot hold", text::count(left_out, "game")));
    }
    Ok(())
}

pub fn last_on_record(roster: &Roster) -> Result<Round, Failure> {
    let last = history(roster.current())?.games().last().map(PastGame::round);
    last.ok_or_else(|| {
        Failure::Other(match roster.name_to_show() {
            Some(name) => format!("{name} has no game on record: name someone else with --player"),
            None => {
                "there is no game on record yet: games from a pipe or from --position are not kept"
                    .into()
            }
        })
    })
}

/// Reads the player's game history, and prints a warning if it is corrupt.
fn history(player: &Player) -> Result<History, Failure> {
    let history = storage::read_history(player)?;
    if let Some(warning) = &history.warning {
        warn(warning);
    }
    Ok(history)
}
