//! Another program as a child process, which is never left running.

use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crate::util::lines::{LossyLine, LossyLines};

/// The protocol's is CR LF. Managers on Unix send LF, and engines written for them expect it.
const LINE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };
/// How long an engine has to end by itself.
const EXIT_TIMEOUT: Duration = Duration::from_millis(100);

/// The program can end on any thread, with a child in the hands of another.
static CHILDREN: Mutex<Vec<Child>> = Mutex::new(Vec::new());

pub struct Process {
    id: u32,
    input: ChildStdin,
    pub lines: Receiver<LossyLine>,
}

impl Process {
    /// No shell is involved.
    pub fn start(program: &Path) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // In a group of its own, so that whatever it starts ends with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut children = CHILDREN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut child = command.spawn()?;
        let id = child.id();
        let input = child.stdin.take();
        let output = child.stdout.take();
        children.push(child);
        let input = input.ok_or(io::ErrorKind::BrokenPipe)?;
        let output = output.ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || forward_lines(output, &sender));
        Ok(Self { id, input, lines })
    }

    /// A child that has gone shows that by its output ending.
    pub fn send(&mut self, lines: &str) {
        let _ = self.input.write_all(format!("{lines}\n").replace('\n', LINE_END).as_bytes());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END");
        let id = self.id;
        thread::spawn(move || {
            thread::sleep(EXIT_TIMEOUT);
            kill(|child| child.id() == id);
        });
    }
}

/// Until the output ends, or nobody is listening.
fn forward_lines(output: ChildStdout, lines: &SyncSender<LossyLine>) {
    let mut output = LossyLines::new(BufReader::new(output));
    while let Ok(Some(line)) = output.read() {
        if lines.send(line).is_err() {
            return;
        }
    }
}

fn kill(is_chosen: impl Fn(&Child) -> bool) {
    let mut children = CHILDREN.lock().unwrap_or_else(PoisonError::into_inner);
    for mut child in children.extract_if(.., |child| is_chosen(child)) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&child),
            rustix::process::Signal::KILL,
        );
        let _ = child.kill();
        let _ = child.wait();
    }
}

/// To be called on every way out of the program.
pub fn kill_all() {
    kill(|_| true);
}

/// For a front end that has no other use for signals: they end it as they would have, but not
/// before its children.
#[cfg(unix)]
pub fn kill_all_on_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for signal in &mut signals {
            kill_all();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
