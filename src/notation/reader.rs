//! Telling a text's form, and the rules that hold where it gives none.

use crate::board::{Options, Rules};
use crate::variant::Variant;

use super::error::{PositionError, malformed, too_large};
use super::record::{Origin, Record};
use super::text::{self, is_prose};
use super::{MAX_BYTES, line, position, psq, sgf, tags};

/// Reads games and positions in any form. It holds the rules for a text that gives none.
///
/// ```
/// use tictactoe::notation::Reader;
/// use tictactoe::{Options, PositionError};
/// let renju = "(;SZ[15]RU[Renju];B[hh])";
/// assert!(matches!(Reader::default().read(renju)?[0], Err(PositionError::OtherRules(_))));
///
/// let freestyle = Options { win_length: Some(5), misere: false };
/// assert!(Reader::default().with_file_options(freestyle).read(renju)?[0].is_ok());
/// # Ok::<(), PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    pub(super) variant: Variant,
    options: Option<Options>,
    file_options: Options,
}

pub(super) enum Form {
    Lines,
    Psq,
    Tagged,
    Sgf,
    /// It is known only so that it can be named.
    Championship,
    Position,
}

impl Form {
    pub fn of(text: &str) -> Self {
        let start = text.trim_start();
        if line::starts(start) {
            Self::Lines
        } else if psq::starts(start) {
            Self::Psq
        } else if tags::starts(start) {
            Self::Tagged
        } else if sgf::starts(below_title(start)) {
            Self::Sgf
        } else if start.starts_with("{[C5]") || start.starts_with("{[C6]") {
            Self::Championship
        } else {
            Self::Position
        }
    }
}

/// Returns whether `text` is only a position or a list of moves, in a form that has no place for
/// rules. A game's line and other programs' files are not.
#[must_use]
pub fn is_bare(text: &str) -> bool {
    matches!(Form::of(&text::unwrapped(text)), Form::Position)
}

impl Reader {
    /// Moves are played on `variant`. A board of another size has the usual rules for its own.
    #[must_use]
    pub fn new(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// A position or a list of moves has these `options`, whatever its size.
    #[must_use]
    pub fn with_options(self, options: Options) -> Self {
        Self { options: Some(options), ..self }
    }

    /// Other programs' files are of five in a row, unless these say otherwise. With a win length,
    /// a file of rules that are not played here is judged by ours, and not refused.
    #[must_use]
    pub fn with_file_options(self, file_options: Options) -> Self {
        Self { file_options, ..self }
    }

    /// The games of `text` in their order, of which there is at least one. A game that cannot be
    /// read leaves the others standing.
    ///
    /// # Errors
    /// If the text is too long, or cannot be divided into games.
    pub fn read(&self, text: &str) -> Result<Vec<Result<Record, PositionError>>, PositionError> {
        if text.len() > MAX_BYTES {
            return Err(malformed("it is larger than 1 MiB"));
        }
        let text = text::unwrapped(text);
        let start = text.trim_start();
        match Form::of(&text) {
            Form::Lines => Ok(line::games(start).iter().map(|game| line::read(game)).collect()),
            Form::Psq => Ok(vec![psq::read(start, self)]),
            Form::Tagged => Ok(tags::games(start)?.iter().map(|game| game.read(self)).collect()),
            Form::Sgf => {
                let games = sgf::games(below_title(start))?;
                Ok(games.into_iter().map(|game| sgf::read(game, self)).collect())
            }
            Form::Championship => {
                Err(PositionError::Format("a record of the Chinese Computer Games Championship"))
            }
            Form::Position => Ok(vec![position::read(&text, self)]),
        }
    }

    /// The rules of a position or a list on `board`.
    pub(super) fn rules_on(&self, board: Variant) -> Result<Variant, PositionError> {
        let is_in_force = board.spelling() == self.variant.spelling();
        match self.options {
            Some(options) if is_in_force || board != Variant::Ultimate => {
                Ok(board.with_options(options)?)
            }
            None if is_in_force => Ok(self.variant),
            Some(_) | None => Ok(board),
        }
    }

    /// The rules of another program's file, which `is_freestyle` if it says so.
    pub(super) fn rules_of_file(
        &self,
        (cols, rows): (usize, usize),
        is_freestyle: bool,
    ) -> Result<Rules, PositionError> {
        let board = Rules::new(cols, rows).map_err(|_| too_large(&format!("{cols}x{rows}")))?;
        let options = if is_freestyle { Options::default() } else { self.file_options };
        let rules = board.with_win_length(options.win_length.unwrap_or(5)).unwrap_or(board);
        Ok(rules.with_misere(options.misere))
    }

    pub(super) fn judges_as_freestyle(&self) -> bool {
        self.file_options.win_length.is_some()
    }

    pub(super) fn file_origin(&self) -> Origin {
        if self.judges_as_freestyle() { Origin::FileAsFreestyle } else { Origin::File }
    }
}

/// `text` from its first line that is not prose. Mail puts such lines above a file.
fn below_title(mut text: &str) -> &str {
    while let Some((line, rest)) = text.split_once('\n')
        && is_prose(line)
        && !line.contains('[')
    {
        text = rest.trim_start();
    }
    text
}
