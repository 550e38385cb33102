//! Rendering of the Welcome screen.

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, List, ListState, StatefulWidget, Widget};

use tictactoe::Mark;
use tictactoe::variant::{Game, Variant};

use super::WelcomeScreen;
use super::hints::hint;
use super::layout::{MenuLayout, MenuLine};
use super::rows::{MenuPage, MenuRow};
use crate::config::{Config, IgnoredConfig, Value};
use crate::context::View;
use crate::theme::{Glyphs, Tone};
use crate::widgets::{BoardPicture, Look, scrollbar};
use crate::{text, words};

/// The menu's title, "TIC TAC TOE", in large letters, with a blank line between the words.
const ART: &str = include_str!("../../../../../assets/title.txt");
const WORDS: [(&str, Tone); 3] = [("TIC", Tone::X), ("TAC", Tone::Strong), ("TOE", Tone::O)];
const WORD_GAP: u16 = 4;
/// The moves of the sample game that previews a theme's colours.
const THEME_SAMPLE: &str = "5 1 9 3";

impl Widget for View<'_, WelcomeScreen> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let View { screen, context, look } = self;
        let layout = screen.layout(context);
        let rows = screen.rows();
        let chosen = screen.chosen();
        match screen.page {
            MenuPage::Main => {
                Title { player: context.roster().name_to_show(), look }.render(layout.title, buf);
            }
            MenuPage::Learn(_) | MenuPage::Options => {
                look.centred(screen.page.title(), Tone::Strong).render(layout.title, buf);
            }
        }
        let stars = border::Set { horizontal_top: "*", horizontal_bottom: "*", ..border::EMPTY };
        let rules = Block::new()
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_set(stars)
            .border_style(look.palette.style(Tone::Grid));
        let lines = layout.lines.iter().map(|&line| match line {
            MenuLine::Row(index) => self.row(rows[index], index == chosen, &layout),

            MenuLine::Gap => Line::default(),
        });
        let mut state = ListState::default().with_offset(layout.scroll);
        state.select(layout.lines.iter().position(|&line| line == MenuLine::Row(chosen)));
        rules.render(layout.panel.outer(Margin::new(0, 1)).intersection(buf.area), buf);
        // The selection highlight stops short of the scroll bar and the preview board.
        let list = Rect { width: layout.body.width.saturating_sub(1), ..layout.body };
        let bar = look.palette.style(Tone::Strong).reversed();
        StatefulWidget::render(List::new(lines).highlight_style(bar), list, buf, &mut state);
        if let Some(area) = layout.picture {
            self.render_picture(rows[chosen], area, buf);
        }
        scrollbar(layout.body, layout.scroll, layout.lines.len(), look, buf);

        let hint = look.centred(hint(rows[chosen], screen.offer.as_ref(), context), Tone::Text);
        let has_hint = layout.hint.height > 0 && hint.width() <= layout.hint.width.into();
        if has_hint {
            hint.render(layout.hint, buf);
        }
        let last_line = match (context.question(), &screen.offer) {
            (Some([question, ..]), _) => look.centred(question, Tone::Warning),
            // Describe the selected saved game here if the hint line is not shown. Include its move
            // count, which tells apart saved games on the same board.
            (_, Some(offer)) if rows[chosen] == MenuRow::Continue && !has_hint => {
                let moves = offer.round.game.moves().len() as u64;
                let so_far = text::count(moves, "move");
                let when = words::ago(offer.saved_at, context.unix_time());
                let long = format!("{}, {so_far}, {when}", words::contest(&offer.round));
                let board = words::board_name(offer.round.game.variant());
                let short = [format!("{board}, {so_far}, {when}"), format!("{so_far}, {when}")];
                let width = layout.source.width;
                if text::width(&long) <= width.into() {
                    look.centred(long, Tone::Text)
                } else {
                    look.fitting(short, width, Tone::Text)
                }
            }
            _ => source(context.config(), layout.source.width.into(), look),
        };
        // The suggestion of what to do next may have to share the line that names the config file.
        // It then gives way only to a confirmation prompt, a config error or a saved game's
        // description.
        let is_urgent = context.question().is_some()
            || context.config().error().is_some()
            || (rows[chosen] == MenuRow::Continue && !has_hint);
        let step = context.next_step().filter(|_| {
            screen.page == MenuPage::Main && (layout.next != layout.source || !is_urgent)
        });
        if step.is_none() || layout.next != layout.source {
            last_line.render(layout.source, buf);
        }
        step.map(|step| look.next_step(step.wordings(), layout.next.width))
            .render(layout.next, buf);
    }
}

