//! Tests of resignation in plain mode, in stored games and in exports.

use crate::home::Home;

#[test]
fn resign_is_a_loss_that_can_be_reviewed_and_counts_in_a_match() {
    let input = "h8\nresign\nresign\nexport\nreview\ny\nresign\nn\n";
    let ran = Home::new().run("--plain --words --board 15x15 --best-of 3 --think-time 0", input);
    assert_eq!(ran.status, 0, "{ran:?}");
    assert_eq!(ran.out.matches("Result: O wins\nLoser\n").count(), 2, "{}", ran.out);
    for said in ["The game is over.", " 0-1\n", "You: accuracy", "Computer wins the match 2-0"] {
        assert!(ran.out.contains(said), "no {said} in\n{}", ran.out);
    }
}

#[test]
fn between_friends_the_side_to_move_gives_up() {
    let ran = Home::new().run("--plain --opponent friend", "5\nresign\n");
    assert!(ran.out.contains("Result: X wins\nO gave up.\n"), "{}", ran.out);
}

#[test]
fn version_3_opens_whole_and_is_exported_with_its_result() {
    let home = Home::new();
    let record = include_str!("../fixtures/record-v3/games.jsonl");
    home.write(".local/share/tictactoe/games.jsonl", record);
    let stats = home.run("stats", "");
    assert!(stats.out.starts_with("Games: 2\n") && stats.err.is_empty(), "{stats:?}");
    assert!(stats.out.contains("0 won, 0 drawn, 1 lost"), "{}", stats.out);
    assert_eq!(home.run("export --all", "").out, "3x3: 1 4 2 5 3\n15x15: h8 i9 a1 i8 0-1\n");
    for (export, result) in [("export", "O wins."), ("export --sgf", "O wins, as X resigned.")] {
        let read = home.run("review --plain --think-time 0 -", home.run(export, "").out);
        assert!(read.out.contains(result), "{read:?}");
    }
}
