//! A game that has been read, with what its text says beside the moves.

use std::fmt;

use crate::board::{Cell, Mark, MoveError, Outcome};
use crate::variant::Game;

use super::error::{PositionError, malformed};
use super::text::quoted;
use super::{line, sgf};

/// One game of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// It has the text's moves, if that gives any.
    pub game: Game,
    /// How the text says that the game ended, where the board does not show that.
    pub result: Option<StatedResult>,
    /// What a person who opens the game should be told.
    pub notes: Vec<Note>,
    /// What the text does not state, so that the reader had to supply it.
    pub assumed: Assumed,
}

/// The parts of a game's rules that its text does not state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assumed {
    /// The size of the board.
    pub board: bool,
    /// The length of a line, and whether making one wins.
    pub rules: bool,
}

impl Assumed {
    pub(super) const BOTH: Self = Self { board: true, rules: true };
    pub(super) const RULES: Self = Self { board: false, rules: true };
}

/// A result on the word of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StatedResult {
    /// `None` for a draw.
    pub winner: Option<Mark>,
    /// Why the other side lost, if the file says.
    pub cause: Option<Cause>,
}

/// Why a game was lost without a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The loser broke a rule, or did not move.
    Forfeit,
    /// The loser's last move was on a taken spot, or off the board.
    IllegalMove,
}

/// Something in a text that was skipped, or could not be taken as it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// An SGF property of this name is unknown, and was skipped though its value looks like a point.
    SkippedProperty(String),
    /// The file has other lines of play beside the main one.
    Variations,
    /// The file is of other rules, and was judged as free-style on request.
    JudgedAsFreestyle,
    /// This many moves came after the line that ends the game as free-style.
    MovesLeftOut(usize),
    /// The file gives this result, in words that are not known.
    UnknownResult(String),
    /// These words stand beside a board, and nothing was taken from them.
    PassedOver(String),
    /// The marks inside Ultimate's drawn boards were not given, so others stand in for them.
    DrawnBoardsFilledIn,
}

impl Record {
    /// Returns the game in [one line](super::to_line), which ends in `1-0`, `0-1` or `1/2-1/2` if the
    /// record states a result.
    ///
    /// ```
    /// use tictactoe::Mark;
    /// use tictactoe::notation::{Record, StatedResult};
    /// use tictactoe::variant::{Game, Variant};
    /// let mut record = Record::from(Game::replay("h8 i9", Variant::default())?);
    /// record.result = Some(StatedResult::resignation(Mark::X));
    /// assert_eq!(record.to_line(), "15x15: h8 i9 0-1");
    /// assert!(record.to_sgf().is_some_and(|sgf| sgf.contains("RE[W+R]")));
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    #[must_use]
    pub fn to_line(&self) -> String {
        line::write(&self.game)
            + match self.result.map(|result| result.winner) {
                Some(Some(Mark::X)) => " 1-0",
                Some(Some(Mark::O)) => " 0-1",
                Some(None) => " 1/2-1/2",
                None => "",
            }
    }

    /// Returns the game as [SGF](super::to_sgf), with any result that the record states.
    #[must_use]
    pub fn to_sgf(&self) -> Option<String> {
        sgf::write_with_result(&self.game, self.result)
    }
}

impl StatedResult {
    /// Returns the result of a game that `loser` gave up.
    #[must_use]
    pub fn resignation(loser: Mark) -> Self {
        Self::win(!loser, Some(Cause::Resignation))
    }

    pub(super) const DRAW: Self = Self { winner: None, cause: None };

    pub(super) fn win(winner: Mark, cause: Option<Cause>) -> Self {
        Self { winner: Some(winner), cause }
    }
}

/// `O wins, as X resigned`.
impl fmt::Display for StatedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(winner) = self.winner else { return f.write_str("it is a draw") };
        let loser = !winner;
        match self.cause {
            None => write!(f, "{winner} wins"),
            Some(Cause::Resignation) => write!(f, "{winner} wins, as {loser} resigned"),
            Some(Cause::Time) => write!(f, "{winner} wins, as {loser} ran out of time"),
            Some(Cause::Forfeit) => write!(f, "{winner} wins by forfeit"),
            Some(Cause::IllegalMove) => {
                write!(f, "{winner} wins by forfeit, as {loser}'s next move was not allowed")
            }
        }
    }
}

