//! What the coach says of moves that have been made.

use tictactoe::coach::{Judgement, Reason, ReviewedMove, Tip, Verdict};

use super::{Seats, Voice};

/// With fewer moves than this, there was no game to call flawless.
const FEWEST_MOVES: usize = 5;

/// Whether a move is worth a second look: a mistake, or a poor defence in a lost game.
pub fn is_poor(played: &ReviewedMove) -> bool {
    played.judgement().is_mistake() || played.hastened_loss_by() > 0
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
        (Judgement::Sound, _) if is_poor(played) => "lost faster than it had to",
        (Judgement::Sound, _) => "came when the game was already lost",
        _ => "was not shown to be a mistake",
    }
}

/// The winning reply to a poor move.
pub fn punishment(played: &ReviewedMove) -> Option<&Tip> {
    played.reply.as_ref().filter(|reply| is_poor(played) && reply.verdict.value() == Some(1))
}

/// The judgement as a sentence, with how the move is punished or what it missed.
pub fn explained(played: &ReviewedMove, voice: Voice) -> String {
    let it = format!("It {}", judgement(played));
    match consequence(played, voice) {
        Some(consequence) => format!("{it}: {consequence}."),
        None => format!("{it}."),
    }
}

/// What the other side can do after a poor move.
pub fn consequence(played: &ReviewedMove, voice: Voice) -> Option<String> {
    let reply = punishment(played)?;
    let them = !played.mark;
    let spot = voice.name(reply.cell);
    Some(match reply.verdict {
        _ if voice.variant.is_misere() => {
            format!("after {them} on {spot}, {} runs out of safe spots", played.mark)
        }
        Verdict::Win(1) => format!("{them} can win at {spot}"),
        _ if reply.reason == Reason::Forks => format!("{them} can fork at {spot}"),
        _ => format!("{them} can force a win, starting at {spot}"),
    })
}

/// The answer to a second try.
pub fn feedback(played: &ReviewedMove, voice: Voice) -> String {
    let spot = voice.name(played.cell);
    let why = voice.why(&played.played, played.mark);
    match played.verdict {
        _ if is_poor(played) => {
            format!("Not {spot}. {}", explained(played, voice))
        }
        Verdict::Loss(_) => format!("This was lost already, but {spot} holds out longest."),
        Verdict::Unproven => format!("No fault was found in {spot}: {why}."),
        Verdict::Win(_) | Verdict::Draw => format!("Right, {spot}: {why}."),
    }
}

/// Whether a move is the player's. Where no one person faces another seat, every move is.
fn is_own(seats: Seats, played: &ReviewedMove) -> bool {
    seats.player().is_none_or(|player| player == played.mark)
}

/// The player's first mistake, or in a game that was lost without one, the move that lost fastest.
pub fn first_mistake(seats: Seats, moves: &[ReviewedMove]) -> Option<usize> {
    let own = || moves.iter().enumerate().filter(|(_, played)| is_own(seats, played));
    let fastest = || {
        own()
            .rev()
            .filter(|(_, played)| is_poor(played))
            .max_by_key(|(_, played)| played.hastened_loss_by())
    };
    own()
        .find(|(_, played)| played.judgement().is_mistake())
        .or_else(fastest)
        .map(|(index, _)| index)
}

/// What to say where [`first_mistake`] finds none. Only a game that is proven so is called flawless.
pub fn no_mistake(seats: Seats, moves: &[ReviewedMove]) -> String {
    let is_proven = moves
        .iter()
        .filter(|played| is_own(seats, played))
        .all(|played| played.judgement() == Judgement::Sound);
    let favoured = moves.first().and_then(|first| match first.best.verdict {
        Verdict::Win(_) => Some(first.mark),
        Verdict::Loss(_) => Some(!first.mark),
        Verdict::Draw | Verdict::Unproven => None,
    });
    match (favoured, seats.player()) {
        _ if !is_proven => "No mistake was found.".into(),
        (Some(mark), _) => format!("{mark} could force a win from the start."),
        (None, _) if moves.len() < FEWEST_MOVES => "No mistake was found.".into(),
        (None, Some(_)) => "You played a flawless game.".into(),
        (None, None) => "A flawless game by both sides.".into(),
    }
}

/// Where the game turned, as far as its last `moves` show.
/// There are `earlier` moves that have not been reviewed.
pub fn turning_point(
    seats: Seats,
    moves: &[ReviewedMove],
    earlier: usize,
    voice: Voice,
) -> Option<String> {
    // The outcome never changed after the last mistake.
    let last_mistake = moves.iter().rposition(|played| played.judgement().is_mistake());
    if moves.is_empty() || last_mistake.is_none() && earlier > 0 {
        return None;
    }
    let Some(index) = last_mistake.or(first_mistake(Seats::FRIENDS, moves)) else {
        return Some(no_mistake(Seats::FRIENDS, moves));
    };
    let played = &moves[index];
    let spot = voice.name(moves[index].cell);
    let whose = match seats.player() {
        Some(own) if own == played.mark => "your move".into(),
        Some(_) if !seats.has_remote() => "the computer's move".into(),
        _ => format!("{}'s move", played.mark),
    };
    Some(match last_mistake {
        Some(_) => format!("Turning point: {whose} on {spot} {}.", judgement(played)),
        None if played.best.verdict.value() == Some(-1)
            && moves[0].judgement() == Judgement::Sound =>
        {
            format!(
                "{} could force a win from the start, and {whose} on {spot} lost fastest.",
                !played.mark
            )
        }
        None => format!("Turning point: {whose} on {spot} lost fastest."),
    })
}
