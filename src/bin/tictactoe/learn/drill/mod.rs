//! Lessons whose answers are judged by the rule being taught, because search cannot solve the
//! openings of these games.
//!
//! Start with `DrillRule`, which dispatches to `five.rs` (five in a row) and `ultimate.rs`.

mod five;
#[cfg(test)]
mod tests;
mod ultimate;

pub use five::FiveRule;
use tictactoe::Cell;
use tictactoe::variant::Game;
pub use ultimate::UltimateRule;

use crate::words::Narrator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DrillRule {
    Ultimate(UltimateRule),
    Five(FiveRule),
}

/// Whether a move satisfies a lesson's rule, with the explanation that follows "Right:" or "Not
/// quite:" in the feedback.
pub(super) enum Ruling {
    Kept(String),
    /// A move that breaks the lesson's rule, with the explanation and any reply that punishes it.
    Broken(String, Option<Cell>),
}

impl DrillRule {
    /// Judges whether playing `cell` satisfies this rule. `cell` must be legal in `game`.
    pub fn judge(self, game: &Game, cell: Cell, narrator: Narrator) -> Ruling {
        match self {
            Self::Ultimate(rule) => rule.judge(game, cell, narrator),
            Self::Five(rule) => rule.judge(game, cell, narrator),
        }
    }

    pub fn takes_any_move(self) -> bool {
        self == Self::Ultimate(UltimateRule::Watch)
    }

    /// Returns moves that demonstrate what a correct answer leads to, or none if there is nothing
    /// to show. `game` is the position after that answer.
    pub fn continuation(self, game: &Game) -> Vec<Cell> {
        match self {
            Self::Ultimate(rule) => rule.continuation(game),
            Self::Five(_) => five::forced_win(game),
        }
    }

    /// Returns a correct move and its explanation, or `None` if no move satisfies the rule. Prefers
    /// the move nearest the player's marks, which is the easiest to see.
    pub fn solution(self, game: &Game, narrator: Narrator) -> Option<(Cell, String)> {
        let own: Vec<_> =
            game.variant().cells().filter(|&cell| game.get(cell) == Some(game.to_move())).collect();
        let distance = |cell: &Cell| -> usize {
            let steps =
                |mark: &Cell| mark.row().abs_diff(cell.row()) + mark.col().abs_diff(cell.col());
            own.iter().map(steps).sum()
        };
        let mut cells = game.legal_moves();
        cells.sort_by_key(distance);
        cells.into_iter().find_map(|cell| match self.judge(game, cell, narrator) {
            Ruling::Kept(reason) => Some((cell, reason)),
            Ruling::Broken(..) => None,
        })
    }
}