/// A whole sentence.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SkippedProperty(name) => {
                write!(f, "The file's {} is not known here, so it is skipped.", quoted(name))
            }
            Self::Variations => f.write_str("The file has side lines too. This is its main line."),
            Self::JudgedAsFreestyle => {
                f.write_str("It was played by other rules, and is judged as free-style here.")
            }
            Self::MovesLeftOut(1) => f.write_str("One move after the first line is left out."),
            Self::MovesLeftOut(count) => {
                write!(f, "The {count} moves after the first line are left out.")
            }
            Self::PassedOver(words) => {
                write!(f, "{} is taken as a title, and changes nothing.", quoted(words))
            }
            Self::DrawnBoardsFilledIn => f.write_str(
                "The marks inside a drawn board are not given, so those shown are made up.",
            ),
            Self::UnknownResult(words) => write!(f, "The file's result is {}.", quoted(words)),
        }
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, result: None, notes: Vec::new(), assumed: Assumed::default() }
    }
}

/// What to do with a game that turns out to have other rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// A person's list or our own line, where that is a mistake.
    Typed,
    /// Another program's file, which is refused with the way to have it judged.
    File,
    /// The same, where that way has been taken.
    FileAsFreestyle,
}

/// A game as its text gives it, before the moves are played.
pub(super) struct Transcript {
    pub start: Game,
    pub moves: Vec<Cell>,
    pub result: Option<StatedResult>,
    /// The name of the rules that it states, if they are not ours.
    pub other_rules: Option<String>,
    pub notes: Vec<Note>,
    pub assumed: Assumed,
}

impl Transcript {
    pub fn new(start: Game) -> Self {
        Self {
            start,
            moves: Vec::new(),
            result: None,
            other_rules: None,
            notes: Vec::new(),
            assumed: Assumed::default(),
        }
    }

    pub fn play(self, origin: Origin) -> Result<Record, PositionError> {
        let Self { start: mut game, moves, result, mut other_rules, mut notes, assumed } = self;
        if origin == Origin::File
            && let Some(sign) = other_rules
        {
            return Err(PositionError::OtherRules(sign));
        }
        let mut left_out = 0;
        for (index, &cell) in moves.iter().enumerate() {
            match game.play(cell) {
                Ok(()) => {}
                Err(MoveError::GameOver) if origin != Origin::Typed => {
                    left_out = moves.len() - index;
                    other_rules
                        .get_or_insert(format!("play goes on after the line of move {index}"));
                    break;
                }
                Err(error) => {
                    let name = game.variant().cell_name(cell);
                    let number = index + 1;
                    return Err(PositionError::Move(format!(
                        "move {number} is {name}, but {error}"
                    )));
                }
            }
        }

        let on_board = game.outcome().map(Outcome::winner);
        let result = result.filter(|result| Some(result.winner) != on_board);
        if let Some(result) = result.filter(|_| on_board.is_some()) {
            let cause = format!("it says that {result}, and its moves end otherwise");
            if origin == Origin::Typed {
                return Err(malformed(cause));
            }
            other_rules.get_or_insert(cause);
        }
        match other_rules {
            Some(_) if origin == Origin::FileAsFreestyle => notes.push(Note::JudgedAsFreestyle),
            Some(sign) => return Err(PositionError::OtherRules(sign)),
            None => {}
        }
        if left_out > 0 {
            notes.push(Note::MovesLeftOut(left_out));
        }
        Ok(Record { game, result, notes, assumed })
    }
}

/// The rules that a file names, in the words of the programs that write them.
pub(super) enum StatedRules {
    /// Five or more in a row.
    Freestyle,
    /// With the words for a refusal.
    Other(String),
}

impl StatedRules {
    pub fn named(name: &str) -> Self {
        let key: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
        let rules = match key.to_ascii_lowercase().as_str() {
            key if key.starts_with("freestyle") => return Self::Freestyle,
            "0" | "free" | "gomokufreestyle" | "gomoku" | "fiveinarow" | "fiveormore" => {
                return Self::Freestyle;
            }
            "1" | "standard" | "standardgomoku" | "exactlyfive" => {
                "Standard gomoku, where only exactly five wins".into()
            }
            "2" | "4" | "renju" | "rif" => "Renju".into(),
            "8" | "9" | "caro" => "Caro".into(),
            "japanese" | "chinese" | "korean" | "aga" | "nz" | "goe" | "ing" | "tromptaylor" => {
                format!("Go, by the rules {}", quoted(name))
            }
            _ => return Self::Other(format!("its rules are {}", quoted(name))),
        };
        Self::Other(format!("it is a game of {rules}"))
    }
}
