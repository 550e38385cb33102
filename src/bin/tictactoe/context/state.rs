//! The state that outlives a screen, and the read-only access that screens have to it.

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

/// How long a new mark takes to draw itself in.
pub const MARK_TIME: Duration = Duration::from_millis(160);
/// How long the winning line takes to be struck through.
pub const STRIKE_TIME: Duration = Duration::from_millis(300);
const FRAME_TIME: Duration = Duration::from_millis(20);

/// The app owns this, and alone changes it. Screens see it through a [`Context`].
#[derive(Clone)]
pub struct State {
    pub config: Config,
    pub session: Session,
    pub roster: Roster,
    /// The current player's.
    pub data: Arc<PlayerData>,
    /// Worked out from the history in `data`.
    pub profile: Profile,
    /// The puzzles posed in this run.
    pub seen_puzzles: Seen,
    pub size: Size,
    /// The time since the program started.
    pub now: Duration,
    /// The time at the last input, in seconds since 1970.
    pub unix_time: u64,
    /// While there is one, the app takes the keys.
    pub question: Option<Question>,
    /// The line of play that the top screen shows in place of its own position.
    pub playback: Option<Playback>,
    /// The jobs that screens have spawned, and the event loop has yet to start.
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

/// A screen's view of the app. Nothing can be changed through it: a screen returns a
/// [`Request`] instead.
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

    /// Returns the game in play, or the last one.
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

    /// Returns the wordings of the yes/no question that the top screen should draw, the fullest first.
    pub fn question(self) -> Option<&'a [String]> {
        let question = self.state.question.as_ref().filter(|question| !question.is_in_banner)?;
        Some(&question.wordings)
    }

    pub fn playback(self) -> Option<&'a Playback> {
        self.state.playback.as_ref()
    }

    /// Returns the request that plays `frames` out, or none if there are none.
    pub fn play(self, frames: Vec<Frame>, pass_through: PassThrough) -> Vec<Request> {
        Vec::from_iter(Playback::new(frames, self.now(), pass_through).map(Request::Play))
    }

    pub fn narrator(self, game: &Game) -> Narrator {
        Narrator::new(game, self.settings().keypad)
    }

    /// Returns an empty page as wide as the screen shows one.
    pub fn blank_page(self) -> Page {
        Page::new(SheetLayout::new(self.size()).body.width.into(), self.settings().theme.palette)
    }

    /// Returns how far an animation has come, from 0 to 1. One that never began, or is turned off,
    /// is over.
    pub fn animation(self, since: Option<Duration>, length: Duration) -> f32 {
        let since = since.filter(|_| self.settings().animations);
        since
            .map_or(1.0, |since| self.now().saturating_sub(since).div_duration_f32(length).min(1.0))
    }

    /// Returns when the next frame of an animation is due, or `None` once it is over.
    pub fn next_frame(self, since: Option<Duration>, length: Duration) -> Option<Duration> {
        (self.animation(since, length) < 1.0).then(|| self.now() + FRAME_TIME)
    }

    /// Has `work` done on another thread, within the `think_time` in force. See [`Job::new`].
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

    /// Starts to review `game`.
    pub fn spawn_review(self, game: Game) -> JobHandle<ReviewUpdate> {
        self.spawn(move |limits, reply| {
            let progress = |percent| reply(ReviewUpdate::Progress(percent));
            if let Some(moves) = Coach::default().review(&game, limits, progress) {
                reply(ReviewUpdate::Done(moves));
            }
        })
    }

    /// Returns the time that the game in play allows for a move.
    pub fn move_time(self) -> Duration {
        self.round().limits(self.settings()).time()
    }

    /// Returns the most useful thing for the player to do next.
    pub fn next_step(self) -> Option<NextStep> {
        self.profile().next_step(self.progress(), self.settings().difficulty)
    }

    /// Returns the request that goes to the next step, or none if there is no step.
    pub fn take_next_step(self) -> Vec<Request> {
        Vec::from_iter(self.next_step().map(Transition::NextStep).map(Request::Go))
    }

    /// Returns how the next game will differ from the session's, at length and in brief.
    pub fn next_game(self) -> Option<[String; 2]> {
        words::next_game(self.round(), &self.session().preview(self.settings())?, self.settings())
    }

    /// Returns the footer's word for the key that restores a broken link, if that can be done.
    pub fn reconnect_label(self) -> Option<&'static str> {
        let friend = self.session().friend()?;
        if friend.can_rejoin() {
            Some("join again")
        } else {
            friend.can_host_again().then_some("wait for another")
        }
    }
}
