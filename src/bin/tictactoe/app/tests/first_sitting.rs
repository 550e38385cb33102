//! Tests of a new player's first visit: the menu's preview, the cursor, the result and the
//! footers.

use tictactoe::ai::Difficulty;

use super::looks::{click, text};
use crate::app::Screen;
use crate::app::harness::{FRIENDS, Harness, PERFECT};
use crate::config::Level;
use crate::round::RoundKind;
use crate::screens::learn::Stage;

fn level(app: &Harness) -> Difficulty {
    app.round().seats.computer().unwrap().difficulty
}

#[test]
fn a_first_visit_needs_only_the_mouse() {
    let mut app = Harness::new(PERFECT);
    for target in ["Play as X", " 1 ", " 2 ", " 4 ", "←→", "Computer wins"] {
        click(app.wait(500), target);
    }
    assert_eq!((app.screen(), level(&app)), ("Game".into(), Difficulty::HARD));
    for target in ["Esc menu", "Stats", "Lost  ", "Esc back", "Esc back", "Exit"] {
        click(&mut app, target);
    }
    assert!(app.quit);
}

#[test]
fn a_first_visit_needs_only_the_arrows_enter_and_esc() {
    let mut app = Harness::new(PERFECT);
    app.play("Enter Up Left Enter Right Enter Left Down Enter").wait(500);
    assert!(text(app.play("Left Left")).contains("Next game: against Medium"), "{}", text(&app));
    assert_eq!(level(app.play("Enter")), Difficulty::MEDIUM);
    assert!(app.play("Esc Down Down Down Enter").quit);
}

#[test]
fn the_result_keeps_the_level_in_a_match_and_ignores_an_early_click_or_arrow() {
    let mut app = Harness::new(&format!("{PERFECT}game.best_of = 3"));
    app.play("1 1 2 4").wait(500).play("Left");
    assert_eq!(app.context().settings().difficulty, Level::Fixed(Difficulty::PERFECT));
    let mut app = Harness::new(PERFECT);
    app.play("1 1 2").press("4").work().wait(400).press("Left");
    assert_eq!(app.context().settings().difficulty, Level::Fixed(Difficulty::PERFECT));
    click(&mut app, "Computer wins");
    assert_eq!(app.screen(), "Result");
}

#[test]
fn saved_games_are_shown_and_dated_and_can_all_be_discarded() {
    let mut app = Harness::new(FRIENDS);
    app.play("1 1 Esc 1 9 Esc 1 5 Esc");
    let [newest, older] = ["", "Right"].map(|key| text(app.play(key)));
    assert!(newest.contains("< 1 of 3 >") && newest.contains("Saved just now"), "{newest}");
    // Tells whether the menu's board preview has `spot` free: a taken spot shows its mark in place
    // of its number.
    let shows_spot = |screen: &str, spot| screen.lines().any(|line| line.ends_with(spot));
    assert!(shows_spot(&newest, " 9") && !shows_spot(&older, " 9"), "{newest}{older}");
    assert_eq!([app.play("Delete y").saved(), app.play("Delete a").saved()], [2, 0]);
}

#[test]
fn a_new_board_has_no_mark_and_an_exercise_starts_on_a_free_spot() {
    let mut app = Harness::new("");
    assert!(!text(app.play("1")).contains(['▀', '▄', '█', '▚', '▞']));
    let Screen::Learn(learn) = &app.play("Esc 5 Down Down Enter").app().stack.top else { panic!() };
    let Stage::Set(exercise, cursor) = &learn.stage else { panic!("no exercise") };
    assert!(exercise.game.get(exercise.game.variant().centre()).is_some());
    assert!(exercise.game.get(cursor.cell).is_none());
}

#[test]
fn the_analysis_board_plays_a_move_again_and_plays_on_against_the_computer() {
    let mut app = Harness::new(PERFECT);
    app.paste("3x3: 5 1 9 3").play("End a u 2 8 u u n n");
    assert!(app.play("c").clipboard.as_ref().is_some_and(|line| line == "3x3: 5 1 9 2 8"));
    app.play("Esc u p 3");
    assert_eq!((app.round().kind, app.round().game.moves().len()), (RoundKind::Practice, 6));
    assert_eq!((app.play("Esc").saved(), app.recorded()), (0, 0));
}
