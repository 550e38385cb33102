//! The door to the search: which questions to ask about a position's moves, and in what order.
//!
//! Each round asks the prover whether a move wins, or loses, within some number of moves. Rounds
//! deepen, so quick results come first and counts are exact. What the prover leaves open goes to
//! the engine.

use std::cmp::Reverse;

use crate::board::{Cell, Game};

use super::clock::Spent;
use super::engine::{Engine, Memory};
use super::findings::{Bounds, Findings, verdict_of};
use super::hasten::hasten;
use super::prover::Prover;
use super::symmetry::Symmetry;
use super::traps::{self, Traps};
use super::{Assessment, Clock, Spot, Verdict, promise};

/// Rounds this shallow are instant on any board, and run even when the time is up.
const INSTANT_ROUNDS: u8 = 2;
/// With this many cells in play or fewer, a full proof is likely and gets most of the time.
const PROVABLE_CELLS: usize = 26;
/// How many unproven moves the engine ranks when every move is asked for.
const GUESSES: usize = 3;

/// How much the caller needs to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A best move. A forced one needs no more thought.
    Move,
    /// A best move, and the position's verdict.
    Verdict,
    /// The verdict of every move.
    Every,
}

pub(crate) struct Survey<'a> {
    game: &'a Game,
    aim: Aim,
    /// Those that look best come first.
    moves: Vec<Findings>,
}

impl<'a> Survey<'a> {
    /// Knows nothing yet. Moves are tried in order of promise, and the first of equals is preferred.
    /// `jitter` adds up to half to a move's promise, so that a random one varies the games.
    pub fn new(game: &'a Game, aim: Aim, mut jitter: impl FnMut() -> u8) -> Self {
        let symmetry = Symmetry::of(game.board());
        let mut moves: Vec<_> = (game.legal_moves())
            .map(|cell| Findings::new(cell, symmetry.twins(cell)))
            .filter(|found| found.twins[0] == found.cell)
            .collect();
        let promise = promise(game, 1);
        let rules = game.rules();
        moves.sort_by_cached_key(|m| {
            Reverse(promise[rules.index(m.cell)] * (512 + u32::from(jitter())))
        });
        Self { game, aim, moves }
    }

    /// Sees the results that come within `plies` moves of the two sides together, and no other.
    pub fn glance(mut self, plies: u8, clock: &Clock) -> Self {
        let _ = (1..=plies.div_ceil(2)).try_for_each(|moves| {
            let mut clock = if moves <= INSTANT_ROUNDS || self.is_tiny() {
                Clock::unlimited()
            } else {
                clock.share(100)
            };
            self.round(moves, plies, &mut clock)
        });
        self
    }

    /// Searches until the aim is met or the clock is spent.
    pub fn search(mut self, clock: &Clock, memory: &mut Memory) -> Self {
        if is_open_field(self.game) && !self.game.rules().is_misere() {
            let rules = self.game.rules();
            self.moves.sort_by_key(|m| {
                (2 * m.cell.row() + 1).abs_diff(rules.rows())
                    + (2 * m.cell.col() + 1).abs_diff(rules.cols())
            });
            return self;
        }
        if self.is_tiny() {
            self.aim = Aim::Every;
            let plies = self.empty();
            return self.glance(plies, clock);
        }
        self = self.glance(2 * INSTANT_ROUNDS, clock);
        self.prove(clock, 20);
        if !self.game.rules().is_misere() {
            self.estimate(clock, memory);
            // On a small board the engine can run out of things to try before the time does.
            if self.aim != Aim::Move {
                self.prove(clock, 100);
            }
        }
        self
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of_finished(self.game.outcome(), self.game.to_move())
            .unwrap_or_else(|| verdict_of(&self.moves))
    }

