//! The full-screen game on a real terminal.
//!
//! Input, signals, jobs, the disk and the network each block on a thread of their own, and send
//! their news to one channel. One loop owns the app.

mod display;
mod event_loop;
mod input;

mod modes;
mod queue;
mod reader;
#[cfg(unix)]
mod signals;
mod workers;

use std::env;
use std::io::{self, IsTerminal};
use std::sync::mpsc;

use crate::app::App;
use crate::failure::Failure;

use display::Display;
use event_loop::{Control, Wakeup};
use workers::Workers;

/// After a game has been read from a pipe, takes the keys from the terminal itself.
#[cfg(unix)]
pub fn reopen_input() {
    if !io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && let Ok(terminal) = std::fs::File::options().read(true).write(true).open("/dev/tty")
    {
        let _ = rustix::stdio::dup2_stdin(terminal);
    }
}

pub fn run(app: App) -> Result<(), Failure> {
    if !io::stdin().is_terminal()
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
    let mut workers = Workers::start(sender.clone(), app.shared.config.file().clone());
    let result = modes::with_full_screen(|| {
        input::watch(sender);
        let mut display = Display::new()?;
        let result =
            event_loop::run(app, &events, &mut display, |effect| workers.carry_out(effect));
        workers.hang_up();
        result
    });
    workers.finish(&events);
    result
}
