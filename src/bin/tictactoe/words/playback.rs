//! A line of play, told a move at a time.

use tictactoe::Cell;
use tictactoe::coach::{Idea, Tip};
use tictactoe::variant::Game;

use super::narrator::Narrator;
use crate::config::Keypad;

/// A position, and what is said of it.
#[derive(Clone, Debug)]
pub struct Frame {
    pub game: Game,
    pub caption: String,
}

/// The moves that follow from `tip` whatever the other side tries, its own first.
pub fn forced_line(tip: &Tip) -> Vec<Cell> {
    match tip.idea {
        _ if !tip.sequence.is_empty() => tip.sequence.clone(),
        Some(Idea::Threatens(block) | Idea::ForcesAwayFromFork(block)) => vec![tip.cell, block],
        _ => vec![tip.cell],
    }
}

/// A frame for each of `moves`, played on from `game`.
pub fn frames(game: &Game, moves: &[Cell], keypad: Keypad) -> Vec<Frame> {
    let mut game = game.clone();
    let mut frames = Vec::new();
    for &cell in moves {
        let caption = Narrator::new(&game, keypad).narrate(&game, cell);
        if game.play(cell).is_err() {
            break;
        }
        frames.push(Frame { game: game.clone(), caption });
    }
    frames
}

/// The same as one line for plain mode, unless a single move says it all.
pub fn in_words(game: &Game, moves: &[Cell]) -> Option<String> {
    let captions: Vec<_> =
        frames(game, moves, Keypad::Phone).into_iter().map(|frame| frame.caption).collect();
    (captions.len() > 1).then(|| format!("It could go: {}", captions.join(" ")))
}
