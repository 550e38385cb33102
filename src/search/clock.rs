//! How long a search may run.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long one answer may take, and a way to call it off from another thread.
///
/// The time runs from the start of each call that is given the limits. A search that is cut short
/// still answers, with the best that it has. Positions with nine empty cells or fewer take well
/// under a millisecond, and are always solved.
#[derive(Clone, Debug)]
pub struct Limits {
    time: Duration,
    stop: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// At most `time` for an answer.
    #[must_use]
    pub fn new(time: Duration) -> Self {
        Self { time, stop: None }
    }

    /// The same limits, which also end a search as soon as `stop` is set.
    #[must_use]
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// The most time that an answer may take.
    #[must_use]
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Whether the answer is no longer wanted.
    #[must_use]
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed))
    }
}

/// The search must unwind: its time or its steps are spent, or it was stopped.
#[derive(Debug)]
pub(super) struct Spent;

/// [`Limits`] that have started to run.
pub(crate) struct Clock {
    limits: Limits,
    started: Instant,
    steps_left: u64,
}

impl Clock {
    /// Reading the time costs as much as a step does.
    const STEPS_PER_READING: u64 = 64;

    /// Keeps a little of the time back, for unwinding and answering.
    pub(crate) fn start(limits: &Limits) -> Self {
        Self { limits: limits.clone(), started: Instant::now(), steps_left: u64::MAX }.share(97)
    }

    pub(super) fn unlimited() -> Self {
        Self::start(&Limits::new(Duration::MAX))
    }

    /// Also ends after `steps` positions, which is the same amount of thought on every machine.
    pub(crate) fn with_steps(self, steps: u64) -> Self {
        Self { steps_left: steps, ..self }
    }

    /// A clock for `percent` of what is left of this one.
    pub(crate) fn share(&self, percent: u32) -> Self {
        let time = self.limits.time.saturating_sub(self.started.elapsed()) / 100 * percent;
        Self {
            limits: Limits { time, ..self.limits.clone() },
            started: Instant::now(),
            steps_left: self.steps_left / 100 * u64::from(percent),
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.steps_left == 0
            || self.limits.is_stopped()
            || self.started.elapsed() >= self.limits.time
    }

    pub(super) fn step(&mut self) -> Result<(), Spent> {
        if self.steps_left.is_multiple_of(Self::STEPS_PER_READING) && self.is_spent() {
            return Err(Spent);
        }
        self.steps_left -= 1;
        Ok(())
    }
}
