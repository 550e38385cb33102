//! The rules of Ultimate on bitboards. A set has nine bits, one for each place: a spot of one small
//! board, or a small board of the big one.

#![expect(clippy::inline_always, reason = "a copy of a state that has just been changed is slow")]

use crate::bits::{bits, mix64};

/// The bit set of all nine places of a 3x3 grid: every spot of a small board, or every small board.
pub(crate) const ALL: u16 = 0o777;
/// The eight winning lines of a 3x3 grid, as nine-bit sets: the rows, columns and diagonals.
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// A lookup table from each nine-bit set of marks on a 3x3 grid to the bit set of places where one
/// more mark would complete a line. A set that already has a line maps to [`ALL`].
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

/// Returns the bit set of places, empty or not, where one more mark would complete a line in `set`,
/// one side's marks on a 3x3 grid. Returns all nine if `set` already has a line.
pub(crate) fn completing_places(set: u16) -> u16 {
    FINISHING[usize::from(set & ALL)]
}

pub(crate) fn has_line(set: u16) -> bool {
    completing_places(set) & set != 0
}

/// Returns whether playing `spot` threatens to win a small board: whether the bit set `marks`, with
/// `spot` added, has a line that another of the `empty` spots would complete.
pub(crate) fn threatens(marks: u16, empty: u16, spot: usize) -> bool {
    completing_places(marks | 1 << spot) & empty & !(1 << spot) != 0
}

/// Returns the indices, from 0 to 8, of the bits in `set`, a bit set of spots or of small boards.
pub(crate) fn places(set: u16) -> impl Iterator<Item = usize> {
    bits(set.into())
}

/// An Ultimate move packed in a byte: the small board in the high four bits and the spot within it
/// in the low four, each from 0 to 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move(pub u8);

impl Move {
    /// Creates the move on `spot` of `board`, both from 0 to 8.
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

/// The value that is hashed instead of a side's marks in a closed board that it has won. Like
/// [`NOT_WON`], it differs from every real set of marks.
const WON: u16 = ALL + 2;
/// The value that is hashed instead of a side's marks in a closed board that it has not won.
const NOT_WON: u16 = ALL + 1;

/// Returns the hash of one side's bit set of `marks` in the small `board`, for the position's key.
fn key_of(board: usize, marks: u16) -> u64 {
    mix64((board as u64 + 1) << 16 | u64::from(marks))
}

/// A position of Ultimate. In each pair, index 0 is the side to move and index 1 is its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    /// The bit sets of marked spots, indexed by side (0 is the side to move) and then by small
    /// board.
    pub marks: [[u16; 9]; 2],
    /// The bit set of small boards that each side has won, with the side to move first.
    pub won: [u16; 2],
    /// The bit set of small boards that are won or full, and so take no more moves.
    pub closed: u16,
    /// The bit set of small boards in which the next move may be played. Empty once the game is
    /// over.
    pub playable: u16,
    /// The bit set of small boards that each side has won or can still win, with the side to move
    /// first.
    pub alive: [u16; 2],
    /// The bit set of open small boards that each side could win with one mark, with the side to
    /// move first.
    pub winnable_in_one: [u16; 2],
    /// The incremental hash of each side's marks. A closed board contributes only who won it.
    keys: [u64; 2],
}

impl State {
    pub const START: Self = Self {
        marks: [[0; 9]; 2],
        won: [0; 2],
        closed: 0,
        playable: ALL,
        alive: [ALL; 2],
        winnable_in_one: [0; 2],
        keys: [0; 2],
    };

    /// Creates the position with these `marks`, in which the side to move is sent to the board
    /// `sent_to`, from 0 to 8. With `None`, or a closed board, it may play in any open board.
    pub fn new(marks: [[u16; 9]; 2], sent_to: Option<usize>) -> Self {
        let mut state = Self::START;
        for board in 0..9 {
            state.fill(board, marks.map(|side| side[board]));
        }
        state.playable = state.playable_among(sent_to.map_or(ALL, |board| 1 << board));
        state
    }

