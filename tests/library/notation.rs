//! Tests of cell and position notation: invalid input is rejected, and printed text round-trips.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tictactoe::variant::{self, Variant};
use tictactoe::{Cell, CellError, Game, Mark, Position, PositionError, Rules};

fn read(text: &str) -> Result<Game, PositionError> {
    let game = variant::Game::read(text, Variant::default())?;
    game.as_row().cloned().ok_or(PositionError::LooksLikeUltimate)
}

#[test]
fn cells_are_read_as_people_type_them() {
    let classic = Rules::default();
    for text in ["5", " 5 ", "b2", "B2", "b 2", "b2\r"] {
        assert_eq!(classic.parse_cell(text).ok(), classic.cell(1, 1), "{text}");
    }
    for text in ["0", "10", "d1", "a4", "a0", "99999999999999999999999"] {
        assert_eq!(classic.parse_cell(text), Err(CellError::OffBoard), "{text}");
    }
    for text in ["", "b", "2b", "-1", "b+2", "é1", "1 2"] {
        assert_eq!(classic.parse_cell(text), Err(CellError::Unreadable), "{text}");
    }
    assert_eq!(Rules::new(5, 5).unwrap().parse_cell("5"), Err(CellError::Unreadable));
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (text, cause) in [
        ("XX./.../...", PositionError::TooMany(Mark::X)),
        ("XXX/OOO/...", PositionError::BothHaveLines),
        ("XXX/OO./O..", PositionError::PlayAfterEnd(Mark::X)),
        ("XXX.XXX/O.O.O.O/.O...O.:o", PositionError::PlayAfterEnd(Mark::X)),
        ("X../../...", PositionError::Ragged(2)),
        ("X?./.../...", PositionError::Stray('?')),
        ("..........", PositionError::NotSquare(10)),
        ("../..", PositionError::Size),
        ("X../.../...:x", PositionError::WrongTurn(Mark::X)),
        (".........:z", PositionError::Suffix),
    ] {
        assert_eq!(read(text), Err(cause), "{text}");
    }
    let bigger = Game::from_position(&".........".parse().unwrap(), Rules::new(4, 4).unwrap());
    assert_eq!(bigger, Err(PositionError::OtherBoard));
}

#[test]
fn the_side_with_fewer_marks_is_to_move() {
    let sides = [".........", ".........:o", "X........", "O........"];
    assert_eq!(
        sides.map(|text| read(text).unwrap().to_move()),
        [Mark::X, Mark::O, Mark::O, Mark::X]
    );
}

fn is_square_between_empty_columns(game: &Game) -> bool {
    let rules = game.rules();
    let is_inside = |cell: &Cell| (1..rules.cols() - 1).contains(&cell.col());
    rules.cols() == rules.rows() + 2 && game.moves().iter().all(is_inside)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_or_reads_back(text in ".{0,40}|[xoXO._]{9}(:[xo])?|[xo./:]{0,30}|[a-p] ?[0-9]{1,2}") {
        if let Ok(game) = read(&text) {
            prop_assert_eq!(read(&Position::from(&game).to_string()), Ok(game));
        }
        for rules in [Rules::default(), Rules::new(15, 12).unwrap()] {
            if let Ok(cell) = rules.parse_cell(&text) {
                prop_assert_eq!(rules.parse_cell(&rules.cell_name(cell)), Ok(cell));
            }
        }
    }

    #[test]
    fn any_game_reads_back(cols in 3..16_usize, rows in 3..16_usize, o_opens: bool, picks: Vec<Index>) {
        let rules = Rules::new(cols, rows).unwrap();
        let mut game = Game::new(rules, Mark::ALL[usize::from(o_opens)]);
        for pick in picks {
            let legal: Vec<_> = game.legal_moves().collect();
            if !legal.is_empty() {
                let cell = *pick.get(&legal);
                prop_assert_eq!(rules.parse_cell(&rules.cell_name(cell)), Ok(cell));
                game.play(cell).unwrap();
            }
        }
        let again = read(&Position::from(&game).to_string()).unwrap();
        prop_assert_eq!((again.board(), again.to_move()), (game.board(), game.to_move()));
        prop_assert_eq!(again.outcome().is_some(), game.outcome().is_some());
    }
}

