use std::time::Duration;

use tictactoe::coach::Puzzle;
use tictactoe::tactics::Symmetry;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Limits, Mark};

use super::*;
use crate::config::Seed;
use crate::storage::Progress;
use crate::text;
use crate::words::Narrator;

fn limits() -> Limits {
    Limits::new(Duration::MAX)
}

fn never_loses(game: &Game, seat: Mark) {
    if let Some(outcome) = game.outcome() {
        return assert_ne!(outcome.winner(), Some(!seat), "{:?}", game.moves());
    }
    // Try every legal move for the opponent. Do the same for the game's first move, because the
    // exam lesson may have made that move for the player.
    let is_free = game.to_move() != seat || game.moves().is_empty();
    for cell in if is_free {
        game.legal_moves()
    } else {
        rules::first_to_apply(game.as_row().unwrap()).unwrap().1
    } {
        let mut next = game.clone();
        next.play(cell).unwrap();
        never_loses(&next, seat);
    }
}

#[test]
fn the_taught_rules_alone_never_lose() {
    for seat in Mark::ALL {
        never_loses(&Game::default(), seat);
    }
}

#[test]
fn no_lesson_asks_one_position_twice() {
    for lesson in LESSONS.iter().take_while(|lesson| !lesson.is_exam()) {
        let asked: Vec<_> = lesson.games(|| 0).into_iter().map(|game| game.to_string()).collect();
        for symmetry_index in 0..8 {
            for (index, game) in lesson.games(|| symmetry_index).into_iter().enumerate() {
                assert!(!asked[..index].contains(&game.to_string()), "{}", lesson.id);
            }
        }
    }
}

#[test]
fn each_position_teaches_its_own_rule_and_can_be_got_wrong() {
    for lesson in LESSONS.iter().take_while(|lesson| !lesson.is_exam()) {
        assert!(text::wrap(&lesson.rule, 30).len() <= 3, "{}", lesson.id);
        for game in (0..8).flat_map(|symmetry_index| lesson.games(|| symmetry_index)) {
            let (applies, cells) = rules::first_to_apply(game.as_row().unwrap()).unwrap();
            assert_eq!(applies, lesson, "{game}");
            let mut helped = Exercise::new(game.clone(), exercise::Goal::BestMove);
            helped.ask_for_help(Narrator::plain(&game));
            helped.ask_for_help(Narrator::plain(&game));
            assert!(
                matches!(&helped.help, Help::Solution(_, line) if cells.contains(&line[0])),
                "{game}"
            );
            let attempt = |cell| {
                Exercise::new(game.clone(), exercise::Goal::BestMove).answer(
                    cell,
                    Narrator::plain(&game),
                    &limits(),
                )
            };
            assert!(
                cells.into_iter().all(|cell| matches!(attempt(cell), Attempt::Right { .. })),
                "{game}"
            );
            let is_wrong = |cell| matches!(attempt(cell), Attempt::Wrong { .. });
            assert!(game.legal_moves().into_iter().any(is_wrong), "{game}");
        }
    }
}

#[test]
fn the_whole_course_takes_at_most_seventy_moves() {
    let mut progress = Progress::default();
    let mut moves = 0;
    while !progress.lessons.contains("exam") {
        let mut trainer = Trainer::new(
            Topic::Lesson(Lesson::next_for(Variant::default(), &progress).unwrap()),
            Seed::NONE,
            1,
        );
        while let Ok(mut exercise) = trainer.next(&progress, &[], &limits()) {
            while !exercise.is_done {
                let cell = rules::first_to_apply(exercise.game.as_row().unwrap()).unwrap().1[0];
                assert!(matches!(
                    exercise.answer(cell, Narrator::plain(&exercise.game), &limits()),
                    Attempt::Right { .. }
                ));
                moves += 1;
            }
            if let Some(change) =
                trainer.finish(&exercise, &progress, crate::config::Keypad::Phone).change
            {
                progress.apply(&change);
            }
        }
    }
    assert!((40..=70).contains(&moves) && progress.lessons.len() == 10, "{moves}");
}

#[test]
fn the_puzzle_level_rises_and_falls_within_what_the_board_allows() {
    let mut progress = Progress::default();
    let mut trainer = Trainer::new(Topic::Puzzles(Variant::default(), None), Seed::NONE, 1);
    let asked = [true, true, false, false, false, true].map(|solves| {
        let mut exercise = trainer.next(&progress, &[], &limits()).unwrap();
        exercise.is_done = solves;
        progress.apply(
            &trainer.finish(&exercise, &progress, crate::config::Keypad::Phone).change.unwrap(),
        );
        exercise.task().pop().unwrap()
    });
    assert_eq!((String::from_iter(asked).as_str(), progress.puzzles_solved), ("233211", 3));
}

