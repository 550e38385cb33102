//! Measures startup and `stats` times as the record of finished games grows:
//! `cargo bench --bench record`.

use std::error::Error;
use std::fs;
use std::io::{BufReader, Read, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

type Fallible<T> = Result<T, Box<dyn Error>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");
const RECORD: &str = include_str!("../tests/fixtures/record-v1/games.jsonl");
const SAVE: &str =
    include_str!("../tests/fixtures/unfinished-v3/unfinished/00000001-0000000000000001.json");

/// Starts the program in a pseudo-terminal, and returns the time until its menu is drawn.
fn first_frame(home: &Path) -> Fallible<Duration> {
    let started = Instant::now();
    let pty = native_pty_system().openpty(PtySize::default())?;
    let mut command = CommandBuilder::new(PROGRAM);
    command.cwd(home);
    command.env_clear();
    command.env("HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    let mut child = pty.slave.spawn_command(command)?;
    drop(pty.slave);
    let mut screen = BufReader::new(pty.master.try_clone_reader()?);
    let mut keyboard = pty.master.take_writer()?;
    let mut drawn = Vec::new();
    while !drawn.ends_with(b"Exit") {
        let mut byte = [0];
        screen.read_exact(&mut byte)?;
        drawn.extend(byte);
        // The program queries the cursor position and blocks until the terminal replies.
        if drawn.ends_with(b"\x1b[6n") {
            keyboard.write_all(b"\x1b[1;1R")?;
        }
    }
    let elapsed = started.elapsed();
    // Close the terminal first, so that the program does not wait for a reply as it exits.
    drop((keyboard, screen, pty.master));
    child.kill()?;
    child.wait()?;
    Ok(elapsed)
}

/// Returns the run time of `tictactoe stats`, and asserts that it counted `games` games.
fn stats(home: &Path, games: usize) -> Fallible<Duration> {
    let started = Instant::now();
    let output = Command::new(PROGRAM)
        .arg("stats")
        .current_dir(home)
        .env_clear()
        .env("HOME", home)
        .output()?;
    assert!(output.stdout.starts_with(format!("Games: {games}\n").as_bytes()));
    Ok(started.elapsed())
}

fn median_ms(runs: usize, work: impl Fn() -> Fallible<Duration>) -> Fallible<f64> {
    let mut times = (0..runs).map(|_| work()).collect::<Fallible<Vec<_>>>()?;
    times.sort();
    Ok(times[runs / 2].as_secs_f64() * 1e3)
}

fn main() -> Fallible<()> {
    if cfg!(not(unix)) {
        println!("This benchmark needs a Unix pseudo-terminal.");
        return Ok(());
    }
    let sample: Vec<_> = RECORD.split_inclusive('\n').collect();
    println!("games\tunfinished\tfirst_frame_ms\tstats_ms");
    for (games, unfinished) in [(0, 0), (1_000, 10), (10_000, 100), (100_000, 1_000)] {
        let home = tempfile::tempdir()?;
        let data = home.path().join(".local/share/tictactoe");
        fs::create_dir_all(data.join("unfinished"))?;
        for number in 1..=unfinished {
            fs::write(data.join(format!("unfinished/{number:08}-{number:016x}.json")), SAVE)?;
        }
        let lines = sample[..1].iter().chain(sample[1..].iter().cycle().take(games));
        fs::write(data.join("games.jsonl"), lines.copied().collect::<String>())?;
        let first_frame = median_ms(21, || first_frame(home.path()))?;
        let stats = median_ms(7, || stats(home.path(), games))?;
        println!("{games}\t{unfinished}\t\t{first_frame:.1}\t\t{stats:.1}");
    }
    Ok(())
}
