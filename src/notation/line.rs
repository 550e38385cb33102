//! The one-line game format: `15x15: h8 i9 g7`, or `7x6 5-in-a-row misere O-first: a1 b2`.
//!
//! ```text
//! line = board { "5-in-a-row" | "misere" | "O-first" } [ "from" position ] ":" list
//! ```
//!
//! A game may span several lines, as when a chat client wraps it. The next game begins at the next
//! line that starts with a board name.

use crate::board::{Mark, Options};
use crate::variant::{Game, Variant};

use super::defaults::Defaults;
use super::error::{PositionError, malformed, too_large};
use super::list::List;
use super::record::{Origin, Record};
use super::text::quoted;
use super::{board, position};

const IN_A_ROW: &str = "-in-a-row";
const MISERE: &str = "misere";
const O_FIRST: &str = "O-first";
const FROM: &str = "from";

/// Formats `game` as one line: its board, any non-default rules or starting position, and its
/// moves.
#[must_use]
pub fn write(game: &Game) -> String {
    let variant = game.variant();
    let Options { win_length, misere } = variant.options();
    let mut heading = vec![variant.spelling()];
    heading.extend(win_length.map(|length| format!("{length}{IN_A_ROW}")));
    heading.extend(misere.then(|| MISERE.into()));
    let start = game.rewound(0);
    if start == Game::new(variant, Mark::O) {
        heading.push(O_FIRST.into());
    } else if start != Game::new(variant, Mark::X) {
        heading.push(format!("{FROM} {start}"));
    }
    let moves: Vec<_> = game.moves().iter().map(|&cell| variant.cell_name(cell)).collect();
    format!("{}: {}", heading.join(" "), moves.join(" ")).trim_end().into()
}

/// Returns whether `text` starts like the one-line game format: a board name such as `7x6`, with a
/// colon on the same line or a rule such as `misere` as the next word. A board name alone may be
/// the title of a drawing.
pub(super) fn starts(text: &str) -> bool {
    let text = text.trim_start();
    let first_line = text.lines().next().unwrap_or_default();
    let mut words = text.split(|character: char| character.is_whitespace() || character == ':');
    words.next().is_some_and(board::is_name)
        && (first_line.contains(':') || words.next().is_some_and(is_rule))
}

fn is_rule(word: &str) -> bool {
    word.ends_with(IN_A_ROW)
        || is_misere(word)
        || word.eq_ignore_ascii_case(O_FIRST)
        || word == FROM
}

fn is_misere(word: &str) -> bool {
    word.replace('è', "e").eq_ignore_ascii_case(MISERE)
}

/// Splits `text` into one string per game, rejoining lines that were wrapped.
pub(super) fn games(text: &str) -> Vec<String> {
    let mut games: Vec<String> = Vec::new();
    for line in text.lines() {
        let first = line.trim_start().split([' ', '\t', ':']).next().unwrap_or_default();
        match games.last_mut() {
            Some(game) if !board::is_name(first) => game.extend([" ", line]),
            _ => games.push(line.into()),
        }
    }
    games
}

pub(super) fn read(line: &str) -> Result<Record, PositionError> {
    let (heading, moves) =
        line.rsplit_once(':').ok_or_else(|| malformed("a colon must follow the board"))?;
    let start = parse_heading(heading)?;
    List::parse(moves, start.variant())?.transcript(start)?.play(Origin::Typed)
}

/// Parses the part of a one-line game before its colon, such as `7x6 misere O-first`, into the
/// game's starting position.
fn parse_heading(heading: &str) -> Result<Game, PositionError> {
    let mut words = heading.split_whitespace();
    let name = words.next().unwrap_or_default();
    if !board::is_name(name) {
        return Err(malformed("it has a second colon: put each game on a line of its own"));
    }
    let board: Variant = name.parse().map_err(|_| too_large(name))?;
    let mut options = Options::default();
    let mut opener = Mark::X;
    while let Some(word) = words.next() {
        if let Some(Ok(length)) = word.strip_suffix(IN_A_ROW).map(str::parse) {
            options.win_length = Some(length);
        } else if is_misere(word) {
            options.misere = true;
        } else if word.eq_ignore_ascii_case(O_FIRST) {
            opener = Mark::O;
        } else if word == FROM && opener == Mark::X {
            return parse_start_position(
                &words.collect::<Vec<_>>().join(" "),
                board.with_options(options)?,
            );
        } else {
            return Err(malformed(format!(
                "{} is no rule: after the board come only 5{IN_A_ROW}, {MISERE} or {O_FIRST}",
                quoted(word)
            )));
        }
    }
    Ok(Game::new(board.with_options(options)?, opener))
}

/// Parses the starting position that follows `from` in a one-line game, into a game with no
/// history. Fails unless it is a position of `variant`.
fn parse_start_position(position: &str, variant: Variant) -> Result<Game, PositionError> {
    let game = position::read(position, &Defaults::new(variant))?.game;
    if game.variant() == variant {
        Ok(game.without_history())
    } else {
        Err(PositionError::OtherBoard)
    }
}
