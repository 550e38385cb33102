//! Ultimate's neural network, with a value head that scores a position and a policy head that
//! orders its moves.
//!
//! The first layer is a sum of one row of weights for each of the position's active [`inputs`]. A
//! move changes few of those, so the network is incrementally updated: an NNUE-style accumulator
//! carries the sums from each position to the next. The two halves of that layer are multiplied
//! pairwise, since a line of boards is worth the product of the chances of winning each.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16};

use crate::engine::network::{Block, CEILING, HEAD_ONE, Head, ONE, Vectors, Weights};
use crate::engine::score::Score;

use super::inputs::{self, INPUTS, KINDS};
use crate::engine::alphabeta::Candidate;
use crate::ultimate::state::{Move, State, places};

/// The width of the first layer, in [`Block`]s of 32 neurons.
pub(crate) const BLOCKS: usize = 8;

pub(crate) static FILE: &[u8] = include_bytes!("../../../assets/ultimate.weights");
pub(crate) static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(FILE));

type Neurons = [Block; BLOCKS];

/// The pairwise products of the first layer's two halves, which are the input to both heads.
type Products = [Block; BLOCKS / 2];

/// The quantised weights of Ultimate's neural network: its first layer, policy head and value head.
pub(crate) struct Network {
    /// The first layer's weights: one row for each input.
    rows: Vec<Neurons>,
    /// The policy head's weights for each move, indexed by `9 * board + spot`. Their dot product
    /// with the [`Products`] is the move's logit.
    policy: Vec<Products>,
    /// The policy head's bias on a move's priority, indexed by the move's `SpotFeatures::kind`.
    kinds: [i16; KINDS],
    head: Head<{ BLOCKS / 2 }>,
    /// The SIMD instruction set to use.
    level: Level,
}

/// The first layer's state for one position, from which that of the next is updated.
#[derive(Clone, Copy, Default)]
pub(crate) struct Accumulator {
    /// The first layer's sums over the small boards' features, from the view of the side to move
    /// and then of its opponent.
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

    /// Computes the accumulator's sums for `state` from scratch.
    pub fn accumulate(&self, state: &State) -> Accumulator {
        let mut accumulator = Accumulator::default();
        for (side, row) in accumulator.sums.iter_mut().enumerate() {
            let features =
                |board| inputs::board_inputs(board, inputs::board_features(state, side, board));
            dispatch!(self.level, simd => {
                let mut sums = Vectors::load(simd, row);
                for input in (0..9).flat_map(features) {
                    sums.add(Vectors::load(simd, &self.rows[input]));
                }
                *row = sums.stored();
            });
        }
        accumulator
    }

    /// Returns the value head's score of `state`, computed from scratch.
    #[cfg(feature = "lab")]
    pub fn score(&self, state: &State) -> Score {
        let accumulator = self.accumulate(state);
        dispatch!(self.level, simd => {
            let sums = Vectors::load(simd, &accumulator.sums[0]);
            self.head.score(simd, &self.products(simd, state, sums))
        })
    }

    /// Returns the score of the position `after` a move in `board`, updated from the position
    /// `before` it. Fills only the part of `next` that the score needs, since most positions are
    /// searched no further.
    pub fn advance(
        &self,
        before: (&State, &Accumulator),
        after: &State,
        board: usize,
        next: &mut Accumulator,
    ) -> Score {
        dispatch!(self.level, simd => {
            let sums = self.updated_sums(simd, before, after, board, 0);
            next.sums[0] = sums.stored();
            next.products = self.products(simd, after, sums);
            self.head.score(simd, &next.products)
        })
    }

    /// Completes the accumulator `next` that [`Self::advance`] began, and appends the legal moves
    /// of the position `after` to `moves`, each with its priority from the policy head.
    pub fn expand(
        &self,
        before: (&State, &Accumulator),
        after: &State,
        board: usize,
        next: &mut Accumulator,
        moves: &mut Vec<Candidate<Move>>,
    ) {
        dispatch!(self.level, simd => {
            next.sums[1] = self.updated_sums(simd, before, after, board, 1).stored();
            for board in places(after.playable) {
                self.push_moves(simd, after, board, &next.products, moves);
            }
        });
    }

    /// Returns the first layer's sums from the view of `side` in the position `after` a move in
    /// `board`, by adding and subtracting only the features that the move changed.
    #[inline(always)]
    fn updated_sums<S: Simd>(
        &self,
        simd: S,
        (before, accumulator): (&State, &Accumulator),
        after: &State,
        board: usize,
        side: usize,
    ) -> Vectors<S, BLOCKS> {
        let old = inputs::board_features(before, 1 - side, board);
        let new = inputs::board_features(after, side, board);
        let mut sums = Vectors::load(simd, &accumulator.sums[1 - side]);
        for input in inputs::board_inputs(board, new & !old) {
            sums.add(Vectors::load(simd, &self.rows[input]));
        }
        for input in inputs::board_inputs(board, old & !new) {
            sums.subtract(Vectors::load(simd, &self.rows[input]));
        }
        sums
    }

    /// Adds the weights of the features that describe the available moves to the first layer's
    /// `sums`, clamps them, and returns the rounded product of each neuron in the first half with
    /// its partner in the second.
    #[inline(always)]
    fn products<S: Simd>(&self, simd: S, state: &State, mut sums: Vectors<S, BLOCKS>) -> Products {
        for input in inputs::turn_inputs(state) {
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

    /// Appends the moves in `board` to `moves`, each with its logit as its priority.
    #[inline(always)]
    fn push_moves<S: Simd>(
        &self,
        simd: S,
        state: &State,
        board: usize,
        products: &Products,
        moves: &mut Vec<Candidate<Move>>,
    ) {
        let spots = inputs::SpotFeatures::new(state, board);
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
    fn incremental_updates_match_a_full_refresh_with_baseline_simd() {
        let baseline = Network { level: Level::baseline(), ..Network::read(FILE) };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut scores = Vec::new();
        for _ in 0..20 {
            let mut state = State::START;
            let mut incremental = NETWORK.accumulate(&state);
            while let Some(played) = state.moves().choose(&mut rng).filter(|_| !state.is_lost()) {
                let after = state.after(played);
                let evaluate = |network: &Network, accumulator: &Accumulator| {
                    let mut next = Accumulator::default();
                    let mut moves = Vec::new();
                    let before = (&state, accumulator);
                    let score = network.advance(before, &after, played.board(), &mut next);
                    network.expand(before, &after, played.board(), &mut next, &mut moves);
                    let priorities: Vec<_> = moves.iter().map(|found| found.priority).collect();
                    ((score, priorities), next)
                };
                let (evaluation, next) = evaluate(&NETWORK, &incremental);
                assert_eq!(evaluation, evaluate(&baseline, &baseline.accumulate(&state)).0);
                scores.push(evaluation.0);
                state = after;
                incremental = next;
            }
        }
        assert!(
            scores.iter().any(|&score| score > ONE) && scores.iter().any(|&score| score < -ONE)
        );
    }
}
