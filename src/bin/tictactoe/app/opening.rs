//! The Open box: a game, a position or a file's path, and then which of its games.

use tictactoe::notation::{Reader, Record};
use tictactoe::{Options, PositionError};
use tui_input::{Input, InputRequest};

use super::{Answer, Reviewing, Screen, Shared, Task, Ticket};
use crate::import::{self, Source};
use crate::keymap::{self, Binding, Command, Direction, Key};
use crate::round::Round;
use crate::text;

type Games = Vec<Result<Record, PositionError>>;

#[derive(Clone)]
pub struct Opening {
    pub input: Input,
    pub step: OpenStep,
    /// Why the last try opened nothing.
    pub fault: Option<String>,
    /// What was read last.
    pub found: Option<Found>,
    /// An index into its games.
    pub chosen: usize,
    pub(super) behind: Screen,
    job: Option<Ticket>,
}

#[derive(Clone)]
pub enum OpenStep {
    Typing,
    Picking,
    /// Whether to judge as free-style a game of which this shows that it has other rules.
    Asking(String),
}

/// A text, and the games in it.
#[derive(Clone)]
pub struct Found {
    pub source: Source,
    pub games: Result<Games, PositionError>,
}

impl Found {
    /// It may read a file.
    pub(super) fn look_for(typed: &str, reader: &Reader) -> Result<Self, String> {
        let source = Source::find(typed, reader, false).map_err(|error| error.to_string())?;
        Ok(Self { games: reader.read(&source.text), source })
    }
}

impl Opening {
    pub(super) fn over(behind: Screen) -> Box<Self> {
        Box::new(Self {
            input: Input::default(),
            step: OpenStep::Typing,
            fault: None,
            found: None,
            chosen: 0,
            behind,
            job: None,
        })
    }

    pub fn games(&self) -> &[Result<Record, PositionError>] {
        self.found.as_ref().and_then(|found| found.games.as_deref().ok()).unwrap_or_default()
    }

    pub fn is_reading(&self) -> bool {
        self.job.is_some()
    }

    /// Into the box, where the player is typing. Otherwise it is opened at once.
    pub(super) fn paste(&mut self, text: &str, is_typing: bool, shared: &mut Shared) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if is_typing {
            let mut value: Vec<_> = self.input.value().chars().collect();
            let cursor = self.input.cursor();
            value.splice(cursor..cursor, text.chars());
            self.input =
                Input::new(value.into_iter().collect()).with_cursor(cursor + text.chars().count());
            self.fault = None;
        } else {
            self.input = Input::new(text);
            self.step = OpenStep::Typing;
            self.read(shared);
        }
    }

    fn read(&mut self, shared: &mut Shared) {
        self.fault = None;
        let task = Task::Open(self.input.value().into(), import::reader(&shared.config));
        self.job = Some(shared.start(task));
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let back = keymap::BACK.says("back", 0);
        match self.step {
            OpenStep::Typing => vec![keymap::TEXT, keymap::SUBMIT.says("open", 1), back],
            OpenStep::Picking => {
                vec![
                    keymap::UP_DOWN,
                    keymap::FIRST,
                    keymap::LAST,
                    keymap::PLACE.says("open", 1),
                    back,
                    keymap::QUIT,
                ]
            }
            OpenStep::Asking(_) => vec![keymap::YES, keymap::NO, keymap::QUIT],
        }
    }

    pub(super) fn handle(mut self: Box<Self>, command: Command, shared: &mut Shared) -> Screen {
        let last = self.games().len().saturating_sub(1);
        self.fault = None;
        match (&self.step, command) {
            (OpenStep::Typing, Command::Back) => return self.behind,
            (OpenStep::Typing, Command::Confirm) if !self.input.value().trim().is_empty() => {
                self.read(shared);
            }
            (OpenStep::Typing, Command::Edit(key)) => {
                self.job = None;
                if let Some(request) = edit(key) {
                    self.input.handle(request);
                }
            }
            (OpenStep::Picking, Command::Move(Direction::Up)) => {
                self.chosen = self.chosen.saturating_sub(1);
            }
            (OpenStep::Picking, Command::Move(Direction::Down)) => {
                self.chosen = last.min(self.chosen + 1);
            }
            (OpenStep::Picking, Command::First) => self.chosen = 0,
            (OpenStep::Picking, Command::Last) => self.chosen = last,
            (OpenStep::Picking, Command::Choose(game)) => self.chosen = game.min(last),
            (OpenStep::Picking, Command::Confirm) => {
                let game = self.games()[self.chosen].clone();
                return self.open(game, shared);
            }
            (OpenStep::Asking(_), Command::Yes) => {
                let freestyle = Options { win_length: Some(5), misere: false };
                let reader = import::reader(&shared.config).with_file_options(freestyle);
                let text = self.found.as_ref().map_or("", |found| &found.source.text);
                let game = reader.read(text).and_then(|mut games| games.swap_remove(self.chosen));
                return self.open(game, shared);
            }
            (OpenStep::Asking(_), Command::No) if last > 0 => self.step = OpenStep::Picking,
            (OpenStep::Asking(_), Command::No) | (OpenStep::Picking, Command::Back) => {
                self.step = OpenStep::Typing;
            }
            _ => {}
        }
        Screen::Open(self)
    }

    pub(super) fn on_answer(mut self: Box<Self>, answer: Answer, shared: &mut Shared) -> Screen {
        let Answer::Opened(found) = answer else {
            self.behind = self.behind.on_answer(answer, shared);
            return Screen::Open(self);
        };
        self.job = None;
        self.chosen = 0;
        self.found = found.as_deref().ok().cloned();
        match found.map(|found| found.games) {
            Err(cause) => self.fault = Some(format!("{}.", text::capitalised(&cause))),
            Ok(Err(error)) => return self.open(Err(error), shared),
            Ok(Ok(mut games)) if games.len() == 1 => {
                return self.open(games.swap_remove(0), shared);
            }
            Ok(Ok(_)) => self.step = OpenStep::Picking,
        }
        Screen::Open(self)
    }

    /// The review goes back to the list, if there is one.
    fn open(
        mut self: Box<Self>,
        game: Result<Record, PositionError>,
        shared: &mut Shared,
    ) -> Screen {
        let has_list = self.games().len() > 1;
        self.step = if has_list { OpenStep::Picking } else { OpenStep::Typing };
        match game {
            Ok(record) => {
                let notes = import::notes(&record);
                shared.notice = (!notes.is_empty()).then(|| notes.join(" "));
                let behind = if has_list { Screen::Open(self) } else { self.behind };
                return Reviewing::open(Round::imported(record), behind, shared);
            }
            Err(PositionError::OtherRules(sign)) => self.step = OpenStep::Asking(sign),
            Err(error) => {
                let cause = import::cause(&error, &shared.config);
                self.fault = Some(format!("That cannot be opened: {cause}."));
            }
        }
        Screen::Open(self)
    }
}

fn edit(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(typed) => InputRequest::InsertChar(typed),
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Arrow(Direction::Left) => InputRequest::GoToPrevChar,
        Key::Arrow(Direction::Right) => InputRequest::GoToNextChar,
        Key::Home | Key::Control('a') => InputRequest::GoToStart,
        Key::End | Key::Control('e') => InputRequest::GoToEnd,
        Key::Control('k') => InputRequest::DeleteTillEnd,
        Key::Control('u') => InputRequest::DeleteLine,
        Key::Control('w') => InputRequest::DeletePrevWord,
        Key::Arrow(_) | Key::Control(_) | Key::Enter | Key::Esc => return None,
    })
}
