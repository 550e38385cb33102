//! Outside the full-screen game, a signal ends any engines, and then the program with status 1.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::low_level::{exit, signal_name};

use crate::failure::warn;
use crate::gomocup::end_all;

/// Short enough for the program to be gone within a second.
const ENGINE_TIMEOUT: Duration = Duration::from_millis(800);
/// Standard error may be taking nothing, as after Ctrl-S.
const MESSAGE_TIMEOUT: Duration = Duration::from_millis(50);

/// `None` once another has taken the signals over. After a signal it stays locked until the exit.
static WATCHER: Mutex<Option<Handle>> = Mutex::new(None);

pub fn exit_on_signal() -> io::Result<()> {
    let mut ending = vec![SIGINT, SIGQUIT, SIGTERM];
    if !is_under_nohup() {
        ending.push(SIGHUP);
    }
    let mut signals = Signals::new(ending)?;
    *watcher() = Some(signals.handle());
    thread::Builder::new().spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        let watcher = watcher();
        if watcher.is_some() {
            let name = signal_name(signal).unwrap_or("a signal");
            let _ = thread::Builder::new().spawn(move || warn(&format!("stopped by {name}")));
            end_all(ENGINE_TIMEOUT);
            thread::sleep(MESSAGE_TIMEOUT);
            exit(1);
        }
    })?;
    Ok(())
}

/// For a front end that now watches the same signals itself.
pub fn take_over_signals() {
    if let Some(handle) = watcher().take() {
        handle.close();
    }
}

/// Never returns once a signal is ending the program, so that what follows from it, such as an
/// engine that has gone, is not reported as the cause.
pub fn wait_if_signalled() {
    drop(watcher());
}

fn watcher() -> MutexGuard<'static, Option<Handle>> {
    WATCHER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether SIGHUP was ignored at the start. Only Linux can be asked that without `unsafe`.
fn is_under_nohup() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let Some(mask) = status.lines().find_map(|line| line.strip_prefix("SigIgn:")) else {
        return false;
    };
    u64::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & (1 << (SIGHUP - 1)) != 0)
}
