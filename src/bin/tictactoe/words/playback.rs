//! A line of play, told a move at a time.

use tictactoe::Cell;
use tictactoe::coach::{Idea, Lead, Reason, ReviewedMove, Tip, Variation};
use tictactoe::variant::Game;

use super::critique::{has_missed, punishment};
use super::narrator::Narrator;
use crate::config::Keypad;
use crate::round::is_poor;

/// The most moves of a win that plain mode tells without being asked.
const LONGEST_TOLD: usize = 5;

/// A position, and what is said of it.
#[derive(Clone, Debug)]
pub struct Frame {
    pub game: Game,
    pub caption: String,
}

/// The moves that are expected to follow from `tip`, its own first.
pub fn line_of(tip: &Tip) -> Vec<Cell> {
    match tip.idea {
        _ if !tip.sequence.is_empty() => tip.sequence.clone(),
        Some(Idea::Threatens(block) | Idea::ForcesAwayFromFork(block)) => vec![tip.cell, block],
        _ => vec![tip.cell],
    }
}

/// The tip's own line, and then that of another move, where the tip speaks of what would follow it.
pub fn of_tip(game: &Game, tip: &Tip, keypad: Keypad) -> Vec<Frame> {
    let mut shown = if line_of(tip).len() > 1 { own_frames(game, tip, keypad) } else { Vec::new() };
    shown.extend(rival(tip).into_iter().flat_map(|rival| instead(game, &rival.moves, keypad)));
    shown
}

/// The move that a tip warns of.
pub fn rival(tip: &Tip) -> Option<&Variation> {
    let mut others = tip.variations.iter().skip(1);
    match tip.idea {
        Some(Idea::Prevents(_, cell)) => others.find(|other| other.cell == cell),
        _ if tip.verdict.value().is_some_and(|value| value != 0)
            || tip.reason == Reason::Blocks =>
        {
            None
        }
        _ => others.find(|other| other.verdict.value() == Some(-1) || tip.lead == Some(Lead::Only)),
    }
}

/// Why `played`, a move from `before`, was poor: what follows it, or else what it missed. On 3x3
/// that is only for a move that loses.
pub fn of_poor_move(before: &Game, played: &ReviewedMove, keypad: Keypad) -> Vec<Frame> {
    let after = before.after(played.cell);
    match (punishment(played), &played.reply) {
        (Some(reply), _) => own_frames(&after, reply, keypad),
        _ if !is_poor(played) || before.variant().has_spot_numbers() => Vec::new(),
        (None, Some(reply)) if !has_missed(played) => frames(&after, &line_of(reply), keypad),
        (None, _) => instead(before, &line_of(&played.best), keypad),
    }
}

/// A win that is shown only in part says so.
fn own_frames(game: &Game, tip: &Tip, keypad: Keypad) -> Vec<Frame> {
    let mut frames = frames(game, &line_of(tip), keypad);
    if let Some(last) = frames
        .last_mut()
        .filter(|last| tip.verdict.value() == Some(1) && last.game.outcome().is_none())
    {
        last.caption.push_str(" The rest of the win is too long to show.");
    }
    frames
}

fn instead(game: &Game, moves: &[Cell], keypad: Keypad) -> Vec<Frame> {
    let mut frames = frames(game, moves, keypad);
    if let Some(first) = frames.first_mut() {
        first.caption.insert_str(0, "Instead: ");
    }
    frames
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
    captions(frames(game, moves, Keypad::Phone))
}

/// The same for the line of a winning tip.
pub fn win_in_words(game: &Game, tip: &Tip) -> Option<String> {
    captions(own_frames(game, tip, Keypad::Phone))
}

/// The same, but of a long win only its start, followed by `how_to_ask` for the rest.
pub fn win_in_brief(game: &Game, tip: &Tip, how_to_ask: &str) -> Option<String> {
    let line = line_of(tip);
    if line.len() <= LONGEST_TOLD {
        return win_in_words(game, tip);
    }
    let start = Narrator::plain(game).in_full().expected(game.to_move(), &line[..LONGEST_TOLD])?;
    Some(format!("{start} {how_to_ask}"))
}

fn captions(frames: Vec<Frame>) -> Option<String> {
    let captions: Vec<_> = frames.into_iter().map(|frame| frame.caption).collect();
    (captions.len() > 1).then(|| format!("It could go: {}", captions.join(" ")))
}
