//! What is said of a game that has been typed, pasted or read from a file.

use tictactoe::notation::Record;
use tictactoe::variant::Variant;

use super::{board_name, goal};

/// Returns a sentence for each part of the text that was skipped or changed.
pub fn notes(record: &Record) -> Vec<String> {
    record.notes.iter().map(ToString::to_string).collect()
}

/// Returns a sentence that names the board and the rules, if the text left them open. The classic
/// game needs none.
pub fn assumption(record: &Record) -> Option<String> {
    let variant = record.game.variant();
    let missing = match (record.assumed.board, record.assumed.rules) {
        _ if variant == Variant::default() => return None,
        (false, false) => return None,
        (true, true) => "board or rules",
        (true, false) => "board",
        (false, true) => "rules",
    };
    let board = board_name(variant);
    Some(match variant {
        Variant::Row(_) => {
            format!("It names no {missing}, so it is taken as {board}, where {}.", goal(variant))
        }
        Variant::Ultimate if record.assumed.board => {
            format!("It names no board, so it is taken as {board}.")
        }
        Variant::Ultimate => return None,
    })
}
