//! Games in plain mode: lines become the session's commands, and its events become lines.

use std::sync::mpsc::Sender;
use std::{io, mem};

use tictactoe::coach::Coach;
use tictactoe::notation;
use tictactoe::variant::Variant;

use super::coaching::Glossary;
use super::console::{ask, ended_in_mid_game, say, say_all};
use super::network::Incoming;
use super::request::{self, Request};
use super::saver::Saver;
use super::{announce, coaching, picture, reviewed, unfinished};
use crate::config::{Config, Level};
use crate::failure::{Failure, warn};
use crate::net::Link;
use crate::record::{Recording, SaveRequest, Store};
use crate::round::{Refusal, StartPosition, entropy};
use crate::session::study::Study;
use crate::session::{Command, Event, FriendEvent, NextStep, Profile, Session, Turn};
use crate::words;
use crate::words::Narrator;

pub(super) struct PlainGame {
    pub config: Config,
    pub session: Session,
    coach: Coach,
    glossary: Glossary,
    saver: Saver,
    has_read_record: bool,
    /// A computer's turn that has yet to be taken.
    turn: Option<Turn>,
    /// The board for which the player has been told how to move.
    explained: Option<Variant>,
    /// The game that was last gone through.
    study: Study,
    /// Where a link reports, in a game with a friend.
    pub incoming: Option<Sender<Incoming>>,
    pub link: Option<Link>,
}

/// What follows a prompt's answer.
#[derive(PartialEq)]
pub(super) enum Next {
    GoOn,
    Quit,
}

pub fn run(config: Config, position: Option<StartPosition>) -> Result<(), Failure> {
    let variant =
        position.as_ref().map_or(config.settings().variant(), |start| start.game.variant());
    let mut game = PlainGame::new(config, position);
    game.explain(variant)?;
    if !game.session.has_position() {
        unfinished::mention(&game.saver, game.session.round().id)?;
    }
    game.new_game()?;
    game.play_on()
}

impl PlainGame {
    pub fn new(config: Config, position: Option<StartPosition>) -> Self {
        let session = Session::new(position, entropy());
        Self {
            config,
            study: Study::new(session.round()),
            session,
            coach: Coach::default(),
            glossary: Glossary::default(),
            saver: Saver::new(),
            has_read_record: false,
            turn: None,
            explained: None,

            incoming: None,
            link: None,
        }
    }

