//! The layout of the review screen: the board, with the evaluation graph and move list beside it.

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect, Size};
use tictactoe::variant::Variant;

use crate::boards;
use crate::widgets::{BoardLayout, GameLayout, Surround, scroll_to};

/// The minimum size at which the review screen's sidebar shows the evaluation graph, in columns and
/// rows.
const MIN_SIDEBAR_SIZE: Size = Size::new(23, 13);
/// The maximum width of the review screen's sidebar (the graph and move list), in columns.
const MAX_SIDEBAR_WIDTH: u16 = 44;
/// The space between the board and the sidebar, in columns.
const GAP: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub struct ReviewLayout {
    pub game: GameLayout,
    pub side: Sidebar,
}

/// The contents of the space beside the board on the review screen.
#[derive(Clone, Copy, Debug)]
pub enum Sidebar {
    /// The areas of the graph and the move list, including their borders. The board is shifted left
    /// to make room.
    GraphAndList { graph: Rect, list: Rect },
    /// A review layout without an evaluation graph, which reuses the game screen's side panels or
    /// header.
    Plain(Surround),
}

impl ReviewLayout {
    /// Lays out the review on a screen of `size`, with the board as large as during the game. If
    /// the board does not fit, the error is the minimum screen size.
    pub fn new(size: Size, variant: Variant) -> Result<Self, Size> {
        let mut game = GameLayout::new(size, variant)?;
        let margins = BoardLayout::margins(game.board.variant, game.board.scale);
        let board = game.board.area;
        let taken = margins.sides + board.width + GAP;
        let width = size.width.saturating_sub(taken + 1).min(MAX_SIDEBAR_WIDTH);
        let top = board.y - margins.top;
        let height = game.caption.y - top;
        if !boards::has_chances(variant)
            || width < MIN_SIDEBAR_SIZE.width
            || height < MIN_SIDEBAR_SIZE.height
        {
            return Ok(Self { game, side: Sidebar::Plain(game.surround) });
        }
        let left = (size.width - taken - width) / 2;
        game.board.area.x = left + margins.sides;
        // Make the height an even number of bar rows, half for X and half for O, plus 3 for the
        // borders and the axis.
        let graph_height = ((height - 6) / 3).min(6) * 2 + 3;
        let parts = Layout::vertical([Constraint::Length(graph_height), Constraint::Fill(1)]);
        let [graph, list] = Rect::new(left + taken, top, width, height).layout(&parts);
        Ok(Self { game, side: Sidebar::GraphAndList { graph, list } })
    }

    /// Returns the area of the bars inside the graph's `frame`, leaving room for the X and O labels
    /// on the left and the axis below.
    pub fn bars(frame: Rect) -> Rect {
        let inside = frame.inner(Margin::new(2, 1));
        Rect::new(inside.x + 2, inside.y, inside.width - 2, inside.height - 1)
    }

    /// Returns the index of the move that the evaluation graph shows at `column`, counted from the
    /// left of its area `bars`, in a game of `total` moves.
    pub fn move_in_column(bars: Rect, column: u16, total: usize) -> usize {
        (usize::from(column + 1) * total).saturating_sub(1) / usize::from(bars.width)
    }

    /// Returns the inner area of the move list, or `None` if the screen has no room for one.
    pub fn list(&self) -> Option<Rect> {
        match self.side {
            Sidebar::GraphAndList { list, .. } => Some(list.inner(Margin::new(1, 1))),
            Sidebar::Plain(Surround::Panels([_, right])) => Some(right),
            Sidebar::Plain(Surround::Header(_)) => None,
        }
    }

    /// Returns the index of the first move visible in the move list's area `list`, when it is
    /// scrolled to centre the selected move `index` among `total` moves.
    pub fn first_listed(list: Rect, index: usize, total: usize) -> usize {
        let height = usize::from(list.height);
        scroll_to(index..index + 1, index.saturating_sub(height / 2), height, total)
    }

    /// Returns the index of the move under the screen position `at`, in the graph or the list, or
    /// `None` if there is none. `index` is the selected move, which determines the list's scroll.
    pub fn move_at(&self, at: Position, index: usize, total: usize) -> Option<usize> {
        if let Sidebar::GraphAndList { graph, .. } = self.side
            && graph.contains(at)
        {
            let bars = Self::bars(graph);
            return Some(Self::move_in_column(bars, at.x.saturating_sub(bars.x), total));
        }
        let list = self.list().filter(|list| list.contains(at))?;
        Some(Self::first_listed(list, index, total) + usize::from(at.y - list.y))
            .filter(|&at| at < total)
    }
}
