//! The rules, on sets of nine bits: the spots of one board, or the boards of the big one.

#![expect(clippy::inline_always, reason = "a copy of a state that has just been changed is slow")]

use crate::bits::{bits, scramble};

pub(crate) const ALL: u16 = 0o777;
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set: the places that would give it a line.
const FINISHING: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 8 {
        let set = index / 8;
        let line = LINES[index % 8];
        let missing = line & !(set as u16);
        table[set] |= if missing == 0 {
            ALL
        } else if missing.is_power_of_two() {
            missing
        } else {
            0
        };
        index += 1;
    }
    table
};

/// The places, taken or not, that would give `set` a line.
pub(crate) fn finishing(set: u16) -> u16 {
    FINISHING[usize::from(set & ALL)]
}

pub(crate) fn has_line(set: u16) -> bool {
    finishing(set) & set != 0
}

/// Whether a mark on `spot` leaves `marks` one of the `empty` spots from a line.
pub(crate) fn threatens(marks: u16, empty: u16, spot: usize) -> bool {
    finishing(marks | 1 << spot) & empty & !(1 << spot) != 0
}

pub(crate) fn places(set: u16) -> impl Iterator<Item = usize> {
    bits(set.into())
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move(pub u8);

impl Move {
    /// Both count from 0.
    pub fn new(board: usize, spot: usize) -> Self {
        Self((board << 4 | spot) as u8)
    }

    pub fn board(self) -> usize {
        usize::from(self.0 >> 4)
    }

    pub fn spot(self) -> usize {
        usize::from(self.0 & 15)
    }
}

/// What a side's hash has in place of its marks in a closed board. No set of marks is either.
const WON: u16 = ALL + 2;
const NOT_WON: u16 = ALL + 1;

/// The hash of one side's `marks` in a board.
fn key_of(board: usize, marks: u16) -> u64 {
    scramble((board as u64 + 1) << 16 | u64::from(marks))
}

/// In each pair, the side to move comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub marks: [[u16; 9]; 2],
    pub won: [u16; 2],
    pub closed: u16,
    /// The boards in which the next move may be. There are none once the game is over.
    pub playable: u16,
    /// The boards that a side has won, or in which it still has room for a line.
    pub alive: [u16; 2],
    /// The open boards that a side could win with one mark.
    pub ripe: [u16; 2],
    /// Hashes of each side's marks. Of a closed board they know only who won it.
    keys: [u64; 2],
}

impl State {
    pub const START: Self = Self {
        marks: [[0; 9]; 2],
        won: [0; 2],
        closed: 0,
        playable: ALL,
        alive: [ALL; 2],
        ripe: [0; 2],
        keys: [0; 2],
    };

    /// The position with these `marks`, after a move on the spot `sent_to`, if that is known.
    pub fn new(marks: [[u16; 9]; 2], sent_to: Option<usize>) -> Self {
        let mut state = Self::START;
        for board in 0..9 {
            state.fill(board, marks.map(|side| side[board]));
        }
        state.playable = state.playable_among(sent_to.map_or(ALL, |board| 1 << board));
        state
    }

    /// Gives an open `board` these `marks`, which include those that it has.
    #[inline(always)]
    fn fill(&mut self, board: usize, marks: [u16; 2]) {
        let bit_if = |holds: bool| u16::from(holds) << board;
        let has_won = marks.map(has_line);
        let empty = ALL & !(marks[0] | marks[1]);
        let is_open = has_won == [false; 2] && empty != 0;
        self.closed |= bit_if(!is_open);
        for side in 0..2 {
            let keyed = if is_open {
                marks[side]
            } else if has_won[side] {
                WON
            } else {
                NOT_WON
            };
            self.keys[side] ^= key_of(board, self.marks[side][board]) ^ key_of(board, keyed);
            self.marks[side][board] = marks[side];
            self.won[side] |= bit_if(has_won[side]);
            let is_alive = has_won[side] || is_open && has_line(marks[side] | empty);
            self.alive[side] &= !bit_if(!is_alive);
            let is_ripe = is_open && finishing(marks[side]) & empty != 0;
            self.ripe[side] = self.ripe[side] & !(1 << board) | bit_if(is_ripe);
        }
    }

    /// Those of `boards` that are open, or else every open board. A won game has none.
    fn playable_among(&self, boards: u16) -> u16 {
        let open = ALL & !self.closed;
        if self.is_lost() {
            0
        } else if open & boards != 0 {
            open & boards
        } else {
            open
        }
    }

    pub fn key(&self) -> u64 {
        self.keys[0] ^ self.keys[1].rotate_left(32) ^ scramble(u64::from(self.playable) + 1024)
    }

    pub fn empty(&self, board: usize) -> u16 {
        ALL & !(self.marks[0][board] | self.marks[1][board])
    }

    pub fn mark_count(&self) -> usize {
        self.marks.as_flattened().iter().map(|marks| marks.count_ones() as usize).sum()
    }

    /// 0 where the opener is to move, and 1 where the other side is.
    pub fn parity(&self) -> usize {
        let mut odd_spots = 0;
        for marks in self.marks.as_flattened() {
            odd_spots ^= marks;
        }
        odd_spots.count_ones() as usize % 2
    }

    /// The most moves that the game can still take.
    pub fn moves_left(&self) -> u8 {
        places(ALL & !self.closed).map(|board| self.empty(board).count_ones() as u8).sum()
    }

    /// In numeric order.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        places(self.playable)
            .flat_map(|board| places(self.empty(board)).map(move |spot| Move::new(board, spot)))
    }

    /// The spots on which `side` would win the open `board`.
    pub fn captures(&self, side: usize, board: usize) -> u16 {
        finishing(self.marks[side][board]) & self.empty(board)
    }

    /// A move that wins the game at once.
    pub fn winning_move(&self) -> Option<Move> {
        let board = places(self.deciding(0) & self.ripe[0] & self.playable).next()?;
        Some(Move::new(board, places(self.captures(0, board)).next()?))
    }

    /// The open boards that would give `side` the game.
    pub fn deciding(&self, side: usize) -> u16 {
        finishing(self.won[side]) & self.alive[side] & !self.closed
    }

    /// Whether the side that has just moved has won.
    pub fn is_lost(&self) -> bool {
        has_line(self.won[1])
    }

    /// Whether `side` has a line of boards that are alive for it.
    pub fn can_still_win(&self, side: usize) -> bool {
        has_line(self.alive[side])
    }

    /// `played` must be legal.
    #[inline(always)]
    pub fn after(&self, played: Move) -> Self {
        let board = played.board();
        let spot = played.spot();
        let mut next = Self {
            marks: [self.marks[1], self.marks[0]],
            won: [self.won[1], self.won[0]],
            alive: [self.alive[1], self.alive[0]],
            ripe: [self.ripe[1], self.ripe[0]],
            keys: [self.keys[1], self.keys[0]],
            ..*self
        };
        next.fill(board, [self.marks[1][board], self.marks[0][board] | 1 << spot]);
        next.playable = next.playable_among(1 << spot);
        next
    }
}
