//! Simple players of Ultimate, against whom the levels are measured.

use crate::ai::Context;
use crate::board::Cell;
use crate::ultimate::state::{ALL, LINES, Move, State, has_line, places};
use crate::ultimate::{Game, cell_of};

/// Takes a small board if it can, else avoids giving one away, else plays at random.
pub(super) fn casual(game: &Game, context: &mut Context) -> Option<Cell> {
    let state = game.state();
    let takes = |state: &State, played| state.after(played).won[1] != state.won[0];
    let is_safe = |next: State| !next.moves().any(|reply| takes(&next, reply));
    let mut moves: Vec<_> = state.moves().filter(|&played| takes(state, played)).collect();
    if moves.is_empty() {
        moves = state.moves().filter(|&played| is_safe(state.after(played))).collect();
    }
    if moves.is_empty() {
        moves = state.moves().collect();
    }
    context.pick(&moves).map(cell_of)
}

/// Looks at its move and the reply, and counts the boards and the pairs of each side.
pub(super) fn regular(game: &Game, context: &mut Context) -> Option<Cell> {
    let state = game.state();
    let lead = |state: &State| standing(state, 0) - standing(state, 1);
    let assured = |played: Move| {
        let next = state.after(played);
        let worst = next.moves().map(|reply| lead(&next.after(reply))).min();
        worst.unwrap_or_else(|| -lead(&next))
    };
    let best = state.moves().map(assured).max()?;
    let equals: Vec<_> = state.moves().filter(|&played| assured(played) == best).collect();
    context.pick(&equals).map(cell_of)
}

fn standing(state: &State, side: usize) -> i32 {
    let won = state.won[side];
    if has_line(won) {
        return 1000;
    }
    let open = ALL & !state.closed;
    let mut points = 5 * won.count_ones() as i32 + 6 * pairs(won, open);
    for board in places(open) {
        points += pairs(state.marks[side][board], state.empty(board));
    }
    points
}

/// How many lines have two places that are `own`, and one that is `free`.
fn pairs(own: u16, free: u16) -> i32 {
    LINES.iter().filter(|&line| (line & own).count_ones() == 2 && line & free != 0).count() as i32
}
