//! Tests of reading and writing whole games: one-line notation, SGF, `.psq` and tagged move lists.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tictactoe::notation::{Note, Reader, Record, to_line, to_sgf};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Mark, Options, PositionError, Rules};

/// SGF moves in which X's last move makes six in a row.
const SIX: &str = ";B[ch];W[aa];B[dh];W[ac];B[eh];W[ae];B[gh];W[oa];B[hh];W[oc];B[fh]";

fn import(text: &str) -> Result<Record, PositionError> {
    Reader::default().read(text)?.remove(0)
}

fn as_freestyle(text: &str) -> Record {
    let reader =
        Reader::default().with_file_options(Options { win_length: Some(5), misere: false });
    reader.read(text).unwrap().remove(0).unwrap()
}

fn psq(game: &Game) -> String {
    let moves =
        game.moves().iter().map(|cell| format!("{},{},9\n", cell.col() + 1, cell.row() + 1));
    format!(
        "Piskvorky {}, 11:11, 0\n{}a.exe\nb.exe\n-1\n",
        game.variant().spelling(),
        moves.collect::<Vec<_>>().concat()
    )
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
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2_000, ..ProptestConfig::default() })]

    #[test]
    fn any_game_round_trips(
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
            prop_assert_eq!(&back, &Record::from(game.clone()), "{}", text);
        }
    }

    #[test]
    fn a_changed_character_is_refused_or_changes_one_move_and_drops_none(
        picks in prop::collection::vec(any::<Index>(), 3..12),
        place: Index,
        character in r"[ -~\n]",
    ) {
        for variant in [Variant::default(), Rules::new(15, 15).unwrap().into(), Variant::Ultimate] {
            let game = play_on(Game::new(variant, Mark::X), &picks);
            let names: Vec<_> = game.moves().iter().map(|&cell| variant.cell_name(cell)).collect();
            let pairs = names.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {} ", pair.join(" ")));
            let numbered = pairs.collect::<Vec<_>>().concat();
            let mut texts = vec![to_line(&game), names.join(" "), format!("[Black \"Ann\"]\n{numbered}*"), numbered];
            texts.extend(to_sgf(&game).into_iter().flat_map(|sgf| [sgf, psq(&game)]));
            for mut text in texts {
                let at = place.index(text.len());
                let old = text[at..=at].to_owned();
                text.replace_range(at..=at, &character);
                let Ok(Ok(record)) = Reader::new(variant).read(&text).map(|mut games| games.remove(0)) else { continue };
                let read = record.game.moves();
                // A move may validly vanish: a 3x3 spot is one character, a letter may turn an SGF
                // move into a comment or label, a full stop may turn the first move into a move
                // number, and an illegal last move in a .psq is a forfeit.
                let may_drop_a_move = variant == Variant::default() && "123456789".contains(&old)
                    || text.starts_with('(') && ("BW;".contains(&old) && character.chars().all(|character| character.is_ascii_uppercase()))
                    || ".)".contains(&character) && at == 1
                    || record.result.is_some()
                    || matches!(record.notes[..], [Note::SkippedProperty(_)]);
                prop_assert!(read.len() + usize::from(may_drop_a_move) >= names.len(), "{:?}", text);
                let lost = game.moves().iter().filter(|cell| !read.contains(cell)).count();
                prop_assert!(lost <= 1 || record.game.variant() != variant, "{:?}", text);
            }
        }
    }

    #[test]
    fn any_mix_of_file_characters_is_rejected_with_a_printable_error(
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
    }
    assert_eq!(line_of("(;SZ[7];W[aa])"), "7x7 5-in-a-row O-first: a1");
    assert_eq!(line_of("(;SZ[3]AB[aa:ba];AW[bb];W[ca])"), "3x3 from XX./.O./...: 3");
}

