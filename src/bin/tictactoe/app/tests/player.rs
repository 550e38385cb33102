//! Tests of what is remembered about a player: menu choices, level, suggested next step and stats.

use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use super::looks::text;
use crate::app::harness::{Harness, PERFECT};
use crate::config::Level;
use crate::learn::LESSONS;
use crate::player::NextStep;
use crate::round::Round;
use crate::storage::{Change, Write};

pub const WON: &str = "1 4 2 5 3";
pub const DRAWN: &str = "1 5 2 3 7 4 6 8 9";
/// The moves of a game that X loses by failing to block.
const LOST: &str = "1 5 2 3 4 7";

/// Records `games`, each a list of 3x3 moves, as played by X against the configured level.
pub fn record(app: &mut Harness, games: &[&str]) {
    for (number, moves) in (100..).zip(games) {
        let mut round = Round::start(app.context().settings(), None, None, number);
        for spot in moves.split(' ') {
            round.play(round.game.parse_cell(spot).unwrap()).unwrap();
        }
        app.store(Write::RecordGame(round));
    }
}

fn with_record(file: &str, games: &[&str]) -> Harness {
    let mut app = Harness::new(file);
    record(&mut app, games);
    app
}

fn at(level: &str) -> String {
    format!("ai.difficulty = '{level}'")
}

fn lesson(id: &str) -> NextStep {
    NextStep::Lesson(LESSONS.iter().find(|lesson| lesson.id == id).unwrap())
}

#[test]
fn the_next_step_follows_from_the_record() {
    let classic = Variant::default();
    let cases: [(&str, &[&str], Option<NextStep>); 9] = [
        ("medium", &[], None),
        ("easy", &[WON], Some(NextStep::Harder(classic, Difficulty::MEDIUM))),
        ("medium", &[WON], Some(NextStep::Puzzle(classic))),
        ("medium", &[WON, WON], Some(NextStep::Harder(classic, Difficulty::HARD))),
        ("hard", &[WON, WON], Some(lesson("exam"))),
        ("hard", &[LOST, LOST], Some(lesson("block"))),
        ("hard", &[LOST; 5], Some(NextStep::Easier(classic, Difficulty::MEDIUM))),
        ("auto", &[LOST; 5], Some(lesson("block"))),
        ("perfect", &[DRAWN], Some(NextStep::Board(Variant::Ultimate))),
    ];
    for (level, games, step) in cases {
        let app = with_record(&at(level), games);
        assert_eq!(app.context().next_step(), step, "{level} {games:?}");
        assert_eq!(text(&app).contains("Next: "), step.is_some());
    }
}

#[test]
fn a_lesson_that_is_done_is_not_offered_again() {
    let mut app = with_record("", &[LOST, LOST]);
    app.store(Write::Progress(Change::LessonDone("block".into())));
    assert_eq!(app.context().next_step(), Some(NextStep::Puzzle(Variant::default())));
    app.store(Write::Progress(Change::Puzzle {
        variant: Variant::default(),
        run: 1,
        steps: 0,
        own: None,
    }));
    assert_eq!(app.play("n").context().settings().difficulty, Level::Auto);
}

#[test]
fn a_harder_game_is_never_easier_than_the_one_that_the_player_has_chosen() {
    let mut app = with_record(&at("easy"), &[WON]);
    assert!(text(app.play("Down Down Down Down Down Right")).contains("a harder game"));
    assert!(!text(app.play("Right")).contains("a harder game"));
}

#[test]
fn n_goes_to_the_next_step_from_welcome_result_and_stats() {
    for keys in ["n", "s n"] {
        let mut app = with_record(&at("hard"), &[LOST; 3]);
        assert_eq!(app.play(keys).round().seats.computer().unwrap().difficulty, Difficulty::MEDIUM);
        assert_eq!(app.context().config().remembered()["difficulty"].value, "medium");
    }
    let mut app = Harness::new(PERFECT);
    assert!(text(app.play("1 1 2 4")).contains("Next: a short lesson, \"Block\""));
    assert!(text(app.play("n")).contains("block it"));
}

#[test]
fn the_exam_ends_by_suggesting_the_next_step() {
    let mut app = Harness::new("");
    app.store(Write::Progress(Change::ExamGames(5)));
    app.play("5 Up Up Enter");
    while !text(&app).contains("You passed the exam") {
        app.answer_correctly();
    }
    assert!(text(&app).contains("6 of 6 passed"));
    assert!(text(&app).contains("Next: try Ultimate"));
    assert!(text(app.play("Enter")).contains("Nine small boards"));
    assert_eq!(app.play("y").round().game.variant(), Variant::Ultimate);
}

#[test]
fn the_exam_says_what_a_tip_costs_before_it_gives_one() {
    let mut app = Harness::new("");
    assert!(text(app.play("5 Up Up Enter t")).contains("will not count"));
    assert!(text(app.play("t")).contains("Tip: look"));
}

