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
  tictactoe                               Play in full screen
  tictactoe --difficulty hard --best-of 5
  tictactoe --board 15x15                 Play five in a row
  tictactoe --position X.O/.X./...        Start from a given position
  tictactoe --plain --words               Play with a screen reader
  tictactoe analyze XO./.../...           Show who wins from a position

Flags override the settings in config.toml. Run `tictactoe config` to see which file is used.
Exit status: 0 success; 2 an invalid flag, config file, setting or position; 1 any other error.";

const POSITIONS: &str = "\
Write a position row by row from the top, with / between rows. Use X and O for the marks, and
. for an empty spot. The side with fewer marks moves next. If both have as many, X moves next;
add :o at the end to make it O.
You can also give a board drawn as text, a list of moves with X first, or an SGF or .psq file.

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
                .help("Skip the menu and start from position P, such as X.O/.X./..."),
        )
        .arg(
            (Arg::new("config").long("config").value_name("PATH").global(true))
                .value_parser(value_parser!(PathBuf))
                .help("Read this config file [env: TICTACTOE_CONFIG]"),
        )
        .arg(
            (Arg::new("player").long("player").value_name("NAME").global(true))
                .help("Use this player's stats and saved games; playing under a new name adds a player"),
        )
        .arg(
            Arg::new("engine").long("engine").value_name("PROGRAM").value_parser(value_parser!(PathBuf))
                .help("Play against another program, which must use the Gomocup engine protocol"),
        )
        .args(KEYS.iter().flat_map(|key| setting_flags(key, &defaults)))
        .subcommands([
            Command::new("analyze")
                .about("Show who wins from a position, and with which moves")
                .after_help(POSITIONS)
                .arg(
                    Arg::new("position")
                        .value_name("P")
                        .required_unless_present("tsv")
                        .num_args(1..)
                        .help("The position, a file, or - to read it from standard input"),
                )
                .arg(switch("tsv").help("Print tab-separated rows, one per position; without P, read one position per line from standard input")),
            Command::new("review")
                .about("Review a game move by move, showing mistakes and better moves")
                .arg(Arg::new("game").value_name("GAME").num_args(1..).help("A list of moves, a game file such as SGF or .psq, or - for standard input [default: your last game]"))
                .arg(switch("tsv").help("Print tab-separated rows, one per move")),
            Command::new("export")
                .about("Print your last game as one line of text, to share or to pass to `review`")
                .arg(switch("all").help("Print all your recorded games, oldest first"))
                .arg(switch("sgf").help("Print in SGF format, for other programs; not available for Ultimate games")),
            Command::new("learn").about("Take short lessons on how to play well, and never lose at 3x3"),
            Command::new("puzzle").about("Solve find-the-win puzzles; choose the board with --board").arg(
                Arg::new("moves")
                    .long("moves")
                    .value_name("N")
                    .value_parser(value_parser!(u8).range(1..=9))
                    .help("Give only puzzles that are won in N moves"),
            ),
            Command::new("host").about("Host a network game, and wait for a friend to join").arg(
                Arg::new("listen").long("listen").value_name("ADDRESS:PORT").value_parser(socket_address)
                    .help(format!("The address to listen on; port 0 picks a free port [default: every interface, port {PORT}]")),
            ),
            Command::new("join").about("Join a network game that a friend is hosting").args([
                Arg::new("address").value_name("ADDRESS").required(true).help("The address shown on the host's screen"),
                Arg::new("code").value_name("CODE").required(true).help("The six-character code shown on the host's screen"),
            ]),
            Command::new("engine").about("Run as an engine for other programs, using the Gomocup protocol on standard input and output"),
            Command::new("stats").about("Print your wins, draws, losses and skill level"),
            Command::new("config")
                .about("Show which config file is used, and the current settings")
                .arg(
                    switch("init")
                        .help("Write a default config file to your config folder, unless one is already there"),
                ),
            Command::new("completions").about("Print a tab-completion script for your shell").arg(
                Arg::new("shell")
                    .value_name("SHELL")
                    .required(true)
                    .value_parser(value_parser!(Shell)),
            ),
        ].map(|command| command.defer(with_relevant_help)))
}

/// Hides from a subcommand's help the global flags that do not affect it. It still accepts them.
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

/// Hides `arg` from the help if it is a global flag for which `is_relevant` returns false.
fn hidden_unless(arg: Arg, is_relevant: impl Fn(&str) -> bool) -> Arg {
    let flag = arg.get_id().as_str().trim_start_matches("no-");
    let is_hidden = arg.is_global_set() && !is_relevant(flag);
    arg.hide(is_hidden)
}

/// Returns the command definition for generating shell completions, with each setting's named
/// values. The parser omits those, because clap would then reject all other values.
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

/// Returns whether `text` contains an ASCII letter other than X or O, in either case.
fn has_non_mark_letter(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_alphabetic() && !"xXoO".contains(c))
}

/// Returns the process's arguments, adjusted for clap. A position that looks like a flag, such as
/// `----X---O`, gets a leading space. If the executable's name starts with `pbrain-`, as Gomocup
/// engines' names do, the subcommand defaults to `engine`.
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
                && !has_non_mark_letter(text)
                && text.parse::<i64>().is_err() =>
        {
            format!(" {text}").into()
        }
        _ => argument,
    })
}

/// Returns the settings given as flags, each with its unparsed value.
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

/// Returns `true` for `--flag`, `false` for `--no-flag`, or `None` for neither. The later one wins.
fn switch_in(matches: &ArgMatches, flag: &str) -> Option<bool> {
    let negative = format!("no-{flag}");
    match (matches.get_flag(flag), matches.get_flag(&negative)) {
        (false, false) => None,
        (true, false) => Some(true),
        (false, true) => Some(false),
        // Both `--flag` and `--no-flag` were given. Find the later one in the raw arguments, since
        // clap cannot order two flags on either side of a subcommand.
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
            .help(format!("Turn off --{flag}{off}")),
    ]
}

fn socket_address(text: &str) -> Result<SocketAddr, String> {
    text.parse().map_err(|_| format!("write an address and a port, such as 127.0.0.1:{PORT}"))
}
