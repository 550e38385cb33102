//! A player's name. It is only ever shown and compared, and is never part of a path.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text;

/// The maximum length of a player's name, in characters.
const MAX_LENGTH: usize = 40;

/// A player's name as it was typed, without surrounding whitespace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name can have at most {MAX_LENGTH} letters")]
    TooLong,
}

impl PlayerName {
    /// Returns the default name, such as `Player 2`, for the player at `index` in the roster.
    pub(super) fn numbered(index: usize) -> Self {
        Self(format!("Player {}", index + 1))
    }

    /// Returns whether two names are equal, ignoring case and Unicode normalisation.
    pub(super) fn matches(&self, other: &Self) -> bool {
        caseless::canonical_caseless_match_str(&self.0, &other.0)
    }

    /// Returns the name as it was typed, which may hold control characters.
    pub fn as_typed(&self) -> &str {
        &self.0
    }
}

impl FromStr for PlayerName {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let name = typed.trim();
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=MAX_LENGTH => Ok(Self(name.into())),
            _ => Err(NameError::TooLong),
        }
    }
}

/// Writes the name with control and invisible characters escaped, so that it is safe to print. The
/// zero-width joiner and non-joiner are kept, because some scripts need them.
impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '\u{200c}' | '\u{200d}' => write!(f, "{character}"),
            _ => f.write_str(&text::escape(&character.to_string())),
        })
    }
}
