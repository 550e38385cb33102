//! Detecting a text's format, and passing the text to that format's parser.

use crate::board::Options;
use crate::variant::Variant;

use super::defaults::Defaults;
use super::error::{PositionError, malformed};
use super::record::Record;
use super::text::{self, is_prose};
use super::{line, position, psq, sgf, tags};

/// The maximum length of the text that [`Reader::read`] accepts, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// A parser of games and positions in any supported format. It holds the default rules for a text
/// that states none.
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

pub(super) enum Format {
    Lines,
    Psq,
    Tagged,
    Sgf,
    /// The Chinese Computer Games Championship format. It is unsupported, and detected only so that
    /// the error can name it.
    Championship,
    Position,
}

impl Format {
    pub fn of(text: &str) -> Self {
        let start = text.trim_start();
        if line::starts(start) {
            Self::Lines
        } else if psq::starts(start) {
            Self::Psq
        } else if tags::starts(start) {
            Self::Tagged
        } else if sgf::starts(skip_leading_prose(start)) {
            Self::Sgf
        } else if start.starts_with("{[C5]") || start.starts_with("{[C6]") {
            Self::Championship
        } else {
            Self::Position
        }
    }
}

/// Returns whether `text` is only a position or a move list, in a format that cannot state rules.
/// Returns false for the one-line game format and for other programs' files.
#[must_use]
pub fn is_bare(text: &str) -> bool {
    matches!(Format::of(&text::clean_paste(text)), Format::Position)
}

impl Reader {
    /// Creates a reader that plays move lists on `variant`. A board of another size gets the
    /// default rules for that size.
    #[must_use]
    pub fn new(variant: Variant) -> Self {
        Self { defaults: Defaults::new(variant) }
    }

    /// Sets the win length and misère `options` for parsing a bare position or move list, whatever
    /// its board size.
    #[must_use]
    pub fn with_options(self, options: Options) -> Self {
        Self { defaults: Defaults { options: Some(options), ..self.defaults } }
    }

    /// Sets the options for other programs' files, which default to five in a row. If a win length
    /// is set, a file with unsupported rules is played as freestyle instead of rejected.
    #[must_use]
    pub fn with_file_options(self, file_options: Options) -> Self {
        Self { defaults: Defaults { file_options, ..self.defaults } }
    }

    /// Parses `text` and returns one result per game, in order. There is always at least one, and
    /// an error in one game does not affect the others.
    ///
    /// # Errors
    /// If the text is too long, or cannot be divided into games.
    pub fn read(&self, text: &str) -> Result<Vec<Result<Record, PositionError>>, PositionError> {
        if text.len() > MAX_BYTES {
            return Err(malformed("it is larger than 1 MiB"));
        }
        let text = text::clean_paste(text);
        let start = text.trim_start();
        let defaults = &self.defaults;
        match Format::of(&text) {
            Format::Lines => Ok(line::games(start).iter().map(|game| line::read(game)).collect()),
            Format::Psq => Ok(vec![psq::read(start, defaults)]),
            Format::Tagged => {
                Ok(tags::games(start)?.iter().map(|game| game.read(defaults)).collect())
            }
            Format::Sgf => {
                let games = sgf::games(skip_leading_prose(start))?;
                Ok(games.into_iter().map(|game| sgf::read(game, defaults)).collect())
            }
            Format::Championship => {
                Err(PositionError::Format("a record of the Chinese Computer Games Championship"))
            }
            Format::Position => Ok(vec![position::read(&text, defaults)]),
        }
    }
}

/// Returns `text` without its leading lines of prose, such as an email puts above a pasted file.
fn skip_leading_prose(mut text: &str) -> &str {
    while let Some((line, rest)) = text.split_once('\n')
        && is_prose(line)
        && !line.contains('[')
    {
        text = rest.trim_start();
    }
    text
}
