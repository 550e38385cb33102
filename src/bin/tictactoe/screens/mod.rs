//! The screens. Each is a folder with its state, keys, layout and widget, and knows no other.

pub mod analysis;
pub mod game;
pub mod instructions;
pub mod learn;
pub mod lobby;
pub mod open;
pub mod result;
pub mod review;
pub mod stats;
pub mod welcome;

use std::time::Duration;

use ratatui::layout::Position;
use tictactoe::Mark;
use tictactoe::coach::ReviewedMove;
use tictactoe::variant::Variant;

use crate::config::Choice;
use crate::net::Call;
use crate::record::Slot;
use crate::round::{Review, Round};
use crate::session::learn::{Lesson, Topic, Trainer};
use crate::session::{Event, NextStep};
use crate::shared::{Playback, Reply, Shared, Ticket};
use crate::widgets::keymap::{Binding, Direction, Intent};

/// Where a screen wants to go. `app/transitions.rs` takes it there.
#[derive(Clone)]
#[must_use]
pub enum Go {
    Stay,
    /// To the screen that this one was opened over.
    Back,
    /// To the top of the menu, leaving any game and any friend.
    Menu,
    Quit,
    /// The instructions before a game.
    Instructions,
    /// The instructions for a screen, over it.
    Help(Subject),
    /// With the menu choices to make as it starts.
    NewGame(Vec<Choice>),
    Restart,
    /// The game on offer, which is read again from its slot first.
    Continue(Slot),
    Call(Call),
    /// Calls the host again, or listens for another friend.
    Reconnect,
    Review(Box<Round>),
    /// In place of this screen.
    ReviewInstead(Box<Round>),
    /// The review of the game in play, which has begun already.
    ReviewResult(Box<Review>, Ticket<ReviewedMove>),
    /// The position on view in [`Shared::study`], with any job that reviews its game.
    Analysis(Option<Ticket<ReviewedMove>>),
    /// Second tries at a review's moves.
    Retry(Box<Trainer>),
    /// The list of lessons.
    Lessons,
    /// A lesson, and those that follow it.
    Course(&'static Lesson),
    /// One lesson.
    Lesson(&'static Lesson),
    /// With the length of the win, where one was asked for.
    Puzzles(Option<u8>),
    Stats,
    Next(NextStep),
    /// The same, in place of this screen.
    NextInstead(NextStep),
    /// With the text to open at once, if some was pasted.
    Open(Option<String>),
}

/// What instructions are about.
#[derive(Clone, Copy)]
pub enum Subject {
    /// The game that `Y` starts, with the player's mark in it, and the step that suggests it.
    NextGame(Mark, Option<NextStep>),
    Board(Variant),
    /// A lesson, a puzzle or a second try.
    Exercise(Topic),
    Review(Variant),
    Analysis,
}

/// What the app asks of a screen. It also draws the screen's [`View`](crate::shared::View).
pub trait Component {
    /// The keys that it takes, which fill the footer too. The first that matches a key has it.
    fn bindings(&self, shared: &Shared) -> Vec<Binding>;

    /// [`Intent::Quit`] comes here only while it [guards](Self::guards_quit) that.
    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go;

    /// Whether it has something to do or to ask before the program ends.
    fn guards_quit(&self, _: &Shared) -> bool {
        false
    }

    /// Whether it shows what the next game will be, and so must notice an edit to the config.
    fn shows_settings(&self) -> bool {
        false
    }

    /// What moves its cursor or its pointer to the mouse.
    fn pointed_at(&self, _: Position, _: &Shared) -> Option<Intent> {
        None
    }

    fn clicked(&self, at: Position, shared: &Shared) -> Vec<Intent> {
        match self.pointed_at(at, shared) {
            Some(Intent::Point(cell)) => vec![Intent::Place(cell)],
            Some(point) => vec![point, Intent::Confirm],
            None => Vec::new(),
        }
    }

    fn scrolled(&self, direction: Direction) -> Option<Intent> {
        Some(Intent::Move(direction))
    }

    fn on_paste(&mut self, _: &str, _: &mut Shared) -> Go {
        Go::Stay
    }

    /// Every screen in the stack hears every reply, so work goes on behind the one that shows.
    fn on_reply(&mut self, _: &Reply, _: &mut Shared) -> Go {
        Go::Stay
    }

    /// Every screen in the stack hears what the session says.
    fn on_event(&mut self, _: &Event, _: &mut Shared) {}

    /// The disk has given what the screen [waited for](Shared::wait_for), or is too slow.
    fn on_ready(&mut self, _: &mut Shared) {}

    /// After every update, while it shows.
    fn on_tick(&mut self, _: &mut Shared) -> Go {
        Go::Stay
    }

    /// When it next needs a tick.
    fn wake_at(&self, _: &Shared) -> Option<Duration> {
        None
    }

    /// Where it keeps a line that it plays out on its board.
    fn playback(&self) -> Option<&Playback> {
        None
    }

    fn playback_mut(&mut self) -> Option<&mut Playback> {
        None
    }
}
