//! What the menu remembers from one run to the next, and Auto.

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
fn choices_of_version_1_open_whole_and_damage_is_reported() {
    let home = Home::new();
    home.write(CHOICES, include_str!("../fixtures/choices-v1/choices.json"));
    Terminal::game(&home, "").shows("< Hard >").send("8").shows("< Ember >");
    home.write(CHOICES, "{");
    Terminal::game(&home, "").shows("is damaged").shows("< Medium >");
}

#[test]
fn an_unfinished_game_against_auto_goes_on_as_one() {
    let home = Home::new();
    Terminal::game(&home, "--difficulty auto")
        .shows("Exit")
        .send("1")
        .shows("Auto 40")
        .send("5q")
        .exits();
    Terminal::game(&home, "")
        .shows("Continue")
        .send("c")
        .shows("Auto 40")
        .send("\x1b")
        .shows("< Auto >");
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
