//! The chance and the time that a strategy is given.

use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::Limits;
use crate::engine::row::Memory;

/// A strategy's source of chance, and its limits. The same seed gives the same choices, wherever
/// the limits do not cut a search short.
#[derive(Clone, Debug)]
pub struct Context {
    rng: Xoshiro256PlusPlus,
    limits: Limits,
    /// When the move under way is due.
    deadline: Option<Instant>,
    pub(super) memory: Memory,
}

impl Context {
    /// Chance that follows from `seed`, and `limits` for each move.
    #[must_use]
    pub fn new(seed: u64, limits: Limits) -> Self {
        Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            deadline: Instant::now().checked_add(limits.time()),
            limits,
            memory: Memory::default(),
        }
    }

    /// Starts the clock for a move, with new chance and limits. What the search has learnt is kept,
    /// so it pays to use one context for a whole game.
    pub fn start_move(&mut self, seed: u64, limits: Limits) {
        *self = Self { memory: std::mem::take(&mut self.memory), ..Self::new(seed, limits) };
    }

    /// Starts the other side's move with the same chance. What each side's search has learnt stays
    /// its own: that of the side which is not to move is kept in `waiting`.
    pub(crate) fn change_sides(&mut self, waiting: &mut Memory) {
        std::mem::swap(&mut self.memory, waiting);
        self.deadline = Instant::now().checked_add(self.limits.time());
    }

    /// When the move is due: its time after [`new`](Self::new) or [`start_move`](Self::start_move).
    /// `None` if that is too far off to say.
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

    /// How long a move may take.
    #[must_use]
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// One of `options`, each as likely as the next, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.choose(&mut self.rng).copied()
    }

    /// A number from 0 up to 1.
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

    /// Sixty-four random bits.
    pub fn random_u64(&mut self) -> u64 {
        self.rng.random()
    }

    /// The best of the `rated` options, as judged by a player who may be out by about `noise`.
    pub(crate) fn pick_noisy<T: Copy>(&mut self, rated: &[(T, f64)], noise: f64) -> Option<T> {
        let best = rated.iter().map(|&(_, rating)| rating).reduce(f64::max)?;
        let odds = |&(_, rating): &(T, f64)| libm::exp((rating - best) / noise);
        rated.choose_weighted(&mut self.rng, odds).ok().map(|&(option, _)| option)
    }

    /// One of `options`, each as likely as its `weight`.
    pub(super) fn pick_weighted<'a, T>(
        &mut self,
        options: &'a [T],
        weight: fn(&T) -> u32,
    ) -> Option<&'a T> {
        options.choose_weighted(&mut self.rng, weight).ok()
    }
}
