//! Where the panels lie.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};

use crate::widgets::centred;

const LEAST: Size = Size::new(76, 22);
const MOST: Size = Size::new(124, 36);
/// Each with its frame.
const BOARD_HEIGHT: u16 = 7;
const LEARNING_HEIGHT: u16 = 7;
const LEAST_OPPONENTS_HEIGHT: u16 = 5;

#[derive(Clone, Copy)]
pub struct Panels {
    pub heading: Rect,
    pub board: Rect,
    pub learning: Rect,
    /// Only on a tall terminal.
    pub opponents: Option<Rect>,
    pub chart: Rect,
    pub games: Rect,
    pub others: Rect,
    pub next: Rect,
}

impl Panels {
    /// With room for `others` boards, as far as there is any. `None` on a small terminal.
    pub fn new(size: Size, others: usize) -> Option<Self> {
        if size.width < LEAST.width || size.height < LEAST.height {
            return None;
        }
        let height = (size.height - 1).min(MOST.height);
        let area =
            centred(size, (size.width - 2).min(MOST.width), (size.height - 1 - height) / 2, height);
        let spare = height + 1 - LEAST.height;
        let others = 2 + (others as u16).min(2 + spare / 3);
        let air = u16::from(spare >= 2);
        let rows = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(others),
            Constraint::Length(1),
            Constraint::Length(air),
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
        let has_opponents = opponents.height >= LEAST_OPPONENTS_HEIGHT;
        let is_tall = opponents.height >= 2 * LEAST_OPPONENTS_HEIGHT;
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

/// What a panel's frame leaves.
pub fn inside(panel: Rect) -> Rect {
    panel.inner(Margin::new(2, 1))
}
