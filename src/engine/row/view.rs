//! What one side sees from an empty cell, along one direction.
//!
//! It sees its own marks and the empty cells, as far as a line reaches. The edge of the board or a
//! mark of the other side ends the view, since nothing behind it can be in a line with the cell.

/// The places on each side of the cell: five for cells, and one for the end of the view.
pub(super) const HALF: usize = 6;
pub(super) const VIEWS: usize = 1 << (2 * HALF);

/// A half for the cells ahead, and one for those behind. From the lowest bit up, each half has a 1
/// for a mark or a 0 for an empty cell, and then a 1 for the end.
#[derive(Clone, Copy, Default)]
pub(crate) struct View(pub(super) u16);

/// The number of a bit of a view.
#[derive(Clone, Copy)]
pub(super) struct Place(pub usize);

impl Place {
    /// How many steps ahead of the cell it is. Those behind are negative.
    pub const fn distance(self) -> isize {
        let steps = (self.0 % HALF) as isize + 1;
        if self.0 < HALF { steps } else { -steps }
    }

    pub const fn bit(self) -> u16 {
        1 << self.0
    }

    /// The bits of the places that are further out.
    pub const fn beyond(self) -> u16 {
        let end_of_half = (self.0 / HALF + 1) * HALF;
        (1 << end_of_half) - (2 << self.0)
    }
}

impl View {
    /// With so many empty cells ahead, and behind.
    pub(super) fn empty(ahead: usize, behind: usize) -> Self {
        Self(1 << ahead | 1 << (HALF + behind))
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0) % VIEWS
    }

    pub(super) fn halves(self) -> [usize; 2] {
        [self.index() % (1 << HALF), self.index() >> HALF]
    }

    /// Whether it is a view at all, where a line reaches `reach` cells from its end.
    pub(super) fn fits(self, reach: usize) -> bool {
        self.halves().iter().all(|half| (1..2 << reach).contains(half))
    }

    /// How many cells are in view.
    pub(super) fn room(self) -> usize {
        self.halves().iter().map(|half| half.ilog2() as usize).sum()
    }

    /// How many marks follow one another from the cell, on its two sides together.
    pub(super) fn run(self) -> usize {
        self.halves().iter().map(|half| half.trailing_ones().min(half.ilog2()) as usize).sum()
    }

    /// The bits of the empty cells.
    pub(super) fn gaps(self) -> u16 {
        let [ahead, behind] = self.halves().map(|half| ((1 << half.ilog2()) - 1) & !half as u16);
        ahead | behind << HALF
    }

    pub(super) fn with_mark(self, place: Place) -> Self {
        Self(self.0 | place.bit())
    }

    pub(super) fn with_block(self, place: Place) -> Self {
        Self(self.0 & !place.beyond() | place.bit())
    }
}
