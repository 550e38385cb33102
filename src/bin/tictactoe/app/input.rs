//! From a key, a click or a paste to what the player wants of the screen that shows.

use ratatui::layout::Rect;

use super::App;
use super::action::Input;
use crate::screens::Go;
use crate::shared::{LetThrough, Playback};
use crate::widgets;
use crate::widgets::keymap;
use crate::widgets::keymap::{Binding, Intent};

impl App {
    /// The keys that the footer has room for, each with its place.
    pub fn footer(&self) -> Vec<(Rect, Binding)> {
        let shared = &self.shared;
        let bindings = match self.playback() {
            _ if shared.copied.is_some() => vec![keymap::ANY_KEY.says("back", 0)],
            Some(playback) if playback.lets_through != LetThrough::All => {
                Playback::bindings(shared)
            }
            _ => self.stack.top.bindings(shared),
        };
        widgets::footer(shared.size, bindings)
    }

    pub(super) fn on_input(&mut self, input: &Input) {
        let shared = &mut self.shared;
        if shared.copied.is_some() {
            // A click above the footer may be the start of selecting the line.
            let is_on_footer = matches!(input, Input::Click(at) if at.y + 1 == shared.size.height);
            if is_on_footer || matches!(input, Input::Key(_)) {
                shared.copied = None;
            }
            if matches!(*input, Input::Key(key) if keymap::QUIT.intent_for(key).is_some()) {
                self.on_intent(Intent::Quit);
            }
            return;
        }
        let dismissed =
            matches!(input, Input::Key(_) | Input::Click(_)) && shared.notice.take().is_some();
        let screen = &self.stack.top;
        let intents = match *input {
            Input::Key(key) => Vec::from_iter(
                screen.bindings(shared).into_iter().find_map(|binding| binding.intent_for(key)),
            ),
            Input::Paste(ref text) => {
                return self.ask_screen(|screen, shared| screen.on_paste(text, shared));
            }
            Input::Focus(has_focus) => {
                self.has_focus = has_focus;
                return;
            }
            Input::Hover(_) if self.playback().is_some() => return,
            Input::Hover(at) => Vec::from_iter(screen.pointed_at(at, &self.shared)),
            // The click may have been on the message, and not meant for what lies under it.
            Input::Click(_) if dismissed => Vec::new(),
            Input::Click(at) => {
                match self.footer().into_iter().find(|(place, _)| place.contains(at)) {
                    Some((place, binding)) => {
                        Vec::from_iter(binding.intent_at(usize::from(at.x - place.x)))
                    }
                    None => screen.clicked(at, &self.shared),
                }
            }
            Input::Wheel(direction) => Vec::from_iter(screen.scrolled(direction)),
        };
        if let Some(playback) = self.stack.top.playback_mut()
            && playback.frame().is_some()
            && !playback.on_key(intents.last().copied(), &self.shared)
        {
            return;
        }
        for intent in intents {
            self.on_intent(intent);
        }
    }

    fn on_intent(&mut self, intent: Intent) {
        if intent == Intent::Quit {
            self.stack.unwind_to(|screen| screen.guards_quit(&self.shared));
            if !self.stack.top.guards_quit(&self.shared) {
                return self.go(Go::Quit);
            }
        }
        self.ask_screen(|screen, shared| screen.update(intent, shared));
    }
}
