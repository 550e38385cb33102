//! Fours and threes, found by trying marks along each direction.

use tictactoe::coach::{Attack, Fault, Idea};
use tictactoe::variant::Game;
use tictactoe::{Cell, Mark};

use super::{Choice, after};

/// The cells of one row, column or diagonal that are in reach of its middle one.
type Strip = Vec<Option<Mark>>;

fn length(game: &Game) -> usize {
    game.variant().as_row().unwrap().win_length()
}

/// The four strips through `cell`, with `mark` on it. Past the edge stand the opponent's marks.
fn strips(game: &Game, cell: Cell, mark: Mark) -> [Strip; 4] {
    let reach = length(game) as isize - 1;
    [(0, 1), (1, 0), (1, 1), (1, -1)].map(|(down, right)| {
        let at = |step: isize| {
            let row = cell.row().checked_add_signed(step * down)?;
            let col = cell.col().checked_add_signed(step * right)?;
            game.variant().as_row().unwrap().cell(row, col)
        };
        let holds = |step| at(step).map_or(Some(!mark), |cell| game.get(cell));
        (-reach..=reach).map(|step| if step == 0 { Some(mark) } else { holds(step) }).collect()
    })
}

fn with_one_more(strip: &Strip, mark: Mark) -> impl Iterator<Item = Strip> {
    (0..strip.len()).filter(|&index| strip[index].is_none()).map(move |index| {
        let mut next = strip.clone();
        next[index] = Some(mark);
        next
    })
}

fn is_five(strip: &Strip, mark: Mark) -> bool {
    strip.windows(strip.len().div_ceil(2)).any(|line| line.iter().all(|&at| at == Some(mark)))
}

fn ways_to_finish(strip: &Strip, mark: Mark) -> usize {
    with_one_more(strip, mark).filter(|next| is_five(next, mark)).count()
}

/// What `mark` would make on `cell`.
fn attack(game: &Game, cell: Cell, mark: Mark) -> Option<Attack> {
    if game.get(cell).is_some() {
        return None;
    }
    let mut fours = 0;
    let mut threes = 0;
    let strips = strips(game, cell, mark);
    if strips.iter().any(|strip| is_five(strip, mark)) {
        return Some(Attack::Five);
    }
    for strip in &strips {
        match ways_to_finish(strip, mark) {
            0 if with_one_more(strip, mark).any(|next| ways_to_finish(&next, mark) > 1) => {
                threes += 1;
            }
            0 => {}
            1 => fours += 1,
            _ => return Some(Attack::OpenFour),
        }
    }
    match (fours, threes) {
        (0, 0) => None,
        (0, 1) => Some(Attack::OpenThree),
        (0, _) => Some(Attack::DoubleThree),
        (1, 0) => Some(Attack::Four),
        (1, _) => Some(Attack::FourThree),
        _ => Some(Attack::DoubleFour),
    }
}

fn cells_that_make(game: &Game, made: Attack, mark: Mark) -> Vec<Cell> {
    game.variant().cells().filter(|&cell| attack(game, cell, mark) == Some(made)).collect()
}

/// Whether the opponent has a move to an open four that `cell` spoils.
fn stops_open_three(game: &Game, cell: Cell) -> bool {
    let them = !game.to_move();
    let next = after(game, cell);
    let is_open_four = |game: &Game, spot| {
        let strips = strips(game, spot, them);
        strips.map(|strip| game.get(spot).is_none() && ways_to_finish(&strip, them) > 1)
    };
    game.variant().cells().any(|spot| is_open_four(game, spot) != is_open_four(&next, spot))
}

/// In each direction, the marks of `mark` in the lines through `cell` that it can still make.
fn support(game: &Game, cell: Cell, mark: Mark) -> [usize; 4] {
    strips(game, cell, mark).map(|strip| {
        let live = strip.windows(length(game)).filter(|line| !line.contains(&Some(!mark)));
        live.map(|line| line.iter().flatten().count() - 1).sum()
    })
}

