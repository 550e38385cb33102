//! The top level of the row game's search, which divides the time between the prover and the
//! engine.
//!
//! Each round asks the prover whether each move wins, or loses, within some number of moves. The
//! rounds deepen iteratively, so short results come first and their lengths are exact. The moves
//! that the prover leaves unproven go to the engine.

use std::cmp::Reverse;
use std::ops::Range;

use crate::board::{Cell, Game};
use crate::engine::assessment::{ESTIMATED_MOVES, EXCLUDED, share_for_estimate};
use crate::engine::prover::Prover;
use crate::engine::root_move::{Bounds, RootMove, record_proof, unproven, verdict_of};
use crate::engine::score::Score;
use crate::engine::{Aborted, Aim, Assessment, Clock, RootNoise, Spot, Verdict};
use crate::tactics::Symmetries;

use super::faster_win::find_faster_win;
use super::heuristic::heuristic_scores;
use super::risk::losing_move_risk;
use super::traps::{self, Traps};
use super::{Engine, Memory, calibration};

/// The depth, in moves by each side, up to which the exact solver runs even after the clock has
/// expired, because such short searches are instant on any board.
const INSTANT_ROUNDS: u8 = 2;
/// The most empty cells in lines that can still be completed for which the prover is likely to
/// solve a position, and so gets most of the time.
const PROVABLE_CELLS: usize = 26;

/// The search of one position, with what is known so far about each of its moves.
pub(crate) struct RootSearch<'a> {
    game: &'a Game,
    aim: Aim,
    root_noise: RootNoise,
    /// The legal moves, one for each set of symmetric moves, the most promising first.
    moves: Vec<RootMove>,
    /// The unproven moves that the engine has picked, best first, each with its score if it has
    /// one.
    guesses: Vec<(Cell, Option<Score>)>,
}

impl<'a> RootSearch<'a> {
    /// Creates a search in which nothing is proven yet. Moves are tried in heuristic order, and the
    /// first of equal moves is preferred. `jitter` raises each heuristic score by up to 50%, so a
    /// random one varies the games.
    pub fn new(game: &'a Game, aim: Aim, mut jitter: impl FnMut() -> u8) -> Self {
        let symmetries = Symmetries::of(game.board());
        let mut moves: Vec<_> = game
            .legal_moves()
            .map(|cell| RootMove::new(cell, symmetries.equivalents(cell)))
            .filter(|root| root.equivalents[0] == root.cell)
            .collect();
        let scores = heuristic_scores(game, 1);
        let rules = game.rules();
        moves
            .sort_by_cached_key(|root| Reverse(jittered(scores[rules.index(root.cell)], jitter())));
        Self { game, aim, root_noise: RootNoise::default(), moves, guesses: Vec::new() }
    }

    /// Adds a small random bonus, seeded by `roll`, to the score of each root move, so that games
    /// vary. It applies only in the first few moves of a game.
    pub fn with_root_noise(self, roll: f64) -> Self {
        let marks = self.game.rules().area() - usize::from(self.empty_count());
        Self { root_noise: RootNoise::new(marks, roll), ..self }
    }

    /// Proves the results that are forced within `plies` plies, by iterative deepening of the exact
    /// solver alone. Iterations after the first [`INSTANT_ROUNDS`] stop when `clock` expires,
    /// unless so few cells are empty that the whole game tree can be searched.
    pub fn search_to_depth(mut self, plies: u8, clock: &Clock) -> Self {
        for moves in 1..=plies.div_ceil(2) {
            let is_instant = moves <= INSTANT_ROUNDS || self.is_tiny();
            let mut clock = if is_instant { Clock::unlimited() } else { clock.rest() };
            if self.prover_round(moves, plies, &mut clock).is_err() {
                break;
            }
        }
        self
    }

    /// Runs the exact solver and then the alpha-beta engine, until the verdicts that the caller
    /// asked for are proven or `clock` expires. Except under misère, an empty board of more than 64
    /// cells is not searched unless a move is excluded: its moves are only sorted, centre first.
    pub fn search(mut self, clock: &Clock, memory: &mut Memory) -> Self {
        let excludes_nothing = self.moves.iter().all(|root| root.verdict() != EXCLUDED);
        if excludes_nothing && is_big_empty_board(self.game) && !self.game.rules().is_misere() {
            let rules = self.game.rules();
            self.moves.sort_by_key(|root| {
                (2 * root.cell.row() + 1).abs_diff(rules.rows())
                    + (2 * root.cell.col() + 1).abs_diff(rules.cols())
            });
            return self;
        }
        if self.is_tiny() {
            self.aim = Aim::AllMoves;
            let plies = self.empty_count();
            return self.search_to_depth(plies, clock);
        }
        self = self.search_to_depth(2 * INSTANT_ROUNDS, clock);
        self.prove(clock, 20);
        if !self.game.rules().is_misere() {
            self.run_engine(clock, memory);
            // On a small board the engine can finish early, which leaves time for the prover.
            if self.aim != Aim::Move {
                self.prove(clock, 100);
            }
        }
        self
    }