#[test]
fn a_board_is_read_however_it_is_written() {
    for text in [
        "O,X,_,_,O,_,_,_,_",
        "O,X,,,O,,,,",
        "o x - - o - - - -",
        "OX-/-O-/---",
        "OX. .O. ...",
        "OX.|.O.|...",
        "OX  O    ",
        "[['O','X',' '],[' ','O',' '],[' ',' ',' ']]",
        "[\n  [\"O\", \"X\", \"\"],\n  [null, \"O\", null],\n  [\"\", \"\", \"\"],\n]",
        "[['O' 'X' ' ']\n [' ' 'O' ' ']\n [' ' ' ' ' ']]",
        "['OX ', ' O ', '   ']",
        "[O][X][ ]\n[ ][O][ ]\n[ ][ ][ ]",
        "OX3/4O6/789",
        "O\tX\t\n\tO\t\n\t\t",
        "\tA\tB\tC\n1\tO\tX\t\n2\t\tO\t\n3\t\t\t\n",
        "\tO X .\n\t. O .\n\t. . .",
        "[\n [\n  \"O\",\n  \"X\",\n  null\n ],\n [\n  null,\n  \"O\",\n  null\n ],\n [\n  null,\n  null,\n  null\n ]\n]",
        "O X 2\n3 O 5\n6 7 8",
        "OX./.O./.../",
        "OX.\r\n.O.\r\n...\r\n",
        "O|X| \n |O| \n | | ",
        "O|X|\n-+-+-\n|O|\n-+-+-\n||",
        "O|X| \n-|-|-\n |O| \n-|-|-\n | | ",
        "O|X|-\n-|O|-\n-|-|-",
        "_O_|_X_|___\n___|_O_|___\n   |   |",
        "   |   |\n O | X |\n___|___|___\n   |   |\n   | O |\n___|___|___\n   |   |\n   |   |\n   |   |",
        "┌───┬───┬───┐\n│ O │ X │   │\n├───┼───┼───┤\n│   │ O │   │\n├───┼───┼───┤\n│   │   │   │\n└───┴───┴───┘",
        "---------\n| O X _ |\n| _ O _ |\n| _ _ _ |\n---------",
        "    1   2   3\nA | O | X |   |\nB |   | O |   |\nC |   |   |   |",
        "  A B C\n3 O X + 3\n2 + O + 2\n1 + + + 1\n  A B C",
        " O │(X)│ 3\n───┼───┼───\n[x]│ O │ 6\n───┼───┼───\n 7 │ 8 │ 9",
        "ОХ./.О./...",
        "○×./.○./...",
        "○●·\n·○·\n···",
        "○─●─┐\n│ │ │\n├─○─┤\n│ │ │\n└─┴─┘",
        "Tic-tac-toe, game 2\n\nOX.\n.O.\n...\nX's turn",
        "OX./.O./... X to move",
        "Position: OX./.O./...",
        "⭕❌⬜\n⬜⭕⬜\n⬜⬜⬜",
        "X is on 2. O is on 1, 5. Free: 3, 4, 6, 7, 8, 9.",
    ] {
        assert_eq!(
            text.parse::<Position>().map(|read| read.to_string()).as_deref(),
            Ok("OX./.O./..."),
            "{text}"
        );
    }
}

#[test]
fn moves_are_played_on_the_configured_board_or_on_15x15() {
    let on = |text, side| Position::read(text, Rules::new(side, side).unwrap());
    for text in [
        "5 1 9",
        "5,1,9",
        "519",
        "b2a1c3",
        "1. B2 A1 2. C3",
        "1.b2 a1 2.c3 1-0",
        "1. 5 2. 1 3. 9",
        "1. 5 1... 1 2. 9",
        "b2_a1_c3",
        "Moves: X on 5, O on 1, X on 9.",
        "b2-a1-c3",
        "5 1 9.",
        "[Black \"a\"]\n[Time \"9:30\"]\n\n1. b2 a1 2. c3 *",
    ] {
        assert_eq!(on(text, 3), "O../.X./..X".parse(), "{text}");
    }
    assert_eq!(
        on("h8i9o15", 3),
        Ok(Position::from(&crate::played(Rules::new(15, 15).unwrap(), "h8 i9 o15")))
    );
    assert_eq!(on("a1", 9).unwrap().rules().cols(), 9);
    assert!(on("h8", 5).unwrap_err().to_string().contains("5x5"));
}

