//! The full-screen game on a real terminal.
//!
//! Input, signals, jobs and the network each block on a thread of their own, and send
//! their news to one channel. One loop owns the app.

mod display;
mod event_loop;
mod input;
mod modes;
mod platform;
mod reader;
#[cfg(unix)]
mod signals;
mod windows_keys;

use std::env;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use crate::app::Runtime;
use crate::failure::{Failure, warn};

use event_loop::{Control, Wakeup};
use platform::RealPlatform;

/// Whether keys come from the Windows console, whatever standard input is.
static READS_CONSOLE: AtomicBool = AtomicBool::new(false);

/// After a game has been read from a pipe, takes the keys from the terminal itself.
pub fn reopen_input() {
    // On Windows crossterm opens the console by name.
    READS_CONSOLE.store(cfg!(windows), Ordering::Relaxed);
    #[cfg(unix)]
    if !io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && let Ok(terminal) = std::fs::File::options().read(true).write(true).open("/dev/tty")
    {
        let _ = rustix::stdio::dup2_stdin(terminal);
    }
}

/// Runs the app that `open` returns, which is called only if there is a terminal to run it on.
pub fn run(open: impl FnOnce() -> Runtime) -> Result<(), Failure> {
    if !(io::stdin().is_terminal() || READS_CONSOLE.load(Ordering::Relaxed))
        || !io::stdout().is_terminal()
        || env::var_os("TERM").is_some_and(|term| term == "dumb")
    {
        return Err(Failure::Other(
            "the full-screen game needs a terminal; use --plain to play line by line".into(),
        ));
    }
    let (sender, events) = mpsc::channel();
    // Before the terminal changes, so that no signal can find it changed and unguarded.
    #[cfg(unix)]
    signals::watch(&sender)?;
    let mut runtime = open();
    let result = modes::with_full_screen(|| {
        input::watch(sender.clone());
        let mut platform = RealPlatform::new(sender)?;
        let result = event_loop::run(&mut runtime, &events, &mut platform);
        platform.hang_up();
        result
    });
    if let Err(message) = runtime.storage.finish() {
        warn(&message);
    }
    result
}
