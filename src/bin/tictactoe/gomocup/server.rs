//! Our own player as an engine, for a tournament manager to run.

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use tictactoe::ai::{Context, Difficulty, Search, Strategy};
use tictactoe::{Game, Limits, Mark, Rules};

use crate::util::lines;

use super::{Stone, coordinates, in_turn, numbers};

/// Kept back from each move, for the manager to hear it in time.
const MOVE_OVERHEAD: Duration = Duration::from_millis(8);
/// A move takes at most this share of what is left of the match.
const MOVES_TO_GO: u32 = 20;

struct Server {
    player: Search,
    context: Context,
    size: Option<Rules>,
    win_length: Option<usize>,
    misere: bool,
    rule: u64,
    stones: Vec<Stone>,
    /// The stones since `BOARD`, or the first fault among them.
    incoming: Option<Result<Vec<Stone>, String>>,
    turn_time: Duration,
    match_time: Option<Duration>,
    time_left: Option<Duration>,
}

/// Until `END`, or the end of the input. `turn_time` holds until the manager gives one.
pub fn serve(
    difficulty: Difficulty,
    seed: u64,
    turn_time: Duration,
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<()> {
    let player = Search::new(difficulty);
    let context = Context::new(seed, Limits::new(turn_time));
    let mut server = Server {
        player,
        context,
        size: None,
        win_length: None,
        misere: false,
        rule: 0,
        stones: Vec::new(),
        incoming: None,
        turn_time,
        match_time: None,
        time_left: None,
    };
    while let Some(line) = lines::read(input)? {
        let answer = match line {
            Ok(line) if line.is_empty() => continue,
            Ok(line) if line.eq_ignore_ascii_case("END") => break,
            Ok(line) => server.answer(&line.to_ascii_uppercase()),
            Err(bad) => Err(bad.to_string()),
        };
        match answer {
            Ok(None) => continue,
            Ok(Some(answer)) => writeln!(output, "{answer}")?,
            Err(why) => writeln!(output, "ERROR {why}")?,
        }
        output.flush()?;
    }
    Ok(())
}

impl Server {
    /// `None` for a line that needs no answer. `line` is in upper case.
    fn answer(&mut self, line: &str) -> Result<Option<String>, String> {
        if let Some(stones) = self.incoming.take() {
            if line == "DONE" {
                return self.reply(stones?);
            }
            self.incoming = Some(stones.and_then(|stones| self.with_stone(stones, line)));
            return Ok(None);
        }
        let (command, rest) = line.split_once(' ').unwrap_or((line, ""));
        match command {
            "START" | "RECTSTART" => match (command, numbers(rest).as_deref()) {
                ("START", Some(&[side])) => self.start(side, side)?,
                ("RECTSTART", Some(&[cols, rows])) => self.start(cols, rows)?,
                _ => return Err("give the size, as in START 15 or RECTSTART 7,6".into()),
            },
            "RESTART" => {
                let rules = self.rules()?;
                self.start(rules.cols(), rules.rows())?;
            }
            "INFO" => {
                self.info(rest.trim())?;
                return Ok(None);
            }
            "BEGIN" => return self.reply(self.stones.clone()),
            "TURN" => {
                let stones = self.with_stone(self.stones.clone(), &format!("{rest},2"))?;
                return self.reply(stones);
            }
            "BOARD" => {
                self.incoming = Some(Ok(Vec::new()));
                return Ok(None);
            }
            "TAKEBACK" => self.take_back(rest)?,
            "ABOUT" => {
                return Ok(Some(format!(
                    "name=\"{}\", version=\"{}\"",
                    env!("CARGO_PKG_NAME"),
                    env!("CARGO_PKG_VERSION")
                )));
            }
            _ => return Ok(Some("UNKNOWN".into())),
        }
        Ok(Some("OK".into()))
    }

    fn start(&mut self, cols: usize, rows: usize) -> Result<(), String> {
        self.size = Some(Rules::new(cols, rows).map_err(|error| error.to_string())?);
        self.stones = Vec::new();
        self.time_left = self.match_time;
        Ok(())
    }

    fn take_back(&mut self, named: &str) -> Result<(), String> {
        let named = numbers(named).unwrap_or_default();
        let is_named = |stone: &Stone| named == [stone.cell.col(), stone.cell.row()];
        let index = self.stones.iter().position(is_named).ok_or("there is no stone there")?;
        self.stones.remove(index);
        Ok(())
    }

    fn info(&mut self, setting: &str) -> Result<(), String> {
        let (key, value) = setting.split_once(' ').unwrap_or((setting, ""));
        // A manager that is out of time may say so with a negative number.
        let number = || match value.trim().parse::<i64>() {
            Ok(number) => Ok(number.max(0) as u64),
            Err(_) => Err(format!("{} takes a whole number", key.to_lowercase())),
        };
        match key {
            "TIMEOUT_TURN" => self.turn_time = Duration::from_millis(number()?),
            "TIMEOUT_MATCH" => {
                self.match_time = match number()? {
                    0 => None,
                    millis => Some(Duration::from_millis(millis)),
                };
                self.time_left = self.match_time;
            }
            "TIME_LEFT" => self.time_left = Some(Duration::from_millis(number()?)),
            "RULE" => self.rule = number()?,
            "WIN_LENGTH" => self.win_length = Some(number()? as usize),
            "MISERE" => self.misere = number()? != 0,
            _ => {}
        }
        Ok(())
    }

    fn rules(&self) -> Result<Rules, String> {
        let size = self.size.ok_or("START must come first")?;
        let length = self.win_length.unwrap_or(size.cols().max(size.rows()).min(5));
        let rules = size.with_win_length(length).map_err(|error| error.to_string())?;
        Ok(rules.with_misere(self.misere))
    }

    /// `line` is `x,y,1` for one of ours, and `x,y,2` for the other's.
    fn with_stone(&self, mut stones: Vec<Stone>, line: &str) -> Result<Vec<Stone>, String> {
        let Some(&[col, row, owner @ (1 | 2)]) = numbers(line).as_deref() else {
            return Err("a cell is x,y, and on a board x,y,1 or x,y,2".into());
        };
        let cell = self.rules()?.cell(row, col).ok_or("that is off the board")?;
        if stones.iter().any(|stone| stone.cell == cell) {
            return Err(format!("{} is taken", coordinates(cell)));
        }
        stones.push(Stone { cell, is_own: owner == 1 });
        Ok(stones)
    }

    /// Our move after `stones`. On an error nothing changes.
    fn reply(&mut self, mut stones: Vec<Stone>) -> Result<Option<String>, String> {
        if self.rule != 0 {
            return Err("only rule 0 is played, in which five or more win".into());
        }
        let started = Instant::now();
        let mut game = Game::new(self.rules()?, Mark::X);
        let mut own = Vec::new();
        let mut other = Vec::new();
        for stone in &stones {
            if stone.is_own {
                own.push(stone.cell);
            } else {
                other.push(stone.cell);
            }
        }
        for stone in in_turn(&own, &other).ok_or("it cannot be our turn with those stones")? {
            game.play(stone.cell).map_err(|error| error.to_string())?;
        }
        let time = match self.time_left {
            Some(left) => self.turn_time.min(left / MOVES_TO_GO),
            None => self.turn_time,
        };
        let seed = self.context.random_u64();
        self.context.start_move(seed, Limits::new(time.saturating_sub(MOVE_OVERHEAD)));
        let cell = self.player.choose(&game, &mut self.context).ok_or("the game is over")?;
        stones.push(Stone { cell, is_own: true });
        self.stones = stones;
        self.time_left = self.time_left.map(|left| left.saturating_sub(started.elapsed()));
        Ok(Some(coordinates(cell)))
    }
}
