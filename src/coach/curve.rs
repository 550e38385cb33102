//! The evaluation curve of a game: one evaluation for each position.
//!
//! Each position is searched without the move that was played, which gives the best alternative.
//! The played move is worth what the next position is, so a position's evaluation is the better of
//! the two. That is minimax along the game: what a later position reveals is propagated backward,
//! and the curve falls only where a better move was found. Further rounds search deeper around each
//! fall.
//!
//! Every search starts from empty tables and counts nodes, not time. So the searches of a round can
//! run in parallel, and give the same curve on any machine with any number of threads.

use std::sync::Mutex;
use std::time::Duration;

use rayon::prelude::*;

use crate::board::Cell;
use crate::engine::{Aim, Assessment, Chances, Clock, Limits, Searcher, Spot, Verdict};
use crate::variant::Game;

use super::effort;
use super::grade::{SLIP, points_lost};
use super::variation::line_of_play;

/// One pass of a review's searches over the positions of a game.
struct Round {
    /// The node budget of each search in this review round, in percent of [`effort::review_nodes`].
    node_percent: u64,
    /// The test that selects the positions to search in this review round.
    selects: fn(Uncertainty) -> bool,
    /// The round's approximate share of a review's time, in percent, for reporting progress.
    time_percent: f64,
}

/// The measures that decide whether a position deserves a deeper search in a review.
#[derive(Clone, Copy)]
struct Uncertainty {
    /// The most winning chances, in percentage points, lost by any played move whose grade depends
    /// on this position's evaluation.
    fall: u8,
    /// The change that the latest search made to the position's chances, in percentage points.
    change: u8,
}

/// The search passes of a review, in order. The first two search every position, and the difference
/// between them shows which evaluations are unstable. A deeper search often shifts the blame for a
/// drop in winning chances to another move, so the deep pass is repeated.
const ROUNDS: [Round; 7] = [
    Round { node_percent: 2, selects: |_| true, time_percent: 4.0 },
    Round { node_percent: 7, selects: |_| true, time_percent: 8.0 },
    Round {
        node_percent: 25,
        selects: |uncertainty| uncertainty.fall >= 5 || uncertainty.change >= 10,
        time_percent: 18.0,
    },
    Round { node_percent: 75, selects: Uncertainty::is_serious, time_percent: 42.0 },
    Round { node_percent: 75, selects: Uncertainty::is_serious, time_percent: 8.0 },
    Round { node_percent: 250, selects: Uncertainty::could_overturn_grade, time_percent: 15.0 },
    Round { node_percent: 75, selects: Uncertainty::is_serious, time_percent: 5.0 },
];

impl Uncertainty {
    /// Returns whether a position deserves a deep search: a move that depends on it lost enough to
    /// be graded a slip, or the latest search moved its evaluation by twice that much.
    fn is_serious(self) -> bool {
        self.fall >= SLIP || self.change >= 2 * SLIP
    }

    /// Returns whether a move graded from this position's evaluation counts as an error, but could
    /// count as good if the evaluation changed again by as much as it last did. Returns false if
    /// that change was under `SLIP`, the smallest loss that counts as an error.
    fn could_overturn_grade(self) -> bool {
        self.change >= SLIP && (SLIP..SLIP + self.change).contains(&self.fall)
    }
}

/// The length in plies to which an unproven line is extended, for comparing it with another line.
const LINE_PLIES: usize = 10;
/// The smallest node budget of a review's search, however short the thinking time.
const MIN_NODES: u64 = 500;

/// The evaluation of one position of a reviewed game, including what later positions revealed.
pub(super) struct Point {
    pub assessment: Assessment,
    /// The best line of play from this position, as far as it is known.
    pub line: Vec<Cell>,
    /// The index, among the reviewed positions, of the one whose search gave this evaluation: this
    /// position, or a later one.
    source: usize,
}

impl Point {
    /// Returns the chances of the side to move, or [`Chances::UNKNOWN`] if there is no estimate.
    pub fn chances(&self) -> Chances {
        self.assessment.chances.unwrap_or(Chances::UNKNOWN)
    }
}

/// One position of a reviewed game, and the deepest search so far of the moves that were not played
/// in it.
struct Position {
    game: Game,
    /// The move that was played in this position, or `None` in the game's last position.
    played: Option<Cell>,
    /// The search result for every legal move except the one that was played.
    others: Assessment,
    line: Vec<Cell>,
    /// The node budget of this position's latest search, as a [`Round::node_percent`], or 0 before
    /// the first search. A round with no larger budget skips the position.
    node_percent: u64,
    /// The change that the latest search made to the position's chances, in percentage points. A
    /// large one calls for a deeper search.
    change: u8,
}

