//! What goes into the state machine, and what it asks to have done.

use ratatui::layout::{Position, Size};
use tictactoe::Mark;

use crate::config::ConfigFile;
use crate::record::Chore;

use super::{Answer, Job, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Down,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case.
    Char(char),
    Arrow(Direction),
    Enter,
    Esc,
}

#[derive(Clone, Debug)]
pub enum Action {
    Key(Key),
    /// Ctrl-C.
    Interrupt,
    Hover(Position),
    Click(Position),
    Wheel(Direction),
    Resize(Size),
    /// Nothing but the time has changed.
    Tick,
    /// From a [`Job`] with this ticket.
    Answer(u64, Answer),
    /// The config file as it is now, after [`Effect::Reload`].
    Reloaded(Intent, Result<Box<ConfigFile>, String>),
    /// How the latest [`Effect::Keep`] went, with the message for a failure.
    Kept(Result<(), String>),
    /// The game just recorded makes this many wins in a row.
    RunOfWins(usize),
}

/// What the player is about to do, once the config file has been read again.
#[derive(Clone, Copy, Debug)]
pub enum Intent {
    /// With the mark that was chosen for it, if one was.
    NewGame(Option<Mark>),
    /// To the next value, or for `false` the one before.
    Adjust(Setting, bool),
}

#[derive(Clone, Debug)]
pub enum Effect {
    Start(Job),
    /// Stop every job: their answers are no longer wanted.
    Cancel,
    Keep(Chore),
    Reload(Intent),
    Quit,
}
