//! Unix signals, job control, and a terminal that closes.

use std::sync::Arc;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, signal_name};

use crate::util::failure::Failure;

use super::{Runtime, modes};

pub fn listen() -> io::Result<Signals> {
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])
}

pub fn watch(mut signals: Signals, runtime: &Arc<Runtime>) {
    let own = Arc::clone(runtime);
    thread::spawn(move || {
        let result = signals.forever().try_for_each(|signal| handle(signal, &own));
        own.end(result);
    });
    // SIGHUP need not come, and crossterm spins for ever on a closed terminal.
    let own = Arc::clone(runtime);
    thread::spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        if retry_on_intr(|| poll(&mut watched, None)).is_ok()
            && watched[0].revents().contains(PollFlags::HUP)
        {
            own.end(Err(Failure::Other("the terminal was closed".into())));
        }
    });
}

/// In raw mode Ctrl-Z is only a key. This does what the terminal would have done.
pub fn ask_to_suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}

fn handle(signal: i32, runtime: &Arc<Runtime>) -> Result<(), Failure> {
    match signal {
        SIGTSTP => {
            modes::leave();
            runtime.finish_saving();
            emulate_default_handler(SIGTSTP)?;
        }
        SIGCONT => {
            modes::enter()?;
            runtime.repaint(modes::size()?);
        }
        // crossterm reports this too, but not while it waits for the rest of an escape sequence.
        SIGWINCH => runtime.repaint(modes::size()?),
        _ => {
            return Err(Failure::Other(format!(
                "stopped by {}",
                signal_name(signal).unwrap_or("a signal")
            )));
        }
    }
    Ok(())
}
