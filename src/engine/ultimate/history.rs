//! Which moves have been the best of late.

use crate::engine::alphabeta::PLY;
use crate::ultimate::state::{Move, State};

/// The most that a move's record adds to its priority, and the most that its record as a reply does.
const ANYWHERE: i32 = 272;
const AS_A_REPLY: i32 = 224;
/// A record runs from 0 to this.
const FULL: i32 = 1024;

/// Each table is by side and then by move.
#[derive(Clone)]
pub(super) struct History {
    anywhere: [[i32; 256]; 2],
    /// For each spot that may follow that move.
    replies: Box<[[[i16; 16]; 256]; 2]>,
}

impl History {
    pub fn new() -> Self {
        Self { anywhere: [[0; 256]; 2], replies: Box::new([[[0; 16]; 256]; 2]) }
    }

    /// For the start of a search.
    pub fn fade(&mut self) {
        for record in self.anywhere.as_flattened_mut() {
            *record /= 4;
        }
    }

    /// What each move in `state`, which is after `last`, adds to its priority.
    pub fn bonuses(&self, state: &State, last: Move) -> impl Fn(Move) -> i32 {
        let side = state.parity();
        let anywhere = &self.anywhere[side];
        let replies = &self.replies[side][usize::from(last.0)];
        |played| {
            let reply = i32::from(replies[played.spot()]);
            (ANYWHERE * anywhere[usize::from(played.0)] + AS_A_REPLY * reply) / FULL
        }
    }

    pub fn reward(&mut self, state: &State, last: Move, best: Move, depth: i32) {
        let side = state.parity();
        let depth = depth.min(16 * PLY);
        let anywhere = &mut self.anywhere[side][usize::from(best.0)];
        *anywhere += (FULL - *anywhere) * depth / (128 * PLY);
        let reply = &mut self.replies[side][usize::from(last.0)][best.spot()];
        *reply += ((FULL - i32::from(*reply)) * depth / (32 * PLY)) as i16;
    }
}
