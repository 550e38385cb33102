//! Games in plain mode, one after another.

use std::io;

use tictactoe::coach::Coach;

use tictactoe::variant::Game;
use tictactoe::{Cell, Limits, Outcome};

use crate::config::Settings;
use crate::games;
use crate::play::{self, Computers, Session, Standing, Voice, words};
use crate::record::{Receipt, SaveRequest};
use crate::util::failure::Failure;

use super::console::Console;
use super::keeper::Keeper;
use super::request::{self, Request};
use super::{coaching, picture};

pub(super) struct Table<'a> {
    settings: &'a Settings,
    pub session: Session,
    computers: Computers,
    coach: Coach,
    pub console: Console,
    keeper: Keeper,
}

/// What the player wants once a prompt has its answer.
#[derive(PartialEq)]
pub(super) enum Step {
    Stay,
    NewGame,
    Quit,
}

pub fn run(settings: &Settings, position: Option<&Game>) -> Result<(), Failure> {
    let start =
        |previous: Option<&Session>| Session::start(settings, position, previous, play::entropy());
    let mut table = Table::new(settings, start(None));
    table.explain_moves()?;
    table.introduce(None)?;
    loop {
        match table.step()? {
            Step::Stay => {}
            Step::NewGame => table.open(start(Some(&table.session)))?,
            Step::Quit => return Ok(table.console.flush()?),
        }
    }
}

impl<'a> Table<'a> {
    pub fn new(settings: &'a Settings, session: Session) -> Self {
        Self {
            settings,
            computers: Computers::new(&session, settings),
            session,
            coach: Coach::default(),
            console: Console::new(),
            keeper: Keeper::new(),
        }
    }

    /// Goes on to another game. One that is over already is recorded, unless it was before.
    pub fn open(&mut self, session: Session) -> io::Result<()> {
        self.computers = Computers::new(&session, self.settings);
        self.coach = Coach::default();
        self.session = session;
        let receipt = self.keep()?;
        self.introduce(receipt)
    }

    pub fn explain_moves(&mut self) -> io::Result<()> {
        self.console.say(request::how_to_move(self.session.game.variant(), self.settings.words))
    }

    pub fn prompt(&self) -> String {
        let game = &self.session.game;
        let board = Voice::plain(game.variant()).in_target_board(game);
        if game.outcome().is_some() {
            "Play again? (y/n)".into()
        } else {
            format!("{}{board}:", words::turn(&self.session))
        }
    }

    fn introduce(&mut self, receipt: Option<Receipt>) -> io::Result<()> {
        let session = &self.session;
        let variant = self.session.game.variant();
        let stage = words::match_progress(session).unwrap_or("New game".into());
        let level = session.seats.computer().map(|bot| words::level(bot, variant));
        let who = match (session.seats.engine(), level, session.seats.player()) {
            (Some(engine), level, _) => {
                let other = !engine;
                let other = level.map_or(format!("You are {other}."), |level| {
                    format!("The computer ({level}) is {other}.")
                });
                format!("{other} The engine is {engine}.")
            }
            (None, Some(level), Some(player)) => {
                format!("You are {player}. The computer ({level}) is {}.", !player)
            }
            (None, Some(level), None) => format!("The computer ({level}) takes both sides."),
            (None, None, Some(player)) => format!("You are {player}. Your friend is {}.", !player),
            (None, None, None) => "X and O take turns.".into(),
        };
        self.console.say(format!(
            "{stage} on {}: {}. {who}",
            games::of(variant).board_name(),
            games::of(variant).goal()
        ))?;
        self.console.say(picture(&self.session.game, self.settings.words))?;
        self.declare_result(receipt)
    }

    /// One move by the computer, or one answer from the player.
    fn step(&mut self) -> Result<Step, Failure> {
        if let Some(turn) = self.computers.turn(&self.session) {
            self.console.flush()?;
            self.play(turn.take(self.limits()).map_err(Failure::Other)?)?;
            return Ok(Step::Stay);
        }
        let over = self.session.game.outcome().is_some();
        match self.console.ask(&self.prompt())? {
            Some(line) => Ok(self.answer(&line)?),
            None if over => Ok(Step::Quit),
            None => Err(Failure::Other("the input ended in mid-game".into())),
        }
    }

