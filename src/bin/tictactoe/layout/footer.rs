//! The line of keys at the bottom.

use ratatui::layout::{Rect, Size};

const GAP: usize = 2;

/// Places items of the given (width, rank), in order. Where they do not all fit, a lower rank
/// goes in first, and what is left out has no place.
pub fn footer(size: Size, items: &[(usize, u8)]) -> Vec<Option<Rect>> {
    let mut by_rank: Vec<_> = (0..items.len()).collect();
    by_rank.sort_by_key(|&index| items[index].1);
    let mut shown = vec![false; items.len()];
    let mut room = usize::from(size.width) + GAP;
    for index in by_rank {
        if let Some(left) = room.checked_sub(items[index].0 + GAP) {
            shown[index] = size.height > 0;
            room = left;
        }
    }
    let mut x = room / 2;
    let place = |(&(width, _), shown): (&(usize, u8), bool)| {
        shown.then(|| {
            x += width + GAP;
            Rect::new((x - width - GAP) as u16, size.height - 1, width as u16, 1)
        })
    };
    items.iter().zip(shown).map(place).collect()
}
