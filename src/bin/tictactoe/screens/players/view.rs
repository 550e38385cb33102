//! Rendering of the Players screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{List, ListState, Padding, StatefulWidget, Widget};

use super::{PlayersScreen, Row, Step};
use crate::context::View;
use crate::text;
use crate::theme::Tone;

impl Widget for View<'_, PlayersScreen> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let View { screen, context, look } = self;
        let layout = screen.layout(context);
        let title = match &screen.step {
            Step::Listing => "Players".into(),
            Step::Naming(entry) if entry.is_new => "New player's name".into(),
            Step::Naming(_) => format!("New name for {}", self.name()),
            Step::Confirming => format!("Erase {}?", self.name()),
        };
        let is_cut = screen.rows(context).len() + 2 > layout.frame.height.into();
        let frame =
            look.frame(&title, is_cut.then(|| "↑↓ more".into())).padding(Padding::horizontal(1));
        let inside = frame.inner(layout.frame);
        frame.render(layout.frame, buf);
        if let Step::Naming(entry) = &screen.step {
            entry.field.line(inside.width.into(), true, look).render(inside, buf);
        } else {
            let chosen = screen.chosen(context);
            let rows = screen.rows(context).into_iter().enumerate();
            let lines = rows.map(|(index, row)| self.row(row, index == chosen));
            let mut state = ListState::default().with_offset(layout.first_listed(chosen));
            StatefulWidget::render(List::new(lines), inside, buf, &mut state);
        }
        let (wordings, tone) = self.note();
        look.fitting_text(&wordings, tone, layout.note).render(layout.note, buf);
    }
}

impl View<'_, PlayersScreen> {
    /// Returns the current player's name, truncated to fit in a row or a title.
    fn name(&self) -> String {
        let room = self.screen.layout(self.context).frame.width.saturating_sub(18);
        text::head(&self.context.roster().current().name().to_string(), room.into())
    }

    fn row(&self, row: Row, is_chosen: bool) -> Line<'static> {
        let look = self.look;
        let roster = self.context.roster();
        let (symbol, label) = match row {
            Row::Player(id) => {
                let player = roster.players().iter().find(|player| player.id == id);
                let name = player.map(|player| player.name().to_string()).unwrap_or_default();
                let room = self.screen.layout(self.context).frame.width.saturating_sub(8);
                let name = text::head(&name, room.into());
                (if id == roster.current().id { "✓" } else { " " }, name)
            }
            Row::Add => ("+", "Add a player".into()),
            Row::Rename => (" ", format!("Rename {}", self.name())),
            Row::Erase => (" ", format!("Erase {}", self.name())),
            Row::No => ("n", "No, keep everything".into()),
            Row::Yes => ("y", "Yes, erase".into()),
        };
        let tone = match row {
            _ if is_chosen => Tone::Accent,
            Row::Player(_) => Tone::Strong,
            _ => Tone::Text,
        };
        look.span(if is_chosen { "> " } else { "  " }, tone)
            + look
                .span(format!("{symbol} "), if symbol == "✓" { Tone::Advice } else { Tone::Quiet })
            + look.span(label, tone)
    }

    /// Returns the alternative texts of the note under the dialog, longest first, and their tone.
    fn note(&self) -> (Vec<String>, Tone) {
        let name = self.name();
        let wordings = match &self.screen.step {
            Step::Naming(entry) => {
                let ask = || (vec!["Type a name, and press Enter.".into()], Tone::Text);
                return entry.error.clone().map_or_else(ask, |why| (vec![why], Tone::Warning));
            }
            Step::Confirming => {
                let brief = "You cannot get it back.";
                let long = format!(
                    "This throws away all of {name}'s games, levels and lessons. \
                     You cannot get them back."
                );
                return (vec![long, brief.into()], Tone::Warning);
            }
            Step::Listing => match self.screen.rows(self.context)[self.screen.chosen(self.context)]
            {
                Row::Erase if self.context.roster().current().is_first() => {
                    "Start again, with no name and no games."
                }
                Row::Erase => "Take this player off the computer.",
                Row::Rename => "The games and levels stay.",
                _ => "Each player has their own games, levels and lessons.",
            },
        };
        (vec![wordings.into()], Tone::Text)
    }
}
