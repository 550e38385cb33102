//! `review`: finding the game to review, and its rows for scripts.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use tictactoe::coach::Coach;
use tictactoe::variant::Game;
use tictactoe::{Limits, Mark};

use crate::play::{Seats, Session, critique};
use crate::record::Store;
use crate::util::failure::Failure;
use crate::util::{folders, text, text_file};

use super::{Setup, read_input};

/// `named` is a file, `-` or the moves themselves. Without it, this is the last game on record.
pub fn find_game(setup: &Setup, named: Option<String>) -> Result<Session, Failure> {
    let Some(named) = named else { return last_on_record() };
    let typed = if named == "-" {
        read_text(io::stdin())?
    } else if Path::new(&named).is_file() {
        File::open(&named).and_then(read_text).map_err(|error| {
            Failure::BadInput(format!("cannot read {}: {error}", text::quote(&named)))
        })?
    } else {
        named
    };
    let position = setup.read_position(&typed).map_err(Failure::BadInput)?;
    let game = replay(&typed, &position).ok_or_else(|| {
        Failure::BadInput(
            "a review needs the moves in order, such as h8 i9 g7, and not a board".into(),
        )
    })?;
    Ok(Session::of(game, Seats::FRIENDS))
}

fn read_text(source: impl Read) -> io::Result<String> {
    Ok(text_file::decode(&read_input(source)?))
}

fn last_on_record() -> Result<Session, Failure> {
    let stats = Store::new(folders::data())
        .stats(|| false)
        .map_err(|fault| Failure::Other(fault.to_string()))?;
    let mut sessions = stats.recent.into_iter().map(|(_, session)| session);
    sessions.find(|session| !session.game.moves().is_empty()).ok_or_else(|| {
        Failure::Other("there is no game on record yet: finish one, or give its moves".into())
    })
}

/// The game of the moves in `typed`, if they are what leads to `position`.
fn replay(typed: &str, position: &Game) -> Option<Game> {
    // A letter always starts a move, so `h8i9` is two.
    let mut spaced = String::new();
    for character in typed.chars() {
        if character.is_ascii_alphabetic() {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let mut game = Game::new(position.variant(), Mark::X);
    let is_gap = |character: char| character.is_whitespace() || ",;".contains(character);
    for name in spaced.split(is_gap).filter(|name| !name.is_empty() && !name.ends_with('.')) {
        game.play(game.parse_cell(name).ok()?).ok()?;
    }
    (!game.moves().is_empty() && game.to_string() == position.to_string()).then_some(game)
}

pub fn print_rows(game: &Game, limits: &Limits) -> Result<(), Failure> {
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
            played.before.percent(),
            played.after.percent(),
            critique::grade_name(played.grade()),
            name(played.best.cell)
        )?;
    }
    Ok(())
}
