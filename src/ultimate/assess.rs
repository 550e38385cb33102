//! What each move of a position is worth, for the coach: proofs first, and then estimates.

use crate::search::findings::{Bounds, Findings, verdict_of};
use crate::search::{Aim, Assessment, Clock, Spent, Spot, Verdict};

use super::prover::Prover;
use super::search::Search;
use super::state::State;
use super::weights::WEIGHTS;
use super::{cell_of, move_of};

/// Wins and losses this short are always found, whatever the clock.
const INSTANT: u8 = 2;
/// With this many moves left or fewer, a proof to the end of the game is worth trying.
const ENDGAME: u8 = 45;

/// What one search leaves for the next.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    pub prover: Prover,
    search: Option<Search>,
}

/// `given` is proven elsewhere. The game must not be over.
pub(crate) fn assess(
    state: &State,
    aim: Aim,
    given: Option<Spot>,
    clock: &Clock,
    memory: &mut Memory,
) -> Assessment {
    let moves = state.moves().map(cell_of).map(|cell| Findings::new(cell, vec![cell])).collect();
    let mut inquiry = Inquiry { state, aim, moves, prover: &mut memory.prover };
    if let Some(spot) = given {
        inquiry.learn(spot);
    }
    let last = state.moves_left().div_ceil(2);
    let _ = (1..=INSTANT).try_for_each(|moves| inquiry.round(moves, &mut Clock::unlimited()));
    if state.moves_left() <= ENDGAME {
        let _ = inquiry.round(last, &mut clock.share(60));
    }
    let open = inquiry
        .moves
        .iter()
        .filter(|found| found.verdict() == Verdict::Unproven)
        .filter_map(|found| move_of(found.cell));
    if verdict_of(&inquiry.moves) == Verdict::Unproven {
        let rated = memory.search.get_or_insert_with(|| Search::new(&WEIGHTS)).rank(
            state,
            open,
            &mut clock.share(90),
        );
        inquiry.moves.sort_by_key(|found| {
            rated.iter().position(|rated| cell_of(rated.played) == found.cell)
        });
        for rated in rated {
            inquiry.learn(Spot { cell: cell_of(rated.played), verdict: rated.verdict() });
        }
    }
    // What has been proven so far may be slower than it need be.
    let mut clock = clock.share(100);
    let longest =
        inquiry.moves.iter().filter_map(|found| found.win.within.or(found.loss.within)).max();
    let _ =
        (INSTANT + 1..longest.unwrap_or(0)).try_for_each(|moves| inquiry.round(moves, &mut clock));
    let mut spots: Vec<_> = inquiry
        .moves
        .iter()
        .map(|found| Spot { cell: found.cell, verdict: found.verdict() })
        .collect();
    spots.sort_by_key(|spot| spot.verdict.rank());
    Assessment {
        verdict: verdict_of(&inquiry.moves),
        best: spots.first().map(|spot| spot.cell),
        spots,
    }
}

struct Inquiry<'a> {
    state: &'a State,
    aim: Aim,
    moves: Vec<Findings>,
    prover: &'a mut Prover,
}

impl Inquiry<'_> {
    fn learn(&mut self, spot: Spot) {
        self.moves
            .iter_mut()
            .filter(|found| found.cell == spot.cell)
            .for_each(|found| found.learn(spot.verdict));
    }

    /// Asks of each move whether it wins, and whether it loses, within `moves`.
    fn round(&mut self, moves: u8, clock: &mut Clock) -> Result<(), Spent> {
        let not_within = if 2 * moves >= self.state.moves_left() { Bounds::EVER } else { moves };
        for (is_win, index) in [true, false]
            .into_iter()
            .flat_map(|is_win| (0..self.moves.len()).map(move |index| (is_win, index)))
            .collect::<Vec<_>>()
        {
            let is_settled = self.aim != Aim::Every
                && matches!(verdict_of(&self.moves), Verdict::Win(known) if known <= moves || !is_win);
            let found = &mut self.moves[index];
            let Some(played) = move_of(found.cell).filter(|_| !is_settled) else { continue };
            if is_win && found.win.is_open_at(moves) {
                if self.prover.wins(self.state, played, moves, clock)? {
                    found.learn(Verdict::Win(moves));
                } else {
                    found.win.not_within = not_within;
                }
            } else if !is_win && found.loss.is_open_at(moves) {
                if self.prover.loses(self.state, played, moves, clock)? {
                    found.learn(Verdict::Loss(moves));
                } else {
                    found.loss.not_within = not_within;
                }
            }
        }
        Ok(())
    }
}
