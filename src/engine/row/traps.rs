//! Breaks ties among equally good moves by how likely the opponent is to make a mistake after them.
//!
//! A move's value is the probability of winning against random replies, given that all our later
//! moves are also optimal (expectimax). That needs the whole game tree, so it is used only for the
//! last few cells. It only breaks ties, so it never gives up a result to set a trap.

use crate::bits::bits;
use crate::board::{Cell, Game};
use crate::tactics::{gaps, live_lines};

/// The most empty cells for which the whole game tree is searched.
pub(super) const MAX_EMPTY: usize = 9;

/// The integer that stands for probability 1. It is 9!, which every product of reply counts
/// divides, so ties are exact.
const CERTAIN: u32 = 362_880;

/// The value of a position to the side that is choosing a move, ordered by the result with best
/// play and then by the probability of beating random replies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Value {
    /// The result with best play: 1 for a win, 0 for a draw and -1 for a loss.
    result: i8,
    /// The probability of winning against random replies, out of [`CERTAIN`].
    probability: u32,
}

impl Value {
    const WIN: Self = Self { result: 1, probability: CERTAIN };
    const DRAW: Self = Self { result: 0, probability: 0 };
    const LOSS: Self = Self { result: -1, probability: 0 };
}

/// A memoised expectimax search of the remaining game tree, which breaks ties between equally good
/// moves by how likely each is to win against random replies.
pub(super) struct Traps {
    empty: Vec<Cell>,
    /// The cells that each live line still needs, as bit sets of indices into `empty`: first for
    /// the side to move at the root, and then for its opponent.
    lines: [Vec<u64>; 2],
    misere: bool,
    /// The value of each position searched so far, indexed by the contents of the `empty` cells as
    /// a base-3 number.
    cache: Vec<Option<Value>>,
}

impl Traps {
    /// Creates a search of `game`, or returns `None` if more than [`MAX_EMPTY`] cells are empty.
    pub fn new(game: &Game) -> Option<Self> {
        let empty: Vec<_> = game.legal_moves().collect();
        if empty.len() > MAX_EMPTY {
            return None;
        }
        let bit = |cell| empty.binary_search(&cell).map_or(0, |index| 1 << index);
        let lines = [game.to_move(), !game.to_move()].map(|mark| {
            let live = live_lines(game.board(), mark);
            live.map(|(line, _)| gaps(game.board(), line).map(bit).sum()).collect()
        });
        let cache = vec![None; 3_usize.pow(empty.len() as u32)];
        Some(Self { empty, lines, misere: game.rules().is_misere(), cache })
    }

    /// Returns the probability, out of [`CERTAIN`], of winning against random replies after playing
    /// `cell`.
    pub fn win_probability(&mut self, cell: Cell) -> u32 {
        self.empty
            .binary_search(&cell)
            .map_or(0, |index| self.play([0, 0], 0, 0, index).probability)
    }

    /// Returns the position's value to side 0, the side to move at the root, after `side` takes
    /// `empty[index]`. `taken` has each side's cells before that move, and `cache_index` encodes
    /// them in base 3.
    fn play(
        &mut self,
        mut taken: [u64; 2],
        cache_index: usize,
        side: usize,
        index: usize,
    ) -> Value {
        taken[side] |= 1 << index;
        let cache_index = cache_index + (side + 1) * 3_usize.pow(index as u32);
        if let Some(value) = self.cache[cache_index] {
            return value;
        }
        let free = ((1 << self.empty.len()) - 1) & !(taken[0] | taken[1]);
        let value = if self.lines[side].iter().any(|line| line & !taken[side] == 0) {
            if (side == 0) == self.misere { Value::LOSS } else { Value::WIN }
        } else if free == 0 {
            Value::DRAW
        } else {
            let replies = bits(free).map(|next| self.play(taken, cache_index, 1 - side, next));
            if side == 1 {
                replies.max().unwrap_or(Value::DRAW)
            } else {
                let mut result = 1;
                let mut probability_sum = 0;
                for reply in replies {
                    result = result.min(reply.result);
                    probability_sum += reply.probability;
                }
                Value { result, probability: probability_sum / free.count_ones() }
            }
        };
        self.cache[cache_index] = Some(value);
        value
    }
}
