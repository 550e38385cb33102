//! The Open box: a game, a position or a file's path, and then which of its games.

mod layout;
mod view;

use layout::OpenLayout;
use ratatui::layout::Position;
use tictactoe::notation::Record;
use tictactoe::{Options, PositionError};

use super::{Component, Go};
use crate::import::{Fallbacks, Games, Source};
use crate::round::Round;
use crate::shared::{Lane, Reply, Shared, Ticket};
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{TextField, keymap};
use crate::{text, words};

#[derive(Clone, Default)]
pub struct OpenScreen {
    input: TextField,
    pub step: OpenStep,
    /// Why the last try opened nothing.
    pub fault: Option<String>,
    /// What was read last.
    found: Option<Found>,
    /// An index into its games.
    chosen: usize,
    /// Its error is a sentence.
    reading: Option<Ticket<Result<Found, String>>>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub enum OpenStep {
    #[default]
    Typing,
    Picking,
    /// Whether to judge as free-style a game of which this shows that it has other rules.
    Asking(String),
}

/// A text, and the games in it.
#[derive(Clone)]
struct Found {
    source: Source,
    games: Result<Games, PositionError>,
}

impl OpenScreen {
    /// What was `pasted` is opened at once.
    pub fn new(pasted: Option<&str>, shared: &mut Shared) -> Self {
        let mut screen = Self::default();
        if let Some(text) = pasted {
            screen.insert(text);
            screen.read(shared);
        }
        screen
    }

    fn insert(&mut self, text: &str) {
        self.input.insert(&text.replace("\r\n", "\n").replace('\r', "\n"));
        self.fault = None;
    }

    fn read(&mut self, shared: &mut Shared) {
        let typed = self.input.value().to_owned();
        let fallbacks = Fallbacks { in_force: shared.settings().variant(), ..Fallbacks::default() };
        self.reading = Some(shared.start(Lane::Screen, move |task| {
            task.reply(match Source::find(&typed, &fallbacks, false) {
                Ok(source) => Ok(Found { games: fallbacks.read(&source.text), source }),
                Err(error) => Err(format!("{}.", text::capitalised(&error.to_string()))),
            });
        }));
    }

    fn games(&self) -> &[Result<Record, PositionError>] {
        self.found.as_ref().and_then(|found| found.games.as_deref().ok()).unwrap_or_default()
    }

    /// The review goes back to the list, if there is one.
    fn open(&mut self, game: Result<Record, PositionError>, shared: &mut Shared) -> Go {
        let has_list = self.games().len() > 1;
        self.step = if has_list { OpenStep::Picking } else { OpenStep::Typing };
        match game {
            Ok(record) => {
                let mut notes = Vec::from_iter(words::opened::assumption(&record));
                notes.extend(words::opened::notes(&record));
                shared.notice = (!notes.is_empty()).then(|| notes.join(" "));
                let round = Round::imported(record).into();
                return if has_list { Go::Review(round) } else { Go::ReviewInstead(round) };
            }
            Err(PositionError::OtherRules(sign)) => self.step = OpenStep::Asking(sign),
            Err(error) => {
                let found = self.found.as_ref();
                let cause = found.map_or(error.to_string(), |found| found.source.cause(&error));
                self.fault = Some(format!("That cannot be opened: {cause}."));
            }
        }
        Go::Stay
    }
}

impl Component for OpenScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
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

    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go {
        let last = self.games().len().saturating_sub(1);
        self.fault = None;
        match (&self.step, intent) {
            (OpenStep::Typing, Intent::Back) => return Go::Back,
            (OpenStep::Typing, Intent::Confirm) if !self.input.value().trim().is_empty() => {
                self.read(shared);
            }
            (OpenStep::Typing, Intent::Edit(key)) => {
                self.reading = None;
                self.input.edit(key);
            }
            (OpenStep::Picking, Intent::Move(Direction::Up)) => {
                self.chosen = self.chosen.saturating_sub(1);
            }
            (OpenStep::Picking, Intent::Move(Direction::Down)) => {
                self.chosen = last.min(self.chosen + 1);
            }
            (OpenStep::Picking, Intent::First) => self.chosen = 0,
            (OpenStep::Picking, Intent::Last) => self.chosen = last,
            (OpenStep::Picking, Intent::Choose(game)) => self.chosen = game.min(last),
            (OpenStep::Picking, Intent::Confirm) => {
                let game = self.games()[self.chosen].clone();
                return self.open(game, shared);
            }
            (OpenStep::Asking(_), Intent::Yes) => {
                let freestyle = Options { win_length: Some(5), misere: false };
                let fallbacks = Fallbacks { requested_options: freestyle, ..Fallbacks::default() };
                let text = self.found.as_ref().map_or("", |found| &found.source.text);
                let game =
                    fallbacks.read(text).and_then(|mut games| games.swap_remove(self.chosen));
                return self.open(game, shared);
            }
            (OpenStep::Asking(_), Intent::No) if last > 0 => self.step = OpenStep::Picking,
            (OpenStep::Asking(_), Intent::No) | (OpenStep::Picking, Intent::Back) => {
                self.step = OpenStep::Typing;
            }
            _ => {}
        }
        Go::Stay
    }

    fn pointed_at(&self, at: Position, shared: &Shared) -> Option<Intent> {
        let count = self.games().len();
        let line = OpenLayout::new(shared.size, count).line_at(at, self.chosen)?;
        (self.step == OpenStep::Picking && line < count).then_some(Intent::Choose(line))
    }

    /// Into the box, where the player is typing.
    fn on_paste(&mut self, text: &str, shared: &mut Shared) -> Go {
        if self.step == OpenStep::Typing {
            self.insert(text);
        } else {
            *self = Self::new(Some(text), shared);
        }
        Go::Stay
    }

    fn on_reply(&mut self, reply: &Reply, shared: &mut Shared) -> Go {
        let Some(found) = self.reading.as_ref().and_then(|job| job.claim(reply)) else {
            return Go::Stay;
        };
        self.reading = None;
        self.chosen = 0;
        self.found = found.clone().ok();
        match found.map(|found| found.games) {
            Err(sentence) => self.fault = Some(sentence),
            Ok(Err(error)) => return self.open(Err(error), shared),
            Ok(Ok(mut games)) if games.len() == 1 => {
                return self.open(games.swap_remove(0), shared);
            }
            Ok(Ok(_)) => self.step = OpenStep::Picking,
        }
        Go::Stay
    }
}
