//! Every setting, typed, with its default.

use std::time::Duration;

use tictactoe::ai::Difficulty;
use tictactoe::{Mark, Rules};

use crate::theme::Theme;

use super::{First, Keypad, Opponent, StrategyName, Value};

#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own in the file")]
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub mark: Mark,
    pub opponent: Opponent,
    pub first: First,
    /// The size of the board, with the usual rules for that size.
    pub board: Rules,
    /// `None` is `auto`.
    pub win_length: Option<usize>,
    pub misere: bool,
    pub takebacks: bool,
    pub best_of: u32,
    pub difficulty: Difficulty,
    pub strategy: StrategyName,
    pub think_time: Duration,
    pub move_delay: Duration,
    pub seed: Option<u64>,
    pub theme: Theme,
    pub ascii: bool,
    pub mouse: bool,
    pub animations: bool,
    pub keypad: Keypad,
    pub words: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mark: Mark::X,
            opponent: Opponent::Computer,
            first: First::X,
            board: Rules::default(),
            win_length: None,
            misere: false,
            takebacks: false,
            best_of: 1,
            difficulty: Difficulty::MEDIUM,
            strategy: StrategyName::Search,
            think_time: Duration::from_secs(1),
            move_delay: Duration::from_millis(350),
            seed: None,
            theme: Theme::default(),
            ascii: false,
            mouse: true,
            animations: true,
            keypad: Keypad::Phone,
            words: false,
        }
    }
}

impl Settings {
    /// The rules of the next game. The win length is checked wherever settings come in.
    pub fn rules(&self) -> Rules {
        self.rules_for(self.board).unwrap_or(self.board)
    }

    /// Sets the three keys that make up the rules.
    pub fn set_rules(&mut self, rules: Rules) {
        self.board = rules.usual();
        self.win_length = Some(rules.win_length()).filter(|&n| n != self.board.win_length());
        self.misere = rules.is_misere();
    }

    pub(super) fn rules_for(&self, board: Rules) -> Result<Rules, String> {
        let length = self.win_length.unwrap_or(board.win_length());
        let rules = board.with_win_length(length).map_err(|_| {
            let allowed = match board.cols().max(board.rows()) {
                3 => "3".into(),
                most => format!("3 to {most}"),
            };
            format!(
                "win_length {length} does not fit a {} board: use auto or {allowed}",
                board.show()
            )
        })?;
        Ok(rules.with_misere(self.misere))
    }
}
