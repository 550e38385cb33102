//! Parsing move lists, such as `1. h8 i9 2. g7`.
//!
//! ```text
//! list   = { [number] ( cells | swap ) } [result] [ "." | "!" ]
//! number = "1." | "1)" | "1..."      they count up, by moves or by pairs of moves
//! cells  = "h8" | "h8i9" | "h8-i9" | "h8_i9" | "5" | "519" | "53" | "5-3"
//! swap   = "white" | "black" | "swap" | "--"      a turn that places nothing, in a swap opening
//! result = "1-0" | "0-1" | "1/2-1/2" | "*"
//! ```
//!
//! Items are separated by spaces, commas, semicolons, square brackets or quotation marks.

use crate::board::{Cell, MAX_SIDE, Mark, Rules};
use crate::ultimate;
use crate::variant::{Game, Variant};

use super::error::{PositionError, malformed};
use super::record::{StatedResult, Transcript};
use super::text::quoted;

const SEPARATORS: [char; 6] = [',', ';', '[', ']', '\'', '"'];
/// The words that record a choice of colour under gomoku's swap rule, which lets a player change
/// sides after the first stones. Such a turn places no stone.
const SWAP_WORDS: [&str; 4] = ["white", "black", "swap", "--"];

/// A tokenised move list, whose cell names have not yet been resolved against a board.
#[derive(Default)]
pub(super) struct List<'a> {
    /// The move tokens in order. One token may hold several cell names, as `h8i9` does.
    runs: Vec<&'a str>,
    /// The game result given with the move list, if any. X means the player who opened, even after
    /// a colour swap.
    result: Option<StatedResult>,
    /// Whether the player who moved first has since taken the other colour, under gomoku's swap
    /// rule.
    has_swapped: bool,
}

/// Parses a result token such as `1-0`. Returns `None` if `word` is not a result token, and
/// `Some(None)` for `*`, which marks a game with no result.
#[expect(clippy::option_option, reason = "a word may be no result, or say that there is none")]
pub(super) fn parse_result(word: &str) -> Option<Option<StatedResult>> {
    match word {
        "1-0" | "1:0" => Some(Some(StatedResult::win(Mark::X, None))),
        "0-1" | "0:1" => Some(Some(StatedResult::win(Mark::O, None))),
        "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" => Some(Some(StatedResult::DRAW)),
        "*" => Some(None),
        _ => None,
    }
}

/// The state for checking a list's move numbers against the turns taken so far.
#[derive(Default)]
struct Numbering {
    last: usize,
    /// The number of turns between consecutive move numbers in a move list: 1 if each move is
    /// numbered, and 2 if each pair is. `None` until the second number has been seen.
    stride: Option<usize>,
}

impl Numbering {
    /// Returns whether the move number `number` is valid after `turns` turns, and if so advances
    /// past it. `is_reply` is true for the second player's form, as in `2...`.
    fn accepts(&mut self, number: usize, is_reply: bool, turns: usize) -> bool {
        if is_reply {
            return turns + 1 == 2 * number;
        }
        let stride = self.stride.unwrap_or(turns);
        let is_next = number == self.last + 1
            && turns == stride * self.last
            && (number == 1 && turns == 0 || number > 1 && (1..=2).contains(&stride));
        if is_next {
            self.last = number;
            self.stride = (number > 1).then_some(stride);
        }
        is_next
    }
}

/// Splits a move number such as `2.` or `2)` off the start of `word`. Returns the number, whether
/// it has the reply form `2...`, and the rest of the word, or `None` if there is no move number.
pub(super) fn split_move_number(word: &str) -> Option<(usize, bool, &str)> {
    let rest = word.trim_start_matches(|character: char| character.is_ascii_digit());
    let number = word[..word.len() - rest.len()].parse::<u8>().ok()?.into();
    match rest.strip_prefix("...").or(rest.strip_prefix('…')) {
        Some(rest) => Some((number, true, rest)),
        None => Some((number, false, rest.strip_prefix(['.', ')'])?)),
    }
}

impl<'a> List<'a> {
    pub fn parse(text: &'a str, variant: Variant) -> Result<Self, PositionError> {
        let mut list = Self::default();
        let mut words: Vec<_> = text.split_whitespace().collect();
        if let Some(stated) = words.last().and_then(|last| parse_result(last.trim_end_matches('.')))
        {
            list.result = stated;
            words.pop();
        }
        let parts: Vec<_> = words.into_iter().flat_map(|word| parts(word, variant)).collect();

        let mut numbering = Numbering::default();
        let mut turns = 0;
        let mut stones = 0;
        for (index, &part) in parts.iter().enumerate() {
            let is_last = index + 1 == parts.len();
            let mut part = part;
            if let Some((number, is_reply, rest)) = split_move_number(part) {
                let is_number = numbering.accepts(number, is_reply, turns);
                let could_be_a_spot = rest.is_empty() || parts.len() == 1;
                if is_number && is_last && could_be_a_spot && is_spot_number(number, variant) {
                    return Err(malformed(format!(
                        "{} may be a move's number or a move: put only spaces between the moves",
                        quoted(part)
                    )));
                } else if is_number {
                    part = rest;
                } else if !(is_last && rest.is_empty()) {
                    return Err(malformed(format!(
                        "the numbers in {} are out of order. Put spaces between the moves, as in 5 1 9",
                        quoted(part)
                    )));
                }
            }
            if is_last {
                part = part.strip_suffix(['.', '!']).unwrap_or(part);
            }
            if SWAP_WORDS.iter().any(|word| word.eq_ignore_ascii_case(part)) {
                turns += 1;
            } else if !part.is_empty() {
                let count = split_names(part, variant).len();
                turns += count;
                stones += count;
                list.has_swapped = (turns - stones) % 2 == 1;
                list.runs.push(part);
            }
        }
        Ok(list)
    }

