//! The line of keys at the bottom.

use ratatui::layout::{Rect, Size};

const GAP: usize = 2;

/// Places items of the given (width, rank), in order. Where they do not all fit, a lower rank
/// goes in first, and what is left out has no place.
pub fn footer(size: Size, items: &[(usize, u8)]) -> Vec<Option<Rect>> {
    let mut places = vec![None; items.len()];
    if size.height == 0 {
        return places;
    }
    let mut by_rank: Vec<_> = items.iter().enumerate().collect();
    by_rank.sort_by_key(|&(_, &(_, rank))| rank);
    let mut is_shown = vec![false; items.len()];
    let mut room = usize::from(size.width) + GAP;
    for (index, &(width, _)) in by_rank {
        if width + GAP <= room {
            is_shown[index] = true;
            room -= width + GAP;
        }
    }
    let mut x = room / 2;
    for (index, &(width, _)) in items.iter().enumerate() {
        if is_shown[index] {
            places[index] = Some(Rect::new(x as u16, size.height - 1, width as u16, 1));
            x += width + GAP;
        }
    }
    places
}
