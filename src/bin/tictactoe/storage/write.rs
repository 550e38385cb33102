//! The changes that can be made to what is stored.

use tictactoe::variant::Game;

use super::progress::Change;
use crate::config::ChoiceEdit;
use crate::round::{GameId, Round};

/// One change to a player's stored data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    /// Saves an unfinished game, replacing its earlier save, whose position was `before`.
    SaveGame {
        round: Round,
        before: Game,
    },
    /// Saves the next game of a match, unless another process has already saved or finished it.
    AddGame(Round),
    /// Deletes this game's save: of the saves with its id whose moves are a prefix of its moves,
    /// the longest. A save that another process has played further is kept.
    RemoveGame(Round),
    /// Addition of this game to the record of finished games, unless its id is there already.
    RecordGame(Round),
    Progress(Change),
    Choice(ChoiceEdit),
}

/// The piece of a player's data that a write changes. Writes to the same piece must stay in order.
#[derive(PartialEq, Eq)]
enum Target {
    Game(GameId),
    Progress,
    Choices,
}

impl Write {
    /// Returns the writes for a game that has ended. The result is recorded first, so that it is
    /// not lost if the process is killed between writes.
    pub fn finishing(round: &Round) -> Vec<Self> {
        [vec![Self::RecordGame(round.clone())], Self::after_recording(round)].concat()
    }

    /// Returns the writes to make once the finished game `round` is in the record: saving the next
    /// game of its match, if there is one, and deleting the save of `round`.
    pub(super) fn after_recording(round: &Round) -> Vec<Self> {
        let next = round.next_in_match().map(Self::AddGame);
        next.into_iter().chain([Self::RemoveGame(round.clone())]).collect()
    }

    /// Returns whether this write must be held back until the `earlier` one has succeeded.
    pub(super) fn waits_for(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            // The record of a finished game holds all its moves, so it need not wait for any save.
            (Self::RecordGame(_), _) => false,
            // The saved match score of `next` counts the result of `ended`, so that result must be
            // recorded first.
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
