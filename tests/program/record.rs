//! Tests that stored games survive crashes, corruption, I/O errors and concurrent processes.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::thread;

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::Terminal;

const GAMES: &str = ".local/share/tictactoe/games.jsonl";
const LOCK: &str = ".local/share/tictactoe/lock";
const UNFINISHED: &str = ".local/share/tictactoe/unfinished.json";

fn saves(home: &Home) -> Vec<PathBuf> {
    let files = fs::read_dir(home.root().join(UNFINISHED).with_extension(""));
    files.into_iter().flatten().map(|file| file.unwrap().path()).collect()
}

fn games(home: &Home) -> String {
    home.run("stats", "").out.lines().next().unwrap().into()
}

fn win_a_game(home: &Home) -> Terminal {
    let mut terminal = Terminal::game(home, "--opponent friend");
    terminal.shows("Exit").send("114253").shows("X wins");
    terminal
}

fn make_fifo(home: &Home, name: &str) {
    let path = home.write(name, "");
    fs::remove_file(&path).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
}

/// Returns whether the result on screen has been saved. While another process holds the lock, the
/// result is shown first, marked "not saved yet".
fn is_saved(terminal: &mut Terminal) -> bool {
    terminal.text().contains("q quit") && !terminal.text().contains("not saved yet")
}

fn install_fixture(home: &Home, version: &str) -> PathBuf {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    home.write(UNFINISHED, fs::read(fixture.join("unfinished.json")).unwrap());
    home.write(GAMES, fs::read(fixture.join("games.jsonl")).unwrap())
}

#[test]
fn version_1_opens_whole() {
    let home = Home::new();
    install_fixture(&home, "record-v1");
    let stats = home.run("stats", "");
    assert_eq!(stats.status, 0);
    assert_eq!(stats.err, "");
    for fact in [
        "Games: 6\n",
        "streak: 1, best 1",
        "1 won, 0 drawn, 1 lost",
        "Strongest rules",
        "3x3 misère",
        "Random",
        "7x6 (5)",
        "Friends",
        "15x15",
        "Easy",
    ] {
        assert!(stats.out.contains(fact), "no {fact} in\n{}", stats.out);
    }

    let mut terminal = Terminal::game(&home, "");
    terminal.shows("after 3 moves").send("\r").shows("Your turn");
    for fact in ["5x5", "Hard", "Game 3 of 5", "Wins 1", "Draws 1", "Assisted"] {
        terminal.shows(fact);
    }
    terminal
        .send("\x1b")
        .shows("Exit")
        .send("s")
        .shows("Games: 6")
        .send("j\r")
        .shows("Review")
        .shows("of 9");
}

#[test]
fn a_result_that_was_shown_survives_kill_9() {
    let home = Home::new();
    for count in 1..=5 {
        win_a_game(&home).until("the save", is_saved).signal(Signal::KILL).exits();
        assert_eq!(games(&home), format!("Games: {count}"));
        assert!(saves(&home).is_empty());
    }
}

#[test]
fn kill_9_during_play_corrupts_nothing() {
    let home = Home::new();
    for wins in 1..=8 {
        let mut terminal = Terminal::game(&home, "--plain --opponent friend");
        terminal.send(&"1\n4\n2\n5\n3\ny\n".repeat(50));
        terminal
            .until("some results", |terminal| terminal.raw().matches("Result:").count() >= wins);
        terminal.signal(Signal::KILL).exits();
        let stats = home.run("stats", "");
        let said = |words| terminal.raw().matches(words).count();
        let shown = said("Result:") - said("not saved yet");
        let recorded: usize = stats.out.lines().next().unwrap()["Games: ".len()..].parse().unwrap();
        assert!(recorded >= shown && stats.err.is_empty(), "{stats:?}");
        assert!(!Terminal::game(&home, "").shows("Exit").text().contains("damaged"));
        fs::remove_file(home.root().join(GAMES)).unwrap();
    }
}

#[test]
fn concurrent_processes_lose_no_game() {
    let home = Home::new();
    let mut processes = [(); 6].map(|()| Terminal::game(&home, "--plain --opponent friend"));
    for process in &mut processes {
        process.send(&"1\n4\n2\n5\n3\ny\n".repeat(10));
    }
    processes[0].until("every game", |_| games(&home) == "Games: 60");
    assert!(processes.iter_mut().all(|process| process.send("quit\n").exits() == 0));
    let stats = home.run("stats", "");
    assert!(stats.out.starts_with("Games: 60\n") && stats.err.is_empty(), "{stats:?}");
}

