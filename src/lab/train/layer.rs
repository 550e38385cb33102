//! A trainable layer of floating-point weights, and the Adam optimiser, with decoupled weight
//! decay, that updates them.

use rand::RngExt;

use super::Rng;
use crate::engine::network::Weights;

/// Adam's beta 1: the decay rate of the moving average of the gradient.
const BETA1: f32 = 0.9;
/// Adam's beta 2: the decay rate of the moving average of the squared gradient.
const BETA2: f32 = 0.995;
/// Adam's epsilon, which keeps a weight that has had almost no gradient from taking a full step.
const EPSILON: f32 = 1e-4;
/// The weight decay: each step shrinks every weight by this fraction, times the learning rate.
const WEIGHT_DECAY: f32 = 0.02;
/// The largest magnitude of a weight, so that it fits 16 bits once quantised. Trained weights are
/// far smaller, so their sums fit too.
const MAX_WEIGHT: f32 = 8.0;

/// A vector of `N` floats, aligned for SIMD.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([0.0; N]);

    pub fn add(&mut self, other: &Self) {
        for (value, other) in self.0.iter_mut().zip(&other.0) {
            *value += other;
        }
    }

    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        for (value, other) in self.0.iter_mut().zip(&other.0) {
            *value += factor * other;
        }
    }

    /// Returns the dot product. `N` must be a multiple of 16, since 16 separate sums are kept so
    /// that the loop vectorises.
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 16];
        for (one, other) in self.0.as_chunks::<16>().0.iter().zip(other.0.as_chunks::<16>().0) {
            for lane in 0..16 {
                sums[lane] += one[lane] * other[lane];
            }
        }
        for half in [8, 4, 2, 1] {
            for lane in 0..half {
                sums[lane] += sums[lane + half];
            }
        }
        sums[0]
    }
}

/// A matrix of weights with `N` columns, with its gradients and Adam's state.
pub struct Layer<const N: usize> {
    pub weights: Vec<Row<N>>,
    /// The gradients of the loss, summed over the samples since the last step.
    pub gradients: Vec<Row<N>>,
    /// Adam's first moments: the moving average of each gradient.
    means: Vec<Row<N>>,
    /// Adam's second moments: the moving average of each squared gradient.
    squares: Vec<Row<N>>,
}

impl<const N: usize> Layer<N> {
    /// Returns a layer with weights drawn uniformly from `middle - spread` to `middle + spread`.
    pub fn random(rows: usize, middle: f32, spread: f32, rng: &mut Rng) -> Self {
        let mut weight = |_| middle + spread * rng.random_range(-1.0..1.0);
        Self {
            weights: (0..rows).map(|_| Row(std::array::from_fn(&mut weight))).collect(),
            gradients: vec![Row::ZERO; rows],
            means: vec![Row::ZERO; rows],
            squares: vec![Row([1.0; N]); rows],
        }
    }

    /// Applies one Adam update at the learning rate `rate`, and clears the gradients.
    pub fn step(&mut self, rate: f32) {
        for row in 0..self.weights.len() {
            let gradients = std::mem::replace(&mut self.gradients[row], Row::ZERO).0;
            let weights = &mut self.weights[row].0;
            let means = &mut self.means[row].0;
            let squares = &mut self.squares[row].0;
            for place in 0..N {
                // Adding 1e-12 keeps Adam's averages from decaying to slow subnormal numbers.
                let gradient = gradients[place] + 1e-12;
                means[place] += (1.0 - BETA1) * (gradient - means[place]);
                squares[place] += (1.0 - BETA2) * (gradient * gradient - squares[place]);
                let update = means[place] / (squares[place].sqrt() + EPSILON);
                let weight = weights[place] - rate * (update + WEIGHT_DECAY * weights[place]);
                weights[place] = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
    }

    /// Reads the weights from `file`, in which the integer `one` stands for 1.
    pub fn read(&mut self, file: &mut Weights, one: i32) {
        for row in &mut self.weights {
            row.0 = file.numbers().map(|number| f32::from(number) / one as f32);
        }
    }

    /// Returns the weights row by row, quantised so that the integer `one` stands for 1.
    pub fn quantised(&self, one: i32) -> impl Iterator<Item = i16> {
        let weights = self.weights.iter().flat_map(|row| row.0);
        weights.map(move |weight| (weight * one as f32).round() as i16)
    }
}
