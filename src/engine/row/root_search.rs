//! Which questions to ask about a position's moves, and in what order.
//!
//! Each round asks the prover whether a move wins, or loses, within some number of moves. Rounds
//! deepen, so quick results come first and counts are exact. What the prover leaves open goes to
//! the engine.

use std::cmp::Reverse;
use std::ops::Range;

use crate::board::{Cell, Game};
use crate::engine::assessment::{EXCLUDED, GUESSES, share_for_guess};
use crate::engine::prover::Prover;
use crate::engine::root_move::{Bounds, RootMove, learn, unproven, verdict_of};
use crate::engine::score::Score;
use crate::engine::{Aborted, Aim, Assessment, Clock, RootNoise, Spot, Verdict};
use crate::tactics::Symmetries;

use super::faster_win::find_faster_win;
use super::heuristic::heuristic_scores;
use super::slips::risk_of_slip;
use super::traps::{self, Traps};
use super::{Engine, Memory, calibration};

/// Rounds this shallow are instant on any board, and run even when the time is up.
const INSTANT_ROUNDS: u8 = 2;
/// With this many cells in play or fewer, a full proof is likely and gets most of the time.
const PROVABLE_CELLS: usize = 26;

pub(crate) struct RootSearch<'a> {
    game: &'a Game,
    aim: Aim,
    root_noise: RootNoise,
    /// Those that look best come first.
    moves: Vec<RootMove>,
    /// The unproven moves that the engine has picked, best first, and what it makes of each.
    guesses: Vec<(Cell, Option<Score>)>,
}

impl<'a> RootSearch<'a> {
    /// Knows nothing yet. Moves are tried in heuristic order, and the first of equals is preferred.
    /// `jitter` adds up to half to a move's score, so that a random one varies the games.
    pub fn new(game: &'a Game, aim: Aim, mut jitter: impl FnMut() -> u8) -> Self {
        let symmetries = Symmetries::of(game.board());
        let mut moves: Vec<_> = game
            .legal_moves()
            .map(|cell| RootMove::new(cell, symmetries.equivalents(cell)))
            .filter(|found| found.equivalents[0] == found.cell)
            .collect();
        let scores = heuristic_scores(game, 1);
        let rules = game.rules();
        moves
            .sort_by_cached_key(|root| Reverse(jittered(scores[rules.index(root.cell)], jitter())));
        Self { game, aim, root_noise: RootNoise::default(), moves, guesses: Vec::new() }
    }

    pub fn with_root_noise(self, roll: f64) -> Self {
        let marks = self.game.rules().area() - usize::from(self.empty_count());
        Self { root_noise: RootNoise::new(marks, roll), ..self }
    }

    /// Sees the results that come within `plies` moves of the two sides together, and no other.
    pub fn search_to_depth(mut self, plies: u8, clock: &Clock) -> Self {
        for moves in 1..=plies.div_ceil(2) {
            let is_instant = moves <= INSTANT_ROUNDS || self.is_tiny();
            let mut clock = if is_instant { Clock::unlimited() } else { clock.rest() };
            if self.round(moves, plies, &mut clock).is_err() {
                break;
            }
        }
        self
    }

