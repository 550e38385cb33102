//! The game line by line, for screen readers, pipes and scripts.
//!
//! Every prompt ends its line, so the lines that scripts rely on always stand alone.

mod picture;
mod request;

use std::io::{self, BufWriter, IsTerminal, StdinLock, StdoutLock, Write};

use tictactoe::{Cell, Game, Limits, Outcome, coach};

use crate::config::Settings;
use crate::play::{self, Computers, Session, Standing, advice, words};
use crate::record::{Receipt, SaveRequest, Store, Worker};
use crate::util::failure::{Failure, warn};
use crate::util::{folders, lines};

pub use picture::picture;
use request::Request;

struct Plain<'a> {
    settings: &'a Settings,
    session: Session,
    computers: Computers,
    input: StdinLock<'static>,
    output: BufWriter<StdoutLock<'static>>,
    /// `None` for a game played through a pipe, which is not kept.
    store: Option<Worker>,
    told_unsaved: bool,
}

/// What the player wants once a prompt has its answer.
enum Step {
    Stay,
    NewGame,
    Quit,
}

pub fn run(settings: &Settings, position: Option<&Game>) -> Result<(), Failure> {
    let session = Session::start(settings, position, None, play::entropy());
    let mut plain = Plain {
        settings,
        computers: Computers::new(session.seats),
        session,
        store: io::stdin().is_terminal().then(|| Worker::start(Store::new(folders::data()))),
        input: io::stdin().lock(),
        output: BufWriter::new(io::stdout().lock()),
        told_unsaved: false,
    };
    plain.say(&request::how_to_move(plain.session.game.rules(), settings.words))?;
    plain.introduce()?;
    loop {
        match plain.step()? {
            Step::Stay => {}
            Step::NewGame => {
                plain.session =
                    Session::start(settings, position, Some(&plain.session), play::entropy());
                plain.computers = Computers::new(plain.session.seats);
                plain.introduce()?;
            }
            Step::Quit => return Ok(plain.output.flush()?),
        }
    }
}

impl Plain<'_> {
    fn introduce(&mut self) -> io::Result<()> {
        let (session, rules) = (&self.session, self.session.game.rules());
        let stage = words::match_progress(session).unwrap_or("New game".into());
        let level = session.seats.computer().map(|bot| words::level(bot, rules));
        let who = match (level, session.seats.player()) {
            (Some(level), Some(player)) => {
                format!("You are {player}. The computer ({level}) is {}.", !player)
            }
            (Some(level), None) => format!("The computer ({level}) takes both sides."),
            (None, _) => "X and O take turns.".into(),
        };
        self.say(&format!("{stage} on {}: {}. {who}", words::size(rules), words::goal(rules)))?;
        self.show_board(None)
    }

    /// One move by the computer, or one answer from the player.
    fn step(&mut self) -> Result<Step, Failure> {
        if let Some(turn) = self.computers.turn(&self.session) {
            self.output.flush()?;
            self.play(turn.take(self.limits()).map_err(Failure::Other)?)?;
            return Ok(Step::Stay);
        }
        let over = self.session.game.outcome().is_some();
        self.say(&if over {
            "Play again? (y/n)".into()
        } else {
            format!("{}:", words::turn(&self.session))
        })?;
        let Some(request) = self.read_request(over)? else {
            return if over {
                Ok(Step::Quit)
            } else {
                Err(Failure::Other("the input ended in mid-game".into()))
            };
        };
        let game = &self.session.game;
        match request {
            Ok(Request::Quit) => return Ok(Step::Quit),
            Ok(Request::Again) => return Ok(Step::NewGame),
            Ok(Request::Move(cell)) => self.play(cell)?,
            Ok(Request::Help) => self.say(&request::help(game.rules(), self.settings.words))?,
            Ok(Request::Board) => self.say(&picture(game, self.settings.words))?,
            Ok(Request::Row(number)) => {
                let no_such_row = || format!("The rows are 1 to {}.", game.rules().rows());
                self.say(&picture::row(game, number).unwrap_or_else(no_such_row))?;
            }
            Ok(Request::Tip) => self.tip()?,
            Ok(Request::Undo) => self.undo()?,
            Err(complaint) => self.say(&complaint)?,
        }
        Ok(Step::Stay)
    }

    /// The next line that is not blank, or `None` at the end of the input.
    fn read_request(&mut self, over: bool) -> io::Result<Option<Result<Request, String>>> {
        self.output.flush()?;
        loop {
            return Ok(match lines::read(&mut self.input)? {
                None => None,
                Some(Ok(line)) if line.is_empty() => continue,
                Some(Ok(line)) => Some(Request::read(&line, self.session.game.rules(), over)),
                Some(Err(bad)) => Some(Err(format!("Sorry, {bad}."))),
            });
        }
    }

    fn play(&mut self, cell: Cell) -> io::Result<()> {
        let (mark, spot) = (self.session.game.to_move(), self.session.game.rules().cell_name(cell));
        if let Err(error) = self.session.play(cell) {
            return self.say(&format!("{}.", words::refusal(error, &spot)));
        }
        self.say(&format!("{mark} plays {spot}"))?;
        let receipt = self.keep()?;
        self.show_board(receipt)
    }

    fn tip(&mut self) -> io::Result<()> {
        let game = &self.session.game;
        let Some(tip) = coach::tip(game, &self.limits()) else {
            return self.say("The game is over.");
        };
        self.say(&advice::tip(&tip, game.to_move(), |cell| game.rules().cell_name(cell)))?;
        self.session.assisted = true;
        self.keep().map(drop)
    }

    fn undo(&mut self) -> io::Result<()> {
        let was_over = self.session.game.outcome().is_some();
        if let Err(why) = self.session.take_back(self.settings) {
            return self.say(&format!("{why}."));
        }
        self.say(if was_over {
            "Taken back. The result stands, and this is practice."
        } else {
            "Taken back."
        })?;
        self.keep()?;
        self.show_board(None)
    }

    /// The board, and the result if there is one.
    fn show_board(&mut self, receipt: Option<Receipt>) -> io::Result<()> {
        self.say(&picture(&self.session.game, self.settings.words))?;
        self.session.game.outcome().map_or(Ok(()), |outcome| self.declare(outcome, receipt))
    }

    fn declare(&mut self, outcome: Outcome, receipt: Option<Receipt>) -> io::Result<()> {
        let session = &self.session;
        let run =
            if let Some(Receipt::Recorded { run_of_wins }) = receipt { run_of_wins } else { 0 };
        let is_unsaved = self.store.is_some() && session.is_kept() && receipt.is_none();
        let lines = [
            Some(format!("Result: {}", words::result(outcome))),
            Standing::of(session).map(|standing| standing.title().into()),
            is_unsaved.then(|| "This game is not saved yet.".into()),
            Some(format!("Score: {}", words::score(session))),
            words::match_result(session),
            play::next_step(session, run),
        ];
        lines.iter().flatten().try_for_each(|line| self.say(line))
    }

    /// Saves or records the game. There is no receipt for one that is not kept, or on a fault.
    fn keep(&mut self) -> io::Result<Option<Receipt>> {
        let Some((store, request)) =
            self.store.as_ref().zip(SaveRequest::after_change(&self.session))
        else {
            return Ok(None);
        };
        self.output.flush()?;
        let receipt = store.ask(move |store| store.handle(&request));
        if let Err(fault) = &receipt
            && !std::mem::replace(&mut self.told_unsaved, true)
        {
            warn(&fault.not_saving());
        }
        Ok(receipt.ok())
    }

    fn limits(&self) -> Limits {
        Limits::new(self.settings.think_time.duration())
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }
}
