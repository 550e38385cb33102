//! The Result screen: the finished board, with the result just below it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{Finished, MARK_TIME, STRIKE_TIME};
use crate::keymap::{LESSON, RESTART, REVIEW};
use crate::play::{self, Standing, critique, words};

use crate::theme::Tone;

use super::View;
use super::board::BoardView;
use super::caption::Caption;
use super::notices::board_layout;
use super::players::Players;

impl Widget for View<'_, Finished> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen: Finished { session, ended_at, .. }, shared, look } = self;
        let Some(layout) = board_layout(session.game.variant(), look, area, buf) else {
            return self.headline().centered().render(area, buf);
        };
        let [drawn, struck] =
            [MARK_TIME, STRIKE_TIME].map(|length| shared.animation(*ended_at, length));
        BoardView {
            drawn,
            struck,
            ..BoardView::new(&session.game, layout.board, shared.settings().keypad, look)
        }
        .render(area, buf);
        Players { session, remote: shared.remote.as_ref(), surround: layout.surround, look }
            .render(area, buf);
        self.caption(layout.caption.width).render(layout.caption, buf);
    }
}

impl View<'_, Finished> {
    fn headline(&self) -> Line<'static> {
        let Finished { session, outcome, .. } = self.screen;
        let look = self.look;
        let tone = outcome.winner().map_or(Tone::Strong, Tone::from);
        let mut line = Line::from(look.span(words::headline(session.seats, *outcome), tone));
        if let Some(standing) = Standing::of(session) {
            line.extend([look.span(" · ", Tone::Quiet), look.span(standing.title(), Tone::Strong)]);
        }
        line
    }

    fn caption(&self, width: u16) -> Caption {
        let finished = self.screen;
        let session = &self.screen.session;
        let look = self.look;
        let mut caption = Caption::new(self.headline(), look);
        if let Some(remote) = &self.shared.remote {
            super::lobby::add_presence(remote, &mut caption);
        }
        if let Some(refusal) = finished.refusal {
            caption.note(refusal.to_string(), Tone::Warning);
        }
        if let Some(warning) = finished.recording.warning() {
            caption.note(warning, Tone::Warning);
        }
        if let Some(result) = words::match_result(session) {
            let beside = look.span(" · ", Tone::Quiet) + look.span(&result, Tone::Line);
            if caption.status.width() + beside.width() <= width.into() {
                caption.status.extend(beside);
            } else {
                caption.note(result, Tone::Line);
            }
        }
        if let Some(lesson) = finished.lesson() {
            let long = format!(
                "Good try! {RESTART} for another go, {REVIEW} to see why, {LESSON} for the lesson \"{}\".",
                lesson.title
            );
            caption.fitting(
                [
                    long,
                    format!(
                        "Good try! {RESTART} for another go, {LESSON} to learn: {}",
                        lesson.title
                    ),
                ],
                Tone::Text,
            );
        } else if Standing::of(session) == Some(Standing::Loss) {
            let long = format!("Good try! Press {RESTART} for another go, or {REVIEW} to see why.");
            caption.fitting([long, format!("Good try! {RESTART} for another go.")], Tone::Text);
        }
        if let Some(step) = play::next_step(session, finished.recording.run_of_wins()) {
            caption.note(step, Tone::Line);
        }
        let voice = self.shared.voice(&session.game);
        caption.fitting(
            critique::turning_point(
                session.seats,
                &finished.reviewed,
                finished.unreviewed(),
                voice,
            ),
            Tone::Text,
        );
        caption
    }
}
