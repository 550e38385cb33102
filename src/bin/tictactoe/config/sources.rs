//! The sources of the settings for one run: the config file, the menu's choices and the flags.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tictactoe::OptionError;
use tictactoe::variant::Variant;

use super::layer::{BOARD_KEYS, Layer, derive};
use super::{
    BoardSize, Choice, ChoiceEdit, ConfigFile, ConfigKey, IgnoredConfig, KEYS, Level, Remembered,
    RememberedChoice, Settings,
};

/// The settings from each source (the config file, the menu and the flags), and the effective
/// settings derived from them.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// The last version of the config file that had no error.
    file: ConfigFile,
    choices: Layer,
    flags: Layer,
    /// The keys chosen in the menu during this run. Flags for these keys no longer apply.
    chosen_this_run: BTreeSet<&'static str>,
    /// The menu choices that persist between runs, in their stored form.
    remembered: Remembered,
    /// The effective settings, cached from [`derive`]. They are recomputed whenever the config
    /// file, a menu choice or a flag changes.
    settings: Settings,
    /// The message that says why the latest edit of the config file was rejected, if it was.
    error: Option<String>,
}

impl Config {
    pub fn new(file: ConfigFile, flags: &[(&ConfigKey, String)]) -> Result<Self, String> {
        let mut config = Self { file, ..Self::default() };
        for (key, value) in flags {
            let set = config.flags.set(key, value, Path::new(""));
            set.map_err(|cause| format!("--{}: {cause}", key.flag()))?;
        }
        config.derive();
        Ok(config)
    }

    /// Applies the `--engine` flag. It also pins the opponent and the board, which were validated
    /// against the engine, so that no remembered choice replaces them.
    pub fn with_engine(mut self, program: PathBuf) -> Self {
        self.flags.values = Settings { engine: Some(program), ..self.settings.clone() };
        self.flags.keys.extend(["opponent", "board"]);
        self.derive();
        self
    }

    /// Drops the `--win-length` and `--misere` flags if the rules are invalid for the configured
    /// board. They were then meant only for the game opened on the command line, as in `review
    /// game.sgf --win-length 5`.
    pub fn without_unsuitable_rule_flags(mut self) -> Self {
        if self.variant_for(self.settings.board).is_err() {
            self.flags = self.flags.without(["win_length", "misere"]);
            self.derive();
        }
        self
    }

    fn derive(&mut self) {
        let flags = self.flags.without(self.chosen_this_run.iter().copied());
        self.settings = derive(&self.file.layer, &self.choices, &flags);
    }

    /// Returns the effective settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Returns the settings that the file and the flags would give with no menu choice.
    pub fn without_choices(&self) -> Settings {
        derive(&self.file.layer, &Layer::default(), &self.flags)
    }

    pub fn file(&self) -> &ConfigFile {
        &self.file
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.file.path.as_ref()
    }

    pub fn ignored(&self) -> Option<&IgnoredConfig> {
        self.file.ignored.as_ref()
    }

    /// Returns the message that says why the latest edit of the config file was rejected, if it
    /// was.
    pub fn error(&self) -> Option<&String> {
        self.error.as_ref()
    }

    /// Returns whether the effective value of `key` comes from a flag.
    pub fn is_flagged(&self, key: &str) -> bool {
        self.flags.has(key) && !self.chosen_this_run.contains(key)
    }

    /// Returns the difficulty set in the config file, if a flag or a menu choice overrides it with
    /// another.
    pub fn overruled_level(&self) -> Option<Level> {
        let level = self.file.layer.values.difficulty;
        (self.file.sets("difficulty") && level != self.settings.difficulty).then_some(level)
    }

    pub fn remembered(&self) -> &Remembered {
        &self.remembered
    }

    /// Returns the config key and value of each remembered menu choice that nothing overrides.
    pub fn choices_in_force(&self) -> impl Iterator<Item = (&String, &String)> {
        let choices = self.remembered.iter().map(|(name, choice)| (name, &choice.value));
        let has_board =
            self.choices.values.board == self.settings.board && !self.is_flagged("board");
        choices.filter(move |(name, _)| {
            let is_of_board = BOARD_KEYS.contains(&name.as_str());
            self.choices.has(name) && !self.is_flagged(name) && (has_board || !is_of_board)
        })
    }

    /// Returns the error message `cause`, prefixed with the path and line number if the config file
    /// sets `key` and no flag overrides it.
    fn locate_error(&self, key: &str, cause: &str) -> String {
        if self.is_flagged(key) { cause.into() } else { self.file.locate_error(key, cause) }
    }

    /// Returns `board` with the configured win length and misère rule, or an error message if they
    /// are invalid for it.
    pub fn variant_for(&self, board: BoardSize) -> Result<Variant, String> {
        self.settings.variant_for(board).map_err(|error| self.locate_option_error(error))
    }

    pub fn locate_option_error(&self, error: OptionError) -> String {
        let key = if error == OptionError::UltimateMisere { "misere" } else { "win_length" };
        self.locate_error(key, &error.to_string())
    }

