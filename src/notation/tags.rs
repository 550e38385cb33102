//! Parsing move lists with PGN-style tags, as game sites export them.
//!
//! ```text
//! games = { tag { tag } list }
//! tag   = "[" name " \"" value "\"]"
//! ```

use crate::board::{MAX_SIDE, Mark};
use crate::variant::{Game, Variant};

use super::defaults::Defaults;
use super::error::{PositionError, malformed};
use super::list::{self, List};
use super::record::{Assumed, Note, Origin, Record, StatedRules};
use super::text::quoted;
use super::{board, position};

#[derive(Default)]
pub(super) struct Tagged<'a> {
    tags: Vec<(&'a str, &'a str)>,
    moves: String,
}

/// Returns the name of the PGN-style tag, such as `[Size "15"]`, at the start of `text`, and the
/// text after its opening quotation mark. Returns `None` if `text` does not start with a tag.
fn split_tag_name(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.trim_start().strip_prefix('[')?.split_once(" \"")?;
    let is_name = name.len() > 1 && name.chars().all(|character| character.is_ascii_alphanumeric());
    is_name.then_some((name, rest))
}

pub(super) fn starts(text: &str) -> bool {
    split_tag_name(text).is_some()
}

pub(super) fn games(text: &str) -> Result<Vec<Tagged<'_>>, PositionError> {
    let mut games = Vec::new();
    let mut game = Tagged::default();
    for mut line in text.lines() {
        while let Some((name, rest)) = split_tag_name(line) {
            let closed = rest.split_once("\"]");
            let (value, rest) =
                closed.ok_or_else(|| malformed(format!("its tag {name} is not closed")))?;
            if !game.moves.trim().is_empty() {
                games.push(std::mem::take(&mut game));
            }
            game.tags.push((name, value));
            line = rest;
        }
        game.moves.extend([line, "\n"]);
    }
    games.push(game);
    Ok(games)
}

impl Tagged<'_> {
    pub fn read(&self, defaults: &Defaults) -> Result<Record, PositionError> {
        let mut size = None;
        let mut rules = None;
        let mut result = None;
        let mut notes = Vec::new();
        for &(name, value) in &self.tags {
            let unreadable =
                || malformed(format!("its tag {name}, {}, cannot be read", quoted(value)));
            match name.to_ascii_lowercase().as_str() {
                "size" | "boardsize" | "sz" => {
                    size = Some(parse_size(value).ok_or_else(unreadable)?);
                }
                "game" | "gametype"
                    if ["renju", "caro"].contains(&value.to_lowercase().as_str()) =>
                {
                    rules = Some(StatedRules::named(value));
                }
                // A `Board` tag gives the size only in the form `15x15`. A plain number is a
                // tournament table.
                "board" => size = board::size(value).or(size),
                // PlayOK writes the game type, a comma and then the board size.
                "gametype" => {
                    size = value.split_once(',').and_then(|(_, side)| parse_size(side)).or(size);
                }
                "rule" | "rules" | "ruleset" | "variant" => rules = Some(StatedRules::named(value)),
                "result" => match list::parse_result(value) {
                    Some(stated) => result = stated,
                    None if value.is_empty() || value == "?" => {}
                    None => notes.push(Note::UnknownResult(value.into())),
                },
                "fen" | "position" | "setup" if value != "0" => return Err(unreadable()),
                _ => {}
            }
        }

        let is_file = size.is_some() || rules.is_some();
        let default_variant = if is_file { Variant::default() } else { defaults.variant };
        let mut moves = List::parse(&self.moves, default_variant)?;
        if let Some(result) = result {
            moves.add_result(result)?;
        }
        let variant = if is_file {
            let is_freestyle = matches!(rules, Some(StatedRules::Freestyle));
            defaults.rules_of_file(size.unwrap_or((MAX_SIDE, MAX_SIDE)), is_freestyle)?.into()
        } else {
            position::rules_of_list(&moves, defaults)?
        };
        let mut transcript = moves.transcript(Game::new(variant, Mark::X))?;
        transcript.notes = notes;
        transcript.assumed = Assumed { board: size.is_none(), rules: rules.is_none() };
        if let Some(StatedRules::Other(reason)) = rules {
            transcript.other_rules = Some(reason);
        }
        let is_gomoku = variant.as_row().is_some_and(|rules| rules.win_length() == 5);
        transcript.play(if is_file || is_gomoku { defaults.file_origin() } else { Origin::Typed })
    }
}

/// Parses a board size, `9` or `9x9`, into columns and rows. Returns `None` for any other text.
fn parse_size(value: &str) -> Option<(usize, usize)> {
    let length = value.trim().parse().ok();
    length.zip(length).or(board::size(value.trim()))
}
