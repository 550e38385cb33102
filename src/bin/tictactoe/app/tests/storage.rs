//! Tests of the app on real files: concurrent windows, a held lock and failing writes.

use std::fs::{self, File};

use tempfile::TempDir;

use super::looks::text;
use super::player::{WON, record};
use crate::app::Action;
use crate::app::harness::{FRIENDS, Harness};

fn window(folder: &TempDir) -> Harness {
    Harness::on_disk(FRIENDS, &[], Some(folder.path()))
}

/// Takes the storage lock as another process would, and holds it until the file is dropped.
fn lock(folder: &TempDir) -> File {
    let file = File::create(folder.path().join("lock")).unwrap();
    file.lock().unwrap();
    file
}

#[test]
fn continue_takes_the_game_that_was_shown_as_it_stands_now() {
    let folder = TempDir::new().unwrap();
    let mut one = window(&folder);
    one.play("1 1 Esc");
    window(&folder).play("c 5 9 Esc 1 3");
    assert_eq!(one.clone().play("c").moves(), "1 5 9");
    window(&folder).play("Right Delete y");
    assert!(text(one.play("c")).contains("no longer saved") && one.screen() == "Welcome");
}

#[test]
fn a_game_that_another_window_has_discarded_is_saved_again_on_leaving() {
    for key in ["Esc", "q"] {
        let folder = TempDir::new().unwrap();
        let mut app = window(&folder);
        app.play("1 5");
        assert_eq!(window(&folder).play("Delete y").saved(), 0);
        app.play(key);
        assert_eq!(window(&folder).saved(), 1);
    }
}

#[test]
fn a_game_that_is_played_on_during_the_question_is_not_discarded() {
    let folder = TempDir::new().unwrap();
    let mut asking = window(&folder);
    asking.play("1 1 Esc Delete");
    window(&folder).play("c 5");
    assert!(text(asking.play("y")).contains("played on in another window"));
    assert_eq!(window(&folder).play("c").moves(), "1 5");
}

#[test]
fn keys_typed_while_the_lock_is_held_discard_the_game_that_they_name() {
    let folder = TempDir::new().unwrap();
    let mut app = window(&folder);
    app.play("1 1 Esc 1 9");
    let lock = lock(&folder);
    app.press("Esc Right Delete y");
    drop(lock);
    app.wait(1_000);
    assert_eq!((window(&folder).saved(), window(&folder).play("c").moves().as_str()), (1, "9"));
}

#[test]
fn a_result_says_that_it_is_not_saved_until_it_is() {
    let folder = TempDir::new().unwrap();
    let mut app = window(&folder);
    let lock = lock(&folder);
    assert!(text(app.press("1").press(WON)).contains("not saved yet"));
    assert!(!app.press("q").quit && app.runtime.wake_at().is_some());
    drop(lock);
    assert!(app.wait(1_000).quit && window(&folder).recorded() == 1);
    assert_eq!(app.settle().runtime.wake_at(), None);
}

#[test]
fn results_and_choices_that_could_not_be_written_are_retried() {
    let folder = TempDir::new().unwrap();
    let mut app = window(&folder);
    let obstacles = ["games.jsonl", "choices.json"].map(|name| folder.path().join(name));
    for path in &obstacles {
        fs::create_dir(path).unwrap();
    }
    assert!(text(app.play("1").play(WON)).contains("could not be saved"));
    assert!(text(app.play("Esc 8 Right q")).contains("Quit anyway?") && !app.quit);
    for path in &obstacles {
        fs::remove_dir(path).unwrap();
    }
    assert!(!app.play("n Esc 1").quit && app.play(WON).play("q").quit);
    let next = window(&folder);
    assert_eq!((next.recorded(), next.saved()), (2, 0));
    assert_eq!(next.context().settings().theme.name, "midnight");
}

#[test]
fn with_nowhere_to_save_it_says_so_once_and_asks_before_leaving() {
    let mut app = Harness::on_disk(FRIENDS, &[], None);
    assert!(text(app.play("1 1")).contains("not saving"));
    assert_eq!((app.play("2").runtime.wake_at(), &app.app().notice), (None, &None));
    assert!(text(app.play("Esc")).contains("Leave anyway?"));
    assert_eq!(app.clone().play("y c").moves(), "1 2");
    assert!(!app.play("n q").quit && app.clone().play("y").quit);
    app.send(Action::Interrupt);
    assert!(app.quit);
}

#[test]
fn auto_follows_the_games_of_another_window() {
    let folder = TempDir::new().unwrap();
    let [mut waiting, mut winning] = ["auto", "hard"]
        .map(|level| Harness::on_disk("", &[("difficulty", level)], Some(folder.path())));
    record(&mut winning, &[WON; 6]);
    let level = winning.context().profile().stats().level(winning.round().game.variant());
    assert!(level.dial() > 60);
    let auto = waiting.press("2").round().seats.computer().unwrap().difficulty;
    assert_eq!(auto.dial(), level.dial() - 20);
}

#[test]
fn leaving_a_saved_game_does_not_ask_because_of_another_failed_write() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("choices.json"), r#"{"version":99}"#).unwrap();
    let mut app = window(&folder);
    app.play("8 Right Esc 1 5");
    assert!(app.context().data().backlog.is_some());
    assert_eq!(app.play("Esc").screen(), "Welcome");
}

#[test]
fn a_lock_that_outlasts_a_retry_is_reported() {
    let folder = TempDir::new().unwrap();
    let mut app = window(&folder);
    let _lock = lock(&folder);
    assert!(!text(app.press("1 5")).contains("not saving"));
    assert!(text(app.wait(1_000)).contains("not saving"));
}

#[test]
fn a_question_about_quitting_keeps_the_lines_of_the_analysis_board() {
    let mut app = Harness::on_disk(FRIENDS, &[], None);
    app.play("1").play(WON).play("v a Home 9 8 q n v a");
    assert!(text(&app).contains("4. O 8"));
}
