//! The Gomocup (Piskvork) protocol, in both directions. `docs/engines.md` describes it.

mod client;
mod process;
mod server;

use tictactoe::Cell;

pub use client::Engine;
pub use process::kill_all;
#[cfg(unix)]
pub use process::kill_all_on_signal;
pub use server::serve;

/// `x,y`, from 0 at the top left.
fn spell(cell: Cell) -> String {
    format!("{},{}", cell.col(), cell.row())
}

/// Whole numbers with commas between.
fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}

/// The stones of the side to move and of the other side, as they might have been played in turn.
/// Each comes with whether it is the mover's. `None` if they cannot have been.
fn in_turn(own: &[Cell], other: &[Cell]) -> Option<Vec<(Cell, bool)>> {
    let (opening, rest) =
        other.split_at(other.len().checked_sub(own.len()).filter(|&ahead| ahead <= 1)?);
    let pairs = own.iter().zip(rest).flat_map(|(&own, &other)| [(own, true), (other, false)]);
    Some(opening.iter().map(|&cell| (cell, false)).chain(pairs).collect())
}
