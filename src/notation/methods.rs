//! The parsing methods and `FromStr` implementations of the game and position types.

use std::str::FromStr;

use crate::board::{self, Mark, Position, Rules};
use crate::ultimate;
use crate::variant::{Game, Variant};

use super::defaults::Defaults;
use super::error::{PositionError, malformed};
use super::position::{self, Parsed};
use super::reader::{Format, Reader};
use super::text;

impl Game {
    /// Parses the position in `text` into a game with no history. If the text's board differs in
    /// size from `variant`, it gets the default rules for its own size.
    ///
    /// # Errors
    /// If the text is not a position, or play cannot reach it.
    pub fn read(text: &str, variant: Variant) -> Result<Self, PositionError> {
        Self::replay(text, variant).map(Self::without_history)
    }

    /// Parses `text` like [`read`](Self::read), but keeps any moves as the game's history, to
    /// review or undo. A move list whose suffix, such as `:o`, names the side that is not next
    /// gives only its final position.
    ///
    /// ```
    /// use tictactoe::variant::{Game, Variant};
    /// let game = Game::replay("1. h8 i9 2. g7", Variant::default())?;
    /// assert_eq!(game.moves().len(), 3);
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a position, holds several, or play cannot reach it.
    pub fn replay(text: &str, variant: Variant) -> Result<Self, PositionError> {
        // Ultimate prints as its move list, so a new game prints as the empty string.
        if variant == Variant::Ultimate && text.is_empty() {
            return Ok(Self::new(variant, Mark::X));
        }
        match &Reader::new(variant).read(text)?[..] {
            [record] => record.clone().map(|record| record.game),
            several => Err(malformed(format!("it holds {} games", several.len()))),
        }
    }
}

impl board::Game {
    /// Creates a game that starts from `position`, with no history.
    ///
    /// # Errors
    /// If the position is not the size that `rules` give, or play under them cannot reach it.
    pub fn from_position(position: &Position, rules: Rules) -> Result<Self, PositionError> {
        Ok(Self::starting_at(position, rules)?)
    }
}

impl Position {
    /// Parses a board, or a move list in which X moves first. Moves are played under `rules`, or on
    /// 15x15 if `rules` are for 3x3 and the moves do not fit. [`str::parse`] calls this with the
    /// classic rules.
    ///
    /// ```
    /// use tictactoe::{Position, Rules};
    /// assert_eq!(Position::read("5 1 9", Rules::default())?.to_string(), "O../.X./..X");
    /// assert_eq!(Position::read("h8i9g7", Rules::default())?.rules().cols(), 15);
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a position, or is ambiguous.
    pub fn read(text: &str, rules: Rules) -> Result<Self, PositionError> {
        let text = text::clean_paste(text);
        // Only a move list is played out. A drawing does not give the win length, so its position
        // is returned without a check for completed lines.
        let game = match Format::of(&text) {
            Format::Position => match position::parse(&text, &Defaults::new(rules.into()))? {
                Parsed::Board(marks, caption) => return marks.position(&caption),
                Parsed::Moves(record) => record.game,
            },
            _ => Game::replay(&text, rules.into())?,
        };
        game.as_row().map(Self::from).ok_or(PositionError::LooksLikeUltimate)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::read(text, Rules::default())
    }
}

impl FromStr for ultimate::Game {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Game::read(text, Variant::Ultimate)?.as_ultimate().cloned().ok_or(PositionError::OtherBoard)
    }
}
