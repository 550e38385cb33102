//! From a key, a click or a paste to a message for the screen that shows.
//!
//! A copied game, a question and a playback each stand over that screen, and take the input first.

use ratatui::layout::Rect;

use super::App;
use super::action::Input;
use crate::context::{OnYes, PassThrough, Playback, Question, Request, Transition};
use crate::screens::Message;
use crate::widgets;
use crate::widgets::keymap::{self, Binding, Intent, Key};

/// Ctrl-V reaches the program only where the terminal does not paste with it. The classic Windows
/// console has no paste key in raw mode, and gives the right button to the program.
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
                vec![keymap::YES.says("this one", 0), keymap::ALL, keymap::NO, keymap::QUIT]
            }
            Some(_) => vec![keymap::YES, keymap::NO, keymap::QUIT],
            None => self.stack.top.bindings(self.state.context()),
        }
    }

    /// Returns the keys that the footer has room for, each with its place.
    pub fn footer(&self) -> Vec<(Rect, Binding)> {
        let bindings = match &self.state.playback {
            _ if self.copied.is_some() => vec![keymap::ANY_KEY.says("back", 0)],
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
        // The click may have been on the notice, and not meant for what lies under it.
        let is_spent = had_notice && matches!(input, Input::Click(_));
        if matches!(input, Input::Key(Key::Control('v'))) {
            return self.notify(HOW_TO_PASTE);
        }
        let message = self.message_for(input).filter(|_| !is_spent);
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
        // A click above the footer may be the start of selecting the line.
        let is_on_footer = matches!(input, Input::Click(at) if at.y + 1 == self.state.size.height);
        if is_on_footer || matches!(input, Input::Key(_)) {
            self.copied = None;
        }
        if matches!(*input, Input::Key(key) if keymap::QUIT.intent_for(key).is_some()) {
            self.handle_request(Request::Go(Transition::Quit));
        }
    }

    /// Ends any playback, or without animations steps through it. Returns whether `message` is to
    /// reach the screen as well.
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
            _ => playback.lets_act(intent),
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
