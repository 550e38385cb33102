//! Messages that overlay a screen or replace it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget};
use tictactoe::variant::Variant;

use super::Look;
use super::game_layout::GameLayout;
use crate::theme::Tone;
use crate::words;

/// Returns the game layout for `variant` in `area`. If the board does not fit, draws a message that
/// asks for a bigger window and returns `None`.
pub fn board_layout(
    variant: Variant,
    look: Look,
    area: Rect,
    buf: &mut Buffer,
) -> Option<GameLayout> {
    let layout = GameLayout::new(area.as_size(), variant);
    if let Err(needed) = layout {
        let message = format!(
            "Make the window bigger. The {} board needs {needed}, and this is {}.",
            words::board_name(variant),
            area.as_size()
        );
        let lines = look.palette.wrapped(&message, Tone::Warning, area.width.into());
        let place = middle(area, lines.len());
        Text::from(lines).centered().render(place, buf);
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

/// A full-screen view of a game copied as one line of text. Nothing is drawn beside the text, so
/// that it can be selected with the mouse.
pub struct Copied<'a> {
    pub line: &'a str,
    pub look: Look,
}

impl Widget for Copied<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let palette = self.look.palette;
        let width = usize::from(area.width).min(76);
        let mut lines = palette.wrapped("Your game, to send", Tone::Strong, width);
        let mut line = palette.wrapped(self.line, Tone::Accent, width);
        let help = "Your terminal was asked to copy it. If nothing pastes, select the line above \
                    and copy it yourself. A friend can paste it on the game's first screen.";
        let help = palette.wrapped(help, Tone::Text, width);
        if line.len() + 2 > area.height.into() {
            // The copied text lists the game's moves. Cut short, it would still read as a valid but
            // shorter game, so show none of it.
            line = palette.wrapped("Make the window bigger to see it.", Tone::Text, width);
        }
        let is_roomy = line.len() + help.len() + 4 <= area.height.into();
        lines.extend(is_roomy.then(Line::default));
        lines.extend(line);
        lines.push(Line::default());
        lines.extend(if is_roomy {
            help
        } else {
            palette.wrapped("If it will not paste, select it.", Tone::Text, width)
        });
        Clear.render(area, buf);
        Block::new().style(palette.style(Tone::Text)).render(area, buf);
        let place = middle(area, lines.len());
        Text::from(lines).centered().render(place, buf);
    }
}

/// Returns a strip of `rows` rows, centred vertically in the part of `area` above the footer.
fn middle(area: Rect, rows: usize) -> Rect {
    let [above_footer, _] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
    above_footer.centered_vertically(Constraint::Length(rows as u16))
}
