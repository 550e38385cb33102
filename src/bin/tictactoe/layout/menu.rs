//! The Welcome screen: a title, the rows between two rules, and notes below.

use ratatui::layout::{Position, Rect, Size};

use super::{centred, scroll_to};

const WIDTH: u16 = 44;
const ART: Size = Size::new(66, 4);

#[derive(Clone, Debug)]
pub struct MenuLayout {
    /// Taller than one row where the art fits.
    pub title: Rect,
    /// The rows in view. A rule lies just above, and another just below.
    pub body: Rect,
    /// For each line in view, the row that it shows, if any.
    pub lines: Vec<Option<usize>>,
    pub scroll: usize,
    pub more_below: bool,
    /// What the chosen row does. It may have no height.
    pub hint: Rect,
    /// The config file in force.
    pub source: Rect,
}

impl MenuLayout {
    /// `count` rows, of which the first `choices` are set apart. Ornament goes before any row does.
    pub fn new(size: Size, count: usize, choices: usize, chosen: usize, scroll: usize) -> Self {
        // The title, two rules, the source and the footer always stand.
        let room = size.height.saturating_sub(5);
        let mut spare = room.saturating_sub(count as u16);
        let mut grant = |rows: u16| {
            spare.checked_sub(rows).map_or(0, |left| {
                spare = left;
                rows
            })
        };
        let (gap, hint) = (grant(1), grant(1));
        let art = if size.width >= ART.width { grant(ART.height) } else { 0 };
        let (air, top) = (grant(1), grant(1));
        let top = top + spare / 2;

        let mut lines: Vec<_> = (0..count).map(Some).collect();
        if gap > 0 {
            lines.insert(choices, None);
        }
        let height = usize::from(room).min(lines.len());
        let scroll = scroll_to(chosen..chosen + 1, scroll, height, lines.len());
        let body = centred(size, WIDTH, top + art + 2, height as u16);
        Self {
            title: Rect::new(0, top, size.width, art.max(1)),
            body,
            more_below: scroll + height < lines.len(),
            lines: lines.into_iter().skip(scroll).take(height).collect(),
            scroll,
            hint: Rect::new(0, body.bottom() + 1, size.width, hint),
            source: Rect::new(0, body.bottom() + 1 + hint + air, size.width, 1),
        }
    }

    /// The columns of a row's pointer, its label, and a setting's value.
    pub fn columns(&self) -> [u16; 3] {
        let offsets = if self.body.width == WIDTH { [3, 8, 21] } else { [0, 5, 16] };
        offsets.map(|offset| self.body.x + offset)
    }

    /// The row at `at`, and whether that is on the `<` of its value.
    pub fn row_at(&self, at: Position) -> Option<(usize, bool)> {
        let line = self.body.contains(at).then(|| usize::from(at.y - self.body.y))?;
        Some(((*self.lines.get(line)?)?, at.x.abs_diff(self.columns()[2]) <= 1))
    }
}
