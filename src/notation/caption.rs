//! The words above and below a board.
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
//! Any other sentence is a title or a comment. It is passed over with a note, unless it speaks of a turn or a
//! small board that nothing else has settled, or of rules that are not those in force.

use crate::board::{Mark, Outcome};
use crate::variant::{Game, Variant};

use super::error::{PositionError, malformed};
use super::text::quoted;

const TURN_WORDS: [&str; 15] = [
    "win", "up", "must", "move", "moves", "moved", "play", "plays", "played", "turn", "go", "goes",
    "next", "first", "starts",
];

/// Where the next move of Ultimate must be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// From 1.
    Board(usize),
    Anywhere,
}

#[derive(Default)]
pub(super) struct Caption {
    pub side: Option<Mark>,
    pub place: Option<Place>,
    /// The spot of the last move at Ultimate, which `place` overrules.
    last_spot: Option<usize>,
    pub is_over: bool,
    winner: Option<Mark>,
    /// The sentences that are none of the above, as written and as words.
    comments: Vec<(String, Vec<String>)>,
}

fn side(word: &str) -> Option<Mark> {
    match word {
        "x" | "black" | "cross" | "crosses" => Some(Mark::X),
        "o" | "0" | "white" | "nought" | "noughts" | "circle" | "circles" => Some(Mark::O),
        _ => None,
    }
}

fn board(word: &str) -> Option<usize> {
    word.parse().ok().filter(|number| word.len() == 1 && (1..=9).contains(number))
}

/// Fills `slot`, which must not hold anything else.
fn settle<T: Copy + PartialEq>(
    slot: &mut Option<T>,
    value: Option<T>,
) -> Result<(), PositionError> {
    if slot.zip(value).is_some_and(|(earlier, value)| earlier != value) {
        return Err(PositionError::Uncertainty("where play goes on: its captions disagree"));
    }
    *slot = value.or(*slot);
    Ok(())
}

impl Caption {
    /// Takes in a line of prose, which `is_above` the board or below it.
    pub fn add(&mut self, line: &str, is_above: bool) -> Result<(), PositionError> {
        for sentence in line.split(['.', '!', ';']) {
            let lower = sentence.to_lowercase().replace('●', "x").replace('○', "o");
            let words = lower.split(|sign: char| !sign.is_alphanumeric());
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            if !words.is_empty() && !self.understand(&words, is_above)? {
                let words = words.into_iter().map(String::from).collect();
                self.comments.push((sentence.into(), words));
            }
        }
        Ok(())
    }

    /// What follows a colon: the side, and at Ultimate the board.
    pub fn add_suffix(&mut self, side: Mark, board: Option<usize>) -> Result<(), PositionError> {
        settle(&mut self.side, Some(side))?;
        settle(&mut self.place, board.map(Place::Board))
    }

    fn understand(&mut self, words: &[&str], is_above: bool) -> Result<bool, PositionError> {
        let (mover, rest) = match *words {
            ["the", "game", "is", "over", ref result @ ..] | ["result", ref result @ ..] => {
                self.is_over = matches!(result, [] | ["draw"] | [_, "wins"]);
                self.winner = result.first().and_then(|word| side(word));
                return Ok(self.is_over);
            }
            [who, "played", "in", "board", number]
                if side(who).is_some() && board(number).is_some() =>
            {
                (side(who).map(|mark| !mark), &[][..])
            }
            [who, verb @ ("played" | "plays"), cell]
                if side(who).is_some()
                    && cell.ends_with(|sign: char| sign.is_ascii_digit())
                    && (is_above || verb == "played") =>
            {
                self.last_spot = cell.split_at_checked(1).and_then(|(_, spot)| board(spot));
                (side(who).map(|mark| !mark), &[][..])
            }
            ["last", "move", cell] if cell.ends_with(|sign: char| sign.is_ascii_digit()) => {
                self.last_spot = cell.split_at_checked(1).and_then(|(_, spot)| board(spot));
                (None, &[][..])
            }
            ["board", number] | ["in", "board", number] if !is_above && board(number).is_some() => {
                self.last_spot = board(number);
                (None, &[][..])
            }
            [who, "to" | "must", "move" | "play" | "go", ref rest @ ..]
            | [who, "s", "turn" | "move" | "go", ref rest @ ..]
            | [who, "is" | "moves" | "plays", "next", ref rest @ ..]
            | ["turn" | "next", who, ref rest @ ..]
            | ["to", "move" | "play", who, ref rest @ ..]
                if side(who).is_some() =>
            {
                (side(who), rest)
            }
            ["your", "turn" | "move", ref rest @ ..] => (None, rest),
            _ => return Ok(false),
        };
        let place = match *rest.strip_prefix(&["in"]).unwrap_or(rest) {
            [] | ["and", "win"] | ["and", "win", "in", _] => None,
            ["board", number] | [number] if board(number).is_some() => {
                board(number).map(Place::Board)
            }
            ["any", "open", "board"] | ["any", "board"] | ["anywhere"] => Some(Place::Anywhere),
            _ => return Ok(false),
        };
        settle(&mut self.side, mover)?;
        settle(&mut self.place, place)?;
        Ok(true)
    }

    /// The first words that were not read, unless they only comment on a turn or a result that was.
    pub fn passed_over(&self) -> Option<String> {
        let is_settled = self.side.is_some() || self.is_over;
        self.comments.first().filter(|_| !is_settled).map(|(sentence, _)| sentence.trim().into())
    }

    /// The board, from 0, to which the side to move is sent.
    pub fn sent_to(&self) -> Option<usize> {
        match self.place {
            Some(Place::Board(number)) => Some(number - 1),
            Some(Place::Anywhere) => None,
            None => self.last_spot.map(|spot| spot - 1),
        }
    }

    /// Refuses a caption that may say something else than `game`, which was read under it.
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
            let names_a_turn = words.iter().any(|word| side(word).is_some()) && has(&TURN_WORDS);
            let names_a_board = game.variant() == Variant::Ultimate
                && has(&["board", "sent"])
                && words.iter().any(|word| board(word).is_some());
            let mend = if outcome.is_none() && names_a_turn && self.side.is_none() {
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
            return Err(malformed(format!("{} may say {mend}", quoted(sentence))));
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
