//! Parsing and writing positions and games as text.
//!
//! ```
//! use tictactoe::notation::{self, Reader};
//! let records = Reader::default().read("(;GM[4]SZ[15]RE[W+R];B[hh];W[ii])")?;
//! let record = records[0].clone()?;
//! assert_eq!(notation::to_line(&record.game), "15x15: h8 i9");
//! assert_eq!(record.result.map(|result| result.winner), Some(Some(tictactoe::Mark::O)));
//! # Ok::<(), tictactoe::PositionError>(())
//! ```
//!
//! Start with [`Reader`], in `reader.rs`. It detects the format from the start of the text and
//! calls that format's parser: `line`, `psq`, `tags`, `sgf` or `position`. Each parser produces a
//! [`Record`] per game.
//!
//! A format's grammar must account for the whole text. Anything that could change the meaning is
//! either parsed or rejected with an error that names it.

mod board;
mod caption;
mod defaults;
mod display;
mod drawing;
mod error;
mod line;
mod list;
mod methods;
mod position;
mod psq;
mod reader;
mod record;
mod sentences;
mod sgf;
mod tags;
mod text;

pub use board::BoardError;
pub use error::PositionError;
pub use line::write as to_line;
pub use reader::{MAX_BYTES, Reader, is_bare};
pub use record::{Assumed, Cause, Note, Record, StatedResult};
pub use sgf::write as to_sgf;