/// Evaluates the positions of `game`, from the one after `first` moves to the last, and calls
/// `progress` with the percentage that is done. Returns `None` if `limits` are stopped.
pub(super) fn evaluate(
    game: &Game,
    first: usize,
    limits: &Limits,
    progress: impl FnMut(u8) + Send,
) -> Option<Vec<Point>> {
    let mut positions: Vec<_> = (first..=game.moves().len())
        .map(|index| Position::new(game.rewound(index), game.moves().get(index).copied()))
        .collect();
    let meter = Mutex::new(ProgressMeter { percent: 0.0, report: progress });
    for round in &ROUNDS {
        let uncertainties = uncertainties(&positions);
        let doubtful: Vec<_> = (positions.iter_mut().zip(uncertainties))
            .filter(|(position, uncertainty)| {
                (round.selects)(*uncertainty) && position.can_improve_in(round)
            })
            .map(|(position, _)| position)
            .collect();
        let step = round.time_percent / doubtful.len() as f64;
        doubtful.into_par_iter().with_max_len(1).for_each(|position| {
            position.search(round, limits);
            if let Ok(mut meter) = meter.lock() {
                meter.advance(step);
            }
        });
    }
    (!limits.is_stopped()).then(|| propagate_backward(&positions))
}

/// A review's progress over all threads together, reported as a whole percentage.
struct ProgressMeter<F> {
    percent: f64,
    report: F,
}

impl<F: FnMut(u8)> ProgressMeter<F> {
    fn advance(&mut self, percent: f64) {
        self.percent += percent;
        (self.report)(self.percent as u8);
    }
}

/// Returns an evaluation for each of a game's `positions` from the searches so far, by minimax from
/// the last position back to the first.
fn propagate_backward(positions: &[Position]) -> Vec<Point> {
    let mut curve: Vec<Point> = Vec::new();
    for (index, position) in positions.iter().enumerate().rev() {
        let mut point = Point {
            assessment: position.others.clone(),
            line: position.line.clone(),
            source: index,
        };
        if let Some((cell, next)) = position.played.zip(curve.last()) {
            let is_misere = position.game.variant().is_misere();
            let verdict = next.assessment.verdict.for_previous_move(is_misere);
            let chances = next.assessment.chances.map(Chances::opposite);
            point.assessment = position.others.including(Spot { cell, verdict }, chances);
            if point.assessment.best != position.others.best {
                point.line = [&[cell], &next.line[..]].concat();
                point.source = next.source;
                if !matches!(verdict, Verdict::Win(_) | Verdict::Loss(_)) {
                    point.line.truncate(LINE_PLIES);
                }
            }
        }
        curve.push(point);
    }
    curve.reverse();
    curve
}

/// Returns, for each of a game's `positions`, the measures that decide whether it is searched
/// deeper.
fn uncertainties(positions: &[Position]) -> Vec<Uncertainty> {
    let mut uncertainties: Vec<_> =
        positions.iter().map(|position| Uncertainty { fall: 0, change: position.change }).collect();
    // No later move can correct the last position's evaluation, so it never counts as stable.
    if let Some(last) = uncertainties.last_mut() {
        last.change = last.change.max(SLIP);
    }
    for (index, pair) in propagate_backward(positions).windows(2).enumerate() {
        let fall = points_lost(pair[0].chances(), pair[1].chances().opposite());
        for uncertainty in &mut uncertainties[index..=pair[1].source] {
            uncertainty.fall = fall.max(uncertainty.fall);
        }
    }
    uncertainties
}

impl Position {
    fn new(game: Game, played: Option<Cell>) -> Self {
        let others = Assessment::new(Verdict::Unproven, &[], Vec::new());
        Self { game, played, others, line: Vec::new(), node_percent: 0, change: 0 }
    }

    /// Returns whether searching this position in `round` could add anything: its unplayed moves
    /// are unproven, and `round` has a larger node budget than its latest search had.
    fn can_improve_in(&self, round: &Round) -> bool {
        self.node_percent < round.node_percent && self.others.verdict == Verdict::Unproven
    }

    /// Searches the unplayed moves with the node budget of `round` and no timeout, and stores the
    /// result.
    fn search(&mut self, round: &Round, limits: &Limits) {
        let untimed = Clock::start(&limits.clone().with_time(Duration::MAX).with_nodes(u64::MAX));
        let mut searcher = Searcher::for_review();
        let mut nodes =
            (effort::review_nodes(&self.game, limits) / 100 * round.node_percent).max(MIN_NODES);
        // Search with a quadrupling node budget until the chances are estimated. Misère has no
        // estimates, so it is searched once.
        let others = loop {
            let clock = untimed.clone().with_nodes(nodes);
            let found = searcher.assess(&self.game, Aim::Verdict, self.played, &clock);
            if found.chances.is_some() || self.game.variant().is_misere() || limits.is_stopped() {
                break found;
            }
            nodes = nodes.saturating_mul(4);
        };
        self.line = (others.best_spot())
            .map(|best| line_of_play(&self.game, best, LINE_PLIES, &untimed, &mut searcher))
            .unwrap_or_default();
        self.change = (self.others.chances.zip(others.chances))
            .map_or(0, |(old, new)| old.percent().abs_diff(new.percent()));
        self.others = others;
        self.node_percent = round.node_percent;
    }
}
