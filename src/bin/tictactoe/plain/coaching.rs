//! The coach's answers as lines.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tictactoe::Limits;
use tictactoe::coach::{self, Coach};
use tictactoe::variant::Game;

use crate::learn;
use crate::play::{Session, Voice, advice, critique, playback, words};

/// About the longest that a result waits for its turning point.
const TURNING_POINT_TIME: Duration = Duration::from_secs(1);

pub fn tip(coach: &mut Coach, game: &Game, limits: &Limits) -> Vec<String> {
    let voice = Voice::plain(game);
    let mark = game.to_move();
    let Some(tip) = coach.tip(game, limits) else { return Vec::new() };
    let mut lines = vec![voice.tip(&tip, mark)];
    lines.extend(playback::in_words(game, &tip.sequence));
    lines
}

pub fn spots(coach: &mut Coach, game: &Game, limits: &Limits) -> Vec<String> {
    let spots = coach.analyze(game, limits).spots;
    vec![format!("Best first: {}.", Voice::plain(game).spots(advice::notable(&spots)))]
}

pub fn threats(game: &Game) -> Vec<String> {
    let said = |threat| format!("{}.", Voice::plain(game).threat(threat, game));
    let lines: Vec<_> = coach::threats(game).iter().map(said).collect();
    if lines.is_empty() { vec!["There are no threats.".into()] } else { lines }
}

/// With the lesson for it, if there is one. It reviews backward only as far as the last mistake.
pub fn turning_point(session: &Session, limits: &Limits) -> Vec<String> {
    let stop = Arc::new(AtomicBool::new(false));
    let started = Instant::now();
    let mut moves = Vec::new();
    let limits = Limits::new(limits.time().min(TURNING_POINT_TIME)).with_stop(Arc::clone(&stop));
    Coach::default().review(&session.game, &limits, |done| {
        moves.insert(0, done.clone());
        stop.store(
            done.judgement().is_mistake() || started.elapsed() > 2 * TURNING_POINT_TIME,
            Ordering::Relaxed,
        );
    });
    let earlier = session.game.moves().len() - moves.len();
    let voice = Voice::plain(&session.game);
    let mut lines = Vec::from_iter(critique::turning_point(session.seats, &moves, earlier, voice));
    let lesson = learn::lesson_for_loss(session, &moves);
    lines.extend(lesson.map(|lesson| {
        format!("The lesson \"{}\" in `tictactoe learn` says: {}", lesson.title, lesson.rule)
    }));
    lines
}

pub fn review(session: &Session, limits: &Limits) -> Vec<String> {
    let moves = Coach::default().review(&session.game, limits, |_| ()).unwrap_or_default();
    let voice = Voice::plain(&session.game);
    let mut lines = Vec::new();
    for (number, played) in (1..).zip(&moves) {
        let who = words::name(session.seats, played.mark);
        let spot = voice.name(played.cell);
        lines.push(format!(
            "Move {number}: {who} played {spot}. {}",
            critique::explained(played, voice)
        ));
        if let Some(reply) = critique::punishment(played) {
            lines.extend(playback::in_words(&session.game.rewound(number), &reply.sequence));
        }
        if critique::is_poor(played) {
            lines.push(format!(
                "Better was {}: {}.",
                voice.name(played.best.cell),
                voice.why(&played.best, played.mark)
            ));
        }
    }
    if critique::first_mistake(session.seats, &moves).is_none() {
        lines.push(critique::no_mistake(session.seats, &moves));
    }
    lines
}
