//! The state machine. It does no I/O: actions and the time come in, and effects go out.

mod action;
mod bindings;
mod finished;
#[cfg(test)]
pub mod harness;
mod instructions;
mod job;
mod manual;
mod menu;
mod mouse;
mod playing;
mod reviewing;
mod shared;
mod stats;
#[cfg(test)]
mod tests;
mod welcome;

use std::mem;
use std::time::Duration;

use ratatui::layout::Rect;

use crate::layout;
use crate::util::text;

pub use action::{Action, Direction, Effect, Intent, Key};
pub use bindings::Binding;
use bindings::Command;
pub use finished::Finished;
pub use instructions::Instructions;
pub use job::{Answer, Job, Task};
pub use menu::{Row, Setting};
pub use playing::{Asked, Playing, Question};
pub use reviewing::Reviewing;
pub use shared::Shared;
pub use stats::StatsPage;
pub use welcome::Welcome;

/// How long a new mark takes to draw itself in.
pub const MARK_TIME: Duration = Duration::from_millis(160);
/// How long the winning line takes to be struck through.
pub const STRIKE_TIME: Duration = Duration::from_millis(300);
const FRAME_TIME: Duration = Duration::from_millis(20);

/// Each screen owns its data. A new one is a variant here, a file beside this and one in `ui`.
#[derive(Clone, Debug)]
pub enum Screen {
    Welcome(Welcome),
    Instructions(Instructions),
    Game(Playing),
    Result(Finished),
    Review(Reviewing),
    Stats(StatsPage),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Welcome(Welcome::default())
    }
}

#[derive(Clone, Debug)]
pub struct App {
    pub screen: Screen,
    pub shared: Shared,
    /// The part of the screen that may have changed since it was last drawn.
    changed: Option<Rect>,
}

impl App {
    /// Opens on Welcome, or on the game where a position was given.
    /// The first [`update`](Self::update) returns what that game wants done.
    pub fn new(mut shared: Shared) -> Self {
        let screen = match shared.position {
            Some(_) => Playing::open(shared.new_session(None), &mut shared),
            None => Screen::default(),
        };
        Self { screen, shared, changed: None }
    }

    /// Takes in what happened at `now`, counted from the start, and returns what it wants done.
    pub fn update(&mut self, action: Action, now: Duration) -> Vec<Effect> {
        let keyed = if let Action::Key(key) = action { self.command_for(key) } else { None };
        let moves_cursor =
            matches!(keyed, Some(Command::Move(_))) || matches!(action, Action::Hover(_));
        let before = if moves_cursor { self.resting_cursor() } else { None };
        self.shared.now = now;
        self.take_in(action, keyed);
        self.screen = match mem::take(&mut self.screen) {
            Screen::Game(playing) => playing.settle(&mut self.shared),
            other => other,
        };
        let changed = before
            .and_then(|from| Some(from.union(self.resting_cursor()?)))
            .unwrap_or(self.shared.size.into());
        self.changed = Some(self.changed.map_or(changed, |earlier| earlier.union(changed)));
        self.shared.take_effects()
    }

    /// What needs drawing again. The commonest key of all, a move of the cursor, changes two cells.
    pub fn take_changed(&mut self) -> Rect {
        self.changed.take().unwrap_or_default()
    }

    /// The cursor's cell, where moving the cursor would change nothing else on the screen.
    fn resting_cursor(&self) -> Option<Rect> {
        match &self.screen {
            Screen::Game(playing) if self.shared.notice.is_none() && self.wake_at().is_none() => {
                playing.resting_cursor(&self.shared)
            }
            _ => None,
        }
    }

    fn command_for(&self, key: Key) -> Option<Command> {
        self.bindings().into_iter().find_map(|binding| binding.command_for(key))
    }

