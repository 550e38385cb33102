//! Games in plain mode, one after another.

use std::io;

use tictactoe::coach::Coach;
use tictactoe::ultimate::board_of;
use tictactoe::variant::Game;
use tictactoe::{Cell, Limits, Outcome};

use crate::config::Settings;
use crate::play::{self, Computers, Session, Standing, Voice, words};
use crate::record::{Receipt, SaveRequest};
use crate::util::failure::Failure;

use super::console::Console;
use super::keeper::Keeper;
use super::request::{self, Request};
use super::{coaching, picture};

struct Table<'a> {
    settings: &'a Settings,
    session: Session,
    computers: Computers,
    coach: Coach,
    console: &'a mut Console,
    keeper: &'a mut Keeper,
}

/// What the player wants once a prompt has its answer.
#[derive(PartialEq)]
enum Step {
    Stay,
    NewGame,
    Quit,
}

pub fn run(settings: &Settings, position: Option<&Game>) -> Result<(), Failure> {
    let (console, keeper) = (&mut Console::new(), &mut Keeper::new());
    let mut session = Session::start(settings, position, None, play::entropy());
    console.say(request::how_to_move(session.game.variant(), settings.words))?;
    loop {
        let mut table = Table {
            settings,
            computers: Computers::new(session.seats),
            session,
            coach: Coach::default(),
            console,
            keeper,
        };
        if table.play_out()? == Step::Quit {
            return Ok(console.flush()?);
        }
        session = Session::start(settings, position, Some(&table.session), play::entropy());
    }
}

impl Table<'_> {
    fn play_out(&mut self) -> Result<Step, Failure> {
        self.introduce()?;
        loop {
            match self.step()? {
                Step::Stay => {}
                step => return Ok(step),
            }
        }
    }

    fn introduce(&mut self) -> io::Result<()> {
        let (session, variant) = (&self.session, self.session.game.variant());
        let stage = words::match_progress(session).unwrap_or("New game".into());
        let level = session.seats.computer().map(|bot| words::level(bot, variant));
        let who = match (level, session.seats.player()) {
            (Some(level), Some(player)) => {
                format!("You are {player}. The computer ({level}) is {}.", !player)
            }
            (Some(level), None) => format!("The computer ({level}) takes both sides."),
            (None, _) => "X and O take turns.".into(),
        };
        self.console.say(format!(
            "{stage} on {}: {}. {who}",
            words::size(variant),
            words::goal(variant)
        ))?;
        self.console.say(picture(&self.session.game, self.settings.words))?;
        self.declare_result(None)
    }

    /// One move by the computer, or one answer from the player.
    fn step(&mut self) -> Result<Step, Failure> {
        if let Some(turn) = self.computers.turn(&self.session) {
            self.console.flush()?;
            self.play(turn.take(self.limits()).map_err(Failure::Other)?)?;
            return Ok(Step::Stay);
        }
        let over = self.session.game.outcome().is_some();
        let prompt = if over {
            "Play again? (y/n)".into()
        } else {
            let whither = Voice::plain(self.session.game.variant()).whither(&self.session.game);
            format!(
                "{}{}:",
                words::turn(&self.session),
                whither.map_or(String::new(), |board| format!(", in {board}"))
            )
        };
        match self.console.ask(&prompt)? {
            Some(line) => Ok(self.answer(&line)?),
            None if over => Ok(Step::Quit),
            None => Err(Failure::Other("the input ended in mid-game".into())),
        }
    }

    fn answer(&mut self, line: &str) -> io::Result<Step> {
        let (game, limits) = (&self.session.game.clone(), &self.limits());
        let request = Request::read(line, game);
        if matches!(request, Ok(Request::Tip | Request::Spots | Request::Threats)) {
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

    fn play(&mut self, cell: Cell) -> io::Result<()> {
        let (mark, spot) =
            (self.session.game.to_move(), self.session.game.variant().cell_name(cell));
        if let Err(error) = self.session.play(cell) {
            return self.console.say(format!(
                "{}.",
                Voice::plain(self.session.game.variant()).refusal(error, cell)
            ));
        }
        self.console.say(format!("{mark} plays {spot}"))?;
        let receipt = self.keep()?;
        if let Some(game) =
            self.session.game.as_ultimate().filter(|game| game.is_closed(board_of(cell)))
        {
            self.console.say(picture::small_board(game, board_of(cell)))?;
        }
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
