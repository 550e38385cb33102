//! Plays five in a row on 15x15 against an engine, or against another build named `tictactoe`:
//! `cargo bench --bench match -- PROGRAM [OPENINGS] [PAIRS] [MILLISECONDS]`.
//!
//! OPENINGS is a file with one opening a line, such as `h8 i9 g7 f9`. Each is played twice, with the
//! seats swapped. With `-` or no file they are random, and many of those are won for one side, which
//! pulls a score toward 50%.

use std::error::Error;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tictactoe::ai::Context;
use tictactoe::{Cell, Game, Limits, Mark, Position, Rules};

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Player {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    is_build: bool,
    has_board: bool,
}

impl Player {
    fn start(program: &Path, home: &Path, game: &Game, millis: &str) -> Fallible<Self> {
        let is_build = program.file_stem().is_some_and(|name| name == "tictactoe");
        let mut command = Command::new(program);
        if is_build {
            let position = Position::from(game).to_string();
            let other = (!game.to_move()).to_string();
            command.args([
                "--plain",
                "--difficulty",
                "perfect",
                "--think-time",
                millis,
                "--position",
                &position,
                "--mark",
                &other,
            ]);
        }
        let mut child = command
            .current_dir(home)
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        let mut player = Self { child, lines, is_build, has_board: false };
        if !is_build {
            player.say(&format!(
                "START 15\nINFO timeout_turn {millis}\nINFO timeout_match 0\nINFO rule 0"
            ))?;
        }
        Ok(player)
    }

    fn say(&mut self, lines: &str) -> Fallible<()> {
        Ok(writeln!(self.child.stdin.as_mut().ok_or("no input")?, "{lines}")?)
    }

    fn choose(&mut self, game: &Game) -> Fallible<Cell> {
        let last = game.moves().last().ok_or("no opening")?;
        let spell = |cell: &Cell| format!("{},{}", cell.col(), cell.row());
        // Some engines drop a command that follows their move at once.
        thread::sleep(Duration::from_millis(10));
        match (self.is_build, std::mem::replace(&mut self.has_board, true)) {
            (true, false) => {}
            (true, true) => self.say(&last.to_string())?,
            (false, true) => self.say(&format!("TURN {}", spell(last)))?,
            (false, false) => {
                let stone = |cell: &Cell| {
                    format!(
                        "{},{}",
                        spell(cell),
                        if game.board().get(*cell) == Some(game.to_move()) { 1 } else { 2 }
                    )
                };
                self.say(&format!(
                    "BOARD\n{}\nDONE",
                    game.moves().iter().map(stone).collect::<Vec<_>>().join("\n")
                ))?;
            }
        }
        let read = |line: String| match line.strip_prefix(&format!("{} plays ", game.to_move())) {
            Some(name) => game.rules().parse_cell(name).ok(),
            None => line
                .trim()
                .split_once(',')
                .and_then(|(col, row)| Cell::new(row.parse().ok()?, col.parse().ok()?)),
        };
        Ok(self
            .lines
            .by_ref()
            .map_while(Result::ok)
            .find_map(read)
            .ok_or("a player ended without a move")?)
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn play(programs: [&Path; 2], opening: &str, millis: &str) -> Fallible<Option<Mark>> {
    let home = tempfile::tempdir()?;
    let mut game = Game::new(Rules::new(15, 15)?, Mark::X);
    let mut players = [None, None];
    for name in opening.split_whitespace() {
        game.play(game.rules().parse_cell(name)?)?;
    }
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.winner());
        }
        let seat = game.to_move() as usize;
        let mut player = players[seat]
            .take()
            .map_or_else(|| Player::start(programs[seat], home.path(), &game, millis), Ok)?;
        game.play(player.choose(&game)?)?;
        players[seat] = Some(player);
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
    let pairs = argument(2, "80").parse()?;
    let openings: Vec<_> = match argument(1, "-") {
        "-" => (0..pairs as u64).map(random_opening).collect(),
        path => fs::read_to_string(path)?.lines().take(pairs).map(String::from).collect(),
    };
    let mut won = 0;
    let mut drawn = 0;
    let mut lost = 0;
    for (opening, seat) in openings.iter().flat_map(|opening| Mark::ALL.map(|seat| (opening, seat)))
    {
        match play(
            if seat == Mark::X { [ours, &peer] } else { [&peer, ours] },
            opening,
            argument(3, "200"),
        )? {
            None => drawn += 1,
            Some(winner) if winner == seat => won += 1,
            Some(_) => lost += 1,
        }
    }
    println!(
        "score {:.0}%: won {won}, drawn {drawn}, lost {lost}",
        50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost)
    );
    Ok(())
}
