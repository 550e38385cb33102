//! Where the board lies, and beside it the best moves, the graph and the list of moves.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use tictactoe::variant::Variant;

use crate::widgets::{GameLayout, ReviewLayout, Sidebar, Surround};

/// Three moves in a frame.
const BEST_HEIGHT: u16 = 5;
const LEAST_LIST_HEIGHT: u16 = 6;

#[derive(Clone, Copy)]
pub struct Panel {
    pub frame: Rect,
    pub rows: Rect,
}

pub struct AnalysisLayout {
    pub game: GameLayout,
    /// Where there is no room at the side, the best moves go in this line.
    pub header: Option<Rect>,
    pub best: Option<Panel>,
    pub graph: Option<Rect>,
    pub list: Option<Panel>,
}

impl AnalysisLayout {
    /// The board stands where it does in the review, or else the error is the size that it needs.
    pub fn new(size: Size, variant: Variant) -> Result<Self, Size> {
        let ReviewLayout { game, side: sidebar } = ReviewLayout::new(size, variant)?;
        let panel = |frame: Rect| Some(Panel { frame, rows: frame.inner(Margin::new(1, 1)) });
        let bare = Self { game, header: None, best: None, graph: None, list: None };
        Ok(match sidebar {
            Sidebar::Plain(Surround::Header(header)) => Self { header: Some(header), ..bare },
            Sidebar::Plain(Surround::Panels([left, right])) => Self {
                best: panel(Rect { height: BEST_HEIGHT, ..left }),
                list: panel(right),
                ..bare
            },
            Sidebar::Story { graph, list } => {
                let whole = graph.union(list);
                // The graph has as many rows for X as for O, its axis and its frame.
                let spare = whole.height.saturating_sub(BEST_HEIGHT + LEAST_LIST_HEIGHT + 3);
                let half = spare.div_ceil(4).min(spare / 2).min(4);
                let graph_height = if half > 0 { 2 * half + 3 } else { 0 };
                let heights = [
                    Constraint::Length(BEST_HEIGHT),
                    Constraint::Length(graph_height),
                    Constraint::Fill(1),
                ];
                let [best, graph, list] = whole.layout(&Layout::vertical(heights));
                Self {
                    best: panel(best),
                    graph: (half > 0).then_some(graph),
                    list: panel(list),
                    ..bare
                }
            }
        })
    }
}
