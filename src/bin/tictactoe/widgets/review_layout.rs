//! Where the board lies, and beside it the graph of the chances and the list of moves.

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect, Size};
use tictactoe::variant::Variant;

use crate::boards;
use crate::widgets::{BoardLayout, GameLayout, Surround, scroll_to};

const LEAST_SIDE: Size = Size::new(23, 13);
const WIDEST_SIDE: u16 = 44;
const GAP: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub struct ReviewLayout {
    pub game: GameLayout,
    pub side: Sidebar,
}

#[derive(Clone, Copy, Debug)]
pub enum Sidebar {
    /// Each with its frame. The board has moved over for them.
    Story { graph: Rect, list: Rect },
    /// What the game's own layout has round the board.
    Plain(Surround),
}

impl ReviewLayout {
    /// The board is as large as in the game, or else the error is the size that it needs.
    pub fn new(size: Size, variant: Variant) -> Result<Self, Size> {
        let mut game = GameLayout::new(size, variant)?;
        let margins = BoardLayout::margins(game.board.variant, game.board.scale);
        let board = game.board.area;
        let taken = margins.sides + board.width + GAP;
        let width = size.width.saturating_sub(taken + 1).min(WIDEST_SIDE);
        let top = board.y - margins.top;
        let height = game.caption.y - top;
        if !boards::has_chances(variant) || width < LEAST_SIDE.width || height < LEAST_SIDE.height {
            return Ok(Self { game, side: Sidebar::Plain(game.surround) });
        }
        let left = (size.width - taken - width) / 2;
        game.board.area.x = left + margins.sides;
        // The graph has as many rows for X as for O.
        let graph_height = ((height - 6) / 3).min(6) * 2 + 3;
        let parts = Layout::vertical([Constraint::Length(graph_height), Constraint::Fill(1)]);
        let [graph, list] = Rect::new(left + taken, top, width, height).layout(&parts);
        Ok(Self { game, side: Sidebar::Story { graph, list } })
    }

    /// The bars of the graph in `frame`. The sides' names are to their left, and the axis below.
    pub fn bars(frame: Rect) -> Rect {
        let inside = frame.inner(Margin::new(2, 1));
        Rect::new(inside.x + 2, inside.y, inside.width - 2, inside.height - 1)
    }

    /// The index of the move that `column` of `bars` stands for, in a game of `total` moves.
    pub fn move_in_column(bars: Rect, column: u16, total: usize) -> usize {
        (usize::from(column + 1) * total).saturating_sub(1) / usize::from(bars.width)
    }

    /// The rows of the list of moves, if there is one.
    pub fn list(&self) -> Option<Rect> {
        match self.side {
            Sidebar::Story { list, .. } => Some(list.inner(Margin::new(1, 1))),
            Sidebar::Plain(Surround::Panels([_, right])) => Some(right),
            Sidebar::Plain(Surround::Header(_)) => None,
        }
    }

    /// The index of the move at the top of `list`, while the one at `index` is in view.
    pub fn first_listed(list: Rect, index: usize, total: usize) -> usize {
        let height = usize::from(list.height);
        scroll_to(index..index + 1, index.saturating_sub(height / 2), height, total)
    }

    /// The index of the move at `at`, in the graph or the list, while the one at `index` is in view.
    pub fn move_at(&self, at: Position, index: usize, total: usize) -> Option<usize> {
        if let Sidebar::Story { graph, .. } = self.side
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
