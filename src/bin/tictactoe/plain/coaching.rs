//! The coach's answers as lines.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tictactoe::coach::{
    Coach, {self},
};
use tictactoe::variant::Game;
use tictactoe::{Limits, Outcome};

use crate::round::{Review, Round, is_poor};
use crate::session::learn;
use crate::words::{Narrator, advice, critique, playback};
use crate::{boards, words};

/// About the longest that a result waits for its turning point.
const TURNING_POINT_TIME: Duration = Duration::from_secs(1);

pub fn tip(coach: &mut Coach, game: &Game, limits: &Limits) -> Vec<String> {
    let narrator = Narrator::plain(game);
    let mark = game.to_move();
    let Some(tip) = coach.tip(game, limits) else { return Vec::new() };
    let mut lines = vec![narrator.tip(&tip, mark)];
    lines.extend(playback::in_words(game, &tip.sequence));
    lines
}

pub fn spots(coach: &mut Coach, game: &Game, limits: &Limits) -> Vec<String> {
    let spots = coach.analyze(game, limits).spots;
    vec![format!("Best first: {}.", Narrator::plain(game).spots(advice::notable(&spots)))]
}

pub fn threats(game: &Game) -> Vec<String> {
    let said = |threat| format!("{}.", Narrator::plain(game).threat(threat, game));
    let lines: Vec<_> = coach::threats(game).iter().map(said).collect();
    if lines.is_empty() { vec!["There are no threats.".into()] } else { lines }
}

/// With the lesson for it, if there is one. It reviews backward only as far as it must.
pub fn turning_point(round: &Round, limits: &Limits) -> Vec<String> {
    let game = &round.game;
    let winner = game.outcome().and_then(Outcome::winner);
    let stop = Arc::new(AtomicBool::new(false));
    let started = Instant::now();
    // Where every move counts, they share the time.
    let time = if boards::has_chances(game.variant()) {
        3 * TURNING_POINT_TIME / game.moves().len().max(3) as u32
    } else {
        TURNING_POINT_TIME
    };
    let limits = Limits::new(limits.time().min(time)).with_stop(Arc::clone(&stop));
    let mut review = Review::new(round);
    Coach::default().review(game, &limits, |done| {
        review.add_earlier(done.clone());
        let is_known = review.turning_point(winner).is_some();
        stop.store(is_known || started.elapsed() > 2 * TURNING_POINT_TIME, Ordering::Relaxed);
    });
    let turn = critique::turning_point(round.seats, &review, winner, Narrator::plain(game));
    let mut lines = Vec::from_iter(turn);
    let lesson = learn::lesson_for_loss(round, &review.moves);
    lines.extend(lesson.map(|lesson| {
        format!("The lesson \"{}\" in `tictactoe learn` says: {}", lesson.title, lesson.rule)
    }));
    lines
}

/// The coach's answer to the move that has just been tried.
pub fn feedback(coach: &mut Coach, game: &Game, limits: &Limits) -> Option<String> {
    let played = coach.judge_last_move(game, limits)?;
    Some(critique::feedback(&played, Narrator::plain(game).in_full()))
}

pub fn review(round: &Round, limits: &Limits) -> Review {
    let mut review = Review::new(round);
    Coach::default().review(&round.game, limits, |done| review.add_earlier(done.clone()));
    review
}

/// A long game is too much to hear, so `by_ear` its good moves are left out.
pub fn review_in_words(round: &Round, review: &Review, by_ear: bool) -> Vec<String> {
    let narrator = Narrator::plain(&round.game).in_full();
    let has_chances = boards::has_chances(round.game.variant());
    let mut lines = Vec::new();
    for (number, played) in (1..).zip(&review.moves) {
        if by_ear && has_chances && !is_poor(played) {
            continue;
        }
        let heading = critique::move_heading(round, number - 1, narrator);
        let explained = critique::explained(played, narrator);
        let mut told = vec![format!("{heading}. {explained}")];
        if has_chances {
            told.push(format!("Chances: {}.", critique::swing(played, "to")));
        }
        lines.push(told.join(" "));
        if let Some(reply) = critique::punishment(played) {
            lines.extend(playback::in_words(&round.game.rewound(number), &reply.sequence));
        }
        let better = critique::better_move(played, narrator);
        if is_poor(played) && !explained.ends_with(&better) {
            lines.push(better);
        }
    }
    lines.extend(words::stated_result(round));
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
    }
    lines
}