#[test]
fn corrupt_data_is_reported_kept_and_appended_after() {
    let home = Home::new();
    let path = install_fixture(&home, "record-v1");
    let mut damaged = fs::read(&path).unwrap();
    damaged[11] = b'3';
    damaged[40] = 0xff;
    damaged.truncate(damaged.len() - 30);
    fs::write(&path, &damaged).unwrap();
    home.write(UNFINISHED, "{\"version\": 1, \"ga");

    assert!(home.run("stats", "").err.contains("2 damaged lines"));
    Terminal::game(&home, "").shows("saved file is damaged");
    assert!(!Terminal::game(&home, "").shows("q quit").text().contains("damaged"));
    win_a_game(&home).until("the save", is_saved);
    let stats = home.run("stats", "");
    assert!(stats.out.starts_with("Games: 5\n"), "{stats:?}");
    assert!(stats.err.contains("2 damaged lines"), "{stats:?}");
    assert!(fs::read(&path).unwrap().starts_with(&damaged));
    assert_eq!(
        fs::read(path.with_file_name("unfinished.damaged-1.json")).unwrap(),
        b"{\"version\": 1, \"ga"
    );
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let home = Home::new();
    let newer = "{\"version\":99}\n";
    let paths = [GAMES, UNFINISHED].map(|name| home.write(name, newer));
    Terminal::game(&home, "").shows("newer version");
    win_a_game(&home).send("q").shows("Quit anyway?").send("y").exits();
    let stats = home.run("stats", "");
    assert!(stats.status == 1 && stats.err.contains("newer version"), "{stats:?}");
    assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), [newer; 2]);
}

