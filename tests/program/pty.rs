//! A harness that runs a program in a pseudo-terminal. Each wait polls for a condition, so no test
//! depends on the machine's speed.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, LocalModes, tcflow, tcgetattr};

use crate::home::{Home, PROGRAM};

/// Timeout for each wait, long enough that only a hang reaches it.
const TIMEOUT: Duration = Duration::from_secs(30);

struct Output {
    raw: Vec<u8>,
    parser: vt100::Parser,
    /// Input delivered just before the reply to a cursor position query, as over a slow connection.
    delayed_input: String,
}

/// The master side of the pseudo-terminal, which [`Terminal::hang_up`] closes.
struct Master {
    pty: Box<dyn MasterPty + Send>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    reader: JoinHandle<()>,
    closing: Arc<AtomicBool>,
}

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Option<Master>,
    /// The slave side of the pseudo-terminal. macOS revokes it when the session leader exits.
    pub device: File,
    output: Arc<Mutex<Output>>,
}

pub fn command(home: &Home, program: &str, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home.root());
    command.env_clear();
    command.env("HOME", home.root());
    command.env("TICTACTOE_TIMEOUTS", home.timeouts);
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command
}

fn nonzero(side: u16) -> NonZeroU16 {
    NonZeroU16::new(side.max(2)).unwrap()
}

impl Terminal {
    /// Starts the game with the space-separated `args`.
    pub fn game(home: &Home, args: &str) -> Self {
        Self::with_env(home, args, &[])
    }

    pub fn with_env(home: &Home, args: &str, env: &[(&str, &str)]) -> Self {
        let mut command = command(home, PROGRAM, &args.split_whitespace().collect::<Vec<_>>());
        for (name, value) in env {
            command.env(name, value);
        }
        Self::start(command)
    }

    /// Starts a shell script in which `$0` is the game's executable.
    pub fn script(home: &Home, script: &str) -> Self {
        Self::start(command(home, "/bin/sh", &["-c", script, PROGRAM]))
    }

    pub fn start(command: CommandBuilder) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device =
            rustix::fs::open(pair.master.tty_name().unwrap(), flags, Mode::empty()).unwrap().into();
        let child = pair.slave.spawn_command(command).unwrap();
        let parser = vt100::Parser::new(nonzero(24), nonzero(80), 0);
        let output =
            Arc::new(Mutex::new(Output { raw: Vec::new(), parser, delayed_input: String::new() }));
        let mut screen = pair.master.try_clone_reader().unwrap();
        let closing = Arc::new(AtomicBool::new(false));
        let shared = Arc::clone(&output);
        let stop = Arc::clone(&closing);
        let keyboard = Arc::new(Mutex::new(pair.master.take_writer().unwrap()));
        let answers = Arc::clone(&keyboard);
        let reader = thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                if stop.load(Ordering::SeqCst) {
                    break;
                }
                let mut output = shared.lock().unwrap();
                output.raw.extend(&bytes[..count]);
                output.parser.process(&bytes[..count]);
                if output.raw.ends_with(b"\x1b[6n") {
                    let answer = format!("{}\x1b[1;1R", output.delayed_input);
                    drop(output);
                    let _ = answers.lock().unwrap().write_all(answer.as_bytes());
                }
            }
        });
        let master = Master { keyboard, pty: pair.master, reader, closing };
        Self { child, master: Some(master), device, output }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        let master = self.master.as_ref().unwrap();
        master.keyboard.lock().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Queues `keys` to be sent just before the reply to the program's next cursor position query.
    pub fn send_before_reply(&mut self, keys: &str) -> &mut Self {
        self.output.lock().unwrap().delayed_input = keys.into();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.output.lock().unwrap().parser.set_size(nonzero(rows), nonzero(cols));
        let master = self.master.as_ref().unwrap();
        master.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Returns the concatenated `/proc` status files of the program's threads.
    #[cfg(target_os = "linux")]
    pub fn thread_statuses(&self) -> String {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap().flatten();
        threads
            .filter_map(|task| std::fs::read_to_string(task.path().join("status")).ok())
            .collect()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        if let Some(master) = self.master.take() {
            master.closing.store(true, Ordering::SeqCst);
            let _ = self.device.write_all(b" ");
            master.reader.join().unwrap();
        }
        self
    }

    pub fn text(&self) -> String {
        self.output.lock().unwrap().parser.screen().contents()
    }

    /// Returns all of the program's output so far, including escape sequences.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().raw).into()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < TIMEOUT, "waited in vain for {what} on:\n{}", self.text());
            thread::sleep(Duration::from_micros(200));
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.text().contains(text))
    }

    fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits for the program to exit and for all its output to be read, and returns its exit
    /// status.
    #[track_caller]
    pub fn exits(&mut self) -> u32 {
        self.until("the end", Self::has_ended);
        if self.master.is_some() {
            // If the device was revoked, the marker cannot be written, and the reader exits
            // instead.
            let _ = self.device.write_all(b"<end>");
            self.until("the last output", |terminal| {
                terminal.raw().ends_with("<end>")
                    || terminal.master.as_ref().is_some_and(|master| master.reader.is_finished())
            });
        }
        self.child.wait().unwrap().exit_code()
    }

    /// Returns whether the terminal is in a shell's state: main screen, visible cursor, cooked
    /// mode, and no mouse or paste reporting.
    pub fn is_restored(&self) -> bool {
        let output = self.output.lock().unwrap();
        let screen = output.parser.screen();
        let cooked = tcgetattr(&self.device)
            .unwrap()
            .local_modes
            .contains(LocalModes::ECHO | LocalModes::ICANON);
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        cooked
            && !mouse
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            // On macOS even a killed leader waits for its output to drain.
            let _ = tcflow(&self.device, Action::OOn);
            self.signal(Signal::KILL);
        }
        let _ = self.child.wait();
    }
}
