//! Assessment of an Ultimate position and its moves for the coach. The prover runs first, and the
//! alpha-beta search then estimates the moves that remain unproven.

use crate::board::Cell;
use crate::engine::assessment::{ESTIMATED_MOVES, EXCLUDED, share_for_estimate};
use crate::engine::chances::{Chances, logistic};
use crate::engine::purpose::Purpose;
use crate::engine::root_move::{Bounds, RootMove, record_proof, unproven, verdict_of};
use crate::engine::score::Score;
use crate::engine::{Aborted, Aim, Assessment, Clock, Spot, Verdict, network, score};

use super::network::NETWORK;
use super::prover::Prover;
use super::search::Engine;
use crate::ultimate::state::State;
use crate::ultimate::{cell_of, move_of};

/// The length, in the winner's moves, up to which wins and losses are found whatever the clock.
const ALWAYS_PROVEN_MOVES: u8 = 2;
/// The most plies left at which the prover tries to solve a position to the end of the game.
const ENDGAME_PLIES: u8 = 45;
/// The most plies left at which a review of a game's moves tries to solve a position. It is lower
/// than [`ENDGAME_PLIES`] because a review's searches are too short for an earlier proof to finish.
const REVIEW_ENDGAME_PLIES: u8 = 30;
/// The factor applied to a score's log-odds to get chances, fitted to self-play. Leads are held
/// more often than the raw scores predict.
const CALIBRATION: f64 = 1.35;

fn chances(score: Score) -> Chances {
    Chances::expecting(logistic(CALIBRATION * network::log_odds(score)))
}

/// The prover and the alpha-beta engine, whose tables are kept from one search to the next.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    pub prover: Prover,
    purpose: Purpose,
    /// The alpha-beta engine, created on first use.
    search: Option<Engine<'static>>,
}

impl Memory {
    pub fn new(purpose: Purpose) -> Self {
        Self { prover: Prover::new(purpose), purpose, search: None }
    }
}

/// Returns the verdicts and chances of `state` and its moves, leaving the move `excluded`
/// unsearched. The game must not be over.
pub(crate) fn assess(
    state: &State,
    aim: Aim,
    excluded: Option<Cell>,
    clock: &Clock,
    memory: &mut Memory,
) -> Assessment {
    let moves = state.moves().map(cell_of).map(|cell| RootMove::new(cell, vec![cell])).collect();
    let mut root = RootProofs { state, aim, moves, prover: &mut memory.prover };
    if let Some(cell) = excluded {
        record_proof(&mut root.moves, Spot { cell, verdict: EXCLUDED });
    }
    let last = state.moves_left().div_ceil(2);
    root.rounds(1..=ALWAYS_PROVEN_MOVES, &mut Clock::unlimited());
    let endgame =
        if memory.purpose == Purpose::Review { REVIEW_ENDGAME_PLIES } else { ENDGAME_PLIES };
    if state.moves_left() <= endgame {
        root.rounds([last], &mut clock.share(60));
    }
    let is_open = verdict_of(&root.moves) == Verdict::Unproven;
    let mut guesses = Vec::new();
    if is_open || aim == Aim::AllMoves {
        let new_engine = || Engine::for_purpose(&NETWORK, memory.purpose);
        let search = memory.search.get_or_insert_with(new_engine);
        guesses = root.estimate(search, clock.share(if is_open { 90 } else { 30 }));
    }
    // The wins and losses proven so far may not be the shortest, so look for shorter ones.
    let mut clock = clock.rest();
    let longest =
        root.moves.iter().filter_map(|found| found.win.within.or(found.loss.within)).max();
    root.rounds(ALWAYS_PROVEN_MOVES + 1..longest.unwrap_or(0), &mut clock);
    Assessment::new(verdict_of(&root.moves), &root.moves, guesses)
}

/// The root moves of a position, with what has been proven about each so far.
struct RootProofs<'a> {
    state: &'a State,
    aim: Aim,
    moves: Vec<RootMove>,
    prover: &'a mut Prover,
}

impl RootProofs<'_> {
    /// Searches for the best unproven move, or under [`Aim::AllMoves`] the best [`ESTIMATED_MOVES`]
    /// of them, and returns them best first with their chances. Any proofs found on the way are
    /// recorded. Once a win is proven it searches nothing, unless every move needs a verdict.
    fn estimate(&mut self, search: &mut Engine, mut clock: Clock) -> Vec<(Cell, Chances)> {
        let wanted = if self.aim == Aim::AllMoves { ESTIMATED_MOVES } else { 1 };
        let mut guesses: Vec<(Cell, Score)> = Vec::new();
        while self.win_that_suffices().is_none() {
            let is_new = |cell: &Cell| guesses.iter().all(|(guess, _)| guess != cell);
            let open: Vec<_> = unproven(&self.moves).filter(is_new).filter_map(move_of).collect();
            let searches = (wanted - guesses.len()).min(open.len());
            if searches == 0 {
                break;
            }
            let stop_when_forced = self.aim == Aim::Move;
            let ranked = clock.spend(share_for_estimate(searches), |share| {
                search.rank(self.state, open.into_iter(), stop_when_forced, share)
            });
            self.moves.sort_by_key(|found| {
                ranked.iter().position(|scored| cell_of(scored.played) == found.cell)
            });
            for scored in &ranked {
                record_proof(
                    &mut self.moves,
                    Spot { cell: cell_of(scored.played), verdict: score::verdict(scored.score) },
                );
            }
            if !score::is_proof(ranked[0].score) {
                guesses.push((cell_of(ranked[0].played), ranked[0].score));
            }
        }
        guesses.sort_by_key(|&(_, score)| -score);
        let place = |root: &RootMove| guesses.iter().position(|&(cell, _)| cell == root.cell);
        self.moves.sort_by_key(|root| place(root).unwrap_or(usize::MAX));
        guesses.into_iter().map(|(cell, score)| (cell, chances(score))).collect()
    }

    /// Tries to prove a win or a loss for each root move, by running [`Self::round`] with each
    /// limit on the number of moves in `counts`, until the clock expires.
    fn rounds(&mut self, counts: impl IntoIterator<Item = u8>, clock: &mut Clock) {
        for moves in counts {
            if self.round(moves, clock).is_err() {
                break;
            }
        }
    }

    /// Asks the prover whether each root move wins, and whether it loses, within `moves`, and
    /// records the answers. Unless every move needs a verdict, it stops once a win that fast is
    /// known.
    fn round(&mut self, moves: u8, clock: &mut Clock) -> Result<(), Aborted> {
        let not_within = if 2 * moves >= self.state.moves_left() { Bounds::NEVER } else { moves };
        for index in 0..self.moves.len() {
            if self.win_that_suffices().is_some_and(|known| known <= moves) {
                break;
            }
            let found = &mut self.moves[index];
            if found.win.is_open_at(moves)
                && let Some(played) = move_of(found.cell)
            {
                if self.prover.wins(self.state, played, moves, clock)? {
                    found.record_proof(Verdict::Win(moves));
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
                    found.record_proof(Verdict::Loss(moves));
                } else {
                    found.loss.not_within = not_within;
                }
            }
        }
        Ok(())
    }

    /// Returns the length in moves of the fastest proven win, which makes the other moves
    /// irrelevant. Returns `None` if there is no win, or if the caller wants every move's verdict.
    fn win_that_suffices(&self) -> Option<u8> {
        let Verdict::Win(moves) = verdict_of(&self.moves) else { return None };
        (self.aim != Aim::AllMoves).then_some(moves)
    }
}
