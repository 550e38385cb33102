//! Handling of signals, job control and terminal hang-up in the full-screen front end.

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

/// How long the event loop has to exit, after a terminating signal or a hang-up, before the process
/// is ended by force. The loop cannot exit while it is blocked writing to the terminal.
const SHUTDOWN_TIMEOUT: Timeout = Timeout::millis("exit", 850);
/// How long the hang-up watcher and the SIGCONT handler sleep so that another thread can first
/// handle the input or termination signal that has just arrived.
const SETTLE_TIME: Duration = Duration::from_millis(50);

static IS_EXITING: AtomicBool = AtomicBool::new(false);

pub fn watch(events: &Sender<Wakeup>) -> io::Result<()> {
    let sender = events.clone();
    forward(&[SIGTSTP, SIGCONT, SIGWINCH], move |signal| {
        let control = match signal {
            SIGTSTP => Control::Stop,
            SIGCONT => Control::Resume,
            // crossterm reports a resize too, but not in the middle of an escape sequence.
            SIGWINCH => Control::Repaint,
            _ => shut_down(&sender, stopped_by(signal)),
        };
        let _ = sender.send(Wakeup::Terminal(control));
    })?;
    let sender = events.clone();
    thread::spawn(move || {
        wait_for_hang_up();
        shut_down(&sender, "the terminal was closed".into());
    });
    Ok(())
}

fn shut_down(events: &Sender<Wakeup>, reason: String) -> ! {
    IS_EXITING.store(true, SeqCst);
    let _ = events.send(Wakeup::End(Failure::Other(reason)));
    thread::sleep(SHUTDOWN_TIMEOUT.duration());
    crate::gomocup::kill_all();
    if is_in_foreground() {
        let _ = crossterm::terminal::disable_raw_mode();
    }
    exit(1)
}

/// Blocks until the terminal is closed. SIGHUP is not guaranteed, and crossterm busy-loops on a
/// closed terminal. Polls for input without reading it, because on macOS a poll with an empty event
/// mask never returns.
fn wait_for_hang_up() {
    loop {
        let mut watched = [pollfd { fd: io::stdin().as_raw_fd(), events: POLLIN, revents: 0 }];
        let _ = poll(&mut watched, None);
        // On macOS `poll` reports no hang-up, but even an empty write fails on a closed terminal.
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

/// Returns whether the process was started by a shell with job control, which gives each job its
/// own process group. Without such a shell, nothing could resume a stopped process.
fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Handles Ctrl-Z: restores the terminal and sends SIGTSTP to the process group. Does nothing
/// without job control.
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

/// Handles SIGCONT by re-entering full-screen mode. In the background the terminal belongs to
/// another program, so the process stops again instead, unless it was continued in order to exit.
pub fn resume() -> io::Result<()> {
    if is_in_foreground() {
        return modes::enter();
    }
    thread::sleep(SETTLE_TIME);
    if IS_EXITING.load(SeqCst) { Ok(()) } else { emulate_default_handler(SIGTSTP) }
}
