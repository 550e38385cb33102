//! The settings for this run, and positions checked against them.

use std::io;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use tictactoe::PositionError;
use tictactoe::variant::{Game, Variant};

use super::command;
use crate::config::{self, BOARD_KEYS, BoardSize, Config, ConfigKey, Opponent, Value};
use crate::failure::{Failure, warn};
use crate::files::text_file;
use crate::import::{self, Source};
use crate::record::Store;
use crate::round::Round;
use crate::widgets::keymap;
use crate::{text, words};

pub struct Setup {
    pub config: Config,
}

/// A game that the command line has named.
pub struct Opened {
    pub round: Round,
    /// What was assumed or left out.
    pub notes: Vec<String>,
}

impl Opened {
    /// Says all that the text had beside its moves, where the output has no place for it.
    pub fn warn(&self) {
        for note in self.notes.iter().chain(&words::stated_result(&self.round)) {
            warn(note);
        }
    }
}

impl Setup {
    pub fn from_flags(matches: &ArgMatches) -> Result<Self, Failure> {
        Self::new(matches.get_one("config").cloned(), &command::settings_in(matches))
    }

    pub fn new(
        config_path: Option<PathBuf>,
        flags: &[(&'static ConfigKey, String)],
    ) -> Result<Self, Failure> {
        let file = config::load(config_path.as_deref()).map_err(Failure::BadInput)?;
        let mut config = Config::new(file, flags).map_err(Failure::BadInput)?;
        config.named_file = config_path;
        Ok(Self { config })
    }

    /// The first game in `text`, which must agree with the flags, and what to say of it.
    pub fn read_game(&self, text: &str) -> Result<Opened, String> {
        let cause = |error: PositionError| {
            let cause = import::cause(&error, &self.config);
            match error {
                PositionError::OtherRules(_) => format!(
                    "{cause}. The rules here are free-style, where five or more in a row win. \
                     Add --win-length 5 to have it judged as free-style"
                ),
                PositionError::LooksLikeUltimate => format!("{cause}, or add --board ultimate"),
                _ => cause,
            }
        };
        let mut games = import::reader(&self.config).read(text).map_err(cause)?;
        let count = games.len();
        let record = games.swap_remove(0).map_err(|error| match count {
            1 => cause(error),
            _ => format!("it holds {count} games, and in the first {}", cause(error)),
        })?;
        self.check_flags(record.game.variant())?;
        let mut notes = import::notes(&record);
        if count > 1 {
            notes.insert(0, format!(
                "There are {count} games. This is the first. To pick another, press {} on the menu.",
                keymap::OPEN
            ));
        }
        Ok(Opened { round: Round::imported(record), notes })
    }

    fn check_flags(&self, variant: Variant) -> Result<(), String> {
        let settings = &self.config.settings;
        let size = BoardSize::of(variant);
        if self.config.is_flagged("board") && size != settings.board {
            return Err(format!("it is {}, but --board is {}", size.show(), settings.board.show()));
        }
        let flagged = self.config.variant_for(size).unwrap_or(variant);
        if self.config.is_flagged("win_length") && flagged.win_length() != variant.win_length()
            || self.config.is_flagged("misere") && settings.misere != variant.is_misere()
        {
            return Err(format!(
                "it is {}, but the flags say {}",
                words::game_name(variant),
                words::game_name(flagged)
            ));
        }
        Ok(())
    }

    /// The same, where `typed` may also be `-` for standard input, or the name of a file.
    pub fn open_game(&self, typed: &str) -> Result<Opened, Failure> {
        let source = if typed == "-" {
            let bytes = text_file::read_all(io::stdin());
            #[cfg(unix)]
            crate::terminal::reopen_input();
            Source::of_file(Path::new("standard input"), bytes)
        } else if typed.is_empty() && self.config.settings.variant() == Variant::Ultimate {
            // A position of Ultimate is its moves, and a lesson prints one that has none.
            return self.open_game("ultimate:");
        } else {
            Source::find(typed, &import::reader(&self.config), true)
        };
        let source = source.map_err(|error| Failure::BadInput(error.to_string()))?;
        self.read_game(&source.text).map_err(|cause| {
            Failure::BadInput(match source.name {
                Some(name) => format!("cannot read {name}: {cause}"),
                None => bad_position(typed, &cause),
            })
        })
    }

    /// The checked settings for a game, which may start from a `position`.
    pub fn for_playing(self, position: Option<&Game>) -> Result<Config, Failure> {
        let has_mark = self.config.is_flagged("mark");
        let mut config = self.config;
        if let Some(game) = position {
            config.settings.set_variant(game.variant());
            if !has_mark {
                config.settings.mark = game.to_move();
            }
        }
        config.variant_for(config.settings.board).map_err(Failure::BadInput)?;
        Ok(config)
    }
}

/// Whether the strategy, and any engine, can play the game that the settings describe.
pub fn check_opponent(config: &Config) -> Result<(), Failure> {
    let settings = &config.settings;
    if settings.engine.is_some() && settings.variant().as_row().is_none() {
        let board = words::game_name(settings.variant());
        return Err(Failure::BadInput(format!(
            "an engine cannot play {board}: choose another board"
        )));
    }
    if settings.engine.is_some() && settings.opponent == Opponent::Friend {
        return Err(Failure::BadInput("an engine needs --opponent computer or watch".into()));
    }
    config.check().map_err(Failure::BadInput)
}

/// Puts in force what the menu remembers, but for what a position or an engine has settled. Returns
/// a sentence about any fault.
pub fn recall_choices(config: &mut Config, has_position: bool) -> Option<String> {
    let mut choices = match Store::for_player().choices() {
        Ok(choices) => choices,
        Err(fault) => return Some(fault.sentence()),
    };
    let has_engine = config.settings.engine.is_some();
    if has_engine {
        choices.remove("opponent");
    }
    if has_engine || has_position {
        choices.retain(|key, _| !BOARD_KEYS.contains(&key.as_str()));
    }
    config.recall(choices)
}

pub fn bad_position(typed: &str, cause: &str) -> String {
    format!("bad position {}: {cause}", text::quote(typed.trim()))
}