    /// Sets both sides' `marks` in the open small `board`, and updates the hashes and which boards
    /// are won, closed and winnable, but not `playable`. The new marks must include the existing
    /// ones.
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
            let is_ripe = is_open && completing_places(marks[side]) & empty != 0;
            self.winnable_in_one[side] =
                self.winnable_in_one[side] & !(1 << board) | bit_if(is_ripe);
        }
    }

    /// Returns the bit set of small boards available to a player who is sent to `boards`: the open
    /// ones among them, or every open board if there is none. Returns 0 if the game is won.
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

    /// Returns the position's hash for the transposition table, which includes the playable boards.
    pub fn key(&self) -> u64 {
        self.keys[0] ^ self.keys[1].rotate_left(32) ^ mix64(u64::from(self.playable) + 1024)
    }

    /// Returns the bit set of empty spots in the small `board`, from 0 to 8.
    pub fn empty(&self, board: usize) -> u16 {
        ALL & !(self.marks[0][board] | self.marks[1][board])
    }

    pub fn mark_count(&self) -> usize {
        self.marks.as_flattened().iter().map(|marks| marks.count_ones() as usize).sum()
    }

    /// Returns the number of marks modulo 2: 0 if the opener is to move, and 1 otherwise.
    pub fn parity(&self) -> usize {
        let mut odd_spots = 0;
        for marks in self.marks.as_flattened() {
            odd_spots ^= marks;
        }
        odd_spots.count_ones() as usize % 2
    }

    /// Returns the number of empty spots in open boards: the most plies that the game can still
    /// last.
    pub fn moves_left(&self) -> u8 {
        places(ALL & !self.closed).map(|board| self.empty(board).count_ones() as u8).sum()
    }

    /// Returns the legal moves, ordered by board and then by spot.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        places(self.playable)
            .flat_map(|board| places(self.empty(board)).map(move |spot| Move::new(board, spot)))
    }

    /// Returns the bit set of empty spots on which `side` (0 for the side to move, 1 for its
    /// opponent) would win the open small `board`.
    pub fn captures(&self, side: usize, board: usize) -> u16 {
        completing_places(self.marks[side][board]) & self.empty(board)
    }

    /// Returns a legal move that wins the game at once, if there is one.
    pub fn winning_move(&self) -> Option<Move> {
        let board =
            places(self.game_winning_boards(0) & self.winnable_in_one[0] & self.playable).next()?;
        Some(Move::new(board, places(self.captures(0, board)).next()?))
    }

    /// Returns the bit set of open small boards that `side` (0 for the side to move, 1 for its
    /// opponent) can still win, and that would then win it the game.
    pub fn game_winning_boards(&self, side: usize) -> u16 {
        completing_places(self.won[side]) & self.alive[side] & !self.closed
    }

    /// Returns whether the side to move has lost: its opponent has won three boards in a line.
    pub fn is_lost(&self) -> bool {
        has_line(self.won[1])
    }

    /// Returns whether `side` (0 for the side to move, 1 for its opponent) can still win the game:
    /// some line of three small boards has only boards that it has won or can still win.
    pub fn can_still_win(&self, side: usize) -> bool {
        has_line(self.alive[side])
    }

    /// Returns the position after the legal move `played`. The sides swap indices, so that index 0
    /// is still the side to move.
    #[inline(always)]
    pub fn after(&self, played: Move) -> Self {
        let board = played.board();
        let spot = played.spot();
        let mut next = Self {
            marks: [self.marks[1], self.marks[0]],
            won: [self.won[1], self.won[0]],
            alive: [self.alive[1], self.alive[0]],
            winnable_in_one: [self.winnable_in_one[1], self.winnable_in_one[0]],
            keys: [self.keys[1], self.keys[0]],
            ..*self
        };
        next.fill(board, [self.marks[1][board], self.marks[0][board] | 1 << spot]);
        next.playable = next.playable_among(1 << spot);
        next
    }
}
