//! Games in plain mode, one after another.

use std::io;

use tictactoe::coach::Coach;
use tictactoe::notation;
use tictactoe::variant::Game;
use tictactoe::{Cell, Outcome};

use crate::config::{self, Config};
use crate::games;
use crate::play::{self, Computers, Kind, Refusal, Session, Standing, Voice, words};
use crate::record::Recording;
use crate::util::failure::{Failure, warn};

use super::console::{ask, ended_in_mid_game, is_no, is_yes, say, say_all};
use super::request::{self, Request};
use super::reviewed::Reviewed;
use super::saver::Saver;
use super::{coaching, picture, unfinished};

const AFTER_THE_FRIEND: &str = "That must wait until you have left your friend.";

pub(super) struct PlainGame {
    pub config: Config,
    pub session: Session,
    computers: Computers,
    coach: Coach,
    saver: Saver,

    /// The game whose moves `try` goes back to.
    reviewed: Option<Reviewed>,
}

/// What has come of a prompt's answer.
#[derive(PartialEq)]
pub(super) enum Step {
    Stay,
    Moved,
    NewGame,
    Quit,
}

pub fn run(config: Config, position: Option<&Game>) -> Result<(), Failure> {
    let session = Session::start(&config.settings, position, None, play::entropy());
    let game = PlainGame::new(config, session)?;
    if position.is_none() {
        unfinished::mention(&game.saver, game.session.id)?;
    }
    game.play_on(position)
}

/// Goes through a game, and offers a second try at a move.
pub fn review(config: Config, session: &Session) -> Result<(), Failure> {
    let limits = config.settings.limits();
    let game = &session.game;
    if game.moves().is_empty() {
        say(picture(game, config.settings.words))?;
        say(words::NO_MOVES)?;
        say_all(words::stated_result(session))?;
        return Ok(say_all(coaching::tip(&mut Coach::default(), game, &limits))?);
    }
    let reviewed = Reviewed::announce(session, &config.settings)?;
    while let Some(line) = ask("Try again? (try, try N, or quit)")? {
        let number = match Request::read(&line, game) {
            Ok(Request::Try(number)) => number,
            _ if is_yes(&line) => None,
            _ if is_no(&line) => break,
            _ => continue,
        };
        match reviewed.second_try(number, &config.settings) {
            Ok(practice) => {
                let mut game = PlainGame::new(config, practice)?;
                game.reviewed = Some(reviewed);
                return game.play_on(None);
            }
            Err(complaint) => say(complaint)?,
        }
    }
    Ok(())
}

impl PlainGame {
    /// Says how to move.
    pub fn new(config: Config, session: Session) -> io::Result<Self> {
        say(request::how_to_move(session.game.variant(), config.settings.words))?;
        Ok(Self {
            computers: Computers::new(&session, &config.settings),
            config,
            session,
            coach: Coach::default(),
            saver: Saver::new(),

            reviewed: None,
        })
    }

    /// This game and those that follow it, which start from `position` if there is one.
    fn play_on(mut self, position: Option<&Game>) -> Result<(), Failure> {
        self.introduce()?;
        loop {
            match self.step()? {
                Step::Stay | Step::Moved => {}
                Step::NewGame => {
                    let settings = &self.config.settings;
                    say_all(words::stand_in(settings))?;
                    let next =
                        Session::start(settings, position, Some(&self.session), play::entropy());
                    self.reviewed = None;
                    self.open(next)?;
                }
                Step::Quit => return Ok(()),
            }
        }
    }

    fn take_up(&mut self, number: usize) -> io::Result<()> {
        if self.session.seats.has_remote() {
            return say(AFTER_THE_FRIEND);
        }
        let Some(mut session) = unfinished::take_up(&self.saver, number, self.session.id)? else {
            return Ok(());
        };
        session.resume(&mut self.config.settings, play::entropy());
        self.reviewed = None;
        self.open(session)
    }

