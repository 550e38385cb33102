//! Tests of several players sharing one computer, using real files.

use std::fs::{self, File};

use tempfile::TempDir;

use super::looks::text;
use crate::app::harness::{FRIENDS, Harness};

const WIN: &str = "1 1 4 2 5 3 Esc";
/// The keys that lead from the main menu to the Players screen.
const PLAYERS: &str = "8 Up Enter";

fn window(folder: &TempDir) -> Harness {
    Harness::on_disk(FRIENDS, &[], Some(folder.path()))
}

/// Opens the Players screen from Welcome, and selects the row whose text contains `row`.
fn pick<'a>(app: &'a mut Harness, row: &str) -> &'a mut Harness {
    app.play(PLAYERS);
    let is_on_row =
        |app: &Harness| text(app).lines().any(|line| line.contains("│ > ") && line.contains(row));
    assert!((0..9).any(|_| is_on_row(app.play("Down"))), "no {row} in\n{}", text(app));
    app.play("Enter")
}

fn add<'a>(app: &'a mut Harness, name: &str) -> &'a mut Harness {
    pick(app, "Add").write(name).play("Enter Esc Esc")
}

fn games(app: &Harness) -> u64 {
    app.context().profile().stats().games
}

fn names(app: &Harness) -> Vec<String> {
    app.context().roster().players().iter().map(|player| player.name().to_string()).collect()
}

#[test]
fn each_player_has_a_record_saved_games_and_choices_and_the_last_chosen_comes_back() {
    let folder = TempDir::new().unwrap();
    let mut app = window(&folder);
    app.play(WIN).play("1 5 Esc 8 Right Esc");
    assert!(!text(&app).contains("Player") && !folder.path().join("player.json").exists());
    let theme = app.context().settings().theme.label();

    add(&mut app, "Mia");
    assert_eq!((games(&app), app.saved()), (0, 0));
    assert_ne!(app.context().settings().theme.label(), theme);
    for screen in ["", "1", "Esc s"] {
        assert!(text(app.play(screen)).contains("Mia"), "{}", text(&app));
    }
    assert_eq!(app.context().round().score.played(), 0);
    app.play("Esc").play(WIN).play(WIN);

    let mut next = window(&folder);
    assert_eq!(games(&next), 2);
    next.play("8 Up Right");
    assert_eq!((games(&next), next.saved()), (1, 1));
    assert_eq!(next.context().settings().theme.label(), theme);
    assert_eq!(games(&window(&folder)), 1);
}

#[test]
fn a_name_is_refused_if_it_is_empty_or_taken_and_renaming_keeps_the_games() {
    let folder = TempDir::new().unwrap();
    let mut app = window(&folder);
    add(&mut app, "Mia").play(WIN);
    assert!(text(pick(&mut app, "Add").play("Space Enter")).contains("cannot be empty"));
    assert!(text(app.write("MIA").play("Enter")).contains("already"));
    pick(app.play("Esc Esc Esc"), "Rename").write(" q").play("Enter");
    assert_eq!((names(&app), games(&app)), (vec!["Player 1".into(), "Mia q".into()], 1));
}

#[test]
fn erasing_asks_first_and_takes_only_that_players_files() {
    let folder = TempDir::new().unwrap();
    for name in ["config.toml", "player.damaged-1.json"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let mut app = window(&folder);
    add(app.play(WIN).play("1 5 Esc"), "Mia").play(WIN);
    add(&mut app, "Sam").play(WIN);
    assert_eq!(names(pick(&mut app, "Erase").play("Enter Esc Esc")).len(), 3);
    pick(&mut app, "Erase").play("y Esc Esc");
    assert_eq!(names(&app), ["Player 1", "Mia"]);

    pick(pick(&mut app, "Player 1"), "Erase").play("Down Enter");
    let mut next = window(&folder);
    assert_eq!((games(&next), next.saved()), (0, 0));
    assert_eq!(games(pick(&mut next, "Mia")), 1);
    assert!(folder.path().join("config.toml").exists());
    assert!(!folder.path().join("player.damaged-1.json").exists());
}

#[test]
fn a_player_who_is_erased_in_another_window_plays_on_with_an_empty_record() {
    let folder = TempDir::new().unwrap();
    let mut child = window(&folder);
    add(&mut child, "Mia").play(WIN).play(WIN).play("1 1 4");
    let mut parent = window(&folder);
    pick(&mut parent, "Erase").play("y Esc Esc");
    assert_eq!(names(&parent), ["Player 1"]);

    child.play("2 5 3");
    assert_eq!((child.screen(), games(&child), &child.app().notice), ("Result".into(), 1, &None));
    parent.play("Down");
    assert_eq!((names(&parent).len(), games(&parent)), (2, 0));
    assert_eq!(games(pick(&mut parent, "Mia")), 1);
}

#[test]
fn the_player_cannot_change_while_a_game_is_unsaved() {
    let folder = TempDir::new().unwrap();
    let mut app = window(&folder);
    let lock = File::create(folder.path().join("lock")).unwrap();
    add(&mut app, "Mia").play("8 Up Right Esc");
    lock.lock().unwrap();
    app.press(WIN).press("8 Up Right");
    assert!(text(&app).contains("not saved") && games(&app) == 1, "{}", text(&app));
    drop(lock);
    app.press("Right Right");
    assert_eq!(games(&window(&folder)), 1);
}
