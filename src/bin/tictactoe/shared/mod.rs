//! What outlives a screen, and how a screen asks for work to be done.

mod effect;
mod job;
mod playback;
mod saves;

use std::collections::VecDeque;
use std::time::Duration;

pub use effect::{Effect, Need};
pub use job::{Archive, Asked, Job, Lane, Reply, Task, Ticket};
pub use playback::{LetThrough, Playback};
use ratatui::layout::Size;
use saves::Saves;
use tictactoe::coach::{Coach, ReviewedMove};
use tictactoe::notation;
use tictactoe::variant::Game;

use crate::config::{Choice, Config, Settings};
use crate::record::{Progress, SaveRequest};
use crate::round::Round;
use crate::session::learn::Seen;
use crate::session::study::Study;
use crate::session::{Command, Event, FriendEvent, NextStep, Profile, Session};
use crate::widgets::{Look, Page, SheetLayout};
use crate::words::{self, Narrator};

/// How long a new mark takes to draw itself in.
pub const MARK_TIME: Duration = Duration::from_millis(160);
/// How long the winning line takes to be struck through.
pub const STRIKE_TIME: Duration = Duration::from_millis(300);
const FRAME_TIME: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Shared {
    pub config: Config,
    pub session: Session,
    pub size: Size,
    /// Counted from the start.
    pub now: Duration,
    /// A message over the screen, until the next key.
    pub notice: Option<String>,
    /// The game that has just been copied, which is on view until the next key.
    pub copied: Option<String>,
    pub saves: Saves,
    pub progress: Progress,
    /// Until the record has been read.
    pub reading_profile: Option<Ticket<Profile>>,
    pub seen_puzzles: Seen,
    /// The analysis board of the game that was last on it.
    pub study: Study,
    /// What is to be done, once the update is over.
    pub effects: Vec<Effect>,
    /// What the session has said, and the screens have yet to hear.
    pub events: VecDeque<Event>,
    pub awaited: Option<Need>,
}

/// The widget for a screen of type `T`.
pub struct View<'a, T> {
    pub screen: &'a T,
    pub shared: &'a Shared,
    pub look: Look,
}

impl Shared {
    pub fn new(config: Config, session: Session) -> Self {
        Self {
            study: Study::new(session.round()),
            config,
            session,
            size: Size::ZERO,
            now: Duration::ZERO,
            notice: None,
            copied: None,
            saves: Saves::default(),
            progress: Progress::default(),
            reading_profile: None,
            seen_puzzles: Seen::default(),
            effects: Vec::new(),
            events: VecDeque::new(),
            awaited: None,
        }
    }

    /// The game in play, or the last one.
    pub fn round(&self) -> &Round {
        self.session.round()
    }

    pub fn settings(&self) -> &Settings {
        self.config.settings()
    }

    pub fn narrator(&self, game: &Game) -> Narrator {
        Narrator::new(game, self.settings().keypad)
    }

    /// A page as wide as the screen shows one.
    pub fn blank_page(&self) -> Page {
        Page::new(SheetLayout::new(self.size).body.width.into(), self.settings().theme.palette)
    }

    /// How far an animation has come, from 0 to 1. One that never began, or is turned off, is over.
    pub fn animation(&self, since: Option<Duration>, length: Duration) -> f32 {
        let since = since.filter(|_| self.settings().animations);
        since.map_or(1.0, |since| self.now.saturating_sub(since).div_duration_f32(length).min(1.0))
    }

    pub fn copy(&mut self, game: &Game) {
        let line = notation::to_line(game);
        self.effects.push(Effect::Copy(line.clone()));
        self.copied = Some(line);
    }

    /// When the next frame of an animation is due, until it is over.
    pub fn next_frame(&self, since: Option<Duration>, length: Duration) -> Option<Duration> {
        (self.animation(since, length) < 1.0).then(|| self.now + FRAME_TIME)
    }

    /// Gives the session a `command` that it has no cause to refuse. If it does, a notice says why.
    pub fn perform(&mut self, command: Command) {
        if let Err(why) = self.attempt(command) {
            self.notice = Some(why);
        }
    }

