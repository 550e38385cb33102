//! How long the program waits for a disk, an engine, a terminal or a friend before it gives up.
//!
//! A test must not fail because its machine is busy. Where `$TICTACTOE_TIMEOUTS` is set, only the
//! kinds that it names run out, so a test meets none but the one that it is about.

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
        match env::var("TICTACTOE_TIMEOUTS") {
            Ok(kinds) if !kinds.split(',').any(|kind| kind == self.kind) => WAIVED,
            _ => self.time,
        }
    }
}
