//! Tests of games in plain mode.

use std::io::{BufRead, BufReader, Write};

use crate::home::Home;

const FRIENDS: &str = "--plain --opponent friend";

/// Returns the move and result lines of `output`, which scripts may rely on.
fn stable_lines(output: &str) -> Vec<&str> {
    let is_stable = |line: &&str| line.contains(" plays ") || line.starts_with("Result: ");
    output.lines().filter(is_stable).collect()
}

#[test]
fn two_friends_play_to_a_result() {
    let ran = Home::new().run(FRIENDS, "1\n4\n2\n5\n3\n");
    assert_eq!(ran.status, 0);
    assert_eq!(ran.err, "");
    insta::assert_snapshot!(ran.out);
}

#[test]
fn it_reads_what_people_type_and_asks_again_after_a_bad_line() {
    let long = "1".repeat(5_000);
    let input = [
        b"\xef\xbb\xbf a1 \r\n\r\nB2\n5\nz9\n\x1b[2J\n\xff\xfe\n",
        long.as_bytes(),
        b"\nb 1\n9\nc1",
    ]
    .concat();
    let ran = Home::new().run(FRIENDS, input);
    assert_eq!(
        stable_lines(&ran.out),
        ["X plays 1", "O plays 5", "X plays 2", "O plays 9", "X plays 3", "Result: X wins"]
    );
    for complaint in
        ["Spot 5 is taken", "off the board", "not a spot", "not UTF-8", "longer than 4 KiB"]
    {
        assert!(ran.out.contains(complaint), "{complaint}");
    }
    assert!(ran.status == 0 && !ran.out.contains('\x1b'));
}

#[test]
fn input_that_ends_in_mid_game_is_an_error_and_quit_is_not() {
    let ran = Home::new().run(FRIENDS, "1\n");
    assert!(ran.status == 1 && ran.err.contains("mid-game"), "{ran:?}");
    assert_eq!(Home::new().run(FRIENDS, "1\nquit\n").status, 0);
}

#[test]
fn the_title_follows_the_result_and_move_delay_is_ignored() {
    let ran = Home::new().run("--plain --difficulty perfect --move-delay 3600000", "1\n2\n4\nn\n");
    assert!(
        ran.out.contains("Result: O wins\nLoser\n") && ran.out.ends_with("Play again? (y/n)\n"),
        "{ran:?}"
    );
}

#[test]
fn a_script_can_answer_each_prompt_as_it_comes() {
    let home = Home::new();
    let mut child = home.command("--plain --board 15x15 --opponent friend").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let mut answers = "h8 a1 i8 a2 j8 a3 k8 a4 l8 n".split(' ');
    let mut results = Vec::new();
    for line in output.lines().map(Result::unwrap) {
        if line.ends_with("to move:") || line == "Play again? (y/n)" {
            writeln!(input, "{}", answers.next().unwrap()).unwrap();
        }
        if let Some(result) = line.strip_prefix("Result: ") {
            results.push(result.to_owned());
        }
    }
    assert!(child.wait().unwrap().success());
    assert_eq!(results, ["X wins"]);
}

#[test]
fn words_tell_a_game_on_any_board_with_nothing_drawn() {
    let ran = Home::new().run(
        &format!("{FRIENDS} --words --board 4x3"),
        "b2\nd3\nrow 2\nrow 9\nboard\nhelp\nquit\n",
    );
    for said in [
        "X is on b2. O is on d3.",
        "Row 2: a2 empty, b2 X, 2 empty.",
        "The rows are 1 to 3",
        "undo",
    ] {
        assert!(ran.out.contains(said), "no {said} in\n{}", ran.out);
    }
    assert!(!ran.out.contains('|') && !ran.out.contains(". ."));
}

