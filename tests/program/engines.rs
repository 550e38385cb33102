//! Tests of engine processes: this program under a `pbrain-` name, and external engines as the
//! computer player.

use std::os::unix::fs::symlink;
use std::process::Command;
use std::{fs, thread};

use rustix::process::{Pid, Signal, test_kill_process};

use crate::home::{self, Home, Output, PROGRAM};
use crate::pty::Terminal;

/// Writes `source` to the executable `./bot`. A child process creates it, because a file that this
/// process has open for writing cannot be executed.
fn install(home: &Home, source: &str) {
    home.write("source", source);
    let copied = Command::new("sh")
        .args(["-c", "cp source bot && chmod +x bot"])
        .current_dir(home.root())
        .status()
        .unwrap();
    assert!(copied.success());
}

/// Installs an engine script that spawns a child, answers `START`, and then runs the shell commands
/// in `misbehaves`.
fn install_script(home: &Home, misbehaves: &str) {
    install(
        home,
        &format!(
            "#!/bin/sh\nsleep 100 >/dev/null &\necho $$ $! >pids\nread start\necho OK\n{misbehaves}\n"
        ),
    );
}

/// Installs an engine script that logs each command to the file `heard`, and runs `on_move` when
/// asked for a move. `other_cases` are extra branches for its `case` statement.
fn install_bot(home: &Home, on_move: &str, other_cases: &str) {
    let cases = format!("{other_cases}\nSTART*) echo OK;;\nBEGIN|TURN*|DONE) {on_move};;");
    let script =
        format!("while read line; do echo $line >>heard; case $line in\n{cases}\nesac; done");
    install(home, &format!("#!/bin/sh\n{script}\n"));
}

fn heard(home: &Home) -> String {
    fs::read_to_string(home.root().join("heard")).unwrap_or_default()
}

fn has_ended(home: &Home) -> bool {
    let is_running = |pid: &str| {
        let is_zombie = fs::read_to_string(format!("/proc/{pid}/status"))
            .is_ok_and(|status| status.contains("zombie"));
        let pid = Pid::from_raw(pid.parse().unwrap()).unwrap();
        !is_zombie && test_kill_process(pid).is_ok()
    };
    !fs::read_to_string(home.root().join("pids")).unwrap().split_whitespace().any(is_running)
}

/// Runs the program through a symbolic link called `name`, and asks for its reply to a corner move.
fn run_as(home: &Home, name: &str, args: &str) -> Output {
    let link = home.root().join(name);
    if !link.exists() {
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        symlink(PROGRAM, &link).unwrap();
    }
    home::run(&mut home.command_of(link, args), b"START 3\r\nTURN 0,0\r\nEND\r\n")
}

#[test]
fn named_pbrain_it_is_an_engine() {
    let home = Home::new();
    for name in ["pbrain-tictactoe", "PBRAIN-TTT64.EXE", "my engines/Pbrain-x.1.exe"] {
        for args in ["", "engine", "--seed 1 --think-time 100000"] {
            assert_eq!(run_as(&home, name, args).out, "OK\n1,1\n", "{name} {args}");
        }
    }
    assert!(run_as(&home, "pbrain-tictactoe", "--version").out.starts_with("tictactoe "));
    assert!(run_as(&home, "pbrain-folder/game", "").err.contains("needs a terminal"));
}

#[test]
fn named_pbrain_it_reads_no_config_file_unless_a_flag_names_one() {
    for file in ["config.toml", ".config/tictactoe/config.toml"] {
        let home = Home::new();
        home.write(file, "[ai]\ndifficulty = hardest");
        let ran = run_as(&home, "pbrain-tictactoe", "");
        assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, "OK\n1,1\n", ""));
        assert_eq!(run_as(&home, "pbrain-tictactoe", &format!("--config {file}")).status, 2);
        assert_eq!(home.run("engine", "").status, 2);
    }
}

#[test]
fn an_engine_follows_a_take_back_on_the_full_screen_and_its_game_is_not_kept() {
    let home = Home::new();
    install(&home, &format!("#!/bin/sh\nexec '{PROGRAM}' engine\n"));
    let mut terminal =
        Terminal::game(&home, "--engine ./bot --takebacks --think-time 100000 --move-delay 0");
    terminal.shows("Exit").send("1").shows("Engine").shows("Your turn");
    // A free spot shows its number.
    for (keys, free, reply) in [("9", " 1 ", " 5 "), ("u1", " 9 ", " 5 "), ("2", " 9 ", " 3 ")] {
        terminal.send(keys).until("the reply", |terminal| {
            let text = terminal.text();
            text.contains(free) && !text.contains(reply)
        });
    }
    terminal.send("4").shows("Computer wins").shows("Loser").send("q").exits();
    assert!(!home.root().join(".local").exists());
}