    pub fn assessment(&self) -> Assessment {
        let spots = self.spots();
        // Of the good answers to an opening on 3x3, the centre is the one to remember.
        let is_answer = self.game.rules().has_spot_numbers() && spots.len() == 8;
        let centre = self.equals().into_iter().find(|&cell| is_answer && cell == Cell::at(1, 1));
        Assessment { verdict: self.verdict(), best: centre.or(self.best().first().copied()), spots }
    }

    /// Every legal move, best first.
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots: Vec<_> = (self.moves.iter())
            .flat_map(|m| m.twins.iter().map(|&cell| Spot { cell, verdict: m.verdict() }))
            .collect();
        spots.sort_by_key(|spot| spot.verdict.rank());
        spots
    }

    /// Every move with the best verdict. Empty in a finished game.
    pub fn equals(&self) -> Vec<Cell> {
        self.leaders().iter().flat_map(|m| m.twins.iter().copied()).collect()
    }

    /// The best move, with any that there is no reason to rate lower. Empty in a finished game.
    pub fn best(&self) -> Vec<Cell> {
        let mut leaders = self.leaders();
        if let Some(mut traps) = (leaders.len() > 1).then(|| Traps::new(self.game)).flatten() {
            let most = leaders.iter().map(|m| traps.after(m.cell)).max();
            leaders.retain(|m| Some(traps.after(m.cell)) == most);
        } else {
            leaders.truncate(1);
        }
        leaders.iter().flat_map(|m| m.twins.iter().copied()).collect()
    }

    fn leaders(&self) -> Vec<&Findings> {
        let board = self.game.board();
        let them = !self.game.to_move();
        // Faced with two threats, a player still blocks one: the opponent may have seen only that.
        let gives_up =
            |m: &Findings| m.verdict() == Verdict::Loss(1) && !board.makes_line(m.cell, them);
        let rank = |m: &Findings| (m.verdict().rank(), gives_up(m));
        let best = self.moves.iter().map(rank).min();
        self.moves.iter().filter(|m| Some(rank(m)) == best).collect()
    }

    fn empty(&self) -> u8 {
        self.moves.iter().map(|m| m.twins.len() as u8).sum()
    }

    /// Whether the whole tree is instant, so that no clock applies.
    fn is_tiny(&self) -> bool {
        usize::from(self.empty()) <= traps::MAX_EMPTY
    }

    /// Takes `spot` as proven.
    pub fn learn(&mut self, spot: Spot) {
        if let Some(found) = self.moves.iter_mut().find(|m| m.twins.contains(&spot.cell)) {
            found.learn(spot.verdict);
        }
    }

    fn unproven(&self) -> impl Iterator<Item = Cell> {
        self.moves.iter().filter(|m| m.verdict() == Verdict::Unproven).map(|m| m.cell)
    }

    fn is_done(&self) -> bool {
        match (self.aim, self.unproven().count()) {
            (_, 0) | (Aim::Move, 1) => true,
            (Aim::Every, _) => false,
            _ => self.verdict() != Verdict::Unproven,
        }
    }

    /// A full proof that is not likely gets `long_shot` percent of the clock.
    fn prove(&mut self, clock: &Clock, long_shot: u32) {
        if self.is_done() || clock.is_spent() {
            return;
        }
        let empty = self.empty();
        let last = empty.div_ceil(2);
        let in_play = Prover::new(self.game, empty).map(|prover| prover.cells_in_play());
        let provable = in_play.is_some_and(|cells| cells <= PROVABLE_CELLS);
        let mut clock = clock.share(match in_play {
            _ if self.game.rules().is_misere() => 100,
            _ if provable => long_shot.max(85),
            Some(_) => long_shot,
            None => return,
        });
        // Most small positions are draws, which only the last round can show. So it goes early,
        // and the rounds that it skips come after, for the exact counts of what is not drawn.
        let rounds = INSTANT_ROUNDS + 1..=last;
        let early = [INSTANT_ROUNDS + 1, last].into_iter().filter(|_| provable);
        let _ = early.chain(rounds).try_for_each(|moves| self.round(moves, empty, &mut clock));
    }

    /// Asks of each move whether it wins, and whether it loses, within `moves` and `max_plies`.
    fn round(&mut self, moves: u8, max_plies: u8, clock: &mut Clock) -> Result<(), Spent> {
        if clock.is_spent() {
            return Err(Spent);
        }
        let empty = self.empty();
        let mut prover = Prover::new(self.game, max_plies.min(2 * moves)).ok_or(Spent)?;
        for winning in [true, false] {
            let own_line = winning != self.game.rules().is_misere();
            let plies = 2 * moves - u8::from(own_line);
            if plies > max_plies && max_plies < empty {
                continue;
            }
            for index in 0..self.moves.len() {
                let found = &self.moves[index];
                let bounds = if winning { found.win } else { found.loss };
                if !bounds.is_open_at(moves) || !self.could_change_best(winning, moves) {
                    continue;
                }
                let found = &mut self.moves[index];
                // On a board that fills up first, the line must come a move sooner.
                let reach = if plies > empty { plies - 2 } else { plies };
                if prover.forces_line(found.cell, reach, clock)? {
                    let moves = reach.div_ceil(2);
                    found.learn(if winning { Verdict::Win(moves) } else { Verdict::Loss(moves) });
                } else {
                    let bounds = if winning { &mut found.win } else { &mut found.loss };
                    bounds.not_within = if plies + 2 > empty { Bounds::EVER } else { moves };
                }
            }
        }
        Ok(())
    }

    fn could_change_best(&self, winning: bool, moves: u8) -> bool {
        self.aim == Aim::Every
            || match self.verdict() {
                Verdict::Win(fastest) => winning && moves < fastest,
                Verdict::Draw => false,
                Verdict::Loss(_) | Verdict::Unproven => true,
            }
    }

    /// The fewest moves that a win might take, and the more that the best known one does.
    fn win_to_hasten(&self) -> Option<(u8, u8)> {
        let Verdict::Win(known) = self.verdict() else { return None };
        let ruled_out = self.moves.iter().map(|m| m.win.not_within).min()?;
        (ruled_out < known.saturating_sub(1)).then(|| (ruled_out + 1, known))
    }

    /// Has the engine pick the best of the unproven moves, and for [`Aim::Every`] the next best.
    fn estimate(&mut self, clock: &Clock, memory: &mut Memory) {
        if self.is_done() && self.win_to_hasten().is_none() {
            return;
        }
        let mut guesses = Vec::new();
        let mut engine = Engine::new(self.game, memory);
        let mut is_hastened = false;
        engine.remembered_win().into_iter().for_each(|spot| self.learn(spot));
        loop {
            if let Some((least, known)) = self.win_to_hasten().filter(|_| !is_hastened) {
                let share = clock.share(if self.aim == Aim::Every { 70 } else { 100 });
                if let Some(faster) = hasten(&mut engine, least, known, &share) {
                    self.learn(faster);
                }
                is_hastened = true;
            }
            if self.is_done() || clock.is_spent() {
                break;
            }
            let open: Vec<_> = self.unproven().filter(|cell| !guesses.contains(cell)).collect();
            let wanted =
                if self.aim == Aim::Every { GUESSES.min(guesses.len() + open.len()) } else { 1 };
            if guesses.len() >= wanted {
                break;
            }
            let share = clock.share(if guesses.len() + 1 < wanted { 60 } else { 100 });

            let choice = engine.choose(&open, self.aim == Aim::Move, share);
            choice.proofs.into_iter().for_each(|spot| self.learn(spot));
            guesses.extend(choice.guess);
        }
        let place = |m: &Findings| guesses.iter().position(|&cell| cell == m.cell);
        self.moves.sort_by_key(|m| place(m).unwrap_or(usize::MAX));
    }
}

/// On a big empty board any central cell is as good as the next, and a search would only make
/// the player wait.
pub(crate) fn is_open_field(game: &Game) -> bool {
    let area = game.rules().area();
    area > 64 && game.legal_moves().count() == area
}
