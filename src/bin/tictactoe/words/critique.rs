//! The wording of the coach's comments on moves that have been played.

use tictactoe::Cell;
use tictactoe::coach::{Fault, Grade, Judgement, Lead, Reason, ReviewedMove, Tip, Verdict};
use tictactoe::variant::Variant;

use super::advice::worth;
use super::{Narrator, name};
use crate::boards;
use crate::round::{MIN_FLAWLESS_PLIES, Review, Round, Seats, is_poor};
use crate::text;

/// Returns the heading for the move at zero-based `index` in the game, such as
/// `Move 3: You played 7`.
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

/// Returns a one-word label for a poor move in the move list, or an empty string for any other
/// move.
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

/// Formats the change in the mover's chances, such as `X 61% → 12%`. A proven result is given in
/// words instead of a percentage.
pub fn swing(played: &ReviewedMove, arrow: &str) -> String {
    let describe = |chances| worth(chances).replace("a sure", "sure");
    let before = played.chances_before;
    let after = played.chances_after;
    if before != after {
        format!("{} {} {arrow} {}", played.mark, describe(before), describe(after))
    } else if after.is_proven() && after.percent() == 50 {
        "a sure draw".into()
    } else {
        format!("{} {}", played.mark, describe(after))
    }
}

/// Returns the coach's judgement of a move as a phrase to follow "It" or "Move 3", such as
/// `was a blunder`.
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

/// Returns a phrase for how a move changed the result under best play, such as `missed a win`.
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

/// Returns the opponent's winning reply to a poor move, or `None` if the move was not poor or no
/// win is proven.
pub fn punishment(played: &ReviewedMove) -> Option<&Tip> {
    played.reply.as_ref().filter(|reply| is_poor(played) && reply.verdict.value() == Some(1))
}

/// Returns a sentence that judges a move and, where known, says what was wrong with it or how the
/// opponent can punish it.
pub fn explained(played: &ReviewedMove, narrator: Narrator) -> String {
    let it = format!("It {}", judgement(played, narrator.variant));
    let has_chances = boards::has_chances(narrator.variant);
    let why = fault_phrase(played, narrator).map(|fault| format!("it {fault}"));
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

/// Returns whether `played` was poor because it missed a win or a lesser advantage, such as a small
/// Ultimate board, rather than because it allowed the opponent a strong reply.
pub(super) fn is_missed_opportunity(played: &ReviewedMove) -> bool {
    matches!(played.fault, Some(Fault::MissesWin(_) | Fault::Misses(_)))
}

/// Returns whether to suggest a better move than `played`. That is done for any poor move, except a
/// missed opportunity, whose explanation already names the better move.
pub(super) fn suggests_better_move(played: &ReviewedMove) -> bool {
    is_poor(played) && !is_missed_opportunity(played)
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

/// Returns the move `played`, followed by the expected continuation.
pub fn line_after(played: &ReviewedMove) -> Vec<Cell> {
    let continuation = played.reply.iter().flat_map(|reply| &reply.sequence);
    [&played.cell].into_iter().chain(continuation).copied().collect()
}

/// Returns alternative wordings of the comment on `played`, from the longest to the shortest.
pub fn wordings(played: &ReviewedMove, narrator: Narrator) -> Vec<String> {
    let explained = explained(played, narrator);
    let mut wordings = Vec::new();
    if let Some(better) =
        better_move(played, narrator).filter(|_| boards::has_chances(narrator.variant))
    {
        wordings.push(format!("{explained} {better}"));
    }
    wordings.push(explained);
    wordings.extend(fault_phrase(played, narrator).map(|fault| format!("It {fault}.")));
    wordings.push(format!("It {}.", judgement(played, narrator.variant)));
    wordings
}

/// Returns what was wrong with `played`, if the coach should mention it: any fault if the move was
/// graded poor, and an ignored threat whatever the grade.
pub(super) fn fault_to_mention(played: &ReviewedMove) -> Option<Fault> {
    played.fault.filter(|fault| is_poor(played) || matches!(fault, Fault::Ignores(..)))
}

fn fault_phrase(played: &ReviewedMove, narrator: Narrator) -> Option<String> {
    narrator.fault(fault_to_mention(played)?, played)
}

/// Returns the coach's feedback on the player's move in a practice game, which replays a position
/// from a finished game: why the move is right, or what is wrong with it.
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

/// Returns a sentence with the accuracy and mistake counts of each side that moved. The list is
/// empty until `review` is done, and for variants that do not report chances.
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

/// Returns a clause that says how the opponent can win after a poor move, or `None` if no win is
/// proven.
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

/// Returns a sentence that names the game's turning point, the move that decided it. If there is
/// none, it returns `None`, except on 3x3, where it names the move that lost fastest or says that
/// there was no mistake.
pub fn turning_point(seats: Seats, review: &Review, narrator: Narrator) -> Option<String> {
    let is_classic = narrator.variant.has_spot_numbers();
    let turn = review.turning_point_to_mention();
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

/// Returns the sentence for a review that found no mistake. It calls the game flawless only if the
/// moves are proven sound.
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
        (None, _) if review.moves.len() < MIN_FLAWLESS_PLIES => "No mistake was found.".into(),
        (None, Some(_)) => "You played a flawless game.".into(),
        (None, None) => "A flawless game by both sides.".into(),
    }
}
