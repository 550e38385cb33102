//! `review`: finding the game to review, and its rows for scripts.

use std::io::{self, Write};

use tictactoe::Limits;
use tictactoe::coach::Coach;
use tictactoe::variant::Game;

use crate::app::Start;
use crate::exchange::Imported;
use crate::play::{Session, critique};
use crate::util::failure::{Failure, warn};

use super::{Setup, export, open_front_end};

/// `named` is a file, `-` or the moves themselves. Without it, this is the last game on record.
pub fn run(setup: Setup, named: Option<String>, tsv: bool, plain: bool) -> Result<(), Failure> {
    let (session, note) = match named {
        Some(named) => {
            let Imported { game, note } = setup.open_game(&named)?;
            (Session::imported(game), note)
        }
        None => (export::last_on_record()?, None),
    };
    if tsv {
        if let Some(note) = note {
            warn(note);
        }
        return print_rows(&session.game, &setup.config.settings.limits());
    }
    let imported = Imported { game: session.game.clone(), note };
    open_front_end(setup, Some(imported), Start::Review(Box::new(session)), plain)
}

fn print_rows(game: &Game, limits: &Limits) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    writeln!(output, "move\tmark\tcell\tbefore\tafter\tgrade\tbest")?;
    let name = |cell| game.variant().cell_name(cell);
    for (number, played) in
        (1..).zip(Coach::default().review(game, limits, |_| ()).unwrap_or_default())
    {
        writeln!(
            output,
            "{number}\t{}\t{}\t{}\t{}\t{}\t{}",
            played.mark,
            name(played.cell),
            played.chances_before.percent(),
            played.chances_after.percent(),
            critique::grade_name(played.grade()),
            name(played.best.cell)
        )?;
    }
    Ok(())
}
