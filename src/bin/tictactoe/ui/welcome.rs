//! The Welcome screen.

use crate::app::{Menu, MenuPage, Row};
use crate::layout::MenuLayout;
use crate::theme::{Glyphs, Tone};
use crate::util::text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders, List, ListState, StatefulWidget, Widget};

use super::hints::hint;
use super::sheet::scrollbar;
use super::{Look, View};

/// The three words, with a blank line between them.
const ART: &str = include_str!("../../../../assets/title.txt");
const WORDS: [(&str, Tone); 3] = [("TIC", Tone::X), ("TAC", Tone::Strong), ("TOE", Tone::O)];
const WORD_GAP: u16 = 4;

impl Widget for View<'_, Menu> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let View { screen, shared, look } = self;
        let layout = screen.layout(shared);
        let rows = screen.rows(shared);
        match screen.page {
            MenuPage::Main => Title(look).render(layout.title, buf),
            page => look.centred(page.title(), Tone::Strong).render(layout.title, buf),
        }
        let stars = border::Set { horizontal_top: "*", horizontal_bottom: "*", ..border::EMPTY };
        let rules = Block::new()
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_set(stars)
            .border_style(look.palette.style(Tone::Grid));
        let lines = layout.lines.iter().map(|line| {
            line.map(|index| self.row(rows[index], index == screen.chosen, &layout))
                .unwrap_or_default()
        });
        let mut state = ListState::default().with_offset(layout.scroll);
        StatefulWidget::render(
            List::new(lines).block(rules),
            layout.body.outer(Margin::new(0, 1)).intersection(buf.area),
            buf,
            &mut state,
        );
        scrollbar(layout.body, layout.scroll, layout.lines.len(), look, buf);

        let hint = look.centred(hint(rows[screen.chosen], shared), Tone::Text);
        if hint.width() <= layout.hint.width.into() {
            hint.render(layout.hint, buf);
        }
        let room = usize::from(layout.source.width).saturating_sub("Settings: ".len());
        let source = shared
            .config
            .path()
            .map_or("the defaults".into(), |path| text::tail(&text::show_path(path), room));
        look.centred(format!("Settings: {source}"), Tone::Quiet).render(layout.source, buf);
    }
}

impl View<'_, Menu> {
    fn row(&self, row: Row, is_chosen: bool, layout: &MenuLayout) -> Line<'static> {
        let look = self.look;
        let [pointer_x, label_x, value_x] = layout.columns().map(usize::from);
        let (pointer, tone, trim) = if is_chosen {
            ('>', Tone::Accent, Tone::Accent)
        } else {
            (' ', Tone::Text, Tone::Quiet)
        };
        let mut line = Span::raw(" ".repeat(pointer_x))
            + look.span(format!("{pointer} {}  ", row.key().unwrap_or(' ')), trim);
        match row {
            Row::Play(mark) => {
                line.extend([
                    look.span("Play as ", tone),
                    look.span(mark.to_string(), mark.into()),
                ]);
            }
            Row::Setting(setting) => {
                let room = usize::from(layout.body.width).saturating_sub(value_x + 4);
                line.extend([
                    look.span(format!("{:1$}", row.label(), value_x - label_x), tone),
                    look.span("< ", trim),
                    look.span(text::tail(&setting.value(self.shared.settings()), room), tone),
                    look.span(" >", trim),
                ]);
            }
            Row::Lesson(lesson) if self.shared.progress.has_done(lesson) => line.extend([
                look.span(format!("{:19}", lesson.title), tone),
                look.span("done", Tone::Line),
            ]),
            _ => line.push_span(look.span(row.label(), tone)),
        }
        line
    }
}

struct Title(Look);

impl Widget for Title {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(look) = self;
        if area.height <= 1 || look.glyphs == Glyphs::Ascii {
            let words =
                WORDS.iter().flat_map(|&(word, tone)| [Span::raw(" "), look.span(word, tone)]);
            return words
                .skip(1)
                .collect::<Line>()
                .centered()
                .render(area.rows().next_back().unwrap_or(area), buf);
        }
        let words = ART
            .split("\n\n")
            .zip(WORDS)
            .map(|(art, (_, tone))| Text::styled(art, look.palette.style(tone)));
        let widths: Vec<_> = words.clone().map(|word| word.width() as u16).collect();
        let whole = area
            .centered_horizontally(Constraint::Length(widths.iter().sum::<u16>() + 2 * WORD_GAP));
        for (word, place) in
            words.zip(Layout::horizontal(widths).spacing(WORD_GAP).split(whole).iter())
        {
            word.render(*place, buf);
        }
    }
}
