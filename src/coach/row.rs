//! Coaching the row game.

use crate::ai::{Checklist, Context, Difficulty, Strategy};
use crate::board::threats::{ForcingMove, forcing_moves, forks, threats};
use crate::board::{Cell, Game, Line, Mark};
use crate::search::{Aborted, Aim, Assessment, Clock, RootSearch, Solver, Spot, Verdict};

use super::fault::Fault;
use super::game::{CoachedGame, Memory};
use super::idea::{Idea, Shown};
use super::row_move::RowMove;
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
        if spots.iter().all(|spot| spot.verdict == Verdict::Draw) {
            return Some((Idea::AnyMoveIsSafe, Vec::new()));
        }
        if has_long_lines(self) {
            let rival = spots.iter().map(|other| other.cell).find(|&cell| cell != spot.cell);
            let opening = opening_idea(self, spot.cell).map(|idea| (idea, Vec::new()));
            return opening.or_else(|| row_ideas::idea(self, spot.cell, rival));
        }
        if matches!(spot.verdict, Verdict::Loss(_)) {
            return None;
        }
        if !self.rules().is_misere()
            && let Some(found) = threat_idea(self, spot)
        {
            return Some(found);
        }
        if let Some(idea) = opening_idea(self, spot.cell) {
            return Some((idea, Vec::new()));
        }
        if self.rules().is_misere() { None } else { positional_idea(self, spot) }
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

/// Whether the game is one of fours and open threes.
fn has_long_lines(game: &Game) -> bool {
    game.rules().win_length() > 3 && !game.rules().is_misere()
}

fn normal_tactic(game: &Game, cell: Cell, verdict: Verdict) -> Option<(Reason, Vec<Line>)> {
    let board = game.board();
    let us = game.to_move();
    if let Some(line) = board.line_through(cell, us) {
        return Some((Reason::WinsNow, vec![line]));
    }
    if let Some(fork) = forks(board, us).into_iter().find(|fork| fork.cell == cell)
        && verdict == Verdict::Win(2)
    {
        return Some((Reason::Forks, fork.lines));
    }
    if let Some(line) = board.line_through(cell, !us) {
        return Some((Reason::Blocks, vec![line]));
    }
    // On long lines the idea names the kind of fork.
    if has_long_lines(game) {
        return None;
    }
    // A move that only puts the forks off with a threat has not stopped them.
    if verdict != Verdict::Draw || !forks(game.after(cell).board(), !us).is_empty() {
        return None;
    }
    // Of several forks, show the one that the move stands in.
    let theirs = forks(board, !us).into_iter();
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

/// For a move that threatens a line.
fn threat_idea(game: &Game, spot: Spot) -> Option<Shown> {
    let us = game.to_move();
    let after = game.after(spot.cell);
    let made = threats(after.board(), us).into_iter().find(|made| made.line.contains(spot.cell))?;
    let their_forks = forks(game.board(), !us);
    let diverts = spot.verdict == Verdict::Draw
        && !their_forks.is_empty()
        && their_forks.iter().all(|fork| fork.cell != made.cell);
    let idea =
        if diverts { Idea::ForcesAwayFromFork(made.cell) } else { Idea::Threatens(made.cell) };
    Some((idea, vec![made.line]))
}

/// For the first move of either side.
fn opening_idea(game: &Game, cell: Cell) -> Option<Idea> {
    let rules = game.rules();
    let centre = Cell::at(rules.rows() / 2, rules.cols() / 2);
    let marked: Vec<_> = rules.cells().filter(|&cell| game.board().get(cell).is_some()).collect();
    if rules.is_misere() {
        let can_mirror = marked.is_empty() && cell == centre && rules.area() % 2 == 1;
        return can_mirror.then_some(Idea::TakesCentre);
    }
    let is_corner = |cell: Cell| rules.has_spot_numbers() && cell.row() != 1 && cell.col() != 1;
    match marked[..] {
        [opening] if cell == centre && is_corner(opening) => Some(Idea::CentreAgainstCorner),
        [opening] if opening == centre && is_corner(cell) => Some(Idea::CornerAgainstCentre),
        [] | [_] if cell == centre => Some(Idea::TakesCentre),
        _ => None,
    }
}

/// For a move that forces nothing: the lines that it stops, opens, builds or stands in.
fn positional_idea(game: &Game, spot: Spot) -> Option<Shown> {
    let us = game.to_move();
    let played = RowMove::new(game, spot.cell);
    let stopped = played.lines_stopped();
    if !stopped.is_empty() {
        return Some((Idea::StopsOpenLine, stopped));
    }
    let made = played.lines_made();
    if !made.is_empty() {
        return Some((Idea::MakesOpenLines(made.len() as u8), made));
    }
    let own = played.fullest_lines(us);
    let theirs = played.fullest_lines(!us);
    let is_winning = matches!(spot.verdict, Verdict::Win(_));
    if !own.is_empty() && (is_winning || own.len() >= theirs.len()) {
        return Some((Idea::Builds(own.len() as u8), own));
    }
    (!theirs.is_empty()).then_some((Idea::Hinders(theirs.len() as u8), theirs))
}