    pub fn answer(&mut self, line: &str) -> io::Result<Step> {
        let game = &self.session.game.clone();
        let limits = &self.limits();
        let request = Request::read(line, game);
        if matches!(request, Ok(Request::Tip | Request::Spots | Request::Threats)) {
            if self.session.seats.has_remote() {
                return self
                    .console
                    .say(format!("{}.", play::NOT_WITH_A_FRIEND))
                    .map(|()| Step::Stay);
            }
            self.session.assisted = true;
            self.keep()?;
        }
        match request {
            Ok(Request::Quit) => return Ok(Step::Quit),
            Ok(Request::Again) => return Ok(Step::NewGame),
            Ok(Request::Move(cell)) => self.play(cell)?,
            Ok(Request::Help) => {
                self.console.say(request::help(game.variant(), self.settings.words))?;
            }
            Ok(Request::Look(part)) => {
                self.console.say(picture::part(game, part, self.settings.words))?;
            }
            Ok(Request::Tip) => {
                self.console.say_all(coaching::tip(&mut self.coach, game, limits))?;
            }
            Ok(Request::Spots) => {
                self.console.say_all(coaching::spots(&mut self.coach, game, limits))?;
            }
            Ok(Request::Threats) => self.console.say_all(coaching::threats(game))?,
            Ok(Request::Review) => self.console.say_all(coaching::review(&self.session, limits))?,
            Ok(Request::Undo) => self.undo()?,
            Err(complaint) => self.console.say(complaint)?,
        }
        Ok(Step::Stay)
    }

    pub fn play(&mut self, cell: Cell) -> io::Result<()> {
        let mark = self.session.game.to_move();
        let spot = self.session.game.variant().cell_name(cell);
        if let Err(error) = self.session.play(cell) {
            return self.console.say(format!(
                "{}.",
                Voice::plain(self.session.game.variant()).refusal(error, cell)
            ));
        }
        self.console.say(format!("{mark} plays {spot}"))?;
        let receipt = self.keep()?;
        let game = &self.session.game;
        self.console.say_all(games::of(game.variant()).last_move_note(game))?;
        // In words, that is all that has changed.
        if !self.settings.words {
            self.console.say(picture(&self.session.game, false))?;
        }
        self.declare_result(receipt)
    }

    fn undo(&mut self) -> io::Result<()> {
        let was_over = self.session.game.outcome().is_some();
        if let Err(why) = self.session.take_back(self.settings) {
            let why = if why == play::LOCKED {
                "Marks are locked. Start with --takebacks to allow this"
            } else {
                why
            };
            return self.console.say(format!("{why}."));
        }
        self.console.say(if was_over {
            "Taken back. The result stands, and this is practice."
        } else {
            "Taken back."
        })?;
        self.keep()?;
        self.console.say(picture(&self.session.game, self.settings.words))
    }

    /// Says nothing while the game goes on.
    fn declare_result(&mut self, receipt: Option<Receipt>) -> io::Result<()> {
        let session = &self.session;
        let Some(outcome) = session.game.outcome() else { return Ok(()) };
        self.console.say(format!("Result: {}", words::result(outcome)))?;
        self.console.say_all(Standing::of(session).map(|standing| standing.title().into()))?;
        self.console.flush()?;
        let run =
            if let Some(Receipt::Recorded { run_of_wins }) = receipt { run_of_wins } else { 0 };
        let is_unsaved = self.keeper.is_keeping() && session.is_kept() && receipt.is_none();
        let line = match outcome {
            Outcome::Win { line, .. } => Some(format!(
                "The line is {}.",
                Voice::plain(session.game.variant()).winning_line(line)
            )),
            Outcome::Draw => None,
        };
        self.console.say_all(
            is_unsaved.then(|| "This game is not saved yet.".into()).into_iter().chain(line),
        )?;
        self.console.say_all(coaching::turning_point(session, &self.limits()))?;
        let lines = [
            Some(format!("Score: {}", words::score(session))),
            words::match_result(session),
            play::next_step(session, run),
        ];
        self.console.say_all(lines.into_iter().flatten())
    }

    /// Saves or records the game. There is no receipt for one that is not kept, or on a fault.
    fn keep(&mut self) -> io::Result<Option<Receipt>> {
        self.console.flush()?;
        let request = SaveRequest::after_change(&self.session);
        Ok(request.and_then(|request| self.keeper.ask(move |store| store.handle(&request))))
    }

    fn limits(&self) -> Limits {
        Limits::new(self.settings.think_time.duration())
    }
}
