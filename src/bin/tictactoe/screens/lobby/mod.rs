//! The lobby of a network game: the host waits for a guest, and the guest types the host's address
//! and code into a [`Form`].

mod view;

use super::{Component, Message};
use crate::context::{Context, Request, Transition};
use crate::net::{ConnectRequest, PeerState};
use crate::widgets::keymap::{Binding, Intent};
use crate::widgets::{TextField, keymap};

/// The maximum length, in bytes, of a text field in the form for joining a network game. It is
/// longer than any host address.
const MAX_FIELD_LENGTH: usize = 260;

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

/// The form in which a player joining a network game types the host's address and the join code.
#[derive(Clone, Debug, Default)]
pub struct Form {
    pub address: TextField,
    pub code: TextField,
    pub field: Field,
    pub error: Option<String>,
}

#[derive(Clone, Debug)]
pub enum LobbyScreen {
    Hosting,
    Joining(Form),
}

impl LobbyScreen {
    /// Creates the network lobby screen for the hosting or joining attempt `call`, or with an empty
    /// join form if `call` is `None`.
    pub fn new(call: Option<&ConnectRequest>) -> Self {
        match call {
            None => Self::Joining(Form::default()),
            Some(ConnectRequest::Host(_)) => Self::Hosting,
            Some(ConnectRequest::Join(address, code)) => Self::Joining(Form {
                address: TextField::new(address),
                code: TextField::new(&code.to_string()),
                field: Field::Code,
                error: None,
            }),
        }
    }

    /// Returns whether keys are typed into the join form. False when hosting, and while a
    /// connection attempt is in progress.
    fn is_typing(&self, context: Context) -> bool {
        matches!(self, Self::Joining(_))
            && context
                .session()
                .friend()
                .is_none_or(|friend| friend.peer_state != PeerState::Awaited)
    }
}

impl Component for LobbyScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
        match self {
            Self::Joining(form) if self.is_typing(context) => {
                let word = match form.field {
                    Field::Address => "next",
                    Field::Code => "join",
                };
                let enter = keymap::SUBMIT.with_footer(word, 1);
                // The binding for characters comes first, so that j and k are typed as text.
                vec![
                    keymap::OTHER,
                    keymap::UP_DOWN,
                    keymap::TEXT,
                    enter,
                    keymap::BACK.with_footer("menu", 0),
                ]
            }
            Self::Joining(_) | Self::Hosting => vec![keymap::BACK, keymap::QUIT],
        }
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        let is_typing = self.is_typing(context);
        match (message, self) {
            (Message::Intent(Intent::Back), _) => return Transition::Welcome.into(),
            (Message::Intent(intent), Self::Joining(form)) => {
                return form
                    .on_intent(intent)
                    .map_or(Vec::new(), |call| Transition::Connect(call).into());
            }
            (Message::Wheel(_), Self::Joining(form)) => form.field = form.field.other(),
            (Message::Paste(text), Self::Joining(form)) if is_typing => form.paste(text),
            _ => {}
        }
        Vec::new()
    }
}

impl Form {
    /// Applies a key's `intent` to the join form. Returns the connection to make if that submits a
    /// valid address and code.
    fn on_intent(&mut self, intent: Intent) -> Option<ConnectRequest> {
        match intent {
            Intent::Confirm if self.field == Field::Code => match self.code.value().parse() {
                Ok(_) if self.address.value().is_empty() => self.field = Field::Address,
                Ok(code) => return Some(ConnectRequest::Join(self.address.value().into(), code)),
                Err(_) => self.error = Some("The code has six letters and digits.".into()),
            },
            Intent::Confirm | Intent::Other(' ') => self.field = Field::Code,
            Intent::Move(_) => self.field = self.field.other(),
            Intent::Other(typed) => self.write(&typed.to_string()),
            Intent::Edit(key) => self.text().edit(key),
            _ => {}
        }
        None
    }

    /// Fills the form from pasted `text`. Its last two words become the address and the code, so
    /// the host's whole join line works. A single word goes into the focused field.
    fn paste(&mut self, text: &str) {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [.., address, code] => {
                *self = Self::default();
                self.write(address);
                self.field = Field::Code;
                self.write(code);
            }
            [word] => self.write(word),
            [] => {}
        }
    }

    fn text(&mut self) -> &mut TextField {
        match self.field {
            Field::Address => &mut self.address,
            Field::Code => &mut self.code,
        }
    }

    fn write(&mut self, typed: &str) {
        let room = MAX_FIELD_LENGTH.saturating_sub(self.text().value().len());
        let mut typed: String = typed.chars().filter(char::is_ascii_graphic).take(room).collect();
        if self.field == Field::Code {
            typed.make_ascii_uppercase();
        }
        self.text().insert(&typed);
        self.error = None;
    }
}
