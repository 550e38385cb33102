//! Layout of the Stats screen's panels.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};

use crate::widgets::centred;

/// The smallest terminal on which the Stats screen is drawn as panels and not as a scrolling page.
const MIN_SIZE: Size = Size::new(76, 22);
/// The largest area, in columns and rows, that the Stats screen's panels together expand to.
const MAX_SIZE: Size = Size::new(124, 36);
/// The height in rows, including the border, of the Stats panel with the player's level and results
/// on the selected board.
const BOARD_HEIGHT: u16 = 7;
const LEARNING_HEIGHT: u16 = 7;
const MIN_OPPONENTS_HEIGHT: u16 = 5;

/// The areas of the Stats screen's panels.
#[derive(Clone, Copy)]
pub struct Panels {
    pub heading: Rect,
    pub board: Rect,
    pub learning: Rect,
    /// The area for the table of results by opponent, or `None` if the terminal is too short for
    /// it.
    pub opponents: Option<Rect>,
    pub chart: Rect,
    pub games: Rect,
    pub others: Rect,
    pub next: Rect,
}

impl Panels {
    /// Lays out the Stats panels for a terminal of `size`. `others` is the number of boards to list
    /// in the "Other boards" panel, which gets as many rows as fit. Returns `None` if the terminal
    /// is too small for panels.
    pub fn new(size: Size, others: usize) -> Option<Self> {
        if size.width < MIN_SIZE.width || size.height < MIN_SIZE.height {
            return None;
        }
        let height = (size.height - 1).min(MAX_SIZE.height);
        let area = centred(
            size,
            (size.width - 2).min(MAX_SIZE.width),
            (size.height - 1 - height) / 2,
            height,
        );
        let spare = height + 1 - MIN_SIZE.height;
        let others = 2 + (others as u16).min(2 + spare / 3);
        let bottom_padding = u16::from(spare >= 2);
        let rows = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(others),
            Constraint::Length(1),
            Constraint::Length(bottom_padding),
        ];
        let [heading, body, others, next, _] = area.layout(&Layout::vertical(rows));
        let [left, right] = body.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(1));
        let split = |area: Rect, top: u16| {
            area.layout(&Layout::vertical([Constraint::Length(top), Constraint::Fill(1)]))
        };
        let extra = body.height.saturating_sub(BOARD_HEIGHT + LEARNING_HEIGHT);
        let top = BOARD_HEIGHT + extra.min(1);
        let [board, below] = split(left, top);
        let [learning, opponents] = split(below, LEARNING_HEIGHT);
        let has_opponents = opponents.height >= MIN_OPPONENTS_HEIGHT;
        let is_tall = opponents.height >= 2 * MIN_OPPONENTS_HEIGHT;
        let [chart, games] = split(right, if is_tall { top + LEARNING_HEIGHT } else { top });
        Some(Self {
            heading,
            board,
            learning: if has_opponents { learning } else { below },
            opponents: has_opponents.then_some(opponents),
            chart,
            games,
            others,
            next,
        })
    }
}

/// Returns the area inside a panel's border and padding.
pub fn inside(panel: Rect) -> Rect {
    panel.inner(Margin::new(2, 1))
}
