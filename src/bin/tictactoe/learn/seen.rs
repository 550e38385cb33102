//! The puzzles that have been posed in this sitting.

use std::collections::HashSet;

use tictactoe::tactics::Symmetry;
use tictactoe::variant::{Game, Variant};

/// Two positions are the same if turning, mirroring or swapping the marks makes one the other.
#[derive(Clone, Debug, Default)]
pub struct Seen {
    positions: HashSet<(Variant, Picture)>,
    /// The lengths of win for which a search has found only repeats, and need not be made again.
    pub(super) used_up: HashSet<(Variant, u8)>,
}

/// The cells in reading order, as the side to move sees them.
type Picture = Vec<Spot>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Spot {
    Ours,
    Theirs,
    Playable,
    /// Empty, but not in a board where the next move may be.
    Barred,
}

impl Seen {
    pub(super) fn add(&mut self, game: &Game) {
        self.positions.insert((game.variant(), picture(game, Symmetry::ALL[0])));
    }

    pub(super) fn has(&self, game: &Game) -> bool {
        let variant = game.variant();
        Symmetry::of(variant)
            .iter()
            .any(|&symmetry| self.positions.contains(&(variant, picture(game, symmetry))))
    }
}

fn picture(game: &Game, symmetry: Symmetry) -> Picture {
    let variant = game.variant();
    let legal = game.legal_moves();
    let spot = |cell| match game.get(cell) {
        Some(mark) if mark == game.to_move() => Spot::Ours,
        Some(_) => Spot::Theirs,
        None if legal.contains(&cell) => Spot::Playable,
        None => Spot::Barred,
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
