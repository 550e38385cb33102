//! The row game's network in floating point, with backpropagation for its policy and value heads.

use crate::engine::network::{CEILING, HEAD_ONE, LANES, ONE, Weights};
use crate::engine::row::Engine;
use crate::engine::row::board::ShapeBoard;
use crate::engine::row::moves::Situation;
use crate::engine::row::network::{
    BLOCKS, CONTEXT_CEILING, Network, PEAK_DIVISOR, POOL_CEILING, POOL_DIVISOR, REGIONS,
    RELATIVE_OFFSETS, region_of, relative_offset,
};
use crate::engine::row::points::{Point, point_of};
use crate::engine::row::shapes::{INPUTS, SHAPES, Views};

use super::Rng;
use super::five_games::{self, Position};
use super::head::{Head, expected_score};
use super::layer::{Layer, Row};
use super::rounds::{Learner, POLICY_RATE_FACTOR};
use super::sample::Sample;
use super::softmax::softmax_gradients;

/// The number of first-layer neurons for each cell.
const WIDTH: usize = BLOCKS * LANES;
/// The weight of the policy loss relative to the value loss. Both heads train the cells' neurons.
const POLICY_LOSS_WEIGHT: f32 = 0.02;

/// The ceiling on an activation after it is summed over a part of the board and scaled, in floating
/// point.
const MAX_POOLED: f32 = POOL_CEILING as f32 / ONE as f32;

/// The nine overlapping windows over which the value head max-pools. Each is a square of two
/// regions by two, given as indexes into the board's 4x4 grid of regions.
const WINDOWS: [[usize; 4]; 9] = {
    let mut windows = [[0; 4]; 9];
    let mut window = 0;
    while window < 9 {
        let first = window / 3 * 4 + window % 3;
        windows[window] = [first, first + 1, first + 4, first + 5];
        window += 1;
    }
    windows
};

/// One row of activations, or of their gradients, for each region of the board.
type Regions = [Row<WIDTH>; REGIONS];

/// The row game's network during training.
pub(super) struct Five {
    /// The part of the first layer's weights that is shared by all inputs with the same line shape.
    /// An input's weights are its shape's row plus its own, so a rare input starts out like the
    /// others of its shape.
    shapes: Layer<WIDTH>,
    /// The part of the first layer's weights that is specific to each input, and is added to its
    /// line shape's part: two rows for each input, one for rows and columns and one for diagonals.
    views: Layer<WIDTH>,
    /// The line shape of each network input, as the index of the shared weight row in `shapes`.
    shape_of: [usize; INPUTS],
    /// The first layer's weights, `shapes` plus `views`, rounded as they will be in the file.
    /// [`row_of`] gives the index.
    rows: Vec<Row<WIDTH>>,
    /// The gradients of the first layer's combined weights, `rows`, summed since the last optimiser
    /// step.
    gradients: Vec<Row<WIDTH>>,
    policy: Layer<WIDTH>,
    /// The weights by which the whole board's pooled activations adjust the policy head: one row
    /// for each of its weights.
    context: Layer<WIDTH>,
    /// The policy head's bias for a move's offset from the last move, and from the one before.
    nearness: Layer<RELATIVE_OFFSETS>,
    head: Head<{ 2 * WIDTH }>,
    /// The first layer's state for each empty cell of the sample being trained on, kept for the
    /// backward pass.
    cells: Vec<EmptyCell>,
}

/// The first layer's state for one empty cell, kept for the backward pass.
struct EmptyCell {
    point: Point,
    /// The indexes of the first-layer weight rows that are summed for this cell: one for each side
    /// and direction.
    rows: [usize; 8],
    neurons: Row<WIDTH>,
    /// The gradient of the loss with respect to this cell's policy logit.
    error: f32,
}

/// Returns the index of the first-layer weight vector for the network input `input`. Each input has
/// one vector for horizontal and vertical lines, and one for diagonals (`is_diagonal`). Each is
/// stored as it is for the side to move, and with its halves swapped for the other side
/// (`is_waiting`).
fn row_of(input: usize, is_diagonal: bool, is_waiting: bool) -> usize {
    4 * input + 2 * usize::from(is_diagonal) + usize::from(is_waiting)
}

