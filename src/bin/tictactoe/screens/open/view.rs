//! Rendering of the Open dialog.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{List, ListState, Padding, StatefulWidget, Widget};
use tictactoe::PositionError;
use tictactoe::notation::Record;

use super::{OpenScreen, OpenStep, WIDTH};
use crate::context::View;
use crate::theme::Tone;
use crate::widgets::DialogLayout;
use crate::{text, words};

const HELP: [&str; 2] = [
    "Type or paste a game, such as 3x3: 5 1 9 or 15x15: h8 i9 g7.\n\
     A board works too, such as XO./.X./...\n\
     For a file, type its path or drop it here.",
    "Type or paste a game, such as 5 1 9, or the path of a file.",
];

impl Widget for View<'_, OpenScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let screen = self.screen;
        let question = self.context.question().unwrap_or_default();
        let is_list = screen.step == OpenStep::Picking && question.is_empty();
        let layout = DialogLayout::new(
            area.as_size(),
            WIDTH,
            if is_list { screen.games().len() } else { 1 },
        );
        if is_list {
            self.render_list(layout, buf);
        } else {
            self.render_input(layout.frame, buf);
        }

        let (wordings, tone) = match (screen.step, &screen.error) {
            _ if !question.is_empty() => (question.to_vec(), Tone::Strong),
            (_, Some(error)) => (vec![error.clone()], Tone::Warning),
            (OpenStep::Picking, None) => (vec!["Pick a game to go through.".into()], Tone::Text),
            (OpenStep::Typing, None) if screen.reading.is_some() => {
                (vec!["Reading…".into()], Tone::Quiet)
            }
            (OpenStep::Typing, None) => (HELP.map(String::from).into(), Tone::Text),
        };
        self.look.fitting_text(&wordings, tone, layout.note).render(layout.note, buf);
    }
}

impl View<'_, OpenScreen> {
    fn render_input(&self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let block = self.look.frame("Open a game", None).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        block.render(area, buf);
        let has_focus = self.context.question().is_none();
        self.screen.input.line(inside.width.into(), has_focus, look).render(inside, buf);
    }

    fn render_list(&self, layout: DialogLayout, buf: &mut Buffer) {
        let games = self.screen.games();
        let chosen = self.screen.chosen;
        let first = layout.first_listed(chosen);
        let digits = games.len().to_string().len();
        let mut lines = Vec::new();
        for (index, game) in games.iter().enumerate().skip(first).take(layout.frame.height.into()) {
            let tone = if index == chosen { Tone::Accent } else { Tone::Text };
            lines.push(Line::from(
                self.look.span(format!("{:digits$}. {}", index + 1, summary(game)), tone),
            ));
        }
        let block = self
            .look
            .frame(&format!("Game {} of {}", chosen + 1, games.len()), None)
            .padding(Padding::horizontal(1));
        let list =
            List::new(lines).block(block).highlight_symbol(self.look.span("> ", Tone::Accent));
        let mut state = ListState::default().with_selected(Some(chosen - first));
        StatefulWidget::render(list, layout.frame, buf, &mut state);
    }
}

/// Returns a one-line summary of `game`, such as `15x15, X wins, 21 moves: h8 i9 g7…`, or its parse
/// error.
fn summary(game: &Result<Record, PositionError>) -> String {
    const SHOWN: usize = 5;
    let Record { game, result, .. } = match game {
        Ok(record) => record,
        Err(error) => return text::capitalised(&error.to_string()),
    };
    let variant = game.variant();
    let result = match (game.outcome(), result) {
        (Some(outcome), _) => words::result(outcome),
        (None, Some(stated)) => {
            stated.winner.map_or("Draw".into(), |winner| format!("{winner} wins"))
        }
        (None, None) => "unfinished".into(),
    };
    let moves = game.moves();
    let names: Vec<_> = moves.iter().take(SHOWN).map(|&cell| variant.cell_name(cell)).collect();
    format!(
        "{}, {result}, {}: {}{}",
        words::game_name(variant),
        text::count(moves.len() as u64, "move"),
        names.join(" "),
        if moves.len() > SHOWN { "…" } else { "" }
    )
}
