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

/// What a write changes. Writes to one target must reach the disk in order.
#[derive(PartialEq, Eq)]
pub(super) enum Target {
    Game(GameId),
    Progress,
    Choices,
}

impl Write {
    /// Returns the writes for a game that has ended. The result goes first, so that a kill between
    /// them cannot lose it.
    pub fn finishing(round: &Round) -> Vec<Self> {
        let mut writes = vec![Self::RecordGame(round.clone())];
        writes.extend(round.next_in_match().map(Self::AddGame));
        writes.push(Self::RemoveGame(round.clone()));
        writes
    }

    pub(super) fn target(&self) -> Target {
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
