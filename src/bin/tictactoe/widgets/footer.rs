//! The footer: the row of key hints at the bottom of the screen.

use ratatui::layout::{Rect, Size};

use super::keymap::Binding;
use crate::text;

/// The space between two footer entries, in columns.
const GAP: usize = 2;
/// The maximum number of footer entries. More are hard to scan, and `?` lists the rest.
const MAX_ENTRIES: usize = 7;

/// Lays out the key hints in the bottom row of a screen of `size`, and returns each visible binding
/// with its area, in the order given. Bindings with an empty `word` are hidden, and if the rest do
/// not all fit, those with a lower `rank` have priority.
pub fn footer(size: Size, mut bindings: Vec<Binding>) -> Vec<(Rect, Binding)> {
    bindings.retain(|binding| !binding.word.is_empty() && size.height > 0);
    let width = |binding: &Binding| text::width(binding.label) + 1 + text::width(binding.word);
    let mut by_rank: Vec<_> = bindings.into_iter().enumerate().collect();
    by_rank.sort_by_key(|(_, binding)| binding.rank);
    let mut shown = Vec::new();
    let margin = if size.width < 60 { 1 } else { 2 };
    let mut room = usize::from(size.width).saturating_sub(2 * margin) + GAP;
    for (index, binding) in by_rank {
        if width(&binding) + GAP <= room && shown.len() < MAX_ENTRIES {
            room -= width(&binding) + GAP;
            shown.push((index, binding));
        }
    }
    shown.sort_by_key(|&(index, _)| index);
    let mut places = Vec::new();
    let mut x = margin + room / 2;
    for (_, binding) in shown {
        places.push((Rect::new(x as u16, size.height - 1, width(&binding) as u16, 1), binding));
        x += width(&binding) + GAP;
    }
    places
}
