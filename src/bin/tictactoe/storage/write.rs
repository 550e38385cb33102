//! The changes that can be made to what is stored.

use tictactoe::variant::Game;

use super::progress::Change;
use crate::config::ChoiceEdit;
use crate::round::{GameId, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    /// Saves an unfinished game, in place of its save at the position `before`.
    SaveGame {
        round: Round,
        before: Game,
    },
    /// Saves the next game of a match, unless another process has already saved or finished it.
    AddGame(Round),
    /// Deletes the save that this game has reached or passed.
    RemoveGame(Round),
    /// Adds a finished game to the record, unless its id is there already.
    RecordGame(Round),
    Progress(Change),
    Choice(ChoiceEdit),
}

/// What a write changes.
#[derive(PartialEq, Eq)]
enum Target {
    Game(GameId),
    Progress,
    Choices,
}

impl Write {
    /// Returns the writes for a game that has ended. The result goes first, so that a kill between
    /// them cannot lose it.
    pub fn finishing(round: &Round) -> Vec<Self> {
        [vec![Self::RecordGame(round.clone())], Self::after_recording(round)].concat()
    }

    /// Returns the writes that replace the save of a recorded game with the next game of its match.
    pub(super) fn after_recording(round: &Round) -> Vec<Self> {
        let next = round.next_in_match().map(Self::AddGame);
        next.into_iter().chain([Self::RemoveGame(round.clone())]).collect()
    }

    /// Returns whether this write must not reach the disk before an `earlier` one.
    pub(super) fn waits_for(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            // A result holds the whole game, so it needs none of that game's saves.
            (Self::RecordGame(_), _) => false,
            // The next game's score counts the result.
            (Self::AddGame(next), Self::RecordGame(ended)) => {
                ended.next_in_match().is_some_and(|round| round.id == next.id)
            }
            _ => self.target() == earlier.target(),
        }
    }

    fn target(&self) -> Target {
        match self {
            Self::SaveGame { round, .. }
            | Self::AddGame(round)
            | Self::RemoveGame(round)
            | Self::RecordGame(round) => Target::Game(round.id),
            Self::Progress(_) => Target::Progress,
            Self::Choice(_) => Target::Choices,
        }
    }
}