pub fn idea_is_true(game: &Game, cell: Cell, idea: Idea) -> bool {
    let us = game.to_move();
    let next = after(game, cell);
    let made = attack(game, cell, us);
    let directions = |mark| support(game, cell, mark).iter().filter(|&&marks| marks > 0).count();
    match idea {
        Idea::TakesCentre => {
            (cell.row(), cell.col()) == (game.variant().rows() / 2, game.variant().cols() / 2)
        }
        Idea::Threatens(block) => {
            made == Some(Attack::Four) && attack(&next, block, us) == Some(Attack::Five)
        }
        Idea::MakesOpenLines(1) => made == Some(Attack::OpenThree),
        Idea::MakesOpenLines(2) => made == Some(Attack::DoubleThree),
        Idea::StopsOpenLine => stops_open_three(game, cell),
        Idea::StopsAndMakesOpenLine => {
            stops_open_three(game, cell)
                && matches!(made, Some(Attack::OpenThree | Attack::DoubleThree))
        }
        Idea::Makes(claimed) => made == Some(claimed),
        Idea::Prepares(claimed, spot) => {
            attack(&next, spot, us) == Some(claimed) && attack(game, spot, us) != Some(claimed)
        }
        Idea::Spoils(Attack::Five) => attack(game, cell, !us) == Some(Attack::Five),
        Idea::Spoils(claimed) => {
            !cells_that_make(game, claimed, !us).is_empty()
                && cells_that_make(&next, claimed, !us).is_empty()
        }
        Idea::TakesTheirSpot(claimed) => attack(game, cell, !us) == Some(claimed),
        Idea::Builds(count) => directions(us) == usize::from(count),
        Idea::Hinders(count) => directions(!us) == usize::from(count),
        _ => false,
    }
}

pub fn fault_is_true(game: &Game, choice: Choice, fault: Fault) -> bool {
    let Choice { cell, best, reply } = choice;
    let us = game.to_move();
    let next = after(game, cell);
    let made = attack(game, cell, us);
    let replies = |claimed, spot| reply == Some(spot) && attack(&next, spot, !us) == Some(claimed);
    let total = |cell, mark| support(game, cell, mark).iter().sum::<usize>();
    match fault {
        Fault::MissesWin(spot) => after(game, spot).outcome().is_some() && next.outcome().is_none(),
        Fault::Ignores(claimed, spot) => {
            attack(game, spot, !us) == Some(claimed) && attack(&next, spot, !us) == Some(claimed)
        }
        Fault::Misses(claimed, spot) => {
            spot == best && attack(game, best, us) == Some(claimed) && made != Some(claimed)
        }
        Fault::Allows(claimed, spot) => replies(claimed, spot),
        Fault::FarFromTheFight => is_far(game, cell),
        Fault::FarAndAllows(claimed, spot) => is_far(game, cell) && replies(claimed, spot),
        Fault::BlocksWrongSpot(spot) => {
            spot == best && stops_open_three(game, cell) && stops_open_three(game, best)
        }
        Fault::WastesFour(block) => {
            made == Some(Attack::Four) && attack(&next, block, us) == Some(Attack::Five)
        }
        Fault::WastesThree(block) => {
            made == Some(Attack::OpenThree) && stops_open_three(&next, block)
        }
        Fault::BuildsLess(spot) => spot == best && total(cell, us) < total(best, us),
        Fault::HindersLess(spot) => spot == best && total(cell, !us) < total(best, !us),
        _ => false,
    }
}

fn is_far(game: &Game, cell: Cell) -> bool {
    let is_near = |other: &Cell| {
        other.row().abs_diff(cell.row()) <= 2 && other.col().abs_diff(cell.col()) <= 2
    };
    game.variant().cells().filter(is_near).all(|other| game.get(other).is_none())
}