/// Returns the line that names the config file in use, or explains why a config file is ignored or
/// overridden.
fn source(config: &Config, width: usize, look: Look) -> Line<'static> {
    let fitting =
        |long: String, short: &str| if text::width(&long) <= width { long } else { short.into() };
    let not_used =
        |reason: &IgnoredConfig| fitting(reason.to_string(), "./config.toml is not used");
    match (config.ignored(), config.path()) {
        _ if config.error().is_some() => {
            let long = "The config file has a mistake. Run `tictactoe config` to see it".into();
            look.centred(fitting(long, "The config file has a mistake"), Tone::Warning)
        }
        (Some(reason @ IgnoredConfig::Misplaced { .. }), _) => {
            look.centred(not_used(reason), Tone::Warning)
        }
        (_, Some(path)) if config.overruled_level().is_some() => {
            overruled(config, path, width, look)
        }
        (_, Some(path)) => {
            let path = text::tail(&text::show_path(path), width.saturating_sub("Settings: ".len()));
            look.centred(format!("Settings: {path}"), Tone::Quiet)
        }
        (Some(reason), None) => look.centred(not_used(reason), Tone::Quiet),
        (None, None) => Line::default(),
    }
}

/// Returns a line saying that a flag or the menu overrides the difficulty set in the config file at
/// `path`.
fn overruled(config: &Config, path: &Path, width: usize, look: Look) -> Line<'static> {
    let level = config.settings().difficulty;
    let own = text::capitalised(&level.show());
    let files = config.overruled_level().map(|level| level.show()).unwrap_or_default();
    let origin = if config.is_flagged("difficulty") { "--difficulty" } else { "this menu" };
    let start = format!("{own} is from {origin}, not \"{files}\" from ");
    match width.checked_sub(text::width(&start)).filter(|&room| room >= "config.toml".len()) {
        Some(room) => look.centred(start + &text::tail(&text::show_path(path), room), Tone::Quiet),
        None => look.centred(format!("{own} is from {origin}"), Tone::Quiet),
    }
}

impl View<'_, WelcomeScreen> {
    /// Draws the preview board for `row`: a saved game, a lesson's position, the theme sample, or
    /// else an empty board.
    fn render_picture(&self, row: MenuRow, area: Rect, buf: &mut Buffer) {
        let settings = self.context.settings();
        let empty = |variant| Game::new(variant, Mark::X);
        let game = match (row, self.screen.page, &self.screen.offer) {
            (MenuRow::Continue, _, Some(offer)) => offer.round.game.clone(),
            (MenuRow::Lesson(lesson), ..) => lesson.sample().unwrap_or(empty(lesson.board)),
            (_, MenuPage::Learn(board), _) => empty(board),
            (_, MenuPage::Options, _) => {
                Game::replay(THEME_SAMPLE, Variant::default()).unwrap_or_default()
            }
            (_, MenuPage::Main, _) => empty(settings.variant()),
        };
        BoardPicture { game: &game, keypad: settings.keypad, look: self.look }.render(area, buf);
    }

    fn row(&self, row: MenuRow, is_chosen: bool, layout: &MenuLayout) -> Line<'static> {
        let look = self.look;
        let columns = layout.columns();
        let pointer = if is_chosen { '>' } else { ' ' };
        let tone = if is_chosen { Tone::Accent } else { Tone::Text };
        let symbol_tone = if is_chosen { Tone::Accent } else { Tone::Quiet };
        let label = row.label(self.context.settings().opponent);
        let mut line = Line::default();
        line.push_span(" ".repeat(columns.pointer.into()));
        line.push_span(look.span(format!("{pointer} "), symbol_tone));
        line.push_span(match row {
            MenuRow::Lesson(lesson) if lesson.is_done(self.context.progress()) => {
                look.span("✓  ", Tone::Advice)
            }
            _ => look.span(format!("{}  ", row.key().unwrap_or(' ')), symbol_tone),
        });
        match row {
            _ if row.is_same_as_first(self.context.settings()) => {
                line.extend([
                    look.span(label, if is_chosen { tone } else { Tone::Quiet }),
                    look.span(" (same as 1)", Tone::Quiet),
                ]);
            }
            MenuRow::Play(mark) => match label.strip_suffix(&mark.to_string()) {
                Some(start) => {
                    line.extend([look.span(start, tone), look.span(mark.to_string(), mark.into())]);
                }
                None => line.push_span(look.span(label, tone)),
            },
            MenuRow::Course(_) => line.extend([
                look.span("< ", symbol_tone),
                look.span(label, Tone::Strong),
                look.span(" >", symbol_tone),
            ]),
            MenuRow::Setting(_) | MenuRow::Player | MenuRow::Continue => {
                let label_width = usize::from(columns.value - columns.label);
                let room = usize::from(layout.body.width.saturating_sub(columns.value + 5));
                let why_unused = match row {
                    MenuRow::Setting(setting) => setting.why_unused(self.context.settings()),
                    _ => None,
                };
                let value = match (row, &self.screen.offer) {
                    (MenuRow::Setting(setting), _) => {
                        text::tail(&setting.value(self.context.settings()), room)
                    }
                    (MenuRow::Player, _) => {
                        text::head(&self.context.roster().current().name().to_string(), room)
                    }
                    (_, Some(offer)) if offer.count > 1 => {
                        format!("{} of {}", offer.place + 1, offer.count)
                    }
                    (_, Some(offer)) => {
                        text::wrap(&words::contest(&offer.round), room).swap_remove(0)
                    }
                    (_, None) => String::new(),
                };
                let [left, right] = if self.screen.has_arrows(row, self.context) {
                    ["< ", " >"]
                } else {
                    ["  ", ""]
                };
                line.extend([
                    look.span(format!("{label:label_width$}"), tone),
                    look.span(left, symbol_tone),
                    why_unused.map_or(look.span(value, tone), |why| look.span(why, Tone::Quiet)),
                    look.span(right, symbol_tone),
                ]);
            }
            MenuRow::Instructions
            | MenuRow::Exit
            | MenuRow::Learn
            | MenuRow::Options
            | MenuRow::Stats
            | MenuRow::Lesson(_)
            | MenuRow::Puzzles => line.push_span(look.span(label, tone)),
        }
        line
    }
}

