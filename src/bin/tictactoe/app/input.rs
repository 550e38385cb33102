//! From a key, a click or a paste to the commands of the screen that is showing.

use std::mem;

use ratatui::layout::Rect;

use crate::keymap::{self, Binding, Command, Direction};
use crate::layout;
use crate::text;

use super::{App, Input, OpenStep, Opening, Playback, Screen};

impl App {
    /// The keys that the footer has room for, each with its place.
    pub fn footer(&self) -> Vec<(Rect, Binding)> {
        let mut bindings = match &self.screen {
            _ if self.shared.copied.is_some() => vec![keymap::ANY_KEY.says("back", 0)],
            Screen::Review(reviewing) if reviewing.is_playing_unasked() => {
                self.screen.bindings(&self.shared)
            }
            _ if self.screen.playback().is_some() => Playback::bindings(&self.shared),
            _ => self.screen.bindings(&self.shared),
        };
        bindings.retain(|binding| !binding.word.is_empty());
        let item = |b: &Binding| (text::width(b.label) + 1 + text::width(b.word), b.rank);
        let places =
            layout::footer(self.shared.size, &bindings.iter().map(item).collect::<Vec<_>>());
        places
            .into_iter()
            .zip(bindings)
            .filter_map(|(place, binding)| Some((place?, binding)))
            .collect()
    }

    pub(super) fn on_input(&mut self, input: &Input) {
        if self.shared.copied.is_some() {
            if let Input::Key(key) = *input {
                self.shared.copied = None;
                if let Some(quit) = keymap::QUIT.command_for(key) {
                    self.screen = mem::take(&mut self.screen).handle(quit, &mut self.shared);
                }
            }
            return;
        }
        let dismissed =
            matches!(input, Input::Key(_) | Input::Click(_)) && self.shared.notice.take().is_some();
        let commands = match *input {
            Input::Key(key) => {
                let bindings = self.screen.bindings(&self.shared);
                Vec::from_iter(bindings.into_iter().find_map(|binding| binding.command_for(key)))
            }
            Input::Paste(ref text) => {
                self.on_paste(text);
                Vec::new()
            }
            Input::Focus(has_focus) => {
                self.shared.has_focus = has_focus;
                Vec::new()
            }
            Input::Hover(at) => Vec::from_iter(self.pointed_at(at)),
            // The click may have been on the message, and not meant for what lies under it.
            Input::Click(_) if dismissed => Vec::new(),
            Input::Click(at) => self.clicked(at),
            Input::Wheel(_) if matches!(self.screen, Screen::Game(_) | Screen::Learning(_)) => {
                Vec::new()
            }
            // In a review the wheel goes through every move, as it would through the list.
            Input::Wheel(direction) if matches!(self.screen, Screen::Review(_)) => {
                let is_back = direction == Direction::Up;
                vec![Command::Move(if is_back { Direction::Left } else { Direction::Right })]
            }
            Input::Wheel(direction) => vec![Command::Move(direction)],
        };
        if self.is_taken_by_playback(input, commands.last().copied()) {
            return;
        }
        for command in commands {
            self.screen = mem::take(&mut self.screen).handle(command, &mut self.shared);
        }
    }

    fn on_paste(&mut self, text: &str) {
        let shared = &mut self.shared;
        match &mut self.screen {
            Screen::Lobby(lobby) if lobby.is_typing(shared) => lobby.paste(text),
            Screen::Open(opening) => {
                let is_typing = matches!(opening.step, OpenStep::Typing);
                opening.paste(text, is_typing, shared);
            }
            Screen::Result(_) | Screen::Review(_) if shared.remote.is_some() => {
                shared.notice = Some("To open another game, leave your friend first.".into());
            }
            Screen::Welcome(_) | Screen::Result(_) | Screen::Review(_) | Screen::Stats(_) => {
                let mut opening = Opening::over(mem::take(&mut self.screen));
                opening.paste(text, false, shared);
                self.screen = Screen::Open(opening);
            }
            Screen::Lobby(_) | Screen::Instructions(_) | Screen::Game(_) | Screen::Learning(_) => {}
        }
    }

    /// A key ends a playback, or without animations steps through it. Some then act as well.
    fn is_taken_by_playback(&mut self, input: &Input, command: Option<Command>) -> bool {
        let is_animated = self.shared.settings().animations;
        let acts = match (&self.screen, command) {
            (_, Some(Command::Quit))
            | (Screen::Learning(_), Some(Command::Digit(_) | Command::Place(_))) => true,
            (Screen::Review(reviewing), _) => reviewing.is_playing_unasked(),
            _ => false,
        };
        let Some(playback) = self.screen.playback_mut() else { return false };
        match input {
            Input::Hover(_) | Input::Focus(_) | Input::Paste(_) => return true,
            _ if acts || is_animated || command == Some(Command::Back) => playback.end(),
            Input::Key(_) | Input::Click(_) | Input::Wheel(_) => playback.step(&self.shared),
        }
        !acts
    }
}
