//! Another program as a child process, which is never left running.

use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::CrAsLf;
use crate::files::lines::RawLine;
use crate::timeout::Timeout;

/// The protocol's is CR LF. Managers on Unix send LF, and engines written for them expect it.
const LINE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };
/// How long an engine has to end by itself, after `END`.
pub const EXIT_TIMEOUT: Timeout = Timeout::millis("exit", 1_000);
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// The program can end on any thread, with a child in the hands of another. Each keeps its `stdin`
/// until it has been sent `END`.
static CHILDREN: Mutex<Vec<Child>> = Mutex::new(Vec::new());

pub struct Process {
    id: u32,
    pub lines: Receiver<RawLine>,
}

impl Process {
    /// No shell is involved.
    pub fn start(program: &Path) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // In a group of its own, so that whatever it starts ends with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut children = children();
        let mut child = command.spawn()?;
        let id = child.id();
        let output = child.stdout.take();
        children.push(child);
        let output = output.ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || forward_lines(output, &sender));
        Ok(Self { id, lines })
    }

    pub fn send(&mut self, lines: &str) {
        if let Some(child) = children().iter_mut().find(|child| child.id() == self.id) {
            send(child, lines);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let id = self.id;
        thread::spawn(move || end(|child| child.id() == id, EXIT_TIMEOUT.duration()));
    }
}

fn children() -> MutexGuard<'static, Vec<Child>> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child that has gone shows that by its output ending. A whole game's commands fit in the pipe,
/// so one that does not read them cannot block this.
fn send(child: &mut Child, lines: &str) {
    if let Some(input) = &mut child.stdin {
        let _ = input.write_all(format!("{lines}\n").replace('\n', LINE_END).as_bytes());
    }
}

/// Reads on when nobody is listening, since a closed pipe would kill an engine that is saving.
fn forward_lines(output: ChildStdout, lines: &SyncSender<RawLine>) -> io::Result<()> {
    let mut output = BufReader::new(CrAsLf(output));
    while let Some(line) = RawLine::read(&mut output)? {
        // A line that never ends is passed on before its rest is waited for.
        let _ = lines.send(line.clone());
        line.skip_rest(&mut output)?;
    }
    Ok(())
}

/// Sends `END`, and kills whatever is left after `timeout`.
fn end(is_chosen: impl Fn(&Child) -> bool, timeout: Duration) {
    let started = Instant::now();
    loop {
        let mut is_any_running = false;
        for child in children().iter_mut().filter(|child| is_chosen(child)) {
            send(child, "END");
            child.stdin = None;
            is_any_running |= matches!(child.try_wait(), Ok(None));
        }
        if !is_any_running || started.elapsed() >= timeout {
            break;
        }
        thread::sleep(POLL_INTERVAL);
    }
    kill(is_chosen);
}

fn kill(is_chosen: impl Fn(&Child) -> bool) {
    for mut child in children().extract_if(.., |child| is_chosen(child)) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&child),
            rustix::process::Signal::KILL,
        );
        let _ = child.kill();
        let _ = child.wait();
    }
}

/// Gives every engine up to `timeout` to end by itself. Each way out of the program calls this, or
/// else [`kill_all`].
pub fn end_all(timeout: Duration) {
    end(|_| true, timeout);
}

/// For when there is no time to wait.
pub fn kill_all() {
    kill(|_| true);
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_engine_may_take_its_time_to_save() {
        let mut shell = Process::start(Path::new("/bin/sh")).unwrap();
        shell.send("END() { sleep 0.05; echo saved; }");
        end(|child| child.id() == shell.id, Duration::MAX);
        assert_eq!(shell.lines.recv().unwrap().lossy_text(), "saved");
    }
}
