//! The play that is expected after a move, as numbered marks on the board.

use tictactoe::coach::ReviewedMove;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Mark};

use super::critique::has_missed;
use crate::boards;
use crate::round::is_poor;

/// The narrowest cells have room for one digit.
pub(super) const MOST_MOVES: usize = 9;
/// In a row game, a move further than this from every mark has nothing to do with the play.
const FURTHEST: usize = 2;

/// At least one move. The sides take turns, so the odd numbers are `first`'s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    first: Mark,
    moves: Vec<Cell>,
}

impl Continuation {
    /// Returns what follows the first move of `line`, which is yet to be played in `game`.
    pub fn of_advice(game: &Game, line: &[Cell]) -> Option<Self> {
        let (&advised, rest) = line.split_first()?;
        Self::new(&game.after(advised), rest)
    }

    /// Returns how the poor move `played`, which led to `game`, is answered. There is none where
    /// the move only missed something, since the answer does not show that.
    pub fn of_poor_move(game: &Game, played: &ReviewedMove) -> Option<Self> {
        let reply = played.reply.as_ref().filter(|_| is_poor(played) && !has_missed(played))?;
        Self::new(game, &reply.sequence)
    }

    /// There is none on 3x3, where the numbers would be taken for its spots, or under misère.
    fn new(game: &Game, line: &[Cell]) -> Option<Self> {
        let mut moves: Vec<Cell> = Vec::new();
        for &cell in line.iter().take(MOST_MOVES) {
            let is_near = |other: &Cell| cell.distance(*other) <= FURTHEST;
            let is_taken = |other: Cell| game.get(other).is_some() || moves.contains(&other);
            let variant = game.variant();
            if variant != Variant::Ultimate && !variant.cells().filter(is_near).any(is_taken) {
                break;
            }
            moves.push(cell);
        }
        (boards::has_chances(game.variant()) && !moves.is_empty())
            .then(|| Self { first: game.to_move(), moves })
    }

    /// Returns who plays `cell`, and that move's number from 1.
    pub fn at(&self, cell: Cell) -> Option<(Mark, usize)> {
        let index = self.moves.iter().position(|&expected| expected == cell)?;
        Some((if index % 2 == 0 { self.first } else { !self.first }, index + 1))
    }

    /// Puts a wording that explains the numbers before the others, which take less room.
    pub fn explained_in(&self, mut wordings: Vec<String>) -> Vec<String> {
        if let Some(fullest) = wordings.first() {
            let first = self.first;
            wordings
                .insert(0, format!("{fullest} The numbers show what could follow, {first} first."));
        }
        wordings
    }
}

#[cfg(test)]
mod tests {
    use tictactoe::Rules;

    use super::*;

    fn drawn(variant: Variant, game: &str, line: &str) -> Option<(Mark, usize)> {
        let game = Game::replay(game, variant).unwrap();
        let line: Vec<_> = line.split(' ').map(|name| game.parse_cell(name).unwrap()).collect();
        Continuation::of_advice(&game, &line)
            .map(|continuation| (continuation.first, continuation.moves.len()))
    }

    #[test]
    fn a_line_ends_where_it_leaves_the_play_and_is_not_drawn_on_3x3() {
        let five = Rules::new(15, 15).unwrap().into();
        assert_eq!(drawn(five, "h8", "i9 j10 l12 a1 g7"), Some((Mark::X, 2)));
        assert_eq!(drawn(five, "h8", "i9 a1"), None);
        assert_eq!(drawn(Variant::default(), "5", "1 9 3"), None);
    }
}
