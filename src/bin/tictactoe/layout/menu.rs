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

impl MenuLayout {
    /// Rows in two groups. Ornament goes before any row does.
    pub fn new(
        size: Size,
        [choices, others]: [usize; 2],
        has_art: bool,
        chosen: usize,
        scroll: usize,
    ) -> Self {
        let count = choices + others;
        // The title, two rules, the source and the footer always stand.
        let room = size.height.saturating_sub(5);
        let mut spare = room.saturating_sub(count as u16);
        let mut grant = |rows: u16| {
            spare.checked_sub(rows).map_or(0, |left| {
                spare = left;
                rows
            })
        };
        let gap = grant((others > 0).into());
        let hint = grant(1);
        let art = if has_art && size.width >= ART.width { grant(ART.height) } else { 0 };
        let air = grant(1);
        let top = grant(1);
        let top = top + spare / 2;

        let mut lines: Vec<_> = (0..count).map(Some).collect();
        if gap > 0 {
            lines.insert(choices, None);
        }
        let height = usize::from(room).min(lines.len());
        let scroll = scroll_to(chosen..chosen + 1, scroll, height, lines.len());
        let heights = [top, art.max(1), 1 + u16::from(art > 0), height as u16, 1, hint, air, 1];
        let [_, title, _, body, _, hint, _, source] =
            Rect::from(size).layout(&Layout::vertical(heights.map(Constraint::Length)));
        Self { title, body: centred(size, WIDTH, body.y, body.height), lines, scroll, hint, source }
    }

    /// The columns, within the body, of a row's pointer, its label, and a setting's value.
    pub fn columns(&self) -> [u16; 3] {
        if self.body.width == WIDTH { [3, 8, 21] } else { [0, 5, 16] }
    }

    /// The row at `at`, and whether that is on the `<` of its value.
    pub fn row_at(&self, at: Position) -> Option<(usize, bool)> {
        let line = self.body.contains(at).then(|| usize::from(at.y - self.body.y))?;
        Some((
            (*self.lines.get(self.scroll + line)?)?,
            at.x.abs_diff(self.body.x + self.columns()[2]) <= 1,
        ))
    }
}
