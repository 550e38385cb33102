//! Exact answers about quick wins, on any board where a line wins.

use std::cmp::Reverse;

use crate::board::{Cell, Game};

use super::clock::Aborted;
use super::engine::{Engine, Memory, Tactics};
use super::symmetry::Symmetry;
use super::{Clock, heuristic_scores};

pub(crate) struct Solver<'a> {
    game: &'a Game,
    engine: Engine<'a>,
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Game, clock: &Clock, memory: &'a mut Memory) -> Self {
        let mut engine = Engine::new(game, memory);
        engine.set_clock(clock.rest());
        Self { game, engine }
    }

    /// A move that wins within `moves` by threats alone. A quiet move may win where none does.
    pub fn win_by_threats(&mut self, moves: u8) -> Result<Option<Cell>, Aborted> {
        self.engine.win_within(moves, Tactics::Threats)
    }

    /// A move that wins within `moves`. `None` proves that there is none.
    pub fn win_within(&mut self, moves: u8) -> Result<Option<Cell>, Aborted> {
        match self.win_by_threats(moves)? {
            Some(cell) => Ok(Some(cell)),
            None => self.engine.win_within(moves, Tactics::Any),
        }
    }

    /// The first of `cells` that wins within `moves`.
    pub fn first_to_win(&mut self, cells: &[Cell], moves: u8) -> Result<Option<Cell>, Aborted> {
        for &cell in cells {
            if self.game.board().makes_line(cell, self.game.to_move())
                || self.engine.wins_with(cell, moves, Tactics::Any)?
            {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The legal moves, the likeliest first, but for `known` and those like it by symmetry.
    pub fn other_moves(game: &Game, known: Option<Cell>) -> Vec<Cell> {
        let equivalents =
            known.map(|cell| Symmetry::of(game.board()).equivalents(cell)).unwrap_or_default();
        let scores = heuristic_scores(game, 1);
        let mut cells: Vec<_> =
            game.legal_moves().filter(|cell| !equivalents.contains(cell)).collect();
        cells.sort_by_key(|&cell| Reverse(scores[game.rules().index(cell)]));
        cells
    }
}
