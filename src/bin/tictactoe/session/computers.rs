//! The computer players of one game. Each lives for the whole game, so it can keep state between
//! moves.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tictactoe::ai::Context;
use tictactoe::variant::Game;
use tictactoe::{Cell, Limits, Mark, MoveError};

use crate::config::Settings;
use crate::gomocup::Engine;
use crate::round::{Round, Seat};
use crate::strategies::{CannotPlay, Player};

/// A computer player's failure to produce a legal move, which stops the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ComputerError {
    #[error("the computer found no move")]
    NoMove,
    #[error("the computer chose {0}, but {1}")]
    Illegal(String, MoveError),
    #[error(transparent)]
    CannotPlay(#[from] CannotPlay),
    #[error("an engine cannot play this board")]
    NotForEngines,
    #[error("no engine was named")]
    NoEngine,
    #[error("{0}")]
    Engine(String),
}

/// A computer player: a built-in strategy or an external engine.
enum Computer {
    Own {
        player: Player,
        context: Context,
    },
    Engine(Engine),
    /// A computer player that could not be created. Asking it for a move returns this error.
    Absent(ComputerError),
}

impl Computer {
    fn own(player: Player) -> Self {
        Self::Own { player, context: Context::new(0, Limits::new(Duration::ZERO)) }
    }

    fn choose(&mut self, game: &Game, seed: u64, limits: Limits) -> Result<Cell, ComputerError> {
        match self {
            Self::Own { player, context } => {
                context.start_move(seed, limits);
                player.choose(game, context).ok_or(ComputerError::NoMove)
            }
            Self::Engine(engine) => {
                let game = game.as_row().ok_or(ComputerError::NotForEngines)?;
                engine.choose(game, &limits).map_err(ComputerError::Engine)
            }
            Self::Absent(reason) => Err(reason.clone()),
        }
    }
}

/// The computer players of a game, by mark. Each is shared with the thread that computes its move.
#[derive(Clone, Default)]
pub struct Computers(Vec<(Mark, Arc<Mutex<Computer>>)>);

/// A pending request for a computer's move, which can be run on any thread.
#[derive(Clone)]
pub struct Turn {
    computer: Arc<Mutex<Computer>>,
    game: Game,
    seed: u64,
}

impl Computers {
    pub fn new(round: &Round, settings: &Settings) -> Self {
        let mut computers = Vec::new();
        for mark in Mark::ALL {
            let computer = match (round.seats.of(mark), &settings.engine) {
                (Seat::Computer(bot), _) => {
                    match bot.strategy.build(round.game.variant(), bot.difficulty) {
                        Ok(player) => Computer::own(player),
                        Err(refusal) => Computer::Absent(refusal.into()),
                    }
                }
                (Seat::Engine, Some(program)) => Computer::Engine(Engine::new(program.clone())),
                (Seat::Engine, None) => Computer::Absent(ComputerError::NoEngine),
                (Seat::Local | Seat::Remote, _) => continue,
            };
            computers.push((mark, Arc::new(Mutex::new(computer))));
        }
        Self(computers)
    }

    /// Returns the turn of the computer that is to move in `round`, or `None` if a person is to
    /// move or the game is over.
    pub fn turn(&self, round: &Round) -> Option<Turn> {
        let game = &round.game;
        let (_, computer) = self.0.iter().find(|(mark, _)| *mark == game.to_move())?;
        // Derive this move's seed with the move count in the high bits. Otherwise games with
        // consecutive seeds would share random sequences.
        let seed = round.seed ^ (game.moves().len() as u64).rotate_right(8);
        (!round.is_over()).then(|| Turn {
            computer: Arc::clone(computer),
            game: game.clone(),
            seed,
        })
    }
}

impl Turn {
    /// Computes the computer's move within `limits`. Fails if the computer produces no move or an
    /// illegal one.
    pub fn take(mut self, limits: Limits) -> Result<Cell, ComputerError> {
        let mut computer = self.computer.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = computer.choose(&self.game, self.seed, limits)?;
        let name = self.game.variant().cell_name(cell);
        self.game.play(cell).map_err(|error| ComputerError::Illegal(name, error))?;
        Ok(cell)
    }
}

#[cfg(test)]
mod tests {
    use tictactoe::ai::Strategy;

    use super::*;

    /// A strategy that plays a fixed list of moves in order, which works only if the same instance
    /// is kept between moves.
    struct Script(std::vec::IntoIter<Cell>);

    impl Strategy<Game> for Script {
        fn choose(&mut self, _: &Game, _: &mut Context) -> Option<Cell> {
            self.0.next()
        }
    }

    #[test]
    fn a_player_lasts_for_its_game_and_a_taken_cell_or_no_answer_is_an_error() {
        let mut round = Round::start(&Settings::default(), None, None, 1);
        let [corner, centre] = ["1", "5"].map(|spot| round.game.parse_cell(spot).unwrap());
        let computer = Computer::own(Box::new(Script(vec![corner, centre].into_iter())));
        let computers = Computers(vec![(Mark::O, Arc::new(Mutex::new(computer)))]);
        round.play(centre).unwrap();
        let take_turn = || computers.turn(&round).unwrap().take(Limits::new(Duration::ZERO));
        assert_eq!(take_turn(), Ok(corner));
        assert_eq!(
            take_turn().unwrap_err().to_string(),
            "the computer chose 5, but the spot is taken"
        );
        assert_eq!(take_turn().unwrap_err().to_string(), "the computer found no move");
    }
}
