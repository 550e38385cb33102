//! The coach's findings, in words that a child could follow.

use tictactoe::coach::{Judgement, Reason, ReviewedMove, Tip, Verdict};
use tictactoe::{Cell, Line, Mark};

use crate::util::text::count;

use super::Seats;

/// `win in 2`, `draw`, `loss in 1` or `not proven`.
pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(moves) => format!("win in {moves}"),
        Verdict::Draw => "draw".into(),
        Verdict::Loss(moves) => format!("loss in {moves}"),
        Verdict::Unproven => "not proven".into(),
    }
}

/// A tip for `mark`, with cells called what `name` calls them.
pub fn tip(tip: &Tip, mark: Mark, name: impl Fn(Cell) -> String) -> String {
    let (spot, them) = (name(tip.cell), !mark);
    let ends = |line: &Line| {
        let names: Vec<_> = line.cells().map(&name).collect();
        if names.len() == 3 {
            names.join("-")
        } else {
            format!("{} to {}", names[0], names[names.len() - 1])
        }
    };
    let line = tip.lines.first().map(ends).unwrap_or_default();
    let reason = match tip.reason {
        Reason::WinsNow => format!("it wins now, with {line}"),
        Reason::Blocks => format!("it blocks {them}'s line {line}"),
        Reason::Forks => format!("it makes two threats at once, and {them} can block only one"),
        Reason::StopsFork => format!("it stops a fork, where {them} makes two threats at once"),
        Reason::ForcesWin(moves) => format!("it forces a win in {}", count(moves, "move")),
        Reason::HoldsDraw => "it holds the draw".into(),
        Reason::ForcesLine(1) => format!("every spot left then gives {them} a line"),
        Reason::ForcesLine(moves) => {
            format!("it forces {them} to make a line within {moves} moves")
        }
        Reason::AvoidsLine if tip.verdict == Verdict::Draw => {
            format!("it keeps clear of the line {line}, and holds the draw")
        }
        Reason::AvoidsLine => format!("it keeps clear of the line {line}"),
        Reason::Stubborn(_) => {
            return format!("This is lost if {them} plays well. {spot} holds out longest.");
        }
        _ => return format!("Try {spot}: it looks best, but that is only a guess."),
    };
    format!("Play {spot}: {reason}.")
}

/// What a move did, to follow "It" or "Move 3".
pub fn judgement(played: &ReviewedMove) -> &'static str {
    match (played.judgement(), played.verdict) {
        (Judgement::Lost, _) if played.best.verdict != Verdict::Draw => "turned a win into a loss",
        (Judgement::Lost, _) => "lost the game",
        (Judgement::MissedWin, _) => "missed a win",
        (Judgement::MayHaveLost, _) => "probably lost the game",
        (Judgement::MayHaveMissedWin, _) => "probably missed a win",
        (Judgement::Sound, Verdict::Win(1)) if played.best.reason == Reason::WinsNow => {
            "won the game"
        }
        (Judgement::Sound, Verdict::Win(_)) => "kept the win",
        (Judgement::Sound, Verdict::Draw) => "held the draw",
        (Judgement::Sound, _) => "came when the game was already lost",
        _ => "was not shown to be a mistake",
    }
}

/// Whether a move is the player's. Where no one person faces the computer, every move is.
fn is_own(seats: Seats, played: &ReviewedMove) -> bool {
    seats.player().is_none_or(|player| player == played.mark)
}

/// The first mistake among the player's own moves.
pub fn first_mistake(seats: Seats, moves: &[ReviewedMove]) -> Option<usize> {
    moves.iter().position(|played| is_own(seats, played) && played.judgement().is_mistake())
}

/// What to say where [`first_mistake`] finds none. Only a game that is proven so is called flawless.
pub fn no_mistake(seats: Seats, moves: &[ReviewedMove]) -> &'static str {
    let mut own = moves.iter().filter(|played| is_own(seats, played));
    match (own.all(|played| played.judgement() == Judgement::Sound), seats.player()) {
        (true, Some(_)) => "You played a flawless game.",
        (true, None) => "A flawless game by both sides.",
        (false, _) => "No mistake was found.",
    }
}

/// Names `played`, which was move `number` and on `spot`: at length, and in brief.
pub fn turning_point(
    seats: Seats,
    played: &ReviewedMove,
    number: usize,
    spot: &str,
) -> [String; 2] {
    let whose = match seats.player() {
        Some(own) if own == played.mark => "your move".into(),
        Some(_) => "the computer's move".into(),
        None => format!("{}'s move", played.mark),
    };
    [
        format!("Turning point: {whose} on {spot} {}.", judgement(played)),
        format!("Turning point: move {number}"),
    ]
}
