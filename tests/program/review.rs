//! `review`, in words and as rows. At so short a time only what is proven at once is asserted.

use crate::home::Home;

/// O lets an open three become an open four.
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
    let ran = Home::new().run(&format!("review --tsv --think-time 10 {GAME}"), "");
    let chances: Vec<[u8; 2]> =
        rows(&ran.out)[1..].iter().map(|row| [3, 4].map(|at| row[at].parse().unwrap())).collect();
    assert!(chances.iter().all(|[before, after]| before >= after), "{}", ran.out);
    assert!(chances[0].iter().all(|percent| (1..100).contains(percent)), "{}", ran.out);
    assert_eq!((chances[5][1], chances[6], chances[7]), (0, [100; 2], [0; 2]));
}

#[test]
fn a_game_comes_from_a_file_the_input_or_the_record() {
    let home = Home::new();
    let none = home.run("review --plain", "");
    assert!(none.status == 1 && none.err.contains("no game on record"), "{}", none.err);

    home.write("game.txt", "\u{feff}5, 2, 1, 9, 4, 6, 7\r\n");
    let typed = home.run("review --plain 5 2 1 9 4 6 7", "").out;
    assert!(
        typed.contains("Move 2: O played 2. It lost the game") && !typed.contains('%'),
        "{typed}"
    );
    assert_eq!(home.run("review --plain game.txt", "").out, typed);
    assert_eq!(home.run("review --plain -", "5 2 1 9 4 6 7").out, typed);
    home.write(
        ".local/share/tictactoe/games.jsonl",
        include_str!("../fixtures/record-v2/games.jsonl"),
    );
    let last = home.run("review --plain --think-time 10", "");
    assert!(last.status == 0 && last.out.starts_with("Move 1: "), "{last:?}");
}

#[test]
fn a_board_has_no_moves_to_review() {
    let ran = Home::new().run("review --plain XO./.../...", "");
    assert!(ran.status == 2 && ran.err.contains("needs the moves"), "{}", ran.err);
}

#[test]
fn a_deep_game_is_told_with_its_chances() {
    let told = Home::new().run(&format!("review --plain --think-time 10 {GAME}"), "").out;
    assert!(told.contains("Chances: X ") && told.contains("Chances: O sure loss."), "{told}");
}
