//! Lessons that are judged by their own rule, since no search can settle an opening.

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
pub(super) enum OwnRule {
    Ultimate(UltimateRule),
    Five(FiveRule),
}

/// What a rule makes of a move, with words to follow "Right:" or "Not quite:".
pub(super) enum Ruling {
    Kept(String),
    /// With the reply that punishes it, if one does.
    Broken(String, Option<Cell>),
}

impl OwnRule {
    /// `cell` is legal in `game`.
    pub fn judge(self, game: &Game, cell: Cell, narrator: Narrator) -> Ruling {
        match self {
            Self::Ultimate(rule) => rule.judge(game, cell, narrator),
            Self::Five(rule) => rule.judge(game, cell, narrator),
        }
    }

    pub fn takes_any_move(self) -> bool {
        self == Self::Ultimate(UltimateRule::Watch)
    }

    /// The moves that show what a right answer leads to. `game` has that answer on it.
    pub fn continuation(self, game: &Game) -> Vec<Cell> {
        match self {
            Self::Ultimate(rule) => rule.continuation(game),
            Self::Five(_) => five::forced_win(game),
        }
    }

    /// A right answer, and why it is. The one nearest the player's marks is the easiest to see.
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
