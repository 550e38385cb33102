//! The protocol's client: runs an external engine as the computer player.

use std::fmt::Write;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use tictactoe::{Cell, Game, Limits, Mark, Rules};

use crate::files::lines::RawLine;
use crate::text;
use crate::timeout::Timeout;

use super::process::Process;
use super::{coordinates, interleave, numbers, split_word};

const START_TIMEOUT: Timeout = Timeout::millis("engine-start", 5_000);
/// Grace period by which an engine may exceed its time limit for a move.
const MAX_OVERTIME: Timeout = Timeout::millis("engine-move", 1_000);
/// Delay before each move request. Some engines drop a command sent directly after their move.
const PAUSE_AFTER_MOVE: Duration = Duration::from_millis(10);
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// Maximum time counted against an engine's time limit for one poll of its output. A longer gap
/// means that this process was suspended, as by Ctrl-Z.
const MAX_CLOCK_STEP: Duration = Duration::from_millis(100);
const MAX_MESSAGES_PER_MOVE: usize = 1_000_000;
/// The protocol's `time_left`, in milliseconds, for a match with no limit. It is also the largest
/// value that an engine must be able to parse.
const UNLIMITED_MILLIS: u128 = i32::MAX as u128;
/// Memory limit announced to the engine, in bytes.
const MAX_MEMORY: u64 = 1 << 28;

/// An external program that plays as the computer, over the Gomocup protocol.
pub struct Engine {
    program: PathBuf,
    running: Option<Running>,
}

/// An external engine's live process, with the position that it has been given.
struct Running {
    process: Process,
    /// The game up to the external engine's last move, kept to tell whether sending one new move
    /// brings the engine up to date.
    game: Game,
}

impl Running {
    /// Returns the last move of `game` if it is the only one that the engine has not seen.
    fn only_new_move(&self, game: &Game) -> Option<Cell> {
        let (&last, earlier) = game.moves().split_last()?;
        (game.rewound(earlier.len()) == self.game).then_some(last)
    }
}

impl Engine {
    /// Creates an engine for `program`. The process starts when its first move is requested.
    pub fn new(program: PathBuf) -> Self {
        Self { program, running: None }
    }

    /// Asks the engine for its move in `game`, starting it if necessary. If it gives no legal move,
    /// ends its process and returns a message that says what went wrong.
    pub fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Cell, String> {
        let mut process;
        let request;
        if let Some(running) = self.running.take()
            && let Some(last) = running.only_new_move(game)
        {
            process = running.process;
            request = format!("TURN {}", coordinates(last));
        } else {
            // Start a new process. After an undo, that is simplest and works with every engine.
            process = self.start(game.rules(), limits)?;
            request = position_request(game);
        }
        let cell = request_move(&mut process, &request, game, limits)?;
        let mut game = game.clone();
        game.play(cell).map_err(|error| error.to_string())?;
        self.running = Some(Running { process, game });
        Ok(cell)
    }

    /// Returns the message for a failure to start the engine, with the fix for common causes.
    fn start_error_message(&self, error: &io::Error) -> String {
        let name = text::show_path(&self.program);
        let is_file = self.program.is_file();
        let cause = match error.kind() {
            ErrorKind::NotFound if is_file && self.program.components().count() == 1 => {
                format!("write ./{name} for a program in this folder")
            }
            ErrorKind::PermissionDenied if is_file && cfg!(unix) => {
                format!("allow it to run, with chmod +x {name}")
            }
            _ => error.to_string(),
        };
        format!("the engine {name} cannot be started: {cause}")
    }

    fn start(&self, rules: Rules, limits: &Limits) -> Result<Process, String> {
        let mut process =
            Process::start(&self.program).map_err(|error| self.start_error_message(&error))?;
        let cols = rules.cols();
        let rows = rules.rows();
        if cols == rows {
            process.send(&format!("START {cols}"));
        } else {
            process.send(&format!("RECTSTART {cols},{rows}"));
        }
        let answer = read_answer(&process.lines, START_TIMEOUT.duration(), limits, Instant::now)?;
        let (word, _) = split_word(&answer);
        if !word.eq_ignore_ascii_case("OK") {
            return Err(format!(
                "the engine will not play this board: it said {}",
                text::quote(&answer)
            ));
        }
        process.send(&format!("INFO timeout_match 0\nINFO max_memory {MAX_MEMORY}\nINFO rule 0"));
        if rules.win_length() != 5 {
            process.send(&format!("INFO win_length {}", rules.win_length()));
        }
        if rules.is_misere() {
            process.send("INFO misere 1");
        }
        Ok(process)
    }
}

