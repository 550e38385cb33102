//! What is stored for the player, in memory, and the effect of each write on it. No I/O.

use std::sync::Arc;

use tictactoe::variant::Game;

use super::history::History;
use super::progress::Progress;
use super::unfinished::SaveFile;
use super::write::Write;
use crate::round::{GameId, Round};

#[derive(Clone, Debug, Default)]
pub struct PlayerData {
    pub history: Arc<History>,
    pub progress: Progress,
    /// The newest first. Two that share an id were played on differently in two windows.
    pub unfinished: Vec<SavedGame>,
    /// The writes that have failed, if any have. Their effects are included in the other fields.
    pub backlog: Option<Backlog>,
    /// The last finished game, if another window had recorded it first.
    recorded_elsewhere: Option<GameId>,
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub round: Round,
    /// Whether no game has been finished since it was saved.
    pub is_latest: bool,
    /// In seconds since 1970.
    pub saved_at: u64,
    /// `None` until it is on disk.
    pub(super) file: Option<SaveFile>,
}

/// The writes that are waiting to be retried.
#[derive(Clone, Debug)]
pub struct Backlog {
    /// Whether all that stops them is another program's lock.
    pub(super) is_locked_out: bool,
    pub(super) writes: Vec<Write>,
}

/// What a write does to the list of unfinished games.
pub(super) enum ListEdit<'a> {
    /// Makes `round` the newest, in place of the game at the index if there is one.
    Put(&'a Round, Option<usize>),
    Remove(usize),
}

impl PlayerData {
    /// Returns what to tell the player if the result of the game `id` is not simply on record.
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

    /// Returns whether a save of the unfinished game `id` has failed, and is yet to succeed.
    pub fn is_unsaved(&self, id: GameId) -> bool {
        self.backlog.iter().flat_map(|backlog| &backlog.writes).any(|write| {
            matches!(write, Write::SaveGame { round, .. } | Write::AddGame(round) if round.id == id)
        })
    }

    /// Returns the index of the unfinished game that was `shown`, or of the same game where another
    /// window has played it on since.
    pub fn find(&self, shown: &Round) -> Option<usize> {
        self.find_exact(shown.id, &shown.game).or(self.saves_of(shown.id).next().map(|(at, _)| at))
    }

    /// Returns whether another window has played on the unfinished game that was `shown`.
    pub fn is_played_on(&self, shown: &Round) -> bool {
        self.find(shown).is_some_and(|index| self.unfinished[index].round.game != shown.game)
    }

    fn find_exact(&self, id: GameId, position: &Game) -> Option<usize> {
        self.saves_of(id).find(|(_, saved)| *saved == position).map(|(index, _)| index)
    }

    fn saves_of(&self, id: GameId) -> impl Iterator<Item = (usize, &Game)> {
        let rounds = self.unfinished.iter().map(|saved| &saved.round).enumerate();
        rounds.filter(move |(_, round)| round.id == id).map(|(index, round)| (index, &round.game))
    }

    /// Returns the index of the furthest save from which play has led to `round`.
    fn find_earlier(&self, round: &Round) -> Option<usize> {
        let earlier = self.saves_of(round.id).filter(|(_, saved)| leads_to(saved, &round.game));
        earlier.max_by_key(|(_, saved)| saved.moves().len()).map(|(index, _)| index)
    }

    /// Returns what `write` does to the unfinished games. Another window's moves are never
    /// overwritten: a game that it has played on differently is kept both ways.
    pub(super) fn list_edit<'a>(&self, write: &'a Write) -> Option<ListEdit<'a>> {
        match write {
            Write::SaveGame { round, before } => {
                let replaced = self.find_exact(round.id, before).or(self.find_earlier(round));
                let is_behind =
                    self.saves_of(round.id).any(|(_, saved)| leads_to(&round.game, saved))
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

    /// Applies `write`, which was made at `time`, in seconds since 1970.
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

fn leads_to(earlier: &Game, later: &Game) -> bool {
    later.moves().starts_with(earlier.moves())
}
