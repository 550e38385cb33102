//! Another program in the computer's seat.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use tictactoe::{Cell, Game, Limits, Mark, Rules};

use crate::util::text;

use super::process::{LineTooLong, Process};
use super::{coordinates, in_turn, numbers};

const START_TIMEOUT: Duration = Duration::from_secs(5);
/// How far past its time a move may come.
const MAX_OVERTIME: Duration = Duration::from_secs(1);
/// Some engines drop a command that follows their move at once.
const PAUSE_AFTER_MOVE: Duration = Duration::from_millis(10);
const MAX_MESSAGES_PER_MOVE: usize = 20_000;
const MAX_MEMORY: u64 = 1 << 28;

pub struct Engine {
    program: PathBuf,
    running: Option<Running>,
}

struct Running {
    process: Process,
    /// The game as the engine knows it.
    game: Game,
}

impl Running {
    /// The last move of `game`, if that is all that the engine does not know.
    fn only_new_move(&self, game: &Game) -> Option<Cell> {
        let (&last, earlier) = game.moves().split_last()?;
        (game.rewound(earlier.len()) == self.game).then_some(last)
    }
}

impl Engine {
    /// It starts when its first move is wanted.
    pub fn new(program: PathBuf) -> Self {
        Self { program, running: None }
    }

    /// A legal move, or else what the engine has done instead. It is then ended.
    pub fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Cell, String> {
        let mut process;
        let request;
        if let Some(running) = self.running.take()
            && let Some(last) = running.only_new_move(game)
        {
            process = running.process;
            request = format!("TURN {}", coordinates(last));
        } else {
            // After a take-back it is simplest, and works with every engine, to start afresh.
            process = self.start(game.rules(), limits)?;
            request = whole_board(game);
        }
        thread::sleep(PAUSE_AFTER_MOVE);
        process.send(&format!("INFO timeout_turn {}\n{request}", limits.time().as_millis()));
        let answer = read_answer(&process, limits.time() + MAX_OVERTIME, limits)?;
        let Some(&[col, row]) = numbers(&answer).as_deref() else {
            return Err(format!("the engine said {} instead of a move", text::quote(&answer)));
        };
        let not_free =
            || format!("the engine chose {}, which is not a free spot", text::excerpt(&answer));
        let cell = Cell::new(row, col).ok_or_else(not_free)?;
        let mut game = game.clone();
        game.play(cell).map_err(|_| not_free())?;
        self.running = Some(Running { process, game });
        Ok(cell)
    }

    fn start(&self, rules: Rules, limits: &Limits) -> Result<Process, String> {
        let mut process = Process::start(&self.program).map_err(|error| {
            format!("the engine {} cannot be started: {error}", text::show_path(&self.program))
        })?;
        let cols = rules.cols();
        let rows = rules.rows();
        if cols == rows {
            process.send(&format!("START {cols}"));
        } else {
            process.send(&format!("RECTSTART {cols},{rows}"));
        }
        let answer = read_answer(&process, START_TIMEOUT, limits)?;
        if !answer.eq_ignore_ascii_case("OK") {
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

/// The request for a move from an engine that knows nothing of `game`.
fn whole_board(game: &Game) -> String {
    let own = cells_of(game, game.to_move());
    let other = cells_of(game, !game.to_move());
    let stones = in_turn(&own, &other).unwrap_or_default();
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

/// The marks of a starting position go first, and then the moves as they were played.
fn cells_of(game: &Game, mark: Mark) -> Vec<Cell> {
    let start = game.rewound(0);
    let given = game.rules().cells().filter(|&cell| start.board().get(cell) == Some(mark));
    let played = game.moves().iter().copied().filter(|&cell| game.board().get(cell) == Some(mark));
    given.chain(played).collect()
}

/// The next line that is not just a message.
fn read_answer(process: &Process, time: Duration, limits: &Limits) -> Result<String, String> {
    let started = Instant::now();
    let mut messages = 0;
    while started.elapsed() < time && !limits.is_stopped() {
        match process.lines.recv_timeout(Duration::from_millis(20)) {
            Ok(Ok(line)) if !is_message(&line) => return Ok(line),
            Ok(Ok(_)) if messages < MAX_MESSAGES_PER_MOVE => messages += 1,
            Ok(Ok(_) | Err(LineTooLong)) => return Err("the engine flooded its output".into()),
            Err(RecvTimeoutError::Disconnected) => {
                return Err("the engine ended without an answer".into());
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    Err("the engine did not answer in time".into())
}

/// Whether an engine may print `line` at any time.
fn is_message(line: &str) -> bool {
    let line = line.to_ascii_uppercase();
    line.is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG")
}
