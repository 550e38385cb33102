//! The settings for this run, and positions checked against them.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use tictactoe::variant::Game;

use crate::config::{self, BoardSize, Config, Key, Opponent, Value};
use crate::exchange::{self, Imported};
use crate::games;
use crate::util::failure::Failure;
use crate::util::{text, text_file};

use super::command;

pub struct Setup {
    pub config: Config,
}

impl Setup {
    pub fn from_flags(matches: &ArgMatches) -> Result<Self, Failure> {
        Self::new(matches.get_one("config").cloned(), &command::settings_in(matches))
    }

    pub fn new(
        config_path: Option<PathBuf>,
        flags: &[(&'static Key, String)],
    ) -> Result<Self, Failure> {
        let file = config::load(config_path.as_deref()).map_err(Failure::BadInput)?;
        let mut config = Config::new(file, flags).map_err(Failure::BadInput)?;
        config.named_file = config_path;
        Ok(Self { config })
    }

    /// The game in `text`, which must agree with the flags.
    pub fn read_game(&self, text: &str) -> Result<Imported, String> {
        let imported = exchange::read(text, &self.config).map_err(|error| error.to_string())?;
        let settings = &self.config.settings;
        let game_type = games::of(imported.game.variant());
        let size = BoardSize::of(imported.game.variant());
        if self.config.is_flagged("board") && size != settings.board {
            return Err(format!("it is {}, but --board is {}", size.show(), settings.board.show()));
        }
        let flagged = games::of(self.config.variant_for(size).unwrap_or(imported.game.variant()));
        if self.config.is_flagged("win_length") && flagged.line_length() != game_type.line_length()
            || self.config.is_flagged("misere") && settings.misere != game_type.options().misere
        {
            return Err(format!(
                "it is {}, but the flags say {}",
                game_type.name(),
                flagged.name()
            ));
        }
        Ok(imported)
    }

    /// The same, where `typed` may also be `-` for standard input, or the name of a file.
    pub fn open_game(&self, typed: &str) -> Result<Imported, Failure> {
        let path = Path::new(typed);
        let (name, bytes) = if typed == "-" {
            let bytes = text_file::read_all(io::stdin());
            #[cfg(unix)]
            crate::terminal::reopen_input();
            ("standard input".into(), bytes)
        } else {
            match self.read_game(typed) {
                Ok(imported) => return Ok(imported),
                Err(_) if is_file_name(typed) => (text::show_path(path), text_file::bytes_of(path)),
                Err(cause) => return Err(Failure::BadInput(bad_position(typed, &cause))),
            }
        };
        let read = bytes
            .map_err(|error| error.to_string())
            .and_then(|bytes| self.read_game(&exchange::decode(&bytes)));
        read.map_err(|cause| Failure::BadInput(format!("cannot read {name}: {cause}")))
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
        let board = games::of(settings.variant()).name();
        return Err(Failure::BadInput(format!(
            "an engine cannot play {board}: choose another board"
        )));
    }
    if settings.engine.is_some() && settings.opponent == Opponent::Friend {
        return Err(Failure::BadInput("an engine needs --opponent computer or watch".into()));
    }
    config.check().map_err(Failure::BadInput)
}

pub fn bad_position(typed: &str, cause: &str) -> String {
    format!("bad position {}: {cause}", text::quote(typed.trim()))
}

/// Whether text that is no position names a file, or was meant to.
fn is_file_name(typed: &str) -> bool {
    let path = Path::new(typed);
    let has_extension = path.extension().and_then(OsStr::to_str).is_some_and(|name| {
        name.len() <= 4 && name.chars().all(|c| c.is_ascii_alphabetic()) && command::has_word(name)
    });
    has_extension || path.exists() && (command::has_word(typed) || !path.is_dir())
}
