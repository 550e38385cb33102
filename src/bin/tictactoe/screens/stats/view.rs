//! Rendering of the Stats screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::bar;
use ratatui::text::{Line, Text};
use ratatui::widgets::{
    Block, BorderType, LineGauge, Paragraph, Row, Sparkline, Table, Widget, Wrap,
};
use tictactoe::Mark;
use tictactoe::ai::Difficulty;
use tictactoe::variant::{Game, Variant};

use super::facts::{self, Measure};
use super::layout::{Panels, inside};
use super::{NO_GAMES, StatsScreen, is_record_empty, panels};
use crate::context::View;
use crate::player::{BoardStats, Profile};
use crate::round::PlayerResult;
use crate::theme::{Glyphs, Tone};
use crate::widgets::{BoardPicture, Sheet, SheetLayout, centred, scrollbar};
use crate::{text, words};

const INVITATION: &str =
    "No games yet. Finish one, and your level and your games will show here.\nPress Enter to play.";
/// The maximum width, in columns, of the "No games yet" message on an empty Stats screen.
const INVITATION_WIDTH: u16 = 44;
/// The height, in rows, of the board picture under the "No games yet" message on an empty Stats
/// screen.
const PICTURE_HEIGHT: u16 = 13;

impl Widget for View<'_, StatsScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { context, look, .. } = self;
        if is_record_empty(context) {
            return self.render_invitation(area, buf);
        }
        let next = if let Some(panels) = panels(context) {
            self.render_panels(context.profile(), panels, buf);
            panels.next
        } else {
            Sheet { heading: &self.title(), page: context.blank_page(), scroll: 0, look }
                .render(area, buf);
            SheetLayout::new(area.as_size()).prompt
        };
        self.render_list(buf);
        context
            .next_step()
            .map(|step| look.next_step(step.wordings(), next.width))
            .render(next, buf);
    }
}

