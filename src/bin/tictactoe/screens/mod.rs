//! The screens. Each is a folder with its state, keys, layout and widget, and knows no other.

pub mod analysis;
pub mod game;
pub mod instructions;
pub mod learn;
pub mod lobby;
pub mod open;
pub mod players;
pub mod result;
pub mod review;
pub mod stats;
pub mod welcome;

use std::time::Duration;

use ratatui::layout::Position;

use crate::context::{Context, Request};
use crate::jobs::Reply;
use crate::session::Event;
use crate::widgets::keymap::{Binding, Direction, Intent};

/// The contract of a screen. It also implements `Widget` for its [`View`](crate::context::View).
pub trait Component {
    /// Returns the keys that it takes, which fill the footer too. The first that matches a key wins.
    fn bindings(&self, context: Context) -> Vec<Binding>;

    /// Updates its own state, and returns what it wants the app to do. It does no I/O.
    fn update(&mut self, message: Message, context: Context) -> Vec<Request>;

    /// Returns when it next needs a [`Message::Tick`], if it is waiting for a time.
    fn wake_at(&self, _: Context) -> Option<Duration> {
        None
    }
}

/// Everything that a screen can be told. Only the top screen hears these, except where noted.
#[derive(Clone, Copy)]
pub enum Message<'a> {
    /// The screen has just been created.
    Opened,
    /// A key that one of its bindings takes, or a click on the footer.
    Intent(Intent),
    Hover(Position),
    Click(Position),
    Wheel(Direction),
    Paste(&'a str),
    /// Why the session refused its last command, for the player.
    Refused(&'a str),
    /// An answer from some job. Covered screens hear it too, so that their work goes on.
    Reply(&'a Reply),
    /// What has happened in the game in play. Covered screens hear it too.
    Event(&'a Event),
    /// The last message of every update: the time or the stored data may have changed.
    Tick,
}
