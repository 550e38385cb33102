//! What was chosen in the menu, and whether it still wins over the config file at the next start.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::{Config, ConfigKey};

/// The menu's Board row sets these together.
pub const BOARD_KEYS: &[&str] = &["board", "win_length", "misere"];

/// By key. They are stored as they stand, so no field may change its name.
pub type Choices = BTreeMap<String, Choice>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// As a flag would give it.
    pub value: String,
    /// In milliseconds since 1970.
    made: u64,
    /// The config file that was in force.
    file: Option<FileStamp>,
}

/// One saving of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileStamp {
    path: String,
    /// In milliseconds since 1970.
    modified: u64,
}

fn millis(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

impl FileStamp {
    pub(super) fn of(path: &Path) -> Option<Self> {
        let modified = path.metadata().ok()?.modified().ok()?;
        Some(Self { path: path.to_string_lossy().into(), modified: millis(modified) })
    }
}

impl Choice {
    pub fn made_at(self, time: SystemTime) -> Self {
        Self { made: millis(time), ..self }
    }

    /// For one and the same file any other date counts, since a copy may bring an old one with it.
    fn is_older_than(&self, now: &FileStamp) -> bool {
        match &self.file {
            Some(then) if then.path == now.path => then.modified != now.modified,
            _ => self.made < now.modified,
        }
    }
}

impl Config {
    /// The `keys` as they stand, for the store to date and keep.
    pub fn choices(&self, keys: &[&str]) -> Choices {
        let mut choices = Choices::new();
        for key in keys.iter().filter_map(|name| ConfigKey::named(name)) {
            let value = (key.get)(&self.settings);
            choices
                .insert(key.name.into(), Choice { value, made: 0, file: self.file.stamp.clone() });
        }
        choices
    }

    /// Those of `choices` that neither a flag nor a later saving of the file has overruled.
    pub fn still_chosen(&self, mut choices: Choices) -> Choices {
        let had_board = choices.contains_key("board");
        choices.retain(|key, choice| {
            let is_saved_since =
                self.file.stamp.as_ref().is_some_and(|now| choice.is_older_than(now));
            let is_edited = is_saved_since && self.file.lines.contains_key(key.as_str());
            !self.is_flagged(key) && !is_edited
        });
        if had_board && !choices.contains_key("board") {
            choices.retain(|key, _| !BOARD_KEYS.contains(&key.as_str()));
        }
        choices
    }

    /// Puts in force what is [still chosen](Self::still_chosen). Returns a sentence about any choice
    /// that can no longer be used.
    pub fn recall(&mut self, choices: Choices) -> Option<String> {
        let mut fault = None;
        let before = self.settings.clone();
        for (name, choice) in self.still_chosen(choices) {
            let Some(key) = ConfigKey::named(&name) else { continue };
            if let Err(cause) = key.set(&mut self.settings, &choice.value, Path::new("")) {
                fault = Some(format!("Your last choice of {name} is not used: {cause}"));
            }
        }
        // A rule from a flag or the file, such as misère, may not suit the board that was chosen.
        if let Err(cause) = self.variant_for(self.settings.board) {
            self.settings.board = before.board;
            self.settings.win_length = before.win_length;
            self.settings.misere = before.misere;
            fault = Some(format!("Your last choice of board is not used: {cause}"));
        }
        fault
    }
}
