//! The rules that apply where a text states none.

use crate::board::{Options, Rules};
use crate::variant::Variant;

use super::error::{PositionError, too_large};
use super::record::Origin;

/// The board and options that a parser falls back on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Defaults {
    /// The game on which a list of moves is played.
    pub variant: Variant,
    /// If set, the options of a position or a list of moves, whatever its size.
    pub options: Option<Options>,
    /// The options of other programs' files.
    pub file_options: Options,
}

impl Defaults {
    pub fn new(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// The rules of a position or a list on `board`.
    pub fn rules_on(&self, board: Variant) -> Result<Variant, PositionError> {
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
    pub fn rules_of_file(
        &self,
        (cols, rows): (usize, usize),
        is_freestyle: bool,
    ) -> Result<Rules, PositionError> {
        let board = Rules::new(cols, rows).map_err(|_| too_large(&format!("{cols}x{rows}")))?;
        let options = if is_freestyle { Options::default() } else { self.file_options };
        let rules = board.with_win_length(options.win_length.unwrap_or(5)).unwrap_or(board);
        Ok(rules.with_misere(options.misere))
    }

    pub fn judges_as_freestyle(&self) -> bool {
        self.file_options.win_length.is_some()
    }

    pub fn file_origin(&self) -> Origin {
        if self.judges_as_freestyle() { Origin::FileAsFreestyle } else { Origin::File }
    }
}
