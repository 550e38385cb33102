//! Where the title, the rows and the notes lie.

use ratatui::layout::{Position, Rect, Size};

use crate::widgets::{centred, scroll_to};

const WIDTH: u16 = 44;
const ART: Size = Size::new(66, 4);

#[derive(Clone, Debug)]
pub struct MenuLayout {
    /// Taller than one row where the art fits.
    pub title: Rect,
    /// The rows in view. A rule lies just above, and another just below.
    pub body: Rect,
    pub lines: Vec<MenuLine>,
    pub scroll: usize,

    /// What the chosen row does. It may have no height.
    pub hint: Rect,
    /// The next step. Where there is no room for both, it is the same as `source`.
    pub next: Rect,
    /// The config file in force.
    pub source: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuLine {
    /// By its index among the rows.
    Row(usize),

    Gap,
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
    /// Ornament goes before any row does. Only the `is_main` page has the art and the config file.
    pub fn new(
        size: Size,
        mut lines: Vec<MenuLine>,
        is_main: bool,
        chosen: usize,
        scroll: usize,
    ) -> Self {
        let gaps = lines.iter().filter(|&&line| line == MenuLine::Gap).count() as u16;
        let source = u16::from(is_main);

        let hint = u16::from(size.height >= 16);
        let next = u16::from(is_main && hint > 0);
        // The title, two rules and the footer always stand.
        let room = size.height.saturating_sub(4 + source + hint + next);
        let mut spare = room.saturating_sub(lines.len() as u16 - gaps);
        // Takes `rows` from what is spare, or none if there are too few.
        let mut take = |rows: u16| {
            if rows > spare {
                return 0;
            }
            spare -= rows;
            rows
        };
        if take(gaps) == 0 {
            lines.retain(|&line| line != MenuLine::Gap);
        }
        let art = if is_main && size.width >= ART.width { take(ART.height) } else { 0 };
        let least_top = take(1);
        let padding = take(1);
        let top = least_top + spare / 2;

        let height = usize::from(room).min(lines.len());
        let place = lines.iter().position(|&line| line == MenuLine::Row(chosen)).unwrap_or(0);
        let scroll = scroll_to(place..place + 1, scroll, height, lines.len());
        let below_title = if art > 0 { 2 } else { 1 };
        let heights = [top, art.max(1), below_title, height as u16, 1, hint, padding, next, source];
        let [_, title, _, body, _, hint, _, next, source] = stack(size, heights);
        let next = if next.is_empty() { source } else { next };
        Self {
            title,
            body: centred(size, WIDTH, body.y, body.height),
            lines,
            scroll,
            hint,
            next,
            source,
        }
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
        let &MenuLine::Row(row) = self.lines.get(line)? else { return None };
        let is_on_arrow = at.x.abs_diff(self.body.x + self.columns().value) <= 1;
        Some((row, is_on_arrow))
    }
}

/// Bands of those heights, from the top down. ratatui's solver would take a sixth of the time to
/// the first frame.
fn stack<const N: usize>(size: Size, heights: [u16; N]) -> [Rect; N] {
    let mut top = 0;
    heights.map(|height| {
        let band = Rect::new(0, top, size.width, height).intersection(size.into());
        top += height;
        band
    })
}
