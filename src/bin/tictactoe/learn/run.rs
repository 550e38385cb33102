//! Puzzles that are solved one after another, with no wrong answer.

use std::fmt;

/// It prints as `Run 3, best 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub now: u32,
    pub best: u32,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Run {}, best {}", self.now, self.best)
    }
}
