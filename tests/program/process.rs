//! Tests that the terminal is restored however the program exits or is suspended.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;
use crate::pty::Terminal;

/// Starts the game with `args` under a shell that outlives it. When a session leader exits, macOS
/// waits for its output to drain and then revokes the terminal, so the game cannot be the leader in
/// a test that inspects the terminal afterwards.
fn under_shell(home: &Home, args: &str) -> Terminal {
    let game = format!("sh -c 'echo $$ >pid; exec \"$0\" {args}' \"$0\"");
    Terminal::script(home, &format!("{game}; echo $? >status; read line"))
}

/// Waits for the shell of [`under_shell`] to write a number to the file `name`, and returns it.
fn number_in(name: &str, home: &Home, terminal: &mut Terminal) -> i32 {
    let read = || fs::read_to_string(home.root().join(name)).ok()?.strip_suffix('\n')?.parse().ok();
    terminal.until(name, |_| read().is_some());
    read().unwrap()
}

/// Sends `signal` to the game started by [`under_shell`], and returns its exit status.
fn status_after(signal: Signal, home: &Home, terminal: &mut Terminal) -> i32 {
    kill_process(Pid::from_raw(number_in("pid", home, terminal)).unwrap(), signal).unwrap();
    number_in("status", home, terminal)
}

fn mid_game(home: &Home) -> Terminal {
    play_a_move(home, Terminal::game(home, "--opponent friend"))
}

fn mid_game_under_shell(home: &Home) -> Terminal {
    play_a_move(home, under_shell(home, "--opponent friend"))
}

fn play_a_move(home: &Home, mut terminal: Terminal) -> Terminal {
    terminal.shows("Exit").send("15").shows("O to move");
    let saves = home.root().join(".local/share/tictactoe/unfinished");
    terminal.until("the save", |_| saves.read_dir().is_ok_and(|mut files| files.next().is_some()));
    assert!(!terminal.is_restored());
    terminal
}

#[test]
fn quitting_and_ctrl_c_restore_the_terminal() {
    for key in ["q", "Q", "\x03"] {
        let home = Home::new();
        let mut terminal = mid_game_under_shell(&home);
        assert_eq!(number_in("status", &home, terminal.send(key)), 0, "{key:?}");
        terminal.until("a restored terminal", |terminal| terminal.is_restored());
    }
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_game() {
    for signal in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP] {
        let home = Home::new();
        let mut terminal = mid_game_under_shell(&home);
        assert_eq!(status_after(signal, &home, &mut terminal), 1, "{signal:?}");
        terminal.until("a restored terminal", |terminal| terminal.is_restored());
        Terminal::game(&home, "").shows("Continue").send("c").shows("O to move");
    }
}

#[test]
fn a_signal_gives_status_1_without_the_full_screen_too() {
    for (args, keys, startup_output) in [
        ("--plain", "", "Your turn"),
        ("puzzle --plain", "", "Position:"),
        ("host --plain --listen 127.0.0.1:0", "", "Join with"),
        ("analyze --tsv", "XO./.../...\n", "ongoing"),
        ("engine", "START 15\n", "OK"),
    ] {
        for signal in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP] {
            let home = Home::new();
            let mut terminal = Terminal::game(&home, args);
            terminal.send(keys).shows(startup_output);
            assert_eq!(terminal.signal(signal).exits(), 1, "{args} {signal:?}");
        }
    }
}

#[test]
fn a_signal_ends_plain_mode_though_the_terminal_takes_no_output() {
    let home = Home::new();
    let mut terminal = under_shell(&home, "--plain");
    terminal.shows("Your turn");
    rustix::termios::tcflow(&terminal.device, rustix::termios::Action::OOff).unwrap();
    assert_eq!(status_after(Signal::TERM, &home, &mut terminal), 1);
}

#[test]
fn under_nohup_a_command_outlives_sighup() {
    let home = Home::new();
    let said = home.write("said", "");
    let has_said = |word| fs::read_to_string(&said).unwrap().contains(word);
    let mut terminal = Terminal::script(&home, "trap '' HUP; exec \"$0\" engine >said 2>&1");
    terminal.send("START 15\n").until("the start", |_| has_said("OK"));
    terminal.signal(Signal::HUP).send("ABOUT\n").until("the answer", |_| has_said("name="));
    assert_eq!(terminal.send("END\n").exits(), 0);
}

