//! The players who share this computer, each with a folder of files. Start with [`Roster`].
//!
//! The first player's folder is the data folder itself. Each of the others has one under `players`.
//! The list of players comes from those folders, not from an index file, so no damaged file can
//! hide a player's games.

mod file;
mod name;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use file::PlayerFile;
pub(super) use file::restore_name;
pub use name::PlayerName;

use super::error::StorageError;
use super::files::{LOCK_TIMEOUT, LockedFolder};

const PLAYERS: &str = "players";
/// The files and folders deleted when a player is erased. The first player's folder cannot be
/// deleted whole: it holds the other players and, on Windows, the config file.
const PLAYER_FILES: [&str; 6] = [
    "games.jsonl",
    "unfinished",
    "unfinished.json",
    "progress.json",
    "choices.json",
    "player.json",
];

/// A player's id: the time they were added, in milliseconds since 1970, or 0 for the first player.
/// It is the name of an added player's folder, and is never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(u64);

/// One of the players who share this computer, each with their own saved games and progress.
#[derive(Clone, Debug, Default)]
pub struct Player {
    pub id: PlayerId,
    /// The folder of the player's files, or `None` if there is no home folder.
    pub folder: Option<PathBuf>,
    /// The player's position in the list of players, from 0. It gives an unnamed player a default
    /// name such as `Player 2`.
    index: usize,
    file: PlayerFile,
}

/// A change to the list of players or to which of them is current, requested from the menu.
#[derive(Clone, Debug)]
pub enum PlayerEdit {
    Choose(PlayerId),
    /// Adds a player, unless one has that name already, and makes that player current.
    Add(PlayerName),
    /// Renames the current player.
    Rename(PlayerName),
    /// Deletes the current player and their files. The first player, whose folder is the data
    /// folder itself, loses their name and files but stays in the list.
    Erase,
}

/// The list of players, and which of them is current in this process.
#[derive(Clone, Debug)]
pub struct Roster {
    /// The players in the order they were added. The list is never empty.
    players: Vec<Player>,
    /// The index of the current player in `players`.
    current: usize,
}

impl Player {
    /// Returns the player's given name, or a default such as `Player 2`.
    pub fn name(&self) -> PlayerName {
        self.given_name().cloned().unwrap_or(PlayerName::numbered(self.index))
    }

    pub fn given_name(&self) -> Option<&PlayerName> {
        self.file.name.as_ref()
    }

    pub fn is_first(&self) -> bool {
        self.id == PlayerId::default()
    }

    fn lock(&self) -> Result<LockedFolder, StorageError> {
        let folder = self.folder.as_deref().ok_or(StorageError::NoHome)?;
        LockedFolder::open(folder, LOCK_TIMEOUT.duration())
    }
}