/// Splits `art` into words at its blank lines. Accepts both LF and CRLF line endings.
fn art_words(art: &str) -> Vec<String> {
    let lines: Vec<_> = art.lines().collect();
    lines.split(|line| line.is_empty()).map(|word| word.join("\n")).collect()
}

/// The widget that draws the main menu's title, in large letters if they fit.
struct Title {
    /// The player's name, shown under the title, or after it if the title has only one row.
    player: Option<String>,
    look: Look,
}

impl Widget for Title {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if let Some(name) = self.player.as_ref().filter(|_| area.height > 1) {
            let below = Rect { y: area.bottom(), height: 1, ..area };
            self.look
                .centred(text::head(&format!("Hello, {name}"), area.width.into()), Tone::Strong)
                .render(below, buf);
        }
        if area.height <= 1 || self.look.glyphs == Glyphs::Ascii {
            self.render_text(area, buf);
        } else {
            self.render_art(area, buf);
        }
    }
}

impl Title {
    /// Draws the title as one line of plain text on the last row of `area`.
    fn render_text(self, area: Rect, buf: &mut Buffer) {
        let mut line = Line::default().centered();
        for (index, (word, tone)) in WORDS.into_iter().enumerate() {
            if index > 0 {
                line.push_span(" ");
            }
            line.push_span(self.look.span(word, tone));
        }
        if let Some(name) = self.player.filter(|_| area.height <= 1) {
            let room = usize::from(area.width).saturating_sub(line.width() + 3);
            line.push_span(self.look.span(format!(" · {}", text::head(&name, room)), Tone::Strong));
        }
        line.render(area.rows().next_back().unwrap_or(area), buf);
    }

    fn render_art(self, area: Rect, buf: &mut Buffer) {
        let mut words = Vec::new();
        for (art, (_, tone)) in art_words(ART).into_iter().zip(WORDS) {
            words.push(Text::styled(art, self.look.palette.style(tone)));
        }
        let width = words.iter().map(Text::width).sum::<usize>() as u16 + 2 * WORD_GAP;
        let mut left = area.x + area.width.saturating_sub(width).div_ceil(2);
        for word in words {
            let width = word.width() as u16;
            word.render(Rect::new(left, area.y, width, area.height), buf);
            left += width + WORD_GAP;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_title_has_its_three_words_with_either_line_end() {
        let with_crlf = ART.lines().collect::<Vec<_>>().join("\r\n");
        assert_eq!((art_words(&with_crlf), art_words(ART).len()), (art_words(ART), WORDS.len()));
    }
}
