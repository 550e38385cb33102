//! The expected continuation after a move, which the board shows as numbered marks.

use tictactoe::coach::ReviewedMove;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Mark};

use super::critique::is_missed_opportunity;
use crate::boards;
use crate::round::is_poor;

/// The maximum number of expected moves, of both sides, that the board shows as numbered marks. The
/// narrowest cells fit only one digit.
pub(super) const MAX_PLIES: usize = 9;
/// The greatest distance, in cells, from the nearest mark at which an expected move is still worth
/// drawing. Except in Ultimate, the numbered preview stops before any move further away.
const MAX_DISTANCE: usize = 2;

/// A non-empty sequence of expected moves. The sides alternate, starting with `first`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    first: Mark,
    moves: Vec<Cell>,
}

impl Continuation {
    /// Returns the expected moves after the advised move `line[0]`, to draw as numbered marks.
    /// `game` is the position before that move. Returns `None` if there is nothing to show.
    pub fn of_advice(game: &Game, line: &[Cell]) -> Option<Self> {
        let (&advised, rest) = line.split_first()?;
        Self::new(&game.after(advised), rest)
    }

    /// Returns the opponent's refutation of `played`, the move that led to `game`. Returns `None`
    /// if the move was not poor, or only missed an opportunity, which the reply would not show.
    pub fn of_poor_move(game: &Game, played: &ReviewedMove) -> Option<Self> {
        let reply =
            played.reply.as_ref().filter(|_| is_poor(played) && !is_missed_opportunity(played))?;
        Self::new(game, &reply.sequence)
    }

    /// Creates a numbered preview of `line`, the moves expected from `game`, cut off at its maximum
    /// length or at a move far from every mark. Returns `None` if no move is left, under misère, or
    /// on 3x3, where move numbers would be confused with spot numbers.
    fn new(game: &Game, line: &[Cell]) -> Option<Self> {
        let mut moves: Vec<Cell> = Vec::new();
        for &cell in line.iter().take(MAX_PLIES) {
            let is_near = |other: &Cell| cell.distance(*other) <= MAX_DISTANCE;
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

    /// Returns the mark that is expected to play `cell`, and that move's number among the expected
    /// moves, counting from 1. Returns `None` if `cell` is not one of them.
    pub fn at(&self, cell: Cell) -> Option<(Mark, usize)> {
        let index = self.moves.iter().position(|&expected| expected == cell)?;
        Some((if index % 2 == 0 { self.first } else { !self.first }, index + 1))
    }

    /// Prepends to `wordings`, the alternative texts of a caption, a longer version of the first
    /// one that also explains the numbered marks on the board. An empty list stays empty.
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
    fn a_continuation_stops_at_a_distant_move_and_is_not_drawn_on_3x3() {
        let five = Rules::new(15, 15).unwrap().into();
        assert_eq!(drawn(five, "h8", "i9 j10 l12 a1 g7"), Some((Mark::X, 2)));
        assert_eq!(drawn(five, "h8", "i9 a1"), None);
        assert_eq!(drawn(Variant::default(), "5", "1 9 3"), None);
    }
}
