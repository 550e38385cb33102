//! The rules that apply where a text states none.

use crate::board::{Options, Rules};
use crate::variant::Variant;

use super::error::{PositionError, too_large};
use super::record::Origin;

/// The board and rule options that a parser falls back on when a game's text does not state them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Defaults {
    /// The default variant, on which a move list is played.
    pub variant: Variant,
    /// The win length and misère setting for a parsed position or move list of any board size. With
    /// `None`, the default variant's board keeps its rules and other boards get their own defaults.
    pub options: Option<Options>,
    /// The win length and misère setting for games read from other programs' files, such as SGF and
    /// `.psq`. Setting a win length also accepts files with unsupported rules.
    pub file_options: Options,
}

impl Defaults {
    pub fn new(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// Returns `board` with the win length and misère setting to use for a text that states no
    /// rules. Fails if the configured options do not fit the board.
    pub fn rules_on(&self, board: Variant) -> Result<Variant, PositionError> {
        let is_default_board = board.spelling() == self.variant.spelling();
        match self.options {
            Some(options) if is_default_board || board != Variant::Ultimate => {
                Ok(board.with_options(options)?)
            }
            None if is_default_board => Ok(self.variant),
            Some(_) | None => Ok(board),
        }
    }

    /// Returns the rules for another program's file with the given board size: five in a row where
    /// that fits, unless `file_options` override it. `is_freestyle` means that the file itself
    /// declares freestyle rules, so `file_options` are ignored.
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

    /// Returns whether a file with unsupported rules is played as freestyle instead of rejected.
    /// Setting a win length for files turns this on.
    pub fn judges_as_freestyle(&self) -> bool {
        self.file_options.win_length.is_some()
    }

    pub fn file_origin(&self) -> Origin {
        if self.judges_as_freestyle() { Origin::FileAsFreestyle } else { Origin::File }
    }
}
