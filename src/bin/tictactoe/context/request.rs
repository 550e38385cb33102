//! The requests that a screen can return to the app.

use tictactoe::Mark;
use tictactoe::notation::Record;
use tictactoe::variant::{Game, Variant};

use super::playback::Playback;
use crate::config::Choice;
use crate::jobs::JobHandle;
use crate::learn::{Lesson, Seen, Topic, Trainer};
use crate::net::ConnectRequest;
use crate::player::NextStep;
use crate::round::{Ending, Review, ReviewUpdate, Round};
use crate::session::Command;
use crate::storage::{Change, PlayerEdit};

/// An action that a screen asks the app to perform.
#[derive(Clone)]
pub enum Request {
    Go(Transition),
    /// Sends a command to the session. If it is refused, the top screen is sent the reason.
    Command(Command),
    /// Applies a menu choice. This is the only way for a screen to change a setting.
    Choose(Choice),
    Ask(Question),
    Play(Playback),
    /// Shows a message in a banner over the screen until the next key or click.
    Notify(String),
    /// Copies the game's one-line notation to the clipboard, and displays it.
    Copy(Record),
    /// Deletes this saved unfinished game, unless another window has since played moves in it.
    Discard(Box<Round>),
    EditPlayers(PlayerEdit),
    SaveProgress(Change),
    RememberPuzzles(Seen),
}

/// A change of screen. `app/transitions.rs` carries each one out.
#[derive(Clone)]
pub enum Transition {
    /// Returns to the main menu, leaving the current game and closing any network connection.
    Welcome,
    Instructions(Subject),
    /// Shows the Game screen for the game that the session has opened.
    Game,
    /// Shows the Result screen, with the final board and the outcome of the game just played.
    Result {
        ending: Ending,
        /// Whether the game has only just ended, in which case its last move is animated.
        just_ended: bool,
    },
    /// Closes the top screen, revealing the one below it.
    Back,
    Quit,

    // `NewGame`, `RestartGame` and `ContinueGame` make the session open a game. Its `Event::Opened`
    // then triggers the `Game` transition.
    NewGame(NewGame),
    RestartGame,
    /// Resumes the latest saved state of this unfinished game, which another window may have
    /// changed since it was displayed.
    ContinueGame(Box<Round>),

    /// Opens the lobby and starts hosting or joining a network game.
    Connect(ConnectRequest),
    /// Reconnects a guest to its host, or makes a host listen for a new guest.
    Reconnect,
    Review(Box<Round>),
    /// Opens the Review screen for the game just finished, given the part of the review computed so
    /// far and the job that is computing the rest.
    ReviewOfResult(Box<Review>, JobHandle<ReviewUpdate>),
    /// Opens the analysis board at this position, for the game of the topmost Review screen. Opens
    /// nothing if there is no Review screen.
    Analysis(Game),
    /// Starts a practice game against the computer from this position. Refused while there is a
    /// network peer.
    PlayOn(Game),
    /// Opens exercises in which the player retries moves from a review.
    Retry(Box<Trainer>),
    /// Shows the menu's list of lessons.
    Lessons,
    /// Starts this lesson, and then continues with the later lessons of its course.
    Course(&'static Lesson),
    /// Starts this lesson only.
    Lesson(&'static Lesson),
    /// Opens the puzzle screen. The value asks for puzzles that are won in that many moves, if
    /// given.
    Puzzles(Option<u8>),
    Stats,
    Players,
    NextStep(NextStep),
    /// Shows the dialog for opening a game from text or a file. The value is pasted text to open
    /// immediately, if any. Refused while there is a network peer.
    Open(Option<String>),
}

/// The player's selections for a new game, which are applied as menu choices when it starts.
#[derive(Clone, Copy, Default)]
pub struct NewGame {
    pub mark: Option<Mark>,
    /// The program's suggestion of what to play next, such as a harder opponent, if the player
    /// accepted one. The game uses its settings.
    pub step: Option<NextStep>,
}

/// The topic of an Instructions screen.
#[derive(Clone, Copy)]
pub enum Subject {
    /// The instructions shown before a game, which the player starts by pressing `Y`. Holds the
    /// player's mark, and the program's suggestion to play this game, if there was one.
    NextGame(Mark, Option<NextStep>),
    Board(Variant),
    /// The instructions for an exercise: a lesson, a puzzle or a retry of a mistake.
    Exercise(Topic),
    Result,
    Review(Variant),
    Analysis,
}

/// A yes/no confirmation prompt. The app handles the answer, and "no" just dismisses it.
#[derive(Clone)]
pub struct Question {
    /// Alternative texts of the question, longest first, so that one fits the available space.
    pub wordings: Vec<String>,
    pub on_yes: OnYes,
    /// The requests to perform if the player answers "all" instead of yes or no, as when discarding
    /// every saved game. `None` if that answer is not offered.
    pub on_all: Option<Vec<Request>>,
    /// Whether the app draws the question in a banner, because the top screen has no area for it.
    pub is_in_banner: bool,
}

/// The action to take when a [`Question`] is answered with yes.
#[derive(Clone)]
pub enum OnYes {
    Do(Vec<Request>),
    /// An exit from the game or the program, performed without asking again about what would be
    /// lost.
    Leave(Transition),
}

impl Request {
    /// Returns a request to ask a yes/no question, drawn by the screen, that performs `on_yes` if
    /// the player confirms.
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
