//! The computer players of one game. They live as long as it does, so they may remember.

use std::sync::{Arc, Mutex, PoisonError};

use tictactoe::ai::{Checklist, Context, Search, Strategy};
use tictactoe::variant::Game;
use tictactoe::{Cell, Limits, Mark, ultimate};

use crate::config::{Settings, StrategyName};
use crate::gomocup::Engine;

use super::{Bot, Seat, Seats, Session};

/// Shared with the thread that works out a move.
type Computer = Arc<Mutex<dyn Player>>;

trait Player: Send {
    /// The error says why there is no move.
    fn choose(&mut self, game: &Game, seed: u64, limits: Limits) -> Result<Cell, String>;
}

/// One of the players that ship.
struct Own {
    bot: Bot,
    context: Context,
    ultimate: Option<ultimate::Player>,
}

impl Player for Own {
    fn choose(&mut self, game: &Game, seed: u64, limits: Limits) -> Result<Cell, String> {
        let context = &mut self.context;
        let level = self.bot.difficulty;
        context.start_move(seed, limits);
        let cell = match (self.bot.strategy, game.as_row(), game.as_ultimate()) {
            (StrategyName::Search, Some(game), _) => Search::new(level).choose(game, context),
            (StrategyName::Rules, Some(game), _) => Checklist::new(level).choose(game, context),
            (StrategyName::Search, _, Some(game)) => self
                .ultimate
                .get_or_insert_with(|| ultimate::Player::new(level))
                .choose(game, context),
            _ => context.pick(&game.legal_moves()),
        };
        cell.ok_or("the computer found no move".into())
    }
}

impl Player for Engine {
    fn choose(&mut self, game: &Game, _: u64, limits: Limits) -> Result<Cell, String> {
        self.choose(game.as_row().ok_or("an engine cannot play Ultimate")?, &limits)
    }
}

#[derive(Clone)]
pub struct Computers(Vec<(Mark, Computer)>);

/// A computer's turn, to be taken on any thread.
#[derive(Clone)]
pub struct Turn {
    computer: Computer,
    game: Game,
    seed: u64,
}

impl Computers {
    pub fn new(seats: Seats, settings: &Settings) -> Self {
        let seated = |mark| match seats.of(mark) {
            Seat::Computer(bot) => Some((mark, computer(bot))),
            Seat::Engine => Some((
                mark,
                Arc::new(Mutex::new(Engine::new(settings.engine.clone()?))) as Computer,
            )),
            Seat::Here | Seat::Remote => None,
        };
        Self(Mark::ALL.into_iter().filter_map(seated).collect())
    }

    /// `None` unless a computer is to move.
    pub fn turn(&self, session: &Session) -> Option<Turn> {
        let game = &session.game;
        let (_, computer) = self.0.iter().find(|(mark, _)| *mark == game.to_move())?;
        let seed = session.seed.wrapping_add(game.moves().len() as u64);
        game.outcome().is_none().then(|| Turn {
            computer: Arc::clone(computer),
            game: game.clone(),
            seed,
        })
    }
}

fn computer(bot: Bot) -> Computer {
    Arc::new(Mutex::new(Own {
        bot,
        context: Context::new(0, Limits::new(std::time::Duration::ZERO)),
        ultimate: None,
    }))
}

impl Turn {
    /// A legal move, or else why the game must stop.
    pub fn take(mut self, limits: Limits) -> Result<Cell, String> {
        let mut computer = self.computer.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = computer.choose(&self.game, self.seed, limits)?;
        let name = self.game.variant().cell_name(cell);
        self.game.play(cell).map_err(|error| format!("the computer chose {name}, but {error}"))?;
        Ok(cell)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    struct Always(Option<Cell>);

    impl Player for Always {
        fn choose(&mut self, _: &Game, _: u64, _: Limits) -> Result<Cell, String> {
            self.0.ok_or("no move".into())
        }
    }

    #[test]
    fn a_taken_cell_or_no_answer_is_an_error() {
        let mut game = Game::default();
        let centre = Cell::new(1, 1);
        game.play(centre.unwrap()).unwrap();
        for (answer, cause) in [(centre, "chose 5, but the spot is taken"), (None, "no move")] {
            let turn = Turn {
                computer: Arc::new(Mutex::new(Always(answer))),
                game: game.clone(),
                seed: 0,
            };
            assert!(turn.take(Limits::new(Duration::ZERO)).unwrap_err().contains(cause));
        }
    }
}
