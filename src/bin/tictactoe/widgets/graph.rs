//! The evaluation graph, a bar chart of who was ahead after each move: X above the middle, and O
//! below it.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Points};
use tictactoe::Mark;
use tictactoe::coach::{Chances, Grade, ReviewedMove};

use super::review_layout::ReviewLayout;
use crate::theme::Tone;
use crate::widgets::Look;

/// One bar of the evaluation graph: the evaluation after one move.
#[derive(Clone, Copy)]
pub struct Bar {
    /// The winning chances of `mark`, the side that made the move.
    pub chances: Chances,
    pub mark: Mark,
    pub is_mistake: bool,
}

impl From<&ReviewedMove> for Bar {
    fn from(played: &ReviewedMove) -> Self {
        Self {
            chances: played.chances_after,
            mark: played.mark,
            is_mistake: played.grade() >= Grade::Mistake,
        }
    }
}

/// A widget that draws a bar chart of who was ahead after each move of a game.
pub struct Graph<'a> {
    /// The evaluation graph's bar for each move of the game, or `None` for a move that is not yet
    /// evaluated.
    pub moves: &'a [Option<Bar>],
    /// The index in `moves` of the selected move, which the graph's axis points to.
    pub index: usize,
    pub look: Look,
}

impl Widget for Graph<'_> {
    fn render(self, frame: Rect, buf: &mut Buffer) {
        let bars = ReviewLayout::bars(frame);
        for (mark, y) in [(Mark::X, bars.y), (Mark::O, bars.bottom() - 1)] {
            self.look
                .span(mark.to_string(), mark.into())
                .render(Rect::new(bars.x - 2, y, 1, 1), buf);
        }
        Canvas::default()
            .background_color(self.look.palette.style(Tone::Text).bg.unwrap_or_default())
            .marker(Marker::HalfBlock)
            .x_bounds([0.0, f64::from(bars.width - 1)])
            .y_bounds([0.0, f64::from(2 * bars.height - 1)])
            .paint(|canvas| {
                for mark in Mark::ALL {
                    let color = self.look.palette.ink(mark);
                    canvas.draw(&Points { coords: &self.dots(mark, bars), color });
                }
            })
            .render(bars, buf);
        self.axis(bars).render(Rect { y: bars.bottom(), height: 1, ..bars }, buf);
    }
}

impl Graph<'_> {
    fn move_in(&self, bars: Rect, column: u16) -> usize {
        ReviewLayout::move_in_column(bars, column, self.moves.len())
    }

    /// Returns the indexes of the moves whose bars start in `column`, counted from the left of the
    /// graph's area `bars`. A column can hold several moves of a long game, and often starts none
    /// in a short game.
    fn starting_in(&self, bars: Rect, column: u16) -> Range<usize> {
        let first = column.checked_sub(1).map_or(0, |before| self.move_in(bars, before) + 1);
        first..self.move_in(bars, column) + 1
    }

    /// Returns the canvas points that the bars of `mark` fill, as columns from the left and half
    /// rows from the bottom.
    fn dots(&self, mark: Mark, bars: Rect) -> Vec<(f64, f64)> {
        let mut dots = Vec::new();
        for column in 0..bars.width {
            let is_in_view = self.starting_in(bars, column).contains(&self.index);
            let index = if is_in_view { self.index } else { self.move_in(bars, column) };
            let Some(&Some(bar)) = self.moves.get(index) else { continue };
            let chances = if bar.mark == mark { bar.chances } else { bar.chances.opposite() };
            // Take the lead of `mark` over 50%, and draw nothing if it is behind. At exactly 50%
            // both sides draw a sliver, so that the column does not look like a gap.
            let Some(lead) = u16::from(chances.percent()).checked_sub(50) else { continue };
            for step in 0..(lead * bars.height).div_ceil(50).max(1) {
                let y = if mark == Mark::X { bars.height + step } else { bars.height - 1 - step };
                dots.push((column.into(), y.into()));
            }
        }
        dots
    }

    /// Returns the axis line, with a pointer under the selected move and a dot under each mistake.
    fn axis(&self, bars: Rect) -> Line<'static> {
        let mut axis = Line::default();
        for column in 0..bars.width {
            let starting_here = self.starting_in(bars, column);
            let is_mistake = |index: usize| {
                matches!(self.moves.get(index), Some(Some(Bar { is_mistake: true, .. })))
            };
            axis.push_span(if starting_here.contains(&self.index) {
                self.look.span("▴", Tone::Accent)
            } else if starting_here.into_iter().any(is_mistake) {
                self.look.span("•", Tone::Warning)
            } else {
                self.look.span("─", Tone::Grid)
            });
        }
        axis
    }
}
