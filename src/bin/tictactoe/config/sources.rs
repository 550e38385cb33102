//! The sources of the settings for one run: the config file, the menu's choices and the flags.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tictactoe::OptionError;
use tictactoe::variant::Variant;

use super::layer::{BOARD_KEYS, Layer, derive};
use super::{
    BoardSize, Choice, ChoiceEdit, ConfigFile, ConfigKey, KEYS, Level, PassedOver, Remembered,
    RememberedChoice, Settings,
};

/// The layers of settings, and the settings in force that are derived from them.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// The last version of the file that had no error.
    file: ConfigFile,
    choices: Layer,
    flags: Layer,
    /// The keys chosen in the menu during this run. Their flags no longer apply.
    chosen_this_run: BTreeSet<&'static str>,
    /// The part of `choices` that is stored.
    remembered: Remembered,
    /// The result of [`derive`], which every method that changes a layer recomputes.
    settings: Settings,
    /// Why the latest version of the file is not in use.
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

    /// Adds `--engine`. The flag also fixes the opponent and the board, which were checked against
    /// it, so that no remembered choice replaces them.
    pub fn with_engine(mut self, program: PathBuf) -> Self {
        self.flags.values = Settings { engine: Some(program), ..self.settings.clone() };
        self.flags.keys.extend(["opponent", "board"]);
        self.derive();
        self
    }

    /// Drops the flags for rules if they do not suit the board that is set. They were then meant
    /// only for the game that the command line opens, as in `review game.sgf --win-length 5`.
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

    /// Returns the settings in force.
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

    pub fn passed_over(&self) -> Option<&PassedOver> {
        self.file.passed_over.as_ref()
    }

    /// Returns a message about the error in the file's latest version, if it has one.
    pub fn error(&self) -> Option<&String> {
        self.error.as_ref()
    }

    /// Returns whether the value in force for `key` comes from a flag.
    pub fn is_flagged(&self, key: &str) -> bool {
        self.flags.has(key) && !self.chosen_this_run.contains(key)
    }

    /// Returns the level that the file gives, if it gives one and another is in force.
    pub fn overruled_level(&self) -> Option<Level> {
        let level = self.file.layer.values.difficulty;
        (self.file.sets("difficulty") && level != self.settings.difficulty).then_some(level)
    }

    pub fn remembered(&self) -> &Remembered {
        &self.remembered
    }

    /// Returns the key and value of each remembered choice that nothing overrides.
    pub fn choices_in_force(&self) -> impl Iterator<Item = (&String, &String)> {
        let choices = self.remembered.iter().map(|(name, choice)| (name, &choice.value));
        let has_board =
            self.choices.values.board == self.settings.board && !self.is_flagged("board");
        choices.filter(move |(name, _)| {
            let is_of_board = BOARD_KEYS.contains(&name.as_str());
            self.choices.has(name) && !self.is_flagged(name) && (has_board || !is_of_board)
        })
    }

    /// Puts the place where `key` was set, if that was in the file, before `cause`.
    fn locate_error(&self, key: &str, cause: &str) -> String {
        if self.is_flagged(key) { cause.into() } else { self.file.locate_error(key, cause) }
    }

    /// Returns the rules for `board`, if the win length and misère suit it.
    pub fn variant_for(&self, board: BoardSize) -> Result<Variant, String> {
        self.settings.variant_for(board).map_err(|error| self.locate_option_error(error))
    }

    pub fn locate_option_error(&self, error: OptionError) -> String {
        let key = if error == OptionError::UltimateMisere { "misere" } else { "win_length" };
        self.locate_error(key, &error.to_string())
    }

    /// Checks that the strategy can play `variant`.
    pub fn check_strategy(&self, variant: Variant) -> Result<(), String> {
        let checked = self.settings.strategy.check(variant);
        checked.map_err(|cause| self.locate_error("strategy", &cause.to_string()))
    }

    /// Replaces the choices with those `stored` for a player, and returns the edits that forget those
    /// whose key has since changed in the file.
    pub fn recall(&mut self, stored: Remembered) -> Vec<ChoiceEdit> {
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

    /// Returns a sentence about each part of the config that is not in force: an edit with an error,
    /// or a choice that cannot be used, such as a theme whose file has gone.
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

    /// Adds a menu choice, and returns the edits that store it.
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

    /// Switches to the file as it has just been read again. Each key whose value has changed loses
    /// its flag and its menu choice, and the returned edits forget those choices. After an error the
    /// settings stay as they were.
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
                // The next start makes the same check, before it knows of any choice.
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

    /// Removes the choices for `keys`. A board takes the rules that were chosen with it.
    fn forget(&mut self, mut keys: Vec<&'static str>) -> Vec<ChoiceEdit> {
        if keys.contains(&"board") {
            keys.extend(BOARD_KEYS);
        }
        self.choices = self.choices.without(keys.iter().copied());
        self.derive();
        keys.into_iter().filter_map(|key| self.store(key, None)).collect()
    }

    /// Replaces what is remembered for `key`, and returns the edit that does the same on disk.
    fn store(&mut self, key: &str, choice: Option<RememberedChoice>) -> Option<ChoiceEdit> {
        let edit = match choice {
            Some(choice) => ChoiceEdit::Remember(key.into(), choice),
            None => ChoiceEdit::Forget(key.into(), self.remembered.get(key)?.clone()),
        };
        edit.apply_to(&mut self.remembered);
        Some(edit)
    }
}
