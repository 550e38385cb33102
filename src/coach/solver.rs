//! Exact answers about quick wins in either game, for puzzles.

use crate::board::Cell;
use crate::search::{self, Clock, Spent};
use crate::ultimate::move_of;
use crate::ultimate::prover::Prover;
use crate::variant::{Game, Kind};

#[derive(Default)]
pub(super) struct Solver {
    row: search::Solver,
    ultimate: Prover,
}

impl Solver {
    /// The fewest moves, up to `most`, of a win that is easy to find. A quiet move may win in fewer.
    pub fn quick_win(&mut self, game: &Game, most: u8, clock: &Clock) -> Result<Option<u8>, Spent> {
        for moves in 1..=most {
            let first = match &game.0 {
                Kind::Row(game) => self.row.win_by_threats(game, moves, clock)?,
                Kind::Ultimate(_) => self.win_within(game, moves, clock)?,
            };
            if first.is_some() {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// A move that wins within `moves`. `None` proves that there is none.
    pub fn win_within(
        &mut self,
        game: &Game,
        moves: u8,
        clock: &Clock,
    ) -> Result<Option<Cell>, Spent> {
        match &game.0 {
            _ if moves == 0 => Ok(None),
            Kind::Row(game) => self.row.win_within(game, moves, clock),
            Kind::Ultimate(_) => self.first_to_win(game, &game.legal_moves(), moves, clock),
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
        let (state, mut clock) = match &game.0 {
            Kind::Row(game) => return self.row.first_to_win(game, cells, moves, clock),
            Kind::Ultimate(game) => (game.state(), clock.share(100)),
        };
        for (cell, played) in cells.iter().filter_map(|&cell| Some((cell, move_of(cell)?))) {
            if self.ultimate.wins(state, played, moves, &mut clock)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The legal moves, but for `known` and any like it by symmetry.
    pub fn other_moves(game: &Game, known: Option<Cell>) -> Vec<Cell> {
        match &game.0 {
            Kind::Row(game) => search::Solver::other_moves(game, known),
            Kind::Ultimate(game) => {
                game.legal_moves().filter(|&cell| Some(cell) != known).collect()
            }
        }
    }
}
