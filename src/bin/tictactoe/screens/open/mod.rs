//! The Open dialog. The player enters a game, a position or a file path, and then picks a game if
//! the input holds several. [`OpenStep`] names those two steps.

mod view;

use ratatui::layout::Position;
use tictactoe::notation::{self, Record};
use tictactoe::{Options, PositionError};

use super::{Component, Message};
use crate::context::{Context, Request, Transition};
use crate::import::{Games, ImportDefaults, Source};
use crate::jobs::JobHandle;
use crate::round::Round;
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{DialogLayout, TextField, keymap};
use crate::{text, words};

/// The width of the dialog for opening a game, in columns.
const WIDTH: u16 = 72;

/// The dialog that opens a game from typed or pasted notation, or from a file.
#[derive(Clone, Default)]
pub struct OpenScreen {
    input: TextField,
    pub step: OpenStep,
    /// The message explaining why the last attempt to open a game failed.
    pub error: Option<String>,
    /// The text or file that the player last submitted, with the games parsed from it.
    found: Option<Found>,
    /// The index of the selected game among those parsed from the submitted text or file.
    chosen: usize,
    /// The running job that reads and parses the submitted text or file. Its error is a message for
    /// the player.
    reading: Option<JobHandle<Result<Found, String>>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum OpenStep {
    #[default]
    Typing,
    Picking,
}

/// The text or file that the player asked to open, and the result of parsing its games.
#[derive(Clone)]
struct Found {
    source: Source,
    games: Result<Games, PositionError>,
}

impl OpenScreen {
    /// Creates the dialog. If there is `pasted` text, starts reading it immediately.
    pub fn new(pasted: Option<&str>, context: Context) -> Self {
        let mut screen = Self::default();
        if let Some(text) = pasted {
            screen.insert(text);
            screen.read(context);
        }
        screen
    }

    fn insert(&mut self, text: &str) {
        self.input.insert(&text.replace("\r\n", "\n").replace('\r', "\n"));
        self.error = None;
    }

    fn read(&mut self, context: Context) {
        let typed = self.input.value().to_owned();
        let import_defaults = ImportDefaults {
            configured_board: context.settings().variant(),
            ..ImportDefaults::default()
        };
        self.reading = Some(context.spawn(move |_, reply| {
            reply(match Source::find(&typed, &import_defaults, false) {
                Ok(source) => Ok(Found { games: import_defaults.read(&source.text), source }),
                Err(error) => Err(format!("{}.", text::capitalised(&error.to_string()))),
            });
        }));
    }

    fn games(&self) -> &[Result<Record, PositionError>] {
        self.found.as_ref().and_then(|found| found.games.as_deref().ok()).unwrap_or_default()
    }

    /// Opens the selected game in a review. If it was played under other rules, such as Renju,
    /// first asks whether to judge it as free-style five in a row. If it is invalid, shows the
    /// error instead. Does nothing if no input has been read.
    fn open(&mut self, context: Context) -> Vec<Request> {
        let Some(Found { source, games }) = &self.found else { return Vec::new() };
        let refusal = |error| format!("That cannot be opened: {}.", source.cause(&error));
        match games.as_ref().map_or_else(|error| Err(error.clone()), |all| all[self.chosen].clone())
        {
            Ok(record) => return self.review(record, context),
            Err(PositionError::OtherRules(evidence)) => {
                let requested_options = Options { win_length: Some(5), misere: false };
                let games = ImportDefaults { requested_options, ..ImportDefaults::default() }
                    .read(&source.text);
                let on_yes = match games.and_then(|mut games| games.swap_remove(self.chosen)) {
                    Ok(record) => self.review(record, context),
                    Err(error) => Request::Notify(refusal(error)).into(),
                };
                return Request::ask(free_style_question(&evidence), on_yes).into();
            }
            Err(error) => self.error = Some(refusal(error)),
        }
        Vec::new()
    }

