//! Tests of the output to terminals of different sizes and capabilities.

use std::io::Write;

use crate::home::Home;
use crate::pty::Terminal;

/// Plays a whole game with `args` and `env`, and returns the raw terminal output.
fn written(args: &str, env: &[(&str, &str)]) -> String {
    let home = Home::new();
    let mut terminal = Terminal::with_env(&home, &format!("--opponent friend {args}"), env);
    terminal
        .shows("Exit")
        .send("3")
        .shows("How to win")
        .send("y14t")
        .shows("Play")
        .send("253")
        .shows("X wins");
    assert_eq!(terminal.send("q").exits(), 0);
    terminal.raw()
}

#[test]
fn a_resize_in_mid_game_loses_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::game(&home, "--opponent friend");
    terminal.shows("Exit").send("114").shows("X to move");
    for (cols, rows) in [(0, 0), (1, 1), (500, 150), (20, 5)] {
        terminal.resize(cols, rows);
    }
    terminal.shows("needs").resize(30, 10).shows("X to move").send("253").shows("X wins");
}

#[test]
fn colour_follows_the_environment() {
    assert!(written("--theme midnight", &[("COLORTERM", "truecolor")]).contains("38;2;"));
    assert!(!written("--theme midnight", &[]).contains("8;2;"));
    assert!(written("--theme midnight", &[("NO_COLOR", "1")]).contains("38;5;"));
    assert!(written("", &[]).contains("[36") && !written("", &[("NO_COLOR", "1")]).contains("[36"));
    assert!(!written("--theme midnight", &[("TERM", "vt100")]).contains("38;"));
    assert!(
        !written("--theme midnight", &[("TERM", "screen-256color"), ("COLORTERM", "truecolor")])
            .contains("8;2;")
    );
    let sixteen = written("--theme midnight", &[("TERM", "linux")]);
    assert!(sixteen.contains("[96;40m") && !sixteen.contains("8;5;"));
}

#[test]
fn without_colour_reverse_video_still_marks_the_last_move() {
    let home = Home::new();
    let mut terminal =
        Terminal::with_env(&home, "--opponent friend --board 15x15", &[("NO_COLOR", "1")]);
    terminal.shows("Exit").send("1\rll").shows("▸X◂").shows("[·]");
    assert!(terminal.raw().contains("\x1b[7m▸X◂"));
}

#[test]
fn only_ascii_is_written_where_that_is_all_there_is() {
    assert!(!written("", &[]).is_ascii());
    assert!(written("--ascii", &[]).is_ascii());
    assert!(written("", &[("LC_ALL", "C")]).is_ascii());
    assert!(written("", &[("LANG", "ja_JP.eucJP")]).is_ascii());
}

#[test]
fn with_no_alternate_screen_old_text_does_not_show_through() {
    let home = Home::new();
    let mut terminal = Terminal::with_env(&home, "", &[("TERM", "linux")]);
    let raw = terminal.shows("q quit").raw().replace("\x1b[?1049h", "");
    let mut console = vt100::Parser::default();
    console.process(format!("{}{raw}", "old text ".repeat(200)).as_bytes());
    let screen = console.screen().contents();
    assert!(screen.contains("Exit") && !screen.contains("old"));
}

#[test]
fn no_mouse_leaves_the_mouse_to_the_terminal() {
    assert!(!written("--no-mouse", &[]).contains("\x1b[?1003h"));
}

#[test]
fn an_edit_to_the_file_takes_effect_at_the_next_new_game() {
    let home = Home::new();
    home.write("config.toml", "[ai]\ndifficulty = \"easy\"");
    let mut terminal = Terminal::game(&home, "");
    terminal.shows("config.toml").send("1").shows("Your turn").shows("Easy");
    home.write("config.toml", "[ai]\ndifficulty = \"hard\"");
    terminal.send("r").shows("Hard");
    home.write("config.toml", "[ai]\ndifficulty = 101");
    terminal.send("r").shows("last good settings").shows("Hard");
}

#[test]
fn a_terminal_that_reports_no_size_gets_columns_and_lines_or_80x24() {
    let home = Home::new();
    Terminal::script(&home, "stty rows 0 cols 0; exec \"$0\"").shows("██████").shows("q quit");
    Terminal::script(&home, "stty rows 0 cols 0; COLUMNS=30 LINES=10 exec \"$0\"")
        .shows("TIC TAC TOE");
}

#[test]
fn ctrl_l_wipes_stray_text() {
    let home = Home::new();
    let mut terminal = Terminal::game(&home, "");
    terminal.shows("q quit").device.write_all(b"\x1b[1;1Hstray").unwrap();
    terminal
        .shows("stray")
        .send("\x0c")
        .until("a repaint", |terminal| !terminal.text().contains("stray"))
        .shows("Exit");
}

#[test]
fn the_menu_shows_an_edit_when_the_terminal_regains_the_focus() {
    let home = Home::new();
    let mut terminal = Terminal::game(&home, "");
    assert!(terminal.shows("< Medium >").raw().contains("\x1b[?1004h"));
    home.write("config.toml", "[ai]\ndifficulty = \"easy\"");
    terminal.send("\x1b[I").shows("< Easy >").send("q").exits();
    assert!(terminal.raw().contains("\x1b[?1004l"));
}

#[test]
fn apples_terminal_gets_no_true_colour_whatever_the_shell_claims() {
    for (program, has_true_colour) in [("iTerm.app", true), ("Apple_Terminal", false)] {
        let home = Home::new();
        let env = [("COLORTERM", "truecolor"), ("TERM_PROGRAM", program)];
        let raw = Terminal::with_env(&home, "--theme midnight", &env).shows("Exit").raw();
        assert_eq!(raw.contains("38;2;"), has_true_colour, "{program}");
    }
}
