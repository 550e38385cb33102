//! Ultimate's network in floating point, with backpropagation for its policy and value heads.

use rand::RngExt;

use crate::board::Cell;

use crate::engine::network::{CEILING, HEAD_ONE, LANES, ONE, Weights};

use crate::engine::ultimate::inputs::{self, INPUTS, KINDS, SpotFeatures};
use crate::engine::ultimate::network::{BLOCKS, Network};

use crate::tactics::Symmetry;
use crate::ultimate::spot_of;
use crate::ultimate::state::{Move, State};
use crate::variant::Variant;

use super::Rng;
use super::head::{Head, expected_score};
use super::layer::{Layer, Row};
use super::rounds::{Learner, POLICY_RATE_FACTOR};
use super::sample::Sample;
use super::softmax::softmax_gradients;
use super::ultimate_games::{self, Position};

const WIDTH: usize = BLOCKS * LANES;
const HALF: usize = WIDTH / 2;

/// The weight of the policy loss relative to the value loss. Both heads train the first layer.
const POLICY_LOSS_WEIGHT: f32 = 0.025;

/// Ultimate's network during training.
pub(super) struct Ultimate {
    first: Layer<WIDTH>,
    policy: Layer<HALF>,
    kinds: Layer<KINDS>,
    head: Head<HALF>,
    /// The board's eight rotations and reflections. Each sample is augmented with a random one.
    symmetries: [Permutation; 8],
}

/// The permutations by which one symmetry maps the places of a 3x3 grid and the network's inputs.
struct Permutation {
    places: [usize; 9],
    inputs: Vec<usize>,
}

impl Permutation {
    fn new(places: [usize; 9]) -> Self {
        let inputs =
            (0..INPUTS).map(|input| inputs::transformed(input, |place| places[place])).collect();
        Self { places, inputs }
    }
}

impl Ultimate {
    /// Accumulates the policy head's gradients toward the move `best`, with boards and spots
    /// permuted by the symmetry `places`. Returns the gradient with respect to `products`, the
    /// head's inputs.
    fn learn_policy(
        &mut self,
        state: &State,
        best: Move,
        places: [usize; 9],
        products: &Row<HALF>,
    ) -> Row<HALF> {
        let mut moves = Vec::with_capacity(81);
        let mut priorities = Vec::with_capacity(81);
        for played in state.moves() {
            let row = 9 * places[played.board()] + places[played.spot()];
            let kind = SpotFeatures::new(state, played.board()).kind(played.spot());
            moves.push((row, kind));
            let priority = self.policy.weights[row].dot(products) + self.kinds.weights[0].0[kind];
            priorities.push((priority, played == best));
        }
        let mut product_gradients = Row::ZERO;
        for ((row, kind), gradient) in moves.into_iter().zip(softmax_gradients(priorities)) {
            let error = POLICY_LOSS_WEIGHT * gradient;
            self.policy.gradients[row].add_scaled(products, error);
            self.kinds.gradients[0].0[kind] += error;
            product_gradients.add_scaled(&self.policy.weights[row], error);
        }
        product_gradients
    }
}

impl Learner for Ultimate {
    type Network = Network;
    type Position = Position;

    const REUSE: usize = 8;
    const BATCH: usize = 1024;

    fn random(rng: &mut Rng) -> Self {
        Self {
            first: Layer::random(INPUTS, 0.008, 0.08, rng),
            policy: Layer::random(81, 0.0, 0.0, rng),
            kinds: Layer::random(1, 0.0, 0.0, rng),
            head: Head::random(rng),
            symmetries: Symmetry::ALL.map(|symmetry| {
                Permutation::new(std::array::from_fn(|place| transformed_place(place, symmetry)))
            }),
        }
    }

    fn quantised(&self) -> Vec<i16> {
        self.first
            .quantised(ONE)
            .chain(self.policy.quantised(HEAD_ONE))
            .chain(self.kinds.quantised(ONE))
            .chain(self.head.quantised())
            .collect()
    }