    /// Returns the requests that open `record` in a review and show any notes about it. The dialog
    /// stays on the stack, for Esc to return to, only if it is listing several games.
    fn review(&self, record: Record, context: Context) -> Vec<Request> {
        let is_bare =
            self.found.as_ref().is_some_and(|found| notation::is_bare(&found.source.text));
        let expected = is_bare.then(|| context.settings().variant());
        let mut notes = Vec::from_iter(words::opened::assumption(&record, expected));
        notes.extend(words::opened::notes(&record));
        let mut requests =
            Vec::from_iter((!notes.is_empty()).then(|| Request::Notify(notes.join(" "))));
        if self.step == OpenStep::Typing {
            requests.push(Request::Go(Transition::Back));
        }
        requests.push(Request::Go(Transition::Review(Round::imported(record).into())));
        requests
    }

    fn on_intent(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let last = self.games().len().saturating_sub(1);
        self.error = None;
        match (self.step, intent) {
            (OpenStep::Typing, Intent::Back) => return Transition::Back.into(),
            (OpenStep::Typing, Intent::Confirm) if !self.input.value().trim().is_empty() => {
                self.read(context);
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
            (OpenStep::Picking, Intent::Confirm) => return self.open(context),
            (OpenStep::Picking, Intent::Back) => self.step = OpenStep::Typing,
            _ => {}
        }
        Vec::new()
    }

    /// Selects the listed game at mouse position `at`, and returns whether there is one.
    fn point_at(&mut self, at: Position, context: Context) -> bool {
        let count = self.games().len();
        let line = DialogLayout::new(context.size(), WIDTH, count).line_at(at, self.chosen);
        let line = line.filter(|&line| self.step == OpenStep::Picking && line < count);
        self.chosen = line.unwrap_or(self.chosen);
        line.is_some()
    }

    fn on_found(&mut self, found: Result<Found, String>, context: Context) -> Vec<Request> {
        self.reading = None;
        self.chosen = 0;
        self.error = found.as_ref().err().cloned();
        self.found = found.ok();
        if self.games().len() > 1 {
            self.step = OpenStep::Picking;
            return Vec::new();
        }
        self.open(context)
    }
}

/// Returns the long and short texts that ask whether to judge a game as free-style. `evidence` says
/// what shows that it was played under other rules.
fn free_style_question(evidence: &str) -> [String; 2] {
    let evidence = text::capitalised(evidence);
    let question = "Judge it as free-style?";
    let long = format!(
        "{evidence}.\nHere the rules are free-style: five or more in a row win, and no move is \
         forbidden. The winner may come out differently.\n\n{question}"
    );
    [long, format!("{evidence}. {question}")]
}

impl Component for OpenScreen {
    fn bindings(&self, _: Context) -> Vec<Binding> {
        let back = keymap::BACK.with_footer("back", 0);
        match self.step {
            OpenStep::Typing => vec![keymap::TEXT, keymap::SUBMIT.with_footer("open", 1), back],
            OpenStep::Picking => {
                vec![
                    keymap::UP_DOWN,
                    keymap::FIRST,
                    keymap::LAST,
                    keymap::PLACE.with_footer("open", 1),
                    back,
                    keymap::QUIT,
                ]
            }
        }
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        match message {
            Message::Intent(intent) => return self.on_intent(intent, context),
            Message::Wheel(direction) => return self.on_intent(Intent::Move(direction), context),
            Message::Hover(at) => _ = self.point_at(at, context),
            Message::Click(at) if self.point_at(at, context) => {
                return self.on_intent(Intent::Confirm, context);
            }
            Message::Paste(text) if self.step == OpenStep::Typing => self.insert(text),
            Message::Paste(text) => *self = Self::new(Some(text), context),
            Message::Reply(reply) => {
                if let Some(found) = self.reading.as_ref().and_then(|job| job.claim(reply)) {
                    return self.on_found(found, context);
                }
            }
            _ => {}
        }
        Vec::new()
    }
}
