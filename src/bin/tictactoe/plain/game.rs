//! The game loop of plain mode, the line-by-line front end. It turns typed lines into commands for
//! the `Session`, and prints the resulting events.

use std::io;

use tictactoe::coach::Coach;
use tictactoe::variant::{Game, Variant};

use super::coaching::Glossary;
use super::console::{Next, ask, ended_in_mid_game, say, say_all};
use super::request::{self, Request};
use super::{announce, coaching, picture, reviewed, saving, unfinished};
use crate::analysis::Study;
use crate::config::Config;
use crate::failure::{Failure, warn};
use crate::net::{ConnectRequest, Link};
use crate::player::{NextStep, Profile};
use crate::round::{Ending, Refusal, Round, StartPosition, entropy};
use crate::session::{Command, Event, FriendEvent, Session, Turn};
use crate::storage::{self, Player, Storage};
use crate::words::{self, Narrator};

/// The state of the line-by-line front end while it plays a series of games.
pub(super) struct PlainGame {
    pub config: Config,
    pub session: Session,
    pub storage: Storage,
    profile: Profile,
    coach: Coach,
    glossary: Glossary,
    /// The position for which a tip was last given. A second tip in that position lists the whole
    /// winning sequence.
    last_tip_position: Option<Game>,
    /// The computer's pending turn, which the game loop takes next.
    turn: Option<Turn>,
    /// The variant whose move syntax was last explained, so that the explanation is not repeated.
    explained_variant: Option<Variant>,
    /// The review and tried moves of the game last reviewed or analysed, kept so that the `review`,
    /// `try` and `analyze` commands share them.
    study: Study,
    /// The function that opens a network link to the other player. `None` outside network games.
    pub connect: Option<Box<dyn Fn(ConnectRequest) -> Link>>,
    link: Option<Link>,
}

pub fn run(
    config: Config,
    player: &Player,
    position: Option<StartPosition>,
) -> Result<(), Failure> {
    let mut game = PlainGame::new(config, player);
    if let Some(position) = position {
        game.explain_move_syntax(position.game.variant())?;
        game.perform(Command::PlayFrom(position))?;
    } else {
        game.explain_move_syntax(game.config.settings().variant())?;
        unfinished::mention(&game.other_games())?;
        game.perform(Command::NewGame)?;
    }
    let result = game.run_loop();
    saving::finish(&mut game.storage, ask)?;
    result
}

impl PlainGame {
    pub fn new(config: Config, player: &Player) -> Self {
        let session = Session::new(entropy());
        Self {
            config,
            study: Study::new(session.round()),
            session,
            // The Auto difficulty uses the recorded history even when input is piped.
            storage: saving::open(player, || storage::read_history(player).unwrap_or_default()),
            profile: Profile::default(),
            coach: Coach::default(),
            glossary: Glossary::default(),
            last_tip_position: None,
            turn: None,
            explained_variant: None,
            connect: None,
            link: None,
        }
    }

