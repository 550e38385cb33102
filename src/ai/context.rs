//! [`Context`]: the random number generator and the limits that a strategy is given.

use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::Limits;
use crate::engine::row::Memory;

/// A strategy's random number generator, limits and search tables. The same seed gives the same
/// choices, unless the limits cut a search short.
#[derive(Clone, Debug)]
pub struct Context {
    rng: Xoshiro256PlusPlus,
    limits: Limits,
    /// The deadline of the current move, or `None` if it is too distant for an `Instant`.
    deadline: Option<Instant>,
    pub(super) memory: Memory,
}

impl Context {
    /// Creates a context whose random numbers follow from `seed`, with `limits` for each move.
    #[must_use]
    pub fn new(seed: u64, limits: Limits) -> Self {
        Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            deadline: Instant::now().checked_add(limits.time()),
            limits,
            memory: Memory::default(),
        }
    }

    /// Starts the clock for a move, with a new `seed` and new `limits`. The search tables are kept,
    /// so it pays to use one context for a whole game.
    pub fn start_move(&mut self, seed: u64, limits: Limits) {
        *self = Self { memory: std::mem::take(&mut self.memory), ..Self::new(seed, limits) };
    }

    /// Starts the clock for the other side's move, with the same random number generator. Swaps the
    /// search tables with `waiting`, so that each side keeps its own.
    pub(crate) fn change_sides(&mut self, waiting: &mut Memory) {
        std::mem::swap(&mut self.memory, waiting);
        self.deadline = Instant::now().checked_add(self.limits.time());
    }

    /// Returns when the move is due: the time limit after the call to [`new`](Self::new) or
    /// [`start_move`](Self::start_move). Returns `None` if that is too distant for an [`Instant`].
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use tictactoe::{Limits, ai::Context};
    /// let time = Duration::from_secs(5);
    /// let earliest = Instant::now() + time;
    /// let deadline = Context::new(7, Limits::new(time)).deadline();
    /// let latest = Instant::now() + time;
    /// assert!(deadline.is_some_and(|due| earliest <= due && due <= latest));
    /// assert_eq!(Context::new(7, Limits::new(Duration::MAX)).deadline(), None);
    /// ```
    #[must_use]
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Returns the limits for one move.
    #[must_use]
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// Returns one of `options`, chosen uniformly at random, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.choose(&mut self.rng).copied()
    }

    /// Returns a uniformly random number in `0.0..1.0`.
    ///
    /// ```
    /// # use tictactoe::{Limits, ai::Context};
    /// let mut context = Context::new(7, Limits::new(std::time::Duration::ZERO));
    /// let heads = (0..1_000).filter(|_| context.random_fraction() < 0.5).count();
    /// assert!((450..550).contains(&heads));
    /// ```
    pub fn random_fraction(&mut self) -> f64 {
        self.rng.random()
    }

    /// Returns 64 random bits.
    pub fn random_u64(&mut self) -> u64 {
        self.rng.random()
    }

    /// Samples one of the `rated` options from the softmax of their ratings, with `noise` as the
    /// temperature. Returns `None` if there are none.
    pub(crate) fn pick_noisy<T: Copy>(&mut self, rated: &[(T, f64)], noise: f64) -> Option<T> {
        let best = rated.iter().map(|&(_, rating)| rating).reduce(f64::max)?;
        let odds = |&(_, rating): &(T, f64)| libm::exp((rating - best) / noise);
        rated.choose_weighted(&mut self.rng, odds).ok().map(|&(option, _)| option)
    }

    /// Returns one of `options`, with probability proportional to its `weight`, or `None` if there
    /// are none or all weights are 0.
    pub(super) fn pick_weighted<'a, T>(
        &mut self,
        options: &'a [T],
        weight: fn(&T) -> u32,
    ) -> Option<&'a T> {
        options.choose_weighted(&mut self.rng, weight).ok()
    }
}
