//! Tests of whole games played by keyboard and mouse, and of pastes, escape sequences and floods of
//! input that must not act as keys.

use crate::home::Home;
use crate::pty::Terminal;

fn between_friends(home: &Home) -> Terminal {
    let mut terminal = Terminal::game(home, "--opponent friend");
    terminal.shows("Exit").send("1").shows("X to move");
    terminal
}

/// Asserts that no move has been played, by playing five moves that win for X only from an empty
/// board.
fn assert_board_is_empty(terminal: &mut Terminal) {
    terminal.send("14253").shows("X wins").send("v").shows("5. X 3");
}

#[test]
fn a_game_is_played_with_the_arrows_alone() {
    let home = Home::new();
    let up = "\x1b[A";
    let down = "\x1b[B";
    let right = "\x1b[C";
    let left = "\x1b[D";
    let keys = ["\r", up, "\r", left, "\r", down, "\r", down, right, right, "\r"];
    between_friends(&home).send(&keys.concat()).shows("X wins");
}

#[test]
fn a_game_against_the_computer_is_lost_reviewed_and_drawn() {
    let home = Home::new();
    let mut terminal = Terminal::game(&home, "--difficulty perfect --move-delay 0");
    terminal.shows("Exit").send("1");
    // Move keys are ignored until the computer has moved, so repeat each until its spot is taken.
    let play = |terminal: &mut Terminal, spot: &str| {
        terminal.until(spot, |terminal| {
            terminal.send(spot).text().contains(&format!("Spot {spot} is taken"))
        });
    };
    play(&mut terminal, "1");
    play(&mut terminal, "2");
    terminal
        .until("the loss", |terminal| terminal.send("4").text().contains("Computer wins"))
        .shows("Loser")
        .send("v")
        .shows("Review")
        .shows("It was a losing move");
    terminal.send("t").shows("Play 7").send("\r").shows("find a better move than");
    terminal.send("7").shows("No mistakes are left").send("\r").shows("Review");
    terminal.send("\x1b").shows("Loser").send("r").shows("Your turn");
    for spot in ["1", "2", "7", "6"] {
        play(&mut terminal, spot);
    }
    terminal
        .until("the draw", |terminal| terminal.send("89").text().contains("Draw ·"))
        .shows("Good Player");
}

#[test]
fn a_position_is_won_against_the_computer() {
    let home = Home::new();
    let mut terminal = Terminal::game(&home, "--position OO./XX./X..");
    terminal.shows("Your turn").send("3").shows("You win").shows("Advanced Player");
}

#[test]
fn hover_moves_the_cursor_and_a_click_places() {
    let home = Home::new();
    let click = |x, y| format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m");
    let clicks = [(28, 10), (40, 3), (40, 10), (52, 3)].map(|(x, y)| click(x, y)).concat();
    between_friends(&home).send("\x1b[<35;28;3M\r").send(&clicks).shows("X wins");
}

#[test]
fn modified_digits_and_pasted_text_are_not_keys() {
    let home = Home::new();
    let mut terminal = between_friends(&home);
    assert!(terminal.raw().contains("\x1b[?2004h"));
    assert_board_is_empty(terminal.send("\x1c\x1d\x1b7\x1b[200~159q\x1b[201~"));
}

#[test]
fn an_unfinished_escape_sequence_does_not_stall_the_computer() {
    for sequence in ["\x1b[", "\x1b[1;", "\x1b[999z", "\x1b[200~abc"] {
        let home = Home::new();
        let mut terminal =
            Terminal::game(&home, "--position OO./X../X.. --mark x --difficulty perfect");
        terminal.shows("Your turn").send(&format!("9{sequence}")).shows("Computer wins");
    }
}

#[test]
fn a_flood_of_keys_is_read_to_its_end() {
    let home = Home::new();
    assert_eq!(between_friends(&home).send(&format!("{}q", "hl".repeat(1_000))).exits(), 0);
}

#[test]
fn a_flood_of_mouse_reports_places_nothing() {
    let home = Home::new();
    assert_board_is_empty(
        between_friends(&home).send(&"\x1b[<35;26;3M\x1b[<35;54;17M".repeat(2_500)),
    );
}

#[test]
fn leaving_a_game_does_not_wait_for_the_computer() {
    let home = Home::new();
    let mut terminal =
        Terminal::game(&home, "--board 15x15 --difficulty perfect --think-time 3600000");
    terminal.shows("Exit").send("1\r").shows("thinking").send("\x1b").shows("Continue");
    #[cfg(target_os = "linux")]
    terminal
        .until("the search to stop", |terminal| !terminal.thread_statuses().contains("running"));
    assert_eq!(terminal.send("q").exits(), 0);
}

#[test]
fn a_line_feed_is_enter_and_cyrillic_letters_are_the_keys_in_their_places() {
    let home = Home::new();
    let mut terminal = between_friends(&home);
    assert!(terminal.raw().contains("\x1b>"));
    assert_eq!(
        terminal.send("\n").shows("O to move").send("Е").shows("Play ").send("й").exits(),
        0
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_flood_of_take_backs_leaves_no_search_running() {
    let home = Home::new();
    let args = "--board ultimate --opponent friend --takebacks --think-time 3600000";
    let mut terminal = Terminal::game(&home, args);
    let threads = |terminal: &Terminal| terminal.thread_statuses().matches("Name:").count();
    let at_rest = threads(terminal.shows("Exit"));
    terminal.send("1").shows("X to move").send("e").send(&"55u".repeat(1_000)).send("\x1b");
    terminal.shows("Exit").until("the searches to end", |terminal| threads(terminal) == at_rest);
}

#[test]
fn a_search_of_the_coach_does_not_keep_the_computer_waiting() {
    let home = Home::new();
    let args = "--board 15x15 --opponent watch --difficulty easy --think-time 3600000";
    let mut terminal = Terminal::game(&home, &format!("{args} --move-delay 0"));
    terminal.shows("Exit").send("1et").shows("play again");
}
