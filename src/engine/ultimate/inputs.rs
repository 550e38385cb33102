//! What the network is told of a position: a list of numbered facts, as one side sees them.

#![expect(clippy::inline_always, reason = "it must compile into the caller that chose the SIMD")]

use crate::bits::bits;

use crate::ultimate::state::{State, finishing, threatens};

/// See [`progress`].
const STAGES: usize = 5;
/// Four for each spot of an open board, and one for each pair of stages. Three for a closed board.
const PER_BOARD: usize = 4 * 9 + STAGES * STAGES + 3;
const FIRST_OF_TURN: usize = 9 * PER_BOARD;
/// Where each group of a turn's facts begins. The boards that can be won now come before these. A
/// group of moves has nine spots for each of the [`Spots::sendings`].
const SENT_TO: usize = 9;
const QUIET_MOVES: usize = SENT_TO + 9;
const CAPTURES: usize = QUIET_MOVES + 4 * 9;
const FREE_MOVE: usize = CAPTURES + 4 * 9;
pub(crate) const INPUTS: usize = FIRST_OF_TURN + FREE_MOVE + 1;
/// See [`Spots::kind`].
pub(crate) const KINDS: usize = 32;

/// The facts of one small board, as a set.
#[inline(always)]
pub(crate) fn of_board(state: &State, side: usize, board: usize) -> u64 {
    let has = |boards: u16| boards >> board & 1 == 1;
    if has(state.closed) {
        let winner = [side, 1 - side].iter().position(|&side| has(state.won[side]));
        return 1 << (PER_BOARD - 1 - winner.unwrap_or(2));
    }
    let stages = STAGES * progress(state, side, board) + progress(state, 1 - side, board);
    u64::from(state.marks[side][board])
        | u64::from(state.marks[1 - side][board]) << 9
        | u64::from(state.captures(side, board)) << 18
        | u64::from(state.captures(1 - side, board)) << 27
        | 1 << (36 + stages)
}

/// How near `side` is to the open `board`: it has no room for a line, has not begun one, has begun
/// one, can finish one, or can finish on more than one spot.
#[inline(always)]
fn progress(state: &State, side: usize, board: usize) -> usize {
    let own = state.marks[side][board];
    let has_begun = finishing(state.empty(board)) & own != 0;
    match state.captures(side, board) {
        0 => usize::from(state.alive[side] >> board & 1) + usize::from(has_begun),
        captures => 3 + usize::from(!captures.is_power_of_two()),
    }
}

/// The inputs for a set of `facts` about `board`.
pub(crate) fn numbered(board: usize, facts: u64) -> impl Iterator<Item = usize> {
    bits(facts).map(move |fact| board * PER_BOARD + fact)
}

/// Which boards the side to move can win now. If it is sent to one: which, and what each move there
/// takes and gives.
#[inline(always)]
pub(crate) fn of_turn(state: &State) -> impl Iterator<Item = usize> {
    // There are too many for one word, so those of captures and the free move have a second.
    let mut first = u64::from(state.playable & state.ripe[0]);
    let mut second = 0;
    if state.playable.is_power_of_two() {
        first |= u64::from(state.playable) << SENT_TO;
        let spots = Spots::new(state, state.playable.ilog2() as usize);
        for (sending, alike) in spots.sendings.into_iter().enumerate() {
            first |= u64::from(alike & !spots.captures) << (QUIET_MOVES + 9 * sending);
            second |= u64::from(alike & spots.captures) << (9 * sending);
        }
    } else {
        second = 1 << (FREE_MOVE - CAPTURES);
    }
    let facts = bits(first).chain(bits(second).map(|fact| CAPTURES + fact));
    facts.map(|fact| FIRST_OF_TURN + fact)
}

/// The empty spots of an open board, by what the side to move would do with them.
pub(crate) struct Spots {
    /// By where they send the other side: to a quiet board, to one that it can win, anywhere, or
    /// to its win of the game.
    sendings: [u16; 4],
    captures: u16,
    blocks: u16,
    own: u16,
    empty: u16,
}

impl Spots {
    #[inline(always)]
    pub fn new(state: &State, board: usize) -> Self {
        let here = 1 << board;
        let empty = state.empty(board);
        let captures = state.captures(0, board);
        // A spot sends the other side to the board of the same number, which may be this one.
        let closers = if empty == here { here } else { captures };
        let frees = state.closed | (here & closers);
        let their_wins = state.deciding(1) & state.ripe[1];
        let mut loses = their_wins & !frees;
        if their_wins & !here != 0 {
            loses |= frees;
        }
        let gives = state.ripe[1] & !(frees | loses);
        let sendings = [!(frees | gives | loses), gives, frees & !loses, loses];
        Self {
            sendings: sendings.map(|spots| spots & empty),
            captures,
            blocks: state.captures(1, board),
            own: state.marks[0][board],
            empty,
        }
    }

    /// A number below [`KINDS`]: where the move on `spot` sends the other side, and whether it wins
    /// its board, blocks a line or threatens one.
    #[inline(always)]
    pub fn kind(&self, spot: usize) -> usize {
        let has = |spots: u16| usize::from(spots >> spot & 1);
        let [_, gives, frees, loses] = self.sendings.map(has);
        let threatens = threatens(self.own, self.empty, spot);
        (gives + 2 * frees + 3 * loses)
            + 4 * has(self.captures)
            + 8 * has(self.blocks)
            + 16 * usize::from(threatens)
    }
}

/// The same fact, once every board and every spot has gone to the place that `to` gives.
#[cfg(feature = "lab")]
pub(crate) fn moved(input: usize, to: impl Fn(usize) -> usize) -> usize {
    let in_nines = |fact: usize, nines: usize| {
        if fact < 9 * nines { fact - fact % 9 + to(fact % 9) } else { fact }
    };
    match input.checked_sub(FIRST_OF_TURN) {
        Some(fact) => FIRST_OF_TURN + in_nines(fact, FREE_MOVE / 9),
        None => to(input / PER_BOARD) * PER_BOARD + in_nines(input % PER_BOARD, 4),
    }
}
