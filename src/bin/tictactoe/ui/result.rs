//! The Result screen: the finished board, with the result just below it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::View;
use super::board::BoardView;
use super::caption::Caption;
use super::notices::board_layout;
use super::players::Players;
use crate::app::{Finished, MARK_TIME, Question, STRIKE_TIME};
use crate::layout::GameLayout;
use crate::round::Standing;
use crate::theme::Tone;
use crate::words;
use crate::words::summary;

impl Widget for View<'_, Finished> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen: Finished { round, ended_at, .. }, shared, look } = self;
        let Some(layout) = board_layout(round.game.variant(), look, area, buf) else {
            return look.centred(self.headline(), self.tone()).render(area, buf);
        };
        let [drawn, struck] =
            [MARK_TIME, STRIKE_TIME].map(|length| shared.animation(*ended_at, length));
        BoardView {
            drawn,
            struck,
            ..BoardView::new(&round.game, layout.board, shared.settings().keypad, look)
        }
        .render(area, buf);
        Players { round, remote: shared.remote.as_ref(), surround: layout.surround, look }
            .render(area, buf);
        self.caption(layout).render(layout.caption, buf);
    }
}

impl View<'_, Finished> {
    fn tone(&self) -> Tone {
        self.screen.outcome.winner().map_or(Tone::Strong, Tone::from)
    }

    fn headline(&self) -> String {
        let Finished { round, outcome, recording, .. } = self.screen;
        let result = words::headline(round.seats, *outcome);
        match Standing::of(round) {
            Some(standing) if recording.is_first_win() => {
                format!("★ {result} · {} ★", standing.title())
            }
            Some(standing) => format!("{result} · {}", standing.title()),
            None => result,
        }
    }

    /// The sentence is the first of these that there is.
    fn caption(&self, layout: GameLayout) -> Caption {
        let Finished { round, recording, refusal, review, .. } = self.screen;
        let mut caption =
            Caption::banded(&self.headline(), self.tone(), layout.board.area, self.look);
        if let Some(refusal) = refusal {
            caption.note(refusal.to_string(), Tone::Warning);
        }
        if let Some(question) = self.screen.question {
            let verb = if question == Question::Quit { "Quit" } else { "Leave" };
            let long = format!("{} {verb} anyway?", words::UNSEEN_MOVE);
            caption.fitting([long, format!("Move not seen. {verb} anyway?")], Tone::Warning);
        }
        if let Some(remote) = &self.shared.remote {
            if remote.can_rejoin() && self.shared.is_end_unseen(round) {
                let words = "The link has dropped. Join again, or your friend may miss the end.";
                caption
                    .fitting([words.into(), "Join again to send the end.".into()], Tone::Warning);
            }
            caption.add_presence(remote);
        }
        if let Some(warning) = recording.warning() {
            caption.note(warning, Tone::Warning);
        }
        if let Some(result) = words::match_result(round) {
            caption.note(result, Tone::Strong);
        }
        if recording.is_first_win()
            && let Some(words) = words::first_win(round)
        {
            caption.note(words, Tone::Strong);
        }
        if let Some(step) = words::next_step(round, recording.run_of_wins()) {
            caption.note(step, Tone::Strong);
        }
        caption.fitting(summary::summary(round, review), Tone::Text);
        caption
    }
}
