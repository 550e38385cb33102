//! What a screen may read, in [`Context`], and what it may ask for, in [`Request`].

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
