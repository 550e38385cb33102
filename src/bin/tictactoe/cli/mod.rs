//! The command line: parses the flags, loads the settings, and runs the subcommand or a front end.
//!
//! Start with [`run`]. `command.rs` defines the flags and their help, and `setup.rs` checks them.

mod analyze;
mod command;
mod export;
mod player;
mod review;
mod setup;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::ArgMatches;
use clap_complete::Shell;
use player::PlayerFlag;
use setup::{Opened, Setup};
use tictactoe::ai::Difficulty;

use crate::app::{Runtime, Start};
use crate::config::{self, Config, IgnoredConfig, Level};
use crate::failure::{Failure, warn};
use crate::files::folders;
use crate::net::ConnectRequest;
use crate::player::Profile;
use crate::round::entropy;
use crate::storage::{self, Roster};
use crate::theme::{Glyphs, Palette};
use crate::widgets::Page;
use crate::{gomocup, plain, screens, terminal, text, words};

pub fn run() -> Result<(), Failure> {
    #[cfg(unix)]
    crate::signals::exit_on_signal(gomocup::end_all)?;
    let matches = command::command().get_matches_from(command::arguments());
    let position = matches.get_one::<String>("position");
    let plain = matches.get_flag("plain");
    let engine = matches.get_one::<PathBuf>("engine");
    match matches.subcommand() {
        None => play(Setup::from_flags(&matches)?, position, engine, plain),
        Some((name, _)) if position.is_some() || engine.is_some() => {
            Err(Failure::BadInput(format!("--position and --engine do not go with {name}")))
        }
        Some(("learn", flags)) => open_with_flags(flags, Start::Lessons, plain),
        Some(("puzzle", flags)) => {
            open_with_flags(flags, Start::Puzzle(flags.get_one("moves").copied()), plain)
        }
        Some(("host", flags)) => {
            let call = ConnectRequest::Host(flags.get_one("listen").copied());
            open_with_flags(flags, Start::Connect(call), plain)
        }
        Some(("join", flags)) => {
            let argument = |name| flags.get_one::<String>(name).cloned().unwrap_or_default();
            let code = argument("code").parse().map_err(Failure::BadInput)?;
            open_with_flags(
                flags,
                Start::Connect(ConnectRequest::Join(argument("address"), code)),
                plain,
            )
        }
        Some(("analyze", flags)) => analyze::run(
            &Setup::from_flags(flags)?,
            joined(flags, "position"),
            flags.get_flag("tsv"),
        ),
        Some(("review", flags)) => review::run(
            Setup::from_flags(flags)?,
            joined(flags, "game"),
            flags.get_flag("tsv"),
            plain,
        ),
        Some(("export", flags)) => {
            let roster = PlayerFlag::read(flags)?.existing(false)?;
            export::run(&roster, flags.get_flag("all"), flags.get_flag("sgf"))
        }
        Some(("engine", flags)) => serve(flags),
        Some(("stats", flags)) => stats(&Setup::from_flags(flags)?),
        Some(("config", flags)) if flags.get_flag("init") => write_default_config(),
        Some(("config", flags)) => show_config(&Setup::from_flags(flags)?),
        Some(("completions", flags)) => completions(flags),
        Some((name, _)) => Err(Failure::BadInput(format!("unknown command {name}"))),
    }
}

/// Returns the values of the argument `name` joined by spaces, or `None` if it was not given. This
/// lets a list of moves be typed without quotes.
fn joined(flags: &ArgMatches, name: &str) -> Option<String> {
    Some(flags.get_many::<String>(name)?.cloned().collect::<Vec<_>>().join(" "))
}

/// Opens the menu, or a game from `position`. `engine` is an external program to play as the
/// computer. `plain` selects the line-by-line text interface, which has no menu and starts a game
/// at once.
fn play(
    setup: Setup,
    position: Option<&String>,
    engine: Option<&PathBuf>,
    plain: bool,
) -> Result<(), Failure> {
    let (variant, start, notes) = match position.map(|typed| setup.open_game(typed)).transpose()? {
        Some(opened) => {
            let notes = opened.notes.iter().cloned().chain(words::stated_result(&opened.round));
            let notes = notes.collect();
            let position = setup.start_position(opened);
            (position.game.variant(), Start::Position(position), notes)
        }
        None => (setup.variant()?, Start::Welcome, Vec::new()),
    };
    setup.check_opponent(variant, engine.is_some())?;
    let mut config = setup.config.without_unsuitable_rule_flags();
    if let Some(program) = engine {
        config = config.with_engine(program.clone());
    }
    open_front_end(config, setup.player.existing_or_new(!plain)?, start, notes, plain)
}

fn open_with_flags(flags: &ArgMatches, start: Start, plain: bool) -> Result<(), Failure> {
    let setup = Setup::from_flags(flags)?;
    setup.variant()?;
    open_front_end(setup.config, setup.player.existing_or_new(!plain)?, start, Vec::new(), plain)
}

