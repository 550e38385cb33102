//! What a screen can ask the app to do.

use tictactoe::Mark;
use tictactoe::notation::Record;
use tictactoe::variant::{Game, Variant};

use super::playback::Playback;
use crate::config::Choice;
use crate::jobs::JobHandle;
use crate::learn::{Lesson, Seen, Topic, Trainer};
use crate::net::Call;
use crate::player::NextStep;
use crate::round::{Ending, Review, ReviewUpdate, Round};
use crate::session::Command;
use crate::storage::{Change, PlayerEdit};

#[derive(Clone)]
pub enum Request {
    Go(Transition),
    /// A command for the session. If it is refused, the screen is told why.
    Command(Command),
    /// A choice in the menu: the only way for a screen to change a setting.
    Choose(Choice),
    Ask(Question),
    Play(Playback),
    /// Shows a message over the screen, until the next key.
    Notify(String),
    /// Copies the game to the clipboard, and shows its line.
    Copy(Record),
    /// Deletes this unfinished game, unless another window has played it on.
    Discard(Box<Round>),
    EditPlayers(PlayerEdit),
    SaveProgress(Change),
    RememberPuzzles(Seen),
}

/// A change of screen. `app/transitions.rs` carries each one out.
#[derive(Clone)]
pub enum Transition {
    /// The top of the menu, leaving any game and any friend.
    Welcome,
    Instructions(Subject),
    /// The session's game, once the session has opened one.
    Game,
    /// The result of the session's game.
    Result {
        ending: Ending,
        /// Whether the last move has just been made, so that it is animated.
        was_seen: bool,
    },
    /// The screen that this one was opened over.
    Back,
    Quit,

    // These three have the session open a game, which then leads to `Game`.
    NewGame(NewGame),
    RestartGame,
    /// The unfinished game that was shown as this, as it stands now.
    ContinueGame(Box<Round>),

    /// The lobby, hosting or joining.
    Call(Call),
    /// Calls the host again, or listens for another friend.
    Reconnect,
    Review(Box<Round>),
    /// The review of the session's game, as far as it has come, with the job that brings the rest.
    ReviewOfResult(Box<Review>, JobHandle<ReviewUpdate>),
    /// The analysis board at this position, for the game in the nearest review.
    Analysis(Game),
    /// A practice game against the computer from this position.
    PlayOn(Game),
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
    Players,
    NextStep(NextStep),
    /// The Open box, with the text to open at once if some was pasted.
    Open(Option<String>),
}

/// What the player has picked for a new game. It becomes a menu choice as the game starts.
#[derive(Clone, Copy, Default)]
pub struct NewGame {
    pub mark: Option<Mark>,
    /// The suggestion that the game follows.
    pub step: Option<NextStep>,
}

/// What a page of instructions is about.
#[derive(Clone, Copy)]
pub enum Subject {
    /// The game that `Y` starts, with the player's mark in it, and the step that suggests it.
    NextGame(Mark, Option<NextStep>),
    Board(Variant),
    /// A lesson, a puzzle or a second try.
    Exercise(Topic),
    Result,
    Review(Variant),
    Analysis,
}

/// A yes/no question. The app takes the answer, and a no does nothing.
#[derive(Clone)]
pub struct Question {
    /// Ways to put it, the fullest first.
    pub wordings: Vec<String>,
    pub on_yes: OnYes,
    /// What the third answer, "all", does. Most questions have none.
    pub on_all: Option<Vec<Request>>,
    /// Whether the app draws it over the screen, which has no place for it.
    pub is_in_banner: bool,
}

#[derive(Clone)]
pub enum OnYes {
    Do(Vec<Request>),
    /// Leaves a game, or the program, in spite of what would be lost.
    Leave(Transition),
}

impl Request {
    /// Returns a request to ask a question, which the screen draws, and after a yes to do `on_yes`.
    pub fn ask(wordings: impl Into<Vec<String>>, on_yes: Vec<Self>) -> Self {
        Self::Ask(Question::new(wordings.into(), OnYes::Do(on_yes)))
    }
}

impl Question {
    pub fn new(wordings: Vec<String>, on_yes: OnYes) -> Self {
        Self { wordings, on_yes, on_all: None, is_in_banner: false }
    }
}

impl From<Request> for Vec<Request> {
    fn from(request: Request) -> Self {
        vec![request]
    }
}

impl From<Transition> for Vec<Request> {
    fn from(transition: Transition) -> Self {
        vec![Request::Go(transition)]
    }
}
