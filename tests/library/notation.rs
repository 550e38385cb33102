//! Cells and positions as text: what is refused, and that what is printed reads back.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tictactoe::{CellError, Game, Mark, Position, PositionError, Rules};

fn read(text: &str) -> Result<Game, PositionError> {
    let position: Position = text.parse()?;
    Game::from_position(&position, position.rules())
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
