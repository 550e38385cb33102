//! The neural network that scores a position, and says which moves to try first.
//!
//! Its first layer is a sum of one row of weights for each of the position's [`inputs`]. A move
//! changes few of those, so the sums are carried from each position to the next. The two halves of
//! that layer are multiplied together, since a line of boards is worth the product of their chances.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16};

use crate::engine::network::{Block, CEILING, HEAD_ONE, Head, ONE, Vectors, Weights};
use crate::engine::score::Score;

use super::inputs::{self, INPUTS, KINDS};
use crate::engine::alphabeta::Candidate;
use crate::ultimate::state::{Move, State, places};

/// The width of the first layer.
pub(crate) const BLOCKS: usize = 8;

pub(crate) static FILE: &[u8] = include_bytes!("../../../assets/ultimate.weights");
pub(crate) static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(FILE));

type Neurons = [Block; BLOCKS];

type Products = [Block; BLOCKS / 2];

pub(crate) struct Network {
    rows: Vec<Neurons>,
    /// By board and spot: what to multiply the products by, for the log-odds that it is the best move.
    policy: Vec<Products>,
    /// What those gain by the kind of move.
    kinds: [i16; KINDS],
    head: Head<{ BLOCKS / 2 }>,
    level: Level,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Accumulator {
    /// The first layer's sums over the small boards: as the side to move sees them, and as the other.
    sums: [Neurons; 2],
    products: Products,
}

impl Network {
    pub fn read(file: &[u8]) -> Self {
        let mut weights = Weights::new(file);
        let rows = (0..INPUTS).map(|_| weights.blocks()).collect();
        let policy = (0..81).map(|_| weights.blocks()).collect();
        let kinds = weights.numbers();
        Self { rows, policy, kinds, head: Head::read(weights), level: Level::new() }
    }

    pub fn accumulate(&self, state: &State) -> Accumulator {
        let mut accumulator = Accumulator::default();
        for (side, row) in accumulator.sums.iter_mut().enumerate() {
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
        dispatch!(self.level, simd => {
            let sums = Vectors::load(simd, &accumulator.sums[0]);
            self.head.score(simd, &self.products(simd, state, sums))
        })
    }

    /// The score of the position `after` a move in `board`. It fills only as much of `next` as that
    /// takes, since most positions are searched no further.
    pub fn advance(
        &self,
        before: (&State, &Accumulator),
        after: &State,
        board: usize,
        next: &mut Accumulator,
    ) -> Score {
        dispatch!(self.level, simd => {
            let sums = self.carried(simd, before, after, board, 0);
            next.sums[0] = sums.stored();
            next.products = self.products(simd, after, sums);
            self.head.score(simd, &next.products)
        })
    }

    /// Fills the rest of `next`, and adds the position's moves to `moves`.
    pub fn expand(
        &self,
        before: (&State, &Accumulator),
        after: &State,
        board: usize,
        next: &mut Accumulator,
        moves: &mut Vec<Candidate<Move>>,
    ) {
        dispatch!(self.level, simd => {
            next.sums[1] = self.carried(simd, before, after, board, 1).stored();
            for board in places(after.playable) {
                self.push_moves(simd, after, board, &next.products, moves);
            }
        });
    }

    /// The sums of `side` in the position `after` a move in `board`.
    #[inline(always)]
    fn carried<S: Simd>(
        &self,
        simd: S,
        (before, accumulator): (&State, &Accumulator),
        after: &State,
        board: usize,
        side: usize,
    ) -> Vectors<S, BLOCKS> {
        let old = inputs::of_board(before, 1 - side, board);
        let new = inputs::of_board(after, side, board);
        let mut sums = Vectors::load(simd, &accumulator.sums[1 - side]);
        for input in inputs::numbered(board, new & !old) {
            sums.add(Vectors::load(simd, &self.rows[input]));
        }
        for input in inputs::numbered(board, old & !new) {
            sums.subtract(Vectors::load(simd, &self.rows[input]));
        }
        sums
    }

    /// Each neuron of the first half times its partner in the second, rounded.
    #[inline(always)]
    fn products<S: Simd>(&self, simd: S, state: &State, mut sums: Vectors<S, BLOCKS>) -> Products {
        for input in inputs::of_turn(state) {
            sums.add(Vectors::load(simd, &self.rows[input]));
        }
        let mut products = Products::default();
        for (place, product) in products.iter_mut().enumerate() {
            let first = sums.0[place].clamp(0, CEILING).cast_unsigned();
            let second = sums.0[place + BLOCKS / 2].clamp(0, CEILING).cast_unsigned();
            product.store(((first * second + ONE as u16 / 2) >> ONE.ilog2()).cast_signed());
        }
        products
    }

    #[inline(always)]
    fn push_moves<S: Simd>(
        &self,
        simd: S,
        state: &State,
        board: usize,
        products: &Products,
        moves: &mut Vec<Candidate<Move>>,
    ) {
        let spots = inputs::Spots::new(state, board);
        for spot in places(state.empty(board)) {
            let mut sums = i32x16::splat(simd, 0);
            for (product, weights) in products.iter().zip(&self.policy[9 * board + spot]) {
                sums += product.load(simd).pairwise_dot_product(weights.load(simd));
            }
            let priority =
                (sums.reduce_sum() >> HEAD_ONE.ilog2()) + i32::from(self.kinds[spots.kind(spot)]);
            moves.push(Candidate { priority, played: Move::new(board, spot) });
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;

    #[test]
    fn carried_sums_give_the_scores_and_priorities_that_fresh_ones_give_with_the_plainest_instructions()
     {
        let plainest = Network { level: Level::baseline(), ..Network::read(FILE) };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut scores = Vec::new();
        for _ in 0..20 {
            let mut state = State::START;
            let mut carried = NETWORK.accumulate(&state);
            while let Some(played) = state.moves().choose(&mut rng).filter(|_| !state.is_lost()) {
                let after = state.after(played);
                let judge = |network: &Network, accumulator: &Accumulator| {
                    let mut next = Accumulator::default();
                    let mut moves = Vec::new();
                    let before = (&state, accumulator);
                    let score = network.advance(before, &after, played.board(), &mut next);
                    network.expand(before, &after, played.board(), &mut next, &mut moves);
                    let priorities: Vec<_> = moves.iter().map(|found| found.priority).collect();
                    ((score, priorities), next)
                };
                let (judgement, next) = judge(&NETWORK, &carried);
                assert_eq!(judgement, judge(&plainest, &plainest.accumulate(&state)).0);
                scores.push(judgement.0);
                state = after;
                carried = next;
            }
        }
        assert!(
            scores.iter().any(|&score| score > ONE) && scores.iter().any(|&score| score < -ONE)
        );
    }
}
