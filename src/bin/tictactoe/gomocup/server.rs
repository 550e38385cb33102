//! The protocol's server: runs this program's search as an engine for a tournament manager.

use std::fmt::Display;
use std::io::{BufReader, Read, Write};
use std::time::{Duration, Instant};

use tictactoe::ai::{Context, Difficulty, Search, Strategy};
use tictactoe::{Game, Limits, Mark, Rules};

use crate::failure::Failure;
use crate::files::lines::RawLine;

use super::{CrAsLf, Stone, coordinates, interleave, numbers, split_word};

/// Time reserved from each move's budget, so that the reply reaches the manager in time.
const MOVE_OVERHEAD: Duration = Duration::from_millis(8);
/// The number of moves assumed to remain when budgeting time: one move may use at most the time
/// left on the match clock divided by this.
const MOVES_TO_GO: u32 = 20;

/// The reason that a tournament manager's Gomocup command is answered with `ERROR`.
#[derive(Debug, thiserror::Error)]
enum CommandError {
    /// An invalid command from the tournament manager, with the reason. The game is unchanged, and
    /// the manager may send another.
    #[error("{0}")]
    BadCommand(String),
    /// Rules or a position that this engine cannot play, with the reason. The engine exits, because
    /// some tournament managers would otherwise keep waiting for a move.
    #[error("{0}")]
    Unplayable(String),
}

impl CommandError {
    fn bad(why: impl Display) -> Self {
        Self::BadCommand(why.to_string())
    }
}

/// A multi-line Gomocup command that is still being received. A `DONE` line ends it.
enum Block {
    /// The stones received since `BOARD`, or the first error among them.
    Board(Result<Vec<Stone>, CommandError>),
    /// An unsupported multi-line command such as `SWAP2BOARD`, already answered with `UNKNOWN`. Its
    /// remaining lines are skipped.
    Unknown,
}

/// The state of this program while it runs as a Gomocup engine for a tournament manager.
struct Server {
    player: Search,
    context: Context,
    size: Option<Rules>,
    win_length: Option<usize>,
    misere: bool,
    rule: u64,
    stones: Vec<Stone>,
    block: Option<Block>,
    turn_time: Duration,
    match_time: Option<Duration>,
    time_left: Option<Duration>,
}

/// Answers protocol commands until `END`, end of input, or a game that cannot be played.
/// `turn_time` is the time limit per move until the manager sets one.
pub fn serve(
    difficulty: Difficulty,
    seed: u64,
    turn_time: Duration,
    input: &mut impl Read,
    output: &mut impl Write,
) -> Result<(), Failure> {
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
        block: None,
        turn_time,
        match_time: None,
        time_left: None,
    };
    let mut input = BufReader::new(CrAsLf(input));
    while let Some(line) = RawLine::read(&mut input)? {
        line.skip_rest(&mut input)?;
        let line = line.lossy_text().to_ascii_uppercase();
        if line == "END" {
            break;
        }
        let answer = server.answer(&line);
        match &answer {
            Ok(None) => continue,
            Ok(Some(answer)) => writeln!(output, "{answer}")?,
            Err(refusal) => writeln!(output, "ERROR {refusal}")?,
        }
        output.flush()?;
        if let Err(CommandError::Unplayable(why)) = answer {
            return Err(Failure::Other(why));
        }
    }
    Ok(())
}

impl Server {
    /// Handles one upper-case input line. Returns the reply, or `None` if the line needs none.
    fn answer(&mut self, line: &str) -> Result<Option<String>, CommandError> {
        if line.is_empty() {
            return Ok(None);
        }
        let (command, rest) = split_word(line);
        if command == "INFO" {
            self.info(rest);
            return Ok(None);
        }
        match self.block.take() {
            Some(Block::Board(stones)) if line == "DONE" => self.reply_to_board(stones?).map(Some),
            Some(Block::Board(stones)) => {
                let stones = stones.and_then(|stones| self.with_stone(stones, line));
                self.block = Some(Block::Board(stones));
                Ok(None)
            }
            Some(Block::Unknown) if line == "DONE" => Ok(None),
            Some(Block::Unknown) if numbers(line).is_some() => {
                self.block = Some(Block::Unknown);
                Ok(None)
            }
            Some(Block::Unknown) | None => self.command(command, rest),
        }
    }

