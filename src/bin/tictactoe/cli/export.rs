//! `export`: the games on record, as text that `review` and other programs read.

use std::io::{self, Write};

use tictactoe::notation;

use crate::games;
use crate::play::Session;
use crate::record::Store;
use crate::util::failure::{Failure, warn};
use crate::util::text;

/// Prints the last game, or `all` of them with the oldest first.
pub fn run(all: bool, sgf: bool) -> Result<(), Failure> {
    let written = |session: &Session| {
        if sgf { notation::to_sgf(&session.game) } else { Some(notation::to_line(&session.game)) }
    };
    let mut output = io::stdout().lock();
    if !all {
        let session = last_on_record()?;
        let text = written(&session).ok_or_else(|| {
            let name = games::of(session.game.variant()).name();
            Failure::Other(format!(
                "the last game is {name}, which SGF cannot hold: leave out --sgf"
            ))
        })?;
        return Ok(writeln!(output, "{text}")?);
    }
    let mut texts = Vec::new();
    each_on_record(|session| texts.push(written(&session)))?;
    for text in texts.iter().flatten() {
        writeln!(output, "{text}")?;
    }
    let left_out = texts.iter().filter(|text| text.is_none()).count() as u64;
    if left_out > 0 {
        warn(&format!("left out {} that SGF cannot hold", text::count(left_out, "game")));
    }
    Ok(())
}

pub fn last_on_record() -> Result<Session, Failure> {
    let mut last = None;
    each_on_record(|session| last = Some(session))?;
    let none = "there is no game on record yet: games from a pipe or from --position are not kept";
    last.ok_or_else(|| Failure::Other(none.into()))
}

fn each_on_record(each: impl FnMut(Session)) -> Result<(), Failure> {
    if let Some(warning) = Store::for_player().each_game(each)? {
        warn(&warning);
    }
    Ok(())
}
