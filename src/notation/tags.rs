//! Lists of moves under tags, as game sites give them.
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

/// The name of the tag that `text` starts with, and what follows its opening quotation mark.
fn name(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.trim_start().strip_prefix('[')?.split_once(" \"")?;
    let is_name = name.len() > 1 && name.chars().all(|sign| sign.is_ascii_alphanumeric());
    is_name.then_some((name, rest))
}

pub(super) fn starts(text: &str) -> bool {
    name(text).is_some()
}

pub(super) fn games(text: &str) -> Result<Vec<Tagged<'_>>, PositionError> {
    let mut games = Vec::new();
    let mut game = Tagged::default();
    for mut line in text.lines() {
        while let Some((name, rest)) = name(line) {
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
            let unread = || malformed(format!("its tag {name}, {}, cannot be read", quoted(value)));
            match name.to_ascii_lowercase().as_str() {
                "size" | "boardsize" | "sz" => size = Some(sides(value).ok_or_else(unread)?),
                "game" | "gametype"
                    if ["renju", "caro"].contains(&value.to_lowercase().as_str()) =>
                {
                    rules = Some(StatedRules::named(value));
                }
                // Without an x it is the number of a table.
                "board" => size = board::size(value).or(size),
                // PlayOK's: the kind of game, and then the size.
                "gametype" => {
                    size = value.split_once(',').and_then(|(_, side)| sides(side)).or(size);
                }
                "rule" | "rules" | "ruleset" | "variant" => rules = Some(StatedRules::named(value)),
                "result" => match list::result(value) {
                    Some(stated) => result = stated,
                    None if value.is_empty() || value == "?" => {}
                    None => notes.push(Note::UnknownResult(value.into())),
                },
                "fen" | "position" | "setup" if value != "0" => return Err(unread()),
                _ => {}
            }
        }

        let is_file = size.is_some() || rules.is_some();
        let in_force = if is_file { Variant::default() } else { defaults.variant };
        let mut moves = List::parse(&self.moves, in_force)?;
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
        if let Some(StatedRules::Other(sign)) = rules {
            transcript.other_rules = Some(sign);
        }
        let is_gomoku = variant.as_row().is_some_and(|rules| rules.win_length() == 5);
        transcript.play(if is_file || is_gomoku { defaults.file_origin() } else { Origin::Typed })
    }
}

/// `9`, or `9x9`.
fn sides(value: &str) -> Option<(usize, usize)> {
    let length = value.trim().parse().ok();
    length.zip(length).or(board::size(value.trim()))
}
