//! The screen for a lesson or a puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::app::{Cursor, Learning};
use crate::layout::Surround;
use crate::learn::{Attempt, Exercise, Help, Topic};
use crate::theme::Tone;

use super::View;
use super::board::{BoardView, Overlay};
use super::caption::Caption;
use super::game::cursor_place;
use super::notices::board_layout;

impl Widget for View<'_, Learning> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, shared, look } = self;
        let (exercise, cursor) = match &screen.exercise {
            Some(Ok(set)) => set,
            None if matches!(screen.trainer.topic, Topic::Lesson(_)) => return,
            other => {
                let message = other
                    .as_ref()
                    .and_then(|made| made.as_ref().err())
                    .map_or("Making a puzzle…", String::as_str);
                let lines = look.palette.wrapped(message, Tone::Text, area.width.into());
                return Text::from(lines)
                    .centered()
                    .render(area.centered_vertically(Constraint::Length(3)), buf);
            }
        };
        let Some(layout) = board_layout(exercise.game.variant(), look, area, buf) else { return };
        let mut game = &exercise.game;
        let mut overlay = Overlay::default();
        match (&screen.attempt, &exercise.help) {
            (Some(Attempt::Wrong { after, punishment, .. }), _) => {
                game = after;
                overlay.add_moves(punishment, !exercise.mark, "then");
            }
            (_, Help::Solution(_, moves)) => overlay.add_moves(moves, exercise.mark, "here"),
            _ => {}
        }
        let cursor_cell = (!screen.is_paused()).then_some(cursor.cell);
        BoardView {
            cursor: cursor_cell,
            preview: true,
            chosen_board: cursor.chosen_board(game),
            overlay,
            ..BoardView::new(game, layout.board, shared.settings().keypad, look)
        }
        .render(area, buf);
        let [title, stage] = &screen.heading;
        match layout.surround {
            Surround::Header(line) => {
                // A long rule leaves no room below the board to say whose move it is.
                let side = look.span(format!("As {}: ", exercise.mark), exercise.mark.into());
                (side
                    + look.span(title, Tone::Strong)
                    + look.span(format!(" {stage}"), Tone::Quiet))
                .centered()
                .render(line, buf);
            }
            Surround::Panels([left, _]) => {
                let lines = [(title, Tone::Strong), (stage, Tone::Quiet)]
                    .map(|(text, tone)| look.palette.wrapped(text, tone, left.width.into()));
                Text::from(lines.concat())
                    .centered()
                    .render(left.centered_vertically(Constraint::Length(4)), buf);
            }
        }
        self.caption(exercise, cursor).render(layout.caption, buf);
    }
}

impl View<'_, Learning> {
    fn caption(&self, exercise: &Exercise, cursor: &Cursor) -> Caption {
        let screen = self.screen;
        let look = self.look;
        let voice = self.shared.voice(&exercise.game);
        let mut caption = Caption::new(look.span(exercise.task(), exercise.mark.into()), look);
        caption.status.extend(cursor_place(cursor, &exercise.game, voice, look));
        if screen.is_paused() {
            caption.status = look.centred("", Tone::Text);
        }
        if let Some(outcome) = screen.outcome {
            caption.note(outcome, Tone::Line);
        }
        match (&screen.attempt, &exercise.help) {
            (Some(Attempt::Wrong { words, .. } | Attempt::Refused(words)), _) => {
                caption.note(words, Tone::Warning);
            }
            (Some(Attempt::Right { words, reply: Some(reply) }), _) => {
                let answer = format!("{} played {}.", !exercise.mark, voice.name(*reply));
                caption
                    .fitting([format!("{words} {answer}"), format!("Right! {answer}")], Tone::Text);
            }
            (Some(Attempt::Right { words, .. }), _)
                if matches!(screen.trainer.topic, Topic::Lesson(_)) =>
            {
                caption.note(words, Tone::Strong);
            }
            (None, Help::Hint(words) | Help::Solution(words, _)) => {
                caption.note(words, Tone::Strong);
            }
            _ => {}
        }
        if let Topic::Lesson(lesson) = screen.trainer.topic
            && !screen.is_paused()
        {
            caption.note(&lesson.rule, Tone::Text);
        }
        caption
    }
}
