//! Tests of lessons and puzzles in plain mode, driven by a script that reads only the output lines
//! documented as stable.

use std::io::{BufRead, BufReader, Write};
use std::time::Duration;

use tictactoe::{Game, Limits, Position, coach};

use crate::home::Home;

/// Runs the program with `args`, answers each exercise with the coach's tip, and returns the output
/// lines. The first answer after a line that starts with `blunder_after` is deliberately wrong.
fn solve(args: &str, mut blunder_after: Option<&str>) -> Vec<String> {
    let home = Home::new();
    let mut child = home.command(args).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let mut game = Game::default();
    let mut said: Vec<String> = Vec::new();
    for line in output.lines().map(Result::unwrap) {
        if let Some(position) = line.strip_prefix("Position: ") {
            let position: Position = position.parse().unwrap();
            game = Game::from_position(&position, position.rules()).unwrap();
        } else if let Some((_, reply)) = line.split_once(" plays ") {
            game.play(game.rules().parse_cell(reply).unwrap()).unwrap();
        } else if line == "Your move:" {
            let best = coach::Coach::default()
                .tip(&game.clone().into(), &Limits::new(Duration::MAX))
                .unwrap()
                .cell;
            let mut answer = best;
            if let Some(cue) = blunder_after
                && said.iter().any(|line| line.starts_with(cue))
            {
                answer = game.legal_moves().find(|&cell| cell != best).unwrap();
                blunder_after = None;
            }
            game.play(best).unwrap();
            writeln!(input, "{answer}").unwrap();
        } else if line == "Another? (y/n)" {
            writeln!(input, "n").unwrap();
        }
        said.push(line);
    }
    assert!(child.wait().unwrap().success());
    said
}

#[test]
fn the_course_asks_again_after_a_wrong_answer_and_ends_in_a_pass() {
    let said = solve("learn --plain", Some("Answer a corner"));
    let positions: Vec<_> = said
        .iter()
        .filter(|line| line.starts_with("Position") || line.starts_with("Not quite"))
        .collect();
    let wrong = positions.iter().position(|line| line.starts_with("Not quite")).unwrap();
    assert_eq!(positions[wrong - 1], positions[wrong + 1]);
    assert!(said.iter().any(|line| line.starts_with("You passed")));
}

#[test]
fn ultimate_starts_by_showing_where_a_first_move_sends() {
    let ran = Home::new().run("learn --plain --board ultimate", "53\n1\n2\nquit\n");
    for words in [
        "Right: spot 3 of any board sends O to board 3.",
        "O plays board 3, spot 1, which sends X to board 1.",
        "Lesson done!",
        "Try the top right spot",
    ] {
        assert!(ran.out.contains(words), "no {words} in {ran:?}");
    }
}

#[test]
fn a_puzzle_is_solved_and_a_seed_repeats_it() {
    let args = "--plain puzzle --board 5x5 --moves 3 --seed 4";
    let said = solve(args, None);
    let task = said.iter().position(|line| line == "X to play and win in 3").unwrap();
    assert!(
        said[task - 1].starts_with("Position: ")
            && said[said.len() - 2].starts_with("Solved! Run 1, best 1")
    );
    assert_eq!(said.iter().filter(|line| line.starts_with("Right")).count(), 3);
    assert_eq!(said, solve(args, None));
}

#[test]
fn a_used_up_board_offers_the_next() {
    let args = "puzzle --plain --moves 3 --seed 1";
    let ran = Home::new().run(args, "skip\n".repeat(60));
    let (before, after) = ran.out.split_once("The next ones are on Ultimate!\n").unwrap();
    assert!(before.contains("O to play and win in 3") && after.starts_with("Another? (y/n)"));
    let skips = "skip\n".repeat(before.matches("Position: ").count());
    let ran = Home::new().run(args, format!("{skips}y\nquit\n"));
    assert!(ran.status == 0 && ran.out.contains("Type a board and a spot"), "{ran:?}");
}

#[test]
fn a_board_with_no_such_puzzle_says_so() {
    for (args, cause) in
        [("--moves 5", "No puzzle with a win in 5"), ("--misere", "has no puzzles")]
    {
        let ran = Home::new().run(&format!("puzzle --plain {args}"), "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn progress_of_version_1_opens_whole_and_grows() {
    let home = Home::new();
    home.write(
        ".local/share/tictactoe/progress.json",
        include_str!("../fixtures/progress-v1/progress.json"),
    );
    let mut terminal = crate::pty::Terminal::game(&home, "learn --plain");
    terminal.shows("Answer a corner").send("5\n5\n").shows("Lesson done").send("quit\n").exits();
    let stats = home.run("stats", "").out;
    for fact in ["Games: 0", "Lessons: 6 of", "Puzzles solved: 7", "level 4 of 5", "level 3 of 3"] {
        assert!(stats.contains(fact), "no {fact} in\n{stats}");
    }
}

#[test]
fn progress_of_version_2_opens_whole() {
    let home = Home::new();
    home.write(
        ".local/share/tictactoe/progress.json",
        include_str!("../fixtures/progress-v2/progress.json"),
    );
    let stats = home.run("stats", "").out;
    for fact in
        ["Lessons: 4 of 6", "Lessons: 1 of 4", "Puzzles solved: 12, best run 5", "Puzzles: level 3"]
    {
        assert!(stats.contains(fact), "no {fact} in\n{stats}");
    }
}

#[cfg(unix)]
#[test]
fn progress_that_is_damaged_in_a_lesson_is_reported_and_set_aside() {
    const PROGRESS: &str = ".local/share/tictactoe/progress.json";
    let home = Home::new();
    home.write(PROGRESS, include_str!("../fixtures/progress-v1/progress.json"));
    let mut terminal = crate::pty::Terminal::game(&home, "learn --plain");
    terminal.shows("Your move");
    let path = home.write(PROGRESS, "{");
    terminal.send("5\n5\nquit\n").exits();
    assert_eq!(terminal.raw().matches("progress.damaged-1.json").count(), 1);
    assert_eq!(std::fs::read(path.with_extension("damaged-1.json")).unwrap(), b"{");
    assert!(home.run("stats", "").out.contains("Lessons: 1 of"));
}

#[test]
fn the_lessons_are_listed_and_any_can_be_chosen() {
    let out = Home::new().run("learn --plain --words", "lesson 99\nlesson 17\nquit\n").out;
    assert_eq!(out.matches("  17. The open three\n").count(), 1, "{out}");
    assert!(out.contains("The lessons are 1 to 20.\n"), "{out}");
    assert!(out.contains("\nThe open three. ") && out.contains("The board is 9x9."), "{out}");
}
