//! Rendering of the lobby.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::{Field, Form, LobbyScreen};
use crate::context::View;
use crate::net::PeerState;
use crate::theme::Tone;
use crate::widgets::{AroundCursor, TextField};
use crate::{text, words};

/// The width, in columns, of the "Address" and "Code" labels in the network lobby.
const LABEL_WIDTH: usize = 9;

impl Widget for View<'_, LobbyScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [area, _footer] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let mut lines = match self.screen {
            LobbyScreen::Hosting => self.hosting(area.width.into()),
            LobbyScreen::Joining(form) => self.joining(form, area.width.into()),
        };
        if lines.len() > area.height.into() {
            lines.retain(|line| line.width() > 0);
        }
        let middle = area.centered_vertically(Constraint::Length(lines.len() as u16));
        Text::from(lines).centered().render(middle, buf);
    }
}

impl View<'_, LobbyScreen> {
    fn hosting(&self, width: usize) -> Vec<Line<'static>> {
        let settings = self.context.settings();
        let remote = self.context.session().friend();
        let say = |words: &str, tone| self.look.palette.wrapped(&format!("\n{words}"), tone, width);
        let mut lines = vec![self.look.centred("Waiting for your friend", Tone::Strong)];
        if let Some(PeerState::Gone(why)) = remote.map(|remote| &remote.peer_state) {
            return say(why, Tone::Warning);
        }
        let Some(invitation) = remote.and_then(|remote| remote.invitation.as_ref()) else {
            return lines;
        };
        let values =
            [("Address", invitation.address().to_string()), ("Code", invitation.code.to_string())];
        let column = values[0].1.len();
        lines.push(Line::default());
        lines.extend(values.map(|(label, value)| {
            self.look.span(format!("{label:LABEL_WIDTH$}"), Tone::Text)
                + self.look.span(format!("{value:column$}"), Tone::Accent)
        }));
        lines.extend(say(&invitation.join_line(), Tone::Text));
        lines.extend(say(
            &format!(
                "{}, and you are {}. In the menu, your friend sets Opponent to Join.",
                words::game_name(settings.variant()),
                settings.mark
            ),
            Tone::Text,
        ));
        if let Some(note) = invitation.note() {
            let tone = if invitation.addresses.is_empty() { Tone::Warning } else { Tone::Quiet };
            lines.extend(say(&note, tone));
        }
        lines
    }

    fn joining(&self, form: &Form, width: usize) -> Vec<Line<'static>> {
        let look = self.look;
        let room = width.saturating_sub(LABEL_WIDTH + 3).min(30);
        let is_typing = self.screen.is_typing(self.context);
        let field = |field, label: &str, text: &TextField| {
            if !is_typing || form.field != field {
                let value = text::tail(text.value(), room);
                return look.centred(format!("  {label:LABEL_WIDTH$}{value:room$}"), Tone::Text);
            }
            let AroundCursor { before, under, after } = text.around_cursor(room);
            let rest = room.saturating_sub(text::width(&before) + 1);
            let cursor = match under {
                Some(character) => look.span(character, Tone::Accent).reversed(),
                None => look.span("_", Tone::Accent),
            };
            look.span(format!("> {label:LABEL_WIDTH$}{before}"), Tone::Accent)
                + cursor
                + look.span(format!("{after:rest$}"), Tone::Accent)
        };
        let (note, tone) =
            match (&form.error, self.context.session().friend().map(|remote| &remote.peer_state)) {
                (Some(why), _) | (_, Some(PeerState::Gone(why))) => (why.as_str(), Tone::Warning),
                (_, Some(PeerState::Awaited)) => ("Calling…", Tone::Text),
                (_, Some(_)) => ("The link dropped. Try again.", Tone::Warning),
                (_, None) => ("Type or paste what your friend's screen shows.", Tone::Text),
            };
        let mut lines = vec![
            look.centred("Join a friend", Tone::Strong),
            Line::default(),
            field(Field::Address, "Address", &form.address),
            field(Field::Code, "Code", &form.code),
        ];
        lines.extend(look.palette.wrapped(&format!("\n{note}"), tone, width));
        lines
    }
}