/// Runs the line-by-line text interface if `plain`, or else the full-screen one, beginning with the
/// activity `start`. `notes` are messages to show at startup.
fn open_front_end(
    config: Config,
    roster: Roster,
    start: Start,
    notes: Vec<String>,
    plain: bool,
) -> Result<(), Failure> {
    if !plain {
        return terminal::run(|| Runtime::load(config, roster, start, notes, entropy()));
    }
    if let Some(reason @ IgnoredConfig::Misplaced { .. }) = config.ignored() {
        warn(&reason.to_string());
    }
    for note in &notes {
        warn(note);
    }
    if let Some(name) = roster.name_to_show() {
        writeln!(io::stdout(), "Player: {name}")?;
    }
    let player = roster.current();
    match start {
        Start::Welcome => plain::run(config, player, None),
        Start::Position(position) => plain::run(config, player, Some(position)),
        Start::Connect(call) => plain::with_a_friend(config, player, call),
        Start::Lessons => plain::lessons(config.settings(), player),
        Start::Review(round) => plain::review(config.settings(), &round),
        Start::Puzzle(moves) => plain::puzzles(config.settings(), player, moves),
    }
}

/// Runs the `engine` subcommand, at the Perfect level unless `--difficulty` is given.
fn serve(flags: &ArgMatches) -> Result<(), Failure> {
    let given = command::settings_in(flags);
    // If the executable is named `pbrain-*`, as for a Gomocup tournament, read no config file
    // unless `--config` names one. The tournament manager chooses the working directory, and may be
    // unable to show a config error.
    let config = if gomocup::has_engine_name() && !flags.contains_id("config") {
        Config::new(config::ConfigFile::default(), &given).map_err(Failure::BadInput)?
    } else {
        Setup::from_flags(flags)?.config
    };
    let settings = config.settings();
    let difficulty = match settings.difficulty {
        _ if !config.is_flagged("difficulty") => Difficulty::PERFECT,
        Level::Fixed(difficulty) => difficulty,
        Level::Auto => {
            return Err(Failure::BadInput("--difficulty auto follows a person's level: give an engine easy, medium, hard, perfect or 0 to 100".into()));
        }
    };
    gomocup::serve(
        difficulty,
        settings.seed.or(entropy()),
        settings.think_time.duration(),
        &mut io::stdin().lock(),
        &mut io::stdout().lock(),
    )
}

fn stats(setup: &Setup) -> Result<(), Failure> {
    let roster = setup.player.existing(false)?;
    let profile = Profile::new(storage::read_history(roster.current())?.into());
    let progress = storage::read_progress(roster.current())
        .inspect_err(|error| warn(&error.sentence()))
        .unwrap_or_default();
    let glyphs = Glyphs::detect().unless_ascii(setup.config.settings().ascii);
    let mut output = io::stdout().lock();
    let level = setup.config.settings().difficulty;
    let page = Page::new(78, Palette::default());
    let mut page =
        screens::stats::page::everything(&profile, &progress, level, storage::unix_time(), page);
    // Insert the player's name below the first line, where scripts expect the number of games.
    if let Some(name) = roster.name_to_show() {
        page.lines.insert(1, format!("Player: {name}").into());
        page.lines.insert(2, "For someone else, add --player and the name.".into());
    }
    for line in page.lines {
        let line: String = line.to_string().chars().map(|glyph| glyphs.show(glyph)).collect();
        writeln!(output, "{}", line.trim_end())?;
    }
    if let Some(warning) = &profile.history().warning {
        warn(warning);
    }
    Ok(())
}

fn show_config(setup: &Setup) -> Result<(), Failure> {
    setup.check_opponent(setup.variant()?, false)?;
    let config = &setup.config;
    let roster = setup.player.existing(false)?;
    let stored = storage::read_choices(roster.current().folder.as_deref(), config.file());
    let stored = stored.inspect_err(|error| warn(&error.sentence())).unwrap_or_default();
    Ok(write!(io::stdout(), "{}", config::report(config, stored))?)
}

fn write_default_config() -> Result<(), Failure> {
    let path = config::user_file()
        .ok_or_else(|| Failure::Other("there is no home folder to write to".into()))?;
    let shown = text::show_path(&path);
    if path.exists() {
        return Err(Failure::Other(format!("{shown} already exists, and is left as it is")));
    }
    let write = || {
        path.parent().map_or(Ok(()), folders::create)?;
        File::create_new(&path)?.write_all(config::template().as_bytes())
    };
    write().map_err(|error| Failure::Other(format!("cannot write {shown}: {error}")))?;
    writeln!(io::stdout(), "Wrote {shown}")?;
    let active_path = config::load(None).ok().and_then(|file| file.path);
    if let Some(first) = active_path.filter(|first| *first != path) {
        warn(&format!("Here the game reads {} instead.", text::show_path(&first)));
    }
    Ok(())
}

fn completions(flags: &ArgMatches) -> Result<(), Failure> {
    // Generate the script in memory, because `clap_complete` panics on a closed pipe.
    let mut script = Vec::new();
    if let Some(&shell) = flags.get_one::<Shell>("shell") {
        clap_complete::generate(
            shell,
            &mut command::for_completions(),
            env!("CARGO_PKG_NAME"),
            &mut script,
        );
    }
    Ok(io::stdout().write_all(&script)?)
}
