//! An external engine as a player, over the Gomocup protocol for k in a row and the `CodinGame`
//! protocol for Ultimate.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;
use tictactoe::lab::{Entrant, Fallible, Player};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, ultimate};

/// A match entrant that runs the external engine at this path.
pub struct Program(pub PathBuf);

/// An engine's child process for one game, running in its own temporary folder.
struct Process {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    has_moved: bool,
    _folder: TempDir,
}

impl Entrant for Program {
    fn player(&self, _: Variant) -> Fallible<Player> {
        let mut process = Process::start(&self.0)?;
        Ok(Box::new(move |game, context| {
            let cell = match game {
                Game::Row(game) => process.gomocup_move(game, context.limits().time())?,
                Game::Ultimate(game) => process.codingame_move(game)?,
            };
            process.has_moved = true;
            Ok(cell)
        }))
    }

    fn takes_openings(&self, variant: Variant) -> bool {
        variant != Variant::Ultimate
    }
}

impl Process {
    fn start(program: &Path) -> Fallible<Self> {
        let folder = tempfile::tempdir()?;
        let mut command = Command::new(program);
        if program.file_stem().is_some_and(|name| name == "tictactoe") {
            command.arg("engine");
        }
        command.current_dir(&folder).env_clear().stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let input = child.stdin.take().ok_or("no input")?;
        let output = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        Ok(Self { child, input, output, has_moved: false, _folder: folder })
    }

    /// Asks the engine for a move over the Gomocup protocol. The first request also sends the time
    /// limit and the whole board.
    fn gomocup_move(&mut self, game: &tictactoe::Game, time: Duration) -> Fallible<Cell> {
        // Some engines drop a command that arrives immediately after their move.
        thread::sleep(Duration::from_millis(10));
        if self.has_moved {
            let last = game.moves().last().ok_or("no move to answer")?;
            writeln!(self.input, "TURN {},{}", last.col(), last.row())?;
        } else {
            writeln!(self.input, "START {}", game.rules().cols())?;
            writeln!(self.input, "INFO timeout_turn {}", time.as_millis())?;
            writeln!(self.input, "INFO timeout_match 0\nINFO rule 0\nBOARD")?;
            for &cell in game.moves() {
                let owner = if game.board().get(cell) == Some(game.to_move()) { 1 } else { 2 };
                writeln!(self.input, "{},{},{owner}", cell.col(), cell.row())?;
            }
            writeln!(self.input, "DONE")?;
        }
        for line in &mut self.output {
            if let Some((col, row)) = line?.trim().split_once(',')
                && let Some(cell) = parse_cell(row, col)
            {
                return Ok(cell);
            }
        }
        Err("an engine ended without a move".into())
    }

    /// Asks the bot for a move over the `CodinGame` protocol, which sends the last move and the
    /// legal moves. The protocol cannot send a time limit.
    fn codingame_move(&mut self, game: &ultimate::Game) -> Fallible<Cell> {
        match game.moves() {
            [] => writeln!(self.input, "-1 -1")?,
            [_, _, ..] if !self.has_moved => return Err("a bot cannot be given an opening".into()),
            [.., last] => writeln!(self.input, "{} {}", last.row(), last.col())?,
        }
        writeln!(self.input, "{}", game.legal_moves().count())?;
        for cell in game.legal_moves() {
            writeln!(self.input, "{} {}", cell.row(), cell.col())?;
        }
        let answer = self.output.next().ok_or("a bot ended without a move")??;
        let mut words = answer.split_whitespace();
        let cell = words.next().zip(words.next()).and_then(|(row, col)| parse_cell(row, col));
        Ok(cell.ok_or(format!("a bot answered {answer:?}"))?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

fn parse_cell(row: &str, col: &str) -> Option<Cell> {
    Cell::new(row.parse().ok()?, col.parse().ok()?)
}
