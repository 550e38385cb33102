//! Coaching Ultimate.

use crate::ai::{Context, Difficulty};
use crate::board::{Cell, Line, Mark, Rules};
use crate::search::{Aborted, Aim, Assessment, Clock, Spot, Verdict};
use crate::ultimate::{Game, Player, assess, board_of, move_of};

use super::coached_game::{CoachedGame, Memory};
use super::fault::Fault;
use super::idea::Shown;
use super::threat::Threat;
use super::tip::Reason;
use super::{ultimate_faults, ultimate_ideas};

impl CoachedGame for Game {
    fn assess(
        &self,
        aim: Aim,
        given: Option<Spot>,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Assessment {
        assess::assess(self.state(), aim, given, clock, &mut memory.ultimate)
    }

    fn win_within(
        &self,
        moves: u8,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Result<Option<Cell>, Aborted> {
        let cells: Vec<_> = self.legal_moves().collect();
        self.first_to_win(&cells, moves, clock, memory)
    }

    fn first_to_win(
        &self,
        cells: &[Cell],
        moves: u8,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Result<Option<Cell>, Aborted> {
        let mut clock = clock.rest();
        for &cell in cells {
            if let Some(played) = move_of(cell)
                && memory.ultimate.prover.wins(self.state(), played, moves, &mut clock)?
            {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    fn other_moves(&self, known: Option<Cell>) -> Vec<Cell> {
        self.legal_moves().filter(|&cell| Some(cell) != known).collect()
    }

    /// The lines of the open boards that one more of `mark` would finish.
    fn threats(&self, mark: Mark) -> Vec<Threat> {
        let mut threats = Vec::new();
        for line in Rules::ULTIMATE_GRID.lines() {
            let cells: Vec<_> = line.cells().filter(|&cell| self.get(cell).is_some()).collect();
            if cells.len() != 2 || cells.iter().any(|&cell| self.get(cell) != Some(mark)) {
                continue;
            }
            let board = board_of(cells[0]);
            if line.cells().all(|cell| board_of(cell) == board) && !self.is_closed(board) {
                threats.push(Threat { mark, line, cells });
            }
        }
        threats
    }

    fn tactic(&self, spot: Spot) -> Option<(Reason, Vec<Line>)> {
        (spot.verdict == Verdict::Win(1)).then(|| (Reason::WinsNow, Vec::new()))
    }

    fn idea(&self, spot: Spot, spots: &[Spot]) -> Option<Shown> {
        let others: Vec<_> =
            spots.iter().map(|other| other.cell).filter(|&cell| cell != spot.cell).collect();
        ultimate_ideas::idea(self, spot.cell, &others)
    }

    fn fault(&self, cell: Cell, best: Cell, reply: Option<Cell>) -> Option<Fault> {
        ultimate_faults::fault(self, cell, best, reply)
    }

    fn play_out(&self, _: Difficulty, context: &mut Context) -> Vec<Cell> {
        let mut game = self.clone();
        let mut player = Player::new(Difficulty::MEDIUM);
        let mut moves = Vec::new();
        while let Some(cell) = player.choose(&game, context)
            && game.play(cell).is_ok()
        {
            moves.push(cell);
        }
        moves
    }

    /// A position is written as its moves, which would have to say that O opened.
    fn can_swap_marks(&self) -> bool {
        false
    }
}
