//! `Display` implementations for positions and games.

use std::fmt;

use crate::board::{Cell, Mark, Position};
use crate::ultimate;
use crate::variant::{Game, Variant};

/// Formats a grid as rows of `X`, `O` and `.`, joined by `/`.
fn rows(variant: Variant, mark_on: impl Fn(Cell) -> Option<Mark>) -> String {
    let mut text = String::new();
    for cell in variant.cells() {
        if cell.col() == 0 && cell.row() > 0 {
            text.push('/');
        }
        text += &mark_on(cell).map_or(".".into(), |mark| mark.to_string());
    }
    text
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rows(self.rules().into(), |cell| self.get(cell)))?;
        if self.is_o_to_move_on_a_tie() { f.write_str(":o") } else { Ok(()) }
    }
}

impl fmt::Display for ultimate::Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((opener, moves)) = self.history_from_the_empty_grid() {
            let names: Vec<_> = moves.iter().map(|&cell| ultimate::cell_name(cell)).collect();
            let opener = if opener == Mark::O { ":o" } else { "" };
            return write!(f, "{}{opener}", names.join(" "));
        }
        let side = self.to_move().to_string().to_lowercase();
        let board = self.forced_board().map(|board| board.to_string()).unwrap_or_default();
        write!(f, "{}:{side}{board}", rows(Variant::Ultimate, |cell| self.get(cell)))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(game) => Position::from(game).fmt(f),
            Self::Ultimate(game) => game.fmt(f),
        }
    }
}
