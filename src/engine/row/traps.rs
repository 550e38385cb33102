//! Choosing among equally good moves by how likely the opponent is to go wrong after them.
//!
//! A move's value here is the chance of winning against random replies, where every later move of
//! ours is also a best one. That takes the whole tree, so it is for the last few cells only. It
//! only breaks ties, so it never trades a result for a trap.

use crate::bits::bits;
use crate::board::{Cell, Game};
use crate::tactics::{gaps, live_lines};

/// The most empty cells for which the whole tree is walked.
pub(super) const MAX_EMPTY: usize = 9;

/// The chance of a sure thing. Every product of reply counts divides it, so ties are exact.
const CERTAIN: u32 = 362_880;

/// For the side that sets traps. The result counts for more than the chance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Value {
    /// Of best play: 1 for a win, 0 for a draw and -1 for a loss.
    result: i8,
    /// Of winning against random replies, out of [`CERTAIN`].
    chance: u32,
}

impl Value {
    const WIN: Self = Self { result: 1, chance: CERTAIN };
    const DRAW: Self = Self { result: 0, chance: 0 };
    const LOSS: Self = Self { result: -1, chance: 0 };
}

pub(super) struct Traps {
    empty: Vec<Cell>,
    /// For us and for them, what each live line still needs, as bits into `empty`.
    lines: [Vec<u64>; 2],
    misere: bool,
    /// By position, in base 3.
    known: Vec<Option<Value>>,
}

impl Traps {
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
        let known = vec![None; 3_usize.pow(empty.len() as u32)];
        Some(Self { empty, lines, misere: game.rules().is_misere(), known })
    }

    /// Higher where playing `cell` leaves the opponent more ways to go wrong.
    pub fn after(&mut self, cell: Cell) -> u32 {
        self.empty.binary_search(&cell).map_or(0, |index| self.play([0, 0], 0, 0, index).chance)
    }

    fn play(&mut self, mut taken: [u64; 2], code: usize, side: usize, index: usize) -> Value {
        taken[side] |= 1 << index;
        let code = code + (side + 1) * 3_usize.pow(index as u32);
        if let Some(value) = self.known[code] {
            return value;
        }
        let free = ((1 << self.empty.len()) - 1) & !(taken[0] | taken[1]);
        let value = if self.lines[side].iter().any(|line| line & !taken[side] == 0) {
            if (side == 0) == self.misere { Value::LOSS } else { Value::WIN }
        } else if free == 0 {
            Value::DRAW
        } else {
            let replies = bits(free).map(|next| self.play(taken, code, 1 - side, next));
            if side == 1 {
                replies.max().unwrap_or(Value::DRAW)
            } else {
                let mut result = 1;
                let mut chances = 0;
                for reply in replies {
                    result = result.min(reply.result);
                    chances += reply.chance;
                }
                Value { result, chance: chances / free.count_ones() }
            }
        };
        self.known[code] = Some(value);
        value
    }
}