#[test]
fn an_engine_that_misbehaves_ends_the_game_and_is_not_left_running() {
    let cases = [
        ("exit", "ended without an answer"),
        ("sleep 100", "did not answer in time"),
        ("while :; do printf aaaaaaaaaaaaaaaa; done", "flooded"),
        ("echo 1,1; sleep 100", "1,1, which is not a free spot"),
        ("echo SUGGEST 1,1; sleep 100", "1,1, which is not a free spot"),
        ("while :; do echo SUGGEST 0,0; done", "instead of a move"),
        ("printf 'ERROR \\033[2J\\n'; sleep 100", "ERROR \\u{1b}[2J"),
    ];
    let check = |misbehaves, message| {
        let home = Home::with_timeouts("exit,engine-move");
        install_script(&home, misbehaves);
        // Only the engine that never answers should time out.
        let time = if misbehaves == "sleep 100" { 0 } else { 100_000 };
        let mut terminal =
            Terminal::game(&home, &format!("--plain --engine ./bot --think-time {time}"));
        terminal.send("5\n").shows(message).until("its end", |_| has_ended(&home));
        assert_eq!(terminal.exits(), 1);
    };
    // Most cases wait for their engine to exit, so run them in parallel.
    thread::scope(|scope| {
        for (misbehaves, message) in cases {
            scope.spawn(move || check(misbehaves, message));
        }
    });
    let missing = Home::new().run("--plain --engine ./nothing", "5\n");
    assert!(
        missing.status == 1 && missing.err.contains("./nothing cannot be started"),
        "{missing:?}"
    );
}

#[test]
fn a_thinking_engine_ends_with_the_game_on_a_signal() {
    for (args, keys) in [("--plain", "5\n"), ("--position .........", "5")] {
        let home = Home::with_timeouts("exit");
        install_script(&home, "sleep 100");
        let mut terminal =
            Terminal::game(&home, &format!("{args} --engine ./bot --think-time 100000"));
        terminal.shows("Your turn").send(keys).until("its start", |_| {
            fs::read(home.root().join("pids")).is_ok_and(|pids| !pids.is_empty())
        });
        assert_eq!(terminal.signal(Signal::TERM).exits(), 1);
        terminal.until("its end", |_| has_ended(&home));
    }
}

#[test]
fn every_way_that_the_protocol_allows_to_give_a_move_is_read() {
    for (on_move, other_cases) in [
        ("echo SUGGEST 0,0", "'PLAY 0,0') echo 0,0;;"),
        ("echo suggest 2, 2", "'PLAY 2,2') echo MESSAGE no; echo 0,0;;"),
        (r"printf 'DEBUG a\r0,0\r'", r"START*) printf 'OK\r';;"),
        (r"printf '\r\n\r\n0,0\r\n'", r"START*) printf 'MESSAGE \377\r\nok\r\n';;"),
        (r"printf 'MESSAGE %099999d\n0,0\n' 1", ""),
        ("yes DEBUG | head -n 30000; echo 0,0", ""),
    ] {
        let home = Home::new();
        install_bot(&home, on_move, other_cases);
        let ran = home.run("--plain --engine ./bot --think-time 30000", "5\nquit\n");
        assert!(ran.status == 0 && ran.out.contains("O plays 1"), "{on_move}: {ran:?}");
    }
}

#[test]
fn an_engine_is_told_its_time_which_is_never_zero() {
    let home = Home::new();
    install_bot(&home, "echo 0,0", "");
    home.run("--plain --engine ./bot --think-time 0", "5\nquit\n");
    let heard = heard(&home);
    assert!(heard.contains("INFO timeout_turn 1\nINFO time_left 2147483647\nBOARD\n"), "{heard}");
}

/// Installs an engine script that, on `END`, prints a message and then creates the file `saved`.
fn install_saving_bot(home: &Home, on_move: &str) {
    install_bot(home, on_move, "END) echo MESSAGE saving; : >saved; exit;;");
}

#[test]
fn an_engine_has_time_to_save_when_the_player_quits() {
    let home = Home::new();
    install_saving_bot(&home, "echo 0,0");
    assert_eq!(home.run("--plain --engine ./bot --think-time 100000", "5\nquit\n").status, 0);
    assert!(home.root().join("saved").exists());

    for on_move in ["echo 0,0", ":"] {
        let home = Home::new();
        install_saving_bot(&home, on_move);
        let mut terminal =
            Terminal::game(&home, "--position ......... --engine ./bot --think-time 100000");
        terminal
            .shows("Your turn")
            .send("5")
            .until("the request", |_| heard(&home).contains("DONE"));
        assert_eq!(terminal.send("\x03").exits(), 0);
        assert!(home.root().join("saved").exists(), "{on_move}");
    }
}

#[test]
fn after_a_signal_an_engine_has_time_to_save_and_is_not_blamed() {
    for (args, keys) in [("--plain", "5\n"), ("--position .........", "5")] {
        for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
            let home = Home::new();
            install_saving_bot(&home, ":");
            let mut terminal =
                Terminal::game(&home, &format!("{args} --engine ./bot --think-time 100000"));
            terminal.shows("Your turn").send(keys);
            terminal.until("the request", |_| heard(&home).contains("DONE"));
            assert_eq!(terminal.signal(signal).exits(), 1, "{args} {signal:?}");
            assert!(home.root().join("saved").exists(), "{args} {signal:?}");
            assert!(!terminal.raw().contains("without an answer"), "{args} {signal:?}");
        }
    }
}