    /// `keyed` is the command of the key that `action` holds, if any.
    fn take_in(&mut self, action: Action, keyed: Option<Command>) {
        let dismissed = matches!(action, Action::Key(_) | Action::Click(_))
            && self.shared.notice.take().is_some();
        match action {
            // The click may have been on the message, and not meant for what lies under it.
            Action::Click(_) if dismissed => {}
            Action::Key(_) => self.obey_all(keyed),
            Action::Hover(at) => self.obey_all(self.pointed_at(at)),
            Action::Click(at) => self.obey_all(self.clicked(at)),
            Action::Wheel(_) if matches!(self.screen, Screen::Game(_)) => {}
            Action::Wheel(direction) => self.obey(Command::Move(direction)),
            Action::Interrupt => self.shared.ask_for(Effect::Quit),
            Action::Resize(size) => self.shared.size = size,
            Action::Answer(ticket, answer) if self.shared.expects(ticket) => self.hear(answer),
            Action::Answer(..) | Action::Tick => {}
            Action::Reloaded(intent, file) => {
                self.shared.absorb(file);
                self.carry_out(intent);
            }
            Action::Kept(result) => self.shared.note_saving(result),
            Action::RunOfWins(run) => {
                if let Screen::Result(finished) = &mut self.screen {
                    finished.run_of_wins = run;
                }
            }
        }
    }

    /// When the app next needs a [`Action::Tick`]. `None` while there is nothing to wait for.
    pub fn wake_at(&self) -> Option<Duration> {
        let frame = |since, length| {
            (self.shared.progress(since, length) < 1.0).then(|| self.shared.now + FRAME_TIME)
        };
        match &self.screen {
            Screen::Game(playing) => frame(playing.placed_at, MARK_TIME)
                .into_iter()
                .chain(playing.reply_due(&self.shared))
                .min(),
            Screen::Result(finished) => frame(finished.ended_at, STRIKE_TIME),
            _ => None,
        }
    }

    /// The keys that the footer has room for, each with its place.
    pub fn footer(&self) -> Vec<(Rect, Binding)> {
        let mut bindings = self.bindings();
        bindings.retain(|binding| !binding.word.is_empty());
        let item = |b: &Binding| (text::width(b.label) + 1 + text::width(b.word), b.rank);
        let places =
            layout::footer(self.shared.size, &bindings.iter().map(item).collect::<Vec<_>>());
        places
            .into_iter()
            .zip(bindings)
            .filter_map(|(place, binding)| Some((place?, binding)))
            .collect()
    }

    fn bindings(&self) -> Vec<Binding> {
        let shared = &self.shared;
        let mut bindings = match &self.screen {
            Screen::Welcome(welcome) => welcome.bindings(shared),
            Screen::Instructions(instructions) => instructions.bindings(shared),
            Screen::Game(playing) => playing.bindings(shared),
            Screen::Result(finished) => finished.bindings(shared),
            Screen::Review(reviewing) => reviewing.bindings(),
            Screen::Stats(stats) => stats.bindings(),
        };
        bindings.push(bindings::QUIT);
        bindings
    }

    fn obey_all(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.obey(command);
        }
    }

    fn obey(&mut self, command: Command) {
        let shared = &mut self.shared;
        self.screen = match (mem::take(&mut self.screen), command) {
            (Screen::Game(playing), _) => playing.obey(command, shared),
            (Screen::Instructions(instructions), _) => instructions.obey(command, shared),
            (screen, Command::Quit) => {
                shared.ask_for(Effect::Quit);
                screen
            }
            (Screen::Welcome(welcome), _) => welcome.obey(command, shared),
            (Screen::Result(finished), _) => finished.obey(command, shared),
            (Screen::Review(reviewing), _) => reviewing.obey(command, shared),
            (Screen::Stats(stats), _) => stats.obey(command, shared),
        };
    }

    fn hear(&mut self, answer: Answer) {
        match &mut self.screen {
            Screen::Game(playing) => playing.hear(answer),
            Screen::Result(finished) => finished.hear(answer),
            Screen::Review(reviewing) => reviewing.finished.hear(answer),
            Screen::Stats(stats) => stats.hear(answer),
            Screen::Welcome(_) | Screen::Instructions(_) => {}
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        let shared = &mut self.shared;
        match intent {
            Intent::Adjust(setting, forward) => setting.adjust(&mut shared.config, forward),
            Intent::NewGame(mark) => {
                shared.config.settings.mark = mark.unwrap_or(shared.config.settings.mark);
                let previous = match mem::take(&mut self.screen) {
                    Screen::Game(playing) => Some(playing.discard(shared)),
                    Screen::Result(finished) => Some(finished.session),
                    // From the menu the running score goes on, but a match starts afresh.
                    _ => shared.previous.take().filter(|previous| !previous.score.is_match()),
                };
                self.screen = Playing::open(shared.new_session(previous.as_ref()), shared);
            }
        }
    }
}