    fn command(&mut self, command: &str, rest: &str) -> Result<Option<String>, CommandError> {
        match command {
            "START" | "RECTSTART" => match (command, numbers(rest).as_deref()) {
                ("START", Some(&[side])) => self.start(side, side)?,
                ("RECTSTART", Some(&[cols, rows])) => self.start(cols, rows)?,
                _ => {
                    return Err(CommandError::bad(
                        "give the size, as in START 15 or RECTSTART 7,6",
                    ));
                }
            },
            "RESTART" => {
                let size = self.size()?;
                self.start(size.cols(), size.rows())?;
            }
            "BEGIN" => return self.reply(self.stones.clone()).map(Some),
            "TURN" => {
                let stones = self.with_stone(self.stones.clone(), &format!("{rest},2"))?;
                return self.reply(stones).map(Some);
            }
            "BOARD" => {
                self.block = Some(Block::Board(Ok(Vec::new())));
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
            _ => {
                if command.ends_with("BOARD") {
                    self.block = Some(Block::Unknown);
                }
                return Ok(Some("UNKNOWN".into()));
            }
        }
        Ok(Some("OK".into()))
    }

    fn start(&mut self, cols: usize, rows: usize) -> Result<(), CommandError> {
        self.size = Some(Rules::new(cols, rows).map_err(CommandError::bad)?);
        self.stones = Vec::new();
        self.time_left = self.match_time;
        Ok(())
    }

    fn take_back(&mut self, named: &str) -> Result<(), CommandError> {
        let named = numbers(named).unwrap_or_default();
        let is_named = |stone: &Stone| named == [stone.cell.col(), stone.cell.row()];
        let index = self.stones.iter().position(is_named);
        self.stones.remove(index.ok_or_else(|| CommandError::bad("there is no stone there"))?);
        Ok(())
    }

    /// Applies an `INFO` setting. Invalid ones are silently ignored, because a manager would take
    /// any reply for the next move.
    fn info(&mut self, setting: &str) {
        let (key, value) = split_word(setting);
        let number = match value.parse::<f64>() {
            // Clamp to 0, because a tournament manager sends a negative number when the time has
            // run out.
            Ok(number) if number.is_finite() => number.max(0.0) as u64,
            _ => return,
        };
        let time = Duration::from_millis(number);
        match key {
            "TIMEOUT_TURN" => self.turn_time = time,
            "TIMEOUT_MATCH" => {
                self.match_time = (number != 0).then_some(time);
                self.time_left = self.match_time;
            }
            "TIME_LEFT" => self.time_left = Some(time),
            "RULE" => self.rule = number,
            "WIN_LENGTH" => self.win_length = Some(number as usize),
            "MISERE" => self.misere = number != 0,
            _ => {}
        }
    }

    fn size(&self) -> Result<Rules, CommandError> {
        self.size.ok_or_else(|| CommandError::bad("START must come first"))
    }

    fn rules(&self) -> Result<Rules, CommandError> {
        let size = self.size()?;
        if self.rule != 0 {
            let why = "only rule 0 is played: free-style, in which five or more win";
            return Err(CommandError::Unplayable(why.into()));
        }
        let length = self.win_length.unwrap_or(size.cols().max(size.rows()).min(5));
        match size.with_win_length(length) {
            Ok(rules) => Ok(rules.with_misere(self.misere)),
            Err(error) => Err(CommandError::Unplayable(error.to_string())),
        }
    }

    /// Returns `stones` plus the stone in `line`, which is `x,y,1` for the engine's own and `x,y,2`
    /// for the opponent's.
    fn with_stone(&self, mut stones: Vec<Stone>, line: &str) -> Result<Vec<Stone>, CommandError> {
        let rules = self.rules()?;
        let Some(&[col, row, owner @ (1 | 2)]) = numbers(line).as_deref() else {
            return Err(CommandError::bad("a cell is x,y, and on a board x,y,1 or x,y,2"));
        };
        let cell =
            rules.cell(row, col).ok_or_else(|| CommandError::bad("that is off the board"))?;
        if stones.iter().any(|stone| stone.cell == cell) {
            return Err(CommandError::bad(format!("{} is taken", coordinates(cell))));
        }
        stones.push(Stone { cell, is_own: owner == 1 });
        Ok(stones)
    }

    fn reply_to_board(&mut self, stones: Vec<Stone>) -> Result<String, CommandError> {
        if in_play_order(&stones).is_none() {
            let why = "the opponent must have as many stones as the engine, or one more";
            return Err(CommandError::Unplayable(why.into()));
        }
        self.reply(stones)
    }

    /// Chooses the engine's move after `stones`, stores the new position, and returns the move as
    /// `x,y`. On an error the position is unchanged.
    fn reply(&mut self, mut stones: Vec<Stone>) -> Result<String, CommandError> {
        let started = Instant::now();
        let mut game = Game::new(self.rules()?, Mark::X);
        let played = in_play_order(&stones)
            .ok_or_else(|| CommandError::bad("it cannot be our turn with those stones"))?;
        for stone in played {
            game.play(stone.cell).map_err(CommandError::bad)?;
        }
        let time = match self.time_left {
            Some(left) => self.turn_time.min(left / MOVES_TO_GO),
            None => self.turn_time,
        };
        let seed = self.context.random_u64();
        self.context.start_move(seed, Limits::new(time.saturating_sub(MOVE_OVERHEAD)));
        let cell = self.player.choose(&game, &mut self.context);
        let cell = cell.ok_or_else(|| CommandError::bad("the game is over"))?;
        stones.push(Stone { cell, is_own: true });
        self.stones = stones;
        self.time_left = self.time_left.map(|left| left.saturating_sub(started.elapsed()));
        Ok(coordinates(cell))
    }
}

/// Returns `stones` in an order of play that leaves the engine to move, or `None` if there is none.
fn in_play_order(stones: &[Stone]) -> Option<Vec<Stone>> {
    let mut own = Vec::new();
    let mut other = Vec::new();
    for stone in stones {
        if stone.is_own {
            own.push(stone.cell);
        } else {
            other.push(stone.cell);
        }
    }
    interleave(&own, &other)
}
