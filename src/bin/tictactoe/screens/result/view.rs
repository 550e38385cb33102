//! Rendering of the Result screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{ResultScreen, suggested_step};
use crate::context::{MARK_TIME, STRIKE_TIME, View};
use crate::player::NextStep;
use crate::round::PlayerResult;
use crate::theme::Tone;
use crate::widgets::{BoardView, Caption, GameLayout, board_layout};
use crate::words;
use crate::words::summary;

impl Widget for View<'_, ResultScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, context, look } = self;
        let round = context.round();
        let Some(layout) = board_layout(round.game.variant(), look, area, buf) else {
            let line = match context.question().and_then(<[_]>::last) {
                Some(question) => look.centred(question, Tone::Warning),
                None => look.centred(self.headline(), self.tone()),
            };
            return line.render(area, buf);
        };
        let [drawn, struck] =
            [MARK_TIME, STRIKE_TIME].map(|length| context.animation(screen.ended_at, length));
        BoardView {
            drawn,
            struck,
            ..BoardView::new(&round.game, layout.board, context.settings().keypad, look)
        }
        .render(area, buf);
        self.render_players(layout, buf);
        let mut caption = self.caption(layout);
        caption.next_step = suggested_step(context).map(NextStep::wordings);
        caption.next_game = context.next_game();
        caption.render(layout.caption, buf);
    }
}

impl View<'_, ResultScreen> {
    fn tone(&self) -> Tone {
        self.screen.ending.winner().map_or(Tone::Strong, Tone::from)
    }

    fn is_first_win(&self) -> bool {
        let round = self.context.round();
        self.context.profile().is_first_win(round)
            && self.context.data().result_warning(round.id).is_none()
    }

    fn headline(&self) -> String {
        let round = self.context.round();
        let result = words::headline(round.seats, self.screen.ending);
        match PlayerResult::of(round) {
            Some(player_result) if self.is_first_win() => {
                format!("★ {result} · {} ★", player_result.title())
            }
            Some(player_result) => format!("{result} · {}", player_result.title()),
            None => result,
        }
    }

    /// Builds the caption: the result as a headline, and one note. A caption keeps only its first
    /// note, so the candidates are added in order of priority.
    fn caption(&self, layout: GameLayout) -> Caption {
        let ResultScreen { refusal, review, .. } = self.screen;
        let round = self.context.round();
        let ending = words::match_result(round);
        let mut caption = match &ending {
            Some(ending) => {
                let winner = round.score.leader().map(|side| round.seats.mark(side));
                let is_local_win = winner.is_some_and(|winner| round.seats.is_local(winner));
                let headline =
                    if is_local_win { format!("★ {ending} ★") } else { ending.clone() };
                Caption::banded(
                    &headline,
                    winner.map_or(Tone::Strong, Tone::from),
                    layout.board.area,
                    self.look,
                )
            }
            None => Caption::banded(&self.headline(), self.tone(), layout.board.area, self.look),
        };
        caption.fitting(self.context.question().unwrap_or_default(), Tone::Warning);
        if let Some(refusal) = refusal {
            caption.note(refusal, Tone::Warning);
        }
        if let Some(remote) = self.context.session().friend() {
            if remote.can_rejoin() && self.context.session().is_last_move_unacknowledged() {
                let words = "The link has dropped. Join again, or your friend may miss the end.";
                caption
                    .fitting([words.into(), "Join again to send the end.".into()], Tone::Warning);
            }
            caption.add_peer_state(remote);
        }
        if let Some(warning) = self.context.data().result_warning(round.id) {
            caption.note(warning, Tone::Warning);
        }
        let levels = self.context.profile().level_change(round);
        let level = levels.map(|levels| words::level_change(round, levels));
        if ending.is_some() {
            let last = format!("Last game: {}.", self.headline());
            let last =
                words::resignation(round).map_or(last.clone(), |why| format!("{last} {why}"));
            let with_level = level.as_ref().map(|level| format!("{last} {level}"));
            let wordings: Vec<_> = with_level.into_iter().chain([last, self.headline()]).collect();
            caption.fitting(wordings, Tone::Text);
        }
        if let Some(level) = level {
            let mut wordings = summary::summary(round, review);
            for wording in &mut wordings {
                *wording = format!("{level}\n{wording}");
            }
            wordings.extend(
                summary::summary(round, review).pop().map(|brief| format!("{level} {brief}")),
            );
            wordings.push(level);
            wordings.extend(levels.map(words::level_change_in_brief));
            caption.fitting(wordings, Tone::Text);
        }
        if self.is_first_win()
            && let Some(words) = words::first_win(round)
        {
            caption.fitting([words, "Your first win here!".into()], Tone::Strong);
        }
        if let Some(words) = words::unbeatable_draw(round) {
            caption.fitting([words, "Nobody can do better!".into()], Tone::Strong);
        }
        caption.fitting(summary::summary(round, review), Tone::Text);
        caption
    }
}