    /// This game and those that follow it.
    fn play_on(mut self) -> Result<(), Failure> {
        loop {
            if let Some(turn) = self.turn.take() {
                let limits = self.session.round().limits(self.config.settings());
                let cell = turn.take(limits).map_err(|error| Failure::Other(error.to_string()))?;
                self.perform(Command::ComputerMove(cell))?;
                continue;
            }
            match ask(&self.prompt())? {
                Some(line) if self.answer(&line)? == Next::GoOn => {}
                None if !self.is_over() => return Err(ended_in_mid_game()),
                Some(_) | None => return Ok(()),
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.session.round().game.outcome().is_some()
    }

    pub fn prompt(&self) -> String {
        if self.is_over() {
            return "Play again? (y/n)".into();
        }
        let round = self.session.round();
        format!(
            "{}{}:",
            words::turn(round),
            Narrator::plain(&round.game).in_target_board(&round.game)
        )
    }

    pub fn answer(&mut self, line: &str) -> Result<Next, Failure> {
        let request = Request::read(line, &self.session.round().game);
        let needs_coach = matches!(request, Ok(Request::Tip | Request::Spots | Request::Threats));
        if needs_coach && self.perform(Command::ConsultCoach)?.is_none() {
            return Ok(Next::GoOn);
        }
        let settings = self.config.settings();
        let round = self.session.round();
        let game = &round.game;
        let limits = &round.limits(settings);
        match request {
            Ok(Request::Quit) => return Ok(self.perform(Command::Pause).map(|_| Next::Quit)?),
            Ok(Request::Again) => self.play_again()?,
            Ok(Request::Move(cell)) => _ = self.perform(Command::Place(cell))?,
            Ok(Request::Undo) => _ = self.perform(Command::Undo)?,

            Ok(
                Request::Continue(_) | Request::Discard(_) | Request::Try(_) | Request::Analyze(_),
            ) if round.seats.has_remote() => {
                say("That must wait until you have left your friend.")?;
            }
            Ok(Request::Try(_) | Request::Analyze(_)) if !self.is_over() => {
                say("That comes after the game.")?;
            }
            Ok(Request::Try(number)) => {
                return reviewed::try_again(self.study.turn_to(round), number, settings);
            }
            Ok(Request::Analyze(number)) => {
                return Ok(reviewed::analyze(self.study.turn_to(round), number, settings)?);
            }
            Ok(Request::Continue(number)) => self.take_up(number)?,
            Ok(Request::Discard(number)) => unfinished::discard(&mut self.saver, number, round.id)?,
            Ok(Request::ListUnfinished) => unfinished::list(&self.saver, round.id)?,
            Ok(Request::Help) => say(request::help(game.variant(), settings.words))?,
            Ok(Request::Look(part)) => say(picture::part(game, part, settings.words))?,
            Ok(Request::Tip) => {
                say_all(coaching::tip(&mut self.coach, game, limits, &mut self.glossary))?;
            }
            Ok(Request::Spots) => say_all(coaching::spots(&mut self.coach, game, limits))?,
            Ok(Request::Threats) => say_all(coaching::threats(game))?,
            Ok(Request::Review) => reviewed::announce(self.study.turn_to(round), settings)?,
            Ok(Request::Export) => say(notation::to_line(game))?,
            Err(complaint) => say(complaint)?,
        }
        Ok(Next::GoOn)
    }

    /// Tells what comes of `command`, and returns that. After a refusal it is `None`.
    pub fn perform(&mut self, command: Command) -> io::Result<Option<Vec<Event>>> {
        match self.session.handle(command, self.config.settings()) {
            Ok(events) => {
                events.iter().try_for_each(|event| self.on_event(event))?;
                return Ok(Some(events));
            }
            // Plain mode has no Options page.
            Err(Refusal::TakebacksOff) => {
                say("To undo a move, start the game with --takebacks.")?;
            }
            Err(Refusal::NotYourTurn) => {}
            Err(refusal) => {
                say(format!("{}.", Narrator::plain(&self.session.round().game).refusal(refusal)))?;
            }
        }
        Ok(None)
    }

    fn on_event(&mut self, event: &Event) -> io::Result<()> {
        let settings = self.config.settings();
        let round = self.session.round();
        match event {
            Event::Opened => {
                self.coach = Coach::default();
                self.explain(round.game.variant())?;
                announce::opening(&self.session, self.config.settings())?;
            }
            Event::Moved { mark, cell } => {
                announce::the_move(round, *mark, *cell, &mut self.coach, settings)?;
            }
            Event::TakenBack { was_over } => {
                let practice =
                    if *was_over { " The result stands, and this is practice." } else { "" };
                say(format!("Taken back.{practice}"))?;
                say(picture(&round.game, settings.words))?;
            }
            Event::Ended(outcome) => {
                announce::result(&self.session, *outcome, settings)?;
                if matches!(self.session.recording(), Recording::Done(_)) {
                    self.suggest_next_step()?;
                }
                self.reload_config();
                let settings = self.config.settings();
                let next = self.session.preview(settings);
                let change =
                    next.and_then(|next| words::next_game(self.session.round(), &next, settings));
                say_all(change.map(|[long, _]| long + "."))?;
            }
            Event::Friend(FriendEvent::Returned) => say("Your friend is back.")?,
            Event::Friend(FriendEvent::Notice(words)) => say(words)?,
            Event::Friend(FriendEvent::Changed) => {}
            Event::StandIn(refusal) => say(words::stand_in(refusal))?,
            Event::Think(turn) => self.turn = Some(turn.clone()),
            Event::Save(request) => {
                let recording = self.saver.save(SaveRequest::clone(request));
                if let SaveRequest::Finish(finished) = &**request {
                    self.perform(Command::Recorded(finished.id, recording))?;
                }
            }
            Event::Call(call) => {
                let open = |incoming: Sender<_>| {
                    Link::open(call.clone(), move |event| _ = incoming.send(Incoming::Link(event)))
                };
                self.link = self.incoming.clone().map(open);
            }
            Event::Send(message) => self.link.iter().for_each(|link| link.send(message.clone())),
            Event::HangUp => self.link.take().into_iter().for_each(Link::close),
        }
        Ok(())
    }

    /// Says how to move, unless that has just been said.
    fn explain(&mut self, variant: Variant) -> io::Result<()> {
        if self.explained.replace(variant) == Some(variant) {
            return Ok(());
        }
        say(request::how_to_move(variant, self.config.settings().words))
    }

    /// Plain mode has no menu, so there are no choices to forget.
    fn reload_config(&mut self) {
        self.config.reload(self.config.file().read_again());
    }

    fn play_again(&mut self) -> io::Result<()> {
        self.reload_config();
        if let Some(error) = self.config.error() {
            warn(error);
        }
        self.new_game()
    }

    fn new_game(&mut self) -> io::Result<()> {
        if self.config.settings().difficulty == Level::Auto {
            self.read_record()?;
        }
        self.perform(Command::NewGame).map(drop)
    }

    /// A long record takes a while, so it is read only when it is first needed.
    fn read_record(&mut self) -> io::Result<()> {
        if mem::replace(&mut self.has_read_record, true) {
            return Ok(());
        }
        let stats =
            Store::for_player().stats(|| false).inspect_err(|fault| warn(&fault.sentence()));
        self.perform(Command::Recall(Profile::new(stats.unwrap_or_default()))).map(drop)
    }

    /// It is for a person at a terminal. The result has named any lesson of the classic game already.
    fn suggest_next_step(&mut self) -> io::Result<()> {
        let Some(progress) = self.saver.read(Store::progress) else { return Ok(()) };
        self.read_record()?;
        let is_told = |step: &NextStep| {
            matches!(step, NextStep::Lesson(lesson)
                if lesson.board == Variant::default() && !lesson.is_exam())
        };
        say_all(
            self.session
                .step_after_game(&progress)
                .filter(|step| !is_told(step))
                .map(NextStep::with_command),
        )
    }

    fn take_up(&mut self, number: usize) -> io::Result<()> {
        if let Some(round) = unfinished::take_up(&self.saver, number, self.session.round().id)? {
            if round.seats.computer().is_some_and(|bot| bot.is_auto) {
                self.read_record()?;
            }
            self.perform(Command::Continue(round.into()))?;
        }
        Ok(())
    }
}
