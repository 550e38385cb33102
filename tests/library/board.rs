//! Tests of the board and rules, including the published counts of the 3x3 game tree.

use std::collections::{HashMap, HashSet};

use tictactoe::{Board, Cell, Game, Mark, MoveError, Outcome, Position, Rules};

use crate::played;

fn walk(game: &mut Game, visit: &mut impl FnMut(&Game)) {
    visit(game);
    for cell in game.legal_moves().collect::<Vec<_>>() {
        game.play(cell).unwrap();
        walk(game, visit);
        assert_eq!(game.undo(), Some(cell));
    }
}

#[test]
fn a_board_prints_as_a_grid() {
    let mut board = Board::new();
    assert!(board.place_x(1, 1) && board.place_o(2, 1));
    assert!(board.place_x(0, 2) && board.place_o(2, 2));
    assert_eq!(board.to_string(), "   |   | X\n-----------\n   | X |\n-----------\n   | O | O");
}

#[test]
fn a_board_refuses_taken_cells_and_cells_off_it() {
    let mut board = Board::new();
    board.place_x(0, 0);
    let before = board.clone();
    assert!(!board.place_o(0, 0) && !board.place_x(0, 0));
    assert!(!board.place_x(0, 3) && !board.place_o(3, 0) && !board.place_x(usize::MAX, 1));
    assert_eq!(board, before);
}

#[test]
fn a_board_takes_no_turns_and_clears() {
    let mut board = Board::new();
    assert!((0..3).all(|n| board.place_o(n, 2 - n)));
    assert!(board.o_wins() && !board.x_wins() && board.game_over());
    board.clear();
    assert_eq!(board, Board::new());
}

#[test]
fn the_game_tree_has_the_published_size() {
    let mut by_length = [0; 10];
    let mut by_winner = HashMap::new();
    walk(&mut Game::default(), &mut |game| {
        by_length[game.moves().len()] += 1;
        if let Some(outcome) = game.outcome() {
            *by_winner.entry(outcome.winner()).or_insert(0) += 1;
        }
    });
    assert_eq!(by_length, [1, 9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]);
    let games = [Some(Mark::X), Some(Mark::O), None].map(|winner| by_winner[&winner]);
    assert_eq!(games, [131_184, 77_904, 46_080]);
}

#[test]
fn the_positions_have_the_published_counts() {
    let mut boards = HashSet::new();
    walk(&mut Game::default(), &mut |game| {
        boards.insert(game.board().clone());
    });
    let count = |test: fn(&Board) -> bool| boards.iter().filter(|board| test(board)).count();
    assert_eq!(boards.len(), 5_478);
    assert_eq!([Board::game_over, Board::x_wins, Board::o_wins].map(count), [958, 626, 316]);

    let image = |board: &Board, turn: usize| -> Vec<_> {
        let flip = |n: usize, bit: usize| if turn & bit == 0 { n } else { 2 - n };
        (Rules::default().cells())
            .map(|c| if turn & 4 == 0 { (c.row(), c.col()) } else { (c.col(), c.row()) })
            .map(|(row, col)| board.get(Cell::new(flip(row, 1), flip(col, 2)).unwrap()))
            .map(|mark| mark.map(|mark| mark == Mark::X))
            .collect()
    };
    let shapes: HashSet<_> = boards.iter().map(|b| (0..8).map(|n| image(b, n)).min()).collect();
    assert_eq!(shapes.len(), 765);
}

#[test]
fn exactly_the_reachable_positions_are_accepted() {
    let mut reachable = HashSet::new();
    for opener in Mark::ALL {
        walk(&mut Game::new(Rules::default(), opener), &mut |game| {
            reachable.insert(Position::from(game));
        });
    }
    let mut accepted = HashSet::new();
    for code in 0..3_usize.pow(9) {
        let grid: String = (0..9).map(|n| ['.', 'X', 'O'][code / 3_usize.pow(n) % 3]).collect();
        let positions = [":x", ":o"].map(|side| format!("{grid}{side}").parse::<Position>());
        let legal = |position: &Position| Game::from_position(position, position.rules()).is_ok();
        accepted.extend(positions.into_iter().flatten().filter(legal));
    }
    assert_eq!(accepted, reachable);
}

#[test]
fn a_refused_move_says_why_and_costs_no_turn() {
    let mut game = played(Rules::default(), "5");
    let before = game.clone();
    assert_eq!(game.play(Cell::new(1, 1).unwrap()), Err(MoveError::Taken));
    assert_eq!(game.play(Cell::new(0, 3).unwrap()), Err(MoveError::OffBoard));
    assert_eq!(game, before);
}

#[test]
fn a_line_longer_than_the_win_length_wins_whole() {
    let game = played(Rules::new(7, 6).unwrap(), "a1 a3 b1 b3 d1 d4 e1 f6 c1");
    let Some(Outcome::Win { winner: Mark::X, line }) = game.outcome() else { panic!("no win") };
    assert_eq!(line.cells().map(|cell| cell.to_string()).collect::<String>(), "a1b1c1d1e1");
}

#[test]
fn under_misere_the_line_loses() {
    let game = played(Rules::default().with_misere(true), "1 4 2 5 3");
    assert_eq!(game.outcome().and_then(Outcome::winner), Some(Mark::O));
    assert!(game.board().o_wins() && !game.board().x_wins());
}

#[test]
fn the_win_length_follows_the_shorter_side() {
    let length = |(cols, rows)| Rules::new(cols, rows).ok().map(Rules::win_length);
    let sizes = [(15, 3), (4, 4), (7, 9), (8, 8), (2, 3), (3, 16)];
    assert_eq!(sizes.map(length), [Some(3), Some(4), Some(4), Some(5), None, None]);
}
