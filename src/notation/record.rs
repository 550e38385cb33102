//! A parsed game with its metadata, and the replay that validates its moves.

use std::fmt;

use crate::board::{Cell, Mark, MoveError, Outcome};
use crate::variant::Game;

use super::error::{PositionError, malformed};
use super::text::quoted;
use super::{line, sgf};

/// One game parsed from a text, with its stated result and any notes from parsing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, with the text's moves, if any, as its history.
    pub game: Game,
    /// The result stated in the parsed text, such as a resignation. `None` if the text states none,
    /// or if the board already shows it.
    pub result: Option<StatedResult>,
    /// Warnings to show to the person who opens the game.
    pub notes: Vec<Note>,
    /// The parts of the rules that the parsed text omits, for which the parser used defaults.
    pub assumed: Assumed,
}

/// The parts of a game's rules that its text does not state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assumed {
    /// Whether the parsed text gave no board size, so that a default was used.
    pub board: bool,
    /// Whether the parsed text gave no win length or misère setting, so that defaults were used.
    pub rules: bool,
}

impl Assumed {
    pub(super) const BOTH: Self = Self { board: true, rules: true };
    pub(super) const RULES: Self = Self { board: false, rules: true };
}

/// A game result as a text states it, such as a resignation, which the board need not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StatedResult {
    /// The winning side, or `None` for a draw.
    pub winner: Option<Mark>,
    /// The reason that the loser lost, such as resignation, or `None` if the parsed text gives
    /// none.
    pub cause: Option<Cause>,
}

/// The reason that a game was lost other than by a line on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The loser resigned.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The loser broke a rule, or did not move.
    Forfeit,
    /// The loser's last move was on a taken spot, or off the board.
    IllegalMove,
}

/// A warning about part of a text that the parser skipped or had to reinterpret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A warning that an unknown SGF property, named here, was skipped although its value looks
    /// like a board coordinate.
    SkippedProperty(String),
    /// A warning that the game file has variations, and that only its main line was read.
    Variations,
    /// A warning that the game file uses unsupported rules, and was replayed as freestyle gomoku at
    /// the caller's request.
    JudgedAsFreestyle,
    /// A warning that this many moves were dropped from the end of a game file, because under
    /// freestyle rules the game had already ended.
    MovesLeftOut(usize),
    /// A warning that the game file's result, quoted here, was not recognised.
    UnknownResult(String),
    /// A warning that this sentence, above or below a drawn board, was taken as a title and
    /// ignored.
    PassedOver(String),
    /// A warning that the text did not give the marks in Ultimate's tied small boards, so
    /// placeholders were filled in.
    DrawnBoardsFilledIn,
}

impl Record {
    /// Returns the game in [one line](super::to_line), which ends in `1-0`, `0-1` or `1/2-1/2` if
    /// the record states a result.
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

    /// Returns the game as [SGF](super::to_sgf), with any result that the record states. Returns
    /// `None` for Ultimate, which SGF cannot represent.
    #[must_use]
    pub fn to_sgf(&self) -> Option<String> {
        sgf::write_with_result(&self.game, self.result)
    }
}

impl StatedResult {
    /// Returns the result of a game that `loser` resigned.
    #[must_use]
    pub fn resignation(loser: Mark) -> Self {
        Self::win(!loser, Some(Cause::Resignation))
    }

    pub(super) const DRAW: Self = Self { winner: None, cause: None };

    pub(super) fn win(winner: Mark, cause: Option<Cause>) -> Self {
        Self { winner: Some(winner), cause }
    }
}

/// Formats the result as a clause, such as `O wins, as X resigned`.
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

/// Formats the note as a complete sentence for the player.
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

/// The kind of text that a game was parsed from, which decides how evidence of unsupported rules,
/// such as moves after a win, is handled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// A game from a typed move list or this crate's one-line format. Moves after a win, or a
    /// result that contradicts the board, are plain input errors.
    Typed,
    /// A game from another program's file. Unsupported rules give `PositionError::OtherRules`, so
    /// that the caller can offer to play it as freestyle.
    File,
    /// A game from another program's file, which the caller asked to play as freestyle gomoku.
    /// Unsupported rules add a warning instead of failing.
    FileAsFreestyle,
}

/// A parsed game's starting position, moves and metadata, before the moves are played and checked.
pub(super) struct Transcript {
    pub start: Game,
    pub moves: Vec<Cell>,
    pub result: Option<StatedResult>,
    /// An error message that describes the unsupported rules, such as Renju, declared in the parsed
    /// text. `None` if it declares none.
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

    /// Plays the moves and returns the record. Fails on an illegal move, or on evidence of
    /// unsupported rules unless `origin` is `FileAsFreestyle`.
    pub fn play(self, origin: Origin) -> Result<Record, PositionError> {
        let Self { start: mut game, moves, result, mut other_rules, mut notes, assumed } = self;
        if origin == Origin::File
            && let Some(reason) = other_rules
        {
            return Err(PositionError::OtherRules(reason));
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
            Some(reason) => return Err(PositionError::OtherRules(reason)),
            None => {}
        }
        if left_out > 0 {
            notes.push(Note::MovesLeftOut(left_out));
        }
        Ok(Record { game, result, notes, assumed })
    }
}

/// The rule set that a file declares, classified as freestyle or unsupported.
pub(super) enum StatedRules {
    /// Freestyle gomoku: five or more in a row wins.
    Freestyle,
    /// Unsupported rules, with the error message that describes them.
    Other(String),
}

impl StatedRules {
    /// Classifies a rule set by the name or number that gomoku and Go programs write for it.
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