    /// Checks that the computer's configured strategy can play `variant`.
    pub fn check_strategy(&self, variant: Variant) -> Result<(), String> {
        let checked = self.settings.strategy.check(variant);
        checked.map_err(|cause| self.locate_error("strategy", &cause.to_string()))
    }

    /// Replaces the menu choices with a player's `stored` ones. A choice whose key has since been
    /// changed in the file is dropped, and the returned edits delete it from disk.
    pub fn restore_choices(&mut self, stored: Remembered) -> Vec<ChoiceEdit> {
        self.choices = Layer::default();
        let mut changed = Vec::new();
        for (name, choice) in &stored {
            let Some(key) = ConfigKey::named(name) else { continue };
            if self.file.differs(key, &choice.file_value) {
                changed.push(key.name);
            } else {
                // A value that cannot be used is reported by `warnings`.
                let _ = self.choices.set(key, &choice.value, Path::new(""));
            }
        }
        self.remembered = stored;
        self.forget(changed)
    }

    /// Returns a warning for each part of the configuration that is being ignored: a file edit with
    /// an error, or an unusable choice, such as a theme whose file is missing.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.error.clone());
        for key in KEYS.iter().filter(|key| !self.flags.has(key.name)) {
            let Some(choice) = self.remembered.get(key.name) else { continue };
            let cause = if !self.choices.has(key.name) {
                key.set(&mut Settings::default(), &choice.value, Path::new("")).err()
            } else if key.name == "board" && self.choices.values.board != self.settings.board {
                self.variant_for(self.choices.values.board).err()
            } else {
                None
            };
            let name = key.name;
            warnings.extend(
                cause.map(|cause| format!("Your last choice of {name} is not used: {cause}")),
            );
        }
        warnings
    }

    /// Applies a menu choice, and returns the edits that persist it.
    pub fn choose(&mut self, choice: &Choice) -> Vec<ChoiceEdit> {
        let keys = choice.clone().write_to(&mut self.choices.values);
        self.choices.keys.extend(keys);
        self.chosen_this_run.extend(keys);
        self.derive();
        let mut edits = Vec::new();
        for key in keys.iter().filter_map(|name| ConfigKey::named(name)) {
            let stored = match choice {
                Choice::Mark(_) => None,
                Choice::Network { earlier, .. } => earlier.clone(),
                _ => Some(RememberedChoice {
                    value: (key.get)(&self.choices.values),
                    file_value: self.file.value(key),
                }),
            };
            edits.extend(self.store(key.name, stored));
        }
        edits
    }

    /// Switches to a newly read config `file`. Each key whose value has changed loses its flag and
    /// its menu choice, and the returned edits delete those choices from disk. If the file has an
    /// error, the settings stay as they were and [`Self::error`] reports it.
    pub fn reload(&mut self, file: Result<ConfigFile, String>) -> Vec<ChoiceEdit> {
        let mut edits = Vec::new();
        let reloaded = file.and_then(|file| {
            let is_changed = |key: &&ConfigKey| match self.remembered.get(key.name) {
                Some(choice) => file.differs(key, &choice.file_value),
                None => file.differs(key, &self.file.value(key)),
            };
            let changed: Vec<_> = KEYS.iter().filter(is_changed).map(|key| key.name).collect();
            let flags = self.flags.without(changed.iter().copied());
            let mut config = Self { file, flags, error: None, ..self.clone() };
            if changed.iter().any(|key| BOARD_KEYS.contains(key)) {
                // Validate the board and rules without the remembered menu choices, as the program
                // will at its next start, before it loads those choices.
                let given = config.without_choices();
                given
                    .variant_for(given.board)
                    .map_err(|error| config.locate_option_error(error))?;
            }
            edits = config.forget(changed);
            Ok(config)
        });
        match reloaded {
            Ok(config) => *self = config,
            Err(error) => self.error = Some(format!("Keeping the last good settings. {error}")),
        }
        edits
    }

    /// Removes the menu choices for `keys`, and returns the edits that delete them from disk.
    /// Removing `board` also removes the rules chosen with it.
    fn forget(&mut self, mut keys: Vec<&'static str>) -> Vec<ChoiceEdit> {
        if keys.contains(&"board") {
            keys.extend(BOARD_KEYS);
        }
        self.choices = self.choices.without(keys.iter().copied());
        self.derive();
        keys.into_iter().filter_map(|key| self.store(key, None)).collect()
    }

    /// Sets the remembered menu choice for `key` in memory, or removes it if `choice` is `None`.
    /// Returns the edit that does the same on disk, or `None` if there was nothing to remove.
    fn store(&mut self, key: &str, choice: Option<RememberedChoice>) -> Option<ChoiceEdit> {
        let edit = match choice {
            Some(choice) => ChoiceEdit::Remember(key.into(), choice),
            None => ChoiceEdit::Forget(key.into(), self.remembered.get(key)?.clone()),
        };
        edit.apply_to(&mut self.remembered);
        Some(edit)
    }
}
