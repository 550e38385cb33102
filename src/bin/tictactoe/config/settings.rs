//! Every setting, typed, with its default.

use std::path::PathBuf;

use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;
use tictactoe::{Limits, Mark, OptionError, Options};

use super::keypad::Keypad;
use super::values::{BestOf, BoardSize, First, Level, Millis, Opponent, Seed, WinLength};
use crate::strategies;
use crate::theme::Theme;

/// The value of every setting. [`KEYS`](super::KEYS) describes each field except `engine`.
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own in the file")]
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub mark: Mark,
    pub opponent: Opponent,
    pub first: First,
    pub board: BoardSize,
    pub win_length: WinLength,
    pub misere: bool,
    pub takebacks: bool,
    pub best_of: BestOf,
    pub difficulty: Level,
    pub strategy: &'static strategies::Entry,
    pub think_time: Millis,
    pub move_delay: Millis,
    pub seed: Seed,
    pub theme: Theme,
    pub ascii: bool,
    pub mouse: bool,
    pub animations: bool,
    pub keypad: Keypad,
    pub words: bool,
    /// The external engine that plays as the computer, from `--engine`. It is not a config key, so
    /// no file can make the game start a program.
    pub engine: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mark: Mark::X,
            opponent: Opponent::Computer,
            first: First::X,
            board: BoardSize::default(),
            win_length: WinLength::AUTO,
            misere: false,
            takebacks: false,
            best_of: BestOf::ONE,
            difficulty: Level::Fixed(Difficulty::MEDIUM),
            strategy: strategies::DEFAULT,
            think_time: Millis(1000),
            move_delay: Millis(350),
            seed: Seed::NONE,
            theme: Theme::default(),
            ascii: false,
            mouse: true,
            animations: true,
            keypad: Keypad::Phone,
            words: false,
            engine: None,
        }
    }
}

impl Settings {
    /// Returns the search limits for one move, tip or analysis, from `think_time`.
    pub fn limits(&self) -> Limits {
        Limits::new(self.think_time.duration())
    }

    /// Returns the board and rules for the next game. The rules are validated when settings are
    /// loaded; if they are invalid even so, the board's default rules are used.
    pub fn variant(&self) -> Variant {
        self.variant_for(self.board).unwrap_or(self.board.usual())
    }

    pub fn options(&self) -> Options {
        Options { win_length: self.win_length.0, misere: self.misere }
    }

    pub(super) fn variant_for(&self, size: BoardSize) -> Result<Variant, OptionError> {
        size.usual().with_options(self.options())
    }
}
