//! The evaluation curve of a game: one figure for each position.
//!
//! Each position is searched without the move that was played, which gives the best alternative.
//! The played move is worth what the next position is, so a position's figure is the better of the
//! two. That is minimax along the game: what a later position reveals is carried backward, and the
//! curve falls only where a better move was found. Further rounds search deeper around each fall.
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

/// One pass over the positions.
struct Round {
    /// The size of each search, in percent of the nodes that stand for the think time.
    share: u64,
    /// Which positions it searches.
    takes: fn(Uncertainty) -> bool,
    /// Roughly how much of a review's time it takes, in percent.
    duration: f64,
}

/// What hangs on a position's search, in points of the chances.
#[derive(Clone, Copy)]
struct Uncertainty {
    /// The biggest fall in the curve that it has a part in.
    fall: u8,
    /// How far the latest search moved its figure.
    change: u8,
}

/// The first two take every position, and how far they differ shows which are unsettled. A deeper
/// search often moves a fall to another move, so the deep round is repeated.
const ROUNDS: [Round; 7] = [
    Round { share: 2, takes: |_| true, duration: 4.0 },
    Round { share: 7, takes: |_| true, duration: 8.0 },
    Round {
        share: 25,
        takes: |uncertainty| uncertainty.fall >= 5 || uncertainty.change >= 10,
        duration: 18.0,
    },
    Round { share: 75, takes: Uncertainty::is_serious, duration: 42.0 },
    Round { share: 75, takes: Uncertainty::is_serious, duration: 8.0 },
    Round { share: 250, takes: Uncertainty::could_clear_move, duration: 15.0 },
    Round { share: 75, takes: Uncertainty::is_serious, duration: 5.0 },
];

impl Uncertainty {
    fn is_serious(self) -> bool {
        self.fall >= SLIP || self.change >= 2 * SLIP
    }

    /// Whether a move is blamed that one more change of this size would clear.
    fn could_clear_move(self) -> bool {
        self.change >= SLIP && (SLIP..SLIP + self.change).contains(&self.fall)
    }
}

/// How many moves of an unproven line are worked out, to find what tells it from another.
const LINE_PLIES: usize = 10;
/// However little time there is, a search gets so many nodes.
const FEWEST_NODES: u64 = 500;

/// What a position is worth, in the light of all that came after it.
pub(super) struct Point {
    pub assessment: Assessment,
    /// The best play from here, as far as it is known.
    pub line: Vec<Cell>,
    /// The index of the position whose search gave the figure: this one, or a later one.
    source: usize,
}

impl Point {
    /// Those of the side to move.
    pub fn chances(&self) -> Chances {
        self.assessment.chances.unwrap_or(Chances::UNKNOWN)
    }
}

/// One position, and the deepest search so far of the moves that were not played in it.
struct Position {
    game: Game,
    played: Option<Cell>,
    others: Assessment,
    line: Vec<Cell>,
    /// The [`Round::share`] of that search.
    share: u64,
    /// By how many points that search changed the chances.
    change: u8,
}

/// Evaluates the positions of `game`, from the one after its `first` moves to the last. `progress`
/// is told how many percent are done. Returns `None` if it is stopped.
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
                (round.takes)(*uncertainty) && position.is_open_to(round)
            })
            .map(|(position, _)| position)
            .collect();
        let step = round.duration / doubtful.len() as f64;
        doubtful.into_par_iter().with_max_len(1).for_each(|position| {
            position.search(round, limits);
            if let Ok(mut meter) = meter.lock() {
                meter.advance(step);
            }
        });
    }
    (!limits.is_stopped()).then(|| carry_back(&positions))
}

/// Adds up the work of all threads, and reports it in whole percent.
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

/// The curve that the searches so far give.
fn carry_back(positions: &[Position]) -> Vec<Point> {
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

fn uncertainties(positions: &[Position]) -> Vec<Uncertainty> {
    let mut uncertainties: Vec<_> =
        positions.iter().map(|position| Uncertainty { fall: 0, change: position.change }).collect();
    // No later move can correct the last position's figure, so it never counts as settled.
    if let Some(last) = uncertainties.last_mut() {
        last.change = last.change.max(SLIP);
    }
    for (index, pair) in carry_back(positions).windows(2).enumerate() {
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
        Self { game, played, others, line: Vec::new(), share: 0, change: 0 }
    }

    /// Whether the search of `round` could tell more than is known.
    fn is_open_to(&self, round: &Round) -> bool {
        self.share < round.share && self.others.verdict == Verdict::Unproven
    }

    fn search(&mut self, round: &Round, limits: &Limits) {
        let untimed = Clock::start(&limits.clone().with_time(Duration::MAX).with_nodes(u64::MAX));
        let mut searcher = Searcher::for_review();
        let mut nodes =
            (effort::review_nodes(&self.game, limits) / 100 * round.share).max(FEWEST_NODES);
        // It searches on until it has an estimate, wherever there can be one.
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
        self.share = round.share;
    }
}