#[test]
fn tip_and_undo_work_at_the_prompt() {
    let ran = Home::new().run(FRIENDS, "1\n5\n2\ntip\nundo\nquit\n");
    assert!(ran.out.contains("Play 3: it blocks X's top row.") && ran.out.contains("takebacks"));
    let ran = Home::new().run(&format!("{FRIENDS} --takebacks"), "1\nundo\n1\nquit\n");
    assert_eq!(stable_lines(&ran.out), ["X plays 1"; 2]);
}

#[test]
fn a_match_alternates_the_opener_and_declares_a_winner() {
    let ran = Home::new().run(
        &format!("{FRIENDS} --best-of 3"),
        "1\n4\n2\n5\n3\ny\n".repeat(3).trim_end_matches("y\n"),
    );
    let results: Vec<_> =
        ran.out.lines().filter(|line| line.contains("wins") && !line.contains("row")).collect();
    assert_eq!(
        results,
        ["Result: X wins", "Result: O wins", "Result: X wins", "X wins the match 2-1"]
    );
}

#[test]
fn a_seed_repeats_a_run_whose_games_still_differ() {
    let run = |seed| {
        Home::new().run(&format!("--plain --opponent watch --seed {seed}"), "y\n".repeat(5)).out
    };
    let once = run(1);
    assert!(once == run(1) && once != run(2));
    let games: Vec<_> = once.split("New game").skip(1).map(stable_lines).collect();
    assert!(games.len() == 6 && games.iter().any(|game| *game != games[0]));
}

#[test]
fn a_position_gives_the_player_the_side_to_move_unless_mark_says_otherwise() {
    let args = "--plain --difficulty perfect --position OO./XX./X..";
    assert!(Home::new().run(args, "3\n").out.contains("Result: O wins\nAdvanced Player"));
    assert!(Home::new().run(&format!("{args} --mark x"), "").out.contains("Result: O wins\nLoser"));
}

#[test]
fn the_coach_answers_at_the_prompt_and_reviews_after_the_result() {
    let ran = Home::new().run(
        &format!("{FRIENDS} --words"),
        "1\nt\n5\n9\ntip\n3\nthreats\nspots\ntip\ncolumn c\n7\n4\n8\nreview\n",
    );
    for said in [
        "Play 5: against a corner, only the centre is safe.",
        "X wants to fork, but must block at",
        "O has two, 3-5, and wins on 7.",
        "Best first: 7 win in 2; ",
        "It could go: X blocks at 7, and that makes two threats",
        "Column 3: 3 O, 6 empty, 9 X.",
        "Result: X wins\nThe line is 7-8-9.\nTurning point: O's move on 3. It was a losing move.",
        "Move 4: O played 3. It was a losing move: X can fork at 7.",
    ] {
        assert!(ran.out.contains(said), "no {said} in\n{}", ran.out);
    }
    assert!(!ran.out.contains("X is on"));
}

#[test]
fn ultimate_is_played_in_words_by_either_form_of_a_cell() {
    let ran = Home::new().run(
        &format!("{FRIENDS} --board ultimate --words"),
        "5\n51\n25\n5\n52\n5\n3\n35\n55\nboard\nquit\n",
    );
    assert_eq!(
        stable_lines(&ran.out),
        ["X plays 51", "O plays 15", "X plays 52", "O plays 25", "X plays 53", "O plays 35"]
    );
    for said in [
        "You must play in board 1",
        "Board 5 is won by X",
        "X to move, in any open board:",
        "Board 5 is closed",
        "Board 3 has O on 5.",
    ] {
        assert!(ran.out.contains(said), "no {said} in\n{}", ran.out);
    }
}

#[cfg(unix)]
#[test]
fn an_edit_between_two_games_applies() {
    let home = Home::new();
    let mut terminal = crate::pty::Terminal::game(&home, "--plain --difficulty perfect");
    terminal.send("1\n2\n4\n").shows("Play again?");
    home.write("config.toml", "game.board = '5x5'\nai.difficulty = 'easy'");
    terminal.send("y\n").shows("from a1 to e5").shows("New game on 5x5").shows("(Easy)");
}