#[test]
fn a_signal_ends_the_process_though_the_terminal_takes_no_output() {
    let home = Home::with_timeouts("exit");
    let mut terminal = mid_game_under_shell(&home);
    rustix::termios::tcflow(&terminal.device, rustix::termios::Action::OOff).unwrap();
    assert_eq!(status_after(Signal::TERM, &home, terminal.send("h")), 1);
}

#[test]
fn closing_the_terminal_ends_the_process_and_keeps_the_game() {
    let home = Home::new();
    assert_eq!(mid_game(&home).hang_up().exits(), 1);
    Terminal::game(&home, "").shows("Continue");
}

#[test]
fn a_closed_terminal_ends_the_process_even_where_no_signal_says_so() {
    let home = Home::new();
    let mut terminal = Terminal::script(&home, "trap '' HUP; \"$0\"; exit $?");
    assert_eq!(terminal.shows("Exit").hang_up().exits(), 1);
}

#[test]
fn ctrl_z_gives_a_working_shell_and_fg_the_same_game() {
    let home = Home::new();
    let mut terminal = Terminal::script(
        &home,
        "set -m; \"$0\" --opponent friend; echo suspended; read line; fg; echo ended $?; read line",
    );
    terminal.shows("Exit").send("15").shows("O to move").send("\x1a").shows("suspended");
    assert!(terminal.is_restored());
    terminal.send("\r").shows("O to move").send("5").shows("Spot 5 is taken");
    assert!(!terminal.is_restored());
    assert!(terminal.send("q").shows("ended 0").is_restored());
}

#[test]
fn quitting_while_the_mouse_moves_leaves_nothing_at_the_prompt() {
    let home = Home::new();
    let mut terminal =
        Terminal::script(&home, "\"$0\"; echo prompt; read line; echo \"got [$line]\"");
    terminal.shows("Exit").send_before_reply(&"\x1b[<35;10;10M".repeat(200)).send("q");
    assert!(terminal.shows("prompt").raw().contains("\x1b[6n"));
    terminal.send("typed\r").shows("got [typed]");
}

#[test]
fn without_a_terminal_one_line_points_to_plain() {
    let home = Home::new();
    for script in ["\"$0\" </dev/null", "\"$0\" >out", "TERM=dumb \"$0\""] {
        let mut terminal = Terminal::script(&home, script);
        assert_eq!(terminal.exits(), 1);
        let said = terminal.raw();
        assert!(
            said.contains("--plain") && said.matches('\n').count() == 1 && !said.contains('\x1b'),
            "{said}"
        );
    }
    assert_eq!(fs::read(home.root().join("out")).unwrap(), []);
}

#[test]
fn a_bad_setting_stops_the_game_before_the_screen_opens() {
    let home = Home::new();
    home.write("config.toml", "[ai]\ndifficulty = \"hardest\"");
    let mut terminal = Terminal::game(&home, "");
    assert_eq!(terminal.exits(), 2);
    assert!(terminal.raw().contains("config.toml, line 2") && !terminal.raw().contains('\x1b'));
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_game_never_wakes_or_writes() {
    let home = Home::new();
    let thread_activity = |terminal: &Terminal| -> String {
        let statuses = terminal.thread_statuses();
        statuses
            .lines()
            .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"))
            .collect()
    };
    mid_game(&home).until("a second with no wake-up and no byte", |terminal| {
        let activity = thread_activity(terminal);
        let written = terminal.raw().len();
        std::thread::sleep(std::time::Duration::from_secs(1));
        thread_activity(terminal) == activity
            && terminal.raw().len() == written
            && !activity.contains("running")
    });
}

#[test]
fn ctrl_z_with_no_shell_to_come_back_from_carries_on() {
    let home = Home::new();
    mid_game(&home).send("\x1a5").shows("Spot 5 is taken");
}

#[test]
fn a_game_sent_to_the_background_ends_when_it_is_killed() {
    let home = Home::new();
    let script = "set -m; \"$0\"; bg
        until jobs >state; grep -q Stopped state; do sleep 0.01; done
        kill %1; bg; while kill -0 %1; do jobs >state; sleep 0.01; done; echo gone";
    Terminal::script(&home, script).shows("Exit").send("\x1a").shows("gone");
}