#[test]
fn auto_plays_at_the_level_on_record_and_moves_only_between_games() {
    let mut app = with_record(&at("hard"), &[WON, WON]);
    app.file = at("auto");
    let level = |app: &Harness| app.round().seats.computer().unwrap().difficulty;
    let before = level(app.play("1"));
    let own_level =
        |app: &Harness| app.context().profile().stats().level(Variant::default()).dial();
    let own_before = own_level(&app);
    assert!(own_before > 50 && before.dial() == own_before + 20);
    assert_eq!(level(app.play("2 Esc c")), before);
    while app.round().game.outcome().is_none() {
        let cell = app.round().game.legal_moves()[0];
        app.play(&Variant::default().cell_name(cell));
    }
    let result = text(&app);
    assert!(result.contains(&format!("from {own_before} to {}", own_level(&app))), "{result}");
    assert!(level(app.play("r")) < before);
    assert_eq!((app.round().score.played(), app.context().settings().difficulty), (1, Level::Auto));
}

#[test]
fn only_the_first_win_against_a_level_is_celebrated() {
    let mut app = Harness::new("ai.strategy = 'random'");
    let mut results = Vec::new();
    app.play("1");
    while results.len() < 2 {
        while app.round().game.outcome().is_none() {
            let cell = app.round().game.legal_moves()[0];
            app.play(&Variant::default().cell_name(cell));
        }
        results.extend(Some(text(&app)).filter(|result| result.contains("You win")));
        app.play("r");
    }
    assert!(results[0].contains("★ You win") && results[0].contains("first win against Random"));
    assert!(!results[1].contains('★'));
}

#[test]
fn the_menu_remembers_all_but_host_and_join_and_says_where_the_level_came_from() {
    let mut app = Harness::new(&at("medium"));
    assert!(app.play("Down Down Down Down Left").context().config().remembered().is_empty());
    app.play("Right Down Right");
    assert_eq!(
        ["opponent", "difficulty"]
            .map(|key| app.context().config().remembered()[key].value.as_str()),
        ["computer", "hard"]
    );
    assert!(text(&app).contains("Hard is from this menu, not \"medium\" from /games/config.toml"));
}

#[test]
fn letters_and_digits_act_at_once_on_the_menu() {
    assert_eq!(Harness::new("").play("o").round().seats.player(), Some(tictactoe::Mark::O));
    for (key, shown) in [
        ("x", "Your turn"),
        ("5", "The exam"),
        ("6", "win in"),
        ("7", "No games yet"),
        ("8", "Theme"),
    ] {
        assert!(text(Harness::new("").play(key)).contains(shown), "{key}");
    }
}

#[test]
fn every_game_in_stats_can_be_reached_at_any_size() {
    let games = [&[DRAWN], &[LOST; 60][..]].concat();
    for (width, height) in [(30, 10), (80, 24), (200, 55)] {
        for keys in ["End".into(), "Down ".repeat(99)] {
            let mut app = with_record("", &games);
            assert!(text(app.resize(width, height).play("s").play(&keys)).contains("> Drawn"));
            assert!(text(app.clone().play(&"Up ".repeat(99))).contains("Games: 61"));
            assert_eq!(app.play("Enter").round().game.moves().len(), 9);
        }
    }
}

#[test]
fn r_gives_up_from_the_second_move_and_that_is_a_loss_with_a_review() {
    let mut app = Harness::new(&format!("{PERFECT}game.best_of = 3"));
    assert!(text(app.play("1 1 r")).contains("Discard this game?"));
    assert!(text(app.play("n 2 r")).contains("Give up?"));
    assert_eq!((app.clone().play("n Esc").saved(), app.screen()), (1, "Game".into()));
    assert!(text(app.play("y")).contains("You gave up"), "{}", text(&app));
    let stats = app.context().profile().stats();
    assert!(stats.level(Variant::default()).dial() < 40 && stats.unbeaten.now == 0);
    assert_eq!((app.round().score.wins, app.saved()), ([0, 1], 1));
    assert_eq!(app.clone().play("v").screen(), "Review");
    assert!(app.clone().play("c").clipboard.as_ref().unwrap().ends_with(" 0-1"));
    assert!(text(app.play("Esc c")).contains("Game 2 of 3"));
}

#[test]
fn auto_plays_harder_when_the_player_opens_also_in_a_continued_match() {
    let dial = |app: &mut Harness| app.round().seats.computer().unwrap().difficulty.dial();
    let auto = || Harness::new("ai.difficulty = 'auto'\ngame.best_of = 3\ngame.board = '5x5'");
    assert_eq!([dial(auto().play("1")), dial(auto().play("2"))], [52, 28]);
    let mut app = auto();
    app.play("1 Enter g a 1 Enter g e 5 Enter r y");
    assert_eq!(app.screen(), "Result");
    assert_eq!([dial(app.clone().play("Enter")), dial(app.play("Esc c"))], [13; 2]);
}

#[test]
fn an_exercise_whose_answer_was_shown_comes_again() {
    let mut app = Harness::new("");
    app.play("5 Enter");
    for _ in 0..4 {
        assert!(text(app.play("t t").answer_correctly()).contains("come again"), "{}", text(&app));
        app.play("Enter");
    }
    // One press of `t` gives a hint without revealing the answer, so the lesson does not repeat
    // these exercises.
    for _ in 0..3 {
        assert!(app.context().progress().lessons.is_empty());
        app.play("t").answer_correctly().play("Enter");
    }
    assert_eq!(app.context().progress().lessons.len(), 1);
}
