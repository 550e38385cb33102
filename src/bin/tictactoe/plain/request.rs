//! What a player can type at the prompt.

use tictactoe::Cell;
use tictactoe::variant::{Game, Variant};

use crate::games;
use crate::util::text;

use super::picture::Part;

pub enum Request {
    Move(Cell),
    Again,
    Continue,
    Help,
    Look(Part),
    Threats,
    Tip,
    Spots,
    Review,
    Undo,
    Quit,
}

impl Request {
    /// Reads a line typed during `game`, or once it is over. The error says what is wrong.
    pub fn read(line: &str, game: &Game) -> Result<Self, String> {
        let lower = line.to_lowercase();
        let variant = game.variant();
        let over = game.outcome().is_some();
        if let Some(number) = lower.strip_prefix("row") {
            let number = number.trim().parse().map_err(|_| "Say which row, as in: row 2")?;
            return Ok(Self::Look(Part::Row(number)));
        }
        if let Some(name) = lower.strip_prefix("column").map(str::trim) {
            let number = match name.as_bytes() {
                &[letter @ b'a'..=b'z'] => usize::from(letter - b'a') + 1,
                _ => name.parse().map_err(|_| "Say which column, as in: column 2")?,
            };
            return Ok(Self::Look(Part::Column(number)));
        }
        match lower.as_str() {
            "help" | "?" => Ok(Self::Help),
            "continue" => Ok(Self::Continue),
            "board" => Ok(Self::Look(Part::Board)),
            "tip" | "t" | "hint" | "solution" | "spots" | "e" | "threats" if over => {
                Err("The game is over. Type review to go through it.".into())
            }
            "tip" | "t" | "hint" | "solution" => Ok(Self::Tip),
            "spots" | "e" => Ok(Self::Spots),
            "threats" => Ok(Self::Threats),
            "review" | "v" if over => Ok(Self::Review),
            "review" | "v" => Err("A review comes after the game.".into()),
            "undo" | "u" => Ok(Self::Undo),
            "quit" | "q" | "exit" => Ok(Self::Quit),
            "y" | "yes" if over => Ok(Self::Again),
            "n" | "no" if over => Ok(Self::Quit),
            _ if over => Err(format!("{} is neither y nor n.", text::quote(line))),
            _ => (game.parse_cell(line).map(Self::Move)).map_err(|error| {
                format!(
                    "{} is {error}. Type {}, or help.",
                    text::quote(line),
                    games::of(variant).what_to_type()
                )
            }),
        }
    }
}

pub fn how_to_move(variant: Variant, in_words: bool) -> String {
    let game_type = games::of(variant);
    format!("Type {}, or help.{}", game_type.what_to_type(), game_type.naming_help(in_words))
}

pub fn help(variant: Variant, in_words: bool) -> String {
    let commands = "board: show the board again\n\
                    row N, column N: read out one row or column\n\
                    threats: the lines that must be answered\n\
                    tip: the best move, and why\n\
                    spots: what each move leads to\n\
                    review: after a game, go through its moves\n\
                    undo: take a move back, where takebacks allows it\n\
                    continue: go on with the unfinished game from last time\n\
                    quit: stop playing";
    format!("{}\n{commands}", how_to_move(variant, in_words))
}
