//! Rendering of the Review screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};
use tictactoe::Cell;
use tictactoe::variant::{Game, Variant};

use super::{Aid, ReviewScreen};
use crate::context::View;
use crate::jobs::JobState;
use crate::round::is_poor;
use crate::theme::Tone;
use crate::widgets::{
    Bar, BoardView, Caption, Graph, ReviewLayout, Sidebar, Surround, board_layout,
};
use crate::words::continuation::Continuation;
use crate::words::{advice, critique, glossary};
use crate::{boards, text, words};

/// The minimum width, in columns, at which the move list names Ultimate moves in full, as in
/// `>12. X board 5, spot 7 blunder`.
const FULL_NAME_WIDTH: u16 = 30;

impl Widget for View<'_, ReviewScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, context, look } = self;
        let variant = screen.round.game.variant();
        let Ok(layout) = ReviewLayout::new(area.as_size(), variant) else {
            // Call `board_layout` only for its side effect: it draws the message that gives the
            // terminal size that the board needs.
            board_layout(variant, look, area, buf);
            return;
        };
        self.side(layout.side, buf);
        if let Some(list) = layout.list() {
            self.list(list, buf);
        }
        let game = screen.position();
        let mut status = self.status();
        if !matches!(layout.side, Sidebar::GraphAndList { .. })
            && let Some(swing) = self.swing()
        {
            let longer = format!("{status} · {swing}");
            if text::width(&longer) <= area.width.into() {
                status = longer;
            }
        }
        let is_imagined = context.playback().is_some_and(|playback| playback.frame.game != game);
        let heading = if is_imagined { words::IMAGINED } else { &status };
        if self.render_playback(heading, layout.game, buf) {
            return;
        }
        let mut board = BoardView::new(&game, layout.game.board, context.settings().keypad, look);
        board.overlay.numbers_taken_spots = !screen.has_numbers;
        board.overlay.numbers_moves = screen.has_numbers;
        let mover = screen.round.mover(screen.index());
        let mut caption = Caption::new(look.span(status, mover.into()), look);
        self.add_coaching(&game, &mut board, &mut caption);
        board.render(area, buf);
        caption.render(layout.game.caption, buf);
    }
}