fn swapped(mut row: Row<WIDTH>) -> Row<WIDTH> {
    row.0.rotate_left(WIDTH / 2);
    row
}

/// Returns each neuron's activations summed over the board `regions`, divided by `divisor` and
/// capped at [`MAX_POOLED`].
fn pooled<'a>(regions: impl IntoIterator<Item = &'a Row<WIDTH>>, divisor: u16) -> Row<WIDTH> {
    let mut pool = Row::ZERO;
    for region in regions {
        pool.add(region);
    }
    Row(pool.0.map(|sum| (sum / f32::from(divisor)).min(MAX_POOLED)))
}

impl Five {
    /// Rebuilds the first layer's combined weights, `rows`, by adding each input's own weights to
    /// those shared by its line shape.
    fn sum_rows(&mut self) {
        self.rows.clear();
        for (index, own) in self.views.weights.iter().enumerate() {
            let mut row = self.shapes.weights[self.shape_of[index / 2]];
            row.add(own);
            let rounded = Row(row.0.map(|weight| (weight * ONE as f32).round() / ONE as f32));
            self.rows.extend([rounded, swapped(rounded)]);
        }
    }

    /// Runs the first layer for every empty cell of `board`, and stores the results in `cells`.
    fn fill_cells(&mut self, board: &ShapeBoard) {
        self.cells.clear();
        for point in board.empty().iter() {
            let rows = std::array::from_fn(|index| {
                let side = index / 4;
                let direction = index % 4;
                row_of(board.input(point, side, direction), direction >= 2, side != board.mover())
            });
            let mut sums = Row::ZERO;
            for row in rows {
                sums.add(&self.rows[row]);
            }
            for sum in &mut sums.0 {
                *sum = sum.clamp(0.0, f32::from(CEILING) / ONE as f32);
            }
            self.cells.push(EmptyCell { point, rows, neurons: sums, error: 0.0 });
        }
    }

    /// Accumulates the policy head's gradients toward the move `best`, and returns the weights that
    /// gave the logits. Does nothing, and returns zeros, if `best` is not among the moves that the
    /// policy ranks. No gradient flows into the pooled activations, `pool`, which only the value
    /// loss trains.
    fn learn_policy(&mut self, board: &ShapeBoard, best: Point, pool: &Row<WIDTH>) -> Row<WIDTH> {
        let is_threatened = matches!(board.situation(), Situation::Threatened);
        let moves = if is_threatened { board.defences() } else { board.empty() };
        if !moves.contains(best) {
            return Row::ZERO;
        }
        let inputs = Row(pool.0.map(|sum| sum.min(f32::from(CONTEXT_CEILING) / ONE as f32)));
        let mut weights = self.policy.weights[0];
        for (weight, gains) in weights.0.iter_mut().zip(&self.context.weights) {
            *weight += gains.dot(&inputs);
        }
        let offsets = |point| board.recent().map(|recent| relative_offset(point, recent));
        let mut priorities = Vec::with_capacity(self.cells.len());
        for cell in self.cells.iter().filter(|cell| moves.contains(cell.point)) {
            let [last, before] = offsets(cell.point);
            let nearness = self.nearness.weights[0].0[last] + self.nearness.weights[1].0[before];
            priorities.push((weights.dot(&cell.neurons) + nearness, cell.point == best));
        }
        let mut weight_gradients = Row::ZERO;
        let cells = self.cells.iter_mut().filter(|cell| moves.contains(cell.point));
        for (cell, gradient) in cells.zip(softmax_gradients(priorities)) {
            cell.error = POLICY_LOSS_WEIGHT * gradient;
            weight_gradients.add_scaled(&cell.neurons, cell.error);
            for (gradients, relative_offset) in
                self.nearness.gradients.iter_mut().zip(offsets(cell.point))
            {
                gradients.0[relative_offset] += cell.error;
            }
        }
        self.policy.gradients[0].add(&weight_gradients);
        for (gradients, weight_gradient) in
            self.context.gradients.iter_mut().zip(weight_gradients.0)
        {
            gradients.add_scaled(&inputs, weight_gradient);
        }
        weights
    }

