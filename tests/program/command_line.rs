//! Tests of the command-line flags, and of finding and reading the config file.

use std::fs;

use crate::home::Home;
use crate::home::run;

const USER_FILE: &str = ".config/tictactoe/config.toml";

fn level(level: u8) -> String {
    format!("[ai]\ndifficulty = {level}\n")
}

#[test]
fn help_version_and_completions_answer() {
    let home = Home::new();
    for (args, expected) in [
        ("--help", "Examples:"),
        ("analyze --help", "--think-time"),
        ("--version", concat!("tictactoe ", env!("CARGO_PKG_VERSION"))),
        ("completions bash", "easy medium hard perfect"),
        ("completions zsh", "--no-mouse"),
    ] {
        let ran = home.run(args, "");
        assert!(ran.status == 0 && ran.out.contains(expected), "{args}: {ran:?}");
    }
}

#[test]
fn a_bad_flag_has_status_2_and_names_its_cause() {
    for (args, cause) in [
        ("--dificulty hard", "--difficulty"),
        ("--difficulty -1", "use easy, medium, hard, perfect, auto or 0 to 100"),
        ("--board ultimate --misere", "misere does not apply to Ultimate"),
        ("--board ultimate --win-length 3", "win_length does not apply to Ultimate"),
        ("--board ultimate --strategy rules", "cannot play Ultimate"),
        ("--best-of 4", "an odd number"),
        ("--board 16x3", "each 3 to 15"),
        ("--theme neon", "midnight"),
        ("--win-length 5 --plain", "does not fit"),
        ("--position X........ stats", "do not go with stats"),
    ] {
        let ran = Home::new().run(args, "");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn flags_beat_the_file_on_either_side_of_a_subcommand() {
    let home = Home::new();
    home.write("config.toml", "[game]\nmisere = true\n[display]\nmouse = false\n[ai]\nseed = 4");
    let ran = home.run(
        "--no-misere --difficulty 1 --no-mouse --ascii config --mouse --no-ascii --think-time 5",
        "",
    );
    for line in [
        "misere = false",
        "mouse = true",
        "ascii = false",
        "seed = 4",
        "difficulty = 1\n",
        "think_time = 5\n",
    ] {
        assert!(ran.out.contains(line), "no {line} in {ran:?}");
    }
}

#[test]
fn the_first_file_in_the_search_order_is_used() {
    let home = Home::new();
    let mut command = home.command("config");
    let assert_level = |command: &mut _, level: u8| {
        let ran = run(command, b"");
        assert!(ran.out.contains(&format!("difficulty = {level}\n")), "{ran:?}");
    };
    home.write(USER_FILE, level(1));
    assert_level(&mut command, 1);
    home.write("xdg/tictactoe/config.toml", level(2));
    assert_level(command.env("XDG_CONFIG_HOME", home.root().join("xdg")), 2);
    home.write("config.toml", "title = \"another program's\"");
    assert_level(&mut command, 2);
    home.write("config.toml", level(3));
    assert_level(&mut command, 3);
    assert_level(command.env("TICTACTOE_CONFIG", home.write("env.toml", level(4))), 4);
    assert_level(command.arg("--config").arg(home.write("flag.toml", level(5))), 5);
}

#[test]
fn a_named_file_that_cannot_be_read_is_refused() {
    let home = Home::new();
    home.write("big.toml", "#".repeat((1 << 20) + 1));
    for (path, cause) in [
        ("no\x1bne", "no\\u{1b}ne"),
        (".", "folder"),
        ("big.toml", "1 MiB"),
        #[cfg(unix)]
        ("/dev/zero", "1 MiB"),
    ] {
        let ran = home.run(&format!("config --config {path}"), "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn good_or_bad_or_read_only_the_file_is_never_changed() {
    let good = "\u{feff}[AI]\r\nDifficulty = ' Hard '";
    for (contents, status, is_read_only) in
        [(good, 0, false), (good, 0, true), ("[ai]\ndifficulty = hard", 2, false), ("", 0, false)]
    {
        let home = Home::new();
        let path = home.write("config.toml", contents);
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(home.run("--plain", "5\nquit\n").status, status);
        assert_eq!(fs::read_to_string(path).unwrap(), contents);
    }
}

#[test]
fn init_writes_the_defaults_and_never_over_a_file() {
    let home = Home::new();
    let before = home.run("config", "").out;
    let (_, defaults) = before.split_once('\n').unwrap();
    assert_eq!(home.run("config --init", "").status, 0);
    let after = home.run("config", "").out;
    let (source, settings) = after.split_once('\n').unwrap();
    assert!(source.replace('\\', "/").ends_with(USER_FILE), "{source}");
    assert_eq!(settings, defaults);
    let path = home.write(USER_FILE, "mine");
    assert_eq!(home.run("config --init", "").status, 1);
    assert_eq!(fs::read_to_string(path).unwrap(), "mine");
}

#[test]
fn init_says_when_another_file_comes_first() {
    assert_eq!(Home::new().run("config --init", "").err, "");
    let home = Home::new();
    home.write("config.toml", "ai.difficulty = 'easy'");
    assert!(home.run("config --init", "").err.contains("Here the game reads"));
}

#[test]
fn a_players_own_theme_is_found_beside_the_config_file() {
    let home = Home::new();
    home.write("games/config.toml", "[display]\ntheme = \"mine.toml\"");
    home.write("games/mine.toml", "x = \"#ff0000\"");
    assert_eq!(home.run("config --config games/config.toml", "").status, 0);
    home.write("games/mine.toml", "\nx = \"rouge\"");
    let ran = home.run("config --config games/config.toml", "");
    assert!(
        ran.status == 2 && ran.err.contains("mine.toml, line 2: \"rouge\" is not a colour"),
        "{ran:?}"
    );
}

#[test]
fn a_file_in_an_encoding_that_is_not_read_says_so() {
    let home = Home::new();
    home.write(
        "config.toml",
        level(3).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    let ran = home.run("config", "");
    assert!(ran.status == 2 && ran.err.contains("save it as UTF-8"), "{ran:?}");
}

#[test]
fn a_subcommand_takes_every_setting_and_lists_those_that_matter() {
    let home = Home::new();
    assert_eq!(home.run("stats --plain --words --no-mouse", "").status, 0);
    for (command, listed, hidden) in [
        ("stats", "--words", "--mouse"),
        ("analyze", "--tsv", "--plain"),
        ("join", "--plain", "--board"),
        ("engine", "--difficulty", "--theme"),
    ] {
        let help = home.run(&format!("{command} --help"), "").out;
        assert!(help.contains(listed) && !help.contains(hidden), "{help}");
    }
}

#[test]
fn a_file_that_is_passed_over_is_named_with_the_reason() {
    let home = Home::new();
    home.write("config.toml", "board = '5x5'");
    let reason = "./config.toml is not used: board, on line 1, belongs under [game]";
    assert!(home.run("config", "").out.contains(reason));
    assert!(home.run("--plain", "quit\n").err.contains(reason));
    #[cfg(unix)]
    crate::pty::Terminal::game(&home, "").shows(reason);
}

#[test]
fn only_a_game_against_it_needs_an_opponent_that_can_play_the_board() {
    let home = Home::new();
    home.write("config.toml", "ai.strategy = 'rules'\nai.think_time = 0");
    assert_eq!(home.run("review --plain ultimate: 55 53", "").status, 0);
    assert_eq!(home.run("learn --plain --board ultimate", "quit\n").status, 0);
    assert_eq!(home.run("--plain --board ultimate", "quit\n").status, 2);
    home.write("game.txt", "ultimate: 55");
    let ran = home.run("--plain --engine ./bot --position game.txt", "");
    assert!(ran.status == 2 && ran.err.contains("an engine cannot play Ultimate"), "{ran:?}");
}

#[cfg(windows)]
#[test]
fn on_windows_the_files_are_under_appdata() {
    let home = Home::new();
    home.write("AppData/tictactoe/config.toml", "ai.difficulty = 7");
    home.write("AppData/tictactoe/games.jsonl", include_str!("../fixtures/record-v2/games.jsonl"));
    for (args, fact) in [("config", "difficulty = 7"), ("stats", "Games: 2")] {
        let mut command = home.command(args);
        let ran = run(command.env_remove("XDG_CONFIG_HOME").env_remove("XDG_DATA_HOME"), b"");
        assert!(ran.out.contains(fact), "{ran:?}");
    }
}
