//! The parts that both games' neural networks share: fixed-point scales, SIMD vectors, the weights
//! file and the value head.
//!
//! Each network is incrementally updated (an NNUE-style accumulator holds its first layer) and has
//! a value head, which scores the position, and a policy head, which orders the moves.
//!
//! All arithmetic is in integers, so every processor gets the same result, whichever vector
//! instructions it has. No proof depends on a network.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::score::Score;

/// The fixed-point scale of activations, scores and move priorities: the integer that stands for 1.
/// A score of `ONE` means odds of e to 1.
pub(crate) const ONE: i32 = 256;
/// The fixed-point scale of the value and policy heads' weights: the integer that stands for 1.
pub(crate) const HEAD_ONE: i32 = 1024;
/// The highest activation of a first-layer neuron. Activations are clamped between 0 and this.
pub(crate) const CEILING: i16 = 255;
/// The number of 16-bit integers in a [`Block`].
pub(crate) const LANES: usize = 32;
/// The number of neurons in the hidden layer of the value [`Head`].
pub(crate) const HIDDEN: usize = 16;
/// The largest magnitude of a score from the value head: log-odds of 12.
const MAX_ESTIMATE: Score = 12 * ONE;

/// Converts a `score` to the log-odds of winning, which the networks learn from self-play.
pub(crate) fn log_odds(score: Score) -> f64 {
    f64::from(score) / f64::from(ONE)
}

/// An aligned array of 16-bit integers, the size of the widest SIMD register (512 bits).
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Block(pub [i16; LANES]);

impl Block {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, vector: i16x32<S>) {
        vector.store_array(&mut self.0);
    }
}

/// `N` [`Block`]s loaded into SIMD registers.
#[derive(Clone, Copy)]
pub(crate) struct Vectors<S: Simd, const N: usize>(pub [i16x32<S>; N]);

impl<S: Simd, const N: usize> Vectors<S, N> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self([i16x32::splat(simd, 0); N])
    }

    #[inline(always)]
    pub fn load(simd: S, blocks: &[Block; N]) -> Self {
        let mut vectors = Self::zero(simd);
        for (vector, block) in vectors.0.iter_mut().zip(blocks) {
            *vector = block.load(simd);
        }
        vectors
    }

    #[inline(always)]
    pub fn stored(&self) -> [Block; N] {
        let mut blocks = [Block::default(); N];
        for (block, &vector) in blocks.iter_mut().zip(&self.0) {
            block.store(vector);
        }
        blocks
    }

    #[inline(always)]
    pub fn add(&mut self, other: Self) {
        for (sum, vector) in self.0.iter_mut().zip(other.0) {
            *sum += vector;
        }
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: Self) {
        for (sum, vector) in self.0.iter_mut().zip(other.0) {
            *sum -= vector;
        }
    }
}

/// A reader of a weights file, which has a text header that says how it was made, an empty line,
/// and then little-endian 16-bit integers.
pub(crate) struct Weights<'a>(&'a [[u8; 2]]);

impl<'a> Weights<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        let header_len = file.windows(2).position(|pair| pair == b"\n\n").map_or(0, |at| at + 2);
        Self(file[header_len..].as_chunks().0)
    }

    /// Returns the number of integers still to be read.
    #[cfg(feature = "lab")]
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn number(&mut self) -> i16 {
        assert!(!self.0.is_empty(), "the weights are those of a smaller network: train it again");
        let number = i16::from_le_bytes(self.0[0]);
        self.0 = &self.0[1..];
        number
    }

    pub fn numbers<const N: usize>(&mut self) -> [i16; N] {
        std::array::from_fn(|_| self.number())
    }

    pub fn blocks<const N: usize>(&mut self) -> [Block; N] {
        std::array::from_fn(|_| Block(self.numbers()))
    }
}

/// The weights of a dense layer from `N` blocks of inputs to 16 outputs. Each block of weights
/// serves one pair of inputs, and holds their two weights side by side for each output in turn.
pub(crate) struct Matrix<const N: usize>(Box<[[Block; LANES / 2]; N]>);

impl<const N: usize> Matrix<N> {
    /// Reads a matrix that the file stores one output at a time, and interleaves it for SIMD.
    pub fn read(weights: &mut Weights) -> Self {
        let mut pairs = Box::new([[Block::default(); LANES / 2]; N]);
        for output in 0..LANES / 2 {
            for pair in pairs.as_flattened_mut() {
                pair.0[2 * output..][..2].copy_from_slice(&weights.numbers::<2>());
            }
        }
        Self(pairs)
    }

    /// Returns the product of this matrix and the vector `inputs`.
    #[inline(always)]
    pub fn times<S: Simd>(&self, simd: S, inputs: &[Block; N]) -> i32x16<S> {
        // Four independent sums, so that each addition need not wait for the one before it.
        let mut sums = [i32x16::splat(simd, 0); 4];
        for (block, weights) in inputs.iter().zip(self.0.iter()) {
            let pairs: i32x16<S> = block.load(simd).bitcast();
            for (place, &pair) in pairs.as_array().iter().enumerate() {
                let repeated: i16x32<S> = i32x16::splat(simd, pair).bitcast();
                sums[place % 4] += repeated.pairwise_dot_product(weights[place].load(simd));
            }
        }
        sums[0] + sums[1] + sums[2] + sums[3]
    }
}

/// The value head: one rectified hidden layer and an output neuron, which turn `N` blocks of
/// activations into a score.
pub(crate) struct Head<const N: usize> {
    hidden: Matrix<N>,
    hidden_biases: [i32; HIDDEN],
    output: [i32; HIDDEN],
    output_bias: i32,
}

impl<const N: usize> Head<N> {
    /// Reads the value head, which must be the last thing in the weights file.
    pub fn read(mut weights: Weights) -> Self {
        let head = Self {
            hidden: Matrix::read(&mut weights),
            hidden_biases: weights.numbers().map(|bias| i32::from(bias) * ONE),
            output: weights.numbers().map(i32::from),
            output_bias: i32::from(weights.number()) * ONE,
        };
        assert!(weights.0.is_empty(), "the weights are those of a larger network: train it again");
        head
    }

    #[inline(always)]
    pub fn score<S: Simd>(&self, simd: S, inputs: &[Block; N]) -> Score {
        let biases = i32x16::load_array_ref(simd, &self.hidden_biases);
        let hidden = (biases + self.hidden.times(simd, inputs)).max(0) >> HEAD_ONE.ilog2();
        let output = (hidden * i32x16::load_array_ref(simd, &self.output)).reduce_sum();
        (output.saturating_add(self.output_bias) / HEAD_ONE).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}