    fn read(&mut self, file: &[u8]) {
        let mut file = Weights::new(file);
        self.first.read(&mut file, ONE);
        self.policy.read(&mut file, HEAD_ONE);
        self.kinds.read(&mut file, ONE);
        self.head.read(&mut file);
    }

    fn key(position: &Position) -> u64 {
        position.state.key()
    }

    fn estimate(network: &Network, position: &Position) -> f32 {
        expected_score(network.score(&position.state))
    }

    fn duel(networks: [&Network; 2], nodes: u64, rng: &mut Rng) -> u32 {
        ultimate_games::duel(networks, nodes, rng)
    }

    fn network(file: &[u8]) -> Network {
        Network::read(file)
    }

    fn play(network: &Network, nodes: u64, rng: &mut Rng) -> Vec<Sample<Position>> {
        ultimate_games::play(network, nodes, rng)
    }

    fn learn(&mut self, Sample { position, target }: &Sample<Position>, rng: &mut Rng) -> f32 {
        let Position { state, best } = position;
        let symmetry = &self.symmetries[rng.random_range(0..8)];
        let mut inputs = Vec::with_capacity(128);
        for board in 0..9 {
            inputs.extend(inputs::board_inputs(board, inputs::board_features(state, 0, board)));
        }
        inputs.extend(inputs::turn_inputs(state));
        let mut sums = Row::ZERO;
        for input in &mut inputs {
            *input = symmetry.inputs[*input];
            sums.add(&self.first.weights[*input]);
        }
        let ceiling = f32::from(CEILING) / ONE as f32;
        let neurons = sums.0.map(|sum| sum.clamp(0.0, ceiling));
        let products = Row(std::array::from_fn(|place| neurons[place] * neurons[place + HALF]));
        let (error, mut product_gradients) = self.head.learn(&products, *target);
        if let Some(best) = *best {
            product_gradients.add(&self.learn_policy(state, best, symmetry.places, &products));
        }
        let mut sum_gradients = Row::ZERO;
        let slope = |neuron: f32| f32::from(0.0 < neuron && neuron < ceiling);
        for (place, gradient) in product_gradients.0.into_iter().enumerate() {
            let partner = place + HALF;
            sum_gradients.0[place] = gradient * neurons[partner] * slope(neurons[place]);
            sum_gradients.0[partner] = gradient * neurons[place] * slope(neurons[partner]);
        }
        for &input in &inputs {
            self.first.gradients[input].add(&sum_gradients);
        }
        error
    }

    fn step(&mut self, rate: f32) {
        self.first.step(rate);
        self.policy.step(rate * POLICY_RATE_FACTOR);
        self.kinds.step(rate);
        self.head.step(rate);
    }
}

/// Returns the index to which `symmetry` maps `place` in a 3x3 grid.
fn transformed_place(place: usize, symmetry: Symmetry) -> usize {
    spot_of(symmetry.apply(Variant::default(), Cell::at(place / 3, place % 3))) - 1
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::engine::ultimate::network::NETWORK;

    use crate::lab::train::rounds::weights_file;

    #[test]
    fn the_file_gives_the_scores_that_were_learnt() {
        let mut rng = Rng::seed_from_u64(1);
        let mut ultimate = Ultimate::random(&mut rng);
        ultimate.symmetries =
            std::array::from_fn(|_| Permutation::new(std::array::from_fn(|place| place)));
        let samples: Vec<_> = (0..6).flat_map(|_| Ultimate::play(&NETWORK, 50, &mut rng)).collect();
        for batch in samples.chunks(8).cycle().take(300) {
            for sample in batch {
                ultimate.learn(sample, &mut rng);
            }
            ultimate.step(0.003);
        }
        let network = Network::read(&weights_file("A test", &ultimate));
        for Sample { position, .. } in &samples {
            let learnt = ultimate.learn(&Sample { position: *position, target: 0.0 }, &mut rng);
            let read = Ultimate::estimate(&network, position);
            assert!((learnt - read).abs() < 0.03, "{learnt} became {read}");
        }
    }
}
