//! The flags and subcommands, as `--help` shows them.

use std::env;
use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use crate::config::{ConfigKey, KEYS, Settings};
use crate::net::PORT;
use crate::text;

const EXAMPLES: &str = "\
Examples:
  tictactoe                               Play, full screen
  tictactoe --difficulty hard --best-of 5
  tictactoe --board 15x15                 Five in a row
  tictactoe --position X.O/.X./...        Play on from a position
  tictactoe --plain --words               Play by ear
  tictactoe analyze XO./.../...           Who wins from here?

Settings come from these flags, then from config.toml: `tictactoe config` shows which file.
Exit status: 0 done; 2 a bad flag, config file, setting or position; 1 anything else.";

const POSITIONS: &str = "\
A position is rows from the top, joined by /, of X, O and . for an empty spot. The side with
fewer marks is to move, and X on a tie unless the position ends in :o.
Boards as they are usually drawn are read too, and so are moves, X first, SGF and .psq.

Examples:
  tictactoe analyze XO./.../...
  tictactoe analyze h8 i9 g7
  tictactoe analyze - < board.txt
  tictactoe analyze --tsv < positions.txt";

pub fn command() -> Command {
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let defaults = Settings::default();
    Command::new(env!("CARGO_PKG_NAME"))
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .args_override_self(true)
        .arg(
            switch("plain")
                .global(true)
                .help("Play line by line, for screen readers, pipes and scripts"),
        )
        .arg(
            Arg::new("position")
                .long("position")
                .value_name("P")
                .help("Skip the menu and play on from P, such as X.O/.X./..."),
        )
        .arg(
            (Arg::new("config").long("config").value_name("PATH").global(true))
                .value_parser(value_parser!(PathBuf))
                .help("Read this config file [env: TICTACTOE_CONFIG]"),
        )
        .arg(
            (Arg::new("player").long("player").value_name("NAME").global(true))
                .help("Use this player's record and games; playing under a new name adds it"),
        )
        .arg(
            Arg::new("engine").long("engine").value_name("PROGRAM").value_parser(value_parser!(PathBuf))
                .help("Give the computer's seat to a program that speaks the Gomocup protocol"),
        )
        .args(KEYS.iter().flat_map(|key| setting_flags(key, &defaults)))
        .subcommands([
            Command::new("analyze")
                .about("Say who wins from a position, and how")
                .after_help(POSITIONS)
                .arg(
                    Arg::new("position")
                        .value_name("P")
                        .required_unless_present("tsv")
                        .num_args(1..)
                        .help("The position, a file, or - to read it from standard input"),
                )
                .arg(switch("tsv").help("Print a row for each position on standard input")),
            Command::new("review")
                .about("Go through a game with the coach")
                .arg(Arg::new("game").value_name("GAME").num_args(1..).help("Its moves, a file such as SGF or .psq, or - for standard input [default: your last game]"))
                .arg(switch("tsv").help("Print a row for each move")),
            Command::new("export")
                .about("Print your last game as one line that review reads")
                .arg(switch("all").help("Print every game on record, the oldest first"))
                .arg(switch("sgf").help("Print SGF, for other programs; Ultimate has none")),
            Command::new("learn").about("Take the lessons that end in never losing"),
            Command::new("puzzle").about("Solve puzzles on the board in force").arg(
                Arg::new("moves")
                    .long("moves")
                    .value_name("N")
                    .value_parser(value_parser!(u8).range(1..=9))
                    .help("Ask for a win in N moves"),
            ),
            Command::new("host").about("Wait for a friend on another computer").arg(
                Arg::new("listen").long("listen").value_name("ADDRESS:PORT").value_parser(socket_address)
                    .help(format!("Where to listen; port 0 takes a free one [default: every interface, port {PORT}]")),
            ),
            Command::new("join").about("Join a friend who is hosting").args([
                Arg::new("address").value_name("ADDRESS").required(true).help("As the host shows it"),
                Arg::new("code").value_name("CODE").required(true).help("The host's six characters"),
            ]),
            Command::new("engine").about("Speak the Gomocup protocol on standard input and output"),
            Command::new("stats").about("Print your record"),
            Command::new("config")
                .about("Print the config file in force and the settings that result")
                .arg(
                    switch("init")
                        .help("Write the default file to your config folder, never over a file"),
                ),
            Command::new("completions").about("Print shell completions").arg(
                Arg::new("shell")
                    .value_name("SHELL")
                    .required(true)
                    .value_parser(value_parser!(Shell)),
            ),
        ].map(|command| command.defer(with_relevant_help)))
}

