//! Plays Ultimate, at the top level, against a bot that speaks the protocol of the site `CodinGame`:
//! `cargo bench --bench match_ultimate -- PROGRAM [PAIRS]`.
//!
//! The protocol cannot set up an opening, so every game starts from the empty board.

use std::env;
use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tictactoe::ai::{Context, Difficulty};
use tictactoe::ultimate::{Game, Player};
use tictactoe::{Cell, Limits, Mark};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The protocol has no word for the time. This is what the site allows.
const MOVE_TIME: Duration = Duration::from_millis(100);

struct Bot(Child);

impl Bot {
    fn start(program: &str) -> Fallible<Self> {
        Ok(Self(Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?))
    }

    /// The bot is told the last move and the legal ones, each as a row and a column.
    fn choose(&mut self, game: &Game) -> Fallible<Cell> {
        let input = self.0.stdin.as_mut().ok_or("no input")?;
        match game.moves().last() {
            Some(last) => writeln!(input, "{} {}", last.row(), last.col())?,
            None => writeln!(input, "-1 -1")?,
        }
        let legal: Vec<_> = game.legal_moves().collect();
        writeln!(input, "{}", legal.len())?;
        for cell in legal {
            writeln!(input, "{} {}", cell.row(), cell.col())?;
        }
        let mut answer = String::new();
        BufReader::new(self.0.stdout.as_mut().ok_or("no output")?).read_line(&mut answer)?;
        Ok(parse_move(&answer).ok_or(format!("the bot answered {answer:?}"))?)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if self.0.kill().is_ok() {
            let _ = self.0.wait();
        }
    }
}

fn parse_move(line: &str) -> Option<Cell> {
    let mut numbers = line.split_whitespace();
    let row = numbers.next()?.parse().ok()?;
    let col = numbers.next()?.parse().ok()?;
    Cell::new(row, col)
}

/// The winner of one game, in which ours has `seat`.
fn play(program: &str, seat: Mark, seed: u64) -> Fallible<Option<Mark>> {
    let mut bot = Bot::start(program)?;
    let mut ours = Player::new(Difficulty::PERFECT);
    let mut context = Context::new(seed, Limits::new(MOVE_TIME));
    let mut game = Game::new(Mark::X);
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.winner());
        }
        let cell = if game.to_move() == seat {
            ours.choose(&game, &mut context).ok_or("no move")?
        } else {
            bot.choose(&game)?
        };
        game.play(cell)?;
    }
}

fn main() -> Fallible<()> {
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    let program = arguments.next().ok_or("name a bot to play against")?;
    let pairs = arguments.next().map_or(Ok(100), |pairs| pairs.parse())?;
    let mut won = 0;
    let mut drawn = 0;
    let mut lost = 0;
    for seed in 0..pairs {
        for seat in Mark::ALL {
            match play(&program, seat, seed)? {
                None => drawn += 1,
                Some(winner) if winner == seat => won += 1,
                Some(_) => lost += 1,
            }
        }
    }
    let score = 50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost);
    println!("score {score:.0}%: won {won}, drawn {drawn}, lost {lost}");
    Ok(())
}
