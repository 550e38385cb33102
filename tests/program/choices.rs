//! Tests of the menu choices that persist between runs, and of the Auto difficulty.

use std::fs::{self, File};
use std::time::{Duration, UNIX_EPOCH};

use crate::home::Home;
use crate::pty::Terminal;

const CHOICES: &str = ".local/share/tictactoe/choices.json";

#[test]
fn the_next_start_has_the_choices_of_every_window_but_plain_mode_does_not() {
    let home = Home::new();
    let mut windows = [Terminal::game(&home, ""), Terminal::game(&home, "--best-of 3")];
    windows[0].shows("Exit").send("jjjjjl").shows("< Hard >").send("q").exits();
    windows[1].shows("Exit").send("8l").shows("< Midnight >").send("q").exits();
    Terminal::game(&home, "").shows("< Hard >").send("8").shows("< Midnight >").shows("One game");
    assert!(home.run("--plain", "quit\n").out.contains("(Medium)"));
    let listed = home.run("config", "").out;
    assert!(listed.contains("#   difficulty: hard") && listed.contains("difficulty = \"medium\""));
    assert!(!home.root().join(".config").exists());
}

#[test]
fn choices_of_version_1_give_what_they_gave_and_then_outlast_a_saved_file() {
    let at = |millis| UNIX_EPOCH + Duration::from_millis(millis);
    for (modified, level) in [(1_798_000_000_000, "< Hard >"), (1_798_000_000_001, "< Easy >")] {
        let home = Home::new();
        let config = home.write(".config/tictactoe/config.toml", "ai.difficulty = 'easy'");
        File::options().write(true).open(&config).unwrap().set_modified(at(modified)).unwrap();
        let stored = include_str!("../fixtures/choices-v1/choices.json");
        home.write(CHOICES, stored.replace("/home/player", home.root().to_str().unwrap()));
        Terminal::game(&home, "").shows(level).send("8").shows("< Ember >");
        fs::write(config, "ai.difficulty = 'easy'\nai.think_time = 5").unwrap();
        Terminal::game(&home, "").shows(level).send("8").shows("< Ember >");
    }
}

#[test]
fn a_choice_is_forgotten_for_good_once_the_file_changes_its_key() {
    let home = Home::new();
    Terminal::game(&home, "").shows("Exit").send("jjjjjl").shows("< Hard >").send("q").exits();
    home.run("config --init", "");
    Terminal::game(&home, "").shows("< Hard >");
    for (level, shown) in [("easy", "< Easy >"), ("medium", "< Medium >")] {
        home.write(".config/tictactoe/config.toml", format!("ai.difficulty = '{level}'"));
        Terminal::game(&home, "").shows(shown);
    }
}

#[test]
fn choices_of_every_version_open_whole_and_damage_is_reported() {
    let home = Home::new();
    for stored in [
        include_str!("../fixtures/choices-v1/choices.json"),
        include_str!("../fixtures/choices-v2/choices.json"),
    ] {
        home.write(CHOICES, stored);
        Terminal::game(&home, "").shows("< Hard >").send("8").shows("< Ember >");
    }
    home.write(CHOICES, "{");
    Terminal::game(&home, "").shows("is damaged").shows("< Medium >");
}

#[test]
fn an_unfinished_game_against_auto_goes_on_as_one() {
    let home = Home::new();
    Terminal::game(&home, "--difficulty auto")
        .shows("Exit")
        .send("1")
        .shows("Auto 60")
        .send("5q")
        .exits();
    Terminal::game(&home, "")
        .shows("Continue")
        .send("c")
        .shows("Auto 60")
        .send("\x1b")
        .shows("< Medium >");
}

#[test]
fn auto_follows_games_from_a_pipe_for_the_run() {
    let home = Home::new();
    let game = "2\n4\n6\n8\n1\n3\n7\n9\n5\ny\n";
    let out = home.run("--plain --words --difficulty auto --seed 1", game.repeat(6)).out;
    let levels: std::collections::HashSet<_> =
        out.split("(Auto ").skip(1).map(|rest| rest.split(')').next()).collect();
    assert!(levels.len() > 2 && out.contains("Your level goes"), "{out}");
    assert!(!home.root().join(".local").exists());
}
