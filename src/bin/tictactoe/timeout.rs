//! How long the program waits for a disk, an engine, a terminal or a friend before it gives up.
//!
//! A test must not fail because its machine is busy. In a build with debug assertions, where
//! `$TICTACTOE_TIMEOUTS` is set, only the kinds that it names run out. A release build ignores it.

use std::env;
use std::time::Duration;

const WAIVED: Duration = Duration::from_secs(3600);

#[derive(Clone, Copy)]
pub struct Timeout {
    kind: &'static str,
    time: Duration,
}

impl Timeout {
    pub const fn millis(kind: &'static str, millis: u64) -> Self {
        Self { kind, time: Duration::from_millis(millis) }
    }

    pub fn duration(self) -> Duration {
        let is_waived = cfg!(debug_assertions)
            && env::var("TICTACTOE_TIMEOUTS")
                .is_ok_and(|kinds| kinds.split(',').all(|kind| kind != self.kind));
        if is_waived { WAIVED } else { self.time }
    }
}
