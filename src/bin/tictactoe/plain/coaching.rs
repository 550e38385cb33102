//! The coach's tips, feedback and reviews as lines of text.

use std::time::Duration;

use tictactoe::Limits;
use tictactoe::coach::{self, Coach};
use tictactoe::variant::Game;

use crate::analysis::Study;
use crate::config::Settings;
use crate::learn;
use crate::round::{Review, ReviewUpdate, Round, is_poor};
use crate::words::{Narrator, advice, critique, glossary, playback};
use crate::{boards, words};

/// Longest estimated time to spend reviewing a finished game so that its turning point can be
/// printed with the result.
const MAX_TURNING_POINT_WAIT: Duration = Duration::from_secs(2);
/// Size, in cells, of the largest board on which a finished game is always reviewed for its turning
/// point, whatever the think time, because the review is quick.
const QUICK_REVIEW_MAX_CELLS: usize = 16;

/// Returns a tip for the side to move as lines of text, or none if the coach has no tip. A long
/// winning sequence is given in full only if `is_repeated`, meaning that the last tip was for the
/// same position.
pub fn tip(
    coach: &mut Coach,
    game: &Game,
    limits: &Limits,
    glossary: &mut Glossary,
    is_repeated: bool,
) -> Vec<String> {
    let narrator = Narrator::plain(game);
    let Some(tip) = coach.tip(game, limits) else { return Vec::new() };
    let mut lines = vec![narrator.tip(&tip, game.to_move())];
    lines.extend(glossary.explain(glossary::is_in_tip(&tip), narrator));
    if tip.verdict.value() == Some(1) && is_repeated {
        lines.extend(playback::win_in_words(game, &tip));
    } else if tip.verdict.value() == Some(1) {
        lines.extend(playback::win_in_brief(game, &tip, "Type tip again for the whole win."));
    } else {
        lines.extend(narrator.expected(game.to_move(), &tip.sequence));
    }
    lines.extend(playback::rival(&tip).and_then(|rival| {
        let line = narrator.expected(game.to_move(), &rival.moves)?;
        Some(format!("Not {}, which is worse. {line}", narrator.name(rival.cell)))
    }));
    lines
}

/// A record of whether the term "open three" has been explained to the player, so that it is
/// explained only once.
#[derive(Default)]
pub struct Glossary {
    has_explained: bool,
}

impl Glossary {
    fn explain(&mut self, is_used: bool, narrator: Narrator) -> Option<String> {
        let meaning = narrator.open_three_meaning().filter(|_| is_used && !self.has_explained)?;
        self.has_explained = true;
        Some(meaning)
    }
}

pub fn spots(coach: &mut Coach, game: &Game, limits: &Limits) -> Vec<String> {
    let spots = coach.analyze(game, limits).spots;
    vec![format!("Best first: {}.", Narrator::plain(game).spots(advice::notable(&spots)))]
}

pub fn threats(game: &Game) -> Vec<String> {
    let describe = |threat| format!("{}.", Narrator::plain(game).threat(threat, game));
    let lines: Vec<_> = coach::threats(game).iter().map(describe).collect();
    if lines.is_empty() { vec!["There are no threats.".into()] } else { lines }
}

/// Returns lines that name the turning point of `round`, and the relevant lesson if there is one.
/// This needs a full review, so if that would be slow, only suggests the `review` command.
pub fn turning_point(round: &Round, limits: &Limits) -> Vec<String> {
    let game = &round.game;
    let wait = (limits.time() / 4).saturating_mul(game.moves().len() as u32);
    if wait > MAX_TURNING_POINT_WAIT && game.variant().cells().count() > QUICK_REVIEW_MAX_CELLS {
        return vec!["Type review to go through the game.".into()];
    }
    let review = review(round, limits);
    let turn = critique::turning_point(round.seats, &review, Narrator::plain(game));
    let mut lines = Vec::from_iter(turn);
    let lesson = learn::lesson_for_loss(round);
    lines.extend(lesson.map(|lesson| {
        format!("The lesson \"{}\" in `tictactoe learn` says: {}", lesson.title, lesson.rule)
    }));
    lines
}

/// Returns the coach's feedback on the last move of `game`, or `None` if it cannot be judged.
pub fn feedback(coach: &mut Coach, game: &Game, limits: &Limits) -> Option<String> {
    let played = coach.judge_last_move(game, limits)?;
    Some(critique::feedback(&played, Narrator::plain(game).in_full()))
}

fn review(round: &Round, limits: &Limits) -> Review {
    let mut review = Review::new(round);
    if let Some(moves) = Coach::default().review(&round.game, limits, |_| ()) {
        review.apply(ReviewUpdate::Done(moves));
    }
    review
}

pub fn finish_review(study: &mut Study, settings: &Settings) {
    if !study.review.is_done() {
        study.review = review(&study.round, &settings.limits());
    }
}

/// Returns `review` as lines of text. With `by_ear`, on boards that show winning chances, good
/// moves are omitted to keep the review short enough to listen to.
pub fn review_in_words(round: &Round, review: &Review, by_ear: bool) -> Vec<String> {
    let narrator = Narrator::plain(&round.game).in_full();
    let has_chances = boards::has_chances(round.game.variant());
    let mut glossary = Glossary::default();
    let mut lines = Vec::new();
    for (number, played) in (1..).zip(&review.moves) {
        if by_ear && has_chances && !is_poor(played) {
            continue;
        }
        let heading = critique::move_heading(round, number - 1, narrator);
        let explained = critique::explained(played, narrator);
        let mut sentences = vec![format!("{heading}. {explained}")];
        if has_chances {
            sentences.push(format!("Chances: {}.", critique::swing(played, "to")));
        }
        lines.push(sentences.join(" "));
        lines.extend(glossary.explain(glossary::is_in_fault(played), narrator));
        let has_lines = is_poor(played) && !round.game.variant().has_spot_numbers();
        match critique::punishment(played) {
            Some(reply) => {
                let how_to_ask =
                    format!("For the rest, type analyze {number}, then next, then best.");
                lines.extend(playback::win_in_brief(
                    &round.game.rewound(number),
                    reply,
                    &how_to_ask,
                ));
            }
            None if has_lines => {
                lines.extend(narrator.expected(played.mark, &critique::line_after(played)));
            }
            None => {}
        }
        if let Some(better) = critique::better_move(played, narrator) {
            let meaning = glossary.explain(glossary::is_in_better_move(played), narrator);
            lines.push(better);
            lines.extend(meaning);
        }
        lines.extend(narrator.expected(played.mark, &played.best.sequence).filter(|_| has_lines));
    }
    lines.extend(words::stated_result(round));
    lines.extend(critique::summaries(round, review));
    let worst = review.worst_mistake();
    lines.push(match worst {
        None => critique::no_mistake(review),
        Some(index) => format!("The move to learn from is move {}.", index + 1),
    });
    if round.check_is_local().is_ok() && !review.moves.is_empty() {
        lines.push(match worst {
            None => "To have another go at a move, type try and its number.".into(),
            Some(_) => {
                "Type try to have another go at it, or try and the number of any move.".into()
            }
        });
        lines.push("To move both sides from before a move, type analyze and its number.".into());
    }
    lines
}
