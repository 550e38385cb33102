//! Translation of keys, mouse events and pastes into messages for the top screen.
//!
//! Three overlays get the input before the screen does: the display of a copied game, a yes/no
//! question and a playback of moves on the board.

use ratatui::layout::Rect;

use super::App;
use super::action::Input;
use crate::context::{OnYes, PassThrough, Playback, Question, Request, Transition};
use crate::screens::Message;
use crate::widgets;
use crate::widgets::keymap::{self, Binding, Intent, Key};

/// The notice shown on Ctrl-V, which reaches the program only in terminals where it does not paste.
/// The classic Windows console has no paste key in raw mode, and passes right clicks to the
/// program.
const HOW_TO_PASTE: &str = if cfg!(windows) {
    "To paste, right-click the top of the window, and pick Edit and then Paste."
} else if cfg!(target_os = "macos") {
    "To paste, press Command-V."
} else {
    "To paste, press Ctrl-Shift-V."
};

impl App {
    fn bindings(&self) -> Vec<Binding> {
        match &self.state.question {
            Some(Question { on_all: Some(_), .. }) => {
                let this = if self.state.size.width < 40 { "one" } else { "this one" };
                vec![keymap::YES.with_footer(this, 0), keymap::ALL, keymap::NO, keymap::QUIT]
            }
            Some(_) => vec![keymap::YES, keymap::NO, keymap::QUIT],
            None => self.stack.top.bindings(self.state.context()),
        }
    }

    /// Returns the key bindings that fit in the footer, each with the area that it occupies.
    pub fn footer(&self) -> Vec<(Rect, Binding)> {
        let bindings = match &self.state.playback {
            _ if self.copied.is_some() => vec![keymap::ANY_KEY.with_footer("back", 0)],
            Some(playback) if playback.pass_through != PassThrough::All => {
                Playback::bindings(self.state.config.settings().animations)
            }
            _ => self.bindings(),
        };
        widgets::footer(self.state.size, bindings)
    }

    pub(super) fn on_input(&mut self, input: &Input) {
        if let Input::Focus(has_focus) = *input {
            self.has_focus = has_focus;
            return;
        }
        if self.copied.is_some() {
            return self.on_input_over_copy(input);
        }
        let had_notice =
            matches!(input, Input::Key(_) | Input::Click(_)) && self.notice.take().is_some();
        // A click that dismisses a notice may have been aimed at it, and not at the screen below.
        let is_consumed = had_notice && matches!(input, Input::Click(_));
        if matches!(input, Input::Key(Key::Control('v'))) {
            return self.notify(HOW_TO_PASTE);
        }
        let message = self.message_for(input).filter(|_| !is_consumed);
        if !self.passes_playback(input, message) {
            return;
        }
        match message {
            Some(Message::Intent(Intent::Quit)) => {
                self.handle_request(Request::Go(Transition::Quit));
            }
            Some(Message::Intent(answer)) if self.state.question.is_some() => {
                self.on_answer(answer);
            }
            Some(message) if self.state.question.is_none() => self.send_to_top(message),
            _ => {}
        }
    }

    fn message_for<'a>(&self, input: &'a Input) -> Option<Message<'a>> {
        match *input {
            Input::Key(key) => self
                .bindings()
                .iter()
                .find_map(|binding| binding.intent_for(key))
                .map(Message::Intent),
            Input::Click(at) => match self.footer().iter().find(|(place, _)| place.contains(at)) {
                Some((place, binding)) => {
                    binding.intent_at(usize::from(at.x - place.x)).map(Message::Intent)
                }
                None => Some(Message::Click(at)),
            },
            Input::Hover(at) => Some(Message::Hover(at)),
            Input::Wheel(direction) => Some(Message::Wheel(direction)),
            Input::Paste(ref text) => Some(Message::Paste(text)),
            Input::Focus(_) => None,
        }
    }

    fn on_input_over_copy(&mut self, input: &Input) {
        // Only a click on the footer dismisses the copied game. With a click above it, the player
        // may be starting to select the text.
        let is_on_footer = matches!(input, Input::Click(at) if at.y + 1 == self.state.size.height);
        if is_on_footer || matches!(input, Input::Key(_)) {
            self.copied = None;
        }
        if matches!(*input, Input::Key(key) if keymap::QUIT.intent_for(key).is_some()) {
            self.handle_request(Request::Go(Transition::Quit));
        }
    }

    /// Handles `input` while moves are being played back on the board: ends the playback or, with
    /// animations off, steps to its next frame. A hover or a paste does neither. Returns whether
    /// `message` should also be delivered to the screen, which is always true if there is no
    /// playback.
    fn passes_playback(&mut self, input: &Input, message: Option<Message>) -> bool {
        let Some(playback) = &self.state.playback else { return true };
        let intent = match message {
            Some(Message::Intent(intent)) => Some(intent),
            _ => None,
        };
        let acts = match (input, message) {
            (Input::Hover(_), _) => return false,
            (Input::Paste(_), _) => return true,
            (_, Some(Message::Click(_))) => playback.pass_through != PassThrough::Quit,
            _ => playback.passes_through(intent),
        };
        if acts || self.state.config.settings().animations || intent == Some(Intent::Back) {
            self.state.playback = None;
        } else {
            self.advance_playback();
        }
        acts
    }

    fn on_answer(&mut self, answer: Intent) {
        let action = self.state.question.take().and_then(|question| match answer {
            Intent::Yes => Some(question.on_yes),
            Intent::All => question.on_all.map(OnYes::Do),
            _ => None,
        });
        match action {
            Some(OnYes::Leave(exit)) => self.transition(exit),
            Some(OnYes::Do(requests)) => {
                for request in requests {
                    self.handle_request(request);
                }
            }
            None => {}
        }
    }
}
