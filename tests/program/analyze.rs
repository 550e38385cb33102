//! Tests of the `analyze` subcommand's report and TSV output.

use std::io::{BufRead, BufReader, Write};

use crate::home::Home;

const HEADER: &str = "board\tto_move\tstatus\tvalue\toptimal\n";

#[test]
fn it_draws_the_board_and_says_what_each_move_leads_to() {
    insta::assert_snapshot!(Home::new().run("analyze XO./.../...", "").out);
}

#[test]
fn rows_have_the_promised_columns() {
    let rows = [
        "x________\tO\tongoing\t0\t5",
        "XO./.../...\tX\tongoing\t1\t4,5,7",
        "XO./.../...:o\tO\tongoing\t0\t4,5,7,9",
        "XXX/OO./...\tO\tX_won\t-1\t-",
        "XOX/XOO/OXX\tO\tdraw\t0\t-",
        "XXX./OOO./..../....\tX\tongoing\t1\td1",
    ];
    let input: String =
        rows.map(|row| row.split('\t').next().unwrap().to_owned() + "\r\n").concat();
    let ran = Home::new().run("analyze --tsv --think-time 3600000", input);
    assert_eq!(ran.status, 0);
    assert_eq!(ran.out, format!("{HEADER}{}\n", rows.join("\n")));
}

#[test]
fn under_misere_the_side_with_the_line_has_lost() {
    let ran = Home::new().run("analyze --tsv --misere", "XXX/OO./...\n.........\n");
    assert_eq!(
        ran.out,
        format!("{HEADER}XXX/OO./...\tO\tO_won\t1\t-\n.........\tX\tongoing\t0\t5\n")
    );
}

#[test]
fn what_is_not_proven_in_time_has_a_question_mark() {
    let open = ".".repeat(81);
    let won = format!("XXXX.....O.O.O.O..{}", ".".repeat(63));
    let ran = Home::new().run("analyze --tsv --think-time 0", format!("{open}\n{won}\n"));
    assert_eq!(ran.out, format!("{HEADER}{open}\tX\tongoing\t?\te5\n{won}\tX\tongoing\t1\te1,?\n"));
}

#[test]
fn a_bad_line_is_reported_by_number_and_the_rest_are_answered() {
    let input = [b"XX.......\n\xff\n", "X".repeat(9_000).as_bytes(), b"\n\nX........\n"].concat();
    let ran = Home::new().run("analyze --tsv", input);
    assert_eq!(ran.status, 2);
    assert_eq!(ran.out, format!("{HEADER}X........\tO\tongoing\t0\t5\n"));
    for report in [
        "line 1: bad position \"XX.......\": too many X",
        "line 2: the line is not UTF-8",
        "line 3: the line is longer",
    ] {
        assert!(ran.err.contains(report), "{}", ran.err);
    }
}

#[test]
fn a_position_is_checked_against_the_flags() {
    let home = Home::new();
    assert_eq!(home.run("analyze ..../..../.... --win-length 4", "").status, 0);
    for (args, cause) in [
        ("analyze ......... --board 4x4", "it is 3x3, but --board is 4x4"),
        ("--board 4x4 --plain --position .........", "it is 3x3, but --board is 4x4"),
        ("analyze ......... --win-length 4", "does not fit a 3x3 board"),
    ] {
        let ran = home.run(args, "");
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn it_streams_and_ends_quietly_when_the_reader_does() {
    let home = Home::new();
    let mut child = home.command("analyze --tsv").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "X........").unwrap();
    let row = BufReader::new(child.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap();
    assert_eq!(row, "X........\tO\tongoing\t0\t5");
    while writeln!(input, ".........").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(output.stderr.is_empty(), "{output:?}");
}

#[test]
fn it_reads_what_it_prints_and_what_looks_like_a_flag() {
    let home = Home::new();
    for args in [
        "----X---O",
        "5 1 9",
        "XO./.../...:o",
        "5 1 --words",
        "h8i9g7 --think-time 0",
        "X..../.O.../..X../...../..... --words --think-time 0",
        "55 53 35 --board ultimate --think-time 0",
        "55 53 35 --board ultimate --words --think-time 0",
        "XX./OO./... --misere",
    ] {
        let once = home.run(&format!("analyze {args}"), "");
        let flags = args.find(" --").map_or("", |start| &args[start..]);
        let again = home.run(&format!("analyze - {flags}"), &once.out);
        assert_eq!(once.status, 0, "{args}");
        assert_eq!(again.out, once.out, "{args}");
    }
    assert!(home.run("--plain --position ----X---O", "quit\n").out.contains("You are X"));
    assert!(home.run("analyze -", ".".repeat(1 << 20)).err.contains("64 KiB"));
}

#[test]
fn the_best_three_lines_are_printed_with_their_chances() {
    let ran = Home::new().run("analyze 55 53 --board ultimate --think-time 0", "");
    let lines: Vec<_> =
        ran.out.lines().skip_while(|&line| line != "The best lines for X:").collect();
    assert!(lines.len() == 5 && lines[1..4].iter().all(|line| line.contains('%')), "{ran:?}");
}

#[test]
fn a_long_list_of_losing_moves_is_one_line() {
    let ran = Home::new().run("analyze d8 c8 e8 a1 f8 o3 g8 --think-time 0", "");
    assert!(
        ran.out.contains("h8")
            && ran.out.contains("every other move loses\n")
            && !ran.out.contains("o15"),
        "{ran:?}"
    );
}

#[test]
fn a_rule_that_a_flag_gives_is_not_called_an_assumption() {
    let ran = Home::new().run("analyze --misere XX./O../..O", "");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}
