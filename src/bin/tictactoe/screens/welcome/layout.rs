//! Layout of the menu: the title, the rows, the board picture and the notes.

use ratatui::layout::{Position, Rect, Size};

use crate::widgets::{centred, scroll_to};

/// The width of the menu rows when there is no board preview beside them, in columns.
const WIDTH: u16 = 44;
/// The width of the menu rows when the board preview is beside them, in columns.
const WIDTH_BESIDE_PICTURE: u16 = 39;
/// The width of the menu's board preview and the gap before it, in columns.
const PICTURE_WIDTH: u16 = 33;
/// The minimum height, in rows, of the menu's central panel at which the board preview is shown.
const MIN_PICTURE_HEIGHT: u16 = 9;
/// The heights, in rows, to which the menu's central panel is stretched for the board preview if
/// there is room. The first shows all of a 15x15 board, and the second all of Ultimate.
const PICTURE_HEIGHTS: [u16; 2] = [15, 13];
/// The columns and rows needed to draw the menu's title in large letters.
const ART: Size = Size::new(66, 4);

/// The areas of the menu screen, and the lines that its list shows.
#[derive(Clone, Debug)]
pub struct MenuLayout {
    /// The title's area: one row, or more if the title art fits.
    pub title: Rect,
    /// The area between the menu's two lines of asterisks, which holds its rows and the board
    /// preview.
    pub panel: Rect,
    /// The area of the visible menu rows.
    pub body: Rect,
    pub picture: Option<Rect>,
    pub lines: Vec<MenuLine>,
    pub scroll: usize,
    /// The screen row for the hint about the selected menu item. Its height is zero on a short
    /// terminal.
    pub hint: Rect,
    /// The screen row for the suggested next step. It is the same row as `source`, which names the
    /// config file, unless both are needed and there is room for two rows.
    pub next: Rect,
    /// The screen row for the note that names the config file in use.
    pub source: Rect,
}

/// The optional lines that the main menu must make room for. The Learn and Options pages have none
/// of them.
#[derive(Clone, Copy)]
pub struct Extras {
    /// Whether the greeting with the player's name needs a row under the large title.
    pub has_name: bool,
    /// Whether two notes are needed below the menu: the suggested next step and the config file's
    /// name.
    pub has_two_notes: bool,
}

/// One line of the menu's list: a selectable row, or a blank line between groups of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuLine {
    /// A selectable menu row, identified by its index among the page's rows, not counting blank
    /// lines.
    Row(usize),
    Gap,
}

/// The column at which each part of a menu row starts, counted from the left edge of the menu's
/// list.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    pub pointer: u16,
    pub label: u16,
    /// The column of the `<` before a setting's value, counted from the left edge of the menu's
    /// list.
    pub value: u16,
}

impl MenuLayout {
    /// Lays out the menu for a terminal of `size`, scrolled so that row `chosen` is visible. When
    /// space is short, decoration is dropped before any row. `extras` is `None` except on the main
    /// page.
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
        // Count the rows left for the menu's list. Four are always reserved: the title, the lines
        // above and below the list, and the footer.
        let room = size.height.saturating_sub(4 + source + hint + next);
        let mut spare = room.saturating_sub(lines.len() as u16 - gaps);
        // Reserves `rows` of the spare rows and returns that number, or 0 if too few are left.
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
        let has_picture = is_wide && height >= MIN_PICTURE_HEIGHT;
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

    /// Returns the index of the menu row at `at`, and whether `at` is on the `<` before its value.
    /// Returns `None` if there is no row there.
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

/// Splits the terminal into full-width bands of the given `heights`, from the top down. This avoids
/// ratatui's constraint solver, which would take a sixth of the time to the first frame.
fn stack<const N: usize>(size: Size, heights: [u16; N]) -> [Rect; N] {
    let mut top = 0;
    heights.map(|height| {
        let band = Rect::new(0, top, size.width, height).intersection(size.into());
        top += height;
        band
    })
}
