//! Exact answers to one question: can a win be forced within so many moves?

use crate::search::{Clock, Spent, scramble};

use super::search::promise;
use super::state::{Move, State};

/// 8 MiB.
const SLOTS: usize = 1 << 19;

/// A slot holds a question's key, the most plies known not to be enough, and one more than the
/// fewest known to be.
#[derive(Clone, Default)]
pub(crate) struct Prover(Vec<(u64, u8, u8)>);

impl Prover {
    /// Whether `played` wins within `moves` of the mover's own, itself among them.
    pub fn wins(
        &mut self,
        state: &State,
        played: Move,
        moves: u8,
        clock: &mut Clock,
    ) -> Result<bool, Spent> {
        self.forces(&state.after(played), 2 * (moves - 1), clock)
    }

    /// Whether after `played` the other side wins within `moves` of its own.
    pub fn loses(
        &mut self,
        state: &State,
        played: Move,
        moves: u8,
        clock: &mut Clock,
    ) -> Result<bool, Spent> {
        self.forces(&state.after(played), 2 * moves - 1, clock)
    }

    /// Whether the side that would make the last of `plies` moves can force a win by then.
    fn forces(&mut self, state: &State, plies: u8, clock: &mut Clock) -> Result<bool, Spent> {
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
        if self.0.is_empty() {
            self.0 = vec![(0, 0, 0); SLOTS];
        }
        let key = state.key() ^ scramble(4096 + attacker as u64);
        let (_, too_few, enough) =
            Some(self.0[key as usize % SLOTS]).filter(|slot| slot.0 == key).unwrap_or_default();
        if plies <= too_few || enough > 0 && plies + 1 >= enough {
            return Ok(plies > too_few);
        }
        clock.step()?;
        let mut moves: Vec<_> = state.moves().collect();
        moves.sort_by_cached_key(|&played| -promise(state, played));
        let mut answer = !is_attacking;
        for played in moves {
            if self.forces(&state.after(played), plies - 1, clock)? == is_attacking {
                answer = is_attacking;
                break;
            }
        }
        self.0[key as usize % SLOTS] =
            if answer { (key, too_few, plies + 1) } else { (key, plies, enough) };
        Ok(answer)
    }
}