#[test]
fn puzzles_take_turns_of_mark_and_never_repeat_until_the_next_board_is_offered() {
    let classic = Variant::default();
    let mut progress = Progress::default();
    let mut trainer = Trainer::new(Topic::Puzzles(classic, None), Seed::NONE, 1);
    let mut posed: Vec<String> = Vec::new();
    let error = loop {
        let mut exercise = match trainer.next(&progress, &[], &limits()) {
            Ok(exercise) => exercise,
            Err(error) => break error,
        };
        assert_eq!(exercise.mark, Mark::ALL[posed.len() % 2]);
        assert!(!exercise.task().ends_with('1'));
        let character = |cell| match exercise.game.get(cell) {
            Some(mark) if mark == exercise.mark => 'X',
            Some(_) => 'O',
            None => '.',
        };
        let position: String = classic.cells().map(character).collect();
        for symmetry in Symmetry::ALL {
            let transformed: String =
                classic.cells().map(|cell| character(symmetry.apply(classic, cell))).collect();
            assert!(!posed.contains(&transformed));
        }
        posed.push(position);
        exercise.is_done = true;
        progress.apply(
            &trainer.finish(&exercise, &progress, crate::config::Keypad::Phone).change.unwrap(),
        );
    };
    assert!(posed.len() >= 20, "{}", posed.len());
    assert_eq!(error, ExerciseError::UsedUp { board: classic, next: Variant::Ultimate });
}

#[test]
fn a_run_grows_until_a_miss_or_a_skip_and_the_best_is_kept() {
    let mut progress = Progress::default();
    let mut trainer = Trainer::new(Topic::Puzzles(Variant::default(), None), Seed::NONE, 1);
    for (is_done, is_missed, expected) in [
        (true, false, "Solved! Run 1, best 1."),
        (true, false, "Solved! Run 2, best 2: a new record!"),
        (true, true, "Solved! Run 0, best 2. A run counts puzzles in a row with no wrong move."),
        (true, false, "Solved! Run 1, best 2."),
        (true, false, "Solved! Run 2, best 2."),
        (false, false, "Run 0, best 2. A run counts puzzles in a row with no wrong move."),
    ] {
        let mut exercise = trainer.next(&progress, &[], &limits()).unwrap();
        exercise.is_done = is_done;
        exercise.is_missed = is_missed;
        assert!(!is_missed || trainer.run(&exercise, &progress).unwrap().now == 0);
        let completion = trainer.finish(&exercise, &progress, crate::config::Keypad::Phone);
        assert!(completion.in_words().unwrap().starts_with(expected));
        assert_eq!(completion.idea.is_some(), is_done);
        progress.apply(&completion.change.unwrap());
    }
}

#[test]
fn a_second_wrong_answer_is_told_where_the_win_was_and_a_right_one_what_the_rule_says() {
    for (position, spot, expected) in [
        ("XX./OO./...", "9", "Not quite: you can win at once, at 3."),
        ("X../.O./..X", "3", "Not quite: now X can fork at 7."),
        ("XO./.../...", "7", "Right: that is good too. The lesson would pick the centre."),
        (".X./XO./...", "3", "Right: that is good too. The lesson would pick spot 1."),
    ] {
        let game = Game::read(position, Variant::default()).unwrap();
        let mut exercise = Exercise::new(game.clone(), exercise::Goal::BestMove);
        let mut answer =
            || exercise.answer(game.parse_cell(spot).unwrap(), Narrator::plain(&game), &limits());
        let mut attempt = answer();
        if let Attempt::Wrong { words, punishment, .. } = &attempt {
            assert!(!words.contains(char::is_numeric) && punishment.is_empty(), "{words}");
            attempt = answer();
        }
        let (Attempt::Right { words, .. } | Attempt::Wrong { words, .. }) = attempt else {
            panic!("{attempt:?}");
        };
        assert_eq!(words, expected);
    }
}

#[test]
fn a_puzzle_says_when_a_wrong_answer_loses() {
    let game = Game::replay("5 9 1 8 3 7", Variant::default()).unwrap();
    let puzzle = Puzzle::missed_in(&game, Mark::X).remove(0);
    let mut exercise = Exercise::new(puzzle.game().clone(), exercise::Goal::Win(puzzle));
    let attempt = exercise.answer(game.parse_cell("3").unwrap(), Narrator::plain(&game), &limits());
    let Attempt::Wrong { words, .. } = attempt else { panic!("{attempt:?}") };
    assert_eq!(words, "Not quite: now O wins at 7.");
}

#[test]
fn a_tip_points_to_the_line_that_is_to_be_finished() {
    let game = Game::read(".../XO./XO.", Variant::default()).unwrap();
    let mut exercise = Exercise::new(game.clone(), exercise::Goal::BestMove);
    exercise.ask_for_help(Narrator::plain(&game));
    assert_eq!(exercise.help, exercise::Help::Hint("Tip: look along the left column.".into()));
}

#[test]
fn a_puzzle_says_when_a_wrong_answer_wins_more_slowly() {
    // In this game, after four moves, X could win at once with 3, or more slowly by forking with 5.
    let game = Game::replay("1 4 2 8 6 3", Variant::default()).unwrap();
    let puzzle = Puzzle::missed_in(&game, Mark::X).pop().unwrap();
    let mut exercise = Exercise::new(puzzle.game().clone(), exercise::Goal::Win(puzzle));
    let attempt = exercise.answer(game.parse_cell("5").unwrap(), Narrator::plain(&game), &limits());
    let Attempt::Wrong { words, .. } = attempt else { panic!("{attempt:?}") };
    assert_eq!(words, "Not quite: that wins too, but more slowly. Find the win in 1.");
}
