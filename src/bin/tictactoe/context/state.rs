//! The state shared by all screens, and their read-only access to it.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Size;
use tictactoe::Limits;
use tictactoe::coach::Coach;
use tictactoe::variant::Game;

use super::playback::{PassThrough, Playback};
use super::request::{Question, Request, Transition};
use crate::config::{Config, Settings};
use crate::jobs::{Job, JobHandle, Replier};
use crate::learn::Seen;
use crate::player::{NextStep, Profile};
use crate::round::{ReviewUpdate, Round};
use crate::session::Session;
use crate::storage::{PlayerData, Progress, Roster};
use crate::widgets::{Page, SheetLayout};
use crate::words::playback::Frame;
use crate::words::{self, Narrator};

/// The duration of the animation that draws a new mark.
pub const MARK_TIME: Duration = Duration::from_millis(160);
/// The duration of the animation that strikes through the winning line.
pub const STRIKE_TIME: Duration = Duration::from_millis(300);
/// The interval between redraws during an animation.
const FRAME_TIME: Duration = Duration::from_millis(20);

/// The state shared by all screens. Only the app changes it, and screens read it through a
/// [`Context`].
#[derive(Clone)]
pub struct State {
    pub config: Config,
    pub session: Session,
    pub roster: Roster,
    /// The current player's stored games and progress.
    pub data: Arc<PlayerData>,
    /// The current player's statistics and levels, derived from the history in `data`.
    pub profile: Profile,
    /// The puzzles already shown to the current player in this run of the program, kept to avoid
    /// repeating them.
    pub seen_puzzles: Seen,
    pub size: Size,
    /// The time since the program started.
    pub now: Duration,
    /// The wall-clock time of the last update, in seconds since the Unix epoch.
    pub unix_time: u64,
    /// The pending confirmation prompt. While it is set, keys go to it and not to the screen.
    pub question: Option<Question>,
    /// The sequence of moves being played back, which the top screen shows in place of its own
    /// position.
    pub playback: Option<Playback>,
    /// The jobs that screens have spawned and the event loop has not started yet.
    pub new_jobs: RefCell<Vec<Job>>,
}

impl State {
    pub fn new(config: Config, session: Session, roster: Roster) -> Self {
        Self {
            config,
            session,
            roster,
            data: Arc::default(),
            profile: Profile::default(),
            seen_puzzles: Seen::default(),
            size: Size::ZERO,
            now: Duration::ZERO,
            unix_time: 0,
            question: None,
            playback: None,
            new_jobs: RefCell::default(),
        }
    }

    pub fn context(&self) -> Context<'_> {
        Context { state: self }
    }
}

/// A screen's read-only handle to the shared [`State`]. To change anything, a screen returns a
/// [`Request`].
#[derive(Clone, Copy)]
pub struct Context<'a> {
    state: &'a State,
}

