//! Tests of the `review` subcommand's text and TSV output. The think time is very short, so they
//! assert only what is proven at once.

use crate::home::{self, Home};

/// A 15x15 game in which O lets an open three become an open four.
const GAME: &str = "h8 i9 i8 a1 j8 a15 k8 g8 l8";

fn rows(out: &str) -> Vec<Vec<&str>> {
    out.lines().map(|line| line.split('\t').collect()).collect()
}

#[test]
fn the_rows_of_a_classic_game_are_exact() {
    let ran = Home::new().run("review --tsv 5 2 1 9 4", "");
    let starts: Vec<_> = rows(&ran.out).iter().map(|row| row[..6].join(" ")).collect();
    let expected = [
        "move mark cell before after grade",
        "1 X 5 50 50 good",
        "2 O 2 50 0 blunder",
        "3 X 1 100 100 good",
        "4 O 9 0 0 good",
        "5 X 4 100 100 good",
    ];
    assert_eq!(starts, expected);
    assert_eq!(rows(&ran.out)[0][6], "best");
}

#[test]
fn only_what_is_proven_is_0_or_100_and_no_move_gains() {
    let ran = Home::new().run(&format!("review --tsv --think-time 0 {GAME}"), "");
    let chances: Vec<[u8; 2]> =
        rows(&ran.out)[1..].iter().map(|row| [3, 4].map(|at| row[at].parse().unwrap())).collect();
    assert!(chances.iter().all(|[before, after]| before >= after), "{}", ran.out);
    assert!(chances[0].iter().all(|percent| (1..100).contains(percent)), "{}", ran.out);
    assert_eq!((chances[5][1], chances[6], chances[7]), (0, [100; 2], [0; 2]));
}

#[test]
fn the_rows_are_the_same_on_any_number_of_threads() {
    let home = Home::new();
    for game in [GAME, "ultimate: 55 53 33 38 88 84 42 27 79 98 89 92 28 82 25 52"] {
        let [one, many] = ["1", "7"].map(|threads| {
            let mut command = home.command(&format!("review --tsv --think-time 100 {game}"));
            home::run(command.env("RAYON_NUM_THREADS", threads), b"").out
        });
        assert!(one == many && one.lines().count() > 9, "{one}{many}");
    }
}

#[test]
fn a_game_comes_from_a_file_the_input_or_the_record() {
    let home = Home::new();
    let none = home.run("review --plain", "");
    assert!(none.status == 1 && none.err.contains("no game on record"), "{}", none.err);

    home.write("game.txt", "\u{feff}5, 2, 1, 9, 4, 6, 7\r\n");
    let typed = home.run("review --plain 5 2 1 9 4 6 7", "").out;
    assert!(
        typed.contains("Move 2: O played 2. It was a losing move") && !typed.contains('%'),
        "{typed}"
    );
    assert_eq!(home.run("review --plain game.txt", "").out, typed);
    assert_eq!(home.run("review --plain -", "5 2 1 9 4 6 7").out, typed);
    home.write(
        ".local/share/tictactoe/games.jsonl",
        include_str!("../fixtures/record-v2/games.jsonl"),
    );
    let last = home.run("review --plain --think-time 0", "");
    assert!(last.status == 0 && last.out.starts_with("Move 1: "), "{last:?}");
}

#[test]
fn a_board_has_no_moves_to_review_and_opens_on_the_analysis() {
    let ran = Home::new().run("review --plain XO./.../...", "");
    assert!(
        ran.status == 0
            && ran.out.contains("no moves")
            && ran.out.contains("Best for X: 5, win in 3"),
        "{ran:?}"
    );
}

#[test]
fn a_mistake_can_be_tried_again() {
    let home = Home::new();
    let given = home.run("review --plain 5 2 1 9 4", "try 9\ntry\n1\nquit\n").out;
    let played =
        home.run("--plain --opponent friend", "5\n2\n1\n9\n4\n6\n7\nreview\ntry 2\n1\nquit\n").out;
    assert!(
        given.contains("from try 1 to try 5") && given.contains("O: find a better move than 2"),
        "{given}"
    );
    assert!([given, played].iter().all(|out| out.contains("\nRight")));
}

#[test]
fn the_analysis_board_can_be_used_by_ear() {
    let typed = "analyze 5\n7\n4\nundo\nbest\ntried\nback\nanalyze 5\nnext\nexport\nquit\n";
    let ran = Home::new().run("review --plain --words 1 5 2 3 4 7", typed);
    for said in [
        "Best for X: 7, draw;",
        "Your move, 7, is best: it gives X a draw. The game's move, 4, gave a loss in 1.",
        "From move 5: 7 4.",
        "3x3: 1 5 2 3 4\n",
    ] {
        assert!(ran.status == 0 && ran.out.contains(said), "{said}: {ran:?}");
    }
}

