//! Choosing the board and the rules for a text that does not state them.

use tictactoe::notation::{self, Reader, Record};
use tictactoe::variant::Variant;
use tictactoe::{Options, PositionError};

/// The games parsed from one text, in order. An error in one game does not affect the others.
pub type Games = Vec<Result<Record, PositionError>>;

/// The board and rules to assume for imported text that does not state them.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImportDefaults {
    /// The board and rules from the settings. They apply only to imported move lists and positions
    /// that state none of their own.
    pub configured_board: Variant,
    /// The win length and misère rule for an imported position, of any size, that states no rules.
    /// If `None`, a position whose size differs from `configured_board` has the default rules for
    /// its size.
    pub position_options: Option<Options>,
    /// The board that the player explicitly requested for the imported text, as with `--board`, if
    /// any.
    pub requested_board: Option<Variant>,
    /// The win length and misère rule that the player explicitly requested for the imported text,
    /// as with `--win-length`.
    pub requested_options: Options,
}

impl ImportDefaults {
    /// Parses the games in `text`. A bare move list or position, which cannot state rules, is read
    /// on `configured_board` if it fits there. Any other text is read without the settings, using
    /// only `requested_board` and `requested_options`.
    pub fn read(&self, text: &str) -> Result<Games, PositionError> {
        let on_its_own = || {
            Reader::new(self.requested_board.unwrap_or_default())
                .with_options(self.requested_options)
                .with_file_options(self.requested_options)
                .read(text)
        };
        if !notation::is_bare(text) {
            return on_its_own();
        }
        let reader = Reader::new(self.configured_board);
        let reader = self.position_options.map_or(reader, |options| reader.with_options(options));
        let games = reader.read(text)?;
        match &games[0] {
            Ok(record) if record.assumed.board && !self.is_in_force(record) => on_its_own(),
            Ok(_) | Err(PositionError::Options(_)) => Ok(games),
            Err(_) => Ok(on_its_own().ok().filter(|games| games[0].is_ok()).unwrap_or(games)),
        }
    }

    fn is_in_force(&self, record: &Record) -> bool {
        record.game.variant().usual() == self.configured_board.usual()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIVE: &str = "1. h8 a1 2. h9 a3 3. h10 a5 4. h11 a7 5. h12";

    /// Imports `text` and returns the part before the colon of its first game's one-line notation.
    /// The board in the settings is taken to be that of `configured_board`, a game in that
    /// notation.
    fn heading(text: &str, configured_board: &str) -> String {
        let configured_board = ImportDefaults::default()
            .read(configured_board)
            .unwrap()
            .remove(0)
            .unwrap()
            .game
            .variant();
        let games = ImportDefaults { configured_board, ..ImportDefaults::default() }.read(text);
        let line = notation::to_line(&games.unwrap().remove(0).unwrap().game);
        line.split(':').next().unwrap().into()
    }

    #[test]
    fn a_file_never_takes_the_rules_in_force() {
        for configured_board in ["3x3 misere:", "ultimate:", "5x5:", "15x15 4-in-a-row misere:"] {
            assert_eq!(
                heading(&format!("[Black \"A\"]\n{FIVE}"), configured_board),
                "15x15",
                "{configured_board}"
            );
        }
    }

    #[test]
    fn bare_moves_take_the_board_in_force_only_where_they_fit() {
        for (text, configured_board, expected) in [
            ("5 1 9", "3x3 misere:", "3x3 misere"),
            ("b2 c3", "5x5:", "5x5"),
            ("55 53", "ultimate:", "ultimate"),
            (FIVE, "3x3 misere:", "15x15"),
            ("h8 i9 g9 i7", "ultimate:", "15x15"),
            ("h8 i9 g9 i7", "5x5:", "15x15"),
            ("5 1 9", "15x15:", "3x3"),
            ("..../..../....", "3x3 misere:", "4x3"),
        ] {
            assert_eq!(heading(text, configured_board), expected, "{text} with {configured_board}");
        }
    }
}
