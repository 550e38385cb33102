//! Playback of a line of moves, with a position and a caption for each move.

use tictactoe::Cell;
use tictactoe::coach::{Idea, Lead, Reason, ReviewedMove, Tip, Variation};
use tictactoe::variant::Game;

use super::critique::{is_missed_opportunity, punishment};
use super::narrator::Narrator;
use crate::config::Keypad;
use crate::round::is_poor;

/// The number of plies of a winning line that the line-by-line interface prints unless the player
/// asks for the rest.
const MAX_BRIEF_PLIES: usize = 5;

/// One step of a playback: the position after a move, and a caption that describes the move.
#[derive(Clone, Debug)]
pub struct Frame {
    pub game: Game,
    pub caption: String,
}

/// Returns the expected line of play for `tip`, starting with the advised move.
pub fn line_of(tip: &Tip) -> Vec<Cell> {
    match tip.idea {
        _ if !tip.sequence.is_empty() => tip.sequence.clone(),
        Some(Idea::Threatens(block) | Idea::ForcesAwayFromFork(block)) => vec![tip.cell, block],
        _ => vec![tip.cell],
    }
}

/// Returns the positions and captions that play out `tip` step by step: its expected line, if that
/// is longer than one move, and then the line of any alternative that it warns against.
pub fn of_tip(game: &Game, tip: &Tip, keypad: Keypad) -> Vec<Frame> {
    let mut shown = if line_of(tip).len() > 1 { tip_frames(game, tip, keypad) } else { Vec::new() };
    shown.extend(
        rival(tip).into_iter().flat_map(|rival| alternative_frames(game, &rival.moves, keypad)),
    );
    shown
}

/// Returns the alternative move that `tip` warns against, or `None` if it warns against none.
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

/// Returns the playback that shows why `played`, a move from `before`, was poor: the opponent's
/// reply, or else the line that was missed. It is empty if the move was not poor, and on 3x3 unless
/// the move loses.
pub fn of_poor_move(before: &Game, played: &ReviewedMove, keypad: Keypad) -> Vec<Frame> {
    let after = before.after(played.cell);
    match (punishment(played), &played.reply) {
        (Some(reply), _) => tip_frames(&after, reply, keypad),
        _ if !is_poor(played) || before.variant().has_spot_numbers() => Vec::new(),
        (None, Some(reply)) if !is_missed_opportunity(played) => {
            frames(&after, &line_of(reply), keypad)
        }
        (None, _) => alternative_frames(before, &line_of(&played.best), keypad),
    }
}

/// Returns a position and a caption for each move of the line that `tip` expects. If a win is shown
/// only in part, the last caption says so.
fn tip_frames(game: &Game, tip: &Tip, keypad: Keypad) -> Vec<Frame> {
    let mut frames = frames(game, &line_of(tip), keypad);
    if let Some(last) = frames
        .last_mut()
        .filter(|last| tip.verdict.value() == Some(1) && last.game.outcome().is_none())
    {
        last.caption.push_str(" The rest of the win is too long to show.");
    }
    frames
}

fn alternative_frames(game: &Game, moves: &[Cell], keypad: Keypad) -> Vec<Frame> {
    let mut frames = frames(game, moves, keypad);
    if let Some(first) = frames.first_mut() {
        first.caption.insert_str(0, "Instead: ");
    }
    frames
}

/// Returns the resulting position and a caption for each of `moves` played from `game`, stopping at
/// the first illegal move.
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

/// Describes `moves`, played from `game`, in one line of text for the line-by-line interface.
/// Returns `None` if there are fewer than two moves.
pub fn in_words(game: &Game, moves: &[Cell]) -> Option<String> {
    captions(frames(game, moves, Keypad::Phone))
}

/// Describes the winning sequence that `tip` starts, in one line of text for the line-by-line
/// interface. Returns `None` if the sequence is a single move.
pub fn win_in_words(game: &Game, tip: &Tip) -> Option<String> {
    captions(tip_frames(game, tip, Keypad::Phone))
}

/// Describes a winning line as [`win_in_words`] does, but lists only the start of a long one and
/// then appends `how_to_ask`, which tells the player how to see the rest.
pub fn win_in_brief(game: &Game, tip: &Tip, how_to_ask: &str) -> Option<String> {
    let line = line_of(tip);
    if line.len() <= MAX_BRIEF_PLIES {
        return win_in_words(game, tip);
    }
    let start =
        Narrator::plain(game).in_full().expected(game.to_move(), &line[..MAX_BRIEF_PLIES])?;
    Some(format!("{start} {how_to_ask}"))
}

fn captions(frames: Vec<Frame>) -> Option<String> {
    let captions: Vec<_> = frames.into_iter().map(|frame| frame.caption).collect();
    (captions.len() > 1).then(|| format!("It could go: {}", captions.join(" ")))
}
