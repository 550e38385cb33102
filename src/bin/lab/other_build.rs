//! Another build of `lab` as a player, so that a change can be tested against the build before it.
//!
//! The other build runs as `lab play`. For each move it is sent one line, with the time limit in
//! milliseconds, a seed and the game, and it replies with a cell.

use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tictactoe::ai::{Context, Difficulty};
use tictactoe::lab::{Contestant, Entrant, Fallible, Player};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Limits, notation};

/// A match entrant that runs another build of `lab`, at this path.
pub struct Build(pub PathBuf);

/// A child process that exits when its input is closed. Dropping this closes it, and waits.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

impl Entrant for Build {
    fn player(&self, _: Variant) -> Fallible<Player> {
        let mut child = Command::new(&self.0)
            .arg("play")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut answers = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        let mut running = Running(child);
        Ok(Box::new(move |game, context| {
            let millis = context.limits().time().as_millis();
            let request =
                format!("{millis} {} {}\n", context.random_u64(), notation::to_line(game));
            running.input()?.write_all(request.as_bytes())?;
            Ok(game.parse_cell(&answers.next().ok_or("a build ended without a move")??)?)
        }))
    }
}

impl Running {
    fn input(&mut self) -> Fallible<&mut impl Write> {
        Ok(self.0.stdin.as_mut().ok_or("no input")?)
    }
}

/// Runs the `play` subcommand for one game: answers each move request on standard input with the
/// computer's move at difficulty 100.
pub fn play() -> Fallible<()> {
    let mut context = Context::new(0, Limits::new(Duration::ZERO));
    let mut player = None;
    for request in io::stdin().lines() {
        let request = request?;
        let [millis, seed, line] = request.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            return Err("a request is the milliseconds, a seed and the game".into());
        };
        let game = Game::replay(line, Variant::default())?;
        let choose = match &mut player {
            Some(choose) => choose,
            None => player.insert(Contestant::Search(Difficulty::PERFECT).player(game.variant())?),
        };
        context.start_move(seed.parse()?, Limits::new(Duration::from_millis(millis.parse()?)));
        outln!("{}", game.variant().cell_name(choose(&game, &mut context)?));
    }
    Ok(())
}
