//! `export`: the games on record, as text that `review` and other programs read.

use std::io::{self, Write};

use tictactoe::notation;

use crate::failure::{Failure, warn};
use crate::round::Round;
use crate::storage::{self, History, PastGame};
use crate::{text, words};

/// Prints the last game, or `all` of them with the oldest first.
pub fn run(all: bool, sgf: bool) -> Result<(), Failure> {
    let written = |round: &Round| {
        if sgf { notation::to_sgf(&round.game) } else { Some(notation::to_line(&round.game)) }
    };
    let mut output = io::stdout().lock();
    if !all {
        let round = last_on_record()?;
        let text = written(&round).ok_or_else(|| {
            let name = words::game_name(round.game.variant());
            Failure::Other(format!(
                "the last game is {name}, which SGF cannot hold: leave out --sgf"
            ))
        })?;
        return Ok(writeln!(output, "{text}")?);
    }
    let texts: Vec<_> = history()?.games().iter().map(|game| written(&game.round())).collect();
    for text in texts.iter().flatten() {
        writeln!(output, "{text}")?;
    }
    let left_out = texts.iter().filter(|text| text.is_none()).count() as u64;
    if left_out > 0 {
        warn(&format!("left out {} that SGF cannot hold", text::count(left_out, "game")));
    }
    Ok(())
}

pub fn last_on_record() -> Result<Round, Failure> {
    let last = history()?.games().last().map(PastGame::round);
    let none = "there is no game on record yet: games from a pipe or from --position are not kept";
    last.ok_or_else(|| Failure::Other(none.into()))
}

/// Reads the record, and reports any damage in it.
fn history() -> Result<History, Failure> {
    let history = storage::read_history()?;
    if let Some(warning) = &history.warning {
        warn(warning);
    }
    Ok(history)
}
