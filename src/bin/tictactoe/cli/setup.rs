//! The settings for this run, and positions checked against them.

use std::path::PathBuf;

use clap::ArgMatches;

use tictactoe::variant::Game;

use crate::config::{self, BoardSize, Config, Opponent, Value};
use crate::games;
use crate::util::failure::Failure;
use crate::util::text;

use super::command;

pub struct Setup {
    pub config: Config,
}

impl Setup {
    pub fn from_flags(matches: &ArgMatches) -> Result<Self, Failure> {
        let config_path = matches.get_one::<PathBuf>("config").cloned();
        let flags = command::settings_in(matches);
        let file = config::load(config_path.as_deref()).map_err(Failure::BadInput)?;
        let mut config = Config::new(file, &flags).map_err(Failure::BadInput)?;
        config.named_file = config_path;
        Ok(Self { config })
    }

    /// Gives the computer's seat to `program`, if one was named.
    pub fn with_engine(mut self, program: Option<&PathBuf>) -> Result<Self, Failure> {
        let settings = &mut self.config.settings;
        settings.engine = program.cloned();
        match program {
            Some(_) if settings.variant().as_row().is_none() => {
                let board = games::of(settings.variant()).name();
                Err(Failure::BadInput(format!(
                    "an engine cannot play {board}: choose another board"
                )))
            }
            Some(_) if settings.opponent == Opponent::Friend => {
                Err(Failure::BadInput("an engine needs --opponent computer or watch".into()))
            }
            _ => Ok(self),
        }
    }

    /// The game that starts from `typed`. The position gives the size, and the settings the rest.
    pub fn read_position(&self, typed: &str) -> Result<Game, String> {
        self.game_from(typed)
            .map_err(|cause| format!("bad position {}: {cause}", text::quote(typed.trim())))
    }

    fn game_from(&self, typed: &str) -> Result<Game, String> {
        let settings = &self.config.settings;
        let size = BoardSize::of(
            games::of(settings.variant())
                .board_of_position(typed)
                .map_err(|error| error.to_string())?,
        );
        if self.config.is_flagged("board") && size != settings.board {
            return Err(format!("it is {}, but --board is {}", size.show(), settings.board.show()));
        }
        Game::read(typed, self.config.variant_for(size)?).map_err(|error| error.to_string())
    }

    /// The checked settings for a game, and the position that it starts from.
    pub fn for_playing(self, position: Option<&String>) -> Result<(Config, Option<Game>), Failure> {
        let game = position
            .map(|typed| self.read_position(typed))
            .transpose()
            .map_err(Failure::BadInput)?;
        let has_mark = self.config.is_flagged("mark");
        let mut config = self.config;
        if let Some(game) = &game {
            config.settings.set_variant(game.variant());
            if !has_mark {
                config.settings.mark = game.to_move();
            }
        }
        config.check().map_err(Failure::BadInput)?;
        Ok((config, game))
    }
}
