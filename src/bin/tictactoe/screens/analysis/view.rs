//! Rendering of the analysis board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use tictactoe::Cell;
use tictactoe::coach::{Chances, Verdict};

use super::layout::{AnalysisLayout, Panel};
use super::{AnalysisScreen, moves};
use crate::analysis::SearchResult;
use crate::context::View;
use crate::round::is_poor;
use crate::theme::Tone;
use crate::widgets::{
    Bar, BoardView, Caption, Graph, Gridlines, Scale, board_layout, cursor_place, keymap,
};
use crate::words;
use crate::words::continuation::Continuation;
use crate::words::study::figure;
use crate::words::{Narrator, advice, counts, critique};

/// The minimum width, in columns, at which the move list spells out evaluations instead of
/// abbreviating them. The best-moves panel needs 10 more.
const WIDE_PANEL_WIDTH: u16 = 24;

impl Widget for View<'_, AnalysisScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, context, look } = self;
        let study = &screen.study;
        let game = study.game();
        let Ok(layout) = AnalysisLayout::new(area.as_size(), game.variant()) else {
            // Call `board_layout` only for its side effect: it draws the message that gives the
            // terminal size that the board needs.
            board_layout(game.variant(), look, area, buf);
            return;
        };
        if let Some(header) = layout.header {
            self.header(header.width).render(header, buf);
        }
        if let Some(panel) = layout.best {
            self.render_best(panel, buf);
        }
        if let Some(frame) = layout.graph {
            self.render_graph(frame, buf);
        }
        if let Some(panel) = layout.list {
            self.render_list(panel, buf);
        }
        if self.render_playback(words::IMAGINED, layout.game, buf) {
            return;
        }
        let mut board = BoardView {
            cursor: game.outcome().is_none().then_some(screen.cursor.cell),
            shows_target: true,
            chosen_board: screen.cursor.chosen_board(game),
            ..BoardView::new(game, layout.game.board, context.settings().keypad, look)
        };
        board.overlay.numbers_taken_spots = true;
        if let Some(search_result) = study.search_result().filter(|_| screen.shows_best) {
            // In cells 3 columns wide, the cursor's brackets would hide part of a label, so pass
            // the cursor's cell to `add_chances` to have its label removed.
            let Scale { cell, gridlines, .. } = layout.game.board.scale;
            let covered = board.cursor.filter(|_| cell.width == 3 && gridlines != Gridlines::Paper);
            board.overlay.add_spots(advice::notable(&search_result.analysis.spots), game.variant());
            board.overlay.add_chances(&search_result.variations, covered);
            let chosen = search_result.variations.get(screen.chosen);
            board.overlay.continuation =
                chosen.and_then(|line| Continuation::of_advice(game, &line.moves));
        }
        board.render(area, buf);
        self.caption().render(layout.game.caption, buf);
    }
}