impl<'a> Context<'a> {
    pub fn config(self) -> &'a Config {
        &self.state.config
    }

    pub fn settings(self) -> &'a Settings {
        self.state.config.settings()
    }

    pub fn session(self) -> &'a Session {
        &self.state.session
    }

    /// Returns the session's current game, or the most recent one if none is in progress. Before
    /// the first game it is an empty placeholder.
    pub fn round(self) -> &'a Round {
        self.state.session.round()
    }

    pub fn roster(self) -> &'a Roster {
        &self.state.roster
    }

    pub fn data(self) -> &'a PlayerData {
        &self.state.data
    }

    pub fn progress(self) -> &'a Progress {
        &self.state.data.progress
    }

    pub fn profile(self) -> &'a Profile {
        &self.state.profile
    }

    pub fn size(self) -> Size {
        self.state.size
    }

    /// Returns the time since the program started.
    pub fn now(self) -> Duration {
        self.state.now
    }

    pub fn unix_time(self) -> u64 {
        self.state.unix_time
    }

    /// Returns the alternative texts of the yes/no question that the top screen must draw, longest
    /// first. Returns `None` if there is no question, or the app draws it in a banner.
    pub fn question(self) -> Option<&'a [String]> {
        let question = self.state.question.as_ref().filter(|question| !question.is_in_banner)?;
        Some(&question.wordings)
    }

    pub fn playback(self) -> Option<&'a Playback> {
        self.state.playback.as_ref()
    }

    /// Returns a request to show the positions in `frames` on the board one at a time, or an empty
    /// list if `frames` is empty. `pass_through` selects the inputs that keep their normal action
    /// meanwhile.
    pub fn play(self, frames: Vec<Frame>, pass_through: PassThrough) -> Vec<Request> {
        Vec::from_iter(Playback::new(frames, self.now(), pass_through).map(Request::Play))
    }

    pub fn narrator(self, game: &Game) -> Narrator {
        Narrator::new(game, self.settings().keypad)
    }

    /// Returns an empty text page as wide as the text area of a scrolling screen, such as
    /// Instructions, at the current terminal size.
    pub fn blank_page(self) -> Page {
        Page::new(SheetLayout::new(self.size()).body.width.into(), self.settings().theme.palette)
    }

    /// Returns the progress, from 0 to 1, of an animation that started at `since` and lasts for
    /// `length`. Returns 1 if `since` is `None` or animations are off.
    pub fn animation(self, since: Option<Duration>, length: Duration) -> f32 {
        let since = since.filter(|_| self.settings().animations);
        since
            .map_or(1.0, |since| self.now().saturating_sub(since).div_duration_f32(length).min(1.0))
    }

    /// Returns when the next frame of an animation is due, or `None` once it is over.
    pub fn next_frame(self, since: Option<Duration>, length: Duration) -> Option<Duration> {
        (self.animation(since, length) < 1.0).then(|| self.now() + FRAME_TIME)
    }

    /// Queues `work` to run on a background thread, limited to the `think_time` setting. Dropping
    /// the handle cancels it. See [`Job::new`].
    pub fn spawn<T: Send + Sync + 'static>(
        self,
        work: impl Fn(&Limits, Replier<T>) + Send + Sync + 'static,
    ) -> JobHandle<T> {
        self.spawn_within(self.settings().think_time.duration(), work)
    }

    pub fn spawn_within<T: Send + Sync + 'static>(
        self,
        time: Duration,
        work: impl Fn(&Limits, Replier<T>) + Send + Sync + 'static,
    ) -> JobHandle<T> {
        let (job, handle) = Job::new(time, work);
        self.state.new_jobs.borrow_mut().push(job);
        handle
    }

    /// Spawns a job that reviews `game`, and replies with its progress and then the reviewed moves.
    pub fn spawn_review(self, game: Game) -> JobHandle<ReviewUpdate> {
        self.spawn(move |limits, reply| {
            let progress = |percent| reply(ReviewUpdate::Progress(percent));
            if let Some(moves) = Coach::default().review(&game, limits, progress) {
                reply(ReviewUpdate::Done(moves));
            }
        })
    }

    /// Returns the time limit for one search in the current game.
    pub fn move_time(self) -> Duration {
        self.round().limits(self.settings()).time()
    }

    /// Returns the suggested next step for the player, such as a lesson or a harder game, or `None`
    /// if there is nothing to suggest.
    pub fn next_step(self) -> Option<NextStep> {
        self.profile().next_step(self.progress(), self.settings().difficulty)
    }

    /// Returns a request to start the suggested next step, or an empty list if there is none.
    pub fn take_next_step(self) -> Vec<Request> {
        Vec::from_iter(self.next_step().map(Transition::NextStep).map(Request::Go))
    }

    /// Returns a long and a short description of how the next game will differ from the current
    /// one, or `None` if it will not differ or a remote host decides.
    pub fn next_game(self) -> Option<[String; 2]> {
        words::next_game(self.round(), &self.session().preview(self.settings())?, self.settings())
    }

    /// Returns the footer label for the key that restores a lost network connection, or `None` if
    /// there is no connection that can be restored.
    pub fn reconnect_label(self) -> Option<&'static str> {
        let friend = self.session().friend()?;
        if friend.can_rejoin() {
            Some("join again")
        } else {
            friend.can_host_again().then_some("wait for another")
        }
    }
}
