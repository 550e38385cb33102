//! The stored form of a game, in JSON. What a release has written, every later one must read.

use serde::{Deserialize, Serialize};
use tictactoe::ai::Difficulty;
use tictactoe::{Game, Mark, Outcome, Rules};

use crate::config::Value;
use crate::play::{Bot, Score, Seats, Session};

pub(super) const VERSION: u64 = 1;

/// The first line of the record, and the start of the unfinished game.
#[derive(Deserialize)]
pub(super) struct Header {
    version: u64,
}

impl Header {
    pub fn line() -> String {
        format!("{{\"version\":{VERSION}}}\n")
    }

    pub fn version_in(bytes: &[u8]) -> Option<u64> {
        serde_json::from_slice(bytes).ok().map(|header: Self| header.version)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    board: String,
    win_length: usize,
    misere: bool,
    /// `None` between friends.
    computer: Option<StoredComputer>,
    opener: String,
    moves: String,
    assisted: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredComputer {
    mark: String,
    strategy: String,
    difficulty: u8,
}

/// One line of the record.
#[derive(Serialize, Deserialize)]
pub(super) struct Finished {
    ended: u64,
    result: String,
    game: StoredGame,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Unfinished {
    version: u64,
    game: StoredGame,
    best_of: u32,
    wins: [u16; 2],
    draws: u16,
}

impl StoredGame {
    fn new(session: &Session) -> Self {
        let (rules, moves) = (session.game.rules(), session.game.moves());
        let computer = Mark::ALL.into_iter().find_map(|mark| {
            let Bot { strategy, difficulty } = session.seats.bot(mark)?;
            Some(StoredComputer {
                mark: mark.show(),
                strategy: strategy.show(),
                difficulty: difficulty.dial(),
            })
        });
        Self {
            board: rules.show(),
            win_length: rules.win_length(),
            misere: rules.is_misere(),
            computer,
            opener: session.opener().show(),
            moves: moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
            assisted: session.assisted,
        }
    }

    /// Plays the moves again, which is also the check that they are sound.
    fn replay(&self) -> Option<Session> {
        let rules = Rules::read(&self.board)?
            .with_win_length(self.win_length)
            .ok()?
            .with_misere(self.misere);
        let mut game = Game::new(rules, Mark::read(&self.opener)?);
        for name in self.moves.split_whitespace() {
            game.play(rules.parse_cell(name).ok()?).ok()?;
        }
        let seats = match &self.computer {
            None => Seats::Friends,
            Some(stored) => Seats::Computer {
                player: !Mark::read(&stored.mark)?,
                bot: Bot {
                    strategy: Value::read(&stored.strategy)?,
                    difficulty: Difficulty::new(stored.difficulty)?,
                },
            },
        };
        Some(Session { assisted: self.assisted, begun: true, ..Session::of(game, seats) })
    }
}

fn result(game: &Game) -> Option<String> {
    game.outcome().map(Outcome::winner).map(|winner| winner.map_or("draw".into(), Mark::show))
}

impl Finished {
    pub fn new(session: &Session, ended: u64) -> Self {
        Self {
            ended,
            result: result(&session.game).unwrap_or_default(),
            game: StoredGame::new(session),
        }
    }

    /// When the game ended, and the game. `None` if the line is damaged.
    pub fn read(line: &[u8]) -> Option<(u64, Session)> {
        let stored: Self = serde_json::from_slice(line).ok()?;
        let session = stored.game.replay()?;
        (result(&session.game)? == stored.result).then_some((stored.ended, session))
    }
}

impl Unfinished {
    pub fn new(session: &Session) -> Self {
        let Score { wins, draws, best_of, .. } = session.score;
        let small = |games: u32| games.try_into().unwrap_or(u16::MAX);
        Self {
            version: VERSION,
            game: StoredGame::new(session),
            best_of,
            wins: wins.map(small),
            draws: small(draws),
        }
    }

    /// `None` if the file is damaged.
    pub fn read(bytes: &[u8]) -> Option<Session> {
        let stored: Self = serde_json::from_slice(bytes).ok()?;
        let session = stored.game.replay().filter(|session| session.game.outcome().is_none())?;
        let mut score = Score::new(u32::read(&stored.best_of.to_string())?);
        (score.wins, score.draws) = (stored.wins.map(u32::from), stored.draws.into());
        score.last_opener = (score.played() > 0).then(|| !session.opener());
        (!score.is_decided()).then_some(Session { score, ..session })
    }
}