#[test]
fn with_nowhere_to_save_the_game_plays_and_says_so_once() {
    let home = Home::new();
    let locked = home.write("locked/file", "").with_file_name("");
    fs::set_permissions(&locked, Permissions::from_mode(0o555)).unwrap();
    // Root ignores permissions, so block it with a file in place of the folder.
    let read_only = if rustix::process::geteuid().is_root() { "locked/file" } else { "locked" };
    let full_disk = "trap '' XFSZ; ulimit -f 0".into();
    for broken_setup in ["unset HOME".into(), format!("HOME=$HOME/{read_only}"), full_disk] {
        let mut terminal =
            Terminal::script(&home, &format!("{broken_setup}; exec \"$0\" --opponent friend"));
        terminal.shows("Exit").send("11").shows("not saving").send("4q").shows("Quit anyway?");
        terminal.send("n253").shows("could not be saved");
        assert!(!terminal.text().contains("not saving"), "{broken_setup}");
        assert_eq!(terminal.send("q").shows("Quit anyway?").send("y").exits(), 0);
    }
    fs::set_permissions(&locked, Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn piped_watched_and_position_games_are_not_kept() {
    let home = Home::new();
    assert_eq!(home.run("--plain --opponent friend", "1\n4\n2\n5\n3\n").status, 0);
    Terminal::game(&home, "--opponent watch --move-delay 0")
        .shows("Exit")
        .send("1")
        .shows("play again");
    Terminal::game(&home, "--position XX./OO./...").shows("Your turn").send("3").shows("You win");
    assert_eq!(fs::read_dir(home.root()).unwrap().count(), 0);
    assert_eq!(games(&home), "Games: 0");
}

#[test]
fn a_match_left_between_games_goes_on_in_the_next_run() {
    let home = Home::new();
    let mut terminal = Terminal::game(&home, "--opponent friend --best-of 3");
    terminal.shows("Exit").send("114253").shows("X wins").send("q").exits();
    let mut terminal = Terminal::game(&home, "");
    terminal
        .shows("Game 2 of 3")
        .send("c")
        .shows("O to move")
        .send("142596")
        .shows("X wins the match 2-0");
}

#[test]
fn a_locked_record_delays_the_save_and_not_the_game() {
    let home = Home::with_timeouts("disk");
    let lock = fs::File::open(home.write(LOCK, "")).unwrap();
    lock.lock().unwrap();
    let mut terminal = win_a_game(&home);
    terminal.shows("not saved yet");
    assert_eq!(games(&home), "Games: 0");
    lock.unlock().unwrap();
    terminal.until("the save", is_saved);
    assert_eq!(games(&home), "Games: 1");
    lock.lock().unwrap();
    terminal.send("r14253").shows("not saved yet");
    assert_eq!(terminal.signal(Signal::TERM).exits(), 1);
}

#[test]
fn a_pipe_in_the_place_of_a_file_stops_nothing() {
    let home = Home::new();
    make_fifo(&home, GAMES);
    assert_eq!(win_a_game(&home).shows("could not be saved").send("\x03").exits(), 0);
    make_fifo(&home, UNFINISHED);
    Terminal::game(&home, "").shows("is not a").shows("Exit");
}

#[test]
fn two_processes_that_finish_one_game_count_it_once() {
    let home = Home::new();
    Terminal::game(&home, "--opponent friend").shows("Exit").send("11425q").exits();
    let mut processes = [Terminal::game(&home, ""), Terminal::game(&home, "")];
    for process in &mut processes {
        process.shows("Continue").send("c").shows("X to move");
    }
    processes[0].send("3").shows("X wins").until("the save", is_saved);
    processes[1].send("3").shows("already counted");
    assert_eq!(games(&home), "Games: 1");
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_line_is_skipped_in_bounded_memory() {
    let home = Home::new();
    fs::File::create(home.write(GAMES, "")).unwrap().set_len(300 << 20).unwrap();
    let mut terminal = Terminal::script(&home, "ulimit -v 200000; \"$0\" stats");
    assert_eq!(terminal.shows("1 damaged line").exits(), 0);
}

#[test]
fn plain_mode_suggests_nothing_from_a_game_that_is_not_on_record() {
    let home = Home::with_timeouts("disk");
    let win = include_str!("../fixtures/record-v1/games.jsonl").lines().nth(1).unwrap();
    home.write(GAMES, format!("{win}\n").repeat(3));
    let lock = fs::File::open(home.write(LOCK, "")).unwrap();
    lock.lock().unwrap();
    let mut terminal = Terminal::game(&home, "--plain --difficulty perfect");
    let said = terminal.send("1\n2\n4\n").shows("Play again?").raw();
    assert!(said.contains("not saved yet") && !said.contains("Next:"), "{said}");
}

#[test]
fn new_folders_are_private_to_the_user() {
    let home = Home::new();
    win_a_game(&home).until("the save", is_saved);
    home.run("config --init", "");
    for folder in [".local", ".local/share/tictactoe", ".config/tictactoe"] {
        assert_eq!(
            fs::metadata(home.root().join(folder)).unwrap().permissions().mode() & 0o777,
            0o700,
            "{folder}"
        );
    }
}

#[test]
fn a_new_game_changes_one_byte_of_a_version_1_record() {
    let home = Home::new();
    let path = install_fixture(&home, "record-v1");
    let before = fs::read_to_string(&path).unwrap();
    win_a_game(&home).until("the save", is_saved);
    let upgraded = before.replacen("{\"version\":1}", "{\"version\":3}", 1);
    assert!(fs::read_to_string(&path).unwrap().starts_with(&upgraded));
    assert_eq!(games(&home), "Games: 7");
}

#[test]
fn version_2_opens_whole() {
    let home = Home::new();
    install_fixture(&home, "record-v2");
    let stats = home.run("stats", "");
    assert!(
        stats.out.starts_with("Games: 2\n")
            && stats.out.contains("Ultimate")
            && stats.out.contains("Friends")
            && stats.err.is_empty(),
        "{stats:?}"
    );
    Terminal::game(&home, "")
        .shows("Ultimate Hard, after 2 moves")
        .send("c")
        .shows("Your turn, in board 3");
}

/// Returns a line of the games file, for a game that X opened against the computer's O at Hard.
fn line_against_hard(board: &str, result: &str, moves: &str) -> String {
    let hard = tictactoe::ai::Difficulty::HARD.dial();
    let computer = format!(r#"{{"mark":"o","strategy":"search","difficulty":{hard}}}"#);
    let rules = format!(r#""board":"{board}","win_length":3,"misere":false"#);
    let play = format!(r#""opener":"x","moves":"{moves}","assisted":false"#);
    format!(r#"{{"ended":1,"result":"{result}","game":{{{rules},"computer":{computer},{play}}}}}"#)
}

/// Returns the moves of a game of Ultimate that O wins.
fn ultimate_loss() -> String {
    use tictactoe::Mark;
    use tictactoe::variant::{Game, Variant};

    let mut step = 0;
    loop {
        let mut game = Game::new(Variant::Ultimate, Mark::X);
        let mut names = Vec::new();
        while game.outcome().is_none() {
            let cells = game.legal_moves();
            let cell = cells[step % cells.len()];
            game.play(cell).unwrap();
            names.push(Variant::Ultimate.cell_name(cell));
            step += 1;
        }
        if game.outcome().unwrap().winner() == Some(Mark::O) {
            return names.join(" ");
        }
    }
}

#[test]
fn ultimate_and_three_in_a_row_on_9x9_are_counted_apart() {
    let loss = line_against_hard("ultimate", "o", &ultimate_loss());
    let win = line_against_hard("9x9", "x", "a1 a2 b1 b2 c1");
    for [first, second] in [[&loss, &win], [&win, &loss]] {
        let home = Home::new();
        home.write(GAMES, format!("{{\"version\":2}}\n{first}\n{second}\n"));
        let stats = home.run("stats --words", "").out;
        let (ultimate, rows) = stats.split_once("9x9 (3)\n").unwrap();
        assert!(
            ultimate.contains("Hard: 0 won, 0 drawn, 1 lost") && !ultimate.contains("passed"),
            "{stats}"
        );
        assert!(rows.contains("Hard: 1 won, 0 drawn, 0 lost"), "{stats}");
    }
}

#[test]
fn a_save_that_is_damaged_in_mid_game_is_reported_in_both_front_ends() {
    for (args, start, next) in [("", "11", "4"), ("--plain", "1\n", "4\n")] {
        let home = Home::new();
        let mut terminal = Terminal::game(&home, &format!("--opponent friend {args}"));
        terminal.shows(if args.is_empty() { "Exit" } else { "X" }).send(start);
        terminal.until("the save", |_| !saves(&home).is_empty());
        // The save is complete once its lock is free.
        fs::File::open(home.root().join(LOCK)).unwrap().lock().unwrap();
        fs::write(&saves(&home)[0], "{").unwrap();
        terminal.send(next).shows("saved file is damaged");
        assert!(!terminal.text().contains("not saving"));
        Terminal::game(&home, "").shows("after 2 moves");
    }
}

#[test]
fn games_from_both_front_ends_and_many_windows_all_survive_kill_9() {
    let home = Home::new();
    thread::scope(|scope| {
        for spot in 1..=6 {
            let home = &home;
            scope.spawn(move || {
                let (args, keys) = match spot % 2 {
                    0 => ("--plain", format!("{spot}\n9\n")),
                    _ => ("", format!("1{spot}9")),
                };
                let mut terminal = Terminal::game(home, &format!("--opponent friend {args}"));
                terminal.shows(if args.is_empty() { "Exit" } else { "X to move" }).send(&keys);
                let cell = ["a1", "b1", "c1", "a2", "b2", "c2"][spot - 1];
                // Match the JSON key too, since another game's random id can start like a cell's
                // name.
                let own_moves = format!("\"moves\": \"{cell}");
                let is_own = |path: &PathBuf| {
                    fs::read_to_string(path).is_ok_and(|text| text.contains(&own_moves))
                };
                terminal.until("the first save", |_| saves(home).iter().any(is_own));
                terminal.signal(Signal::KILL).exits();
            });
        }
    });
    Terminal::game(&home, "").shows("1 of 6");
    let mut terminal = Terminal::game(&home, "--plain");
    terminal.shows("You have 6 unfinished games").send("discard 6\ny\n").shows("It is discarded");
    terminal
        .send("continue 6\n")
        .shows("only go up to 5")
        .send("continue 2\n")
        .shows("Game on 3x3");
    assert_eq!((saves(&home).len(), games(&home).as_str()), (5, "Games: 0"));
}

#[test]
fn take_backs_come_back_with_their_game() {
    let home = Home::new();
    Terminal::game(&home, "--opponent friend --takebacks").shows("Exit").send("115q").exits();
    Terminal::game(&home, "--plain").send("continue\nundo\n").shows("Taken back");
}

#[test]
fn plain_mode_asks_before_it_quits_with_a_result_unsaved() {
    let home = Home::new();
    let obstacle = home.write(&format!("{GAMES}/in-the-way"), "");
    let mut terminal = Terminal::game(&home, "--plain --opponent friend");
    terminal.send("1\n4\n2\n5\n3\n").shows("could not be saved").send("n\n").shows("Quit anyway?");
    fs::remove_dir_all(obstacle.parent().unwrap()).unwrap();
    assert_eq!((terminal.send("n\n").exits(), games(&home).as_str()), (0, "Games: 1"));
}
