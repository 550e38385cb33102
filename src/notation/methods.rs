//! The methods by which the library's own types are read.

use std::str::FromStr;

use crate::board::{self, Mark, Position, Rules};
use crate::ultimate;
use crate::variant::{Game, Variant};

use super::defaults::Defaults;
use super::error::{PositionError, malformed};
use super::position::{self, Reading};
use super::reader::{Form, Reader};
use super::text;

impl Game {
    /// A game that starts from the position in `text`. A board of another size than `variant`'s has
    /// the usual rules for its own.
    ///
    /// # Errors
    /// If the text is no position, or play cannot reach it.
    pub fn read(text: &str, variant: Variant) -> Result<Self, PositionError> {
        Self::replay(text, variant).map(Self::without_history)
    }

    /// The same, but where `text` is a list of moves they are the game's own, to review or take back.
    /// Moves that end in a side to move which is out of turn, such as `:o`, give only their position.
    ///
    /// ```
    /// use tictactoe::variant::{Game, Variant};
    /// let game = Game::replay("1. h8 i9 2. g7", Variant::default())?;
    /// assert_eq!(game.moves().len(), 3);
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no position, holds several, or play cannot reach it.
    pub fn replay(text: &str, variant: Variant) -> Result<Self, PositionError> {
        // Ultimate prints as its moves, of which it has none at first.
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
    /// A game that starts from `position`, with no history.
    ///
    /// # Errors
    /// If the position is not the size that `rules` give, or play under them cannot reach it.
    pub fn from_position(position: &Position, rules: Rules) -> Result<Self, PositionError> {
        Ok(Self::starting_at(position, rules)?)
    }
}

impl Position {
    /// Reads a board, or moves with X first. Moves are played under `rules`, or on 15x15 where
    /// those are for 3x3 and the moves do not fit. [`str::parse`] does this with the classic rules.
    ///
    /// ```
    /// use tictactoe::{Position, Rules};
    /// assert_eq!(Position::read("5 1 9", Rules::default())?.to_string(), "O../.X./..X");
    /// assert_eq!(Position::read("h8i9g7", Rules::default())?.rules().cols(), 15);
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no position, or could be more than one.
    pub fn read(text: &str, rules: Rules) -> Result<Self, PositionError> {
        let text = text::unwrapped(text);
        // A drawing's lines are not judged, since it says nothing of the win length.
        let game = match Form::of(&text) {
            Form::Position => match position::parse(&text, &Defaults::new(rules.into()))? {
                Reading::Board(marks, caption) => return marks.position(&caption),
                Reading::Moves(record) => record.game,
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