    /// Reorders the moves of a proven draw, so that those after which the opponent is most likely
    /// to pick a losing move come first. Such a move is played only if it is proven to draw too.
    /// Does nothing under misère, or with few empty cells, where [`Traps`] breaks the ties. Each
    /// byte from `jitter` raises one move's estimated chance of such a mistake by up to 50%, so
    /// random bytes vary the games.
    pub fn prefer_tricky_draws(mut self, clock: &Clock, mut jitter: impl FnMut() -> u8) -> Self {
        if self.verdict() != Verdict::Draw || self.is_tiny() || self.game.rules().is_misere() {
            return self;
        }
        let mut half = clock.share(50);
        self.moves.sort_by_cached_key(|root| {
            let after = self.game.after(root.cell);
            let risk = half.spend(100, |rest| losing_move_risk(&after, &rest));
            Reverse(jittered(risk, jitter()))
        });
        // Ask for every move's verdict: the search stopped at the first draw, so the other moves
        // may yet lose.
        self.aim = Aim::AllMoves;
        let empty = self.empty_count();
        _ = self.prover_round(empty.div_ceil(2), empty, &mut clock.rest());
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
        // Detect the reply to the first move on 3x3. Among equally good replies the centre is
        // advised, since it is the easiest to remember.
        let is_first_reply = self.game.rules().has_spot_numbers() && self.empty_count() == 8;
        let centre = Cell::at(1, 1);
        let best = if is_first_reply && self.moves_with_best_verdict().contains(&centre) {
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

    /// Returns every move with the best verdict, or no moves in a finished game.
    pub fn moves_with_best_verdict(&self) -> Vec<Cell> {
        self.leaders().iter().flat_map(|root| root.equivalents.iter().copied()).collect()
    }

    /// Returns the best move and its symmetric equivalents, or no moves in a finished game. With
    /// few empty cells, [`Traps`] breaks ties, and every move that is still tied is returned.
    pub fn best(&self) -> Vec<Cell> {
        let mut leaders = self.leaders();
        if leaders.len() > 1
            && let Some(mut traps) = Traps::new(self.game)
        {
            let most = leaders.iter().map(|root| traps.win_probability(root.cell)).max();
            leaders.retain(|root| Some(traps.win_probability(root.cell)) == most);
        } else {
            leaders.truncate(1);
        }
        leaders.iter().flat_map(|root| root.equivalents.iter().copied()).collect()
    }

    /// Returns the root moves that share the best verdict.
    fn leaders(&self) -> Vec<&RootMove> {
        let board = self.game.board();
        let them = !self.game.to_move();
        // Against two threats, prefer to block one: the opponent may not have seen the other.
        let ignores_threat = |root: &RootMove| {
            root.verdict() == Verdict::Loss(1) && !board.makes_line(root.cell, them)
        };
        let rank = |root: &RootMove| (root.verdict().rank(), ignores_threat(root));
        let best = self.moves.iter().map(rank).min();
        self.moves.iter().filter(|root| Some(rank(root)) == best).collect()
    }

    fn empty_count(&self) -> u8 {
        self.moves.iter().map(|root| root.equivalents.len() as u8).sum()
    }

    /// Returns whether so few cells are empty that the whole game tree is searched, ignoring the
    /// clock.
    fn is_tiny(&self) -> bool {
        usize::from(self.empty_count()) <= traps::MAX_EMPTY
    }

    /// Excludes the move `cell` from the search, unless the position is small enough to solve
    /// fully.
    pub fn exclude(&mut self, cell: Cell) {
        if !self.is_tiny() {
            self.record_proof(Spot { cell, verdict: EXCLUDED });
        }
    }

    /// Records that the root move on `spot.cell` is proven to have the result `spot.verdict`.
    fn record_proof(&mut self, spot: Spot) {
        record_proof(&mut self.moves, spot);
    }

    /// Returns whether enough is proven for what the caller asked for: a best move, the position's
    /// verdict or every move's verdict (see [`Aim`]).
    fn is_done(&self) -> bool {
        let unproven = unproven(&self.moves).count();
        match self.aim {
            Aim::Move => unproven <= 1 || self.verdict() != Verdict::Unproven,
            Aim::Verdict => unproven == 0 || self.verdict() != Verdict::Unproven,
            Aim::AllMoves => unproven == 0,
        }
    }

    /// Runs the exact solver at increasing depths beyond `INSTANT_ROUNDS` moves by each side. It
    /// gets `min_percent` of the clock, at least 85% where a full proof is likely, and all of it
    /// under misère. Does nothing if the requested verdicts are already proven, the clock has
    /// expired or the position is too big for the solver.
    fn prove(&mut self, clock: &Clock, min_percent: u32) {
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
            min_percent.max(85)
        } else if in_play.is_some() {
            min_percent
        } else {
            return;
        };
        let mut clock = clock.share(percent);
        // Most small positions are draws, which only a search to the end of the game can prove, so
        // that depth runs early. The skipped depths follow, to find the exact lengths of wins and
        // losses.
        let mut rounds = if provable { vec![INSTANT_ROUNDS + 1, last] } else { Vec::new() };
        rounds.extend(INSTANT_ROUNDS + 1..=last);
        for moves in rounds {
            if self.prover_round(moves, empty, &mut clock).is_err() {
                break;
            }
        }
    }

    /// Asks the prover whether each root move wins, and whether it loses, within `moves` moves of
    /// one side and at most `max_plies` plies. Returns `Aborted` if the clock expires, or if the
    /// position is too big for the prover.
    fn prover_round(&mut self, moves: u8, max_plies: u8, clock: &mut Clock) -> Result<(), Aborted> {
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
                let root = &self.moves[index];
                let bounds = if winning { root.win } else { root.loss };
                if !bounds.is_open_at(moves) || !matters {
                    continue;
                }
                let root = &mut self.moves[index];
                // If the board would fill up first, the line must be completed one move sooner.
                let reach = if plies > empty { plies - 2 } else { plies };
                if prover.forces_line(root.cell, reach, clock)? {
                    let moves = reach.div_ceil(2);
                    root.record_proof(if winning {
                        Verdict::Win(moves)
                    } else {
                        Verdict::Loss(moves)
                    });
                } else {
                    let bounds = if winning { &mut root.win } else { &mut root.loss };
                    bounds.not_within = if plies + 2 > empty { Bounds::NEVER } else { moves };
                }
                if root.verdict() != Verdict::Unproven {
                    matters = self.could_change_best(winning, moves);
                }
            }
        }
        Ok(())
    }

    /// Returns whether proving that a root move wins (if `winning`) or loses within `moves` could
    /// change the best move. It is always true when every move's verdict is wanted.
    fn could_change_best(&self, winning: bool, moves: u8) -> bool {
        self.aim == Aim::AllMoves
            || match self.verdict() {
                Verdict::Win(fastest) => winning && moves < fastest,
                Verdict::Draw => false,
                Verdict::Loss(_) | Verdict::Unproven => true,
            }
    }

    /// Returns the lengths, in moves, that a win faster than the known one could still have.
    /// Returns `None` if no win is known, or if every faster one is ruled out.
    fn faster_win_lengths(&self) -> Option<Range<u8>> {
        let Verdict::Win(known) = self.verdict() else { return None };
        let ruled_out = self.moves.iter().map(|root| root.win.not_within).min()?;
        (ruled_out < known.saturating_sub(1)).then(|| ruled_out + 1..known)
    }

    /// Runs the alpha-beta engine to pick the best unproven move, and for [`Aim::AllMoves`] the
    /// runners-up too. If a win is known, it also searches for a faster one. Does nothing if the
    /// requested verdicts are already proven and there is no faster win to look for.
    fn run_engine(&mut self, clock: &Clock, memory: &mut Memory) {
        if self.is_done() && self.faster_win_lengths().is_none() {
            return;
        }
        let mut clock = clock.clone();
        let mut engine = Engine::new(self.game, memory);
        engine.root_noise = self.root_noise;
        let mut has_looked_for_faster = false;
        if let Some(win) = engine.remembered_win() {
            self.record_proof(win);
        }
        loop {
            if !has_looked_for_faster && let Some(lengths) = self.faster_win_lengths() {
                let share = clock.share(if self.aim == Aim::AllMoves { 70 } else { 100 });
                if let Some(faster) = find_faster_win(&mut engine, lengths, &share) {
                    self.record_proof(faster);
                }
                has_looked_for_faster = true;
            }
            if self.is_done() || clock.is_expired() {
                break;
            }
            let is_guessed = |cell: &Cell| self.guesses.iter().any(|(guess, _)| guess == cell);
            let open: Vec<_> = unproven(&self.moves).filter(|cell| !is_guessed(cell)).collect();
            let wanted = if self.aim == Aim::AllMoves { ESTIMATED_MOVES } else { 1 };
            let searches = (wanted - self.guesses.len()).min(open.len());
            if searches == 0 {
                break;
            }
            let stop_when_forced = self.aim == Aim::Move;
            let choice = clock.spend(share_for_estimate(searches), |share| {
                engine.choose(&open, stop_when_forced, share)
            });
            for proof in choice.proofs {
                self.record_proof(proof);
            }
            self.guesses.extend(choice.guess.map(|cell| (cell, choice.score)));
        }
        if self.guesses.iter().all(|(_, score)| score.is_some()) {
            self.guesses.sort_by_key(|&(_, score)| Reverse(score));
        }
        let guess_index =
            |root: &RootMove| self.guesses.iter().position(|&(cell, _)| cell == root.cell);
        self.moves.sort_by_key(|root| guess_index(root).unwrap_or(usize::MAX));
    }
}

/// Returns a sort key proportional to `score`, raised by between 0% (a `jitter` of 0) and about 50%
/// (a `jitter` of 255).
fn jittered(score: u32, jitter: u8) -> u32 {
    score * (512 + u32::from(jitter))
}

/// Returns whether the board is empty and has more than 64 cells. Any central cell is then as good
/// as another, and a search would only make the player wait.
pub(crate) fn is_big_empty_board(game: &Game) -> bool {
    let area = game.rules().area();
    area > 64 && game.legal_moves().count() == area
}
