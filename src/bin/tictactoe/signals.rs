//! The one signal handler. A signal ends any engines, and then the program with status 1.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::low_level::{exit, signal_name};

use crate::failure::warn;
use crate::timeout::Timeout;

/// Short enough for the program to be gone within a second.
const ENGINE_TIMEOUT: Timeout = Timeout::millis("exit", 800);
/// Standard error may be taking nothing, as after Ctrl-S.
const MESSAGE_TIMEOUT: Duration = Duration::from_millis(50);

static HANDLE: OnceLock<Handle> = OnceLock::new();
static LISTENER: OnceLock<Box<dyn Fn(i32) + Send + Sync>> = OnceLock::new();
/// Locked from a signal until the exit.
static ENDING: Mutex<()> = Mutex::new(());

/// Installs the handler. It calls `end_engines` with the time that those have to exit.
pub fn exit_on_signal(end_engines: fn(Duration)) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    // `nohup` takes both off the terminal, and a handler would undo its ignoring of SIGHUP.
    if io::stdout().is_terminal() || io::stderr().is_terminal() {
        signals.add_signal(SIGHUP)?;
    }
    HANDLE.get_or_init(|| signals.handle());
    thread::spawn(move || {
        for signal in &mut signals {
            match LISTENER.get() {
                Some(listener) => listener(signal),
                None => end(signal, end_engines),
            }
        }
    });
    Ok(())
}

/// From now on the signals go to `listener`, which must end the program itself. So do `others`.
pub fn forward(others: &[i32], listener: impl Fn(i32) + Send + Sync + 'static) -> io::Result<()> {
    LISTENER.get_or_init(|| Box::new(listener));
    let Some(handle) = HANDLE.get() else { return Ok(()) };
    others.iter().try_for_each(|&signal| handle.add_signal(signal))
}

pub fn stopped_by(signal: i32) -> String {
    format!("stopped by {}", signal_name(signal).unwrap_or("a signal"))
}

fn end(signal: i32, end_engines: fn(Duration)) -> ! {
    let _ending = ENDING.lock();
    thread::spawn(move || warn(&stopped_by(signal)));
    end_engines(ENGINE_TIMEOUT.duration());
    thread::sleep(MESSAGE_TIMEOUT);
    exit(1)
}

/// Never returns once a signal is ending the program, so that what follows from it, such as an
/// engine that has gone, is not reported as the cause.
pub fn wait_if_signalled() {
    drop(ENDING.lock());
}
