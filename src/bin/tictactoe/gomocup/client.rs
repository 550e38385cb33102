//! Another program in the computer's seat.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use tictactoe::{Cell, Game, Limits, Rules};

use crate::util::text;

use super::process::Process;
use super::{in_turn, numbers, spell};

const TIME_TO_START: Duration = Duration::from_secs(5);
/// How far past its time a move may come.
const GRACE: Duration = Duration::from_secs(1);
/// Some engines drop a command that follows their move at once.
const BREATH: Duration = Duration::from_millis(10);
const MOST_LINES_A_MOVE: usize = 20_000;
const MAX_MEMORY: u64 = 1 << 28;

pub struct Engine {
    program: PathBuf,
    /// With the game as the engine knows it.
    running: Option<(Process, Game)>,
}

impl Engine {
    /// It starts when its first move is wanted.
    pub fn new(program: PathBuf) -> Self {
        Self { program, running: None }
    }

    /// A legal move, or else what the engine has done instead. It is then ended.
    pub fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Cell, String> {
        // After a take-back it is simplest, and works with every engine, to start afresh.
        let in_step = self.running.take().filter(|(_, known)| {
            game.moves().len().checked_sub(1).is_some_and(|count| game.rewound(count) == *known)
        });
        let (mut process, request) = match (in_step, game.moves().last()) {
            (Some((process, _)), Some(&last)) => (process, format!("TURN {}", spell(last))),
            _ => (self.start(game.rules(), limits)?, whole_board(game)),
        };
        thread::sleep(BREATH);
        process.say(&format!("INFO timeout_turn {}\n{request}", limits.time().as_millis()));
        let answer = answer(&process, limits.time() + GRACE, limits)?;
        let cell = match numbers(&answer).as_deref() {
            Some(&[col, row]) => Cell::new(row, col).filter(|&cell| game.is_legal(cell)),
            _ => return Err(format!("the engine said {} instead of a move", text::quote(&answer))),
        };
        let cell = cell.ok_or(format!(
            "the engine chose {}, which is not a free spot",
            text::excerpt(&answer)
        ))?;
        let mut known = game.clone();
        self.running = known.play(cell).ok().map(|()| (process, known));
        Ok(cell)
    }

    fn start(&self, rules: Rules, limits: &Limits) -> Result<Process, String> {
        let mut process = Process::start(&self.program).map_err(|error| {
            format!("the engine {} cannot be started: {error}", text::show_path(&self.program))
        })?;
        let cols = rules.cols();
        let rows = rules.rows();
        process.say(&if cols == rows {
            format!("START {cols}")
        } else {
            format!("RECTSTART {cols},{rows}")
        });
        let answer = answer(&process, TIME_TO_START, limits)?;
        if !answer.eq_ignore_ascii_case("OK") {
            return Err(format!(
                "the engine will not play this board: it said {}",
                text::quote(&answer)
            ));
        }
        process.say(&format!("INFO timeout_match 0\nINFO max_memory {MAX_MEMORY}\nINFO rule 0"));
        if rules.win_length() != 5 {
            process.say(&format!("INFO win_length {}", rules.win_length()));
        }
        if rules.is_misere() {
            process.say("INFO misere 1");
        }
        Ok(process)
    }
}

/// The marks of a starting position go first, in turn, and then the moves as they were played.
fn whole_board(game: &Game) -> String {
    let start = game.rewound(0);
    let stones_of = |mark| {
        let given = game.rules().cells().filter(|&cell| start.board().get(cell) == Some(mark));
        given
            .chain(
                game.moves().iter().copied().filter(|&cell| game.board().get(cell) == Some(mark)),
            )
            .collect::<Vec<_>>()
    };
    let stones =
        in_turn(&stones_of(game.to_move()), &stones_of(!game.to_move())).unwrap_or_default();
    let mut request = String::from("BOARD\n");
    for &(cell, is_own) in &stones {
        let _ = writeln!(request, "{},{}", spell(cell), if is_own { 1 } else { 2 });
    }
    if stones.is_empty() { "BEGIN".into() } else { request + "DONE" }
}

/// The next line that is not chatter.
fn answer(process: &Process, time: Duration, limits: &Limits) -> Result<String, String> {
    let started = Instant::now();
    let mut lines = 0;
    let is_chatter = |line: &str| {
        line.is_empty()
            || ["MESSAGE", "DEBUG"].iter().any(|word| line.to_ascii_uppercase().starts_with(word))
    };
    while started.elapsed() < time && !limits.is_stopped() {
        match process.lines.recv_timeout(Duration::from_millis(20)) {
            Ok(Some(line)) if !is_chatter(&line) => return Ok(line),
            Ok(Some(_)) if lines < MOST_LINES_A_MOVE => lines += 1,
            Ok(_) => return Err("the engine flooded its output".into()),
            Err(RecvTimeoutError::Disconnected) => {
                return Err("the engine ended without an answer".into());
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    Err("the engine did not answer in time".into())
}
