//! What is stored for the player, in memory, and the effect of each write on it. No I/O.

use std::sync::Arc;

use tictactoe::variant::Game;

use super::history::History;
use super::progress::Progress;
use super::unfinished::SaveFile;
use super::write::Write;
use crate::round::{GameId, Round};

/// One player's stored data: finished games, learning progress and unfinished games.
#[derive(Clone, Debug, Default)]
pub struct PlayerData {
    pub history: Arc<History>,
    pub progress: Progress,
    /// The unfinished games, most recently saved first. Two share an id if two processes continued
    /// the same game with different moves.
    pub unfinished: Vec<SavedGame>,
    /// The changes that failed to reach the disk and await a retry, or `None` if there are none.
    /// The data in memory already includes their effects.
    pub backlog: Option<Backlog>,
    /// The id of the last game that this process finished and found that another process had
    /// already recorded. It serves only to warn the player that the game is already counted.
    recorded_elsewhere: Option<GameId>,
}

/// An unfinished game that the player can continue.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub round: Round,
    /// Whether no game has been finished since this unfinished one was saved, so that the menu may
    /// treat it as the last game played.
    pub is_latest: bool,
    /// When the game was saved, in seconds since 1970.
    pub saved_at: u64,
    /// The file that holds the game, or `None` until it has been written.
    pub(super) file: Option<SaveFile>,
}

/// The changes to the player's files that failed and are waiting to be retried.
#[derive(Clone, Debug)]
pub struct Backlog {
    /// Whether saving failed only because another process holds the lock on the player's folder.
    pub(super) is_locked_out: bool,
    pub(super) writes: Vec<Write>,
}

/// The change that a write makes to the list of unfinished games.
pub(super) enum ListEdit<'a> {
    /// Insertion of this game at the front of the list of unfinished games. The index, if given, is
    /// that of the entry in the list that it replaces.
    Put(&'a Round, Option<usize>),
    Remove(usize),
}

impl PlayerData {
    /// Returns a warning for the player if the result of the game `id` has failed to save or had
    /// already been recorded. Returns `None` otherwise.
    pub fn result_warning(&self, id: GameId) -> Option<&'static str> {
        let records_it =
            |write: &Write| matches!(write, Write::RecordGame(round) if round.id == id);
        match self.backlog.as_ref().filter(|backlog| backlog.writes.iter().any(records_it)) {
            Some(Backlog { is_locked_out: true, .. }) => Some("This game is not saved yet."),
            Some(_) => Some("This game could not be saved."),
            None => {
                (self.recorded_elsewhere == Some(id)).then_some("This game is already counted.")
            }
        }
    }

    /// Returns whether a failed save of the unfinished game `id` is waiting to be retried.
    pub fn is_unsaved(&self, id: GameId) -> bool {
        self.backlog.iter().flat_map(|backlog| &backlog.writes).any(|write| {
            matches!(write, Write::SaveGame { round, .. } | Write::AddGame(round) if round.id == id)
        })
    }

    /// Returns the index in `unfinished` of the game `shown`. If no save has the same moves, as
    /// when another process has continued the game, falls back to the newest save with the same id.
    pub fn find(&self, shown: &Round) -> Option<usize> {
        self.find_exact(shown.id, &shown.game).or(self.saves_of(shown.id).next().map(|(at, _)| at))
    }

    /// Returns whether another process has continued the unfinished game `shown`, so that its save
    /// no longer matches.
    pub fn has_newer_save(&self, shown: &Round) -> bool {
        self.find(shown).is_some_and(|index| self.unfinished[index].round.game != shown.game)
    }

    fn find_exact(&self, id: GameId, position: &Game) -> Option<usize> {
        self.saves_of(id).find(|(_, saved)| *saved == position).map(|(index, _)| index)
    }

    /// Returns the index in `unfinished`, and the game state, of each save of the game `id`.
    fn saves_of(&self, id: GameId) -> impl Iterator<Item = (usize, &Game)> {
        let rounds = self.unfinished.iter().map(|saved| &saved.round).enumerate();
        rounds.filter(move |(_, round)| round.id == id).map(|(index, round)| (index, &round.game))
    }

    /// Returns the index in `unfinished` of the longest save that has the id of `round` and whose
    /// moves are a prefix of its moves.
    fn find_earlier(&self, round: &Round) -> Option<usize> {
        let earlier = self.saves_of(round.id).filter(|(_, saved)| is_prefix_of(saved, &round.game));
        earlier.max_by_key(|(_, saved)| saved.moves().len()).map(|(index, _)| index)
    }

    /// Returns the change that `write` makes to the list of unfinished games, or `None` if it makes
    /// none. Another process's moves are never overwritten: if they diverge, both saves are kept.
    pub(super) fn list_edit<'a>(&self, write: &'a Write) -> Option<ListEdit<'a>> {
        match write {
            Write::SaveGame { round, before } => {
                let replaced = self.find_exact(round.id, before).or(self.find_earlier(round));
                let is_behind =
                    self.saves_of(round.id).any(|(_, saved)| is_prefix_of(&round.game, saved))
                        || self.history.ending_of(round).is_some();
                (replaced.is_some() || !is_behind).then_some(ListEdit::Put(round, replaced))
            }
            Write::AddGame(round) => {
                let is_known = self.find(round).is_some() || self.history.contains(round.id);
                (!is_known).then_some(ListEdit::Put(round, None))
            }
            Write::RemoveGame(round) => self.find_earlier(round).map(ListEdit::Remove),
            Write::RecordGame(_) | Write::Progress(_) | Write::Choice(_) => None,
        }
    }

    /// Applies `write` to the data in memory. `time` is when it was made, in seconds since 1970.
    pub(super) fn apply(&mut self, write: &Write, time: u64) {
        match self.list_edit(write) {
            Some(ListEdit::Put(round, replaced)) => {
                if let Some(index) = replaced {
                    self.unfinished.remove(index);
                }
                let saved =
                    SavedGame { round: round.clone(), is_latest: true, saved_at: time, file: None };
                self.unfinished.insert(0, saved);
            }
            Some(ListEdit::Remove(index)) => _ = self.unfinished.remove(index),
            None => {}
        }
        match write {
            Write::RecordGame(round) if self.history.contains(round.id) => {
                self.recorded_elsewhere = Some(round.id);
            }
            Write::RecordGame(round) => {
                Arc::make_mut(&mut self.history).add(time, round);
                for saved in &mut self.unfinished {
                    saved.is_latest = false;
                }
            }
            Write::Progress(change) => self.progress.apply(change),
            _ => {}
        }
    }
}

/// Returns whether the moves of `earlier` are a prefix of those of `later`.
fn is_prefix_of(earlier: &Game, later: &Game) -> bool {
    later.moves().starts_with(earlier.moves())
}
