//! The computer players of one game. They live as long as it does, so they may remember.

use std::sync::{Arc, Mutex, PoisonError};

use tictactoe::ai::{Checklist, Context, Random, Search, Strategy};
use tictactoe::{Cell, Game, Limits, Mark};

use crate::config::StrategyName;

use super::{Bot, Seat, Seats, Session};

/// Shared with the thread that works out a move.
type Computer = Arc<Mutex<dyn Strategy + Send>>;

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
    pub fn new(seats: Seats) -> Self {
        let seated = |mark| match seats.of(mark) {
            Seat::Computer(bot) => Some((mark, computer(bot))),
            Seat::Here => None,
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
    match bot.strategy {
        StrategyName::Search => Arc::new(Mutex::new(Search::new(bot.difficulty))),
        StrategyName::Rules => Arc::new(Mutex::new(Checklist::new(bot.difficulty))),
        StrategyName::Random => Arc::new(Mutex::new(Random)),
    }
}

impl Turn {
    /// A legal move, or else why the game must stop.
    pub fn take(mut self, limits: Limits) -> Result<Cell, String> {
        let mut computer = self.computer.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = computer.choose(&self.game, &mut Context::new(self.seed, limits));
        let cell = cell.ok_or("the computer found no move")?;
        let name = self.game.rules().cell_name(cell);
        self.game.play(cell).map_err(|error| format!("the computer chose {name}, but {error}"))?;
        Ok(cell)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    struct Always(Option<Cell>);

    impl Strategy for Always {
        fn choose(&mut self, _: &Game, _: &mut Context) -> Option<Cell> {
            self.0
        }
    }

    #[test]
    fn a_taken_cell_or_no_answer_is_an_error() {
        let (mut game, centre) = (Game::default(), Cell::new(1, 1));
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
