use std::time::Duration;

use tictactoe::Limits;
use tictactoe::coach::{Coach, Verdict};
use tictactoe::variant::{Game, Variant};

use crate::learn::{Attempt, Exercise, Help, LESSONS, Lesson};
use crate::text;
use crate::words::Narrator;

/// The id of each Ultimate and five-in-a-row lesson, with the correct moves in each of its two
/// positions, separated by spaces, before any rotation or reflection.
const ANSWERS: [(&str, [&str; 2]); 9] = [
    ("aiming", ["13", "33"]),
    ("small-board", ["57", "36"]),
    ("sending", ["71 72 73 74 76 77 78 79", "92 93 94 97 98 99"]),
    ("closed-boards", ["21 22 23 24 26 27 28 29", "21 22 24 26 27 28 29"]),
    ("three-boards", ["39", "92"]),
    ("open-three", ["c5 d5 g5 h5", "c3 g7"]),
    ("four", ["c5 g5", "g7"]),
    ("double-three", ["f5", "f5"]),
    ("four-three", ["f5", "f5"]),
];

fn lesson(id: &str) -> &'static Lesson {
    LESSONS.iter().find(|lesson| lesson.id == id).unwrap()
}

fn attempt(lesson: &Lesson, game: &Game, cell: tictactoe::Cell) -> Attempt {
    Exercise::new(game.clone(), lesson.goal(0)).answer(
        cell,
        Narrator::plain(game),
        &tictactoe::Limits::new(std::time::Duration::MAX),
    )
}

fn right_answers(lesson: &Lesson, game: &Game) -> Vec<String> {
    let is_right = |&cell: &_| !matches!(attempt(lesson, game, cell), Attempt::Wrong { .. });
    let right = game.legal_moves().into_iter().filter(is_right);
    right.map(|cell| game.variant().cell_name(cell)).collect()
}

#[test]
fn the_right_answers_are_those_of_the_rule_however_the_board_is_turned() {
    for (id, answers) in ANSWERS {
        let lesson = lesson(id);
        let found = |symmetry_index| -> Vec<_> {
            lesson.games(|| symmetry_index).iter().map(|game| right_answers(lesson, game)).collect()
        };
        assert_eq!(found(0).iter().map(|cells| cells.join(" ")).collect::<Vec<_>>(), answers);
        for symmetry_index in 1..8 {
            let counts: Vec<_> = found(symmetry_index).iter().map(Vec::len).collect();
            assert_eq!(counts, answers.map(|cells| cells.split(' ').count()), "{id}");
        }
    }
}

#[test]
fn positions_have_few_marks_and_every_sentence_fits_two_lines_of_forty() {
    for lesson in LESSONS.iter().filter(|lesson| !lesson.board.has_spot_numbers()) {
        assert!(text::wrap(&lesson.rule, 30).len() <= 3, "{}", lesson.rule);
        assert!(text::wrap(&lesson.rule, 40).len() <= 2, "{}", lesson.rule);
        for game in lesson.games(|| 0) {
            let marks = lesson.board.cells().filter_map(|cell| game.get(cell)).count();
            assert!(marks <= 20, "{game}");
            for cell in game.legal_moves() {
                let (Attempt::Right { words, .. }
                | Attempt::Shown { words, .. }
                | Attempt::Wrong { words, .. }
                | Attempt::Refused(words)) = attempt(lesson, &game, cell);
                assert!(text::wrap(&words, 40).len() <= 2, "{words}");
            }
        }
    }
}

#[test]
fn ultimate_starts_with_any_first_move_and_shows_where_it_sends() {
    let lesson = Lesson::first(Variant::Ultimate).unwrap();
    let game = &lesson.games(|| 0)[0];
    assert_eq!(game.legal_moves().len(), 81);
    for cell in game.legal_moves() {
        let Attempt::Shown { words, continuation } = attempt(lesson, game, cell) else { panic!() };
        let board = tictactoe::ultimate::board_of(continuation[0]);
        assert!(words.ends_with(&format!("sends O to board {board}.")), "{words}");
        assert_eq!(continuation.len(), 2);
    }
}

#[test]
fn the_winning_shapes_are_proven_wins_and_are_played_out_to_five() {
    for (id, positions, moves) in [("four", 1, 2), ("double-three", 2, 3), ("four-three", 2, 3)] {
        for game in &lesson(id).games(|| 0)[..positions] {
            let mut exercise = Exercise::new(game.clone(), lesson(id).goal(0));
            let narrator = Narrator::plain(game);
            exercise.ask_for_help(narrator);
            exercise.ask_for_help(narrator);
            let Help::Solution(_, solution) = exercise.help.clone() else { panic!("{game}") };
            let Attempt::Shown { continuation, .. } = exercise.answer(
                solution[0],
                narrator,
                &tictactoe::Limits::new(std::time::Duration::MAX),
            ) else {
                panic!("{game}");
            };
            let limits = Limits::new(Duration::MAX);
            let defence = Coach::default().tip(&exercise.game, &limits).unwrap();
            assert_eq!(defence.verdict, Verdict::Loss(moves - 1), "{game}");
            let end = continuation.iter().fold(exercise.game, |game, &cell| game.after(cell));
            assert_eq!(end.outcome().unwrap().winner(), Some(game.to_move()));
            assert_eq!(continuation.len(), 2 * usize::from(moves - 1));
        }
    }
}

#[test]
fn by_the_second_wrong_answer_one_is_told_the_rule_that_it_broke() {
    for (id, position, answer, expected) in [
        ("sending", 0, "5", "spot 5 sends O to board 5, where O can make three in a row"),
        (
            "closed-boards",
            1,
            "3",
            "spot 3 sends X to board 3. It is closed, so X may play anywhere",
        ),
        ("three-boards", 1, "67", "that wins board 6, but it is not in a row with your other two"),
        ("four", 0, "b5", "O can block that four at c5"),
        ("four", 1, "f8", "X has a four, and makes five next"),
        ("four-three", 0, "g5", "that makes a four, but no open three"),
    ] {
        let game = &lesson(id).games(|| 0)[position];
        let mut exercise = Exercise::new(game.clone(), lesson(id).goal(0));
        let [_, attempt] = [(); 2].map(|()| {
            exercise.answer(
                game.parse_cell(answer).unwrap(),
                Narrator::plain(game),
                &tictactoe::Limits::new(std::time::Duration::MAX),
            )
        });
        let Attempt::Wrong { words, .. } = attempt else { panic!("{attempt:?}") };
        assert_eq!(words, format!("Not quite: {expected}."));
    }
}

#[test]
fn each_board_leads_to_the_course_for_its_game() {
    let first = |board: &str| &Lesson::first(board.parse().unwrap()).unwrap().id;
    let ids = ["3x3", "5x5", "9x9", "15x15", "ultimate"].map(first);
    assert_eq!(ids, ["finish", "finish", "open-three", "open-three", "first-move"]);
}
