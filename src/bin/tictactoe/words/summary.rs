//! The one-sentence summary of a game that is shown under its result.

use tictactoe::Mark;
use tictactoe::coach::{Fault, Reason, ReviewedMove, Verdict};
use tictactoe::variant::Variant;

use crate::boards;
use crate::round::{Ending, PlayerResult, Review, Round, Seat};

/// Returns a long and a short wording of the summary of a finished game, based on `review`. The
/// list is empty if there is nothing to say, or nothing yet.
pub fn summary(round: &Round, review: &Review) -> Vec<String> {
    let variant = round.game.variant();
    let winner = round.ending().and_then(Ending::winner);
    let turn =
        review.turning_point_to_mention().and_then(|index| Some((review.get(index)?, index)));
    let is_flawless = review.is_flawless();
    let started_even =
        review.moves.first().is_some_and(|first| first.chances_before.percent().abs_diff(50) < 30);
    let is_gradual = review.is_done()
        && review.turning_point().is_none()
        && started_even
        && boards::has_chances(variant);
    let own_mark = round.seats.player();
    let is_own = |mark: Mark| own_mark == Some(mark);
    let is_loss = PlayerResult::of(round) == Some(PlayerResult::Loss);
    let when = |played: &ReviewedMove, index: usize| match super::ordinal(round, index) {
        Some(ordinal) if is_own(played.mark) => format!("your {ordinal} move"),
        Some(ordinal) if round.seats.computer().is_some() => format!("its {ordinal} move"),
        Some(ordinal) => format!("their {ordinal} move"),
        None => format!("move {}", index + 1),
    };
    let mistake_phrase = |played: &ReviewedMove| {
        let other = match round.seats.of(!played.mark) {
            _ if is_own(!played.mark) => "you".into(),
            Seat::Computer(_) if own_mark.is_some() => "the computer".into(),
            _ => (!played.mark).to_string(),
        };
        mistake_phrase(played, variant, &other)
    };
    let comfort = super::resignation(round).unwrap_or("Good try!".into());
    let sentence = match (turn, winner) {
        _ if is_loss && gave_up_too_soon(round, review) => {
            "You gave up, but the game was not lost yet. Another go?".into()
        }
        (Some((played, index)), Some(_)) if is_loss && is_own(played.mark) => {
            format!(
                "{comfort} On {} you {}. Another go?",
                when(played, index),
                mistake_phrase(played)
            )
        }
        (None, _) if is_loss && is_gradual => {
            format!("{comfort} No one move lost it: the review shows where you fell behind.")
        }
        _ if is_loss => format!("{comfort} Another go?"),
        (Some((played, index)), None)
            if is_own(played.mark) && played.chances_before.percent() == 100 =>
        {
            format!(
                "You could have forced a win from {}. The review shows how.",
                when(played, index)
            )
        }
        (Some((played, index)), _) if is_own(played.mark) => {
            format!("On {} you {}.", when(played, index), mistake_phrase(played))
        }
        (Some((played, index)), Some(winner)) if is_own(winner) => {
            format!(
                "Well played! {} {} on {}.",
                played.mark,
                mistake_phrase(played),
                when(played, index)
            )
        }
        (Some((played, index)), _) => {
            format!("On {}, {} {}.", when(played, index), played.mark, mistake_phrase(played))
        }
        (None, Some(winner)) if is_own(winner) && is_gradual => {
            "Well played! You got ahead little by little.".into()
        }
        (None, Some(winner)) if is_own(winner) => "Well played!".into(),
        (None, None) if is_flawless => "Nobody made a mistake, so the game is a draw.".into(),
        (None, None) if review.is_done() => "Neither side made a line.".into(),
        (None, _) => return Vec::new(),
    };
    let brief = match winner {
        _ if is_loss => &format!("{comfort} Another go?"),
        Some(winner) if is_own(winner) => "Well played!",
        None if is_flawless => "Nobody made a mistake.",
        _ => "The review shows why.",
    };
    vec![sentence, brief.into()]
}

/// Returns whether the game ended by resignation while the loser's chances were at least 40%.
fn gave_up_too_soon(round: &Round, review: &Review) -> bool {
    round.resigned.zip(review.moves.last()).is_some_and(|(loser, last)| {
        let chances = last.chances_after;
        let own = if last.mark == loser { chances } else { chances.opposite() };
        own.is_known() && own.percent() >= 40
    })
}

/// Returns a past-tense phrase for a mistake, to follow its player's name, such as
/// `missed a block`. `other` is the name of the opponent.
fn mistake_phrase(played: &ReviewedMove, variant: Variant, other: &str) -> String {
    let allows = |reason| played.reply.as_ref().is_some_and(|reply| reply.reason == reason);
    match played.verdict {
        _ if played.best.reason == Reason::WinsNow => "missed a win",
        Verdict::Loss(1) if variant == Variant::Ultimate => {
            return format!("sent {other} to the winning board");
        }
        Verdict::Loss(_) if played.best.reason == Reason::Blocks || allows(Reason::WinsNow) => {
            "missed a block"
        }
        Verdict::Loss(_) if matches!(played.fault, Some(Fault::Ignores(..))) => "missed a block",
        _ if matches!(played.fault, Some(Fault::BlocksWrongSide | Fault::BlocksWrongCell)) => {
            "blocked in the wrong place"
        }
        Verdict::Loss(_) if allows(Reason::Forks) => "allowed a fork",
        Verdict::Loss(_) => return format!("let {other} force a win"),
        _ if played.chances_before.percent() == 100 => "let a win slip",
        _ if played.chances_before.percent() >= 60 && played.chances_after.percent() <= 50 => {
            "lost the lead"
        }
        _ => "lost ground",
    }
    .into()
}
