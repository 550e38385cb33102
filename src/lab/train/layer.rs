//! A layer's weights as they are while they learn, and the Adam method that moves them.

use rand::RngExt;

use super::Rng;
use crate::engine::network::Weights;

/// How slowly Adam's two averages forget: that of the gradient, and that of its square.
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;
/// Keeps a weight that has had almost no gradient from taking a full step.
const EPSILON: f32 = 1e-4;
/// Each step also takes every weight this much of the way to zero, times the rate.
const DECAY: f32 = 0.02;
/// A weight stays this near to zero, so that its integer fits. Trained ones are far smaller, and
/// so their sums fit too.
const BOUND: f32 = 8.0;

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

    /// `N` is a multiple of 16. That many sums side by side suit vector instructions.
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

pub struct Layer<const N: usize> {
    pub weights: Vec<Row<N>>,
    /// Of the loss, summed over the samples since the last step.
    pub gradients: Vec<Row<N>>,
    means: Vec<Row<N>>,
    squares: Vec<Row<N>>,
}

impl<const N: usize> Layer<N> {
    /// With weights from `middle - spread` to `middle + spread`.
    pub fn random(rows: usize, middle: f32, spread: f32, rng: &mut Rng) -> Self {
        let mut weight = |_| middle + spread * rng.random_range(-1.0..1.0);
        Self {
            weights: (0..rows).map(|_| Row(std::array::from_fn(&mut weight))).collect(),
            gradients: vec![Row::ZERO; rows],
            means: vec![Row::ZERO; rows],
            squares: vec![Row([1.0; N]); rows],
        }
    }

    pub fn step(&mut self, rate: f32) {
        for row in 0..self.weights.len() {
            let gradients = std::mem::replace(&mut self.gradients[row], Row::ZERO).0;
            let weights = &mut self.weights[row].0;
            let means = &mut self.means[row].0;
            let squares = &mut self.squares[row].0;
            for place in 0..N {
                // Averages that faded to nothing would be subnormal numbers, which are slow.
                let gradient = gradients[place] + 1e-12;
                means[place] += (1.0 - MOMENTUM) * (gradient - means[place]);
                squares[place] += (1.0 - SMOOTHING) * (gradient * gradient - squares[place]);
                let pull = means[place] / (squares[place].sqrt() + EPSILON);
                let weight = weights[place] - rate * (pull + DECAY * weights[place]);
                weights[place] = weight.clamp(-BOUND, BOUND);
            }
        }
    }

    /// The other way from [`integers`](Self::integers).
    pub fn read(&mut self, file: &mut Weights, one: i32) {
        for row in &mut self.weights {
            row.0 = file.numbers().map(|number| f32::from(number) / one as f32);
        }
    }

    /// Row by row, with `one` standing for 1.
    pub fn integers(&self, one: i32) -> impl Iterator<Item = i16> {
        let weights = self.weights.iter().flat_map(|row| row.0);
        weights.map(move |weight| (weight * one as f32).round() as i16)
    }
}
