//! Ultimate's network while it learns, and its self-play.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::board::Cell;
use crate::engine::Clock;
use crate::engine::network::{CEILING, LANES, ONE, Weights};
use crate::engine::table::Table;
use crate::engine::ultimate::inputs::{self, INPUTS};
use crate::engine::ultimate::network::{BLOCKS, Network};
use crate::engine::ultimate::search::Engine;
use crate::tactics::Symmetry;
use crate::ultimate::spot_of;
use crate::ultimate::state::State;
use crate::variant::Variant;

use super::Rng;
use super::head::{Head, chance_of};
use super::layer::{Layer, Row};
use super::rounds::Learner;
use super::sample::{Sample, Searched, samples};

const WIDTH: usize = BLOCKS * LANES;
const HALF: usize = WIDTH / 2;
/// A search meets mostly positions that good play would avoid, so this share of moves is random.
const RANDOM_MOVES: f64 = 0.06;

pub(super) struct Ultimate {
    first: Layer<WIDTH>,
    head: Head<HALF>,
    /// For each way to turn or mirror the board: where each input goes.
    symmetries: [Vec<usize>; 8],
}

impl Learner for Ultimate {
    type Network = Network;
    type Position = State;

    const REUSE: usize = 8;
    const BATCH: usize = 1024;

    fn random(rng: &mut Rng) -> Self {
        Self {
            first: Layer::random(INPUTS, 0.008, 0.08, rng),
            head: Head::random(rng),
            symmetries: Symmetry::ALL.map(|symmetry| {
                (0..INPUTS)
                    .map(|input| inputs::moved(input, |place| turned(place, symmetry)))
                    .collect()
            }),
        }
    }

    fn integers(&self) -> Vec<i16> {
        self.first.integers(ONE).chain(self.head.integers()).collect()
    }

    fn read(&mut self, file: &[u8]) {
        let mut file = Weights::new(file);
        self.first.read(&mut file, ONE);
        self.head.read(&mut file);
    }

    fn estimate(network: &Network, position: &State) -> f32 {
        chance_of(network.score(position))
    }

    fn duel(networks: [&Network; 2], nodes: u64, rng: &mut Rng) -> u32 {
        let opening = random_opening(6, rng);
        let mut half_points = 0;
        for first_to_move in 0..2 {
            let mut engines =
                networks.map(|network| Engine::new(network, Table::with_slots(1 << 15)));
            let mut state = opening;
            let mut mover = first_to_move;
            while is_open(&state) {
                let clock = Clock::unlimited().with_nodes(nodes);
                state =
                    state.after(engines[mover].rank(&state, state.moves(), true, clock)[0].played);
                mover = 1 - mover;
            }
            half_points +=
                if state.winning_move().is_some() { 2 * u32::from(mover == 0) } else { 1 };
        }
        half_points
    }

    fn network(file: &[u8]) -> Network {
        Network::read(file)
    }

    fn play(network: &Network, nodes: u64, rng: &mut Rng) -> Vec<Sample<State>> {
        let mut search = Engine::new(network, Table::with_slots(1 << 14));
        let mut state = random_opening(rng.random_range(0..6), rng);
        let mut path = Vec::new();
        while is_open(&state) {
            let ranked =
                search.rank(&state, state.moves(), true, Clock::unlimited().with_nodes(nodes));
            let choice =
                if rng.random_bool(RANDOM_MOVES) { rng.random_range(0..ranked.len()) } else { 0 };
            path.push(Searched {
                position: state,
                score: ranked[0].score,
                was_followed: choice == 0,
            });
            state = state.after(ranked[choice].played);
        }
        samples(path, Some(if state.winning_move().is_some() { 1.0 } else { 0.5 }))
    }

    fn learn(&mut self, Sample { position, target }: &Sample<State>, rng: &mut Rng) -> f32 {
        let symmetry = &self.symmetries[rng.random_range(0..8)];
        let mut inputs = Vec::with_capacity(128);
        for board in 0..9 {
            inputs.extend(inputs::numbered(board, inputs::of_board(position, 0, board)));
        }
        inputs.extend(inputs::of_turn(position));
        let mut sums = Row::ZERO;
        for &input in &inputs {
            sums.add(&self.first.weights[symmetry[input]]);
        }
        let ceiling = f32::from(CEILING) / ONE as f32;
        let neurons = sums.0.map(|sum| sum.clamp(0.0, ceiling));
        let products = Row(std::array::from_fn(|place| neurons[place] * neurons[place + HALF]));
        let (error, of_products) = self.head.learn(&products, *target);
        let mut of_sums = Row::ZERO;
        let slope = |neuron: f32| f32::from(0.0 < neuron && neuron < ceiling);
        for (place, gradient) in of_products.0.into_iter().enumerate() {
            let partner = place + HALF;
            of_sums.0[place] = gradient * neurons[partner] * slope(neurons[place]);
            of_sums.0[partner] = gradient * neurons[place] * slope(neurons[partner]);
        }
        for &input in &inputs {
            self.first.gradients[symmetry[input]].add(&of_sums);
        }
        error
    }

    fn step(&mut self, rate: f32) {
        self.first.step(rate);
        self.head.step(rate);
    }
}

fn random_opening(moves: u32, rng: &mut Rng) -> State {
    let mut state = State::START;
    for _ in 0..moves {
        state = state.moves().choose(rng).map_or(state, |played| state.after(played));
    }
    state
}

/// Whether the result is still to be settled.
fn is_open(state: &State) -> bool {
    state.winning_move().is_none() && (state.can_still_win(0) || state.can_still_win(1))
}

/// Where a place of a 3x3 grid goes under one of the eight symmetries.
fn turned(place: usize, symmetry: Symmetry) -> usize {
    spot_of(symmetry.apply(Variant::default(), Cell::at(place / 3, place % 3))) - 1
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::engine::ultimate::network::NETWORK;

    use crate::lab::train::rounds::file_of;

    #[test]
    fn the_file_gives_the_scores_that_were_learnt() {
        let mut rng = Rng::seed_from_u64(1);
        let mut ultimate = Ultimate::random(&mut rng);
        ultimate.symmetries = std::array::from_fn(|_| (0..INPUTS).collect());
        let samples: Vec<_> = (0..6).flat_map(|_| Ultimate::play(&NETWORK, 50, &mut rng)).collect();
        for batch in samples.chunks(8).cycle().take(300) {
            for sample in batch {
                ultimate.learn(sample, &mut rng);
            }
            ultimate.step(0.003);
        }
        let network = Network::read(&file_of("A test", &ultimate));
        for Sample { position, .. } in &samples {
            let learnt = ultimate.learn(&Sample { position: *position, target: 0.0 }, &mut rng);
            let read = Ultimate::estimate(&network, position);
            assert!((learnt - read).abs() < 0.03, "{learnt} became {read}");
        }
    }
}