    /// Accumulates the value head's gradients toward `target`. Returns the prediction minus the
    /// target, and for each region the gradient with respect to its cells' activations.
    fn learn_value(&mut self, regions: &Regions, pool: &Row<WIDTH>, target: f32) -> (f32, Regions) {
        let mut peaks = Row::<WIDTH>::ZERO;
        let mut windows = [0; WIDTH];
        for (window, parts) in WINDOWS.into_iter().enumerate() {
            let sums = pooled(parts.map(|region| &regions[region]), PEAK_DIVISOR);
            for ((peak, highest), sum) in peaks.0.iter_mut().zip(&mut windows).zip(sums.0) {
                *highest = if sum > *peak { window } else { *highest };
                *peak = peak.max(sum);
            }
        }
        let mut inputs = Row::ZERO;
        inputs.0[..WIDTH].copy_from_slice(&pool.0);
        inputs.0[WIDTH..].copy_from_slice(&peaks.0);
        let (error, input_gradients) = self.head.learn(&inputs, target);
        let sum_gradient = |input: usize, divisor: u16| {
            input_gradients.0[input] * f32::from(inputs.0[input] < MAX_POOLED) / f32::from(divisor)
        };
        let mut gradients =
            [Row(std::array::from_fn(|neuron| sum_gradient(neuron, POOL_DIVISOR))); REGIONS];
        for (neuron, window) in windows.into_iter().enumerate() {
            for region in WINDOWS[window] {
                gradients[region].0[neuron] += sum_gradient(WIDTH + neuron, PEAK_DIVISOR);
            }
        }
        (error, gradients)
    }
}

impl Learner for Five {
    type Network = Network;
    type Position = Position;

    const REUSE: usize = 6;
    const BATCH: usize = 128;

    fn random(rng: &mut Rng) -> Self {
        let mut shape_of = [0; INPUTS];
        for views in (3..=6).map(Views::of) {
            for (&input, &shape) in views.inputs.iter().zip(&views.shapes) {
                shape_of[usize::from(input)] = shape as usize;
            }
        }
        // Most cells have only blocked or weak line patterns, so the weights for those start
        // negative, which leaves the neurons inactive.
        let mut shapes = Layer::random(SHAPES, 0.0, 0.04, rng);
        for (shape, row) in shapes.weights.iter_mut().enumerate() {
            row.0 = row.0.map(|weight| weight * shape.saturating_sub(1) as f32 - 0.01);
        }
        let mut five = Self {
            shapes,
            views: Layer::random(2 * INPUTS, 0.0, 0.0, rng),
            shape_of,
            rows: Vec::new(),
            gradients: vec![Row::ZERO; 4 * INPUTS],
            policy: Layer::random(1, 0.1, 0.2, rng),
            context: Layer::random(WIDTH, 0.0, 0.0, rng),
            nearness: Layer::random(2, 0.0, 0.0, rng),
            head: Head::random(rng),
            cells: Vec::new(),
        };
        five.sum_rows();
        five
    }

    fn quantised(&self) -> Vec<i16> {
        let rows = self.rows.iter().step_by(2).flat_map(|row| row.0);
        (rows.map(|weight| (weight * ONE as f32) as i16))
            .chain(self.policy.quantised(HEAD_ONE))
            .chain(self.context.quantised(HEAD_ONE))
            .chain(self.nearness.quantised(ONE))
            .chain(self.head.quantised())
            .collect()
    }

    /// Reads the weights from `file`, and moves the mean of each line shape's inputs into that
    /// shape's shared row, so that weight decay still pulls a rare input toward the others of its
    /// shape.
    fn read(&mut self, file: &[u8]) {
        let mut file = Weights::new(file);
        self.views.read(&mut file, ONE);
        self.policy.read(&mut file, HEAD_ONE);
        self.context.read(&mut file, HEAD_ONE);
        self.nearness.read(&mut file, ONE);
        self.head.read(&mut file);
        for (shape, mean) in self.shapes.weights.iter_mut().enumerate() {
            let own = || (0..2 * INPUTS).filter(|&index| self.shape_of[index / 2] == shape);
            *mean = Row::ZERO;
            let share = 1.0 / own().count() as f32;
            for index in own() {
                mean.add_scaled(&self.views.weights[index], share);
            }
            for index in own() {
                self.views.weights[index].add_scaled(mean, -1.0);
            }
        }
        self.sum_rows();
    }

