//! The full-screen front end's terminal I/O: modes, input, signals and drawing.
//!
//! Input, signals, jobs and the network each run on their own thread and send events to one
//! channel, which is read by the loop that owns the app. Start with [`run`], then `event_loop.rs`.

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

/// Whether keys are read from the Windows console, even if standard input is redirected.
static READS_CONSOLE: AtomicBool = AtomicBool::new(false);

/// Switches keyboard input to the controlling terminal, after a game has been read from a pipe. On
/// Unix, does nothing unless standard input is redirected and standard output is a terminal.
pub fn reopen_input() {
    // Windows needs only this flag: crossterm opens the console by name, not as standard input.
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
    // Install the handlers before changing terminal modes, so that any signal restores them.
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