impl View<'_, ReviewScreen> {
    fn side(&self, side: Sidebar, buf: &mut Buffer) {
        let ReviewScreen { round, review, .. } = self.screen;
        let look = self.look;
        let mut title = Text::from(look.centred("Review", Tone::Strong));
        let stated = round.stated_result.map(|stated| match stated.winner {
            Some(winner) => format!("File: {winner} wins"),
            None => "File: a draw".into(),
        });
        let result = words::ending(round).or(stated);
        match side {
            Sidebar::GraphAndList { graph, list } => {
                look.frame("Chances", self.swing()).render(graph, buf);
                let moves: Vec<_> = (0..round.game.moves().len())
                    .map(|index| review.get(index).map(Bar::from))
                    .collect();
                Graph { moves: &moves, index: self.screen.index(), look }.render(graph, buf);
                look.frame(&self.accuracy().unwrap_or("Review".into()), result).render(list, buf);
            }
            Sidebar::Plain(Surround::Panels([left, _])) => {
                let about = format!("\n{}\n{}", words::contest(round), result.unwrap_or_default());
                title.extend(look.palette.wrapped(&about, Tone::Quiet, left.width.into()));
                title.centered().render(left, buf);
            }
            Sidebar::Plain(Surround::Header(header)) => {
                let place =
                    format!("  {} of {}", self.screen.index() + 1, round.game.moves().len());
                title.push_span(look.span(place, Tone::Quiet));
                title.centered().render(header, buf);
            }
        }
    }

    /// Returns both sides' accuracy as a title, such as `Accuracy X 91 O 78`, or `None` if the
    /// review has no summaries.
    fn accuracy(&self) -> Option<String> {
        let summaries = self.screen.review.summaries();
        let sides: Vec<_> = summaries
            .iter()
            .map(|(mark, summary)| format!("{mark} {}", summary.accuracy))
            .collect();
        (!sides.is_empty()).then(|| format!("Accuracy {}", sides.join(" ")))
    }

    fn swing(&self) -> Option<String> {
        let played = self.screen.played()?;
        boards::has_chances(self.screen.round.game.variant()).then(|| critique::swing(played, "→"))
    }

    fn status(&self) -> String {
        let round = &self.screen.round;

        let index = self.screen.index();
        let narrator = self.context.narrator(&round.game);
        let Some(ordinal) = words::ordinal(round, index) else {
            return critique::move_heading(round, index, narrator);
        };
        let mover = round.mover(index);
        let whose =
            if round.seats.player() == Some(mover) { "Your".into() } else { format!("{mover}'s") };
        format!("{whose} {ordinal} move: spot {}", narrator.name(round.game.moves()[index]))
    }

    fn add_coaching(&self, game: &Game, board: &mut BoardView, caption: &mut Caption) {
        let ReviewScreen { review, aid, round, has_numbers, .. } = self.screen;
        let narrator = self.context.narrator(game);
        let is_last = self.screen.index() + 1 == round.game.moves().len();
        match (aid, self.screen.played()) {
            (Aid::Spots(JobState::Ready(analysis)), _) => {
                let spots = advice::notable(&analysis.spots);
                board.overlay.add_spots(spots, game.variant());
                let best = &spots[..spots.len().min(3)];
                caption.note(format!("Best: {}", narrator.spots(best)), Tone::Text);
            }
            (Aid::Spots(_), _) => caption.note(words::AWAITING_SPOTS, Tone::Quiet),
            (Aid::Summary, _) => {
                caption.note(critique::summaries(round, review).join("\n"), Tone::Text);
            }
            (Aid::BestMove, Some(played)) => {
                board.overlay.add_tip(&played.best);
                if boards::has_chances(game.variant()) {
                    let continuation = Continuation::of_advice(game, &played.best.sequence)
                        .filter(|_| !has_numbers);
                    let wordings = narrator.tip_wordings(&played.best, played.mark);
                    caption.fitting(
                        board.overlay.add_continuation(continuation, wordings),
                        Tone::Text,
                    );
                }
                caption.note(narrator.tip(&played.best, played.mark), Tone::Text);
            }
            (_, Some(played)) => {
                if is_last && review.worst_mistake().is_none() {
                    caption.note(critique::no_mistake(review), Tone::Text);
                }
                if is_poor(played) {
                    caption.status =
                        self.look.span(caption.status.to_string(), Tone::Warning).into();
                }
                let continuation =
                    Continuation::of_poor_move(game, played).filter(|_| !has_numbers);
                let wordings = board
                    .overlay
                    .add_continuation(continuation, critique::wordings(played, narrator));
                // Explain the term "open three" only on the worst mistake, where the review opens,
                // and only if the comment uses it.
                let is_first = review.worst_mistake() == Some(self.screen.index())
                    && (glossary::is_in_fault(played) || glossary::is_in_better_move(played));
                caption.fitting(
                    if is_first { narrator.with_meaning(wordings) } else { wordings },
                    Tone::Text,
                );
            }
            (_, None) => {
                let percent = review.progress.unwrap_or(100);
                caption.note(format!("Reviewing the game: {percent}% done"), Tone::Quiet);
            }
        }
    }

    /// Draws the move list, scrolled to the current move, with both sides' mistakes labelled.
    fn list(&self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let game = &self.screen.round.game;
        let index = self.screen.index();
        let narrator = self.context.narrator(game);
        let name = |&cell: &Cell| match game.variant() {
            Variant::Ultimate if area.width >= FULL_NAME_WIDTH => narrator.in_full().name(cell),
            Variant::Ultimate | Variant::Row(_) => narrator.listed(cell),
        };
        let names: Vec<_> = game.moves().iter().map(name).collect();
        let digits = names.len().to_string().len();
        let width = names.iter().map(|name| text::width(name)).max().unwrap_or(0);
        let mut lines = Vec::new();
        for (at, name) in names.iter().enumerate() {
            let mark = self.screen.round.mover(at);
            let trim = if at == index { Tone::Accent } else { Tone::Quiet };
            let tone = if at == index { Tone::Accent } else { Tone::Text };
            let label =
                self.screen.review.get(at).map(|played| critique::label(played, game.variant()));
            lines.push(Line::from(vec![
                look.span(format!("{:digits$}. ", at + 1), trim),
                look.span(mark.to_string(), mark.into()),
                look.span(format!(" {name:width$} "), tone),
                look.span(label.unwrap_or_default(), Tone::Warning),
            ]));
        }
        let first = ReviewLayout::first_listed(area, index, names.len());
        let mut state = ListState::default().with_selected(Some(index)).with_offset(first);
        let list = List::new(lines).highlight_symbol(look.span(">", Tone::Accent));
        StatefulWidget::render(list, area, buf, &mut state);
    }
}
