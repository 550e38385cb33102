//! The screen before a game with a friend on another computer: waiting, or saying whom to join.

use crate::keymap::{self, Binding, Command};
use crate::net::{Call, Presence};

use super::{Screen, Shared};

/// Longer than any address.
const FIELD_LENGTH: usize = 260;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Field {
    #[default]
    Address,
    Code,
}

impl Field {
    fn other(self) -> Self {
        match self {
            Self::Address => Self::Code,
            Self::Code => Self::Address,
        }
    }
}

/// What the guest has typed.
#[derive(Clone, Debug, Default)]
pub struct Form {
    pub address: String,
    pub code: String,
    pub field: Field,
    pub fault: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Lobby {
    Hosting,
    Joining(Form),
}

impl Lobby {
    pub(super) fn call(call: Call, shared: &mut Shared) -> Screen {
        shared.call(call.clone());
        Screen::Lobby(match call {
            Call::Host(_) => Self::Hosting,
            Call::Join(address, code) => Self::Joining(Form {
                address,
                code: code.to_string(),
                field: Field::Code,
                fault: None,
            }),
        })
    }

    /// Whether keys are text. They are not while a call is under way.
    pub fn is_typing(&self, shared: &Shared) -> bool {
        matches!(self, Self::Joining(_))
            && shared.remote.as_ref().is_none_or(|remote| remote.presence != Presence::Awaited)
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        match self {
            Self::Joining(form) if self.is_typing(shared) => {
                let word = match form.field {
                    Field::Address => "next",
                    Field::Code => "join",
                };
                let enter = keymap::SUBMIT.says(word, 1);
                vec![
                    keymap::OTHER,
                    keymap::ERASE,
                    keymap::UP_DOWN,
                    enter,
                    keymap::BACK.says("menu", 0),
                ]
            }
            Self::Joining(_) | Self::Hosting => vec![keymap::BACK],
        }
    }

    pub(super) fn handle(mut self, command: Command, shared: &mut Shared) -> Screen {
        if command == Command::Back {
            return Screen::default();
        }
        let Self::Joining(form) = &mut self else { return Screen::Lobby(self) };
        match command {
            Command::Confirm if form.field == Field::Code => match form.code.parse() {
                Ok(_) if form.address.is_empty() => form.field = Field::Address,
                Ok(code) => return Self::call(Call::Join(form.address.clone(), code), shared),
                Err(_) => form.fault = Some("The code has six letters and digits.".into()),
            },
            Command::Confirm | Command::Other(' ') => form.field = Field::Code,
            Command::Move(_) => form.field = form.field.other(),
            Command::Other(typed) => form.write(&typed.to_string()),
            Command::Erase => {
                form.text().pop();
            }
            _ => {}
        }
        Screen::Lobby(self)
    }

    /// The host's whole line will do, and so will its last two words or either one.
    pub(super) fn paste(&mut self, text: &str) {
        let Self::Joining(form) = self else { return };
        let words: Vec<_> = text.split_whitespace().collect();
        match words[..] {
            [.., address, code] => {
                *form = Form::default();
                form.write(address);
                form.field = Field::Code;
                form.write(code);
            }
            [word] => form.write(word),
            [] => {}
        }
    }
}

impl Form {
    fn text(&mut self) -> &mut String {
        match self.field {
            Field::Address => &mut self.address,
            Field::Code => &mut self.code,
        }
    }

    fn write(&mut self, typed: &str) {
        let text = self.text();
        let room = FIELD_LENGTH.saturating_sub(text.len());
        text.extend(typed.chars().filter(char::is_ascii_graphic).take(room));
        self.code.make_ascii_uppercase();
        self.fault = None;
    }
}