    fn key(position: &Position) -> u64 {
        ShapeBoard::new(&position.game).key()
    }

    fn estimate(network: &Network, position: &Position) -> f32 {
        let mut memory = five_games::small_memory(position.game.rules());
        expected_score(Engine::with_network(&position.game, &mut memory, network).network_score())
    }

    fn duel(networks: [&Network; 2], nodes: u64, rng: &mut Rng) -> u32 {
        five_games::duel(networks, nodes, rng)
    }

    fn network(file: &[u8]) -> Network {
        Network::read(file)
    }

    fn play(network: &Network, nodes: u64, rng: &mut Rng) -> Vec<Sample<Position>> {
        five_games::play(network, nodes, rng)
    }

    fn learn(&mut self, Sample { position, target }: &Sample<Position>, _: &mut Rng) -> f32 {
        let board = ShapeBoard::new(&position.game);
        self.fill_cells(&board);
        let mut regions = [Row::ZERO; REGIONS];
        for cell in &self.cells {
            regions[region_of(cell.point)].add(&cell.neurons);
        }
        let pool = pooled(&regions, POOL_DIVISOR);
        let policy = position
            .best
            .map_or(Row::ZERO, |best| self.learn_policy(&board, point_of(best), &pool));
        let (error, region_gradients) = self.learn_value(&regions, &pool, *target);
        for cell in &self.cells {
            let mut sum_gradients = region_gradients[region_of(cell.point)];
            sum_gradients.add_scaled(&policy, cell.error);
            for (gradient, neuron) in sum_gradients.0.iter_mut().zip(cell.neurons.0) {
                *gradient *= f32::from(0.0 < neuron && neuron < f32::from(CEILING) / ONE as f32);
            }
            for row in cell.rows {
                self.gradients[row].add(&sum_gradients);
            }
        }
        error
    }

    fn step(&mut self, rate: f32) {
        for (index, [moving, waiting]) in self.gradients.as_chunks().0.iter().enumerate() {
            let gradient = &mut self.views.gradients[index];
            *gradient = swapped(*waiting);
            gradient.add(moving);
            self.shapes.gradients[self.shape_of[index / 2]].add(gradient);
        }
        self.gradients.fill(Row::ZERO);
        self.shapes.step(rate);
        self.views.step(rate);
        self.policy.step(rate * POLICY_RATE_FACTOR);
        self.context.step(rate);
        self.nearness.step(rate);
        self.head.step(rate);
        self.sum_rows();
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::engine::row::network::FILE;

    use crate::engine::row::Memory;
    use crate::lab::train::rounds::weights_file;

    #[test]
    fn the_file_gives_the_scores_and_the_first_moves_that_were_learnt() {
        let mut rng = Rng::seed_from_u64(1);
        let teacher = Network::read(FILE);
        let samples: Vec<_> = (0..6).flat_map(|_| Five::play(&teacher, 100, &mut rng)).collect();
        let mut five = Five::random(&mut rng);
        for batch in samples.chunks(8).cycle().take(300) {
            for sample in batch {
                five.learn(sample, &mut rng);
            }
            five.step(0.003);
        }
        let network = Network::read(&weights_file("A test", &five));
        let mut memory = Memory::default();
        let mut first_moves = 0;
        for sample in &samples {
            let learnt = five.learn(sample, &mut rng) + sample.target;
            let mut engine = Engine::with_network(&sample.position.game, &mut memory, &network);
            let read = expected_score(engine.network_score());
            assert!((learnt - read).abs() < 0.03, "{learnt} became {read}");
            first_moves +=
                usize::from(engine.likely_moves().first() == sample.position.best.as_ref());
        }
        // The policy must rank the best move first in over a third of the samples. An untrained one
        // manages a quarter, since many moves are almost forced.
        assert!(3 * first_moves > samples.len(), "{first_moves} of {}", samples.len());
    }
}