#[cfg(unix)]
#[test]
fn a_game_left_half_played_is_offered_and_continued() {
    let home = Home::new();
    crate::pty::Terminal::game(&home, FRIENDS).send("1\n4\n2\n5\nquit\n").exits();
    let mut terminal = crate::pty::Terminal::game(&home, "--plain");
    terminal.shows("unfinished game: 3x3 Friends, after 4 moves.");
    terminal.send("continue\n3\n").shows("Result: X wins");
    terminal.send("n\n").exits();
    crate::pty::Terminal::game(&home, "--plain").send("continue\n").shows("no other game");
}

#[test]
fn after_a_game_hint_is_answered_as_tip_is() {
    let ran = Home::new().run(FRIENDS, "1\n4\n2\n5\n3\ntip\nhint\n");
    assert_eq!(ran.out.matches("The game is over. Type review").count(), 2);
}

#[test]
fn a_position_given_as_moves_keeps_them() {
    let ran = Home::new()
        .run("--plain --opponent friend --takebacks --position b2a1c3", "undo\nmoves\nquit\n");
    assert!(ran.out.contains("Moves: X on 5, O on 1."), "{}", ran.out);
}

#[test]
fn five_in_a_row_can_be_played_by_ear() {
    let input = "h8\ni8\ng7\nrow 8\nnear h8\nlines\nlast\nmoves\nquit\n";
    let out = Home::new().run("--plain --words --board 15x15 --opponent friend", input).out;
    for line in [
        "Row 8: 7 empty, h8 X, i8 O, 6 empty.",
        "X is on h8. Next to it: X on g7; O on i8. Two away: nothing.",
        "Down to the right: 4 empty, g7 X, h8 X, 3 empty.",
        "The last move was X on g7.",
        "Moves: X on h8, O on i8, X on g7.",
    ] {
        assert!(out.lines().any(|said| said == line), "{line}\n{out}");
    }
}

#[test]
fn ultimate_by_ear_reads_the_board_in_play_on_each_turn() {
    let input = "5-5\n3\n5\nboard 3\nquit\n";
    let out = Home::new().run("--plain --words --board ultimate --opponent friend", input).out;
    assert!(out.contains("All nine boards are empty.\n") && !out.contains("Board 1"), "{out}");
    assert!(
        out.contains("X plays 35\nBoard 5 has X on 5; O on 3. Free: 1, 2, 4, 6, 7, 8, 9.\n"),
        "{out}"
    );
    assert!(out.contains("Board 3 has X on 5."), "{out}");
}

#[test]
fn a_threat_at_ultimate_says_if_it_wins_the_game() {
    let moves = "55,54,46,69,94,47,73,37,72,21,18,82,26,67,71,14,43,33,35,52,29,98,86,68,85,51,12,23,38,87,15,53,32,27";
    let flags = format!("{FRIENDS} --words --board ultimate --position {moves}");
    let ran = Home::new().run(&flags, "threats\nquit\n");
    assert!(ran.out.contains("X can win board 4 on spot 9, and with it the game."), "{}", ran.out);
    assert!(ran.out.contains("X can win board 8 on spot 4."), "{}", ran.out);
}

#[test]
fn a_long_win_is_told_whole_only_at_the_second_tip() {
    let home = Home::new();
    home.write("game.txt", "6x6: c3 d4");
    let args = format!("{FRIENDS} --words --think-time 60000 --position game.txt");
    let out = home.run(&args, "tip\ntip\nquit\n").out;
    let (first, second) = out.split_once("Type tip again for the whole win.").unwrap();
    assert!(!first.contains("and wins.") && second.contains("and wins."), "{out}");
}

#[test]
fn analyze_with_no_number_opens_before_the_worst_mistake_without_a_review_first() {
    let ran = Home::new().run("--plain --opponent friend", "5\n2\n1\n9\n4\n6\n7\nanalyze\n");
    assert!(ran.out.contains("Analysis, O to move:"), "{}", ran.out);
}
