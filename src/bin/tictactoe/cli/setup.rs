//! The settings for this run, and the loading and checking of games named on the command line.

use std::io;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use tictactoe::notation;
use tictactoe::variant::Variant;
use tictactoe::{Options, PositionError};

use super::command;
use super::player::PlayerFlag;
use crate::config::{self, BoardSize, Config, Opponent, Value};
use crate::failure::{Failure, warn};
use crate::files::text_file;
use crate::import::{ImportDefaults, Source};
use crate::round::{Round, StartPosition};
use crate::widgets::keymap;
use crate::{text, words};

pub struct Setup {
    pub config: Config,
    pub player: PlayerFlag,
}

/// A game loaded from a command-line argument or from the player's history, with notes on how it
/// was read.
pub struct Opened {
    pub round: Round,
    /// Messages about what was assumed when reading a file, or ignored in any input.
    pub notes: Vec<String>,
    /// The message that names the board and rules assumed for a move list or position that states
    /// neither. It is not shown if the output names them anyway, or is for a script.
    pub bare_assumption: Option<String>,
}

impl Opened {
    /// Prints the notes and any result stated in the input to standard error, for output formats
    /// that have no place for them.
    pub fn warn(&self) {
        for note in self.notes.iter().chain(&words::stated_result(&self.round)) {
            warn(note);
        }
    }
}

impl Setup {
    pub fn from_flags(matches: &ArgMatches) -> Result<Self, Failure> {
        let file = config::load(matches.get_one::<PathBuf>("config").map(PathBuf::as_path));
        let config = file.and_then(|file| Config::new(file, &command::settings_in(matches)));
        Ok(Self { config: config.map_err(Failure::BadInput)?, player: PlayerFlag::read(matches)? })
    }

    /// Returns the board and rules to assume when importing a game. Only explicit flags apply to a
    /// game file's rules; the config file's settings do not.
    fn import_defaults(&self) -> ImportDefaults {
        let settings = self.config.settings();
        let is_flagged = |key| self.config.is_flagged(key);
        ImportDefaults {
            configured_board: settings.board.usual(),
            position_options: Some(settings.options()),
            requested_board: is_flagged("board").then(|| settings.board.usual()),
            requested_options: Options {
                win_length: settings.win_length.0.filter(|_| is_flagged("win_length")),
                misere: settings.misere && is_flagged("misere"),
            },
        }
    }

    /// Parses the first game in `source`, with notes on how it was read. Fails if it is invalid or
    /// conflicts with the flags.
    pub fn read_game(&self, source: &Source) -> Result<Opened, String> {
        let cause = |error: PositionError| {
            let cause = source.cause(&error);
            match error {
                PositionError::OtherRules(_) => format!(
                    "{cause}. The rules here are free-style, where five or more in a row win. \
                     Add --win-length 5 to have it judged as free-style"
                ),
                PositionError::LooksLikeUltimate => format!("{cause}, or add --board ultimate"),
                PositionError::Options(error) => self.config.locate_option_error(error),
                _ => cause,
            }
        };
        let mut games = self.import_defaults().read(&source.text).map_err(cause)?;
        let count = games.len();
        let record = games.swap_remove(0).map_err(|error| match count {
            1 => cause(error),
            _ => format!("it holds {count} games, and in the first {}", cause(error)),
        })?;
        self.check_flags(record.game.variant())?;
        let expected = notation::is_bare(&source.text).then(|| self.config.settings().variant());
        let mut bare_assumption = words::opened::assumption(&record, expected);
        let of_file = bare_assumption.take_if(|_| expected.is_none());
        // Drop the message about assumed rules if a flag gave them and the board was not assumed.
        let has_rule_flag = ["misere", "win_length"].iter().any(|key| self.config.is_flagged(key));
        bare_assumption.take_if(|_| has_rule_flag && !record.assumed.board);
        let mut notes: Vec<_> = of_file.into_iter().chain(words::opened::notes(&record)).collect();
        if count > 1 {
            notes.insert(0, format!(
                "There are {count} games. This is the first. To pick another, press {} on the menu.",
                keymap::OPEN
            ));
        }
        Ok(Opened { round: Round::imported(record), notes, bare_assumption })
    }

    fn check_flags(&self, variant: Variant) -> Result<(), String> {
        let settings = self.config.settings();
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

    /// Loads the game given by `typed`: a position, moves, a file name, or `-` for standard input.
    /// Fails if it is invalid or conflicts with the flags.
    pub fn open_game(&self, typed: &str) -> Result<Opened, Failure> {
        let source = if typed == "-" {
            let bytes = text_file::read_all(io::stdin());
            crate::terminal::reopen_input();
            Source::of_file(Path::new("standard input"), bytes)
        } else if typed.is_empty() && self.config.settings().variant() == Variant::Ultimate {
            // Read empty text as the empty Ultimate board, which a lesson prints as an empty move
            // list.
            return self.open_game("ultimate:");
        } else {
            Source::find(typed, &self.import_defaults(), true)
        };
        let source = source.map_err(|error| Failure::BadInput(error.to_string()))?;
        self.read_game(&source).map_err(|cause| {
            Failure::BadInput(match source.name {
                Some(name) => format!("cannot read {name}: {cause}"),
                None => bad_position(typed, &cause),
            })
        })
    }

    /// Returns the position to start playing from. The player takes the side to move, unless
    /// `--mark` is given.
    pub fn start_position(&self, opened: Opened) -> StartPosition {
        let game = opened.round.game;
        let is_flagged = self.config.is_flagged("mark");
        let mark = if is_flagged { self.config.settings().mark } else { game.to_move() };
        StartPosition { game, mark }
    }

    /// Returns the variant for a new game, or an error if the board and rule settings conflict.
    pub fn variant(&self) -> Result<Variant, Failure> {
        self.config.variant_for(self.config.settings().board).map_err(Failure::BadInput)
    }

    /// Checks that the strategy, and the engine if there is one, can play `variant`.
    pub fn check_opponent(&self, variant: Variant, has_engine: bool) -> Result<(), Failure> {
        if has_engine && variant.as_row().is_none() {
            let board = words::game_name(variant);
            return Err(Failure::BadInput(format!(
                "an engine cannot play {board}: choose another board"
            )));
        }
        if has_engine && self.config.settings().opponent == Opponent::Friend {
            return Err(Failure::BadInput("an engine needs --opponent computer or watch".into()));
        }
        self.config.check_strategy(variant).map_err(Failure::BadInput)
    }
}

pub fn bad_position(typed: &str, cause: &str) -> String {
    format!("bad position {}: {cause}", text::quote(typed.trim()))
}
