//! What is wrong with a move of the row game.

use crate::board::{Cell, Game};
use crate::tactics::prospects::Shape;
use crate::tactics::wins_with_lines;

use super::attack::Attack;
use super::fault::Fault;
use super::row_move::{RowMove, attacks, shape_at};

pub(super) fn fault(game: &Game, cell: Cell, best: Cell, reply: Option<Cell>) -> Option<Fault> {
    if game.rules().is_misere() || game.rules().has_spot_numbers() {
        return None;
    }
    let played = RowMove::new(game, cell);
    let best = RowMove::new(game, best);
    if played.shape == Shape::Five {
        return None;
    }
    if best.shape == Shape::Five {
        return Some(Fault::MissesWin(best.cell));
    }
    let missed = Attack::of(best.shape)
        .filter(|_| best.shape > played.shape)
        .map(|attack| Fault::Misses(attack, best.cell));
    if best.shape >= Shape::FourThree && missed.is_some() {
        return missed;
    }
    let wasted = wasted(&played, reply);
    let attack = reply.and_then(|reply| reply_attack(&played, reply));
    let far = is_far(&played, &best).then_some(match attack {
        Some((attack, cell)) => Fault::FarAndAllows(attack, cell),
        None => Fault::FarFromTheFight,
    });
    let allowed = attack.map(|(attack, cell)| Fault::Allows(attack, cell));
    let is_preventable = attack.is_some_and(|(_, cell)| prevents(&best, &played, cell));
    // What the best move does differently comes first, and then what is merely true.
    let faults = [
        ignored(&played, &best, reply),
        far,
        wrong_block(&played, &best),
        wasted.filter(|_| best.shape < played.shape),
        allowed.filter(|_| is_preventable),
        missed,
        slower(&played, &best),
        wasted,
        allowed,
    ];
    faults.into_iter().flatten().next()
}

/// The opponent's strongest threat that the move leaves standing, and the best move meets.
fn ignored(played: &RowMove, best: &RowMove, reply: Option<Cell>) -> Option<Fault> {
    // A move that blocks one open three of two has not ignored the other.
    let is_busy = played.is_forcing() || !played.lines_stopped().is_empty();
    let mut theirs = attacks(played.before, !played.before.to_move());
    theirs.retain(|threat| {
        let shape = threat.shape();
        let is_urgent = shape == Shape::Five || shape >= Shape::DoubleThree && !is_busy;
        let stands = threat.cell != played.cell && threat.shape_after(played.cell) == shape;
        let is_met = threat.cell == best.cell
            || threat.shape_after(best.cell) < shape
            || shape < Shape::Five && best.is_forcing();
        is_urgent && stands && is_met
    });
    let worst = theirs.iter().max_by_key(|threat| (threat.shape(), Some(threat.cell) == reply))?;
    Some(Fault::Ignores(Attack::of(worst.shape())?, worst.cell))
}

fn is_far(played: &RowMove, best: &RowMove) -> bool {
    let board = played.before.board();
    !board.has_mark_near(played.cell)
        && played.shape == Shape::Nothing
        && board.has_mark_near(best.cell)
}

fn wrong_block(played: &RowMove, best: &RowMove) -> Option<Fault> {
    let stopped = played.lines_stopped();
    let is_same = best.lines_stopped().iter().any(|line| stopped.contains(line));
    let game = played.before;
    let is_three =
        game.rules().win_length() > 3 && wins_with_lines(game.board(), !game.to_move()).is_empty();
    (is_same && is_three).then_some(Fault::BlocksWrongSpot(best.cell))
}

/// A single threat, which the opponent simply blocks.
fn wasted(played: &RowMove, reply: Option<Cell>) -> Option<Fault> {
    match played.shape {
        Shape::Four => {
            let fours = wins_with_lines(played.after.board(), played.before.to_move());
            fours.first().map(|four| Fault::WastesFour(four.cell))
        }
        Shape::OpenThree => {
            let block = RowMove::new(&played.after, reply.filter(|&c| played.after.is_legal(c))?);
            (!block.lines_stopped().is_empty()).then_some(Fault::WastesThree(block.cell))
        }
        _ => None,
    }
}

/// Whether `best` would have spoilt what `reply` makes after `played`, or left no time for it.
fn prevents(best: &RowMove, played: &RowMove, reply: Cell) -> bool {
    let them = played.after.to_move();
    let shape = shape_at(&played.after, them, reply);
    shape_at(&best.after, them, reply) < shape || best.shape >= shape
}

/// What the reply makes.
fn reply_attack(played: &RowMove, reply: Cell) -> Option<(Attack, Cell)> {
    let attack = Attack::of(shape_at(&played.after, played.after.to_move(), reply))?;
    Some((attack, reply))
}

/// Building or hindering: whichever the move falls further short in.
fn slower(played: &RowMove, best: &RowMove) -> Option<Fault> {
    let us = played.before.to_move();
    let shortfall = |mark| best.support(mark).saturating_sub(played.support(mark));
    match (shortfall(us), shortfall(!us)) {
        (0, 0) => None,
        (built, hindered) if built >= hindered => Some(Fault::BuildsLess(best.cell)),
        _ => Some(Fault::HindersLess(best.cell)),
    }
}
