//! Rendering of the Learn screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::{LearnScreen, Stage};
use crate::context::View;
use crate::learn::{Attempt, Exercise, Help, Topic};
use crate::player::NextStep;
use crate::round::Streak;
use crate::theme::Tone;
use crate::widgets::{
    BoardView, Caption, Cursor, GameLayout, Surround, board_layout, cursor_place,
};
use crate::{text, words};

impl Widget for View<'_, LearnScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, context, look } = self;
        let (exercise, cursor) = match &screen.stage {
            Stage::Set(exercise, cursor) => (exercise, cursor),
            Stage::Generating(_) if !matches!(screen.trainer.topic, Topic::Puzzles(..)) => return,
            Stage::Generating(_) => return self.render_message("Making a puzzle…", area, buf),
            Stage::Unavailable(error) => {
                return self.render_message(&error.words(), area, buf);
            }
        };
        let Some(layout) = board_layout(exercise.game.variant(), look, area, buf) else { return };
        self.render_surround(exercise, layout.surround, buf);
        if self.render_playback(words::IMAGINED, layout, buf) {
            return;
        }
        let mut board = BoardView {
            cursor: (!exercise.is_done).then_some(cursor.cell),
            shows_target: true,
            chosen_board: cursor.chosen_board(&exercise.game),
            ..BoardView::new(&exercise.game, layout.board, context.settings().keypad, look)
        };
        if let Help::Solution(_, moves) = &exercise.help {
            board.overlay.tip = moves.first().copied();
        }
        board.render(area, buf);
        let mut caption = self.caption(exercise, cursor, layout);
        caption.next_step = screen.next_step(context).map(NextStep::wordings);
        caption.render(layout.caption, buf);
    }
}

impl View<'_, LearnScreen> {
    fn render_message(&self, message: &str, area: Rect, buf: &mut Buffer) {
        let lines = self.look.palette.wrapped(message, Tone::Text, area.width.into());
        Text::from(lines).centered().render(area.centered_vertically(Constraint::Length(3)), buf);
    }

    /// Draws the exercise's heading and, for a puzzle, the solving streak, in the header or the
    /// side panels.
    fn render_surround(&self, exercise: &Exercise, surround: Surround, buf: &mut Buffer) {
        let look = self.look;
        let [title, stage] = &self.screen.heading;
        let run = self.screen.trainer.run(exercise, self.context.progress());
        match surround {
            Surround::Header(line) => {
                let mut header = match run {
                    Some(run) => {
                        Line::from(look.span(format!("{}.", words::run(run)), Tone::Strong))
                    }
                    // Name the player's mark in the header, since a lesson's long explanation can
                    // leave no room for it below the board.
                    None => {
                        look.span(format!("As {}: ", exercise.mark), exercise.mark.into())
                            + look.span(title, Tone::Strong)
                    }
                };
                let level = self.screen.trainer.level.map(|level| format!("Level {level}."));
                for note in level.iter().chain([stage]) {
                    let note = look.span(format!(" {note}"), Tone::Quiet);
                    if header.width() + note.width() <= line.width.into() {
                        header.push_span(note);
                    }
                }
                header.centered().render(line, buf);
            }
            Surround::Panels([left, right]) => {
                self.render_panel(title, stage, left, buf);
                if let Some(Streak { now, best }) = run {
                    self.render_panel(&format!("Run {now}"), &format!("best {best}"), right, buf);
                }
            }
        }
    }

    fn render_panel(&self, title: &str, detail: &str, panel: Rect, buf: &mut Buffer) {
        let lines = [(title, Tone::Strong), (detail, Tone::Quiet)]
            .map(|(text, tone)| self.look.palette.wrapped(text, tone, panel.width.into()));
        Text::from(lines.concat())
            .centered()
            .render(panel.centered_vertically(Constraint::Length(4)), buf);
    }

    fn caption(&self, exercise: &Exercise, cursor: &Cursor, layout: GameLayout) -> Caption {
        let screen = self.screen;
        let look = self.look;
        let narrator = self.context.narrator(&exercise.game);
        let mut caption = Caption::new(look.span(exercise.task(), exercise.mark.into()), look);
        caption.status.extend(cursor_place(cursor, &exercise.game, narrator, look));
        if let Some(headline) = screen.completion.headline {
            let is_course_done = screen.next_step(self.context).is_some();
            let headline =
                if is_course_done { format!("★ {headline} ★") } else { headline.into() };
            caption = Caption::banded(&headline, Tone::Advice, layout.board.area, look);
        } else if exercise.is_done {
            caption.status = look.centred("", Tone::Text);
        }
        if let Some(idea) = &screen.completion.idea {
            let run = screen.completion.words.as_deref().unwrap_or_default();
            caption.fitting([format!("{idea} {run}"), idea.clone()], Tone::Strong);
        }
        if let Some(words) = &screen.completion.words {
            caption.note(words, Tone::Strong);
        }
        match (&screen.attempt, &exercise.help) {
            // After a wrong answer whose refutation was played back, the board shows the exercise
            // again, so just ask for another try.
            (Some(Attempt::Wrong { punishment, .. }), _) if !punishment.is_empty() => {
                caption.status = look.span("Not quite, so try again", exercise.mark.into()).into();
                caption.status.extend(cursor_place(cursor, &exercise.game, narrator, look));
            }
            // In a lesson, put the feedback on a wrong answer in the status line if it fits, so
            // that the lesson's explanation stays visible for the next try.
            (Some(Attempt::Wrong { words, .. }), _)
                if matches!(screen.trainer.topic, Topic::Lesson(lesson) if !lesson.is_exam())
                    && text::width(words) <= layout.caption.width.into()
                    && cursor.typed.is_none() =>
            {
                caption.status = look.span(words, Tone::Warning).into();
            }
            (Some(Attempt::Wrong { words, .. } | Attempt::Refused(words)), _) => {
                caption.note(words, Tone::Warning);
            }
            (Some(Attempt::Right { words, reply: Some(reply) }), _) => {
                let answer = format!("{} played {}.", !exercise.mark, narrator.name(*reply));
                caption
                    .fitting([format!("{words} {answer}"), format!("Right! {answer}")], Tone::Text);
            }
            (Some(Attempt::Right { words, .. } | Attempt::Shown { words, .. }), _)
                if !matches!(screen.trainer.topic, Topic::Puzzles(..)) =>
            {
                caption.note(words, Tone::Advice);
            }
            (None, Help::Warning(words)) => caption.note(words, Tone::Warning),
            (None, Help::Hint(words) | Help::Solution(words, _)) => {
                caption.note(words, Tone::Strong);
            }
            _ => {}
        }
        if let Topic::Lesson(lesson) = screen.trainer.topic
            && !screen.is_done()
        {
            caption.note(&lesson.rule, Tone::Text);
        }
        caption
    }
}
