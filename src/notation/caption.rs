//! Parsing captions: the prose above and below a board, which may give the turn or the result.
//!
//! ```text
//! turn  = side ( "to move" | "to play" | "'s turn" | "is next" ) [ "and win in 3" ] [ place ]
//!       | "Your turn" [ place ] | "Turn:" side | "Next:" side
//! place = [ "in" ] ( "board 3" | "any open board" )
//! last  = side "played" ( cell | "in board 5" ), or above the board: side "plays" cell
//!       | "Last move:" cell, or below the board: "board 3"
//! end   = ( "The game is over:" | "Result:" ) ( side "wins" | "Draw" )
//! side  = "X" | "O" | "Black" | "White"
//! ```
//!
//! Any other sentence is a title or a comment, and is ignored with a note. It is an error instead
//! if it mentions a turn or a small board that nothing else determines, or rules that differ from
//! the game's.

use crate::board::{Mark, Outcome};
use crate::variant::{Game, Variant};

use super::error::{PositionError, malformed};
use super::text::quoted;

/// Words which suggest, in an unparsed sentence that names a side, that it says whose turn it is.
const TURN_WORDS: [&str; 15] = [
    "win", "up", "must", "move", "moves", "moved", "play", "plays", "played", "turn", "go", "goes",
    "next", "first", "starts",
];

/// The constraint on where the next move of Ultimate may be played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// The forced small board, numbered 1 to 9.
    Board(usize),
    Anywhere,
}

/// The facts, such as the side to move or the result, stated by the prose around a drawn board and
/// by a suffix such as `:o3`.
#[derive(Default)]
pub(super) struct Caption {
    /// The side to move, if the text states it. After an Ultimate move list it is the side that
    /// opened.
    pub side: Option<Mark>,
    pub place: Option<Place>,
    /// The spot, from 1 to 9, of the last Ultimate move, if the text gives it. It determines the
    /// small board of the next move, unless the text states that directly.
    last_spot: Option<usize>,
    pub is_over: bool,
    winner: Option<Mark>,
    /// The unrecognised sentences around the board, each as its original text and its lowercase
    /// words. They are kept to report, and to check for a misworded turn or rule.
    comments: Vec<(String, Vec<String>)>,
}

fn parse_side(word: &str) -> Option<Mark> {
    match word {
        "x" | "black" | "cross" | "crosses" => Some(Mark::X),
        "o" | "0" | "white" | "nought" | "noughts" | "circle" | "circles" => Some(Mark::O),
        _ => None,
    }
}

/// Parses the number of a small board or a spot, or returns `None` unless it is one digit, 1 to 9.
fn parse_board_number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|number| word.len() == 1 && (1..=9).contains(number))
}

/// Stores `value`, if any, in `slot`. Fails if `slot` already holds a different value.
fn merge<T: Copy + PartialEq>(slot: &mut Option<T>, value: Option<T>) -> Result<(), PositionError> {
    if slot.zip(value).is_some_and(|(earlier, value)| earlier != value) {
        return Err(PositionError::Uncertainty("where play goes on: its captions disagree"));
    }
    *slot = value.or(*slot);
    Ok(())
}

impl Caption {
    /// Parses a line of prose into the caption. `is_above` is true for a line above the board, and
    /// false for one below it. Fails if the line contradicts an earlier one.
    pub fn add(&mut self, line: &str, is_above: bool) -> Result<(), PositionError> {
        for sentence in line.split(['.', '!', ';']) {
            let lower = sentence.to_lowercase().replace('●', "x").replace('○', "o");
            let words = lower.split(|character: char| !character.is_alphanumeric());
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            if !words.is_empty() && !self.parse_sentence(&words, is_above)? {
                let words = words.into_iter().map(String::from).collect();
                self.comments.push((sentence.into(), words));
            }
        }
        Ok(())
    }

    /// Records a suffix such as `:o3`: the side to move and, for Ultimate, the forced board. Fails
    /// if it contradicts what the caption already holds.
    pub fn add_suffix(&mut self, side: Mark, board: Option<usize>) -> Result<(), PositionError> {
        merge(&mut self.side, Some(side))?;
        merge(&mut self.place, board.map(Place::Board))
    }

