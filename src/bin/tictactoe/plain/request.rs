//! What a player can type at the prompt.

use tictactoe::Cell;
use tictactoe::variant::{Game, Variant};

use crate::util::text;

use super::picture::Part;

pub enum Request {
    Move(Cell),
    Again,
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
            "board" => Ok(Self::Look(Part::Board)),
            "tip" | "t" | "spots" | "e" | "threats" if over => {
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
                format!("{} is {error}. Type {}, or help.", text::quote(line), spots(variant))
            }),
        }
    }
}

fn spots(variant: Variant) -> String {
    if variant == Variant::Ultimate {
        return "a board and a spot, such as 53".into();
    }
    let last =
        variant.grid().cells().last().map(|cell| variant.cell_name(cell)).unwrap_or_default();
    format!("a spot from {} to {last}", if variant.grid().has_spot_numbers() { "1" } else { "a1" })
}

pub fn how_to_move(variant: Variant, in_words: bool) -> String {
    let naming = match (variant.grid().has_spot_numbers(), in_words) {
        _ if variant == Variant::Ultimate => {
            " Both run from 1, top left, to 9, bottom right.\nYour spot is the board in which the other side must play. Where the board is forced, the spot alone will do."
        }
        (true, false) => "\n 1 | 2 | 3\n-----------\n 4 | 5 | 6\n-----------\n 7 | 8 | 9\n",
        (true, true) => " 1 is top left, 3 top right and 9 bottom right.",
        (false, _) => {
            " The letter is the column from the left, and the number is the row from the top."
        }
    };
    format!("Type {}, or help.{naming}", spots(variant))
}

pub fn help(variant: Variant, in_words: bool) -> String {
    let commands = "board: show the board again\n\
                    row N, column N: read out one row or column\n\
                    threats: the lines that must be answered\n\
                    tip: the best move, and why\n\
                    spots: what each move leads to\n\
                    review: after a game, go through its moves\n\
                    undo: take a move back, where takebacks allows it\n\
                    quit: stop playing";
    format!("{}\n{commands}", how_to_move(variant, in_words))
}
