//! A temporary home folder, and running the program in it through pipes.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::{env, fs};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

pub struct Home {
    folder: TempDir,
    /// The value of `TICTACTOE_TIMEOUTS`: the kinds of timeout that stay enabled. See the program's
    /// `timeout.rs`.
    pub timeouts: &'static str,
}

#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self::with_timeouts("")
    }

    pub fn with_timeouts(timeouts: &'static str) -> Self {
        // On macOS the temporary folder is behind a symbolic link, which the program sees resolved.
        let parent =
            if cfg!(unix) { env::temp_dir().canonicalize().unwrap() } else { env::temp_dir() };
        Self { folder: TempDir::new_in(parent).unwrap(), timeouts }
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.root().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Returns a command that runs the program with the space-separated `args`, in a cleared
    /// environment that points to this home folder.
    pub fn command(&self, args: &str) -> Command {
        self.command_of(PROGRAM, args)
    }

    pub fn command_of(&self, program: impl AsRef<OsStr>, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(args.split_whitespace())
            .current_dir(self.root())
            .env_clear()
            .env("HOME", self.root())
            .env("TICTACTOE_TIMEOUTS", self.timeouts);
        if cfg!(windows) {
            // The XDG variables give the files the same places as on Unix.
            command
                .env("USERPROFILE", self.root())
                .env("APPDATA", self.root().join("AppData"))
                .env("XDG_CONFIG_HOME", self.root().join(".config"))
                .env("XDG_DATA_HOME", self.root().join(".local/share"))
                .envs(env::var_os("SystemRoot").map(|folder| ("SystemRoot", folder)));
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Output {
        run(&mut self.command(args), input.as_ref())
    }
}

pub fn run(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may end before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Output {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}
