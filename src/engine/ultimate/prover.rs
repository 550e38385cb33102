//! An exact depth-limited search that proves whether a side can force a win within a number of
//! moves.

use crate::bits::mix64;
use crate::engine::purpose::Purpose;
use crate::engine::table::slot_of;
use crate::engine::{Aborted, Clock};

use crate::ultimate::state::{Move, State, threatens};

/// A transposition table entry: bounds on the plies that one attacker needs to win a position.
#[derive(Clone, Copy, Default)]
struct WinBounds {
    /// The most plies known to be too few to force the win.
    too_few: u8,
    /// One more than the fewest plies known to force the win, or 0 if no win is known.
    enough: u8,
}

/// The exact search for forced wins, with its own transposition table, allocated on first use.
#[derive(Clone, Default)]
pub(crate) struct Prover {
    purpose: Purpose,
    /// The transposition table. Each slot has the hash of a position and an attacker, and then the
    /// fields of a [`WinBounds`].
    slots: Vec<(u64, u8, u8)>,
}

impl Prover {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, slots: Vec::new() }
    }

    /// Returns whether `played` forces a win within `moves` of the mover's own moves, counting
    /// `played`.
    pub fn wins(
        &mut self,
        state: &State,
        played: Move,
        moves: u8,
        clock: &mut Clock,
    ) -> Result<bool, Aborted> {
        self.forces(&state.after(played), 2 * (moves - 1), clock)
    }

    /// Returns whether, after `played`, the opponent can force a win within `moves` of its own
    /// moves.
    pub fn loses(
        &mut self,
        state: &State,
        played: Move,
        moves: u8,
        clock: &mut Clock,
    ) -> Result<bool, Aborted> {
        self.forces(&state.after(played), 2 * moves - 1, clock)
    }

    /// Returns whether the attacker can force a win within `plies`. The attacker plays the last
    /// ply, so it is the side to move if `plies` is odd.
    fn forces(&mut self, state: &State, plies: u8, clock: &mut Clock) -> Result<bool, Aborted> {
        let is_attacking = plies % 2 == 1;
        if state.playable == 0 {
            return Ok(state.is_lost() && !is_attacking);
        }
        if state.winning_move().is_some() {
            return Ok(is_attacking);
        }
        let attacker = usize::from(!is_attacking);
        if plies <= 1
            || !state.can_still_win(attacker)
            || u32::from(plies.div_ceil(2)) + state.won[attacker].count_ones() < 3
        {
            return Ok(false);
        }
        // Plies beyond the end of the game change nothing, so cap them, keeping their parity.
        let left = state.moves_left();
        let plies = plies.min(left + (left + plies) % 2);
        let key = state.key() ^ mix64(4096 + attacker as u64);
        let mut bounds = self.get(key).unwrap_or_default();
        if plies <= bounds.too_few {
            return Ok(false);
        }
        if bounds.enough > 0 && plies + 1 >= bounds.enough {
            return Ok(true);
        }
        clock.count_node()?;
        let mut moves: Vec<_> = state.moves().collect();
        moves.sort_by_cached_key(|&played| -static_priority(state, played));
        let mut answer = !is_attacking;
        for played in moves {
            if self.forces(&state.after(played), plies - 1, clock)? == is_attacking {
                answer = is_attacking;
                break;
            }
        }
        if answer {
            bounds.enough = plies + 1;
        } else {
            bounds.too_few = plies;
        }
        self.put(key, bounds);
        Ok(answer)
    }

    fn get(&self, key: u64) -> Option<WinBounds> {
        let &(stored, too_few, enough) = self.slots.get(slot_of(key, &self.slots))?;
        (stored == key).then_some(WinBounds { too_few, enough })
    }

    fn put(&mut self, key: u64, bounds: WinBounds) {
        if self.slots.is_empty() {
            self.slots = vec![(0, 0, 0); self.purpose.table_slots() / 2];
        }
        let slot = slot_of(key, &self.slots);
        self.slots[slot] = (key, bounds.too_few, bounds.enough);
    }
}

/// Returns a move-ordering priority that needs no search. It rewards winning the small board,
/// blocking and threatening, and penalises giving the opponent a board or a free move.
fn static_priority(state: &State, played: Move) -> i32 {
    let board = played.board();
    let spot = played.spot();
    let has = |set: u16, place: usize| i32::from(set >> place & 1);
    let gives = if has(state.closed, spot) == 1 {
        900
    } else {
        600 * i32::from(state.captures(1, spot) != 0)
    };
    let threatens = threatens(state.marks[0][board], state.empty(board), spot);
    1000 * has(state.captures(0, board), spot)
        + 200 * has(state.captures(1, board), spot)
        + 200 * i32::from(threatens)
        - gives
}
