//! Every setting, typed, with its default.

use tictactoe::ai::Difficulty;
use tictactoe::{Mark, Rules};

use crate::theme::Theme;

use super::{
    BestOf, BoardSize, First, Keypad, Millis, Opponent, Seed, StrategyName, Value, WinLength,
};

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
    pub difficulty: Difficulty,
    pub strategy: StrategyName,
    pub think_time: Millis,
    pub move_delay: Millis,
    pub seed: Seed,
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
            board: BoardSize::default(),
            win_length: WinLength::AUTO,
            misere: false,
            takebacks: false,
            best_of: BestOf::ONE,
            difficulty: Difficulty::MEDIUM,
            strategy: StrategyName::Search,
            think_time: Millis(1000),
            move_delay: Millis(350),
            seed: Seed::NONE,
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
        self.rules_for(self.board).unwrap_or(self.board.usual_rules())
    }

    /// Sets the three keys that make up the rules.
    pub fn set_rules(&mut self, rules: Rules) {
        self.board = BoardSize::of(rules);
        self.win_length = WinLength::of(rules);
        self.misere = rules.is_misere();
    }

    pub(super) fn rules_for(&self, size: BoardSize) -> Result<Rules, String> {
        let board = size.usual_rules();
        let length = self.win_length.on(board);
        let rules = board.with_win_length(length).map_err(|_| {
            let allowed = match board.cols().max(board.rows()) {
                3 => "3".into(),
                most => format!("3 to {most}"),
            };
            format!(
                "win_length {length} does not fit a {} board: use auto or {allowed}",
                size.show()
            )
        })?;
        Ok(rules.with_misere(self.misere))
    }
}
