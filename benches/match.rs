//! Plays five in a row on 15x15 against an engine, or against another build named `tictactoe`:
//! `cargo bench --bench match -- PROGRAM [OPENINGS] [PAIRS] [MILLISECONDS]`.
//!
//! Both sides speak the Gomocup protocol: a build is run as `tictactoe engine`.
//!
//! OPENINGS is a file with one opening a line, such as `h8 i9 g7 f9`. Each is played twice, with the
//! seats swapped. With `-` or no file they are random, and many of those are won for one side, which
//! pulls a score toward 50%.

use std::error::Error;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tictactoe::ai::Context;
use tictactoe::{Cell, Game, Limits, Mark, Rules};

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Engine {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    has_board: bool,
    slowest_move: Duration,
}

impl Engine {
    fn start(program: &Path, home: &Path, millis: u64) -> Fallible<Self> {
        let mut command = Command::new(program);
        if program.file_stem().is_some_and(|name| name == "tictactoe") {
            command.arg("engine");
        }
        let mut child = command
            .current_dir(home)
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        let mut engine = Self { child, lines, has_board: false, slowest_move: Duration::ZERO };
        engine.send("START 15")?;
        engine.send(&format!("INFO timeout_turn {millis}"))?;
        engine.send("INFO timeout_match 0")?;
        engine.send("INFO rule 0")?;
        Ok(engine)
    }

    fn send(&mut self, line: &str) -> Fallible<()> {
        writeln!(self.child.stdin.as_mut().ok_or("no input")?, "{line}")?;
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Fallible<Cell> {
        // Some engines drop a command that follows their move at once.
        thread::sleep(Duration::from_millis(10));
        let asked = Instant::now();
        if self.has_board {
            let last = game.moves().last().ok_or("no move to answer")?;
            self.send(&format!("TURN {},{}", last.col(), last.row()))?;
        } else {
            self.send_board(game)?;
        }
        for line in &mut self.lines {
            if let Some(cell) = parse_move(&line?) {
                self.slowest_move = self.slowest_move.max(asked.elapsed());
                return Ok(cell);
            }
        }
        Err("an engine ended without a move".into())
    }

    fn send_board(&mut self, game: &Game) -> Fallible<()> {
        self.send("BOARD")?;
        for &cell in game.moves() {
            let owner = if game.board().get(cell) == Some(game.to_move()) { 1 } else { 2 };
            self.send(&format!("{},{},{owner}", cell.col(), cell.row()))?;
        }
        self.has_board = true;
        self.send("DONE")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

fn parse_move(line: &str) -> Option<Cell> {
    let (col, row) = line.trim().split_once(',')?;
    Cell::new(row.parse().ok()?, col.parse().ok()?)
}

/// The winner of one game, in which `ours` has `seat`.
fn play(ours: &mut Engine, peer: &mut Engine, seat: Mark, opening: &str) -> Fallible<Option<Mark>> {
    let mut game = Game::new(Rules::new(15, 15)?, Mark::X);
    for name in opening.split_whitespace() {
        game.play(game.rules().parse_cell(name)?)?;
    }
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.winner());
        }
        let cell = if game.to_move() == seat { ours.choose(&game)? } else { peer.choose(&game)? };
        game.play(cell)?;
    }
}

fn random_opening(seed: u64) -> String {
    let mut context = Context::new(seed, Limits::new(Duration::ZERO));
    let mut cells: Vec<_> =
        (0..49).filter_map(|place| Cell::new(4 + place / 7, 4 + place % 7)).collect();
    cells.sort_by_cached_key(|_| context.random_u64());
    cells[..4].iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn main() -> Fallible<()> {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let argument =
        |place: usize, usual: &'static str| arguments.get(place).map_or(usual, String::as_str);
    let Some(peer) = arguments.first() else {
        println!("Name a program to play against: see benches/match.rs.");
        return Ok(());
    };
    let ours = Path::new(env!("CARGO_BIN_EXE_tictactoe"));
    let peer = fs::canonicalize(peer)?;
    let pairs = argument(2, "100").parse()?;
    let millis = argument(3, "200").parse()?;
    let openings: Vec<_> = match argument(1, "-") {
        "-" => (0..pairs as u64).map(random_opening).collect(),
        path => fs::read_to_string(path)?.lines().take(pairs).map(String::from).collect(),
    };
    let mut won = 0;
    let mut drawn = 0;
    let mut lost = 0;
    let mut slowest_move = Duration::ZERO;
    for opening in &openings {
        for seat in Mark::ALL {
            let home = tempfile::tempdir()?;
            let mut our_engine = Engine::start(ours, home.path(), millis)?;
            let mut peer_engine = Engine::start(&peer, home.path(), millis)?;
            let winner = play(&mut our_engine, &mut peer_engine, seat, opening)?;
            slowest_move = slowest_move.max(our_engine.slowest_move);
            match winner {
                None => drawn += 1,
                Some(winner) if winner == seat => won += 1,
                Some(_) => lost += 1,
            }
        }
    }
    println!(
        "score {:.0}%: won {won}, drawn {drawn}, lost {lost}",
        50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost)
    );
    println!("our slowest move took {} ms", slowest_move.as_millis());
    Ok(())
}