    /// Records a game result stated outside the move list, as in a `Result` tag. Fails if the list
    /// already has a different one.
    pub fn add_result(&mut self, result: StatedResult) -> Result<(), PositionError> {
        if self.result.replace(result).is_some_and(|own| own != result) {
            return Err(malformed("it gives two different results"));
        }
        Ok(())
    }

    /// Returns whether the list has several moves and each is two digits, as only Ultimate's are.
    pub fn looks_like_ultimate(&self) -> bool {
        let is_pair =
            |run: &&str| run.len() == 2 && run.bytes().all(|character| character.is_ascii_digit());
        self.runs.len() > 1 && self.runs.iter().all(is_pair)
    }

    /// Returns the board on which to play the move list: `default_variant`, or 15x15 if that is 3x3
    /// and a lettered cell name does not fit it.
    pub fn board(&self, default_variant: Variant) -> Variant {
        let Some(rules) = default_variant.as_row().filter(|rules| rules.has_spot_numbers()) else {
            return default_variant;
        };
        let mut names = self.runs.iter().flat_map(|run| split_names(run, default_variant));
        let overflows = |name: String| {
            name.starts_with(char::is_alphabetic) && rules.parse_cell(&name).is_err()
        };
        match Rules::new(MAX_SIDE, MAX_SIDE) {
            Ok(largest) if names.any(overflows) => largest.into(),
            _ => default_variant,
        }
    }

    /// Converts the move list's cell names to cells on the board of `start`, and returns them as a
    /// transcript, without playing them. Fails on a name that is not a cell of that board.
    pub fn transcript(&self, start: Game) -> Result<Transcript, PositionError> {
        let variant = start.variant();
        let mut transcript = Transcript::new(start);
        for run in &self.runs {
            let is_digits =
                run.len() > 1 && run.bytes().all(|character| character.is_ascii_digit());
            // In a row game, a run of digits is split into spots only if it is the whole list.
            // Among other moves, `12` is more likely a typo than the spots 1 and 2.
            let names = match variant {
                Variant::Row(_) if is_digits && self.runs.len() > 1 => vec![(*run).into()],
                Variant::Row(_) | Variant::Ultimate => split_names(run, variant),
            };
            for name in names {
                transcript.moves.push(cell(&name, transcript.moves.len() + 1, variant)?);
            }
        }
        transcript.result = self.result.map(|mut result| {
            result.winner = result.winner.map(|mark| if self.has_swapped { !mark } else { mark });
            result
        });
        Ok(transcript)
    }
}

fn is_spot_number(number: usize, variant: Variant) -> bool {
    variant.as_row().is_some_and(|rules| rules.parse_cell(&number.to_string()).is_ok())
}

/// Splits `word` at separator characters. For Ultimate a move such as `5,3` keeps its comma.
fn parts(word: &str, variant: Variant) -> Vec<&str> {
    if variant == Variant::Ultimate
        && matches!(word.as_bytes(), [_, b',', _] | [_, b',', _, b',' | b';'])
    {
        return vec![&word[..3]];
    }
    word.split(SEPARATORS).filter(|part| !part.is_empty()).collect()
}

/// Splits a token such as `h8-i9` or `519` into cell names, dropping only the joining characters.
fn split_names(run: &str, variant: Variant) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    let mut is_joined = false;
    for character in run.chars() {
        let joins = match variant {
            Variant::Row(_) => "-_".contains(character),
            Variant::Ultimate => "-_/:,".contains(character),
        };
        // Skip one joining character, such as `-`, after a name. A leading or repeated one is kept,
        // so that the name fails to parse.
        if joins && !is_joined && !names.is_empty() {
            is_joined = true;
            continue;
        }
        let is_continuation = |name: &&mut String| match variant {
            Variant::Row(_) => {
                let is_lettered = !name.starts_with(|first: char| first.is_ascii_digit());
                let is_word = !name.ends_with(|last: char| last.is_ascii_digit());
                !is_joined && is_lettered && (character.is_ascii_digit() || is_word)
            }
            Variant::Ultimate => name.chars().count() < 2,
        };
        match names.last_mut().filter(is_continuation) {
            Some(name) => name.push(character),
            None => names.push(character.into()),
        }
        is_joined = false;
    }
    if is_joined {
        return vec![run.into()];
    }
    names
}

fn cell(name: &str, number: usize, variant: Variant) -> Result<Cell, PositionError> {
    let (cell, expected) = match variant {
        Variant::Row(rules) => {
            (rules.parse_cell(name), format!("a spot of the {} board", variant.spelling()))
        }
        Variant::Ultimate => {
            (ultimate::parse_cell(name, None), "a board and a spot, as 53 is at Ultimate".into())
        }
    };
    cell.map_err(|_| {
        PositionError::Move(format!("move {number} is {}, which is not {expected}", quoted(name)))
    })
}