    fn read_config_again(&mut self) {
        self.config.take_in(config::load(self.config.named_file.as_deref()));
        if let Some(fault) = &self.config.fault {
            warn(fault);
        }
    }

    /// Goes on to another game.
    pub fn open(&mut self, session: Session) -> io::Result<()> {
        if session.game.variant() != self.session.game.variant() {
            say(request::how_to_move(session.game.variant(), self.config.settings.words))?;
        }
        self.computers = Computers::new(&session, &self.config.settings);
        self.coach = Coach::default();
        self.session = session;
        self.introduce()
    }

    pub fn prompt(&self) -> String {
        let game = &self.session.game;
        if game.outcome().is_some() {
            return "Play again? (y/n)".into();
        }
        format!("{}{}:", words::turn(&self.session), Voice::plain(game).in_target_board(game))
    }

    /// A game that is over already is recorded, unless it was before.
    pub fn introduce(&mut self) -> io::Result<()> {
        let recording = self.saver.keep(&self.session);
        let session = &self.session;
        let stage = words::match_progress(session).unwrap_or_else(|| match session.kind {
            Kind::Practice => "Practice".into(),
            _ if session.game.moves().is_empty() => "New game".into(),
            _ => "Game".into(),
        });
        let game_type = games::of(session.game.variant());
        say(format!(
            "{stage} on {}: {}. {}",
            game_type.board_name(),
            game_type.goal(),
            players(session)
        ))?;
        say(picture(&session.game, self.config.settings.words))?;
        self.declare_result(recording)
    }

    /// One move by the computer, or one answer from the player.
    fn step(&mut self) -> Result<Step, Failure> {
        if let Some(turn) = self.computers.turn(&self.session) {
            let cell =
                turn.take(self.session.limits(&self.config.settings)).map_err(Failure::Other)?;
            return Ok(self.play(cell)?);
        }
        match ask(&self.prompt())? {
            Some(line) => Ok(self.answer(&line)?),
            None if self.session.game.outcome().is_some() => Ok(Step::Quit),
            None => Err(ended_in_mid_game()),
        }
    }

    pub fn answer(&mut self, line: &str) -> io::Result<Step> {
        let request = Request::read(line, &self.session.game);
        if matches!(request, Ok(Request::Tip | Request::Spots | Request::Threats)) {
            if let Err(refusal) = self.session.consult_coach() {
                refuse(refusal)?;
                return Ok(Step::Stay);
            }
            self.saver.keep(&self.session);
        }
        let game = &self.session.game;
        let limits = &self.session.limits(&self.config.settings);
        match request {
            Ok(Request::Quit) => {
                if game.outcome().is_none() {
                    self.saver.keep(&self.session);
                }
                return Ok(Step::Quit);
            }
            Ok(Request::Again) => {
                self.read_config_again();
                return Ok(Step::NewGame);
            }
            Ok(Request::Continue(number)) => self.take_up(number)?,
            Ok(Request::Discard(_)) if self.session.seats.has_remote() => say(AFTER_THE_FRIEND)?,
            Ok(Request::Discard(number)) => {
                unfinished::discard(&mut self.saver, number, self.session.id)?;
            }
            Ok(Request::ListUnfinished) => unfinished::list(&self.saver, self.session.id)?,
            Ok(Request::Move(cell)) => return self.play(cell),
            Ok(Request::Help) => say(request::help(game.variant(), self.config.settings.words))?,
            Ok(Request::Look(part)) => say(picture::part(game, part, self.config.settings.words))?,
            Ok(Request::Tip) => say_all(coaching::tip(&mut self.coach, game, limits))?,
            Ok(Request::Spots) => say_all(coaching::spots(&mut self.coach, game, limits))?,
            Ok(Request::Threats) => say_all(coaching::threats(game))?,
            Ok(Request::Review) => {
                self.reviewed = Some(Reviewed::announce(&self.session, &self.config.settings)?);
            }
            Ok(Request::Try(number)) => self.try_again(number)?,
            Ok(Request::Export) => say(notation::to_line(game))?,
            Ok(Request::Undo) => self.undo()?,
            Err(complaint) => say(complaint)?,
        }
        Ok(Step::Stay)
    }

