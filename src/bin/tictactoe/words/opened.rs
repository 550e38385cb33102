//! The messages about an imported game, which was typed, pasted or read from a file.

use tictactoe::notation::Record;
use tictactoe::variant::Variant;

use super::{board_name, goal};

/// Returns a sentence for each part of the imported text that was skipped or changed.
pub fn notes(record: &Record) -> Vec<String> {
    record.notes.iter().map(ToString::to_string).collect()
}

/// Returns a sentence that names the board or rules that were assumed because the imported text did
/// not state them, or `None` if nothing was assumed.
///
/// `expected` is the configured variant, which bare moves and positions default to. The sentence is
/// omitted if both it and the record's variant are the classic game.
pub fn assumption(record: &Record, expected: Option<Variant>) -> Option<String> {
    let variant = record.game.variant();
    let board = board_name(variant);
    let rules = variant.as_row().map(|_| goal(variant));
    match (record.assumed.board, rules.filter(|_| record.assumed.rules)) {
        _ if variant == Variant::default() && expected == Some(variant) => None,
        (false, None) => None,
        (false, Some(rules)) => Some(format!("This game's rules are not known, so {rules}.")),
        (true, None) => Some(format!("This game's board is not known, so it is taken as {board}.")),
        (true, Some(rules)) => Some(format!(
            "This game's board is not known, so it is taken as {board}, where {rules}."
        )),
    }
}
