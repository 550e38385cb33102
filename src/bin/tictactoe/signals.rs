//! The program's single signal handler. By default a termination signal stops any external engines
//! and then exits with status 1.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::low_level::{exit, signal_name};

use crate::failure::warn;
use crate::timeout::Timeout;

/// The time that external engines get to exit after a termination signal. It is short enough for
/// the program to exit within a second.
const ENGINE_TIMEOUT: Timeout = Timeout::millis("exit", 800);
/// The time allowed for the "stopped by" message to be written before exiting on a signal. The wait
/// is bounded because standard error may be blocked, as after Ctrl-S.
const MESSAGE_TIMEOUT: Duration = Duration::from_millis(50);

static HANDLE: OnceLock<Handle> = OnceLock::new();
static LISTENER: OnceLock<Box<dyn Fn(i32) + Send + Sync>> = OnceLock::new();
/// A lock that the signal handler holds from the arrival of a termination signal until the process
/// exits, so that the main thread can block on it instead of exiting first.
static ENDING: Mutex<()> = Mutex::new(());

/// Installs the signal handler. On a termination signal it calls `end_engines` with the time that
/// external engines have to exit, and then exits with status 1.
pub fn exit_on_signal(end_engines: fn(Duration)) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    // Handle SIGHUP only on a terminal: `nohup` redirects both streams and ignores SIGHUP, which
    // installing a handler would undo.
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

/// Sends the termination signals, plus the signals in `others`, to `listener`, which becomes
/// responsible for ending the program. Only the first listener is kept, and it gets no signals
/// unless `exit_on_signal` has been called.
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

/// Blocks forever if a signal is already ending the program, and otherwise returns at once. This
/// keeps a side effect of the signal, such as an engine exiting, from being reported as the cause.
pub fn wait_if_signalled() {
    drop(ENDING.lock());
}