    pub fn play(&mut self, cell: Cell) -> io::Result<Step> {
        let mark = self.session.game.to_move();
        let variant = self.session.game.variant();
        let is_tried = self.session.kind == Kind::Practice && self.session.is_turn_here();
        if let Err(error) = self.session.play(cell) {
            say(format!("{}.", Voice::plain(&self.session.game).refusal(error, cell)))?;
            return Ok(Step::Stay);
        }
        say(format!("{mark} plays {}", variant.cell_name(cell)))?;
        let recording = self.saver.keep(&self.session);
        say_all(games::of(variant).last_move_note(&self.session.game))?;
        if games::of(variant).is_dead(&self.session.game) {
            say(words::DEAD_GAME)?;
        }
        if is_tried {
            let limits = self.config.settings.limits();
            say_all(coaching::feedback(&mut self.coach, &self.session.game, &limits))?;
        }
        if !self.config.settings.words {
            say(picture(&self.session.game, false))?;
        } else if self.session.is_turn_here() {
            say_all(games::of(variant).turn_note(&self.session.game))?;
        }
        self.declare_result(recording)?;
        Ok(Step::Moved)
    }

    fn try_again(&mut self, number: Option<usize>) -> io::Result<()> {
        let Some(reviewed) = &self.reviewed else {
            return say("A second try comes after the game's review.");
        };
        match reviewed.second_try(number, &self.config.settings) {
            Ok(practice) => self.open(practice),
            Err(complaint) => say(complaint),
        }
    }

    fn undo(&mut self) -> io::Result<()> {
        let was_over = self.session.game.outcome().is_some();
        if let Err(refusal) = self.session.take_back(&self.config.settings) {
            return refuse(refusal);
        }
        say(if was_over {
            "Taken back. The result stands, and this is practice."
        } else {
            "Taken back."
        })?;
        self.saver.keep(&self.session);
        say(picture(&self.session.game, self.config.settings.words))
    }

    /// Says nothing while the game goes on.
    fn declare_result(&self, recording: Recording) -> io::Result<()> {
        let session = &self.session;
        let Some(outcome) = session.game.outcome() else { return Ok(()) };
        say(format!("Result: {}", words::result(outcome)))?;
        say_all(Standing::of(session).map(Standing::title))?;
        if session.seats.has_remote() && outcome != Outcome::Draw {
            say(format!("{}.", words::headline(session.seats, outcome)))?;
        }
        say_all(recording.warning())?;
        if let Outcome::Win { line, .. } = outcome {
            say(format!("The line is {}.", Voice::plain(&session.game).winning_line(line)))?;
        }
        say_all(coaching::turning_point(session, &self.config.settings.limits()))?;
        say(format!("Score: {}", words::score(session)))?;
        say_all(words::match_result(session))?;
        if recording.is_first_win() {
            say_all(play::first_win(session))?;
        }
        say_all(play::next_step(session, recording.run_of_wins()))
    }
}

fn refuse(refusal: Refusal) -> io::Result<()> {
    match refusal {
        // Plain mode has no Options page.
        Refusal::Locked => say("Marks are locked. Start with --takebacks to allow this."),
        Refusal::WithAFriend | Refusal::LockedFromTheStart | Refusal::NoMove => {
            say(format!("{refusal}."))
        }
    }
}

/// Who has which mark.
fn players(session: &Session) -> String {
    let variant = session.game.variant();
    let level = session.seats.computer().map(|bot| words::level(bot, variant));
    match (session.seats.engine(), level, session.seats.player()) {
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
    }
}
