//! Coaching the row game.

use crate::ai::{Checklist, Context, Difficulty, Strategy};
use crate::board::{Cell, Game, Line, Mark};
use crate::search::{Aborted, Aim, Assessment, Clock, RootSearch, Solver, Spot, Verdict};
use crate::tactics::{ForcingMove, forcing_moves, forks_with_lines, threats};

use super::coached_game::{CoachedGame, Memory};
use super::fault::Fault;
use super::idea::Shown;
use super::threat::Threat;
use super::tip::Reason;
use super::{row_faults, row_ideas};

impl CoachedGame for Game {
    fn assess(
        &self,
        aim: Aim,
        given: Option<Spot>,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Assessment {
        let mut search = RootSearch::new(self, aim, || 0);
        if let Some(spot) = given {
            search.learn(spot);
        }
        search.search(clock, &mut memory.row).assessment()
    }

    fn win_within(
        &self,
        moves: u8,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Result<Option<Cell>, Aborted> {
        Solver::new(self, clock, &mut memory.row).win_within(moves)
    }

    fn easy_win_within(
        &self,
        moves: u8,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Result<Option<Cell>, Aborted> {
        Solver::new(self, clock, &mut memory.row).win_by_threats(moves)
    }

    fn first_to_win(
        &self,
        cells: &[Cell],
        moves: u8,
        clock: &Clock,
        memory: &mut Memory,
    ) -> Result<Option<Cell>, Aborted> {
        Solver::new(self, clock, &mut memory.row).first_to_win(cells, moves)
    }

    fn other_moves(&self, known: Option<Cell>) -> Vec<Cell> {
        Solver::other_moves(self, known)
    }

    /// The lines that are one mark short, and then those that are two short and open at both ends.
    fn threats(&self, mark: Mark) -> Vec<Threat> {
        if self.rules().is_misere() {
            return Vec::new();
        }
        let board = self.board();
        let forcing = forcing_moves(board, mark);
        let opens_both_ends = |one: &&ForcingMove| {
            forcing.iter().any(|other| {
                other.cell == one.cell
                    && other.threat.cell != one.threat.cell
                    && other.threat.line.direction() == one.threat.line.direction()
            })
        };
        let open = forcing.iter().filter(opens_both_ends).map(|forcing| forcing.threat);
        let mut found: Vec<Threat> = Vec::new();
        for line in threats(board, mark).into_iter().chain(open).map(|threat| threat.line) {
            let cells: Vec<_> = line.cells().filter(|&cell| board.get(cell).is_some()).collect();
            let is_part_of = |known: &Threat| {
                known.line.direction() == line.direction()
                    && cells.iter().all(|cell| known.cells.contains(cell))
            };
            if !found.iter().any(is_part_of) {
                found.push(Threat { mark, line, cells });
            }
        }
        found
    }

    fn tactic(&self, spot: Spot) -> Option<(Reason, Vec<Line>)> {
        if self.rules().is_misere() {
            misere_tactic(self, spot.verdict)
        } else {
            normal_tactic(self, spot.cell, spot.verdict)
        }
    }

    fn idea(&self, spot: Spot, spots: &[Spot]) -> Option<Shown> {
        row_ideas::idea(self, spot, spots)
    }

    fn fault(&self, cell: Cell, best: Cell, reply: Option<Cell>) -> Option<Fault> {
        if self.rules().is_misere() || self.rules().has_spot_numbers() {
            return None;
        }
        row_faults::fault(self, cell, best, reply)
    }

    fn play_out(&self, opener: Difficulty, context: &mut Context) -> Vec<Cell> {
        let mut players = [opener, Difficulty::MEDIUM].map(Checklist::new);
        let mut game = self.clone();
        let mut moves = Vec::new();
        while let Some(cell) = players[moves.len() % 2].choose(&game, context)
            && game.play(cell).is_ok()
        {
            moves.push(cell);
        }
        moves
    }

    fn can_swap_marks(&self) -> bool {
        true
    }
}

fn normal_tactic(game: &Game, cell: Cell, verdict: Verdict) -> Option<(Reason, Vec<Line>)> {
    let board = game.board();
    let us = game.to_move();
    if let Some(line) = board.line_through(cell, us) {
        return Some((Reason::WinsNow, vec![line]));
    }
    if let Some(fork) = forks_with_lines(board, us).into_iter().find(|fork| fork.cell == cell)
        && verdict == Verdict::Win(2)
    {
        return Some((Reason::Forks, fork.lines));
    }
    if let Some(line) = board.line_through(cell, !us) {
        return Some((Reason::Blocks, vec![line]));
    }
    // On long lines the idea names the kind of fork.
    if game.rules().has_long_lines() {
        return None;
    }
    // A move that only puts the forks off with a threat has not stopped them.
    if verdict != Verdict::Draw || !forks_with_lines(game.after(cell).board(), !us).is_empty() {
        return None;
    }
    // Of several forks, show the one that the move stands in.
    let theirs = forks_with_lines(board, !us).into_iter();
    let stopped = theirs.max_by_key(|f| f.lines.iter().filter(|line| line.contains(cell)).count());
    stopped.map(|fork| (Reason::StopsFork, fork.lines))
}

fn misere_tactic(game: &Game, verdict: Verdict) -> Option<(Reason, Vec<Line>)> {
    let winning = matches!(verdict, Verdict::Win(_));
    let at_risk = if winning { !game.to_move() } else { game.to_move() };
    let lines: Vec<_> = threats(game.board(), at_risk).iter().map(|threat| threat.line).collect();
    if verdict == Verdict::Win(1) {
        Some((Reason::ForcesLine(1), lines))
    } else if winning || lines.is_empty() {
        None
    } else {
        Some((Reason::AvoidsLine, lines))
    }
}
