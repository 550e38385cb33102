//! What each move of a position is worth, for the coach: proofs first, and then estimates.

use crate::engine::root_move::{Bounds, RootMove, learn, unproven, verdict_of};
use crate::engine::table::Table;
use crate::engine::{Aborted, Aim, Assessment, Clock, Spot, Verdict, network, score};

use super::network::NETWORK;
use super::prover::Prover;
use super::search::Engine;
use crate::ultimate::state::State;
use crate::ultimate::{cell_of, move_of};

/// Wins and losses this short are always found, whatever the clock.
const INSTANT: u8 = 2;
/// With this many moves left or fewer, a proof to the end of the game is worth trying.
const ENDGAME: u8 = 45;
/// Leads are held more often than the search's scores say. This is fitted to self-play.
const CALIBRATION: f64 = 1.15;

/// What one search leaves for the next.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    pub prover: Prover,
    search: Option<Engine<'static>>,
}

/// `given` is proven elsewhere. The game must not be over.
pub(crate) fn assess(
    state: &State,
    aim: Aim,
    given: Option<Spot>,
    clock: &Clock,
    memory: &mut Memory,
) -> Assessment {
    let moves = state.moves().map(cell_of).map(|cell| RootMove::new(cell, vec![cell])).collect();
    let mut root = RootProofs { state, aim, moves, prover: &mut memory.prover };
    if let Some(spot) = given {
        learn(&mut root.moves, spot);
    }
    let last = state.moves_left().div_ceil(2);
    root.rounds(1..=INSTANT, &mut Clock::unlimited());
    if state.moves_left() <= ENDGAME {
        root.rounds([last], &mut clock.share(60));
    }
    let mut log_odds = None;
    if verdict_of(&root.moves) == Verdict::Unproven {
        let search = memory.search.get_or_insert_with(|| Engine::new(&NETWORK, Table::new()));
        let open = unproven(&root.moves).filter_map(move_of);
        let ranked = search.rank(state, open, clock.share(90));
        root.moves.sort_by_key(|found| {
            ranked.iter().position(|scored| cell_of(scored.played) == found.cell)
        });
        log_odds = ranked.first().map(|best| CALIBRATION * network::log_odds(best.score));
        for scored in ranked {
            learn(
                &mut root.moves,
                Spot { cell: cell_of(scored.played), verdict: score::verdict(scored.score) },
            );
        }
    }
    // What has been proven so far may be slower than it need be.
    let mut clock = clock.rest();
    let longest =
        root.moves.iter().filter_map(|found| found.win.within.or(found.loss.within)).max();
    root.rounds(INSTANT + 1..longest.unwrap_or(0), &mut clock);
    Assessment::new(verdict_of(&root.moves), &root.moves, log_odds)
}

/// What the prover has shown of each move so far.
struct RootProofs<'a> {
    state: &'a State,
    aim: Aim,
    moves: Vec<RootMove>,
    prover: &'a mut Prover,
}

impl RootProofs<'_> {
    /// A round for each of `counts`, until the clock runs out.
    fn rounds(&mut self, counts: impl IntoIterator<Item = u8>, clock: &mut Clock) {
        for moves in counts {
            if self.round(moves, clock).is_err() {
                break;
            }
        }
    }

    /// Asks of each move whether it wins, and whether it loses, within `moves`.
    fn round(&mut self, moves: u8, clock: &mut Clock) -> Result<(), Aborted> {
        let not_within = if 2 * moves >= self.state.moves_left() { Bounds::EVER } else { moves };
        for index in 0..self.moves.len() {
            if self.win_that_suffices().is_some_and(|known| known <= moves) {
                break;
            }
            let found = &mut self.moves[index];
            if found.win.is_open_at(moves)
                && let Some(played) = move_of(found.cell)
            {
                if self.prover.wins(self.state, played, moves, clock)? {
                    found.learn(Verdict::Win(moves));
                } else {
                    found.win.not_within = not_within;
                }
            }
        }
        if self.win_that_suffices().is_some() {
            return Ok(());
        }
        for found in &mut self.moves {
            if found.loss.is_open_at(moves)
                && let Some(played) = move_of(found.cell)
            {
                if self.prover.loses(self.state, played, moves, clock)? {
                    found.learn(Verdict::Loss(moves));
                } else {
                    found.loss.not_within = not_within;
                }
            }
        }
        Ok(())
    }

    /// The count of the fastest known win, unless every move is to have its verdict all the same.
    fn win_that_suffices(&self) -> Option<u8> {
        let Verdict::Win(moves) = verdict_of(&self.moves) else { return None };
        (self.aim != Aim::Every).then_some(moves)
    }
}
