//! Tests of `--player` and of the per-player data folders.

use std::fs;

use crate::home::{self, Home, Output};

const DATA: &str = ".local/share/tictactoe";

fn run_as(home: &Home, name: &str, args: &str) -> Output {
    home::run(home.command(args).arg(format!("--player={name}")), b"quit\n")
}

#[test]
fn version_1_opens_whole_and_without_the_flag_a_command_has_the_first_player() {
    let home = Home::new();
    let second = format!("{DATA}/players/1799000000000");
    home.write(&format!("{DATA}/player.json"), include_str!("../fixtures/players-v1/player.json"));
    home.write(
        &format!("{second}/player.json"),
        include_str!("../fixtures/players-v1/players/1799000000000/player.json"),
    );
    home.write(&format!("{second}/games.jsonl"), include_str!("../fixtures/record-v3/games.jsonl"));
    assert!(home.run("stats", "").out.starts_with("Games: 0\nPlayer: Dad\n"));
    // The second spelling uses a combining accent.
    for name in ["ZOË", " zoe\u{308} "] {
        assert!(run_as(&home, name, "stats").out.starts_with("Games: 2\nPlayer: Zoë\n"), "{name}");
    }
    assert!(run_as(&home, "zoë", "export").out.starts_with("15x15"));
}

#[test]
fn only_a_command_that_plays_adds_a_name() {
    let home = Home::new();
    let unknown = run_as(&home, "Mia", "stats");
    assert!(unknown.status == 2 && unknown.err.contains("Player 1"), "{unknown:?}");
    assert!(!home.root().join(DATA).exists());
    assert!(run_as(&home, "Mia", "--plain").out.starts_with("Player: Mia\n"));
    assert_eq!(run_as(&home, "mia", "stats").status, 0);
    for bad in [" ".to_owned(), "a".repeat(41)] {
        assert_eq!(run_as(&home, &bad, "--plain").status, 2);
    }
}

#[test]
fn a_name_stays_text_and_is_never_a_path() {
    let home = Home::new();
    let names = ["../../x", "/", "..", "CON", "a\u{1b}[2Jb", "李小龍", "علی\u{200c}رضا"];
    for name in names {
        assert_eq!(run_as(&home, name, "--plain").status, 0, "{name}");
        let shown = format!("Player: {}\n", name.replace('\u{1b}', "\\u{1b}"));
        assert!(run_as(&home, name, "stats").out.contains(&shown), "{name}");
    }
    let folders: Vec<_> = fs::read_dir(home.root().join(DATA).join("players")).unwrap().collect();
    assert_eq!(folders.len(), names.len());
    for folder in folders {
        assert!(folder.unwrap().file_name().to_str().unwrap().parse::<u64>().is_ok());
    }
}

#[test]
fn a_damaged_name_does_not_hide_the_games() {
    let home = Home::new();
    home.write(&format!("{DATA}/players/7/player.json"), "{");
    let record = include_str!("../fixtures/record-v3/games.jsonl");
    home.write(&format!("{DATA}/players/7/games.jsonl"), record);
    let stats = run_as(&home, "Player 2", "stats");
    assert!(stats.out.starts_with("Games: 2\n") && stats.err.contains("damaged"), "{stats:?}");
}
