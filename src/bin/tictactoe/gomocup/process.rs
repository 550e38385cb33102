//! An external engine's child process, which is always ended before this program exits.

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

/// The line ending sent to engines. The protocol specifies CR LF, but managers on Unix send LF, and
/// engines written for them expect it.
const LINE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };
/// How long an engine has to exit after `END` before it is killed.
pub const EXIT_TIMEOUT: Timeout = Timeout::millis("exit", 1_000);
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// All running engine processes. The list is global because the program can exit on any thread,
/// while another is using an engine. A child's `stdin` stays open until it has been sent `END`.
static CHILDREN: Mutex<Vec<Child>> = Mutex::new(Vec::new());

/// A handle to an external engine's child process. Dropping it ends the process.
pub struct Process {
    id: u32,
    pub lines: Receiver<RawLine>,
}

impl Process {
    /// Spawns `program` directly, without a shell, and a thread that reads its output.
    pub fn start(program: &Path) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // Use a new process group, so that the engine's own children are killed with it.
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

/// Writes `lines` to the child's standard input. Errors are ignored, because a dead child is
/// detected by the end of its output. A whole game's commands fit in the pipe buffer, so a child
/// that does not read cannot block the write.
fn send(child: &mut Child, lines: &str) {
    if let Some(input) = &mut child.stdin {
        let _ = input.write_all(format!("{lines}\n").replace('\n', LINE_END).as_bytes());
    }
}

/// Sends each line of `output` to `lines`. Keeps reading after the receiver is dropped, because a
/// closed pipe would kill an engine that is still saving its state.
fn forward_lines(output: ChildStdout, lines: &SyncSender<RawLine>) -> io::Result<()> {
    let mut output = BufReader::new(CrAsLf(output));
    while let Some(line) = RawLine::read(&mut output)? {
        // Forward an overlong line before skipping its remainder, which may never end.
        let _ = lines.send(line.clone());
        line.skip_rest(&mut output)?;
    }
    Ok(())
}

/// Sends `END` to the children selected by `is_chosen`, and kills any left after `timeout`.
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

/// Sends `END` to every engine, and kills any left after `timeout`. Every exit path of the program
/// must call this or [`kill_all`].
pub fn end_all(timeout: Duration) {
    end(|_| true, timeout);
}

/// Kills every engine at once, without waiting for it to exit cleanly.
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
