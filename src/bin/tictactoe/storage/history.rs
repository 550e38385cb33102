//! The finished games, in memory.

use std::collections::HashMap;
use std::sync::Arc;

use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Mark};

use crate::round::{Ending, GameId, PlayerResult, Round, Seats};

/// The maximum number of games that [`History::latest`] returns.
const LATEST_GAMES: usize = 64;

/// A player's finished games, as read from `games.jsonl`.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The finished games, oldest first.
    games: Vec<PastGame>,
    /// The index in `games` of each game id. Games from early releases have no id, and are left
    /// out.
    by_id: HashMap<GameId, usize>,
    /// A message for the player about damaged lines in the file of finished games, or about why
    /// that file could not be read.
    pub warning: Option<String>,
}

/// A finished game, kept as moves without a board so that a long history fits in memory.
#[derive(Clone, Debug)]
pub struct PastGame {
    pub id: GameId,
    /// When the game ended, in seconds since 1970.
    pub ended: u64,
    pub variant: Variant,
    pub seats: Seats,
    pub assisted: bool,
    pub ending: Ending,
    /// The result from the player's side, or `None` for a game between two people.
    pub player_result: Option<PlayerResult>,
    pub opener: Mark,
    moves: Arc<[Cell]>,
}

impl History {
    /// Returns an empty history whose warning, `sentence`, says why the file of finished games
    /// could not be read.
    pub(super) fn unreadable(sentence: String) -> Self {
        Self { warning: Some(sentence), ..Self::default() }
    }

    pub fn games(&self) -> &[PastGame] {
        &self.games
    }

    /// Returns up to [`LATEST_GAMES`] of the most recent games, newest first.
    pub fn latest(&self) -> Vec<Round> {
        self.games.iter().rev().take(LATEST_GAMES).map(PastGame::round).collect()
    }

    pub(super) fn contains(&self, id: GameId) -> bool {
        self.by_id.contains_key(&id)
    }

    /// Returns the unfinished game `round` played on to its recorded end. Returns `None` if no
    /// finished game has its id, or if that game's moves do not continue those of `round`.
    pub(super) fn ending_of(&self, round: &Round) -> Option<Round> {
        let recorded = &self.games[*self.by_id.get(&round.id)?];
        let mut ended = round.clone();
        for &cell in recorded.moves.strip_prefix(round.game.moves())? {
            ended.play(cell).ok()?;
        }
        if let Some(loser) = recorded.ending.resigned() {
            ended.resign(loser);
        }
        Some(ended)
    }

    /// Adds `round` to the history, unless it is unfinished. `ended` is in seconds since 1970.
    pub(super) fn add(&mut self, ended: u64, round: &Round) {
        let Some(ending) = round.ending() else { return };
        if round.id != GameId::default() {
            self.by_id.insert(round.id, self.games.len());
        }
        self.games.push(PastGame {
            id: round.id,
            ended,
            variant: round.game.variant(),
            seats: round.seats,
            assisted: round.assisted,
            ending,
            player_result: PlayerResult::of(round),
            opener: round.opener(),
            moves: round.game.moves().into(),
        });
    }
}

impl PastGame {
    /// Rebuilds the full game by replaying its moves.
    pub fn round(&self) -> Round {
        let mut game = Game::new(self.variant, self.opener);
        for &cell in self.moves.iter() {
            game = game.after(cell);
        }
        Round {
            id: self.id,
            assisted: self.assisted,
            has_player_moved: true,
            resigned: self.ending.resigned(),
            ..Round::of(game, self.seats)
        }
    }
}
