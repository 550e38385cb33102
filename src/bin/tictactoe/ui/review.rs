//! The Review screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{LineGauge, List, ListState, StatefulWidget, Widget};
use tictactoe::Cell;
use tictactoe::coach::{Judgement, ReviewedMove};
use tictactoe::variant::Game;

use crate::app::Reviewing;

use crate::layout::{GameLayout, Surround, scroll_to};
use crate::play::{critique, words};
use crate::theme::Tone;

use super::View;
use super::board::BoardView;
use super::caption::Caption;
use super::notices::board_layout;

impl Widget for View<'_, Reviewing> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, shared, look } = self;
        let session = &screen.finished.session;
        let keypad = shared.settings().keypad;
        let Some(layout) = board_layout(session.game.variant(), look, area, buf) else { return };
        let (Surround::Panels([heading, _]) | Surround::Header(heading)) = layout.surround;
        let mut title = Text::from(look.centred("Review", Tone::Strong));
        let game = screen.position();
        let mut board = BoardView::new(&game, layout.board, keypad, look);
        let Some(index) = screen.index() else {
            title.render(heading, buf);
            board.render(area, buf);
            return self.progress(layout, buf);
        };
        let moves = &screen.finished.reviewed;
        if let Surround::Panels([left, right]) = layout.surround {
            let about = format!(
                "\n{}\n{}",
                words::contest(session),
                words::headline(session.seats, screen.finished.outcome)
            );
            title.extend(look.palette.wrapped(&about, Tone::Quiet, left.width.into()));
            self.list(moves, index, right, buf);
        } else {
            title.push_span(look.span(format!("  {} of {}", index + 1, moves.len()), Tone::Quiet));
        }
        title.centered().render(heading, buf);
        let is_imagined = screen.playback.frame().is_some_and(|frame| frame.game != game);
        let status = if is_imagined {
            "It could go like this".into()
        } else {
            self.status(&moves[index], index)
        };
        if self.render_playback(&screen.playback, &status, layout, buf) {
            return;
        }
        board.overlay.numbers_taken_spots = true;
        if screen.revealed {
            board.overlay.add_tip(&moves[index].best);
        }
        board.render(area, buf);
        self.caption(&game, moves, index).render(layout.caption, buf);
    }
}

impl View<'_, Reviewing> {
    fn name(&self, cell: Cell) -> String {
        self.shared.voice(&self.screen.finished.session.game).short_name(cell)
    }

    fn progress(&self, layout: GameLayout, buf: &mut Buffer) {
        let finished = &self.screen.finished;
        let look = self.look;
        let done = finished.reviewed.len();
        let total = finished.session.game.moves().len();
        let [status, bar] = layout.caption.layout(&Layout::vertical([Constraint::Length(1); 2]));
        look.centred(format!("Reviewing: {done} of {total} moves"), Tone::Text).render(status, buf);
        LineGauge::default()
            .ratio(done as f64 / total.max(1) as f64)
            .label("")
            .filled_symbol("█")
            .unfilled_symbol("░")
            .style(look.palette.style(Tone::Quiet))
            .render(bar.centered_horizontally(Constraint::Length(21)), buf);
    }

    fn status(&self, played: &ReviewedMove, index: usize) -> String {
        let session = &self.screen.finished.session;
        let spot = self.shared.voice(&session.game).name(played.cell);
        format!("Move {}: {} played {spot}", index + 1, words::name(session.seats, played.mark))
    }

    fn caption(&self, game: &Game, moves: &[ReviewedMove], index: usize) -> Caption {
        let played = &moves[index];
        let seats = self.screen.finished.session.seats;
        let mut caption =
            Caption::new(self.look.span(self.status(played, index), played.mark.into()), self.look);
        let voice = self.shared.voice(game);
        if self.screen.revealed {
            caption.note(voice.tip(&played.best, played.mark), Tone::Text);
        } else if index + 1 == moves.len() && critique::first_mistake(seats, moves).is_none() {
            caption.note(critique::no_mistake(seats, moves), Tone::Text);
        }
        let tone = if critique::is_poor(played) { Tone::Warning } else { Tone::Text };
        caption.note(critique::explained(played, voice), tone);
        caption
    }

    /// The moves around the one in view, with the mistakes of both sides marked.
    fn list(&self, moves: &[ReviewedMove], index: usize, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let height = usize::from(area.height);
        let digits = moves.len().to_string().len();
        let names = moves.iter().map(|played| self.name(played.cell).len()).max().unwrap_or(0);
        let line = |(number, played): (usize, &ReviewedMove)| {
            let (trim, tone) = if number == index {
                (Tone::Accent, Tone::Accent)
            } else {
                (Tone::Quiet, Tone::Text)
            };
            let note = match played.judgement() {
                Judgement::Lost => "lost",
                Judgement::MayHaveLost => "lost?",
                Judgement::MissedWin => "missed",
                Judgement::MayHaveMissedWin => "miss?",
                _ if critique::is_poor(played) => "weak",
                _ => "",
            };
            Line::from(vec![
                look.span(format!("{:digits$}. ", number + 1), trim),
                look.span(played.mark.to_string(), played.mark.into()),
                look.span(format!(" {:names$} ", self.name(played.cell)), tone),
                look.span(note, Tone::Warning),
            ])
        };
        let first =
            scroll_to(index..index + 1, index.saturating_sub(height / 2), height, moves.len());
        let list = List::new(moves.iter().enumerate().map(line))
            .highlight_symbol(look.span(">", Tone::Accent));
        StatefulWidget::render(
            list,
            area,
            buf,
            &mut ListState::default().with_selected(Some(index)).with_offset(first),
        );
    }
}