impl View<'_, StatsScreen> {
    fn title(&self) -> String {
        let name = self.context.roster().name_to_show();
        name.map_or("Stats".into(), |name| format!("Stats: {}", text::head(&name, 12)))
    }

    /// Draws an invitation to play in place of the panels, which are empty before the first game.
    fn render_invitation(&self, area: Rect, buf: &mut Buffer) {
        let View { context, look, .. } = *self;
        let learning = facts::learning(context.progress(), context.settings().variant());
        let learning: Vec<_> = learning.into_iter().filter(|measure| measure.share > 0.0).collect();
        let width = area.width.saturating_sub(2).min(INVITATION_WIDTH);
        let mut lines = vec![look.centred(self.title(), Tone::Strong), Line::default()];
        lines.extend(look.palette.wrapped(INVITATION, Tone::Text, width.into()));
        let text_height = lines.len() as u16 + 1;
        let room = area.height.saturating_sub(1 + text_height + learning.len() as u16);
        let picture_height = if room > PICTURE_HEIGHT { PICTURE_HEIGHT } else { 0 };
        let heights =
            [(room - picture_height) / 2, text_height, picture_height, learning.len() as u16];
        let [_, text, picture, measures] =
            centred(area.as_size(), width, 0, area.height.saturating_sub(1))
                .layout(&Layout::vertical(heights.map(Constraint::Length)));
        Text::from(lines).centered().render(text, buf);
        if !picture.is_empty() {
            let settings = context.settings();
            let game = Game::new(settings.variant(), Mark::X);
            BoardPicture { game: &game, keypad: settings.keypad, look }.render(picture, buf);
        }
        self.render_measures(&learning, measures, buf);
    }

    fn render_panels(&self, profile: &Profile, panels: Panels, buf: &mut Buffer) {
        let look = self.look;
        let variant = self.screen.board;
        let unplayed = BoardStats::new(variant);
        let board = profile.stats().board(variant).unwrap_or(&unplayed);
        let mut heading = Line::from(look.span(self.title(), Tone::Strong));
        for total in facts::totals(profile.stats()) {
            heading.push_span(look.span(format!("   {total}"), Tone::Quiet));
        }
        heading.centered().render(panels.heading, buf);
        self.render_board(
            board,
            self.panel(&format!("< {} >", words::game_name(variant)), panels.board, buf),
            buf,
        );
        self.render_chart(board, self.panel("Your level", panels.chart, buf), buf);
        self.render_learning(profile, self.panel("Learning", panels.learning, buf), buf);
        if let Some(frame) = panels.opponents {
            self.render_opponents(board, self.panel("Against each level", frame, buf), buf);
        }
        let title = match board.games.len() {
            0 => "Your games".into(),
            count => format!("Your games, {} of {count}", self.screen.chosen + 1),
        };
        let games = self.panel(&title, panels.games, buf);
        if board.games.is_empty() {
            self.render_remark(NO_GAMES, games, buf);
        }
        if board.games.iter().nth_back(self.screen.chosen).is_some_and(|game| game.assisted) {
            Block::new()
                .title_bottom(look.centred(" * with help ", Tone::Quiet))
                .render(panels.games, buf);
        }
        // List the other boards in the order in which Right visits them.
        let mut others = facts::boards(profile.stats());
        let place = others.iter().position(|&other| other == variant).unwrap_or(0);
        others.rotate_left(place);
        let measures: Vec<_> =
            others[1..].iter().map(|&other| facts::other_board(profile.stats(), other)).collect();
        let room = usize::from(inside(panels.others).height);
        let title = match measures.len() {
            count if count > room => format!("Other boards, {room} of {count}"),
            _ => "Other boards".into(),
        };
        self.render_measures(&measures, self.panel(&title, panels.others, buf), buf);
    }

    /// Draws a titled border around `frame`, and returns the area inside it.
    fn panel(&self, title: &str, frame: Rect, buf: &mut Buffer) -> Rect {
        let look = self.look;
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(look.palette.style(Tone::Grid))
            .title(look.span("─", Tone::Grid) + look.span(format!(" {title} "), Tone::Strong))
            .render(frame, buf);
        inside(frame)
    }

    fn render_remark(&self, remark: &str, area: Rect, buf: &mut Buffer) {
        Paragraph::new(self.look.span(remark, Tone::Quiet))
            .wrap(Wrap { trim: true })
            .render(area, buf);
    }

    /// Draws a progress bar filled to `share`, from 0 to 1. `symbols` are the glyphs for the filled
    /// and the unfilled part.
    fn render_gauge(&self, share: f64, symbols: [&str; 2], area: Rect, buf: &mut Buffer) {
        let palette = self.look.palette;
        // `LineGauge` leaves a blank column after even an empty label, so start one column earlier.
        let area = Rect { x: area.x.saturating_sub(1), width: area.width + 1, ..area };
        LineGauge::default()
            .label("")
            .ratio(share)
            .filled_symbol(symbols[0])
            .unfilled_symbol(symbols[1])
            .filled_style(palette.style(Tone::X))
            .unfilled_style(palette.style(Tone::Grid))
            .render(area, buf);
    }

    fn render_board(&self, board: &BoardStats, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let level = facts::level(board);
        let title = look.span(level.name, Tone::Strong)
            + look.span(format!("  {}", level.detail), Tone::Quiet);
        // Leave two blank lines under the title, where the level bar and its scale are drawn later.
        let mut lines = vec![title, Line::default(), Line::default()];
        if board.against_computer().next().is_some() {
            lines.extend([
                facts::form(board, look.palette),
                facts::tally(board.tally, look.palette),
            ]);
        }
        if let Some(highest) = board.passed.last() {
            let name = words::named_level(*highest, board.variant);
            lines.push(
                look.span("Passed    ", Tone::Quiet) + look.span(format!("{name} ✓"), Tone::Advice),
            );
        }
        Text::from(lines).render(area, buf);
        let row = |below: u16| Rect { y: area.y + below, height: 1, ..area };
        self.render_gauge(level.share, ["█", "░"], row(1), buf);
        self.render_scale(board.variant, row(2), buf);
    }

    /// Draws the scale under the level bar, with an arrow at the column where the bar would end for
    /// each named level.
    fn render_scale(&self, variant: Variant, row: Rect, buf: &mut Buffer) {
        let look = self.look;
        look.span("0", Tone::Quiet).render(row, buf);
        Line::from(look.span("100", Tone::Quiet)).right_aligned().render(row, buf);
        for level in [Difficulty::EASY, Difficulty::MEDIUM, Difficulty::HARD] {
            let column = (row.width * u16::from(level.dial()) / 100).saturating_sub(1);
            let label = look.span(format!("↑{}", words::named_level(level, variant)), Tone::Quiet);
            label.render(Rect { x: row.x + column, width: row.width - column, ..row }, buf);
        }
    }

    /// Draws a bar chart of the player's level from the first game to the last, resampled to the
    /// width of `area`.
    fn render_chart(&self, board: &BoardStats, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        if board.levels.len() < 2 {
            let times = if board.levels.is_empty() { "twice" } else { "once more" };
            let remark = format!(
                "Play the computer {times} to see your level rise and fall. A game with \
                 tips cannot raise it."
            );
            return self.render_remark(&remark, area, buf);
        }
        let [axis, bars] =
            area.layout(&Layout::horizontal([Constraint::Length(4), Constraint::Fill(1)]));
        let width = usize::from(bars.width);
        let dials: Vec<_> = (1..=width)
            .map(|column| u64::from(board.levels[(column * board.levels.len() - 1) / width].dial()))
            .collect();
        let top = dials.iter().max().map_or(100, |most| most.next_multiple_of(10).max(10));
        let bottom = dials.iter().min().map_or(0, |least| least.saturating_sub(5) / 10 * 10);
        for (dial, y) in [(top, axis.y), (bottom, axis.bottom() - 1)] {
            look.span(format!("{dial:3}"), Tone::Quiet).render(Rect { y, height: 1, ..axis }, buf);
        }
        Sparkline::default()
            .data(dials.into_iter().map(|dial| dial - bottom))
            .max(top - bottom)
            .bar_set(if look.glyphs == Glyphs::Full { bar::NINE_LEVELS } else { bar::THREE_LEVELS })
            .style(look.palette.style(Tone::X))
            .render(bars, buf);
    }

    /// Draws one row for each of `measures`: its name, its bar and its detail.
    fn render_measures(&self, measures: &[Measure], area: Rect, buf: &mut Buffer) {
        let names = measures.iter().map(|measure| text::width(&measure.name)).max().unwrap_or(0);
        let widths =
            [Constraint::Length(names as u16), Constraint::Ratio(1, 3), Constraint::Fill(1)];
        let columns = Layout::horizontal(widths).spacing(2);
        for (measure, row) in measures.iter().zip(area.rows()) {
            let [name, gauge, detail] = row.layout(&columns);
            self.look.span(&measure.name, Tone::Text).render(name, buf);
            // Use line glyphs, because solid bars on adjacent rows would run together.
            self.render_gauge(measure.share, ["━", "─"], gauge, buf);
            self.look.span(&measure.detail, Tone::Quiet).render(detail, buf);
        }
    }

    fn render_learning(&self, profile: &Profile, area: Rect, buf: &mut Buffer) {
        let progress = self.context.progress();
        let measures = facts::learning(progress, self.screen.board);
        let [top, rest] = area.layout(&Layout::vertical([
            Constraint::Length(measures.len() as u16),
            Constraint::Fill(1),
        ]));
        self.render_measures(&measures, top, buf);
        let slip =
            facts::most_common_mistake(profile).filter(|_| self.screen.board == Variant::default());
        let remarks = slip.into_iter().chain(facts::puzzles_solved(progress));
        remarks
            .map(|remark| self.look.span(remark, Tone::Text))
            .collect::<Text>()
            .render(rest, buf);
    }

    fn render_opponents(&self, board: &BoardStats, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let mut rows = Vec::new();
        for (name, tally) in facts::opponents(board) {
            let counts =
                PlayerResult::ALL.map(|player_result| tally.count(player_result).to_string());
            rows.push(Row::new([name].into_iter().chain(counts)));
        }
        if rows.is_empty() {
            return self.render_remark(
                "Your games against the computer will be counted here.",
                area,
                buf,
            );
        }
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(5),
            Constraint::Length(5),
            Constraint::Length(5),
        ];
        let header = Row::new(["", "Won", "Drawn", "Lost"]).style(look.palette.style(Tone::Quiet));
        Table::new(rows, widths).header(header).render(area, buf);
    }

    /// Draws the scrolling list of games, and any text above it. Only the visible rows are built,
    /// because there may be thousands.
    fn render_list(&self, buf: &mut Buffer) {
        let View { screen, context, look } = *self;
        let list = screen.list(context);
        let first = list.first_row(screen.scroll);
        let lines = (list.lines.saturating_sub(first) as u16).min(list.area.height);
        let [above, below] =
            list.area.layout(&Layout::vertical([Constraint::Length(lines), Constraint::Fill(1)]));
        if lines > 0 {
            Paragraph::new(screen.page(context).lines).scroll((first as u16, 0)).render(above, buf);
        }
        let now = context.unix_time();
        let games =
            screen.games(context).iter().rev().enumerate().skip(first.saturating_sub(list.lines));
        let mut rows = Vec::new();
        for (index, game) in games.take(below.height.into()) {
            let pointer = look.span(if index == screen.chosen { ">" } else { "" }, Tone::Accent);
            rows.push(Row::new([pointer].into_iter().chain(facts::game(
                game,
                screen.board,
                now,
                look.palette,
            ))));
        }
        let widths = [
            Constraint::Length(1),
            Constraint::Length(7),
            Constraint::Min(10),
            Constraint::Max(12),
        ];
        Table::new(rows, widths).render(below, buf);
        scrollbar(
            Rect { width: list.area.width + 1, ..list.area },
            first,
            list.lines + list.games,
            look,
            buf,
        );
    }
}
