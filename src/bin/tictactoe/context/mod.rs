//! The interface between the screens and the app. A screen reads shared state through a
//! [`Context`], and changes it only by returning a [`Request`]. Start with `state.rs` and
//! `request.rs`, which define those two.

mod playback;
mod request;
mod setting;
mod state;
mod view;

pub use playback::{PassThrough, Playback};
pub use request::{NewGame, OnYes, Question, Request, Subject, Transition};
pub use setting::{Setting, Step};
pub use state::{Context, MARK_TIME, STRIKE_TIME, State};
pub use view::View;
