//! The Welcome screen: a title, the rows between two rules, and notes below.

use ratatui::layout::{Constraint, Layout, Position, Rect, Size};

use super::{centred, scroll_to};

const WIDTH: u16 = 44;
const ART: Size = Size::new(66, 4);

#[derive(Clone, Debug)]
pub struct MenuLayout {
    /// Taller than one row where the art fits.
    pub title: Rect,
    /// The rows in view. A rule lies just above, and another just below.
    pub body: Rect,
    /// For each line, the row that it shows, if any.
    pub lines: Vec<Option<usize>>,
    pub scroll: usize,

    /// What the chosen row does. It may have no height.
    pub hint: Rect,
    /// The config file in force.
    pub source: Rect,
}

/// Where the parts of a row start, within the body.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    pub pointer: u16,
    pub label: u16,
    /// A setting's value.
    pub value: u16,
}

impl MenuLayout {
    /// Rows in two groups. Ornament goes before any row does.
    pub fn new(
        size: Size,
        first_group: usize,
        second_group: usize,
        has_art: bool,
        chosen: usize,
        scroll: usize,
    ) -> Self {
        let count = first_group + second_group;
        // The title, two rules, the source and the footer always stand.
        let room = size.height.saturating_sub(5);
        let mut spare = room.saturating_sub(count as u16);
        // Takes `rows` from what is spare, or none if there are too few.
        let mut take = |rows: u16| {
            if rows > spare {
                return 0;
            }
            spare -= rows;
            rows
        };
        let gap = if second_group > 0 { take(1) } else { 0 };
        let hint = take(1);
        let art = if has_art && size.width >= ART.width { take(ART.height) } else { 0 };
        let padding = take(1);
        let least_top = take(1);
        let top = least_top + spare / 2;

        let mut lines: Vec<_> = (0..count).map(Some).collect();
        if gap > 0 {
            lines.insert(first_group, None);
        }
        let height = usize::from(room).min(lines.len());
        let scroll = scroll_to(chosen..chosen + 1, scroll, height, lines.len());
        let below_title = if art > 0 { 2 } else { 1 };
        let heights = [top, art.max(1), below_title, height as u16, 1, hint, padding, 1];
        let [_, title, _, body, _, hint, _, source] =
            Rect::from(size).layout(&Layout::vertical(heights.map(Constraint::Length)));
        Self { title, body: centred(size, WIDTH, body.y, body.height), lines, scroll, hint, source }
    }

    pub fn columns(&self) -> Columns {
        if self.body.width == WIDTH {
            Columns { pointer: 3, label: 8, value: 21 }
        } else {
            Columns { pointer: 0, label: 5, value: 16 }
        }
    }

    /// The row at `at`, and whether that is on the `<` of its value.
    pub fn row_at(&self, at: Position) -> Option<(usize, bool)> {
        if !self.body.contains(at) {
            return None;
        }
        let line = self.scroll + usize::from(at.y - self.body.y);
        let row = self.lines.get(line).copied().flatten()?;
        let is_on_arrow = at.x.abs_diff(self.body.x + self.columns().value) <= 1;
        Some((row, is_on_arrow))
    }
}