impl View<'_, AnalysisScreen> {
    /// Formats an evaluation, such as `58%`. A proven win or loss is abbreviated, as in `W2`,
    /// unless `is_wide`.
    fn evaluation_text(&self, verdict: Verdict, chances: Option<Chances>, is_wide: bool) -> String {
        let variant = self.screen.study.game().variant();
        match verdict {
            Verdict::Win(_) | Verdict::Loss(_) if !is_wide => {
                counts::abbreviation(verdict, variant)
            }
            Verdict::Unproven if chances.is_none() => counts::abbreviation(verdict, variant),
            _ => figure(verdict, chances, variant),
        }
    }

    fn narrator(&self) -> Narrator {
        self.context.narrator(self.screen.study.game())
    }

    /// Returns the name of `cell` as the player would type it. When Ultimate forces the board, this
    /// omits the board's digit, which would be read as a separate move.
    fn name_to_type(&self, cell: Cell) -> String {
        match self.screen.study.game().forced_board() {
            Some(_) => self.narrator().name(cell),
            None => self.narrator().listed(cell),
        }
    }

    fn header(&self, width: u16) -> Line<'static> {
        let best = self.screen.best_moves();
        let mut line = Line::from(
            self.look.span(if best.is_empty() { "Analysis" } else { "Best" }, Tone::Strong),
        );
        for variation in best {
            let evaluation =
                self.evaluation_text(variation.verdict, variation.chances, width >= 60);
            let entry = self
                .look
                .span(format!("  {} {evaluation}", self.name_to_type(variation.cell)), Tone::Text);
            if line.width() + entry.width() <= width.into() {
                line.push_span(entry);
            }
        }
        line.centered()
    }

    fn render_best(&self, panel: Panel, buf: &mut Buffer) {
        let View { screen, look, .. } = *self;
        let study = &screen.study;
        let narrator = self.narrator();
        let is_deepening = study.game().outcome().is_none()
            && !study.search_result().is_some_and(SearchResult::is_final);
        let title = if study.game().outcome().is_some() {
            "Game over".into()
        } else {
            format!("Best for {}", study.game().to_move())
        };
        let note =
            if screen.shows_best { is_deepening.then_some("thinking…") } else { Some("hidden") };
        look.frame(&title, note.map(String::from)).render(panel.frame, buf);
        let best = screen.best_moves();
        let figures: Vec<_> = best
            .iter()
            .map(|line| {
                self.evaluation_text(
                    line.verdict,
                    line.chances,
                    panel.rows.width >= WIDE_PANEL_WIDTH + 10,
                )
            })
            .collect();
        let width = figures.iter().map(String::len).max().unwrap_or(0);
        let mut lines = Vec::new();
        for (index, (variation, figure)) in best.iter().zip(figures).enumerate() {
            let is_chosen = index == screen.chosen;
            let mut line = look.span(if is_chosen { ">" } else { " " }, Tone::Accent)
                + look.span(format!("{:3} ", self.name_to_type(variation.cell)), Tone::Strong)
                + look.span(
                    format!("{figure:width$} "),
                    if variation.verdict.value() == Some(-1) {
                        Tone::Warning
                    } else {
                        Tone::Advice
                    },
                );
            let mut mark = study.game().to_move();
            for &cell in &variation.moves[1..] {
                mark = !mark;
                let tone = if is_chosen { Tone::Text } else { Tone::Quiet };
                let step = look.span(format!(" {mark}"), mark.into())
                    + look.span(format!(" {}", narrator.listed(cell)), tone);
                if line.width() + step.width() > panel.rows.width.into() {
                    break;
                }
                line.extend(step);
            }
            lines.push(line);
        }
        Text::from(lines).render(panel.rows, buf);
    }

    /// Draws the graph of winning chances for the whole game or, if the player has branched off
    /// from it, for the moves that lead to the current position.
    fn render_graph(&self, frame: Rect, buf: &mut Buffer) {
        let study = &self.screen.study;
        let moves =
            if study.is_on_game() { study.round.game.moves() } else { study.game().moves() };
        let mut bars = Vec::new();
        for index in 0..moves.len() {
            let reviewed =
                study.review.get(index).filter(|_| index < study.shared_with_game(moves));
            let mark = study.round.mover(index);
            let tried = || {
                study.value(&moves[..=index]).map(|value| Bar {
                    chances: value.chances,
                    mark,
                    is_mistake: false,
                })
            };
            bars.push(reviewed.map(Bar::from).or_else(tried));
        }
        self.look.frame("Chances", None).render(frame, buf);
        Graph {
            moves: &bars,
            index: study.game().moves().len().saturating_sub(1),
            look: self.look,
        }
        .render(frame, buf);
    }

    fn render_list(&self, panel: Panel, buf: &mut Buffer) {
        let look = self.look;
        let study = &self.screen.study;
        let rows = moves::rows(study);
        let current_row = moves::current_row(&rows, study);
        let first = moves::first_visible_row(&rows, study, panel.rows);
        let is_wide = panel.rows.width >= WIDE_PANEL_WIDTH;
        let digits = if study.round.game.variant().has_spot_numbers() { 1 } else { 2 };
        let mut lines = Vec::new();
        for (at, row) in rows.iter().enumerate().skip(first).take(panel.rows.height.into()) {
            let index = row.moves.len() - 1;
            let mark = study.round.mover(index);
            let (pointer, tone) =
                if current_row == Some(at) { ('>', Tone::Accent) } else { (' ', Tone::Text) };
            let indent = row.indent();
            let remark = match row.depth {
                1.. => look.span(
                    study
                        .value(&row.moves)
                        .map(|value| {
                            self.evaluation_text(value.verdict, Some(value.chances), is_wide)
                        })
                        .unwrap_or_default(),
                    Tone::Advice,
                ),
                0 => look.span(
                    study
                        .review
                        .get(index)
                        .map_or("", |played| critique::label(played, study.game().variant())),
                    Tone::Warning,
                ),
            };
            let mut line = look.span(format!("{pointer}{indent}{:digits$}. ", index + 1), tone)
                + look.span(mark.to_string(), mark.into())
                + look.span(format!(" {} ", self.narrator().listed(row.moves[index])), tone);
            if line.width() + remark.width() <= panel.rows.width.into() {
                line.push_span(remark);
            }
            lines.push(line);
        }
        look.frame("Moves", None).render(panel.frame, buf);
        Text::from(lines).render(panel.rows, buf);
    }

    fn caption(&self) -> Caption {
        let View { screen, look, .. } = *self;
        let study = &screen.study;
        let game = study.game();
        let narrator = self.narrator();
        let status = match game.outcome() {
            Some(outcome) => look.span(words::result(outcome), Tone::Strong),
            None => look.span(format!("{} to move", game.to_move()), game.to_move().into()),
        };
        let mut caption = Caption::new(status, look);
        if game.outcome().is_none() {
            caption.status.extend(cursor_place(&screen.cursor, game, narrator, look));
        }
        if let Some(refusal) = &screen.refusal {
            caption.note(refusal, Tone::Warning);
        }
        if let Some(comparison) = study.comparison() {
            caption.fitting(narrator.compare(&comparison, screen.shows_best), Tone::Text);
        }
        let lead = study
            .search_result()
            .zip(screen.best_moves().first())
            .and_then(|(search_result, best)| narrator.lead(best, search_result.analysis.lead));
        let last = game.moves().len().checked_sub(1).and_then(|index| study.review.get(index));
        let next_in_game = study.round.game.moves().get(game.moves().len()).copied();
        let aside = match (last.filter(|played| is_poor(played)), next_in_game) {
            _ if !study.is_on_game() => None,
            (Some(played), _) => Some(format!(
                "Press {} to take back {}, and try another move.",
                keymap::UNDO,
                narrator.in_full().name(played.cell)
            )),
            (None, Some(next)) => {
                let evaluation = study.value(&[game.moves(), &[next]].concat()).map(|value| {
                    format!(", which gave {} {}", game.to_move(), value.in_words(game.variant()))
                });
                Some(format!(
                    "The game went on with {}{}.",
                    narrator.name(next),
                    evaluation.unwrap_or_default()
                ))
            }
            (None, None) => None,
        };
        // If the game's last move here was a mistake, omit the remark on the best move, so that the
        // caption shows only how to take the mistake back.
        let lead = lead.filter(|_| !last.is_some_and(is_poor) || !study.is_on_game());
        let both = lead.as_ref().zip(aside.as_ref()).map(|(lead, aside)| format!("{lead} {aside}"));
        caption.fitting(both.into_iter().chain(aside).chain(lead).collect::<Vec<_>>(), Tone::Text);
        caption
    }
}