    /// Records the turn, small board or result stated by a sentence of lowercase `words`, and
    /// returns whether it was recognised. `is_above` is true if the sentence is above the board.
    fn parse_sentence(&mut self, words: &[&str], is_above: bool) -> Result<bool, PositionError> {
        let (mover, rest) = match *words {
            ["the", "game", "is", "over", ref result @ ..] | ["result", ref result @ ..] => {
                self.is_over = matches!(result, [] | ["draw"] | [_, "wins"]);
                self.winner = result.first().and_then(|word| parse_side(word));
                return Ok(self.is_over);
            }
            [who, "played", "in", "board", number]
                if parse_side(who).is_some() && parse_board_number(number).is_some() =>
            {
                (parse_side(who).map(|mark| !mark), &[][..])
            }
            [who, verb @ ("played" | "plays"), cell]
                if parse_side(who).is_some()
                    && cell.ends_with(|character: char| character.is_ascii_digit())
                    && (is_above || verb == "played") =>
            {
                self.last_spot =
                    cell.split_at_checked(1).and_then(|(_, spot)| parse_board_number(spot));
                (parse_side(who).map(|mark| !mark), &[][..])
            }
            ["last", "move", cell]
                if cell.ends_with(|character: char| character.is_ascii_digit()) =>
            {
                self.last_spot =
                    cell.split_at_checked(1).and_then(|(_, spot)| parse_board_number(spot));
                (None, &[][..])
            }
            ["board", number] | ["in", "board", number]
                if !is_above && parse_board_number(number).is_some() =>
            {
                self.last_spot = parse_board_number(number);
                (None, &[][..])
            }
            [who, "to" | "must", "move" | "play" | "go", ref rest @ ..]
            | [who, "s", "turn" | "move" | "go", ref rest @ ..]
            | [who, "is" | "moves" | "plays", "next", ref rest @ ..]
            | ["turn" | "next", who, ref rest @ ..]
            | ["to", "move" | "play", who, ref rest @ ..]
                if parse_side(who).is_some() =>
            {
                (parse_side(who), rest)
            }
            ["your", "turn" | "move", ref rest @ ..] => (None, rest),
            _ => return Ok(false),
        };
        let place = match *rest.strip_prefix(&["in"]).unwrap_or(rest) {
            [] | ["and", "win"] | ["and", "win", "in", _] => None,
            ["board", number] | [number] if parse_board_number(number).is_some() => {
                parse_board_number(number).map(Place::Board)
            }
            ["any", "open", "board"] | ["any", "board"] | ["anywhere"] => Some(Place::Anywhere),
            _ => return Ok(false),
        };
        merge(&mut self.side, mover)?;
        merge(&mut self.place, place)?;
        Ok(true)
    }

    /// Returns the first unrecognised sentence of the prose around the board, to warn that it was
    /// ignored. Returns `None` if there is none, or if the prose gives the turn or the result,
    /// which makes any other sentence mere commentary.
    pub fn ignored_sentence(&self) -> Option<String> {
        let is_settled = self.side.is_some() || self.is_over;
        self.comments.first().filter(|_| !is_settled).map(|(sentence, _)| sentence.trim().into())
    }

    /// Returns the zero-based index of the small board in which the next move must be played, or
    /// `None` if the text around the grid does not restrict it.
    pub fn sent_to(&self) -> Option<usize> {
        match self.place {
            Some(Place::Board(number)) => Some(number - 1),
            Some(Place::Anywhere) => None,
            None => self.last_spot.map(|spot| spot - 1),
        }
    }

    /// Checks the prose around a board against the `game` parsed from that board. Fails if the
    /// stated result is wrong, or if an unrecognised sentence may give a different turn, small
    /// board or rules.
    pub fn check(&self, game: &Game) -> Result<(), PositionError> {
        let outcome = game.outcome();
        let is_wrong_winner =
            self.winner.is_some() && self.winner != outcome.and_then(Outcome::winner);
        if self.is_over && (outcome.is_none() || is_wrong_winner) {
            return Err(malformed(
                "its result does not follow from its marks, so it had another win length or was misère",
            ));
        }
        for (sentence, words) in &self.comments {
            let words: Vec<_> = words.iter().map(String::as_str).collect();
            let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
            let names_a_turn =
                words.iter().any(|word| parse_side(word).is_some()) && has(&TURN_WORDS);
            let names_a_board = game.variant() == Variant::Ultimate
                && has(&["board", "sent"])
                && words.iter().any(|word| parse_board_number(word).is_some());
            let possible_meaning = if outcome.is_none() && names_a_turn && self.side.is_none() {
                match game.variant() {
                    Variant::Row(_) => "whose turn it is: write X to move, or O to move",
                    Variant::Ultimate => "whose turn it is: write it as in O to move, in board 3",
                }
            } else if outcome.is_none()
                && names_a_board
                && self.place.is_none()
                && self.last_spot.is_none()
            {
                "where to play: write it as in O to move, in board 3"
            } else if names_other_rules(&words, game.variant()) {
                "that the rules are not those in force: set them, or leave it out"
            } else {
                continue;
            };
            return Err(malformed(format!("{} may say {possible_meaning}", quoted(sentence))));
        }
        Ok(())
    }
}

fn names_other_rules(words: &[&str], variant: Variant) -> bool {
    const NUMBERS: [&str; 4] = ["three", "four", "five", "six"];
    let length = variant.as_row().map_or(3, crate::Rules::win_length);
    (0..words.len()).any(|start| match words[start..] {
        ["renju" | "caro", ..] => true,
        ["misere" | "misère", ..] | ["row" | "line", "loses", ..] => !variant.is_misere(),
        [count, "in", "a", "row", ..] | [count, "to", "win", ..] | ["connect", count, ..] => {
            let in_words =
                NUMBERS.iter().position(|&number| number == count).map(|index| index + 3);
            in_words.or(count.parse().ok()).is_some_and(|count| count != length)
        }
        _ => false,
    })
}
