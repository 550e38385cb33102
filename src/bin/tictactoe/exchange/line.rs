//! A game in one line: `15x15: h8 i9 g7`, or `7x6 5-in-a-row misere O-first: a1 b2`.
//!
//! A game that began from a position says so in place of its opener: `3x3 from XO./.../...: 5 9`.

use tictactoe::Mark;
use tictactoe::variant::Game;

use crate::games::{self, Options};
use crate::util::text;

use super::{ImportError, Imported, play};

const IN_A_ROW: &str = "-in-a-row";
const MISERE: &str = "misere";
const O_FIRST: &str = "O-first";
const FROM: &str = " from ";
pub(super) const FORM: &str =
    "a game is its board, a colon and its moves, with no other words, as in 3x3: 5 1 9";

pub fn write(game: &Game) -> String {
    let variant = game.variant();
    let game_type = games::of(variant);
    let Options { win_length, misere } = game_type.options();
    let mut heading = vec![game_type.spelling()];
    heading.extend(win_length.map(|length| format!("{length}{IN_A_ROW}")));
    heading.extend(misere.then(|| MISERE.into()));
    let start = game.rewound(0);
    let origin = if start == Game::new(variant, Mark::X) {
        String::new()
    } else if start == Game::new(variant, Mark::O) {
        format!(" {O_FIRST}")
    } else {
        format!("{FROM}{start}")
    };
    let moves: Vec<_> = game.moves().iter().map(|&cell| variant.cell_name(cell)).collect();
    format!("{}{origin}: {}", heading.join(" "), moves.join(" ")).trim_end().into()
}

/// It starts with the name of a board.
pub(super) fn is_line(text: &str) -> bool {
    let first = bare(text).split([' ', ':']).next().unwrap_or_default();
    let has_moves = text.contains(": ") || text.contains(":\n") || text.trim_end().ends_with(':');
    has_moves && is_board(first)
}

/// Whether `text`, which cannot be read, was most likely meant for a line.
pub(super) fn is_mentioned_in(text: &str) -> bool {
    text.split([' ', '\n', ':']).any(is_board) && !text.contains("The board is")
}

fn is_board(word: &str) -> bool {
    let word = spelling(word);
    let is_number = |side: &str| side.parse::<u8>().is_ok_and(|side| side >= 3);
    let is_size =
        word.split_once('x').is_some_and(|(cols, rows)| is_number(cols) && is_number(rows));
    is_size || games::from_spelling(&word).is_some()
}

fn spelling(board: &str) -> String {
    board.to_lowercase().replace('×', "x")
}

/// `text` without quotation marks round it.
fn bare(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '“', '”'])
}

/// A chat may have wrapped the line. Of several games, this is the first.
pub(super) fn read(text: &str) -> Result<Imported, ImportError> {
    let mut lines = bare(text).lines();
    let mut words: Vec<_> = lines.next().unwrap_or_default().split_whitespace().collect();
    let mut note = None;
    for line in lines {
        if is_line(line) {
            note = Some("There are several games. This is the first.");
            break;
        }
        words.extend(line.split_whitespace());
    }
    let line = words.join(" ");
    let (heading, moves) = line.rsplit_once(':').unwrap_or((&line, ""));
    let mut game = start(heading)?;
    for name in moves.trim_end_matches(['.', '!']).split([' ', ',']).filter(|name| !name.is_empty())
    {
        let cell = game.parse_cell(name).map_err(|error| {
            let number = game.moves().len() + 1;
            ImportError::Other(format!("move {number}, {}, is {error}", text::quote(name)))
        })?;
        play(&mut game, Some(cell))?;
    }
    Ok(Imported { game, note })
}

fn start(heading: &str) -> Result<Game, ImportError> {
    let (rules, position) = heading.split_once(FROM).unzip();
    let mut words = rules.unwrap_or(heading).split_whitespace();
    let board = words.next().unwrap_or_default();
    let usual = games::from_spelling(&spelling(board)).ok_or_else(|| {
        ImportError::Other(format!(
            "its board is {}, and boards here go from 3x3 to 15x15",
            text::excerpt(board)
        ))
    })?;
    let mut options = Options::default();
    let mut opener = Mark::X;
    for word in words {
        if let Some(Ok(length)) = word.strip_suffix(IN_A_ROW).map(str::parse) {
            options.win_length = Some(length);
        } else if word.replace('è', "e").eq_ignore_ascii_case(MISERE) {
            options.misere = true;
        } else if word.eq_ignore_ascii_case(O_FIRST) {
            opener = Mark::O;
        } else {
            return Err(ImportError::Other(format!(
                "{} is no rule: after the board come only 5{IN_A_ROW}, {MISERE} or {O_FIRST}",
                text::quote(word)
            )));
        }
    }
    let variant =
        games::of(usual).with_options(options).map_err(|bad| ImportError::Other(bad.cause))?;
    let Some(position) = position else { return Ok(Game::new(variant, opener)) };
    let game = Game::read(position, variant)?;
    if game.variant() == variant {
        Ok(game)
    } else {
        Err(tictactoe::PositionError::OtherBoard.into())
    }
}
