//! Self-play games and test matches for the row game's network.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::board::{Cell, Game, Mark, Rules};
use crate::engine::network::ONE;
use crate::engine::row::network::Network;
use crate::engine::row::{Engine, Memory};
use crate::engine::score::{Score, is_proof, win_in};
use crate::engine::table::Table;
use crate::engine::{Clock, Verdict};

use super::Rng;
use super::sample::{Sample, Searched, samples};

/// The boards to train on: each one's side, win length and relative share of the games.
const BOARDS: [(usize, usize, u32); 9] = [
    (15, 5, 76),
    (12, 5, 3),
    (9, 5, 4),
    (5, 4, 3),
    (6, 4, 6),
    (8, 4, 4),
    (4, 3, 1),
    (10, 6, 1),
    (15, 6, 1),
];
/// The length in plies at which a self-play game is cut off, and valued by its last search. A match
/// game is a draw at twice this length.
const MAX_PLIES: usize = 90;
/// The magnitude of search score at which the random starting position of a game is too unbalanced
/// to play, and is redrawn, up to four times.
const LOPSIDED: Score = ONE;

/// A training position of the row game, with its policy target.
pub struct Position {
    pub game: Game,
    /// The search's best move, which is the policy head's target, or `None` if every move loses.
    pub best: Option<Cell>,
}

/// A searcher for one game, which keeps its transposition table from move to move.
struct Player<'a> {
    network: &'a Network,
    memory: Memory,
    nodes: u64,
}

/// Plays one self-play game with `nodes` for each move, and returns samples from its positions and
/// from random variations on them.
pub(super) fn play(network: &Network, nodes: u64, rng: &mut Rng) -> Vec<Sample<Position>> {
    let rules = random_rules(rng);
    let mut player = Player { network, memory: small_memory(rules), nodes };
    let mut game = player.opening(rules, rng);
    let mut path = Vec::new();
    let mut variation_samples = Vec::new();
    while game.outcome().is_none() && game.moves().len() < MAX_PLIES {
        let searched = player.search(&game);
        let best = searched.position.best.filter(|_| !is_proof(searched.score));
        path.push(searched);
        let Some(best) = best else { break };

        let variation = player.random_variation(&game, rng);
        if player.is_estimated(&variation) {
            variation_samples.extend(samples(vec![player.search(&variation)], None));
        }
        game = game.after(best);
    }
    let result = game.outcome().map(|outcome| if outcome.winner().is_some() { 0.0 } else { 0.5 });
    let mut all = samples(path, result);
    all.retain(|sample| player.is_estimated(&sample.position.game));
    all.extend(variation_samples);
    all
}

pub(super) fn small_memory(rules: Rules) -> Memory {
    Memory::with_table(rules, Table::with_slots(1 << 15))
}

/// Plays two games from one opening on a random board, with the sides swapped, and returns the
/// first network's half points.
pub(super) fn duel([first, second]: [&Network; 2], nodes: u64, rng: &mut Rng) -> u32 {
    let rules = random_rules(rng);
    let player = |network| Player { network, memory: small_memory(rules), nodes };
    let opening = player(second).opening(rules, rng);
    let as_mover = play_out(opening.clone(), [first, second].map(player));
    let as_waiter = 2 - play_out(opening, [second, first].map(player));
    as_mover + as_waiter
}

/// Plays `game` to a result, and returns the half points of the first player, who is to move.
fn play_out(mut game: Game, mut players: [Player; 2]) -> u32 {
    let mut mover = 0;
    while game.outcome().is_none() && game.moves().len() < 2 * MAX_PLIES {
        let Searched { position, score, .. } = players[mover].search(&game);
        let Some(best) = position.best.filter(|_| !is_proof(score)) else {
            let winner = if score > 0 { mover } else { 1 - mover };
            return if winner == 0 { 2 } else { 0 };
        };
        game = game.after(best);
        mover = 1 - mover;
    }
    // One half point for a draw: a won game has already returned, when its win was proven.
    1
}

fn random_rules(rng: &mut Rng) -> Rules {
    let board = BOARDS.choose_weighted(rng, |board| board.2).ok();
    let rules = board
        .and_then(|&(side, length, _)| Rules::new(side, side).ok()?.with_win_length(length).ok());
    rules.unwrap_or_default()
}

/// Returns a game with one to six random moves, all within a square of seven cells by seven.
fn random_opening(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules, Mark::X);
    let side = rules.rows().min(7);
    let top = rng.random_range(0..=rules.rows() - side);
    let left = rng.random_range(0..=rules.cols() - side);
    for _ in 0..rng.random_range(1..=(2 * rules.win_length() - 4).min(6)) {
        let cell = Cell::at(top + rng.random_range(0..side), left + rng.random_range(0..side));
        if game.is_legal(cell) {
            game = game.after(cell);
        }
    }
    game
}

impl Player<'_> {
    fn engine(&mut self, game: &Game) -> Engine<'_> {
        Engine::with_network(game, &mut self.memory, self.network).for_self_play()
    }

    /// Returns a random opening, preferring one that the search finds balanced.
    fn opening(&mut self, rules: Rules, rng: &mut Rng) -> Game {
        let mut game = random_opening(rules, rng);
        for _ in 0..4 {
            if self.search(&game).score.abs() < LOPSIDED {
                break;
            }
            game = random_opening(rules, rng);
        }
        game
    }

    fn search(&mut self, game: &Game) -> Searched<Position> {
        let nodes = self.nodes;
        let mut engine = self.engine(game);
        // A forced block is searched only for its score, and the search of the next position gives
        // a more accurate one, so spend a quarter of the nodes.
        let (moves, nodes) = match engine.forced_move() {
            Some(block) => (vec![block], nodes / 4),
            None => (game.legal_moves().collect(), nodes),
        };
        let choice = engine.choose(&moves, false, Clock::unlimited().with_nodes(nodes));
        let win = choice.proofs.iter().find(|spot| matches!(spot.verdict, Verdict::Win(_)));
        let (best, score) = match (win, choice.guess) {
            (Some(win), _) => (Some(win.cell), win_in(1)),
            (None, Some(guess)) => (Some(guess), choice.score.unwrap_or(0)),
            (None, None) => (None, -win_in(2)),
        };
        Searched { position: Position { game: game.clone(), best }, score, was_followed: true }
    }

    /// Returns whether a search would evaluate `game` with the network, rather than by a forced
    /// line.
    fn is_estimated(&mut self, game: &Game) -> bool {
        game.outcome().is_none() && self.engine(game).needs_estimate()
    }

    /// Returns `game` after one to four random, plausible moves and any forced replies. Most
    /// positions that a search evaluates are like this, with threats that good play would never
    /// have left.
    fn random_variation(&mut self, game: &Game, rng: &mut Rng) -> Game {
        let mut game = game.clone();
        let mut left = rng.random_range(1..=4);
        while game.outcome().is_none() {
            let mut engine = self.engine(&game);
            if engine.forced_move().is_none() {
                if left == 0 {
                    break;
                }
                left -= 1;
            }
            let likely = engine.likely_moves();
            let among = (2 << rng.random_range(0..4)).min(likely.len());
            let Some(&cell) = likely[..among].choose(rng) else { break };
            game = game.after(cell);
        }
        game
    }
}
