//! Views: the cells that one side sees from an empty cell along one direction, packed into 12 bits.
//!
//! A view holds the side's own marks and the empty cells, as far as a line could reach. The edge of
//! the board or an opposing mark ends the view, since nothing past it can share a line with the
//! cell.

/// The number of bits in each half of a `View`, which holds the cells on one side of an empty cell
/// along a line: up to five for cells, and one that marks their end.
pub(super) const HALF: usize = 6;
/// The number of bit patterns of a `View`, the packed cells along a line through an empty cell. It
/// is the length of a table indexed by view.
pub(super) const VIEWS: usize = 1 << (2 * HALF);

/// The cells seen from an empty cell in one direction: the low half has those ahead, and the high
/// half those behind. From its lowest bit up, each half has a 1 for an own mark or a 0 for an empty
/// cell, and then a 1 as the end marker.
#[derive(Clone, Copy, Default)]
pub(crate) struct View(pub(super) u16);

/// The index of a bit in a [`View`], which identifies a cell relative to the viewing cell.
#[derive(Clone, Copy)]
pub(super) struct Place(pub usize);

impl Place {
    /// Returns the number of steps from the viewing cell to this place: positive ahead, and
    /// negative behind.
    pub const fn distance(self) -> isize {
        let steps = (self.0 % HALF) as isize + 1;
        if self.0 < HALF { steps } else { -steps }
    }

    pub const fn bit(self) -> u16 {
        1 << self.0
    }

    /// Returns a mask of the bits of a `View` for the cells that lie past this place, on the same
    /// side of the viewing cell.
    pub const fn beyond(self) -> u16 {
        let end_of_half = (self.0 / HALF + 1) * HALF;
        (1 << end_of_half) - (2 << self.0)
    }
}

impl View {
    /// Returns the view from a cell that has `ahead` empty cells in front of it along a line,
    /// `behind` at its back, and no marks in reach.
    pub(super) fn empty(ahead: usize, behind: usize) -> Self {
        Self(1 << ahead | 1 << (HALF + behind))
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0) % VIEWS
    }

    pub(super) fn halves(self) -> [usize; 2] {
        [self.index() % (1 << HALF), self.index() >> HALF]
    }

    /// Returns whether these bits are a valid `View`: the cells ahead and the cells behind each
    /// number at most `reach`, and are followed by an end marker bit.
    pub(super) fn is_valid(self, reach: usize) -> bool {
        self.halves().iter().all(|half| (1..2 << reach).contains(half))
    }

    /// Returns the number of cells that this view covers along its line, ahead and behind, without
    /// the cell that it is seen from.
    pub(super) fn cell_count(self) -> usize {
        self.halves().iter().map(|half| half.ilog2() as usize).sum()
    }

    /// Returns the number of the player's marks in an unbroken run with the empty cell that this
    /// view is seen from, ahead and behind together.
    pub(super) fn run_length(self) -> usize {
        self.halves().iter().map(|half| half.trailing_ones().min(half.ilog2()) as usize).sum()
    }

    /// Returns the empty cells that this view covers along its line, as a mask with one bit for
    /// each `Place`.
    pub(super) fn gaps(self) -> u16 {
        let [ahead, behind] = self.halves().map(|half| ((1 << half.ilog2()) - 1) & !half as u16);
        ahead | behind << HALF
    }

    pub(super) fn with_mark(self, place: Place) -> Self {
        Self(self.0 | place.bit())
    }

    /// Returns this view of a line with an opposing mark on `place`, which blocks that cell and
    /// hides every cell beyond it.
    pub(super) fn with_block(self, place: Place) -> Self {
        Self(self.0 & !place.beyond() | place.bit())
    }
}
