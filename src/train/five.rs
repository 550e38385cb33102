//! The row game's engine, with weights of the caller's choosing.

use crate::board::{Cell, Game};
use crate::search::engine::board::{self, EvalBoard};
use crate::search::engine::eval::{EvalTables, pairs};
use crate::search::engine::moves::Situation;
use crate::search::engine::points::point_of;
use crate::search::engine::{Engine, Memory};
use crate::search::{Clock, Spot, Verdict};

pub use crate::search::engine::weights::{NEARNESS_STEPS, PAIRS, WEIGHTS, Weights};

/// Weights are this much finer than scores.
pub const GRAIN: i32 = board::GRAIN;

/// Weights, made ready for use.
pub struct Evaluator(EvalTables);

impl Evaluator {
    #[must_use]
    pub fn new(weights: Weights) -> Self {
        Self(EvalTables::new(weights))
    }

    #[must_use]
    pub fn position(&self, game: &Game) -> Position<'_> {
        Position(EvalBoard::new(game, &self.0))
    }
}

/// A position as the engine sees it.
pub struct Position<'a>(EvalBoard<'a>);

impl Position<'_> {
    /// Whether nothing is decided, and no move is forced.
    #[must_use]
    pub fn is_quiet(&self) -> bool {
        matches!(self.0.situation(), Situation::Quiet)
    }

    /// Whether the side to move must stop a double four.
    #[must_use]
    pub fn is_threatened(&self) -> bool {
        matches!(self.0.situation(), Situation::Threatened)
    }

    /// Higher for a move that the search tries sooner.
    #[must_use]
    pub fn priority(&self, cell: Cell) -> i32 {
        self.0.priority(point_of(cell))
    }

    /// For the side to move and then the other: the places among the weights of the pairs of
    /// shapes that it would make on `cell`.
    #[must_use]
    pub fn shape_pairs(&self, cell: Cell) -> [[usize; 6]; 2] {
        let us = self.0.mover();
        [us, 1 - us].map(|side| pairs(self.0.shapes(point_of(cell), side)))
    }

    /// How far `cell` is from each of the last two moves, as places among the weights.
    #[must_use]
    pub fn nearness(&self, cell: Cell) -> [usize; 2] {
        self.0.nearness(point_of(cell))
    }

    pub fn play(&mut self, cell: Cell) {
        self.0.play(point_of(cell));
    }
}

/// What a search found for the side to move.
pub enum SearchResult {
    /// A proven win.
    Win(Spot),
    /// The move that looks best, and its score.
    Estimate { best: Cell, score: i32 },
    /// Every move is proven to lose.
    Loss,
}

/// Searches the positions of one game, and keeps its tables from each to the next.
pub struct Searcher<'a> {
    evaluator: &'a Evaluator,
    memory: Memory,
}

impl<'a> Searcher<'a> {
    #[must_use]
    pub fn new(evaluator: &'a Evaluator) -> Self {
        Self { evaluator, memory: Memory::default() }
    }

    pub fn search(&mut self, game: &Game, nodes: u64) -> SearchResult {
        let moves: Vec<_> = game.legal_moves().collect();
        let mut engine = Engine::with_eval(game, &mut self.memory, &self.evaluator.0);
        let choice = engine.choose(&moves, true, Clock::unlimited().with_nodes(nodes));
        if let Some(win) = choice.proofs.iter().find(|spot| matches!(spot.verdict, Verdict::Win(_)))
        {
            return SearchResult::Win(*win);
        }
        match choice.guess {
            Some(best) => SearchResult::Estimate { best, score: choice.score },
            None => SearchResult::Loss,
        }
    }
}
