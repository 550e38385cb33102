//! Lessons that are judged by their own rule, since no search can settle an opening.

mod five;
#[cfg(test)]
mod tests;
mod ultimate;

use serde::Deserialize;
use tictactoe::Cell;
use tictactoe::variant::Game;

use crate::play::Voice;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Drill {
    Ultimate(ultimate::Rule),
    Five(five::Rule),
}

/// What a rule makes of a move, with words to follow "Right:" or "Not quite:".
pub(super) enum Ruling {
    Kept(String),
    /// With the reply that punishes it, if one does.
    Broken(String, Option<Cell>),
}

impl Drill {
    /// `cell` is legal in `game`.
    pub fn judge(self, game: &Game, cell: Cell, voice: Voice) -> Ruling {
        match self {
            Self::Ultimate(rule) => rule.judge(game, cell, voice),
            Self::Five(rule) => rule.judge(game, cell, voice),
        }
    }

    pub fn takes_any_move(self) -> bool {
        self == Self::Ultimate(ultimate::Rule::Watch)
    }

    /// The moves that show what a right answer leads to. `game` has that answer on it.
    pub fn sequel(self, game: &Game) -> Vec<Cell> {
        match self {
            Self::Ultimate(rule) => rule.sequel(game),
            Self::Five(_) => five::forced_win(game),
        }
    }

    /// A right answer, and why it is. The one nearest the player's marks is the easiest to see.
    pub fn solution(self, game: &Game, voice: Voice) -> Option<(Cell, String)> {
        let own: Vec<_> =
            game.variant().cells().filter(|&cell| game.get(cell) == Some(game.to_move())).collect();
        let distance = |cell: &Cell| -> usize {
            let steps =
                |mark: &Cell| mark.row().abs_diff(cell.row()) + mark.col().abs_diff(cell.col());
            own.iter().map(steps).sum()
        };
        let mut cells = game.legal_moves();
        cells.sort_by_key(distance);
        cells.into_iter().find_map(|cell| match self.judge(game, cell, voice) {
            Ruling::Kept(reason) => Some((cell, reason)),
            Ruling::Broken(..) => None,
        })
    }
}
