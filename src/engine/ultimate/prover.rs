//! Exact answers to one question: can a win be forced within so many moves?

use crate::bits::scramble;
use crate::engine::purpose::Purpose;
use crate::engine::table::slot_of;
use crate::engine::{Aborted, Clock};

use crate::ultimate::state::{Move, State, threatens};

/// What is known about one question.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The most plies known not to be enough.
    too_few: u8,
    /// One more than the fewest known to be enough, or 0.
    enough: u8,
}

/// It takes no room until it is first needed.
#[derive(Clone, Default)]
pub(crate) struct Prover {
    purpose: Purpose,
    /// A question's key, and then the fields of its [`Known`].
    slots: Vec<(u64, u8, u8)>,
}

impl Prover {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, slots: Vec::new() }
    }

    /// Whether `played` wins within `moves` of the mover's own, itself among them.
    pub fn wins(
        &mut self,
        state: &State,
        played: Move,
        moves: u8,
        clock: &mut Clock,
    ) -> Result<bool, Aborted> {
        self.forces(&state.after(played), 2 * (moves - 1), clock)
    }

    /// Whether after `played` the other side wins within `moves` of its own.
    pub fn loses(
        &mut self,
        state: &State,
        played: Move,
        moves: u8,
        clock: &mut Clock,
    ) -> Result<bool, Aborted> {
        self.forces(&state.after(played), 2 * moves - 1, clock)
    }

    /// Whether the side that would make the last of `plies` moves can force a win by then.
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
        // Past the length of the game, more plies make no other question.
        let left = state.moves_left();
        let plies = plies.min(left + (left + plies) % 2);
        let key = state.key() ^ scramble(4096 + attacker as u64);
        let mut known = self.get(key).unwrap_or_default();
        if plies <= known.too_few {
            return Ok(false);
        }
        if known.enough > 0 && plies + 1 >= known.enough {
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
            known.enough = plies + 1;
        } else {
            known.too_few = plies;
        }
        self.put(key, known);
        Ok(answer)
    }

    fn get(&self, key: u64) -> Option<Known> {
        let &(stored, too_few, enough) = self.slots.get(slot_of(key, &self.slots))?;
        (stored == key).then_some(Known { too_few, enough })
    }

    fn put(&mut self, key: u64, known: Known) {
        if self.slots.is_empty() {
            self.slots = vec![(0, 0, 0); self.purpose.table_slots() / 2];
        }
        let slot = slot_of(key, &self.slots);
        self.slots[slot] = (key, known.too_few, known.enough);
    }
}

/// How good a move looks with no search: it should win its board, and give nothing away.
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
