//! The puzzles already posed since the trainer was created.

use std::collections::HashSet;

use tictactoe::tactics::Symmetry;
use tictactoe::variant::{Game, Variant};

/// A set of puzzle positions, compared up to rotation, reflection and swapping X with O.
#[derive(Clone, Debug, Default)]
pub struct Seen {
    positions: HashSet<(Variant, PositionKey)>,
    /// The kinds of puzzle, by variant and number of moves to win, for which a search found only
    /// puzzles already seen. They are not searched for again.
    pub(super) used_up: HashSet<(Variant, u8)>,
}

/// A position's cells in reading order, with each mark recorded as the mover's or the opponent's,
/// so that swapping X with O gives the same key.
type PositionKey = Vec<Spot>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Spot {
    Ours,
    Theirs,
    Playable,
    /// An empty cell that is not a legal move, because of Ultimate's rules.
    Unplayable,
}

impl Seen {
    pub(super) fn add(&mut self, game: &Game) {
        self.positions.insert((game.variant(), position_key(game, Symmetry::ALL[0])));
    }

    pub(super) fn has(&self, game: &Game) -> bool {
        let variant = game.variant();
        Symmetry::of(variant)
            .iter()
            .any(|&symmetry| self.positions.contains(&(variant, position_key(game, symmetry))))
    }
}

fn position_key(game: &Game, symmetry: Symmetry) -> PositionKey {
    let variant = game.variant();
    let legal = game.legal_moves();
    let spot = |cell| match game.get(cell) {
        Some(mark) if mark == game.to_move() => Spot::Ours,
        Some(_) => Spot::Theirs,
        None if legal.contains(&cell) => Spot::Playable,
        None => Spot::Unplayable,
    };
    variant.cells().map(|cell| spot(symmetry.apply(variant, cell))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_known_turned_mirrored_or_with_its_marks_swapped() {
        let classic = Variant::default();
        for (variant, posed, same, other) in [
            (classic, "XO./.../...", "..X/..O/...", "X.O/.../..."),
            (classic, "XO./.../...", ".../.../.XO:o", "XO./.../...:o"),
            (classic, "XO../..../....", "..../..../..OX", "X.../O.../...."),
            (Variant::Ultimate, "51 12", "53 36", "51 13"),
            (Variant::Ultimate, "12 21 13 31", "13 31 12 21", "12 21 13 32"),
        ] {
            let read = |position| Game::read(position, variant).unwrap();
            let mut seen = Seen::default();
            seen.add(&read(posed));
            assert!(seen.has(&read(posed)) && seen.has(&read(same)), "{same}");
            assert!(!seen.has(&read(other)), "{other}");
        }
    }
}
