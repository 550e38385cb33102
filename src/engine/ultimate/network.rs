//! The neural network that scores a position.
//!
//! Its first layer is a sum of one row of weights for each of the position's [`inputs`]. A move
//! changes few of those, so the sums are carried from each position to the next. The two halves of
//! that layer are multiplied together, since a line of boards is worth the product of their chances.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::engine::network::{Block, CEILING, Head, ONE, Vectors, Weights};
use crate::engine::score::Score;

use super::inputs::{self, INPUTS};
use crate::ultimate::state::State;

/// The width of the first layer.
pub(crate) const BLOCKS: usize = 8;

pub(crate) static FILE: &[u8] = include_bytes!("../../../assets/ultimate.weights");
pub(crate) static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(FILE));

type Neurons = [Block; BLOCKS];

pub(crate) struct Network {
    rows: Vec<Neurons>,
    head: Head<{ BLOCKS / 2 }>,
    level: Level,
}

/// The first layer's sums over the small boards: as the side to move sees them, and as the other.
#[derive(Clone, Copy, Default)]
pub(crate) struct Accumulator([Neurons; 2]);

impl Network {
    pub fn read(file: &[u8]) -> Self {
        let mut weights = Weights::new(file);
        let rows = (0..INPUTS).map(|_| weights.blocks()).collect();
        Self { rows, head: Head::read(weights), level: Level::new() }
    }

    pub fn accumulate(&self, state: &State) -> Accumulator {
        let mut accumulator = Accumulator::default();
        for (side, row) in accumulator.0.iter_mut().enumerate() {
            let facts = |board| inputs::numbered(board, inputs::of_board(state, side, board));
            dispatch!(self.level, simd => {
                let mut sums = Vectors::load(simd, row);
                for input in (0..9).flat_map(facts) {
                    sums.add(Vectors::load(simd, &self.rows[input]));
                }
                *row = sums.stored();
            });
        }
        accumulator
    }

    #[cfg(feature = "lab")]
    pub fn score(&self, state: &State) -> Score {
        let accumulator = self.accumulate(state);
        dispatch!(self.level, simd => self.score_with(simd, state, &accumulator))
    }

    /// Fills `next` for the position `after` a move in `board`, and returns its score.
    pub fn advance(
        &self,
        before: (&State, &Accumulator),
        after: &State,
        board: usize,
        next: &mut Accumulator,
    ) -> Score {
        dispatch!(self.level, simd => self.advance_with(simd, before, after, board, next))
    }

    #[inline(always)]
    fn advance_with<S: Simd>(
        &self,
        simd: S,
        (before, accumulator): (&State, &Accumulator),
        after: &State,
        board: usize,
        next: &mut Accumulator,
    ) -> Score {
        for side in 0..2 {
            let old = inputs::of_board(before, 1 - side, board);
            let new = inputs::of_board(after, side, board);
            let mut sums = Vectors::load(simd, &accumulator.0[1 - side]);
            for input in inputs::numbered(board, new & !old) {
                sums.add(Vectors::load(simd, &self.rows[input]));
            }
            for input in inputs::numbered(board, old & !new) {
                sums.subtract(Vectors::load(simd, &self.rows[input]));
            }
            next.0[side] = sums.stored();
        }
        self.score_with(simd, after, next)
    }

    #[inline(always)]
    fn score_with<S: Simd>(&self, simd: S, state: &State, accumulator: &Accumulator) -> Score {
        let mut sums = Vectors::load(simd, &accumulator.0[0]);
        for input in inputs::of_turn(state) {
            sums.add(Vectors::load(simd, &self.rows[input]));
        }
        self.head.score(simd, &products(sums))
    }
}

/// Each neuron of the first half times its partner in the second, rounded.
#[inline(always)]
fn products<S: Simd>(Vectors(sums): Vectors<S, BLOCKS>) -> [Block; BLOCKS / 2] {
    let mut products = [Block::default(); BLOCKS / 2];
    for (place, product) in products.iter_mut().enumerate() {
        let first = sums[place].clamp(0, CEILING).cast_unsigned();
        let second = sums[place + BLOCKS / 2].clamp(0, CEILING).cast_unsigned();
        product.store(((first * second + ONE as u16 / 2) >> ONE.ilog2()).cast_signed());
    }
    products
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;

    #[test]
    fn carried_sums_give_the_score_that_fresh_ones_give_with_the_plainest_instructions() {
        let plainest = Network { level: Level::baseline(), ..Network::read(FILE) };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut scores = Vec::new();
        for _ in 0..20 {
            let mut state = State::START;
            let mut carried = NETWORK.accumulate(&state);
            while let Some(played) = state.moves().choose(&mut rng).filter(|_| !state.is_lost()) {
                let after = state.after(played);
                let mut next = Accumulator::default();
                let fresh = plainest.accumulate(&state);
                let expected =
                    plainest.advance((&state, &fresh), &after, played.board(), &mut next);
                let score = NETWORK.advance((&state, &carried), &after, played.board(), &mut next);
                assert_eq!(score, expected);
                scores.push(score);
                state = after;
                carried = next;
            }
        }
        assert!(
            scores.iter().any(|&score| score > ONE) && scores.iter().any(|&score| score < -ONE)
        );
    }
}
