//! Where the title, the rows, the picture and the notes lie.

use ratatui::layout::{Position, Rect, Size};

use crate::widgets::{centred, scroll_to};

/// In columns: the rows alone, the rows beside a picture, and the picture with its gap.
const WIDTH: u16 = 44;
const WIDTH_BESIDE_PICTURE: u16 = 39;
const PICTURE_WIDTH: u16 = 33;
/// In rows: the least that is worth a picture, and what a page is stretched to for one if there
/// is room. The first height shows all of 15x15, and the second all of Ultimate.
const LEAST_PICTURE_HEIGHT: u16 = 9;
const PICTURE_HEIGHTS: [u16; 2] = [15, 13];
const ART: Size = Size::new(66, 4);

#[derive(Clone, Debug)]
pub struct MenuLayout {
    /// Taller than one row where the art fits.
    pub title: Rect,
    /// What lies between the two rules: the rows, and the picture.
    pub panel: Rect,
    /// The rows in view.
    pub body: Rect,
    pub picture: Option<Rect>,
    pub lines: Vec<MenuLine>,
    pub scroll: usize,
    /// What the chosen row does. It may have no height.
    pub hint: Rect,
    /// The next step. It is the same as `source`, unless both are needed and there is room.
    pub next: Rect,
    /// The config file in force.
    pub source: Rect,
}

/// What the main page has beside its rows. The other pages have no art and no notes.
#[derive(Clone, Copy)]
pub struct Extras {
    /// Whether the player's name needs a row under the art.
    pub has_name: bool,
    /// Whether there is both a next step and a config file to name.
    pub has_two_notes: bool,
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
    /// Where room is short, ornament is dropped before any row is.
    pub fn new(
        size: Size,
        mut lines: Vec<MenuLine>,
        extras: Option<Extras>,
        chosen: usize,
        scroll: usize,
    ) -> Self {
        let gaps = lines.iter().filter(|&&line| line == MenuLine::Gap).count() as u16;
        let source = u16::from(extras.is_some());
        let hint = u16::from(size.height >= 16);
        let next = u16::from(hint > 0 && extras.is_some_and(|extras| extras.has_two_notes));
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
        let name = u16::from(extras.is_some_and(|extras| extras.has_name));
        let is_art_wanted = extras.is_some() && size.width >= ART.width;
        let has_art = is_art_wanted && take(ART.height - 1 + name) > 0;
        let under_title = if has_art && name > 0 { 1 } else { take(has_art.into()) };
        let rows = room.min(lines.len() as u16);
        let is_wide = size.width >= WIDTH_BESIDE_PICTURE + PICTURE_WIDTH + 2;
        let mut stretches = PICTURE_HEIGHTS
            .into_iter()
            .filter(|_| is_wide)
            .map(|height| take(height.saturating_sub(rows)));
        let height = rows + stretches.find(|&taken| taken > 0).unwrap_or(0);
        let (least_top, padding) = (take(1), take(1));
        let top = least_top + spare / 2;

        let place = lines.iter().position(|&line| line == MenuLine::Row(chosen)).unwrap_or(0);
        let scroll = scroll_to(place..place + 1, scroll, rows.into(), lines.len());
        let title = if has_art { ART.height } else { 1 };
        let heights = [top, title, under_title + 1, height, 1, hint, padding, next, source];
        let [_, title, _, band, _, hint, _, next, source] = stack(size, heights);
        let has_picture = is_wide && height >= LEAST_PICTURE_HEIGHT;
        let width = if has_picture { WIDTH_BESIDE_PICTURE } else { WIDTH };
        let picture_width = if has_picture { PICTURE_WIDTH } else { 0 };
        let panel = centred(size, width + picture_width, band.y, band.height);
        let body = Rect { width: panel.width - picture_width, ..panel };
        Self {
            title,
            panel,
            body,
            picture: has_picture.then(|| Rect { x: body.right(), width: PICTURE_WIDTH, ..panel }),
            lines,
            scroll,
            hint,
            next: if next.is_empty() { source } else { next },
            source,
        }
    }

    pub fn columns(&self) -> Columns {
        match self.body.width {
            WIDTH.. => Columns { pointer: 3, label: 8, value: 21 },
            WIDTH_BESIDE_PICTURE.. => Columns { pointer: 1, label: 6, value: 18 },
            _ => Columns { pointer: 0, label: 5, value: 16 },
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
