//! The screen before a game with a friend on another computer: waiting, or saying whom to join.

mod view;

use super::{Component, Go};
use crate::net::{Call, Presence};
use crate::shared::Shared;
use crate::widgets::keymap::{Binding, Intent};
use crate::widgets::{TextField, keymap};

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
    pub address: TextField,
    pub code: TextField,
    pub field: Field,
    pub fault: Option<String>,
}

#[derive(Clone, Debug)]
pub enum LobbyScreen {
    Hosting,
    Joining(Form),
}

impl LobbyScreen {
    /// With no `call` under way, it asks whom to join.
    pub fn new(call: Option<&Call>) -> Self {
        match call {
            None => Self::Joining(Form::default()),
            Some(Call::Host(_)) => Self::Hosting,
            Some(Call::Join(address, code)) => Self::Joining(Form {
                address: TextField::new(address),
                code: TextField::new(&code.to_string()),
                field: Field::Code,
                fault: None,
            }),
        }
    }

    /// Whether keys are text. They are not while a call is under way.
    fn is_typing(&self, shared: &Shared) -> bool {
        matches!(self, Self::Joining(_))
            && shared.session.friend().is_none_or(|friend| friend.presence != Presence::Awaited)
    }
}

impl Component for LobbyScreen {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        match self {
            Self::Joining(form) if self.is_typing(shared) => {
                let word = match form.field {
                    Field::Address => "next",
                    Field::Code => "join",
                };
                let enter = keymap::SUBMIT.says(word, 1);
                // Letters come first, so that j and k are text.
                vec![
                    keymap::OTHER,
                    keymap::UP_DOWN,
                    keymap::TEXT,
                    enter,
                    keymap::BACK.says("menu", 0),
                ]
            }
            Self::Joining(_) | Self::Hosting => vec![keymap::BACK, keymap::QUIT],
        }
    }

    fn update(&mut self, intent: Intent, _: &mut Shared) -> Go {
        if intent == Intent::Back {
            return Go::Menu;
        }
        let Self::Joining(form) = self else { return Go::Stay };
        match intent {
            Intent::Confirm if form.field == Field::Code => match form.code.value().parse() {
                Ok(_) if form.address.value().is_empty() => form.field = Field::Address,
                Ok(code) => return Go::Call(Call::Join(form.address.value().into(), code)),
                Err(_) => form.fault = Some("The code has six letters and digits.".into()),
            },
            Intent::Confirm | Intent::Other(' ') => form.field = Field::Code,
            Intent::Move(_) => form.field = form.field.other(),
            Intent::Other(typed) => form.write(&typed.to_string()),
            Intent::Edit(key) => form.text().edit(key),
            _ => {}
        }
        Go::Stay
    }

    fn shows_settings(&self) -> bool {
        matches!(self, Self::Hosting)
    }

    /// The host's whole line will do, and so will its last two words or either one.
    fn on_paste(&mut self, text: &str, shared: &mut Shared) -> Go {
        let is_typing = self.is_typing(shared);
        let words: Vec<_> = text.split_whitespace().collect();
        match (self, &words[..]) {
            (Self::Joining(form), [.., address, code]) if is_typing => {
                *form = Form::default();
                form.write(address);
                form.field = Field::Code;
                form.write(code);
            }
            (Self::Joining(form), [word]) if is_typing => form.write(word),
            _ => {}
        }
        Go::Stay
    }
}

impl Form {
    fn text(&mut self) -> &mut TextField {
        match self.field {
            Field::Address => &mut self.address,
            Field::Code => &mut self.code,
        }
    }

    fn write(&mut self, typed: &str) {
        let room = FIELD_LENGTH.saturating_sub(self.text().value().len());
        let mut typed: String = typed.chars().filter(char::is_ascii_graphic).take(room).collect();
        if self.field == Field::Code {
            typed.make_ascii_uppercase();
        }
        self.text().insert(&typed);
        self.fault = None;
    }
}
