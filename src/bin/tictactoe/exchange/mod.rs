//! Games as text that goes to other people and programs, and comes from them.

mod line;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;

use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, MoveError, PositionError, Rules};

use crate::config::{BoardSize, Config};
use crate::games;
use crate::util::text_file;

pub use line::write as to_line;
pub use sgf::{decode, write as to_sgf};

#[derive(Debug)]
pub struct Imported {
    pub game: Game,
    /// What was left out.
    pub note: Option<&'static str>,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    /// It is a position of this game, and not of the one in force.
    #[error("it looks like {}: add --board {}", games::of(*.0).name(), games::of(*.0).spelling())]
    OtherGame(Variant),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("{0}")]
    Other(String),
}

/// A game or a position, in any form. What the text does not say of its rules, `config` does.
pub fn read(text: &str, config: &Config) -> Result<Imported, ImportError> {
    if text.len() > text_file::MAX_BYTES {
        return Err(ImportError::Other(text_file::TOO_LARGE.into()));
    }
    let text = &unwrapped(text);
    if sgf::is_sgf(text) {
        sgf::read(text, config)
    } else if psq::is_psq(text) {
        psq::read(text, config)
    } else if line::is_line(text) {
        line::read(text)
    } else {
        position(text, config).map(|game| Imported { game, note: None })
    }
}

/// `text` without what a chat, a web page or a terminal's paste adds to it.
fn unwrapped(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_fence = |line: &&str| {
        line.trim()
            .strip_prefix("```")
            .is_some_and(|language| language.chars().all(char::is_alphabetic))
    };
    let lines: Vec<_> = text.split('\n').filter(|line| !is_fence(line)).collect();
    lines.join("\n").replace(['`', '\u{200b}', '\u{feff}', '\u{1a}'], "")
}

fn position(text: &str, config: &Config) -> Result<Game, ImportError> {
    let board = match games::of(config.settings.variant()).board_of_position(text) {
        Ok(board) => board,
        Err(_) if text.trim().is_empty() => return Err(ImportError::Other("it is empty".into())),
        Err(_) if line::is_mentioned_in(text) => return Err(ImportError::Other(line::FORM.into())),
        Err(error) => {
            let is_game = |&variant: &Variant| {
                Game::replay(text, variant)
                    .is_ok_and(|game| game != Game::new(variant, game.to_move()))
            };
            let other = games::NAMED.into_iter().map(|(_, variant)| variant).find(is_game);
            return Err(other.map_or(error.into(), ImportError::OtherGame));
        }
    };
    let variant = config.variant_for(BoardSize::of(board)).map_err(ImportError::Other)?;
    Ok(Game::replay(text, variant)?)
}

/// The game on a board that a file gives, where it does not state the rules. The files of other
/// programs are of five in a row, so only a flag changes that.
fn five_in_a_row(cols: usize, rows: usize, config: &Config) -> Result<Rules, ImportError> {
    let board = Rules::new(cols, rows).map_err(|_| {
        ImportError::Other(format!(
            "its board is {cols}x{rows}, and boards here go from 3x3 to 15x15"
        ))
    })?;
    let settings = &config.settings;
    let flagged = settings.win_length.0.filter(|_| config.is_flagged("win_length"));
    let rules = board.with_win_length(flagged.unwrap_or(5)).unwrap_or(board);
    Ok(rules.with_misere(settings.misere && config.is_flagged("misere")))
}

/// Plays the next move of a game that is being read.
fn play(game: &mut Game, cell: Option<Cell>) -> Result<(), ImportError> {
    let number = game.moves().len() + 1;
    let cause = match cell.ok_or(MoveError::OffBoard).and_then(|cell| game.play(cell)) {
        Ok(()) => return Ok(()),
        Err(MoveError::GameOver) => {
            let is_five = games::of(game.variant()).line_length() == 5;
            let example = if is_five { ", such as exactly five or Renju" } else { "" };
            format!(
                "play goes on after move {} has ended the game, so it had other rules{example}",
                number - 1
            )
        }
        Err(error) => format!("move {number} cannot be played: {error}"),
    };
    Err(ImportError::Other(cause))
}
