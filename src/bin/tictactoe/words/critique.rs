//! What the coach says of moves that have been made.

use tictactoe::Cell;
use tictactoe::coach::{Fault, Grade, Judgement, Lead, Reason, ReviewedMove, Tip, Verdict};
use tictactoe::variant::Variant;

use super::advice::worth;
use super::{Narrator, name};
use crate::boards;
use crate::round::{FEWEST_MOVES, Review, Round, Seats, is_poor};
use crate::text;

/// `Move 3: You played 7`, for the move at `index`.
pub fn move_heading(round: &Round, index: usize, narrator: Narrator) -> String {
    let who = name(round.seats, round.mover(index));
    let spot = narrator.in_full().name(round.game.moves()[index]);
    format!("Move {}: {who} played {spot}", index + 1)
}

pub fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Good => "good",
        Grade::Slip => "slip",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

/// A word for a list of moves, or nothing for a move that was not poor.
pub fn label(played: &ReviewedMove, variant: Variant) -> &'static str {
    match played.judgement() {
        _ if !is_poor(played) => "",
        _ if played.grade() == Grade::Good => "weak",
        _ if boards::has_chances(variant) => grade_name(played.grade()),
        Judgement::Lost => "loses",
        Judgement::MayHaveLost => "loses?",
        Judgement::MissedWin => "missed",
        _ => "miss?",
    }
}

/// `X 61% → 12%`, for the side that moved. What is proven is a word, and no number.
pub fn swing(played: &ReviewedMove, arrow: &str) -> String {
    let told = |chances| worth(chances).replace("a sure", "sure");
    let before = played.chances_before;
    let after = played.chances_after;
    if before != after {
        format!("{} {} {arrow} {}", played.mark, told(before), told(after))
    } else if after.is_proven() && after.percent() == 50 {
        "a sure draw".into()
    } else {
        format!("{} {}", played.mark, told(after))
    }
}

/// What a move did, to follow "It" or "Move 3".
pub fn judgement(played: &ReviewedMove, variant: Variant) -> &'static str {
    match played.grade() {
        _ if !boards::has_chances(variant) || played.judgement() == Judgement::Sound => {
            result(played)
        }
        Grade::Good
            if played.cell == played.best.cell && played.best.lead == Some(Lead::Forced) =>
        {
            "was the only legal move"
        }
        Grade::Good if played.cell == played.best.cell && played.best.lead == Some(Lead::Only) => {
            "was the only move that works"
        }
        Grade::Good if played.cell == played.best.cell => "was the best move",
        Grade::Good if played.verdict.value() == Some(-1) => "could not save the game",
        Grade::Good => "was good enough",
        Grade::Slip => "was a slip",
        Grade::Mistake => "was a mistake",
        Grade::Blunder => "was a blunder",
    }
}

/// What a move did to the result of best play.
fn result(played: &ReviewedMove) -> &'static str {
    match (played.judgement(), played.verdict) {
        (Judgement::Lost, _) if played.best.verdict != Verdict::Draw => "turned a win into a loss",
        (Judgement::Lost, _) => "was a losing move",
        (Judgement::MissedWin, _) => "missed a win",
        (Judgement::MayHaveLost, _) => "was probably a losing move",
        (Judgement::MayHaveMissedWin, _) => "probably missed a win",
        (Judgement::Sound, Verdict::Win(1)) if played.best.reason == Reason::WinsNow => {
            "won the game"
        }
        (Judgement::Sound, Verdict::Win(_)) => "kept the win",
        (Judgement::Sound, Verdict::Draw) => "was safe",
        (Judgement::Sound, _) if is_poor(played) => "made the loss come sooner",
        (Judgement::Sound, _) => "could not save the game",
        _ => "was not shown to be a mistake",
    }
}

/// The winning reply to a poor move.
pub fn punishment(played: &ReviewedMove) -> Option<&Tip> {
    played.reply.as_ref().filter(|reply| is_poor(played) && reply.verdict.value() == Some(1))
}

/// The judgement as a sentence, with what is wrong with the move, or else how it is punished.
pub fn explained(played: &ReviewedMove, narrator: Narrator) -> String {
    let it = format!("It {}", judgement(played, narrator.variant));
    let has_chances = boards::has_chances(narrator.variant);
    let why = told_fault(played, narrator).map(|fault| format!("it {fault}"));
    match why.or_else(|| consequence(played, narrator)) {
        Some(why) => format!("{it}: {why}."),
        None if has_chances
            && played.best.reason == Reason::WinsNow
            && played.verdict != Verdict::Win(1) =>
        {
            format!("{it}, but {} wins at once.", narrator.in_full().name(played.best.cell))
        }
        None => format!("{it}."),
    }
}

/// Whether what is wrong with `played` is the move that it missed, and not the answer that it allows.
pub(super) fn has_missed(played: &ReviewedMove) -> bool {
    matches!(played.fault, Some(Fault::MissesWin(_) | Fault::Misses(_)))
}

/// A poor move gets a better one, unless what was wrong with it names that already.
pub(super) fn suggests_better_move(played: &ReviewedMove) -> bool {
    is_poor(played) && !has_missed(played)
}

pub fn better_move(played: &ReviewedMove, narrator: Narrator) -> Option<String> {
    if !suggests_better_move(played) {
        return None;
    }
    let best = &played.best;
    let spot = narrator.in_full().name(best.cell);
    let is_only = best.lead == Some(Lead::Only) && !narrator.variant.has_spot_numbers();
    let better = if is_only { format!("Only {spot} works") } else { format!("Better was {spot}") };
    Some(match narrator.why(best, played.mark) {
        Some(why) => format!("{better}: {why}."),
        None if played.fault.is_none()
            && played.chances_after.is_known()
            && played.chances_before.is_known() =>
        {
            format!(
                "{better}: chances of {}, against {}.",
                worth(played.chances_before),
                worth(played.chances_after)
            )
        }
        None => format!("{better}."),
    })
}