    /// Runs the game loop over this game and any that follow, until the player quits or input ends.
    fn run_loop(&mut self) -> Result<(), Failure> {
        loop {
            if let Some(turn) = self.turn.take() {
                let limits = self.session.round().limits(self.config.settings());
                let cell = turn.take(limits).map_err(|error| Failure::Other(error.to_string()))?;
                self.perform(Command::ComputerMove(cell))?;
                continue;
            }
            match ask(&self.prompt())? {
                Some(line) if self.answer(&line)? == Next::Continue => {}
                None if !self.is_over() => return Err(ended_in_mid_game()),
                Some(_) | None => return Ok(()),
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.session.round().is_over()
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
        saving::sync_storage(&mut self.storage);
        let request = Request::read_in_round(line, self.session.round());
        let needs_coach = matches!(request, Ok(Request::Tip | Request::Spots | Request::Threats));
        if needs_coach && self.perform(Command::ConsultCoach)?.is_none() {
            return Ok(Next::Continue);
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
            Ok(Request::Resign) => _ = self.perform(Command::Resign)?,
            Ok(
                Request::Continue(_) | Request::Discard(_) | Request::Try(_) | Request::Analyze(_),
            ) if round.seats.has_remote() => {
                say("That must wait until you have left your friend.")?;
            }
            Ok(Request::Try(_) | Request::Analyze(_)) if !self.is_over() => {
                say("That comes after the game.")?;
            }
            Ok(Request::Try(number)) => {
                return reviewed::try_again(self.study.switch_to(round), number, settings);
            }
            Ok(Request::Analyze(number)) => {
                return Ok(reviewed::analyze(self.study.switch_to(round), number, settings)?);
            }
            Ok(Request::Continue(number)) => {
                if let Some(round) = unfinished::pick(&self.other_games(), number)? {
                    self.perform(Command::Continue(round.into()))?;
                }
            }
            Ok(Request::Discard(number)) => {
                if let Some(round) = unfinished::pick(&self.other_games(), number)? {
                    unfinished::discard(&mut self.storage, round)?;
                }
            }
            Ok(Request::ListUnfinished) => unfinished::list(&self.other_games())?,
            Ok(Request::Help) => say(request::help(game.variant(), settings.words))?,
            Ok(Request::Look(part)) => say(picture::part(game, part, settings.words))?,
            Ok(Request::Tip) => {
                let is_repeated =
                    self.last_tip_position.replace(game.clone()).as_ref() == Some(game);
                say_all(coaching::tip(
                    &mut self.coach,
                    game,
                    limits,
                    &mut self.glossary,
                    is_repeated,
                ))?;
            }
            Ok(Request::Spots) => say_all(coaching::spots(&mut self.coach, game, limits))?,
            Ok(Request::Threats) => say_all(coaching::threats(game))?,
            Ok(Request::Review) => reviewed::announce(self.study.switch_to(round), settings)?,
            Ok(Request::Export) => say(round.to_record().to_line())?,
            Err(message) => say(message)?,
        }
        Ok(Next::Continue)
    }

    /// Sends `command` to the session, then handles and returns the resulting events. If the
    /// session refuses it, returns `None` and prints why, except for a move out of turn.
    pub fn perform(&mut self, command: Command) -> io::Result<Option<Vec<Event>>> {
        self.profile.update(&self.storage.data().history);
        match self.session.handle(command, self.config.settings(), &self.profile) {
            Ok(events) => {
                events.iter().try_for_each(|event| self.on_event(event))?;
                return Ok(Some(events));
            }
            // Name the `--takebacks` flag, since the usual message points to the Options page,
            // which plain mode lacks.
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
                self.explain_move_syntax(round.game.variant())?;
                announce::opening(self.session.round(), self.config.settings())?;
                if let Some(ending) = self.session.round().ending() {
                    self.announce_result(ending)?;
                }
            }
            Event::Moved { mark, cell } => {
                announce::played_move(round, *mark, *cell, &mut self.coach, settings)?;
            }
            Event::TakenBack { was_over } => {
                let practice =
                    if *was_over { " The result stands, and this is practice." } else { "" };
                say(format!("Taken back.{practice}"))?;
                say(picture(&round.game, settings.words))?;
            }
            Event::Ended(ending) => self.announce_result(*ending)?,
            Event::Friend(FriendEvent::Returned) => say("Your friend is back.")?,
            Event::Friend(FriendEvent::Notice(words)) => say(words)?,
            Event::Friend(FriendEvent::Changed) => {}
            Event::FallbackStrategy(refusal) => say(words::fallback_strategy_notice(refusal))?,
            Event::Think(turn) => self.turn = Some(turn.clone()),
            Event::Store(writes) => saving::write(&mut self.storage, writes.clone()),
            Event::Connect(call) => {
                self.link = self.connect.as_ref().map(|open| open(call.clone()));
            }
            Event::Send(message) => self.link.iter().for_each(|link| link.send(message.clone())),
            Event::HangUp => self.link.take().into_iter().for_each(Link::close),
        }
        Ok(())
    }

    /// Prints the move syntax of `variant`, unless it is the variant that was last explained.
    fn explain_move_syntax(&mut self, variant: Variant) -> io::Result<()> {
        if self.explained_variant.replace(variant) == Some(variant) {
            return Ok(());
        }
        say(request::how_to_move(variant, self.config.settings().words))
    }

    /// Rereads the config file, so that edits made while the program runs take effect.
    fn reload_config(&mut self) {
        self.config.reload(self.config.file().read_again());
    }

    fn play_again(&mut self) -> io::Result<()> {
        self.reload_config();
        if let Some(error) = self.config.error() {
            warn(error);
        }
        self.perform(Command::NewGame).map(drop)
    }

    fn other_games(&self) -> Vec<Round> {
        unfinished::others(&self.storage, self.session.round().id)
    }

    fn announce_result(&mut self, ending: Ending) -> io::Result<()> {
        self.profile.update(&self.storage.data().history);
        self.reload_config();
        let round = self.session.round();
        let settings = self.config.settings();
        let warning = self.storage.data().result_warning(round.id);
        announce::result(round, ending, warning, settings)?;

        let is_on_record = warning.is_none() && !self.storage.is_in_memory();
        say_all(
            words::first_win(round).filter(|_| is_on_record && self.profile.is_first_win(round)),
        )?;
        say_all(words::unbeatable_draw(round))?;
        say_all(self.profile.level_change(round).map(|levels| words::level_change(round, levels)))?;
        // Avoid suggesting a 3x3 lesson twice: the printed result has already named it.
        let is_already_named = |step: &NextStep| {
            matches!(step, NextStep::Lesson(lesson)
                if lesson.board == Variant::default() && !lesson.is_exam())
        };
        let step = self.profile.step_after(round, &self.storage.data().progress);
        say_all(
            step.filter(|step| is_on_record && !is_already_named(step)).map(NextStep::with_command),
        )?;
        let change = self
            .session
            .preview(settings)
            .and_then(|next| words::next_game(round, &next, settings));
        say_all(change.map(|[long, _]| long + "."))
    }
}
