//! Layout of the analysis board and its panels: the best moves, the graph and the move list.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use tictactoe::variant::Variant;

use crate::widgets::{GameLayout, ReviewLayout, Sidebar, Surround};

/// The height of the best-moves panel in rows: three moves and the border.
const BEST_HEIGHT: u16 = 5;
const MIN_LIST_HEIGHT: u16 = 6;

/// The area of a bordered panel, and of the rows inside its border.
#[derive(Clone, Copy)]
pub struct Panel {
    pub frame: Rect,
    pub rows: Rect,
}

/// The areas of the Analysis screen. A panel is `None` if the terminal has no room for it.
pub struct AnalysisLayout {
    pub game: GameLayout,
    /// The one-line header that lists the best moves when there is no room for side panels.
    pub header: Option<Rect>,
    pub best: Option<Panel>,
    pub graph: Option<Rect>,
    pub list: Option<Panel>,
}

impl AnalysisLayout {
    /// Computes the layout for a terminal of `size`, with the board where the Review screen puts
    /// it. If the board does not fit, the error is the minimum size.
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
            Sidebar::GraphAndList { graph, list } => {
                let whole = graph.union(list);
                // Count the rows left for the graph after the other two panels, and the 3 rows of
                // its own axis and border. X's bars and O's bars then get `half` rows each.
                let spare = whole.height.saturating_sub(BEST_HEIGHT + MIN_LIST_HEIGHT + 3);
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
