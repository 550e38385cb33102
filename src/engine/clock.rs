//! Time management: the time limit, node budget and stop flag that end a search.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The limits on one search: a time, an optional node budget, and an optional flag that cancels it
/// from another thread.
///
/// The time runs from the start of each call that is given the limits. A search that is cut short
/// still returns the best result so far. Positions with nine empty cells or fewer take well under a
/// millisecond, and are always solved.
#[derive(Clone, Debug)]
pub struct Limits {
    time: Duration,
    nodes: u64,
    stop: Option<Arc<AtomicBool>>,
    /// The source of the current time, which tests replace with a fake clock.
    now: fn() -> Instant,
}

impl Limits {
    /// Returns limits that allow at most `time` for a search.
    #[must_use]
    pub fn new(time: Duration) -> Self {
        Self { time, nodes: u64::MAX, stop: None, now: Instant::now }
    }

    /// Returns these limits with a flag that ends a search as soon as it is set.
    #[must_use]
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Returns these limits with the time limit replaced by `time`.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Returns these limits with a budget of `nodes`, the positions that a search may visit. With
    /// [`Duration::MAX`] as the time, the result is then the same on every machine.
    ///
    /// Each stage of a search gets its own share of `nodes`, so together they may visit a few times
    /// as many. For [a puzzle](crate::coach::Puzzle::find_for) the budget is the total.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::variant::{Game, Variant};
    /// use tictactoe::{Limits, coach::Coach};
    ///
    /// let game = Game::read("55 53", Variant::Ultimate)?;
    /// let limits = Limits::new(Duration::MAX).with_nodes(1_000);
    /// let analysis = Coach::default().analyze(&game, &limits);
    /// assert_eq!(Coach::default().analyze(&game, &limits), analysis);
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Returns the longest time that a search may take.
    #[must_use]
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Returns whether the stop flag has been set to cancel the search.
    #[must_use]
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed))
    }
}

/// The error that unwinds a search when its time or nodes run out, or it is stopped.
#[derive(Debug)]
pub(crate) struct Aborted;

/// The running budget of a search: its [`Limits`], its start time and the nodes that it has left.
#[derive(Clone)]
pub(crate) struct Clock {
    limits: Limits,
    started: Instant,
    nodes_left: u64,
}

impl Clock {
    /// The number of nodes between checks of the time. One check costs as much as a node does.
    const NODES_PER_TIME_CHECK: u64 = 64;

    /// Starts a clock with 97% of the time limit. The rest is reserved for unwinding the search and
    /// returning its result.
    pub(crate) fn start(limits: &Limits) -> Self {
        let limits = limits.clone().with_time(limits.time / 100 * 97);
        Self { started: (limits.now)(), nodes_left: limits.nodes, limits }
    }

    pub(crate) fn unlimited() -> Self {
        Self::start(&Limits::new(Duration::MAX))
    }

    /// Returns this clock with at most `nodes` left. Unlike a time limit, a node budget allows the
    /// same search on every machine.
    pub(crate) fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes_left: nodes.min(self.nodes_left), ..self }
    }

    /// Returns a new clock with `percent` of this one's remaining time and nodes. The nodes that it
    /// uses are not deducted from this one.
    pub(crate) fn share(&self, percent: u32) -> Self {
        let time = self.limits.time.saturating_sub(self.elapsed()) / 100 * percent;
        Self {
            limits: Limits { time, ..self.limits.clone() },
            started: (self.limits.now)(),
            nodes_left: self.nodes_left / 100 * u64::from(percent),
        }
    }

    /// Runs `search` with `percent` of the remaining time and nodes, and deducts the nodes that it
    /// used from this clock.
    pub(crate) fn spend<T>(&mut self, percent: u32, search: impl FnOnce(Self) -> T) -> T {
        let before = nodes_searched();
        let found = search(self.share(percent));
        self.nodes_left = self.nodes_left.saturating_sub(nodes_searched() - before);
        found
    }

    /// Returns a new clock with all of this one's remaining time and nodes.
    pub(crate) fn rest(&self) -> Self {
        self.share(100)
    }

    fn elapsed(&self) -> Duration {
        (self.limits.now)().saturating_duration_since(self.started)
    }

    pub(crate) fn is_expired(&self) -> bool {
        self.nodes_left == 0 || self.limits.is_stopped() || self.elapsed() >= self.limits.time
    }

    /// Counts one node, or fails if the clock has expired.
    pub(crate) fn count_node(&mut self) -> Result<(), Aborted> {
        if self.nodes_left.is_multiple_of(Self::NODES_PER_TIME_CHECK) && self.is_expired() {
            return Err(Aborted);
        }
        self.nodes_left -= 1;
        NODES.set(NODES.get() + 1);
        Ok(())
    }
}

