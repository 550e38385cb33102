//! The value head in floating point, for training.

use crate::engine::network::{HEAD_ONE, HIDDEN, ONE, Weights};

use crate::engine::score::Score;

use super::Rng;
use super::layer::{Layer, Row};

/// A trainable value head with `N` inputs, one rectified hidden layer and one output.
pub struct Head<const N: usize> {
    hidden: Layer<N>,
    hidden_biases: Layer<HIDDEN>,
    output: Layer<HIDDEN>,
    output_bias: Layer<1>,
}

impl<const N: usize> Head<N> {
    pub fn random(rng: &mut Rng) -> Self {
        Self {
            hidden: Layer::random(HIDDEN, 0.0, 2.0 / (N as f32).sqrt(), rng),
            hidden_biases: Layer::random(1, 0.3, 0.0, rng),
            output: Layer::random(1, 0.0, 0.5, rng),
            output_bias: Layer::random(1, 0.0, 0.0, rng),
        }
    }

    /// Runs the forward and backward passes for one sample, accumulating the gradients of the
    /// cross-entropy with `target`, an expected score from 0 to 1. Returns the prediction minus the
    /// target, and the gradient with respect to `inputs`.
    pub fn learn(&mut self, inputs: &Row<N>, target: f32) -> (f32, Row<N>) {
        let mut hidden = self.hidden_biases.weights[0];
        for (neuron, weights) in hidden.0.iter_mut().zip(&self.hidden.weights) {
            *neuron = (*neuron + weights.dot(inputs)).max(0.0);
        }
        let output = &self.output.weights[0];
        let error = sigmoid(output.dot(&hidden) + self.output_bias.weights[0].0[0]) - target;
        self.output_bias.gradients[0].0[0] += error;
        self.output.gradients[0].add_scaled(&hidden, error);
        let mut input_gradients = Row::ZERO;
        for neuron in (0..HIDDEN).filter(|&neuron| hidden.0[neuron] > 0.0) {
            let gradient = error * output.0[neuron];
            self.hidden_biases.gradients[0].0[neuron] += gradient;
            self.hidden.gradients[neuron].add_scaled(inputs, gradient);
            input_gradients.add_scaled(&self.hidden.weights[neuron], gradient);
        }
        (error, input_gradients)
    }

    pub fn step(&mut self, rate: f32) {
        self.hidden.step(rate);
        self.hidden_biases.step(rate);
        self.output.step(rate);
        self.output_bias.step(rate);
    }

    pub fn read(&mut self, file: &mut Weights) {
        self.hidden.read(file, HEAD_ONE);
        self.hidden_biases.read(file, HEAD_ONE);
        self.output.read(file, HEAD_ONE);
        self.output_bias.read(file, HEAD_ONE);
    }

    /// Returns the quantised weights, in the order of the weights file.
    pub fn quantised(&self) -> impl Iterator<Item = i16> {
        (self.hidden.quantised(HEAD_ONE))
            .chain(self.hidden_biases.quantised(HEAD_ONE))
            .chain(self.output.quantised(HEAD_ONE))
            .chain(self.output_bias.quantised(HEAD_ONE))
    }
}

/// Converts a search score to an expected score from 0 to 1.
pub fn expected_score(score: Score) -> f32 {
    sigmoid(score as f32 / ONE as f32)
}

/// Converts log-odds to a probability.
fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