impl Roster {
    /// Returns the list of players for the data folder `root`, which holds only the first player
    /// until it is [reloaded](Self::reload).
    pub fn new(root: Option<PathBuf>) -> Self {
        Self { players: vec![Player { folder: root, ..Player::default() }], current: 0 }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn current(&self) -> &Player {
        &self.players[self.current]
    }

    /// Returns the current player's name for display, or `None` if there is only one player.
    pub fn name_to_show(&self) -> Option<String> {
        (self.players.len() > 1).then(|| self.current().name().to_string())
    }

    pub fn named(&self, name: &PlayerName) -> Option<PlayerId> {
        self.players.iter().find(|player| player.name().matches(name)).map(|player| player.id)
    }

    /// Returns the player most recently chosen in the menu, or the first player if none has been.
    pub fn last_chosen(&self) -> PlayerId {
        let latest = self.players.iter().rev().max_by_key(|player| player.file.chosen);
        latest.map(|player| player.id).unwrap_or_default()
    }

    /// Makes `id` the current player for this run, or the first player if there is no such id.
    pub fn select(&mut self, id: PlayerId) {
        self.current = self.players.iter().position(|player| player.id == id).unwrap_or(0);
    }

    /// Rereads the players from disk, and returns an error for each unreadable player file. The
    /// current player is kept, with their name, even if another process has erased them. Does
    /// nothing if there is no home folder.
    pub fn reload(&mut self) -> Vec<StorageError> {
        let Some(root) = self.players[0].folder.clone() else { return Vec::new() };
        let current = self.current().clone();
        let mut ids = [ids_in(&root), vec![PlayerId::default(), current.id]].concat();
        ids.sort();
        ids.dedup();
        let mut errors = Vec::new();
        self.players.clear();
        for (index, id) in ids.into_iter().enumerate() {
            let folder = folder_of(&root, id);
            let mut file =
                PlayerFile::load(&folder).map_err(|error| errors.push(error)).unwrap_or_default();
            if id == current.id && file.name.is_none() {
                file.name.clone_from(&current.file.name);
            }
            self.players.push(Player { id, folder: Some(folder), index, file });
        }
        self.select(current.id);
        errors
    }

    /// Chooses, adds, renames or erases a player as `edit` says, on disk and in memory.
    pub fn apply(&mut self, edit: &PlayerEdit) -> Result<(), StorageError> {
        match edit {
            PlayerEdit::Choose(id) => self.choose(*id)?,
            PlayerEdit::Add(name) => {
                let id = self.find_or_add(name)?;
                self.choose(id)?;
            }
            PlayerEdit::Rename(name) => {
                PlayerFile::update(&self.current().lock()?, |file| file.name = Some(name.clone()))?;
            }
            PlayerEdit::Erase => self.erase()?,
        }
        self.reload();
        Ok(())
    }

    /// Returns the id of the player called `name`, adding the player if necessary.
    pub fn find_or_add(&mut self, name: &PlayerName) -> Result<PlayerId, StorageError> {
        if let Some(id) = self.named(name) {
            return Ok(id);
        }
        // Lock the first player's folder, which holds all the others, so that two processes cannot
        // both add this name.
        let root = self.players[0].lock()?;
        self.reload();
        if let Some(id) = self.named(name) {
            return Ok(id);
        }
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let newest = self.players.last().map_or(0, |player| player.id.0);
        let id = PlayerId(newest.saturating_add(1).max(now as u64));
        let folder = LockedFolder::open(&folder_of(root.path(), id), LOCK_TIMEOUT.duration())?;
        PlayerFile::update(&folder, |file| file.name = Some(name.clone()))?;
        self.reload();
        Ok(id)
    }

    /// Makes `id` the current player, and stores that choice for the next start. Does nothing if
    /// there is no such player.
    fn choose(&mut self, id: PlayerId) -> Result<(), StorageError> {
        let highest = self.players.iter().map(|player| player.file.chosen).max().unwrap_or(0);
        if let Some(player) = self.players.iter().find(|player| player.id == id) {
            PlayerFile::update(&player.lock()?, |file| {
                file.name.clone_from(&player.file.name);
                file.chosen = highest.saturating_add(1);
            })?;
            self.select(id);
        }
        Ok(())
    }

    fn erase(&mut self) -> Result<(), StorageError> {
        let folder = self.current().lock()?;
        let path = folder.path().to_owned();
        remove_player_files(&path).map_err(StorageError::at(&path))?;
        if self.current().is_first() {
            // Keep the record of how recently this player was chosen, so that the next start still
            // opens with them.
            let chosen = self.current().file.chosen;
            self.players[0].file.name = None;
            if chosen > 0 {
                PlayerFile::update(&folder, |file| file.chosen = chosen)?;
            }
        } else {
            drop(folder);
            fs::remove_dir_all(&path).map_err(StorageError::at(&path))?;
            self.players.remove(self.current);
            self.select(self.last_chosen());
        }
        Ok(())
    }
}

fn folder_of(root: &Path, PlayerId(id): PlayerId) -> PathBuf {
    if id == 0 { root.into() } else { root.join(PLAYERS).join(id.to_string()) }
}

/// Returns the ids of the added players, from the folder names under `players`.
fn ids_in(root: &Path) -> Vec<PlayerId> {
    let entries = fs::read_dir(root.join(PLAYERS)).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(PlayerId).collect()
}

/// Deletes each of the [`PLAYER_FILES`] in `folder`, and the copies of them that were moved aside as
/// damaged.
fn remove_player_files(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let original = name.split_once(".damaged-").map(|(stem, _)| format!("{stem}.json"));
        if PLAYER_FILES.contains(&original.unwrap_or(name).as_str()) {
            let is_folder = entry.file_type()?.is_dir();
            let remove = if is_folder { fs::remove_dir_all } else { fs::remove_file };
            remove(entry.path())?;
        }
    }
    Ok(())
}