#[test]
fn a_collection_gives_each_game_and_a_tree_its_main_line() {
    let tree = import("(;SZ[15];B[hh](;W[ii](;B[gg])(;B[aa]))(;W[bb]))").unwrap();
    assert_eq!(
        (to_line(&tree.game).as_str(), &tree.notes[..]),
        ("15x15: h8 i9 g7", &[Note::Variations][..])
    );
    for text in [
        "(;SZ[15];B[hh];W[ii])\n(;SZ[19];B[aa])(;SZ[9];B[ee])\n-- Ann",
        "15x15: h8\ni9\n20x20: a1\n\n9x9: e5",
        "[Size \"15\"]\n1. h8 i9 *\n\n[Size \"20\"]\na1\n[Size \"9\"] e5",
    ] {
        let games = Reader::default().read(text).unwrap();
        let lines: Vec<_> =
            games.iter().map(|game| Some(to_line(&game.as_ref().ok()?.game))).collect();
        assert_eq!(lines, [Some("15x15: h8 i9".into()), None, Some("9x9: e5".into())], "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let six_in_a_row = "(;B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[ea];W[eb];B[fa];W[oo];B[da];W[db])";
    for (text, cause) in [
        ("(;GM[1]SZ[19];B[aa])", "its board is 19x19"),
        ("Piskvorky 20x20, 11:11, 0\n10,10,0", "its board is 20x20"),
        ("20x20: a1", "its board is 20x20"),
        (six_in_a_row, "play goes on after the line of move 11"),
        ("(;B[hh];B[ii])", "at move 2 a side passes or moves twice"),
        ("(;C[a\\];B[hh];W[ii])", "hides the next move"),
        ("(;GM[2]SZ[8];B[cd])", "another game"),
        ("look at this 3x3: 5 1 9", "with no other words"),
        (" \n", "empty"),
        ("(;B[hh];W[zz])", "\"zz\" is not a point"),
        ("(;B[hh];W[\x1b[2J])", "\\u{1b}"),
        ("(;B[hh];W[ii]", "cut short"),
        ("(;AB[aa][bb][cc];W[ii])", "set-up stones are not level: 3 black and 0 white"),
        ("Piskvorky 15x15\n8,8,0\n9.9\n7,7,0", "line 3, \"9.9\", is not a move"),
        ("Piskvorky 15x15\n0,8,0\n8,8,0", "move 1 is off the board"),
        ("Piskvorky 15x15\n8;8;0\n-1", "line 2"),
        ("(;gm[4]sz[15];b[hh])", "capitals"),
        ("(;GM[4];QPR[hh,hg,jf];W[aa])", "QPR may place stones"),
        ("(;GM[4];B[hh];QSLW[ii])", "QSLW may place stones"),
        ("(GM[4]SZ[15];B[hh])", "semicolon is missing"),
        ("(;B[hh])W[ii])", "goes on after"),
        ("{[C5][a][b];B(H,8);W(I,9)}", "Chinese Computer Games"),
        ("[FEN \"9/9\"]\nh8", "tag FEN"),
        ("1 4 2 5 3 0-1", "end otherwise"),
        ("9x9:\u{2}9: e5", "second colon"),
        ("3x3 renju: 5", "\"renju\" is no rule"),
        ("55 53 35", "looks like Ultimate"),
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
    assert_eq!(line_of(&format!("{}B[aa]{}", "(;".repeat(2_000), ")".repeat(2_000))), "15x15: a1");
}

#[test]
fn a_file_of_other_rules_is_refused_by_name_unless_it_is_to_be_judged_as_freestyle() {
    for (text, name) in [
        (format!("(;GM[4]FF[4]SZ[15]RU[Renju]RE[W+F]{SIX})"), "Renju"),
        (format!("(;RU[Standard]{SIX};W[oo])"), "exactly five"),
        (format!("(;RE[W+F]{SIX})"), "its moves end otherwise"),
        ("(;RU[1];B[hh])".into(), "exactly five"),
        ("(;RU[4];B[hh])".into(), "Renju"),
        ("(;GM[1]KM[6.5]RU[Japanese];B[hh])".into(), "Go"),
        ("(;GM[1]KM[6.5]RE[W+3.5];B[ee])".into(), "Go"),
        ("[Game \"Renju\"]\nh8".into(), "Renju"),
        ("(;RU[Pente];B[hh])".into(), "Pente"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\na\nb\n-1\n2,Renju".into(), "Renju"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\na\nb\n-1\n1,Standard2".into(), "exactly five"),
        ("[Rule \"Renju\"]\n1. h8".into(), "Renju"),
    ] {
        assert!(
            matches!(import(&text), Err(PositionError::OtherRules(character)) if character.contains(name)),
            "{text}"
        );
        assert!(as_freestyle(&text).notes.contains(&Note::JudgedAsFreestyle), "{text}");
    }
    assert!(as_freestyle(&format!("(;RU[1]{SIX};W[oo])")).notes.contains(&Note::MovesLeftOut(1)));
    for root in
        ["GM[1]KM[6.5]", "RU[0]RE[B+1]TE[Black win]", "RU[Freestyle]", "RU[5 in a row wins]RE[B+]"]
    {
        let record = import(&format!("(;SZ[15]{root}{SIX})")).unwrap();
        assert_eq!((record.game.outcome().unwrap().winner(), record.result), (Some(Mark::X), None));
    }
}

#[test]
fn a_result_with_no_winning_line_is_attributed_to_the_file() {
    let with = |lines: &str| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n{lines}");
    for (text, moves, words) in [
        ("(;RE[W+R];B[hh])".into(), 1, "O wins, as X resigned"),
        ("(;RE[B+Time];B[hh])".into(), 1, "X wins, as O ran out of time"),
        ("(;RE[Draw];B[hh])".into(), 1, "it is a draw"),
        ("(;B[hh];W[resign])".into(), 1, "X wins, as O resigned"),
        ("h8 i9 0-1".into(), 2, "O wins"),
        ("[Result \"1-0\"]\nh8 i9".into(), 2, "X wins"),
        // The player who opened has become O.
        ("1. h8 i9 2. g7 black 3. j10 1-0".into(), 4, "O wins"),
        (with("a\nb\n-1\n2,Freestyle15_1"), 2, "O wins"),
        (with("a\nb\n-1\n0,Fastgame"), 2, "it is a draw"),
        (with("a\nb\n15"), 2, "O wins, as X ran out of time"),
        (with("9,9,4\na\nb\n-1"), 2, "O wins by forfeit, as X's next move was not allowed"),
        (with("0,16,4"), 2, "O wins by forfeit, as X's next move was not allowed"),
        // After three stones, Gomocup's first program is O.
        (with("7,7,0\n6,6,120\na\nb\n-1\n1,Freestyle1"), 4, "O wins by forfeit"),
    ] {
        let record = import(&text).unwrap();
        assert_eq!(
            (record.game.moves().len(), record.result.unwrap().to_string().as_str()),
            (moves, words),
            "{text}"
        );
    }
}

#[test]
fn a_files_size_and_opener_are_its_own_and_a_size_that_is_assumed_is_told() {
    for (text, line) in [
        ("Piskvorky 15x15, 11:11, 1\n8,8,0", "15x15 O-first: h8"),
        ("[Size \"9\"]\n1. b2 c3", "9x9: b2 c3"),
        ("[GameType \"61,15\"]\n1. h8 i9 2. g7 white 3. -- j10", "15x15: h8 i9 g7 j10"),
        ("1. h8 i9 2. g7 white 3. -- j10", "15x15: h8 i9 g7 j10"),
        ("3x3:\u{a0}5 1 9", "3x3: 5 1 9"),
        ("> 3x3: 5 1 9", "3x3: 5 1 9"),
        ("```\n\"3x3: 5 1 9!\"\n```", "3x3: 5 1 9"),
    ] {
        assert_eq!((line_of(text).as_str(), import(text).unwrap().notes), (line, Vec::new()));
    }
    for (text, board, rules) in [
        ("(;B[hh])", true, true),
        ("(;SZ[15]RU[Freestyle];B[hh])", false, false),
        ("[Grid \"4x4\"]\n1. a1 a2 2. d1", true, true),
        ("[Rule \"Freestyle\"]\n1. h8", true, false),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0", false, true),
        ("h8 i9", true, true),
        ("XO../..../....", false, true),
        ("15x15: h8", false, false),
    ] {
        let assumed = import(text).unwrap().assumed;
        assert_eq!((assumed.board, assumed.rules), (board, rules), "{text}");
    }
    let with_language = import("(;SZ[15]XL[en];B[hh])").unwrap();
    assert_eq!(with_language.notes, [Note::SkippedProperty("XL".into())]);
    assert_eq!(import("XO./.../...\nOs trun").unwrap().notes, [Note::PassedOver("Os trun".into())]);
    assert_eq!(Reader::new(Variant::Ultimate).read("\n").unwrap(), [Err(PositionError::Empty)]);
    assert!(to_sgf(&import("h8").unwrap().game).unwrap().contains("RU[Freestyle]"));
}
