//! The history heuristic: moves that were recently best elsewhere in the search are tried earlier.

use crate::engine::alphabeta::PLY;
use crate::ultimate::state::{Move, State};

/// The largest bonus to a move's ordering priority for having been best elsewhere in the search.
const MAX_MOVE_BONUS: i32 = 272;
/// The largest bonus to a move's ordering priority for having been the best reply to the same
/// previous move elsewhere in the search.
const MAX_REPLY_BONUS: i32 = 224;
/// The upper limit of a history score, which measures how often a move has been best in the search.
/// The lower limit is 0.
const MAX_HISTORY: i32 = 1024;

/// The history scores, which rise each time that a move is the best in a searched position.
#[derive(Clone)]
pub(super) struct History {
    /// The history score of each move, whatever the position, indexed by side and move. A move with
    /// a higher score is searched earlier.
    moves: [[i32; 256]; 2],
    /// The history score of each move as a reply (continuation history), indexed by side, previous
    /// move and the reply's spot. A reply with a higher score is searched earlier.
    replies: Box<[[[i16; 16]; 256]; 2]>,
}

impl History {
    pub fn new() -> Self {
        Self { moves: [[0; 256]; 2], replies: Box::new([[[0; 16]; 256]; 2]) }
    }

    /// Divides each move's history score by four, so that earlier searches count for less in a new
    /// one. The scores of replies are kept.
    pub fn decay(&mut self) {
        for score in self.moves.as_flattened_mut() {
            *score /= 4;
        }
    }

    /// Returns a function that gives the priority bonus of each move in `state`, the position after
    /// the move `last`.
    pub fn bonuses(&self, state: &State, last: Move) -> impl Fn(Move) -> i32 {
        let side = state.parity();
        let moves = &self.moves[side];
        let replies = &self.replies[side][usize::from(last.0)];
        |played| {
            let reply = i32::from(replies[played.spot()]);
            (MAX_MOVE_BONUS * moves[usize::from(played.0)] + MAX_REPLY_BONUS * reply) / MAX_HISTORY
        }
    }

    /// Raises the history scores of `best`, the best reply to `last` in `state`, so that it is
    /// tried earlier from now on. A deeper search counts for more.
    pub fn reward(&mut self, state: &State, last: Move, best: Move, depth: i32) {
        let side = state.parity();
        let depth = depth.min(16 * PLY);
        let score = &mut self.moves[side][usize::from(best.0)];
        *score += (MAX_HISTORY - *score) * depth / (128 * PLY);
        let reply = &mut self.replies[side][usize::from(last.0)][best.spot()];
        *reply += ((MAX_HISTORY - i32::from(*reply)) * depth / (32 * PLY)) as i16;
    }
}
