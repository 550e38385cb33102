//! Detecting a text's form, and passing the text to that form's parser.

use crate::board::Options;
use crate::variant::Variant;

use super::defaults::Defaults;
use super::error::{PositionError, malformed};
use super::record::Record;
use super::text::{self, is_prose};
use super::{line, position, psq, sgf, tags};

/// The most bytes that [`Reader::read`] takes.
pub const MAX_BYTES: usize = 1 << 20;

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
    defaults: Defaults,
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
        Self { defaults: Defaults::new(variant) }
    }

    /// A position or a list of moves has these `options`, whatever its size.
    #[must_use]
    pub fn with_options(self, options: Options) -> Self {
        Self { defaults: Defaults { options: Some(options), ..self.defaults } }
    }

    /// Other programs' files are of five in a row, unless these say otherwise. With a win length,
    /// a file of rules that are not played here is judged by ours, and not refused.
    #[must_use]
    pub fn with_file_options(self, file_options: Options) -> Self {
        Self { defaults: Defaults { file_options, ..self.defaults } }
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
        let defaults = &self.defaults;
        match Form::of(&text) {
            Form::Lines => Ok(line::games(start).iter().map(|game| line::read(game)).collect()),
            Form::Psq => Ok(vec![psq::read(start, defaults)]),
            Form::Tagged => {
                Ok(tags::games(start)?.iter().map(|game| game.read(defaults)).collect())
            }
            Form::Sgf => {
                let games = sgf::games(below_title(start))?;
                Ok(games.into_iter().map(|game| sgf::read(game, defaults)).collect())
            }
            Form::Championship => {
                Err(PositionError::Format("a record of the Chinese Computer Games Championship"))
            }
            Form::Position => Ok(vec![position::read(&text, defaults)]),
        }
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
