//! The screens of the full-screen interface. Each is a folder with its own state, key bindings,
//! layout and widget, and depends on no other screen. Start with [`Component`] below, and then
//! `instructions`, the simplest screen.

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

/// The interface of a screen. A screen also implements `Widget` for its
/// [`View`](crate::context::View).
pub trait Component {
    /// Returns the screen's key bindings, which also fill the footer. The first binding that
    /// matches a key wins.
    fn bindings(&self, context: Context) -> Vec<Binding>;

    /// Updates the screen's own state for `message`, and returns its requests to the app. Must not
    /// do I/O.
    fn update(&mut self, message: Message, context: Context) -> Vec<Request>;

    /// Returns when the screen next needs a [`Message::Tick`], or `None` if it has no pending
    /// timer.
    fn wake_at(&self, _: Context) -> Option<Duration> {
        None
    }
}

/// A message from the app to a screen. Only the top screen receives it, except where noted.
#[derive(Clone, Copy)]
pub enum Message<'a> {
    /// Notice that the receiving screen has just been created and put on top.
    Opened,
    /// The intent of a key that matched one of the screen's bindings, or of a click on the footer.
    Intent(Intent),
    Hover(Position),
    Click(Position),
    Wheel(Direction),
    Paste(&'a str),
    /// The reason that the session refused the last command, as text for the player.
    Refused(&'a str),
    /// A reply from a background job. Covered screens receive it too, so that their work continues.
    Reply(&'a Reply),
    /// An event in the session's game. Covered screens receive it too.
    Event(&'a Event),
    /// Notice that the time or the stored data may have changed. The app sends it last, each time
    /// it updates.
    Tick,
}
