//! What the full screen does about a signal, job control, and a terminal that closes.

use std::os::fd::AsRawFd;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use filedescriptor::{POLLHUP, POLLIN, poll, pollfd};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcgetattr, tcgetpgrp};
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};
use signal_hook::low_level::{emulate_default_handler, exit};

use crate::failure::Failure;
use crate::signals::{forward, stopped_by};
use crate::timeout::Timeout;

use super::{Control, Wakeup, modes};

/// How long the loop has to end by itself. It cannot while the terminal refuses its output.
const SHUTDOWN_TIMEOUT: Timeout = Timeout::millis("exit", 850);
/// Long enough for another thread to deal with what has just come.
const SETTLE_TIME: Duration = Duration::from_millis(50);

static IS_ENDING: AtomicBool = AtomicBool::new(false);

pub fn watch(events: &Sender<Wakeup>) -> io::Result<()> {
    let sender = events.clone();
    forward(&[SIGTSTP, SIGCONT, SIGWINCH], move |signal| {
        let control = match signal {
            SIGTSTP => Control::Stop,
            SIGCONT => Control::Resume,
            // crossterm reports this too, but not in the middle of an escape sequence.
            SIGWINCH => Control::Repaint,
            _ => end(&sender, stopped_by(signal)),
        };
        let _ = sender.send(Wakeup::Terminal(control));
    })?;
    let sender = events.clone();
    thread::spawn(move || {
        wait_for_hang_up();
        end(&sender, "the terminal was closed".into());
    });
    Ok(())
}

fn end(events: &Sender<Wakeup>, reason: String) -> ! {
    IS_ENDING.store(true, SeqCst);
    let _ = events.send(Wakeup::End(Failure::Other(reason)));
    thread::sleep(SHUTDOWN_TIMEOUT.duration());
    crate::gomocup::kill_all();
    if is_in_foreground() {
        let _ = crossterm::terminal::disable_raw_mode();
    }
    exit(1)
}

/// SIGHUP need not come, and crossterm spins for ever on a closed terminal. This waits for input,
/// and leaves it unread, since on macOS a wait for no events never ends.
fn wait_for_hang_up() {
    loop {
        let mut watched = [pollfd { fd: io::stdin().as_raw_fd(), events: POLLIN, revents: 0 }];
        let _ = poll(&mut watched, None);
        // macOS reports no hang-up here, but even an empty write fails on a closed terminal.
        let refuses_writes = cfg!(target_os = "macos")
            && rustix::io::write(io::stdin(), &[]) == Err(rustix::io::Errno::IO);
        if watched[0].revents & POLLHUP != 0 || refuses_writes || tcgetattr(io::stdin()).is_err() {
            return;
        }
        thread::sleep(SETTLE_TIME);
    }
}

fn is_in_foreground() -> bool {
    match tcgetpgrp(io::stdin()) {
        Ok(group) => group == getpgrp(),
        Err(_) => true,
    }
}

/// A shell with job control gives each job a group of its own. Without one, nobody would say `fg`.
fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Does what the terminal would have done on Ctrl-Z, once the shell can use it.
pub fn suspend() {
    if has_job_control() {
        modes::leave();
        let _ = kill_current_process_group(Signal::TSTP);
    }
}

pub fn stop() -> io::Result<()> {
    if !has_job_control() {
        return Ok(());
    }
    modes::leave();
    emulate_default_handler(SIGTSTP)
}

/// In the background the terminal is another program's, so the game stops again, unless it was
/// woken in order to end.
pub fn resume() -> io::Result<()> {
    if is_in_foreground() {
        return modes::enter();
    }
    thread::sleep(SETTLE_TIME);
    if IS_ENDING.load(SeqCst) { Ok(()) } else { emulate_default_handler(SIGTSTP) }
}
