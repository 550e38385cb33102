//! How the next game differs from the one that was just played.

use super::{game_name, opponent};
use crate::config::{BestOf, First, Settings};
use crate::round::{Round, RoundKind, Seats};

/// Returns a long and a short description of how `next`, which starts under `settings`, differs
/// from `played`. Returns `None` if there are no differences.
pub fn next_game(played: &Round, next: &Round, settings: &Settings) -> Option<[String; 2]> {
    let variant = next.game.variant();
    let mut changes = Vec::new();
    if variant != played.game.variant() {
        changes.push(format!("on {}", game_name(variant)));
    }
    if !next.seats.has_same_opponent(played.seats) {
        changes.push(who_plays(next));
    }
    if let (Some(before), Some(mark)) = (played.seats.player(), next.seats.player())
        && before != mark
    {
        changes.push(format!("as {mark}"));
    }
    match next.score.best_of {
        best_of if best_of == played.score.best_of => {}
        BestOf::ONE => changes.push("not a match".into()),
        best_of => changes.push(format!("best of {}", best_of.games())),
    }
    let takes_turns = settings.first == First::Alternate || played.score.is_match();
    if !takes_turns && played.kind == RoundKind::Regular && next.opener() != played.opener() {
        changes.push(format!("{} opens", next.opener()));
    }
    let [before, frozen_settings] = [played, next].map(|round| round.frozen_settings(settings));
    if before.takebacks != frozen_settings.takebacks {
        changes
            .push(format!("take-backs {}", if frozen_settings.takebacks { "on" } else { "off" }));
    }
    if before.think_time != frozen_settings.think_time {
        changes.push(format!("{:?} to think", frozen_settings.think_time.duration()));
    }
    let first = changes.first()?;
    let more = if changes.len() > 1 { "…" } else { "" };
    Some([format!("Next game: {}", changes.join(", ")), format!("Next game: {first}{more}")])
}

fn who_plays(round: &Round) -> String {
    let level = round.seats.computer().map(|bot| opponent(bot, round.game.variant()));
    match level {
        Some(level) if round.seats.is_watched() => format!("you watch {level}"),
        Some(level) => format!("against {level}"),
        None if round.seats == Seats::FRIENDS => "between friends".into(),
        None if round.seats.has_remote() => "with a friend far away".into(),
        None => "against the engine".into(),
    }
}
