//! Our own player as an engine, for a tournament manager to run.

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use tictactoe::ai::{Context, Difficulty, Search, Strategy};
use tictactoe::{Cell, Game, Limits, Mark, Rules};

use crate::util::lines;

use super::{in_turn, numbers, spell};

/// Kept back from each move, for the manager to hear it in time.
const MARGIN: Duration = Duration::from_millis(8);
/// A move takes at most this share of what is left of the match.
const MOVES_TO_COME: u32 = 20;

struct Server {
    player: Search,
    context: Context,
    size: Option<Rules>,
    win_length: Option<usize>,
    misere: bool,
    rule: u64,
    /// Each with whether it is ours.
    stones: Vec<(Cell, bool)>,
    /// The stones since `BOARD`, or the first fault among them.
    incoming: Option<Result<Vec<(Cell, bool)>, String>>,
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
        let answer = match line.map(|line| line.to_ascii_uppercase()).as_deref() {
            Ok("") => continue,
            Ok("END") => break,
            Ok(line) => server.answer(line),
            Err(bad) => Err(bad.to_string()),
        };
        if let Some(answer) = answer.unwrap_or_else(|why| Some(format!("ERROR {why}"))) {
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
    Ok(())
}

impl Server {
    fn answer(&mut self, line: &str) -> Result<Option<String>, String> {
        if let Some(stones) = self.incoming.take() {
            if line == "DONE" {
                return self.reply(stones?);
            }
            self.incoming = Some(stones.and_then(|stones| self.with_stone(stones, line)));
            return Ok(None);
        }
        let (command, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (command, numbers(rest).as_deref()) {
            ("START", Some(&[side])) => self.start(side, side)?,
            ("RECTSTART", Some(&[cols, rows])) => self.start(cols, rows)?,
            ("START" | "RECTSTART", _) => {
                return Err("give the size, as in START 15 or RECTSTART 7,6".into());
            }
            ("RESTART", _) => {
                self.rules().and_then(|rules| self.start(rules.cols(), rules.rows()))?;
            }
            ("INFO", _) => return self.info(rest.trim()).map(|()| None),
            ("BEGIN", _) => return self.reply(self.stones.clone()),
            ("TURN", _) => {
                return self.reply(self.with_stone(self.stones.clone(), &format!("{rest},2"))?);
            }
            ("BOARD", _) => {
                self.incoming = Some(Ok(Vec::new()));
                return Ok(None);
            }
            ("TAKEBACK", _) => {
                let is_named =
                    |(cell, _): &(Cell, bool)| numbers(rest) == Some(vec![cell.col(), cell.row()]);
                self.stones.remove(
                    self.stones.iter().position(is_named).ok_or("there is no stone there")?,
                );
            }
            ("ABOUT", _) => {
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

    fn info(&mut self, setting: &str) -> Result<(), String> {
        let (key, value) = setting.split_once(' ').unwrap_or((setting, ""));
        // A manager that is out of time may say so with a negative number.
        let number = || {
            value
                .trim()
                .parse::<i64>()
                .map(|number| number.max(0) as u64)
                .map_err(|_| format!("{} takes a whole number", key.to_lowercase()))
        };
        match key {
            "TIMEOUT_TURN" => self.turn_time = Duration::from_millis(number()?),
            "TIMEOUT_MATCH" => {
                self.match_time =
                    Some(Duration::from_millis(number()?)).filter(|time| !time.is_zero());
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
        Ok(size
            .with_win_length(length)
            .map_err(|error| error.to_string())?
            .with_misere(self.misere))
    }

    /// `line` is `x,y,1` for one of ours, and `x,y,2` for the other's.
    fn with_stone(
        &self,
        mut stones: Vec<(Cell, bool)>,
        line: &str,
    ) -> Result<Vec<(Cell, bool)>, String> {
        let Some(&[col, row, owner @ (1 | 2)]) = numbers(line).as_deref() else {
            return Err("a cell is x,y, and on a board x,y,1 or x,y,2".into());
        };
        let cell = self.rules()?.cell(row, col).ok_or("that is off the board")?;
        if stones.iter().any(|stone| stone.0 == cell) {
            return Err(format!("{} is taken", spell(cell)));
        }
        stones.push((cell, owner == 1));
        Ok(stones)
    }

    /// Our move after `stones`. On an error nothing changes.
    fn reply(&mut self, mut stones: Vec<(Cell, bool)>) -> Result<Option<String>, String> {
        if self.rule != 0 {
            return Err("only rule 0 is played, in which five or more win".into());
        }
        let started = Instant::now();
        let mut game = Game::new(self.rules()?, Mark::X);
        let [own, other] = [true, false].map(|ours| {
            stones.iter().filter(|stone| stone.1 == ours).map(|stone| stone.0).collect::<Vec<_>>()
        });
        let moves = in_turn(&own, &other).ok_or("it cannot be our turn with those stones")?;
        moves
            .into_iter()
            .try_for_each(|(cell, _)| game.play(cell))
            .map_err(|error| error.to_string())?;
        let time =
            self.time_left.map_or(self.turn_time, |left| self.turn_time.min(left / MOVES_TO_COME));
        let seed = self.context.random_u64();
        self.context.start_move(seed, Limits::new(time.saturating_sub(MARGIN)));
        let cell = self.player.choose(&game, &mut self.context).ok_or("the game is over")?;
        stones.push((cell, true));
        self.stones = stones;
        self.time_left = self.time_left.map(|left| left.saturating_sub(started.elapsed()));
        Ok(Some(spell(cell)))
    }
}