/// Every subcommand takes every setting, but its help lists only those that matter to it.
fn with_relevant_help(command: Command) -> Command {
    const RULES: &str = "board win-length misere";
    const SCREEN: &str = "plain player theme ascii mouse animations keypad words";
    let relevant = match command.get_name() {
        "analyze" => format!("config {RULES} think-time words"),
        "review" => format!("config {RULES} think-time {SCREEN}"),
        "learn" => format!("config board seed {SCREEN}"),
        "puzzle" => format!("config {RULES} seed {SCREEN}"),
        "host" => format!("config {RULES} mark first best-of think-time {SCREEN}"),
        "join" => format!("config think-time {SCREEN}"),
        "engine" => "config difficulty think-time seed".into(),
        "stats" => "config player ascii words".into(),
        "export" => "player".into(),
        "config" => return command.mut_args(|arg| hidden_unless(arg, |flag| flag != "plain")),
        _ => String::new(),
    };
    command.mut_args(|arg| hidden_unless(arg, |flag| relevant.split(' ').any(|own| own == flag)))
}

/// A subcommand's own arguments always show.
fn hidden_unless(arg: Arg, is_relevant: impl Fn(&str) -> bool) -> Arg {
    let flag = arg.get_id().as_str().trim_start_matches("no-");
    let is_hidden = arg.is_global_set() && !is_relevant(flag);
    arg.hide(is_hidden)
}

/// The same, but telling clap the named values, which it would otherwise take to be the only ones.
pub fn for_completions() -> Command {
    let mut command = command();
    for key in KEYS {
        let names = (key.names)();
        if !key.is_switch() && !names.is_empty() {
            command = command.mut_arg(key.flag(), |arg| {
                arg.value_parser(PossibleValuesParser::new(names)).help(key.help)
            });
        }
    }
    command
}

/// Whether `text` has a letter that is no mark.
fn has_word(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_alphabetic() && !"xXoO".contains(c))
}

/// The arguments, with a space before a position such as `----X---O`, which looks like a flag.
/// Under an engine's name the subcommand is `engine`, unless another is given.
pub fn arguments() -> impl Iterator<Item = OsString> {
    let mut arguments: Vec<_> = env::args_os().collect();
    if crate::gomocup::has_engine_name() {
        let command = command();
        if !arguments.iter().any(|word| word == "help" || command.find_subcommand(word).is_some()) {
            arguments.push("engine".into());
        }
    }
    arguments.into_iter().map(move |argument| match argument.to_str() {
        Some(text)
            if text.starts_with('-')
                && text.len() >= 9
                && !has_word(text)
                && text.parse::<i64>().is_err() =>
        {
            format!(" {text}").into()
        }
        _ => argument,
    })
}

/// The settings given as flags, still as text.
pub fn settings_in(matches: &ArgMatches) -> Vec<(&'static ConfigKey, String)> {
    let mut settings = Vec::new();
    for key in KEYS {
        let value = if key.is_switch() {
            switch_in(matches, &key.flag()).map(|is_on| is_on.to_string())
        } else {
            matches.get_one::<String>(&key.flag()).cloned()
        };
        if let Some(value) = value {
            settings.push((key, value));
        }
    }
    settings
}

/// Of `--flag` and `--no-flag`, the later wins.
fn switch_in(matches: &ArgMatches, flag: &str) -> Option<bool> {
    let negative = format!("no-{flag}");
    match (matches.get_flag(flag), matches.get_flag(&negative)) {
        (false, false) => None,
        (true, false) => Some(true),
        (false, true) => Some(false),
        // clap cannot order two flags that stand on either side of a subcommand.
        (true, true) => {
            let arguments: Vec<_> = env::args_os().collect();
            let place =
                |flag: &str| arguments.iter().rposition(|given| *given == *format!("--{flag}"));
            Some(place(flag) > place(&negative))
        }
    }
}

fn setting_flags(key: &ConfigKey, defaults: &Settings) -> Vec<Arg> {
    let flag = key.flag();
    let default = (key.get)(defaults);
    let heading = if key.table == "ai" { "Computer".into() } else { text::capitalised(key.table) };
    let arg = |name: &String| Arg::new(name).long(name).global(true).help_heading(&heading);
    if !key.is_switch() {
        let mut lines = vec![format!("{}\n[{}; default: {default}]", key.help, key.allowed())];
        lines.extend((key.notes)());
        return vec![
            arg(&flag).value_name("VALUE").allow_negative_numbers(true).help(lines.join("\n")),
        ];
    }
    let negative = format!("no-{flag}");
    let [on, off] = ["true", "false"].map(|value| if default == value { " [default]" } else { "" });
    vec![
        arg(&flag).action(ArgAction::SetTrue).help(format!("{}{on}", key.help)),
        arg(&negative)
            .action(ArgAction::SetTrue)
            .overrides_with(&flag)
            .help(format!("The opposite{off}")),
    ]
}

fn socket_address(text: &str) -> Result<SocketAddr, String> {
    text.parse().map_err(|_| format!("write an address and a port, such as 127.0.0.1:{PORT}"))
}