thread_local! {
    static NODES: Cell<u64> = const { Cell::new(0) };
}

/// Returns the total number of nodes searched on this thread so far.
#[must_use]
pub fn nodes_searched() -> u64 {
    NODES.get()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Context, Difficulty, Search, Strategy};
    use crate::board::{Game, Mark, Rules};
    use crate::coach::Coach;

    thread_local! {
        static START: Instant = Instant::now();
        static READINGS: Cell<u64> = const { Cell::new(0) };
    }

    /// Returns a fake time that advances by one millisecond on each call.
    fn ticking() -> Instant {
        READINGS.set(READINGS.get() + 1);
        assert!(READINGS.get() < 2_000, "the search has run on");
        START.with(|start| *start + Duration::from_millis(READINGS.get()))
    }

    impl Limits {
        /// Returns a time limit of `millis` milliseconds on a fake clock that advances each time it
        /// is read, so that a search is the same on any machine.
        pub(crate) fn ticking(millis: u64) -> Self {
            READINGS.set(0);
            Self { now: ticking, ..Self::new(Duration::from_millis(millis)) }
        }
    }

    #[test]
    fn a_search_uses_its_time_and_stops_when_it_is_up() {
        let limits = Limits::ticking(500);
        let searches: [&dyn Fn(&Game); 3] = [
            &|game| _ = Coach::default().analyze(&game.clone().into(), &limits),
            &|game| _ = Coach::default().tip(&game.clone().into(), &limits),
            &|game| {
                _ = Search::new(Difficulty::PERFECT)
                    .choose(game, &mut Context::new(0, limits.clone()));
            },
        ];
        for (side, misere) in [(15, false), (8, false), (6, true)] {
            let mut game = Game::new(Rules::new(side, side).unwrap().with_misere(misere), Mark::X);
            game.play(crate::Cell::at(1, 2)).unwrap();
            for search in searches {
                READINGS.set(0);
                search(&game);
                assert!((200..=510).contains(&READINGS.get()), "{side}: {}", READINGS.get());
            }
        }
    }

    #[test]
    fn a_count_of_nodes_ends_the_top_levels_search() {
        let game = Game::new(Rules::new(15, 15).unwrap(), Mark::X).after(crate::Cell::at(7, 7));
        let mut context = Context::new(0, Limits::new(Duration::MAX).with_nodes(5_000));
        let before = nodes_searched();
        Search::new(Difficulty::PERFECT).choose(&game, &mut context).unwrap();
        assert!((4_000..=10_000).contains(&(nodes_searched() - before)));
    }

    #[test]
    fn an_analysis_has_all_of_the_time_and_its_tip_needs_no_second_search() {
        let limits = Limits::ticking(500);
        let mut game = Game::new(Rules::new(15, 15).unwrap(), Mark::X);
        game.play(crate::Cell::at(1, 2)).unwrap();
        let game = game.into();
        let mut coach = Coach::default();
        READINGS.set(0);
        let analysis = coach.analyze(&game, &limits);
        assert!(READINGS.get() >= 460, "{}", READINGS.get());
        let before = nodes_searched();
        let tip = coach.tip(&game, &Limits::new(Duration::MAX).with_nodes(1_000_000)).unwrap();
        assert_eq!(tip.cell, analysis.spots[0].cell);
        assert!(nodes_searched() - before < 50_000);
    }
}
