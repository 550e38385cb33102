//! What a new game takes from those before it.

use tictactoe::variant::Game;

use crate::config::Settings;
use crate::round::Round;

#[derive(Clone)]
pub struct NewGames {
    /// Where new games start, until the player goes to the menu.
    pub(super) position: Option<Game>,
    /// The game that the player left for the menu, for its score.
    left: Option<Round>,
    entropy: u64,
}

impl NewGames {
    /// `entropy` seeds the games where the settings do not.
    pub fn new(position: Option<Game>, entropy: u64) -> Self {
        Self { position, left: None, entropy }
    }

    /// With no `previous` game, as from the menu, the running score goes on but a match does not.
    pub(super) fn start(&mut self, settings: &Settings, previous: Option<Round>) -> Round {
        let left = self.left.take().filter(|left| !left.score.is_match());
        let entropy = self.fresh_entropy();
        Round::start(settings, self.position.as_ref(), previous.or(left).as_ref(), entropy)
    }

    /// Leaves `round` behind, on the way to the menu.
    pub(super) fn leave(&mut self, round: Round) {
        self.position = None;
        self.left = Some(round);
    }

    pub(super) fn fresh_entropy(&mut self) -> u64 {
        self.entropy = self.entropy.wrapping_add(1 << 32);
        self.entropy
    }
}