#[test]
fn ambiguous_input_is_reported_and_never_guessed() {
    for (text, cause) in [
        ("[[1,1,-1],[0,-1,0],[0,0,0]]", "which number is X"),
        ("120010000", "which number is X"),
        ("X0./.../...", "which number is X"),
        ("X2/3/1O1", "which number is X"),
        ("1 2 3\nX . .\n. O .\n. . .", "which number is X"),
        ("7,7 8,8 6,6", "from 0 or from 1"),
        ("(7, 8), (6, 5)", "from 0 or from 1"),
        ("X is on a1, c3. O is on b2.", "how big the board is"),
        ("X O  \n  X O\n  X O", "which spaces are empty cells"),
        (&"-|\n".repeat(16_000), "3 to 15"),
        ("●○X/.../...", "black stones or the crosses"),
        (&format!("{}\n", ".".repeat(20)).repeat(20), "3 to 15"),
        ("5.1.9", "Put spaces between the moves"),
        ("XO./.../...\nO to win in 2", "whose turn"),
        ("XO./.../...\nwhoever makes a line loses", "rules"),
        ("XO../..../..../....\n3 in a row", "rules"),
        ("XO./.../...\nX../.O./...", "one board or several"),
        ("XO.\n...\n...\n\nX..\n.O.\n...", "one board or several"),
        ("1.5", "number or a move"),
        ("1. 5 1 3. 9", "out of order"),
        ("5 19", "not a spot"),
        ("5 1\nand then\n9", "give the moves alone"),
        ("X../.O./...\nO goes first", "whose turn"),
        ("X../.O./...\nO to move. X's turn", "captions disagree"),
        ("Misère\nX../.O./...", "rules"),
        ("X../.O./...\nand\n.../.../...", "one board"),
        ("5 1 5", "move 3 is 5, but the spot is taken"),
        ("1 4 2 5 3 6", "move 6 is 6, but the game is over"),
        ("k10 t19", "move 2 is \"t19\", which is not a spot of the 15x15 board"),
        (&".".repeat(65_537), "64 KiB"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

/// Ways of drawing a board, each as: empty cell, row prefix, cell separator, row suffix and row
/// separator.
const STYLES: [[&str; 5]; 13] = [
    ["", "", "\t", "", "\n"],
    [".", "", "\t", "", "\r\n"],
    ["null", " [\n  ", ",\n  ", "\n ]", ",\n"],
    ["_", "", "", "", "/"],
    ["-", "", "", "", "\n"],
    ["-", "", " ", "", "\n"],
    [".", "  ", ", ", ",", "\r\n"],
    ["", "", ",", "", "\n"],
    [" ", "['", "', '", "']", ", "],
    [" ", " ", " | ", " ", "\n---+---+---\n"],
    [" ", "| ", " | ", " |", "\n"],
    ["·", "│", "│", "│", "\n├─┼─┤\n"],
    ["+", "", " ", "", "\n"],
];

fn random_game(cols: usize, rows: usize, picks: &[Index]) -> Game {
    let mut game = Game::new(Rules::new(cols, rows).unwrap(), Mark::X);
    for pick in picks {
        let legal: Vec<_> = game.legal_moves().collect();
        if !legal.is_empty() {
            game.play(*pick.get(&legal)).unwrap();
        }
    }
    game
}

fn draw(game: &Game, [empty, start, between, end, below]: [&str; 5]) -> String {
    let character = |cell| game.board().get(cell).map_or(empty.into(), |mark| mark.to_string());
    let cells: Vec<_> = game.rules().cells().map(character).collect();
    let rows =
        cells.chunks(game.rules().cols()).map(|row| format!("{start}{}{end}", row.join(between)));
    rows.collect::<Vec<_>>().join(below)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_form_of_a_board_is_read_as_a_different_board(cols in 3..8_usize, rows in 3..8_usize, picks in prop::collection::vec(any::<Index>(), 1..30)) {
        let game = random_game(cols, rows, &picks);
        // Skip full columns beside empty ones, which look like a full board with a margin.
        prop_assume!(game.legal_moves().any(|free| game.moves().iter().any(|held| held.col() == free.col())));
        for empty in [".", "_", "-", " ", ""] {
            for between in ["", " ", ",", ", ", "\t", "|", " | "] {
                // With no character for an empty cell and no separator, the board is ambiguous.
                if empty.is_empty() && between.trim_matches(' ').is_empty() {
                    continue;
                }
                // A square board between borders would be drawn with the same characters.
                if empty.trim().is_empty() && between.contains('|') && is_square_between_empty_columns(&game) {
                    continue;
                }
                for below in ["\n", "\r\n", "/"] {
                    let text = draw(&game, [empty, "", between, "", below]);
                    if let Ok(position) = text.parse::<Position>() {
                        prop_assert_eq!(position, Position::from(&game), "{:?}", text);
                    }
                }
            }
        }
    }

    #[test]
    fn any_board_reads_back_in_every_style(cols in 3..16_usize, rows in 3..16_usize, picks in prop::collection::vec(any::<Index>(), 0..20)) {
        let game = random_game(cols, rows, &picks);
        // Without an empty cell, a trailing comma cannot be told from one.
        prop_assume!(game.moves().len() < cols * rows);
        let drawn = |style| draw(&game, style);
        let letters = ('a'..).take(cols).map(String::from).collect::<Vec<_>>().join(" ");
        let labelled = drawn([".", "", " ", "", "\n"]).lines().zip(1..).map(|(row, number)| format!("{number:2} {row}")).collect::<Vec<_>>();
        let moves: String = game.moves().iter().map(ToString::to_string).collect();
        let own = [game.board().to_string(), format!("   {letters}\n{}", labelled.join("\n")), moves];
        for text in STYLES.map(drawn).into_iter().chain(own).filter(|text| !text.is_empty()) {
            prop_assert_eq!(Position::read(&text, game.rules()), Ok(Position::from(&game)), "{}", text);
        }
    }

    #[test]
    fn any_mix_of_board_characters_is_rejected_or_round_trips(text in "([xo._ |,\n+/'a-c0-3│×-]|\\[|\\]|--|\\| |X is on ){0,60}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
