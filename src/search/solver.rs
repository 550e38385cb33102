//! Exact answers about quick wins, on any board where a line wins.

use crate::board::{Cell, Game};

use super::clock::Spent;
use super::engine::{Attack, Engine, Memory};
use super::symmetry::Symmetry;
use super::{Clock, promise};

#[derive(Default)]
pub(crate) struct Solver(Memory);

impl Solver {
    fn engine(&mut self, game: &Game, clock: &Clock) -> Engine<'_> {
        let mut engine = Engine::new(game, &mut self.0);
        engine.set_clock(clock.share(100));
        engine
    }

    /// A move that wins within `moves` by threats alone. A quiet move may win where none does.
    pub fn win_by_threats(
        &mut self,
        game: &Game,
        moves: u8,
        clock: &Clock,
    ) -> Result<Option<Cell>, Spent> {
        self.engine(game, clock).win_within(moves, Attack::Threats)
    }

    /// A move that wins within `moves`. `None` proves that there is none.
    pub fn win_within(
        &mut self,
        game: &Game,
        moves: u8,
        clock: &Clock,
    ) -> Result<Option<Cell>, Spent> {
        if moves == 0 || game.outcome().is_some() {
            return Ok(None);
        }
        let mut engine = self.engine(game, clock);
        match engine.win_within(moves, Attack::Threats)? {
            None => engine.win_within(moves, Attack::Any),
            found => Ok(found),
        }
    }

    /// The first of `cells` that wins within `moves`.
    pub fn first_to_win(
        &mut self,
        game: &Game,
        cells: &[Cell],
        moves: u8,
        clock: &Clock,
    ) -> Result<Option<Cell>, Spent> {
        let mut engine = self.engine(game, clock);
        for &cell in cells {
            if game.board().makes_line(cell, game.to_move())
                || engine.wins_with(cell, moves, Attack::Any)?
            {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The legal moves, the likeliest first, but for `known` and those like it by symmetry.
    pub fn other_moves(game: &Game, known: Option<Cell>) -> Vec<Cell> {
        let twins = known.map(|cell| Symmetry::of(game.board()).twins(cell)).unwrap_or_default();
        let promise = promise(game, 1);
        let mut cells: Vec<_> = game.legal_moves().filter(|cell| !twins.contains(cell)).collect();
        cells.sort_by_key(|&cell| u32::MAX - promise[game.rules().index(cell)]);
        cells
    }
}