    /// Gives the session a `command`. The error says why it was refused, for the player.
    pub fn attempt(&mut self, command: Command) -> Result<(), String> {
        let events = self.session.handle(command, self.config.settings());
        for event in events.map_err(|refusal| self.narrator(&self.round().game).refusal(refusal))? {
            match event {
                Event::Save(request) => self.save(*request),
                Event::Call(call) => self.effects.push(Effect::Call(call)),
                Event::Send(message) => self.effects.push(Effect::Send(message)),
                Event::HangUp => self.effects.push(Effect::HangUp),
                Event::Friend(FriendEvent::Notice(words)) => self.notice = Some(words.into()),
                Event::StandIn(refusal) => self.notice = Some(words::stand_in(&refusal)),
                for_screens => self.events.push_back(for_screens),
            }
        }
        Ok(())
    }

    /// Has `work` done on another thread, with the time that the settings allow.
    pub fn start<T: Send + Sync + 'static>(
        &mut self,
        lane: Lane,
        work: impl Fn(&Task<T>) + Send + Sync + 'static,
    ) -> Ticket<T> {
        self.start_within(self.settings().think_time.duration(), lane, work)
    }

    pub fn start_within<T: Send + Sync + 'static>(
        &mut self,
        time: Duration,
        lane: Lane,
        work: impl Fn(&Task<T>) + Send + Sync + 'static,
    ) -> Ticket<T> {
        let (job, ticket) = Job::new(lane, time, work);
        self.effects.push(Effect::Start(job));
        ticket
    }

    /// The time that the game in play allows for a move.
    pub fn move_time(&self) -> Duration {
        self.round().limits(self.settings()).time()
    }

    /// A record that cannot be read counts as an empty one. Stats says why.
    pub fn read_profile(&mut self) {
        let read = |task: &Task<_>| {
            task.reply(Profile::new(task.archive.stats(task.limits).unwrap_or_default()));
        };
        self.reading_profile = Some(self.start(Lane::Profile, read));
    }

    pub fn next_step(&self) -> Option<NextStep> {
        self.session
            .profile()
            .next_step(&self.progress, self.settings().difficulty)
            .filter(|_| self.reading_profile.is_none())
    }

    pub fn choose(&mut self, choice: &Choice) {
        let edits = self.config.choose(choice);
        self.effects.extend((!edits.is_empty()).then_some(Effect::EditChoices(edits)));
    }

    /// Returns how the next game will differ from the session's, at length and in brief.
    pub fn next_game(&self) -> Option<[String; 2]> {
        words::next_game(self.round(), &self.session.preview(self.settings())?, self.settings())
    }

    /// Its answers come last move first.
    pub fn start_review(&mut self, game: Game) -> Ticket<ReviewedMove> {
        self.start(Lane::Review, move |task| {
            Coach::default().review(&game, task.limits, |played| task.reply(played.clone()));
        })
    }

    pub fn wait_for(&mut self, need: Need) {
        self.effects.extend(match need {
            Need::Config => Some(Effect::ReadConfig),
            Need::Unfinished(place) => Some(Effect::ReadUnfinished(place)),
            Need::TakenUp(slot) => Some(Effect::TakeUp(slot)),
            // The work that brings these is asked for apart from this.
            Need::Receipt | Need::Profile => None,
        });
        self.awaited = Some(need);
    }

    pub fn save(&mut self, request: SaveRequest) {
        if matches!(request, SaveRequest::Finish(_)) {
            self.wait_for(Need::Receipt);
        }
        self.saves.expect(&request);
        let has_ended = matches!(request, SaveRequest::Finish(_) | SaveRequest::Forget(_));
        self.effects.push(Effect::Save(request));
        if has_ended {
            self.effects.push(Effect::ReadUnfinished(0));
        }
    }

    /// The footer's word for the key that mends a broken link, if that can be done.
    pub fn reconnect_label(&self) -> Option<&'static str> {
        let friend = self.session.friend()?;
        if friend.can_rejoin() {
            Some("join again")
        } else {
            friend.can_host_again().then_some("wait for another")
        }
    }
}
