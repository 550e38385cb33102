//! Choices made in the menu, and the form in which they are remembered between runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tictactoe::Mark;
use tictactoe::variant::Variant;

use super::layer::BOARD_KEYS;
use super::values::WinLength;
use super::{BestOf, BoardSize, First, Level, Opponent, Settings};
use crate::theme::Theme;

/// A value that the player has picked in the menu.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// The mark, X or O, that the player picked in the menu. It is not remembered between runs.
    Mark(Mark),
    Opponent(Opponent),
    /// A menu choice of Host or Join as the opponent. It is not remembered between runs, so that
    /// the game never listens or connects at startup without being asked.
    Network {
        opponent: Opponent,
        /// The opponent setting that was stored before the player began cycling through the menu's
        /// Opponent row. It is stored again, in place of the values passed on the way.
        earlier: Option<RememberedChoice>,
    },
    Difficulty(Level),
    Board(Variant),
    Theme(Theme),
    First(First),
    BestOf(BestOf),
    Takebacks(bool),
}

/// The menu choices that are kept between runs, by the name of their config key.
pub type Remembered = BTreeMap<String, RememberedChoice>;

/// The stored form of a menu choice for one key. Both values are in the text form that a flag
/// takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RememberedChoice {
    pub value: String,
    /// The config file's value for the key when the menu choice was made, or the default if the
    /// file gave none. The choice is dropped once the file has a different value.
    pub file_value: String,
}

/// A change to the menu choices that are kept on disk between runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChoiceEdit {
    Remember(String, RememberedChoice),
    /// Removal of the remembered menu choice for the named key. It applies only if the stored
    /// choice still equals this one, so that a newer choice made by another process is kept.
    Forget(String, RememberedChoice),
}

impl ChoiceEdit {
    pub fn apply_to(&self, remembered: &mut Remembered) {
        match self {
            Self::Remember(key, choice) => _ = remembered.insert(key.clone(), choice.clone()),
            Self::Forget(key, choice) => {
                remembered.retain(|name, own| (name, &*own) != (key, choice));
            }
        }
    }
}

impl Choice {
    /// Returns whether making this choice would change `settings`.
    pub fn changes(&self, settings: &Settings) -> bool {
        let mut changed = settings.clone();
        self.clone().write_to(&mut changed);
        match self {
            Self::Board(variant) => *variant != settings.variant(),
            _ => changed != *settings,
        }
    }

    /// Writes this menu choice into `values`, and returns the names of the config keys that it
    /// sets.
    pub(super) fn write_to(self, values: &mut Settings) -> &'static [&'static str] {
        match self {
            Self::Mark(mark) => {
                values.mark = mark;
                &["mark"]
            }
            Self::Opponent(opponent) | Self::Network { opponent, .. } => {
                values.opponent = opponent;
                &["opponent"]
            }
            Self::Difficulty(level) => {
                values.difficulty = level;
                &["difficulty"]
            }
            Self::Board(variant) => {
                values.board = BoardSize::of(variant);
                values.win_length = WinLength(variant.options().win_length);
                values.misere = variant.is_misere();
                &BOARD_KEYS
            }
            Self::Theme(theme) => {
                values.theme = theme;
                &["theme"]
            }
            Self::First(first) => {
                values.first = first;
                &["first"]
            }
            Self::BestOf(best_of) => {
                values.best_of = best_of;
                &["best_of"]
            }
            Self::Takebacks(is_on) => {
                values.takebacks = is_on;
                &["takebacks"]
            }
        }
    }
}
