//! The one sentence under a result.

use tictactoe::Mark;
use tictactoe::coach::{Judgement, Reason, ReviewedMove, Verdict};

use super::{Session, Standing};

/// At length and in brief, as far as the last moves of the game, which are `reviewed`, show.
pub fn summary(session: &Session, reviewed: &[ReviewedMove]) -> Vec<String> {
    let earlier = session.game.moves().len() - reviewed.len();
    // The outcome never changed after the last mistake.
    let index = reviewed.iter().rposition(|played| played.judgement().is_mistake());
    let turn = index.map(|index| (&reviewed[index], earlier + index + 1));
    let is_flawless = earlier == 0
        && reviewed.len() > 4
        && reviewed.iter().all(|played| played.judgement() == Judgement::Sound);
    let here = session.seats.player();
    let is_own = |mark: Mark| here == Some(mark);
    let winner = session.game.outcome().and_then(tictactoe::Outcome::winner);
    let is_loss = Standing::of(session) == Some(Standing::Loss);
    let sentence = match (turn, winner) {
        (Some((played, number)), Some(_)) if is_loss && is_own(played.mark) => {
            format!("Good try! On move {number} you {}. Another go?", slip(played))
        }
        _ if is_loss => "Good try! Another go?".into(),
        (Some((played, number)), None) if is_own(played.mark) => {
            format!("You had a win on move {number}. Can you find it in the review?")
        }
        (Some((played, number)), _) if is_own(played.mark) => {
            format!("On move {number} you {}.", slip(played))
        }
        (Some((played, number)), Some(winner)) if is_own(winner) => {
            format!(
                "Well played! On move {number} {} {}, and you saw it.",
                played.mark,
                slip(played)
            )
        }
        (Some((played, number)), _) => {
            format!("On move {number} {} {}.", played.mark, slip(played))
        }
        (None, Some(winner)) if is_own(winner) => "Well played!".into(),
        (None, None) if is_flawless => "Nobody made a mistake, and then the game is a draw.".into(),
        (None, None) if earlier == 0 => "Neither side made a line.".into(),
        (None, _) => return Vec::new(),
    };
    let brief = match winner {
        _ if is_loss => "Good try! Another go?",
        Some(winner) if is_own(winner) => "Well played!",
        None if is_flawless => "Nobody made a mistake.",
        _ => "The review shows why.",
    };
    vec![sentence, brief.into()]
}

/// What was wrong with a mistake, to follow its player's name.
fn slip(played: &ReviewedMove) -> &'static str {
    let allows = |reason| played.reply.as_ref().is_some_and(|reply| reply.reason == reason);
    match played.verdict {
        _ if played.best.reason == Reason::WinsNow => "missed a win",
        Verdict::Loss(_) if played.best.reason == Reason::Blocks => "missed a block",
        Verdict::Loss(_) if allows(Reason::Forks) => "allowed a fork",
        Verdict::Loss(_) if played.judgement() == Judgement::Lost => "gave the game away",
        Verdict::Loss(_) => "allowed a forced win",
        Verdict::Win(_) | Verdict::Draw | Verdict::Unproven => "let a win slip",
    }
}
