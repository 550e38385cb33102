//! Games in plain mode, one after another.

use std::io;

use tictactoe::coach::Coach;
use tictactoe::variant::Game;
use tictactoe::{Cell, Outcome, notation};

use super::console::{ask, ended_in_mid_game, is_no, is_yes, say, say_all};
use super::request::{
    Request, {self},
};
use super::reviewed::Reviewed;
use super::saver::Saver;
use super::{coaching, picture, unfinished};
use crate::config::{
    Config, {self},
};
use crate::failure::{Failure, warn};
use crate::record::Recording;
use crate::round::{Refusal, Round, RoundKind, Standing, entropy};
use crate::session::Computers;
use crate::words;
use crate::words::Narrator;

const AFTER_THE_FRIEND: &str = "That must wait until you have left your friend.";

pub(super) struct PlainGame {
    pub config: Config,
    pub round: Round,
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
    let round = Round::start(&config.settings, position, None, entropy());
    let game = PlainGame::new(config, round)?;
    if position.is_none() {
        unfinished::mention(&game.saver, game.round.id)?;
    }
    game.play_on(position)
}

/// Goes through a game, and offers a second try at a move.
pub fn review(config: Config, round: &Round) -> Result<(), Failure> {
    let limits = config.settings.limits();
    let game = &round.game;
    if game.moves().is_empty() {
        say(picture(game, config.settings.words))?;
        say(words::NO_MOVES)?;
        say_all(words::stated_result(round))?;
        return Ok(say_all(coaching::tip(&mut Coach::default(), game, &limits))?);
    }
    let reviewed = Reviewed::announce(round, &config.settings)?;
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
    pub fn new(config: Config, round: Round) -> io::Result<Self> {
        say(request::how_to_move(round.game.variant(), config.settings.words))?;
        Ok(Self {
            computers: Computers::new(&round, &config.settings),
            config,
            round,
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
                    let next = Round::start(settings, position, Some(&self.round), entropy());
                    self.reviewed = None;
                    self.open(next)?;
                }
                Step::Quit => return Ok(()),
            }
        }
    }

    fn take_up(&mut self, number: usize) -> io::Result<()> {
        if self.round.seats.has_remote() {
            return say(AFTER_THE_FRIEND);
        }
        let Some(mut round) = unfinished::take_up(&self.saver, number, self.round.id)? else {
            return Ok(());
        };
        round.resume(&mut self.config.settings, entropy());
        self.reviewed = None;
        self.open(round)
    }

    fn read_config_again(&mut self) {
        self.config.take_in(config::load(self.config.named_file.as_deref()));
        if let Some(fault) = &self.config.fault {
            warn(fault);
        }
    }

    /// Goes on to another game.
    pub fn open(&mut self, round: Round) -> io::Result<()> {
        if round.game.variant() != self.round.game.variant() {
            say(request::how_to_move(round.game.variant(), self.config.settings.words))?;
        }
        self.computers = Computers::new(&round, &self.config.settings);
        self.coach = Coach::default();
        self.round = round;
        self.introduce()
    }

    pub fn prompt(&self) -> String {
        let game = &self.round.game;
        if game.outcome().is_some() {
            return "Play again? (y/n)".into();
        }
        format!("{}{}:", words::turn(&self.round), Narrator::plain(game).in_target_board(game))
    }

    /// A game that is over already is recorded, unless it was before.
    pub fn introduce(&mut self) -> io::Result<()> {
        let recording = self.saver.keep(&self.round);
        let round = &self.round;
        let stage = words::match_progress(round).unwrap_or_else(|| match round.kind {
            RoundKind::Practice => "Practice".into(),
            _ if round.game.moves().is_empty() => "New game".into(),
            _ => "Game".into(),
        });
        let variant = round.game.variant();
        say(format!(
            "{stage} on {}: {}. {}",
            words::board_name(variant),
            words::goal(variant),
            players(round)
        ))?;
        say(picture(&round.game, self.config.settings.words))?;
        self.declare_result(recording)
    }

    /// One move by the computer, or one answer from the player.
    fn step(&mut self) -> Result<Step, Failure> {
        if let Some(turn) = self.computers.turn(&self.round) {
            let cell =
                turn.take(self.round.limits(&self.config.settings)).map_err(Failure::Other)?;
            return Ok(self.play(cell)?);
        }
        match ask(&self.prompt())? {
            Some(line) => Ok(self.answer(&line)?),
            None if self.round.game.outcome().is_some() => Ok(Step::Quit),
            None => Err(ended_in_mid_game()),
        }
    }

    pub fn answer(&mut self, line: &str) -> io::Result<Step> {
        let request = Request::read(line, &self.round.game);
        if matches!(request, Ok(Request::Tip | Request::Spots | Request::Threats)) {
            if let Err(refusal) = self.round.consult_coach() {
                refuse(refusal)?;
                return Ok(Step::Stay);
            }
            self.saver.keep(&self.round);
        }
        let game = &self.round.game;
        let limits = &self.round.limits(&self.config.settings);
        match request {
            Ok(Request::Quit) => {
                if game.outcome().is_none() {
                    self.saver.keep(&self.round);
                }
                return Ok(Step::Quit);
            }
            Ok(Request::Again) => {
                self.read_config_again();
                return Ok(Step::NewGame);
            }
            Ok(Request::Continue(number)) => self.take_up(number)?,
            Ok(Request::Discard(_)) if self.round.seats.has_remote() => say(AFTER_THE_FRIEND)?,
            Ok(Request::Discard(number)) => {
                unfinished::discard(&mut self.saver, number, self.round.id)?;
            }
            Ok(Request::ListUnfinished) => unfinished::list(&self.saver, self.round.id)?,
            Ok(Request::Move(cell)) => return self.play(cell),
            Ok(Request::Help) => say(request::help(game.variant(), self.config.settings.words))?,
            Ok(Request::Look(part)) => say(picture::part(game, part, self.config.settings.words))?,
            Ok(Request::Tip) => say_all(coaching::tip(&mut self.coach, game, limits))?,
            Ok(Request::Spots) => say_all(coaching::spots(&mut self.coach, game, limits))?,
            Ok(Request::Threats) => say_all(coaching::threats(game))?,
            Ok(Request::Review) => {
                self.reviewed = Some(Reviewed::announce(&self.round, &self.config.settings)?);
            }
            Ok(Request::Try(number)) => self.try_again(number)?,
            Ok(Request::Export) => say(notation::to_line(game))?,
            Ok(Request::Undo) => self.undo()?,
            Err(complaint) => say(complaint)?,
        }
        Ok(Step::Stay)
    }

    pub fn play(&mut self, cell: Cell) -> io::Result<Step> {
        let mark = self.round.game.to_move();
        let variant = self.round.game.variant();
        let is_tried = self.round.kind == RoundKind::Practice && self.round.is_turn_here();
        if let Err(error) = self.round.play(cell) {
            say(format!("{}.", Narrator::plain(&self.round.game).refusal(error, cell)))?;
            return Ok(Step::Stay);
        }
        say(format!("{mark} plays {}", variant.cell_name(cell)))?;
        let recording = self.saver.keep(&self.round);
        say_all(picture::last_move_note(&self.round.game))?;
        if words::is_dead(&self.round.game) {
            say(words::DEAD_GAME)?;
        }
        if is_tried {
            let limits = self.config.settings.limits();
            say_all(coaching::feedback(&mut self.coach, &self.round.game, &limits))?;
        }
        if !self.config.settings.words {
            say(picture(&self.round.game, false))?;
        } else if self.round.is_turn_here() {
            say_all(picture::turn_note(&self.round.game))?;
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
        let was_over = self.round.game.outcome().is_some();
        if let Err(refusal) = self.round.take_back(&self.config.settings) {
            return refuse(refusal);
        }
        say(if was_over {
            "Taken back. The result stands, and this is practice."
        } else {
            "Taken back."
        })?;
        self.saver.keep(&self.round);
        say(picture(&self.round.game, self.config.settings.words))
    }

    /// Says nothing while the game goes on.
    fn declare_result(&self, recording: Recording) -> io::Result<()> {
        let round = &self.round;
        let Some(outcome) = round.game.outcome() else { return Ok(()) };
        say(format!("Result: {}", words::result(outcome)))?;
        say_all(Standing::of(round).map(Standing::title))?;
        if round.seats.has_remote() && outcome != Outcome::Draw {
            say(format!("{}.", words::headline(round.seats, outcome)))?;
        }
        say_all(recording.warning())?;
        if let Outcome::Win { line, .. } = outcome {
            say(format!("The line is {}.", Narrator::plain(&round.game).winning_line(line)))?;
        }
        say_all(coaching::turning_point(round, &self.config.settings.limits()))?;
        say(format!("Score: {}", words::score(round)))?;
        say_all(words::match_result(round))?;
        if recording.is_first_win() {
            say_all(words::first_win(round))?;
        }
        say_all(words::next_step(round, recording.run_of_wins()))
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
fn players(round: &Round) -> String {
    let variant = round.game.variant();
    let level = round.seats.computer().map(|bot| words::level(bot, variant));
    match (round.seats.engine(), level, round.seats.player()) {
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
