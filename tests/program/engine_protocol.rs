//! Tests of the `engine` subcommand's reply to each command of the Gomocup protocol.

use crate::home::Home;

#[test]
fn our_engine_answers_each_command_and_a_bad_line_with_error() {
    let exchanges = [
        ("TURN 1,1", "ERROR START must come first"),
        ("START 20", "ERROR a board has 3 to 15"),
        ("start 15\r\n\nINFO timeout_turn 0\nINFO folder /nowhere", "OK"),
        ("BOARD\n3,7,2\n2,7,1\n4,7,2\n0,0,1\n5,7,2\n0,9,1\n6,7,2\nDONE", "7,7"),
        ("TURN 7,7", "ERROR 7,7 is taken"),
        ("TURN 15,0", "ERROR that is off the board"),
        ("TURN x", "ERROR a cell is x,y"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is taken"),
        ("SWAP2BOARD\n7,7\n8,7\n9,9\nDONE", "UNKNOWN"),
        ("SWAP2BOARD", "UNKNOWN"),
        ("TAKEBACK 7,7", "OK"),
        ("BEGIN", "7,7"),
        ("RECTSTART 3,3\nINFO win_length 3\nINFO misere 1", "OK"),
        ("BEGIN", "1,1"),
        ("BEGIN", "ERROR it cannot be our turn"),
        ("RESTART", "OK"),
        ("ABOUT", "name=\"tictactoe\", version=\""),
        ("DANCE\nEND\nABOUT", "UNKNOWN"),
    ];
    let ran = Home::new().run("engine", exchanges.map(|(command, _)| command).join("\n"));
    assert_eq!(ran.status, 0, "{ran:?}");
    assert_eq!(ran.out.lines().count(), exchanges.len(), "{ran:?}");
    for (line, (command, answer)) in ran.out.lines().zip(exchanges) {
        assert!(line.starts_with(answer), "{command}: {line}");
    }
}

#[test]
fn info_is_never_answered() {
    let long = format!("INFO folder {}", "x".repeat(99_999));
    let infos: [&[u8]; 9] = [
        b"INFO folder C:\\U\x9eivatel\xe9",
        b"INFO timeout_turn 1.5",
        b"info\ttime_left\t-7",
        b"INFO timeout_match 99999999999999999999999",
        b"INFO time_left soon",
        b"INFO rule",
        b"INFO evaluate 3,4",
        b"INFO",
        long.as_bytes(),
    ];
    for info in infos {
        let lines = [info, b"START 3", info, b"BOARD\n0,0,1\n0,1,2", info, b"1,0,1\n1,1,2\nDONE"];
        for ending in ["\n", "\r\n", "\r"] {
            let ran = Home::new().run("engine", lines.join(ending.as_bytes()));
            assert_eq!((ran.status, ran.out.as_str()), (0, "OK\n2,0\n"), "{ran:?}");
        }
    }
}

#[test]
fn a_line_that_is_not_text_gets_one_answer() {
    let ran = Home::new().run("engine", b"START 3\n\xff\nBOARD\n\xff\nDONE\n");
    let words: Vec<_> = ran.out.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(words, ["OK", "UNKNOWN", "ERROR"]);
}

#[test]
fn our_engine_exits_after_a_game_that_it_cannot_play() {
    for (commands, why) in [
        ("INFO rule 1\nBEGIN", "only rule 0"),
        ("INFO rule 4\nTURN 7,7", "only rule 0"),
        ("INFO rule 2\nBOARD\n1,1,3\nDONE", "only rule 0"),
        ("INFO win_length 9\nBEGIN", "a line is 3 to 6"),
        ("BOARD\n1,1,2\n2,2,2\nDONE", "the opponent must have"),
        ("BOARD\n1,1,1\nDONE", "the opponent must have"),
    ] {
        let ran = Home::new().run("engine", format!("START 15\n{commands}\nABOUT\n"));
        assert!(ran.out.starts_with(&format!("OK\nERROR {why}")), "{ran:?}");
        assert_eq!((ran.status, ran.out.lines().count()), (1, 2), "{ran:?}");
    }
}

#[test]
fn a_rule_that_is_changed_before_a_move_is_no_error() {
    let ran = Home::new().run("engine", "INFO rule 1\nSTART 3\nRESTART\nINFO rule 0\nTURN 0,0\n");
    assert_eq!(ran.out, "OK\nOK\n1,1\n");
}
