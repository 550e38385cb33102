use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tictactoe::Mark;

use super::*;
use crate::config::ConfigFile;

fn import(text: &str) -> Result<Imported, ImportError> {
    read(text, &Config::new(ConfigFile::default(), &[]).unwrap())
}

fn line_of(text: &str) -> String {
    to_line(&import(text).unwrap().game)
}

fn any_variant() -> impl Strategy<Value = Variant> {
    let row = (3..16_usize, 3..16_usize, 3..7_usize, any::<bool>()).prop_map(
        |(cols, rows, length, misere)| {
            let board = Rules::new(cols, rows).unwrap();
            board.with_win_length(length).unwrap_or(board).with_misere(misere).into()
        },
    );
    prop_oneof![Just(Variant::default()), Just(Variant::Ultimate), row]
}

fn play_on(mut game: Game, picks: &[Index]) -> Game {
    for pick in picks {
        let legal = game.legal_moves();
        if !legal.is_empty() {
            game.play(*pick.get(&legal)).unwrap();
        }
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_goes_out_and_comes_back(
        variant in any_variant(),
        o_opens: bool,
        set_up in prop_oneof![Just(Vec::new()), prop::collection::vec(any::<Index>(), 0..12)],
        picks: Vec<Index>,
    ) {
        let start = play_on(Game::new(variant, Mark::ALL[usize::from(o_opens)]), &set_up);
        let game = play_on(Game::read(&start.to_string(), variant).unwrap(), &picks);
        prop_assert_eq!(to_sgf(&game).is_some(), variant.as_row().is_some());
        for text in to_sgf(&game).into_iter().chain([to_line(&game)]) {
            let back = import(&text).unwrap();
            prop_assert_eq!((&back.game, back.note), (&game, None), "{}", text);
        }
    }

    #[test]
    fn any_jumble_of_a_files_signs_is_refused_in_printable_words(
        text in r"(\(;|Piskvorky 9x9|3x3 |ultimate: )(\(|\)|;|B\[|W\[|AB\[|SZ\[|\]|[a-c1-3:,\n\\\x1bé]|from ){0,30}",
    ) {
        if let Err(error) = import(&text) {
            prop_assert!(!error.to_string().contains(char::is_control), "{:?}", error);
        }
    }
}

#[test]
fn a_line_names_only_what_is_unusual() {
    for line in [
        "3x3: 5 1 9",
        "ultimate O-first: 55 53",
        "7x6 5-in-a-row misere O-first: a1 b2",
        "3x3 from XO./.../...:o: 5",
    ] {
        assert_eq!(line_of(line), line);
    }
    assert_eq!(line_of("  15X15: h8 i9\ng7\n"), "15x15: h8 i9 g7");
}

#[test]
fn files_are_read_as_programs_write_them() {
    for text in [
        "(;GM[4]FF[4]SZ[15];B[hh];W[ii];B[gj])",
        "From a mail (see below):\n( ;GM[1]SZ[15]C[a \\] (;B[aa\\])];;B[hh]\n;W[ii];;B[gj];W[])",
        "(;GM[5]GaMe[4];B[hh];W[ii]BL[10];B[gj];W[resign])\n",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,15\n7,10,3\na.exe\nb.exe\n-1\n",
        "Piskvorky 15x15, 0:0, 0\n8, 8\n9, 9\n7, 10\n\n-1\n0,Freestyle\n",
    ] {
        assert_eq!(line_of(text), "15x15: h8 i9 g10", "{text}");
        assert_eq!(import(text).unwrap().note, None, "{text}");
    }
    assert_eq!(line_of("(;SZ[7];W[aa])"), "7x7 5-in-a-row O-first: a1");
    assert_eq!(line_of("(;SZ[3]AB[aa:ba];AW[bb];W[ca])"), "3x3 from XX./.O./...: 3");
}

#[test]
fn of_a_tree_or_a_collection_the_first_main_line_is_taken_with_a_note() {
    for text in [
        "(;SZ[15];B[hh](;W[ii](;B[gg])(;B[aa]))(;W[bb]))",
        "(;SZ[15];B[hh];W[ii];B[gg])(;SZ[19];B[aa]",
        "15x15: h8 i9 g7\n3x3: 5",
    ] {
        assert_eq!(line_of(text), "15x15: h8 i9 g7");
        assert!(import(text).unwrap().note.is_some_and(|note| note.contains("first")), "{text}");
    }
}

#[test]
fn a_comment_in_another_encoding_loses_no_move() {
    // In Shift JIS the second half of this character is a backslash.
    let bytes = b"(;CA[Shift_JIS];B[hh]C[\x83\x5c];W[ii]C[\xff])";
    assert_eq!(line_of(&decode(bytes)), "15x15: h8 i9");
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let six_in_a_row = "(;B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[ea];W[eb];B[fa];W[oo];B[da];W[db])";
    for (text, cause) in [
        ("(;GM[1]SZ[19];B[aa])", "its board is 19x19"),
        ("Piskvorky 20x20, 11:11, 0\n10,10,0", "its board is 20x20"),
        ("20x20: a1", "its board is 20x20"),
        (six_in_a_row, "after move 11 has ended the game, so it had other rules"),
        ("(;B[hh];B[ii])", "at move 2 a side passes or moves twice"),
        ("(;C[a\\];B[hh];W[ii])", "hides the next move"),
        ("(;GM[2]SZ[8];B[cd])", "another game"),
        ("look at this 3x3: 5 1 9", "with no other words"),
        (" \n", "empty"),
        ("(;B[hh];W[zz])", "\"zz\" is not a point"),
        ("(;B[hh];W[\x1b[2J])", "\\u{1b}"),
        ("(;B[hh];W[ii]", "cut short"),
        ("(;AB[aa][bb][cc];W[ii])", "too many X"),
        ("Piskvorky 15x15\n8,8,0\n9.9\n7,7,0", "line 3 is not a move"),
        ("Piskvorky 15x15\n0,8,0", "move 1 cannot be played"),
        ("3x3 renju: 5", "\"renju\" is no rule"),
        ("55 53 35", "--board ultimate"),
        (&format!("{}B[aa]", "(;".repeat(400_000)), "nodes"),
        (&format!("(;B[aa]{})", ";".repeat(900_000)), "nodes"),
        (&" ".repeat((1 << 20) + 1), "1 MiB"),
    ] {
        let error = import(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn the_deepest_tree_that_is_read_fits_the_stack() {
    assert_eq!(line_of(&format!("{}B[aa])", "(;".repeat(sgf::MOST_NODES))), "15x15: a1");
}
