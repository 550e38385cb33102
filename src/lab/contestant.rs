//! The library's strategies and the sparring players, as entrants to a match.

use crate::ai::{Checklist, Context, Difficulty, Random, Search, Strategy, ultimate};
use crate::board::Cell;
use crate::variant::{Game, Variant};

use super::referee::{Entrant, Player};
use super::{Fallible, row_sparring, ultimate_sparring};

/// A built-in player that can enter a match. Only `Search`, `Casual` and `Regular` play Ultimate.
#[derive(Clone, Copy, Debug)]
pub enum Contestant {
    /// The computer player that searches the game tree, at this difficulty.
    Search(Difficulty),
    /// The rule-based strategy, at this difficulty.
    Checklist(Difficulty),
    /// The strategy that plays a random legal move.
    Random,
    /// A sparring player that sees only immediate wins and threats, and otherwise plays at random.
    Casual,
    /// A sparring player that extends its own lines and never blocks.
    Pusher,
    /// A sparring player that extends its own lines, but blocks fours and open threes.
    Beginner,
    /// A sparring player that weighs both sides' prospects with a simple evaluation.
    Regular,
}

impl Entrant for Contestant {
    fn player(&self, variant: Variant) -> Fallible<Player> {
        let contestant = *self;
        if let (Self::Search(level), Variant::Ultimate) = (contestant, variant) {
            // Create the Ultimate computer player once for the whole game, so that it keeps its
            // transposition table between moves.
            let mut player = ultimate::Player::new(level);
            return Ok(Box::new(move |game, context| {
                let chosen = game.as_ultimate().and_then(|game| player.choose(game, context));
                Ok(chosen.ok_or("the search has no move")?)
            }));
        }
        Ok(Box::new(move |game, context| {
            let chosen = contestant.choose(game, context);
            Ok(chosen.ok_or_else(|| format!("{contestant:?} has no move in this game"))?)
        }))
    }
}

impl Contestant {
    fn choose(self, game: &Game, context: &mut Context) -> Option<Cell> {
        match (self, game) {
            (Self::Search(level), Game::Row(game)) => Search::new(level).choose(game, context),
            (Self::Checklist(level), Game::Row(game)) => {
                Checklist::new(level).choose(game, context)
            }
            (Self::Random, Game::Row(game)) => Random.choose(game, context),
            (Self::Casual, Game::Row(game)) => row_sparring::casual(game, context),
            (Self::Pusher, Game::Row(game)) => row_sparring::pusher(game, context),
            (Self::Beginner, Game::Row(game)) => row_sparring::beginner(game, context),
            (Self::Regular, Game::Row(game)) => row_sparring::regular(game, context),
            (Self::Casual, Game::Ultimate(game)) => ultimate_sparring::casual(game, context),
            (Self::Regular, Game::Ultimate(game)) => ultimate_sparring::regular(game, context),
            (_, Game::Ultimate(_)) => None,
        }
    }
}