#[test]
fn what_is_exported_opens_in_every_command() {
    let home = Home::new();
    assert_eq!(home.run("export", "").status, 1);
    home.write(
        ".local/share/tictactoe/games.jsonl",
        include_str!("../fixtures/record-v2/games.jsonl"),
    );
    let lines = home.run("export --all", "").out;
    assert_eq!(lines.lines().count(), 2);
    assert!(lines.ends_with(&home.run("export", "").out));
    let sgf = home.run("export --all --sgf", "");
    assert!(sgf.out.lines().count() == 1 && sgf.err.contains("left out 1 game"), "{sgf:?}");
    home.write("game.sgf", &sgf.out);
    home.write("games.txt", &lines);
    for command in ["analyze", "review --tsv", "--plain --position"] {
        let from_sgf = home.run(&format!("{command} game.sgf"), "");
        let from_lines = home.run(&format!("{command} games.txt"), "");
        assert!(from_sgf.status == 0 && from_sgf.out == from_lines.out, "{from_sgf:?}");
        assert!(from_lines.err.contains("There are 2 games. This is the first"), "{from_lines:?}");
    }
    assert!(home.run("analyze lost.psq", "").err.contains("cannot read lost.psq"));
    assert!(home.run("analyze game.sgf --misere", "").err.contains("the flags say"));
}

#[test]
fn a_deep_game_is_told_with_its_chances() {
    let told = Home::new().run(&format!("review --plain --think-time 0 {GAME}"), "").out;
    assert!(told.contains("Chances: X ") && told.contains("Chances: O sure loss."), "{told}");
}

#[test]
fn a_file_of_other_rules_is_refused_with_the_way_to_have_it_judged() {
    let home = Home::new();
    home.write("game.sgf", "(;GM[4]SZ[15]RU[Renju]RE[W+R];B[hh];W[ii])");
    let refused = home.run("analyze game.sgf", "");
    assert!(refused.status == 2 && refused.out.is_empty(), "{refused:?}");
    assert!(refused.err.contains("Renju") && refused.err.contains("--win-length 5"), "{refused:?}");
    for command in ["analyze", "review --plain", "review --tsv", "analyze --tsv"] {
        let ran = home.run(&format!("{command} game.sgf --win-length 5 --think-time 0"), "");
        let told = if command.ends_with("--tsv") { &ran.err } else { &ran.out };
        assert!(
            ran.status == 0 && told.contains("The file says that O wins, as X resigned"),
            "{ran:?}"
        );
    }
}

#[test]
fn what_is_both_a_game_and_a_file_is_named_as_that() {
    let home = Home::new();
    home.write("5", "1 2");
    home.write("empty.txt", "");
    let ran = home.run("review --tsv 5", "");
    assert!(ran.status == 2 && ran.err.contains("write ./5 for the file"), "{ran:?}");
    assert_eq!(rows(&home.run("review --tsv ./5", "").out).len(), 3);
    assert!(home.run("analyze empty.txt --board ultimate", "").err.contains("it is empty"));
}

#[test]
fn a_file_is_judged_by_its_own_rules_and_what_was_assumed_is_named() {
    let home = Home::new();
    home.write("game.txt", "[Black \"A\"]\n1. h8 a1 2. h9 a3 3. h10 a5 4. h11 a7 5. h12");
    for config in ["game.misere = true", "game.board = 'ultimate'", "game.board = '5x5'"] {
        home.write("config.toml", config);
        let ran = home.run("analyze --tsv game.txt", "");
        assert!(
            ran.out.contains("X_won") && ran.err.contains("15x15, where 5 in a row wins"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_path_may_start_from_the_home_folder_and_several_dropped_files_are_refused() {
    let home = Home::new();
    let paths = ["a.sgf", "my game.sgf"].map(|name| home.write(name, "(;SZ[15];B[hh])"));
    assert_eq!(rows(&home.run("review --tsv --think-time 0 ~/a.sgf", "").out).len(), 2);
    let dropped = format!("\"{}\" \"{}\"", paths[0].display(), paths[1].display());
    let ran = crate::home::run(home.command("review --tsv").arg(dropped), b"");
    assert!(ran.status == 2 && ran.err.contains("several files"), "{ran:?}");
}
