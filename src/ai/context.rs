//! The chance and the time that a strategy is given.

use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::search::{Limits, Memory};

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

    /// When the move is due: its time after [`new`](Self::new) or [`start_move`](Self::start_move).
    /// `None` if that is too far off to say.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use tictactoe::{Limits, ai::Context};
    /// let context = Context::new(7, Limits::new(Duration::ZERO));
    /// assert!(context.deadline() <= Some(Instant::now()));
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
    /// assert!((0.0..1.0).contains(&context.random_fraction()));
    /// assert_ne!(context.random_u64(), context.random_u64());
    /// ```
    pub fn random_fraction(&mut self) -> f64 {
        self.rng.random()
    }

    /// Sixty-four random bits.
    pub fn random_u64(&mut self) -> u64 {
        self.rng.random()
    }

    /// The best of the `rated` options, as judged by a player who may be out by about `blur`.
    pub(crate) fn pick_blurred<T: Copy>(&mut self, rated: &[(T, f64)], blur: f64) -> Option<T> {
        let best = rated.iter().map(|&(_, rating)| rating).reduce(f64::max)?;
        let odds = |&(_, rating): &(T, f64)| libm::exp((rating - best) / blur);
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
