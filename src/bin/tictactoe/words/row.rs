//! The wording that is specific to n-in-a-row games, as opposed to Ultimate.

use super::Narrator;
use tictactoe::Line;
use tictactoe::coach::{Prize, Threat};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Outcome, Rules, coach};

use crate::boards::winning_cells;
use crate::config::Keypad;
use crate::text;

/// Names a line by its cells: `1-2-3` for up to three, and its ends, as in `d4 to h8`, for more.
pub(super) fn line_name(
    variant: Variant,
    cells: impl Iterator<Item = Cell>,
    keypad: Keypad,
) -> String {
    let names: Vec<_> = cells.map(|cell| keypad.cell_name(variant, cell)).collect();
    match &names[..] {
        [first, _, _, .., last] => format!("{first} to {last}"),
        names => names.join("-"),
    }
}

/// Describes `line` for a sentence, such as `line d4 to h8`. On 3x3 it goes by position, as in
/// `top row`, because occupied spots show no number.
pub(super) fn line_in_words(rules: Rules, line: Line, keypad: Keypad) -> String {
    let cells: Vec<_> = line.cells().collect();
    if !rules.has_spot_numbers() {
        format!("line {}", line_name(rules.into(), line.cells(), keypad))
    } else if cells[0].row() == cells[1].row() {
        format!("{} row", ["top", "middle", "bottom"][cells[0].row()])
    } else if cells[0].col() == cells[1].col() {
        format!("{} column", ["left", "middle", "right"][cells[0].col()])
    } else {
        "diagonal".into()
    }
}

/// Returns a sentence that describes what the legal move `cell` does in a row game.
pub(super) fn narrate(rules: Rules, game: &Game, cell: Cell, keypad: Keypad) -> String {
    let us = game.to_move();
    let them = !us;
    let spot = keypad.cell_name(rules.into(), cell);
    let after = game.after(cell);
    let must_block = winning_cells(game, them);
    let threats = winning_cells(&after, us).len();
    let length = rules.win_length();
    let made = coach::gains(game, &[cell]).first().and_then(|gain| match gain.prize {
        Prize::Attack(attack) if length > 3 => Some(attack),
        _ => None,
    });
    let made = made.map(|attack| Narrator::new(game, keypad).attack(attack));
    let theirs =
        |game: &Game| coach::threats(game).iter().filter(|threat| threat.mark == them).count();
    match after.outcome().map(Outcome::winner) {
        Some(Some(winner)) if winner == us => format!("{us} makes a line at {spot}, and wins."),
        Some(Some(_)) => format!("{us} has no safe spot left: {spot} makes a line, and loses."),
        Some(None) => format!("{us} fills the board at {spot}: a draw."),
        None if rules.is_misere() => format!("{us} plays {spot}."),
        None if must_block.len() > 1 => format!("{us} can block only one, at {spot}."),
        None if threats > 1 && length > 3 => {
            format!("{us} plays {spot}, and now has two ways to make {}.", text::number(length))
        }
        None if threats > 1 && must_block.contains(&cell) => {
            format!("{us} blocks at {spot}, and that makes two threats: a fork.")
        }
        None if threats > 1 => format!("Now {us} on {spot} makes two threats: a fork."),
        None if made.is_some() && must_block.contains(&cell) => {
            format!("{us} must block at {spot}, and that makes {}.", made.unwrap_or_default())
        }
        None if made.is_some() => format!("{us} on {spot} makes {}.", made.unwrap_or_default()),
        None if must_block.contains(&cell) => format!("{us} must block at {spot}."),
        None if threats == 1 && length > 3 => format!(
            "{us} on {spot} makes {} in a line, so {them} must block.",
            text::number(length - 1)
        ),
        None if threats == 1 => format!("{us} on {spot} makes a threat."),
        None if length > 3 && theirs(&after) < theirs(game) => format!("{us} blocks at {spot}."),
        None => format!("{us} plays {spot}."),
    }
}

/// Describes a threat in a row game, such as `X has an open three, h8-i8-j8`.
pub(super) fn threat(rules: Rules, threat: &Threat, game: &Game, keypad: Keypad) -> String {
    let mark = threat.mark;
    let held = text::number(threat.cells.len());
    let marks = line_name(rules.into(), threat.cells.iter().copied(), keypad);
    match threat.line.cells().find(|&cell| game.get(cell).is_none()) {
        Some(gap) if threat.cells.len() + 1 == rules.win_length() => {
            format!(
                "{mark} has {held}, {marks}, and wins on {}",
                keypad.cell_name(rules.into(), gap)
            )
        }
        _ => format!("{mark} has an open {held}, {marks}"),
    }
}
