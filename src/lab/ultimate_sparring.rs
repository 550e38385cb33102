//! Simple players of Ultimate, against which the difficulty levels are measured.

use crate::ai::Context;
use crate::board::Cell;
use crate::ultimate::state::{ALL, LINES, Move, State, has_line, places};
use crate::ultimate::{Game, cell_of};

/// Returns a random move that wins a small board, else one that does not let the opponent win one,
/// else any random move.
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

/// Returns the best move by a two-ply minimax search over [`evaluate`], breaking ties at random.
pub(super) fn regular(game: &Game, context: &mut Context) -> Option<Cell> {
    let state = game.state();
    let lead = |state: &State| evaluate(state, 0) - evaluate(state, 1);
    let worst_case = |played: Move| {
        let next = state.after(played);
        let worst = next.moves().map(|reply| lead(&next.after(reply))).min();
        worst.unwrap_or_else(|| -lead(&next))
    };
    let best = state.moves().map(worst_case).max()?;
    let equals: Vec<_> = state.moves().filter(|&played| worst_case(played) == best).collect();
    context.pick(&equals).map(cell_of)
}

/// Returns a simple evaluation for `side` (0 is the side to move): points for each board that it
/// has won, and for each two in a row on the big board or a small one.
fn evaluate(state: &State, side: usize) -> i32 {
    let won = state.won[side];
    if has_line(won) {
        return 1000;
    }
    let open = ALL & !state.closed;
    let mut points = 5 * won.count_ones() as i32 + 6 * count_threats(won, open);
    for board in places(open) {
        points += count_threats(state.marks[side][board], state.empty(board));
    }
    points
}

/// Counts the lines of a 3x3 grid that have two places in the bitmask `own` and the third in
/// `free`.
fn count_threats(own: u16, free: u16) -> i32 {
    LINES.iter().filter(|&line| (line & own).count_ones() == 2 && line & free != 0).count() as i32
}