fn request_move(
    process: &mut Process,
    request: &str,
    game: &Game,
    limits: &Limits,
) -> Result<Cell, String> {
    // Announce a time limit of at least 1 ms, because some engines take 0 for no limit.
    let millis = limits.time().as_millis().clamp(1, UNLIMITED_MILLIS);
    let time = limits.time().saturating_add(MAX_OVERTIME.duration());
    thread::sleep(PAUSE_AFTER_MOVE);
    process
        .send(&format!("INFO timeout_turn {millis}\nINFO time_left {UNLIMITED_MILLIS}\n{request}"));
    let answer = read_answer(&process.lines, time, limits, Instant::now)?;
    let (word, suggestion) = split_word(&answer);
    if !word.eq_ignore_ascii_case("SUGGEST") {
        return parse_move(&answer, game);
    }
    let suggested = parse_move(suggestion, game)?;
    thread::sleep(PAUSE_AFTER_MOVE);
    process.send(&format!("PLAY {}", coordinates(suggested)));
    // The engine's answer to `PLAY` is its move, and may differ from its suggestion.
    parse_move(&read_answer(&process.lines, time, limits, Instant::now)?, game)
}

fn parse_move(answer: &str, game: &Game) -> Result<Cell, String> {
    let Some(&[col, row]) = numbers(answer).as_deref() else {
        return Err(format!("the engine said {} instead of a move", text::quote(answer)));
    };
    match Cell::new(row, col) {
        Some(cell) if game.is_legal(cell) => Ok(cell),
        _ => Err(format!("the engine chose {}, which is not a free spot", text::excerpt(answer))),
    }
}

/// Returns the `BEGIN` or `BOARD` command that gives a new engine the whole position of `game`.
fn position_request(game: &Game) -> String {
    let own = cells_of(game, game.to_move());
    let other = cells_of(game, !game.to_move());
    let stones = interleave(&own, &other).unwrap_or_default();
    if stones.is_empty() {
        return "BEGIN".into();
    }
    let mut request = String::from("BOARD\n");
    for stone in stones {
        let owner = if stone.is_own { 1 } else { 2 };
        let _ = writeln!(request, "{},{owner}", coordinates(stone.cell));
    }
    request + "DONE"
}

/// Returns the cells that hold `mark`: those of the starting position, then the moves in order.
fn cells_of(game: &Game, mark: Mark) -> Vec<Cell> {
    let start = game.rewound(0);
    let given = game.rules().cells().filter(|&cell| start.board().get(cell) == Some(mark));
    let played = game.moves().iter().copied().filter(|&cell| game.board().get(cell) == Some(mark));
    given.chain(played).collect()
}

/// Returns the engine's next line, skipping blank, `MESSAGE` and `DEBUG` lines. Fails if `time`
/// passes, `limits` is stopped, or the engine exits or floods its output. `now` reads the clock.
fn read_answer(
    lines: &Receiver<RawLine>,
    time: Duration,
    limits: &Limits,
    mut now: impl FnMut() -> Instant,
) -> Result<String, String> {
    let mut waited = Duration::ZERO;
    let mut messages = 0;
    while waited < time && !limits.is_stopped() {
        let started = now();
        match lines.recv_timeout(POLL_INTERVAL) {
            Ok(line) => match line.lossy_text() {
                text if text.is_empty() => {}
                text if is_message(&text) && messages < MAX_MESSAGES_PER_MOVE => messages += 1,
                text if is_message(&text) || line.is_too_long() => {
                    return Err("the engine flooded its output".into());
                }
                text => return Ok(text),
            },
            Err(RecvTimeoutError::Disconnected) => {
                return Err("the engine ended without an answer".into());
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        waited += (now() - started).min(MAX_CLOCK_STEP);
    }
    Err("the engine did not answer in time".into())
}

/// Returns whether `line` is a `MESSAGE` or `DEBUG` line, which an engine may print at any time.
fn is_message(line: &str) -> bool {
    let line = line.to_ascii_uppercase();
    line.starts_with("MESSAGE") || line.starts_with("DEBUG")
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    /// Runs `read_answer` with a one-second timeout, on `messages` message lines and then a move.
    /// Each line takes `step` to arrive.
    fn answer_after(messages: usize, step: Duration) -> Result<String, String> {
        let (sender, lines) = mpsc::channel();
        let output = "MESSAGE\n".repeat(messages) + "0,0\n";
        let mut output = output.as_bytes();
        while let Some(line) = RawLine::read(&mut output).unwrap() {
            sender.send(line).unwrap();
        }
        let mut now = Instant::now();
        read_answer(&lines, Duration::from_secs(1), &Limits::new(Duration::MAX), || {
            now += step;
            now
        })
    }

    #[test]
    fn messages_do_not_buy_an_engine_time() {
        let step = Duration::from_millis(50);
        assert_eq!(answer_after(19, step).unwrap(), "0,0");
        assert!(answer_after(20, step).unwrap_err().contains("in time"));
    }

    #[test]
    fn the_time_that_the_game_is_suspended_is_not_the_engines() {
        assert_eq!(answer_after(1, Duration::from_secs(3600)).unwrap(), "0,0");
    }

    #[test]
    fn too_many_messages_are_a_flood() {
        let answer = answer_after(MAX_MESSAGES_PER_MOVE + 1, Duration::ZERO);
        assert!(answer.unwrap_err().contains("flooded"));
    }
}
