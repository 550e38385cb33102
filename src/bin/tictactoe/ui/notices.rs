//! Messages that stand over a screen, or in its place.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget};
use tictactoe::variant::Variant;

use crate::games;
use crate::layout::GameLayout;

use crate::theme::Tone;

use super::Look;

/// The layout for a board. Where that cannot fit, it draws a message in its place.
pub fn board_layout(
    variant: Variant,
    look: Look,
    area: Rect,
    buf: &mut Buffer,
) -> Option<GameLayout> {
    let layout = GameLayout::new(area.as_size(), variant);
    if let Err(needed) = layout {
        let message = format!(
            "The {} board needs a terminal of {needed}. This one is {}.",
            games::of(variant).board_name(),
            area.as_size()
        );
        let lines = look.palette.wrapped(&message, Tone::Warning, area.width.into());
        let [above_footer, _] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let middle = above_footer.centered_vertically(Constraint::Length(lines.len() as u16));
        Text::from(lines).centered().render(middle, buf);
    }
    layout.ok()
}

pub struct Banner<'a> {
    pub notice: &'a str,
    pub look: Look,
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lines = self.look.palette.wrapped(
            self.notice,
            Tone::Warning,
            area.width.saturating_sub(2).into(),
        );
        let area = Rect { height: area.height.min(lines.len() as u16), ..area };
        let block = Block::new().padding(Padding::horizontal(1));
        Clear.render(area, buf);
        Paragraph::new(lines)
            .block(block)
            .style(self.look.palette.style(Tone::Warning).reversed())
            .render(area, buf);
    }
}
