//! Confirmation before the player leaves a game or quits, when something would be lost.

use super::{App, Screen};
use crate::context::{OnYes, Question, Transition};
use crate::net::PeerState;
use crate::round::RoundKind;
use crate::words;

impl App {
    /// Performs `exit`, a transition to Welcome or Quit, or first asks for confirmation if
    /// something would be lost.
    pub(super) fn leave_or_ask(&mut self, exit: Transition) {
        let Some(wordings) = self.warning_for(&exit) else { return self.transition(exit) };
        // Return to the Game or Result screen, so that the game being left is visible behind the
        // confirmation.
        self.stack.unwind_to(Screen::shows_game);
        self.state.playback = None;
        let is_in_banner = !self.stack.top.shows_game();
        self.state.question =
            Some(Question { is_in_banner, ..Question::new(wordings, OnYes::Leave(exit)) });
    }

    /// Completes a pending exit without waiting for confirmation once nothing would be lost: the
    /// peer has acknowledged the last move, or the failed writes have succeeded.
    pub(super) fn leave_if_now_safe(&mut self) {
        if let Some(Question { on_yes: OnYes::Leave(exit), .. }) = &self.state.question
            && self.warning_for(exit).is_none()
        {
            self.transition(exit.clone());
        }
    }

    /// Returns the warning to confirm before `exit`, in alternative wordings with the longest
    /// first, or `None` if nothing would be lost.
    fn warning_for(&self, exit: &Transition) -> Option<Vec<String>> {
        let session = &self.state.session;
        let round = session.round();
        let is_quitting = matches!(exit, Transition::Quit);
        let in_play = self.stack.iter().find_map(|screen| match screen {
            Screen::Game(game) => Some(game),
            _ => None,
        });
        let data = &self.state.data;
        let warnings: &[&str] = match (in_play, session.friend()) {
            (Some(_), Some(friend)) if !matches!(friend.peer_state, PeerState::Gone(_)) => {
                &["This ends the game for your friend too."]
            }
            (Some(_), None) if data.is_unsaved(round.id) => &["Not saved."],
            // Warn that a game which is never saved will be lost, unless it is a practice game or a
            // computer error has stopped it.
            (Some(game), None)
                if round.has_player_moved
                    && !round.is_recordable()
                    && round.kind != RoundKind::Practice
                    && !game.has_stopped() =>
            {
                &["This game cannot be continued later."]
            }
            _ if session.is_last_move_unacknowledged() => &[words::UNSEEN_MOVE, "Move not seen."],
            _ if is_quitting && data.backlog.is_some() => &[words::NOT_ALL_SAVED, "Not saved."],
            _ => return None,
        };
        let verb = if is_quitting { "Quit" } else { "Leave" };
        Some(warnings.iter().map(|warning| format!("{warning} {verb} anyway?")).collect())
    }
}
