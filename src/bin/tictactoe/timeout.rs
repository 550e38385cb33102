//! Timeouts for the disk, external engines, the terminal and network peers.
//!
//! Tests can waive them, so that a busy machine does not cause failures. If `$TICTACTOE_TIMEOUTS`
//! is set in a build with debug assertions, only the kinds that it lists, separated by commas,
//! apply. Release builds ignore the variable.

use std::env;
use std::time::Duration;

/// The duration that replaces a timeout which a test has switched off. It is long enough never to
/// expire in a test.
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
