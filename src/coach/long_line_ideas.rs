//! The idea behind a move, where a line is four marks or more.

use crate::board::{Cell, Game, Line};
use crate::tactics::prospects::{Prospect, Shape};
use crate::tactics::wins_with_lines;

use super::attack::Attack;
use super::idea::{Idea, Shown, most_telling};
use super::row_move::{RowMove, attacks, shape_at};

/// `rival` is the next best move.
pub(super) fn idea(game: &Game, cell: Cell, rival: Option<Cell>) -> Option<Shown> {
    let played = RowMove::new(game, cell);
    let fours = wins_with_lines(game.board(), !game.to_move());
    if !fours.is_empty() {
        let blocked = fours.iter().find(|four| four.cell == cell)?;
        return Some((Idea::Spoils(Attack::Five), vec![blocked.line]));
    }
    if let Some(urgent) = urgent_idea(&played) {
        return Some(urgent);
    }
    let rival = rival.map(|cell| RowMove::new(game, cell));
    let shared = rival.as_ref().map(quiet_ideas).unwrap_or_default();
    most_telling(quiet_ideas(&played), &shared).or_else(|| slow_idea(&played, rival.as_ref()))
}

/// What matters most about a move, even if the next best does the same.
fn urgent_idea(played: &RowMove) -> Option<Shown> {
    if played.shape >= Shape::FourThree {
        return Some((Idea::Makes(Attack::of(played.shape)?), played.lines_made()));
    }
    let fours = wins_with_lines(played.after.board(), played.before.to_move());
    if let Some(four) = fours.iter().find(|four| four.line.contains(played.cell)) {
        return Some((Idea::Threatens(four.cell), vec![four.line]));
    }
    let stopped = played.lines_stopped();
    match (played.shape, stopped.is_empty()) {
        (Shape::Nothing, false) => Some((Idea::StopsOpenLine, stopped)),
        (_, false) => Some((Idea::StopsAndMakesOpenLine, [stopped, played.lines_made()].concat())),
        (Shape::DoubleThree, true) => Some((Idea::MakesOpenLines(2), played.lines_made())),
        (_, true) => None,
    }
}

/// All that is true of a move that is not urgent, the weightiest first.
fn quiet_ideas(played: &RowMove) -> Vec<Shown> {
    let us = played.before.to_move();
    let mut ideas = Vec::new();
    if let Some(theirs) = strongest_double(attacks(played.before, !us))
        && strongest_double(attacks(&played.after, !us)).is_none()
        && let Some(attack) = Attack::of(theirs.shape())
    {
        ideas.push((Idea::Spoils(attack), lines_of(&theirs)));
    }
    if played.shape == Shape::OpenThree {
        ideas.push((Idea::MakesOpenLines(1), played.lines_made()));
    }
    let mut ours = attacks(&played.after, us);
    // An open four to come is only the open three over again.
    ours.retain(|next| next.shape() < Shape::OpenFour);
    if strongest_double(attacks(played.before, us)).is_none()
        && let Some(next) = strongest_double(ours)
        && let Some(attack) = Attack::of(next.shape())
    {
        ideas.push((Idea::Prepares(attack, next.cell), lines_of(&next)));
    }
    if let Some(attack) = Attack::of(shape_at(played.before, !us, played.cell)) {
        ideas.push((Idea::TakesTheirSpot(attack), Vec::new()));
    }
    ideas
}

/// The lines that a move builds or stands in: whichever it does more of than its rival.
fn slow_idea(played: &RowMove, rival: Option<&RowMove>) -> Option<Shown> {
    let us = played.before.to_move();
    let lead = |mark| {
        let rivals = rival.map_or(0, |rival| rival.support(mark));
        played.support(mark) as isize - rivals as isize
    };
    played.builds_or_hinders(lead(us) >= lead(!us))
}

/// The strongest of the moves that make two threats at once.
fn strongest_double(prospects: Vec<Prospect>) -> Option<Prospect> {
    let doubles = prospects.into_iter().filter(|prospect| prospect.shape() >= Shape::DoubleThree);
    doubles.max_by_key(Prospect::shape)
}

fn lines_of(prospect: &Prospect) -> Vec<Line> {
    prospect.fullest_line().into_iter().collect()
}