    /// Searches until the aim is met or the clock is spent.
    pub fn search(mut self, clock: &Clock, memory: &mut Memory) -> Self {
        let is_whole = self.moves.iter().all(|root| root.verdict() != EXCLUDED);
        if is_whole && is_big_empty_board(self.game) && !self.game.rules().is_misere() {
            let rules = self.game.rules();
            self.moves.sort_by_key(|root| {
                (2 * root.cell.row() + 1).abs_diff(rules.rows())
                    + (2 * root.cell.col() + 1).abs_diff(rules.cols())
            });
            return self;
        }
        if self.is_tiny() {
            self.aim = Aim::Every;
            let plies = self.empty_count();
            return self.search_to_depth(plies, clock);
        }
        self = self.search_to_depth(2 * INSTANT_ROUNDS, clock);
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

    /// In a proven draw, puts first the moves that invite a mistake. The draw in hand is played
    /// unless one of those is proven to draw too. The last few cells are left to [`Traps`].
    /// `jitter` adds up to half to a move's risk, as in [`Self::new`].
    pub fn press(mut self, clock: &Clock, mut jitter: impl FnMut() -> u8) -> Self {
        if self.verdict() != Verdict::Draw || self.is_tiny() || self.game.rules().is_misere() {
            return self;
        }
        let mut half = clock.share(50);
        self.moves.sort_by_cached_key(|root| {
            let after = self.game.after(root.cell);
            let risk = half.spend(100, |rest| risk_of_slip(&after, &rest));
            Reverse(jittered(risk, jitter()))
        });
        // The search stopped at the first draw, so the other moves may yet lose.
        self.aim = Aim::Every;
        let empty = self.empty_count();
        _ = self.round(empty.div_ceil(2), empty, &mut clock.rest());
        self
    }

    pub(super) fn into_moves(self) -> Vec<RootMove> {
        self.moves
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of_finished(self.game.outcome(), self.game.to_move())
            .unwrap_or_else(|| verdict_of(&self.moves))
    }

    pub fn assessment(&self) -> Assessment {
        // Of the good answers to an opening on 3x3, the centre is the one to remember.
        let is_answer = self.game.rules().has_spot_numbers() && self.empty_count() == 8;
        let centre = Cell::at(1, 1);
        let best = if is_answer && self.equals().contains(&centre) {
            Some(centre)
        } else {
            self.best().first().copied()
        };
        let mut guesses = Vec::new();
        for root in &self.moves {
            if let Some(&(_, Some(score))) =
                self.guesses.iter().find(|(cell, _)| *cell == root.cell)
            {
                let chances = calibration::chances(self.game.rules(), score);
                guesses.extend(root.equivalents.iter().map(|&cell| (cell, chances)));
            }
        }
        let mut assessment = Assessment::new(self.verdict(), &self.moves, guesses);
        assessment.best = assessment.best.and(best);
        assessment
    }

    /// Every move with the best verdict. Empty in a finished game.
    pub fn equals(&self) -> Vec<Cell> {
        self.leaders().iter().flat_map(|root| root.equivalents.iter().copied()).collect()
    }

    /// The best move, with any that there is no reason to rate lower. Empty in a finished game.
    pub fn best(&self) -> Vec<Cell> {
        let mut leaders = self.leaders();
        if leaders.len() > 1
            && let Some(mut traps) = Traps::new(self.game)
        {
            let most = leaders.iter().map(|root| traps.after(root.cell)).max();
            leaders.retain(|root| Some(traps.after(root.cell)) == most);
        } else {
            leaders.truncate(1);
        }
        leaders.iter().flat_map(|root| root.equivalents.iter().copied()).collect()
    }

    fn leaders(&self) -> Vec<&RootMove> {
        let board = self.game.board();
        let them = !self.game.to_move();
        // Faced with two threats, a player still blocks one: the opponent may have seen only that.
        let gives_up = |root: &RootMove| {
            root.verdict() == Verdict::Loss(1) && !board.makes_line(root.cell, them)
        };
        let rank = |root: &RootMove| (root.verdict().rank(), gives_up(root));
        let best = self.moves.iter().map(rank).min();
        self.moves.iter().filter(|root| Some(rank(root)) == best).collect()
    }

    fn empty_count(&self) -> u8 {
        self.moves.iter().map(|root| root.equivalents.len() as u8).sum()
    }

    /// Whether the whole tree is instant, so that no clock applies.
    fn is_tiny(&self) -> bool {
        usize::from(self.empty_count()) <= traps::MAX_EMPTY
    }

    /// Leaves the move `cell` out of the search, unless the whole tree is solved at once anyway.
    pub fn exclude(&mut self, cell: Cell) {
        if !self.is_tiny() {
            self.learn(Spot { cell, verdict: EXCLUDED });
        }
    }

    /// Takes `spot` as proven.
    fn learn(&mut self, spot: Spot) {
        learn(&mut self.moves, spot);
    }

    fn is_done(&self) -> bool {
        let unproven = unproven(&self.moves).count();
        match self.aim {
            Aim::Move => unproven <= 1 || self.verdict() != Verdict::Unproven,
            Aim::Verdict => unproven == 0 || self.verdict() != Verdict::Unproven,
            Aim::Every => unproven == 0,
        }
    }

    /// A full proof that is not likely gets `long_shot` percent of the clock.
    fn prove(&mut self, clock: &Clock, long_shot: u32) {
        if self.is_done() || clock.is_expired() {
            return;
        }
        let empty = self.empty_count();
        let last = empty.div_ceil(2);
        let in_play = Prover::new(self.game, empty).map(|prover| prover.cells_in_play());
        let provable = in_play.is_some_and(|cells| cells <= PROVABLE_CELLS);
        let percent = if self.game.rules().is_misere() {
            100
        } else if provable {
            long_shot.max(85)
        } else if in_play.is_some() {
            long_shot
        } else {
            return;
        };
        let mut clock = clock.share(percent);
        // Most small positions are draws, which only the last round can show. So it goes early,
        // and the rounds that it skips come after, for the exact counts of what is not drawn.
        let mut rounds = if provable { vec![INSTANT_ROUNDS + 1, last] } else { Vec::new() };
        rounds.extend(INSTANT_ROUNDS + 1..=last);
        for moves in rounds {
            if self.round(moves, empty, &mut clock).is_err() {
                break;
            }
        }
    }

    /// Asks of each move whether it wins, and whether it loses, within `moves` and `max_plies`.
    fn round(&mut self, moves: u8, max_plies: u8, clock: &mut Clock) -> Result<(), Aborted> {
        if clock.is_expired() {
            return Err(Aborted);
        }
        let empty = self.empty_count();
        let mut prover = Prover::new(self.game, max_plies.min(2 * moves)).ok_or(Aborted)?;
        for winning in [true, false] {
            let own_line = winning != self.game.rules().is_misere();
            let plies = 2 * moves - u8::from(own_line);
            if plies > max_plies && max_plies < empty {
                continue;
            }
            let mut matters = self.could_change_best(winning, moves);
            for index in 0..self.moves.len() {
                let found = &self.moves[index];
                let bounds = if winning { found.win } else { found.loss };
                if !bounds.is_open_at(moves) || !matters {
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
                if found.verdict() != Verdict::Unproven {
                    matters = self.could_change_best(winning, moves);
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

    /// Where a win is known: the smaller counts of moves that are not yet ruled out, if any.
    fn faster_counts(&self) -> Option<Range<u8>> {
        let Verdict::Win(known) = self.verdict() else { return None };
        let ruled_out = self.moves.iter().map(|root| root.win.not_within).min()?;
        (ruled_out < known.saturating_sub(1)).then(|| ruled_out + 1..known)
    }

    /// Has the engine pick the best of the unproven moves, and for [`Aim::Every`] the next best.
    fn estimate(&mut self, clock: &Clock, memory: &mut Memory) {
        if self.is_done() && self.faster_counts().is_none() {
            return;
        }
        let mut clock = clock.clone();
        let mut engine = Engine::new(self.game, memory);
        engine.root_noise = self.root_noise;
        let mut has_looked_for_faster = false;
        if let Some(win) = engine.remembered_win() {
            self.learn(win);
        }
        loop {
            if !has_looked_for_faster && let Some(counts) = self.faster_counts() {
                let share = clock.share(if self.aim == Aim::Every { 70 } else { 100 });
                if let Some(faster) = find_faster_win(&mut engine, counts, &share) {
                    self.learn(faster);
                }
                has_looked_for_faster = true;
            }
            if self.is_done() || clock.is_expired() {
                break;
            }
            let is_guessed = |cell: &Cell| self.guesses.iter().any(|(guess, _)| guess == cell);
            let open: Vec<_> = unproven(&self.moves).filter(|cell| !is_guessed(cell)).collect();
            let wanted = if self.aim == Aim::Every { GUESSES } else { 1 };
            let searches = (wanted - self.guesses.len()).min(open.len());
            if searches == 0 {
                break;
            }
            let hurry = self.aim == Aim::Move;
            let choice =
                clock.spend(share_for_guess(searches), |share| engine.choose(&open, hurry, share));
            for proof in choice.proofs {
                self.learn(proof);
            }
            self.guesses.extend(choice.guess.map(|cell| (cell, choice.score)));
        }
        if self.guesses.iter().all(|(_, score)| score.is_some()) {
            self.guesses.sort_by_key(|&(_, score)| Reverse(score));
        }
        let place = |root: &RootMove| self.guesses.iter().position(|&(cell, _)| cell == root.cell);
        self.moves.sort_by_key(|root| place(root).unwrap_or(usize::MAX));
    }
}

/// A key to sort by, in which `jitter` adds up to half to `score`.
fn jittered(score: u32, jitter: u8) -> u32 {
    score * (512 + u32::from(jitter))
}

/// On a big empty board any central cell is as good as the next, and a search would only make
/// the player wait.
pub(crate) fn is_big_empty_board(game: &Game) -> bool {
    let area = game.rules().area();
    area > 64 && game.legal_moves().count() == area
}
