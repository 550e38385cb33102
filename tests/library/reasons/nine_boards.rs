//! What a move of Ultimate does, found from a table of the eight lines.

use tictactoe::coach::{Fault, Idea};
use tictactoe::ultimate::{self, board_of, spot_of};
use tictactoe::variant::Game;
use tictactoe::{Cell, Mark};

use super::{Choice, after};

const LINES: [[usize; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

fn boards(game: &Game) -> &ultimate::Game {
    game.as_ultimate().unwrap()
}

fn lines_through(place: usize) -> impl Iterator<Item = [usize; 3]> {
    LINES.into_iter().filter(move |line| line.contains(&place))
}

fn at(game: &Game, board: usize, spot: usize) -> Option<Mark> {
    game.get(ultimate::cell(board, spot).unwrap())
}

/// For each line of its board through `cell` that `mark` can make, how many marks it holds.
fn marks_by_line(game: &Game, cell: Cell, mark: Mark) -> Vec<usize> {
    lines_through(spot_of(cell))
        .map(|line| line.map(|spot| at(game, board_of(cell), spot)))
        .filter(|line| !line.contains(&Some(!mark)))
        .map(|line| line.iter().flatten().count())
        .collect()
}

fn wins_board(game: &Game, cell: Cell, mark: Mark) -> bool {
    game.get(cell).is_none() && marks_by_line(game, cell, mark).contains(&2)
}

fn blocks(game: &Game, cell: Cell) -> bool {
    wins_board(game, cell, !game.to_move())
}

fn makes_two(game: &Game, cell: Cell) -> bool {
    marks_by_line(game, cell, game.to_move()).contains(&1)
}

fn can_win_board(game: &Game) -> bool {
    game.legal_moves().into_iter().any(|cell| wins_board(game, cell, game.to_move()))
}

fn wins_game(game: &Game, cell: Cell) -> bool {
    after(game, cell).outcome().is_some_and(|outcome| outcome.winner().is_some())
}

fn is_sent_to(game: &Game, board: u8) -> bool {
    boards(game).forced_board() == Some(board.into())
}

fn is_free(game: &Game) -> bool {
    let moves = game.legal_moves();
    moves.iter().any(|&cell| board_of(cell) != board_of(moves[0]))
}

fn is_trapped(game: &Game, board: u8) -> bool {
    let mut nexts = game.legal_moves().into_iter().map(|cell| after(game, cell));
    is_sent_to(game, board)
        && !can_win_board(game)
        && nexts.all(|next| is_free(&next) || can_win_board(&next))
}

/// For each line of boards through `board` that `mark` can make, how many of them it has won.
fn boards_by_line(game: &Game, board: u8, mark: Mark) -> Vec<usize> {
    let game = boards(game);
    let closed = |line: [usize; 3]| line.into_iter().filter(|&board| game.is_closed(board));
    lines_through(board.into())
        .filter(|&line| closed(line).all(|board| game.winner_of(board) == Some(mark)))
        .map(|line| closed(line).count())
        .collect()
}

fn is_minor(game: &Game, board: u8, mark: Mark) -> bool {
    let own = boards_by_line(game, board, mark);
    own.len() <= 2 && own.iter().chain(&boards_by_line(game, board, !mark)).all(|&won| won == 0)
}

pub fn idea_is_true(game: &Game, cell: Cell, idea: Idea) -> bool {
    let us = game.to_move();
    let next = after(game, cell);
    let is_in = |board: u8| board_of(cell) == usize::from(board);
    let wins = |board: u8| is_in(board) && wins_board(game, cell, us);
    let mut others = game.legal_moves().into_iter().map(|other| after(game, other));
    match idea {
        Idea::WinsBoard(board) => wins(board),
        Idea::WinsBoardInLine(board) => {
            wins(board) && boards_by_line(game, board, us).iter().any(|&won| won > 0)
        }
        Idea::WinsBoardTheyNeed(board) => {
            wins(board) && boards_by_line(game, board, !us).contains(&2)
        }
        Idea::DefendsBoard(board) => is_in(board) && blocks(game, cell),
        Idea::ThreatensBoard(board) => is_in(board) && makes_two(game, cell),
        Idea::SpoilsLineIn(board) => is_in(board) && marks_by_line(game, cell, !us).contains(&1),
        Idea::TakesCentreOf(board) => is_in(board) && spot_of(cell) == 5,
        Idea::SetsTrap(board) => is_trapped(&next, board),
        Idea::KeepsOutOf(board) => {
            next.legal_moves().into_iter().all(|reply| board_of(reply) != usize::from(board))
                && others.any(|other| is_sent_to(&other, board) && can_win_board(&other))
        }
        Idea::GivesNoFreeMove => !is_free(&next) && others.any(|other| is_free(&other)),
        Idea::GivesHarmlessFreeMove => is_free(&next) && !can_win_board(&next),
        Idea::SendsToFreshBoard(board) => {
            is_sent_to(&next, board)
                && (1..=9).all(|spot| at(&next, board.into(), spot) != Some(!us))
        }
        Idea::SendsToMinorBoard(board) => is_sent_to(&next, board) && is_minor(&next, board, !us),
        Idea::SendsToQuietBoard(board) => is_sent_to(&next, board) && !can_win_board(&next),
        _ => false,
    }
}

pub fn fault_is_true(game: &Game, choice: Choice, fault: Fault) -> bool {
    let Choice { cell, best, reply } = choice;
    let us = game.to_move();
    let next = after(game, cell);
    let instead = after(game, best);
    let mut replies = next.legal_moves().into_iter();
    let best_is_in = |board: u8| board_of(best) == usize::from(board);
    let sends_to = |board| is_sent_to(&next, board) && !is_sent_to(&instead, board);
    match fault {
        Fault::MissesWin(spot) => wins_game(game, spot) && !wins_game(game, cell),
        Fault::GivesGame(board) => {
            replies.any(|reply| board_of(reply) == usize::from(board) && wins_game(&next, reply))
        }
        Fault::GivesBoard(board) => is_sent_to(&next, board) && can_win_board(&next),
        Fault::GivesFreeMove => is_free(&next),
        Fault::WinsMinorBoard(board) => {
            board_of(cell) == usize::from(board)
                && wins_board(game, cell, us)
                && is_minor(game, board, us)
        }
        Fault::PassesUpBoard(board) => {
            boards(&instead).winner_of(board.into()) == Some(us)
                && boards(&next).winner_of(board.into()).is_none()
        }
        Fault::LeavesBoardOpen(board) => {
            best_is_in(board)
                && !boards(&next).is_closed(board.into())
                && wins_board(&next, best, !us)
        }
        Fault::SendsWhereEverySpotHelps(board) => {
            sends_to(board) && replies.all(|reply| makes_two(&next, reply) || blocks(&next, reply))
        }
        Fault::AllowsTrap(board) => is_trapped(&after(&next, reply.unwrap()), board),
        Fault::AllowsThreat(board) => sends_to(board) && makes_two(&next, reply.unwrap()),
        Fault::AllowsBlock(board) => sends_to(board) && blocks(&next, reply.unwrap()),
        Fault::MissesThreat(board) => {
            best_is_in(board) && makes_two(game, best) && !makes_two(game, cell)
        }
        Fault::SendsToBegunBoard(board) => {
            let marks = |game: &Game| {
                let board = boards(game).forced_board().unwrap();
                (1..=9).filter(|&spot| at(game, board, spot) == Some(!us)).count()
            };
            sends_to(board) && marks(&next) > marks(&instead)
        }
        Fault::SendsToBetterBoard(board) => {
            let other = boards(&instead).forced_board().unwrap();
            sends_to(board) && lines_through(board.into()).count() > lines_through(other).count()
        }
        Fault::TakesWeakerSpot(spot) => {
            spot == best
                && marks_by_line(game, best, us).len() > marks_by_line(game, cell, us).len()
        }
        _ => false,
    }
}