/// The poor move and the play that is expected after it.
pub fn line_after(played: &ReviewedMove) -> Vec<Cell> {
    let continuation = played.reply.iter().flat_map(|reply| &reply.sequence);
    [&played.cell].into_iter().chain(continuation).copied().collect()
}

/// Ways to say the same in less room, the fullest first.
pub fn wordings(played: &ReviewedMove, narrator: Narrator) -> Vec<String> {
    let explained = explained(played, narrator);
    let mut wordings = Vec::new();
    if let Some(better) =
        better_move(played, narrator).filter(|_| boards::has_chances(narrator.variant))
    {
        wordings.push(format!("{explained} {better}"));
    }
    wordings.push(explained);
    wordings.extend(told_fault(played, narrator).map(|fault| format!("It {fault}.")));
    wordings.push(format!("It {}.", judgement(played, narrator.variant)));
    wordings
}

/// A threat that was ignored is worth naming even where there was little left to lose.
pub(super) fn fault_to_tell(played: &ReviewedMove) -> Option<Fault> {
    played.fault.filter(|fault| is_poor(played) || matches!(fault, Fault::Ignores(..)))
}

fn told_fault(played: &ReviewedMove, narrator: Narrator) -> Option<String> {
    narrator.fault(fault_to_tell(played)?, played)
}

/// The answer to a second try.
pub fn feedback(played: &ReviewedMove, narrator: Narrator) -> String {
    let spot = narrator.name(played.cell);
    let why = narrator.why(&played.played, played.mark).map(|why| format!(": {why}"));
    match played.verdict {
        _ if is_poor(played) => format!("Not {spot}. {}", explained(played, narrator)),
        Verdict::Loss(_) => format!("This was lost already, but {spot} holds out longest."),
        Verdict::Unproven => format!("No fault was found in {spot}{}.", why.unwrap_or_default()),
        Verdict::Win(_) => format!("Right, {spot}{}.", why.unwrap_or(": it forces a win".into())),
        Verdict::Draw => format!("Right, {spot}{}.", why.unwrap_or_default()),
    }
}

/// A sentence for each side that moved, once the `review` of a game with chances is done.
pub fn summaries(round: &Round, review: &Review) -> Vec<String> {
    let mut sentences = Vec::new();
    for (mark, summary) in review.summaries() {
        let counts =
            [(summary.slips, "slip"), (summary.mistakes, "mistake"), (summary.blunders, "blunder")];
        let counts = counts.map(|(number, noun)| text::count(number as u64, noun)).join(", ");
        sentences.push(format!(
            "{}: accuracy {}%, {counts}.",
            name(round.seats, mark),
            summary.accuracy
        ));
    }
    sentences
}

/// What the other side can do after a poor move.
pub fn consequence(played: &ReviewedMove, narrator: Narrator) -> Option<String> {
    let reply = punishment(played)?;
    let them = !played.mark;
    let spot = narrator.name(reply.cell);
    Some(match reply.verdict {
        _ if narrator.variant.is_misere() => {
            format!("after {them} on {spot}, {} runs out of safe spots", played.mark)
        }
        Verdict::Win(1) => format!("{them} can win at {spot}"),
        _ if reply.reason == Reason::Forks && !boards::has_chances(narrator.variant) => {
            format!("{them} can fork at {spot}")
        }
        _ => format!("{them} can force a win, starting at {spot}"),
    })
}

/// Where a game turned, as far as its `review` shows.
pub fn turning_point(seats: Seats, review: &Review, narrator: Narrator) -> Option<String> {
    let is_classic = narrator.variant.has_spot_numbers();
    let turn = review.turning_point_to_name();
    if turn.is_none() && !is_classic {
        return None;
    }
    let review = review.of_both_sides();
    let first = review.moves.first()?;
    let Some(index) = turn.or(review.worst_mistake()) else {
        return Some(no_mistake(&review));
    };
    let played = review.get(index)?;
    let spot = narrator.name(played.cell);
    let whose = match seats.player() {
        Some(own) if own == played.mark => "your move".into(),
        Some(_) if !seats.has_remote() => "the computer's move".into(),
        _ => format!("{}'s move", played.mark),
    };
    Some(match turn {
        Some(_) => {
            format!("Turning point: {whose} on {spot}. It {}.", judgement(played, narrator.variant))
        }
        None if played.best.verdict.value() == Some(-1)
            && first.judgement() == Judgement::Sound =>
        {
            format!(
                "{} could force a win from the start, and {whose} on {spot} lost fastest.",
                !played.mark
            )
        }
        None => format!("Turning point: {whose} on {spot} lost fastest."),
    })
}

/// What to say where there is no mistake. Only a game that is proven so is called flawless.
pub fn no_mistake(review: &Review) -> String {
    let is_proven = review.own().all(|(_, played)| played.judgement() == Judgement::Sound);
    let favoured = review.moves.first().and_then(|first| match first.best.verdict {
        Verdict::Win(_) => Some(first.mark),
        Verdict::Loss(_) => Some(!first.mark),
        Verdict::Draw | Verdict::Unproven => None,
    });
    match (favoured, review.seats.player()) {
        (_, Some(_)) if !is_proven => "No mistake of yours was found.".into(),
        _ if !is_proven => "No mistake was found.".into(),
        (Some(mark), _) => format!("{mark} could force a win from the start."),
        (None, _) if review.moves.len() < FEWEST_MOVES => "No mistake was found.".into(),
        (None, Some(_)) => "You played a flawless game.".into(),
        (None, None) => "A flawless game by both sides.".into(),
    }
}
