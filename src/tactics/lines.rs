//! Lines that are one or two marks from complete: wins, forcing moves and forks.

use crate::board::{Board, Cell, Line, Mark};

/// A move that would complete a line, and that line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Win {
    pub cell: Cell,
    pub line: Line,
}

/// A move that forces a block: the cell played, and the winning move that it then threatens.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ForcingMove {
    pub cell: Cell,
    pub threat: Win,
}

/// A move that would make two or more threats, each completed on a different cell.
#[derive(Clone, Debug)]
pub(crate) struct Fork {
    pub cell: Cell,
    pub lines: Vec<Line>,
}

/// Returns the lines that `mark` can still complete, each with its number of empty cells.
pub(crate) fn live_lines(board: &Board, mark: Mark) -> impl Iterator<Item = (Line, usize)> {
    board.rules().lines().filter_map(move |line| {
        let mut missing = 0;
        for cell in line.cells() {
            match board.get(cell) {
                None => missing += 1,
                Some(owner) if owner == mark => {}
                Some(_) => return None,
            }
        }
        Some((line, missing))
    })
}

/// Returns the empty cells of `line`.
pub(crate) fn gaps(board: &Board, line: Line) -> impl Iterator<Item = Cell> {
    line.cells().filter(|&cell| board.get(cell).is_none())
}

/// Returns each line that `mark` could complete in one move, with the cell that completes it.
pub(crate) fn wins_with_lines(board: &Board, mark: Mark) -> Vec<Win> {
    live_lines(board, mark)
        .filter(|&(_, missing)| missing == 1)
        .flat_map(|(line, _)| gaps(board, line).map(move |cell| Win { cell, line }))
        .collect()
}

/// Returns each move with which `mark` would threaten to complete a line, in reading order. A move
/// is listed once for each cell on which it threatens to win.
pub(crate) fn forcing_moves(board: &Board, mark: Mark) -> Vec<ForcingMove> {
    let mut moves = Vec::new();
    for (line, _) in live_lines(board, mark).filter(|&(_, missing)| missing == 2) {
        if let [one, other] = gaps(board, line).collect::<Vec<_>>()[..] {
            moves.push(ForcingMove { cell: one, threat: Win { cell: other, line } });
            moves.push(ForcingMove { cell: other, threat: Win { cell: one, line } });
        }
    }
    moves.sort_by_key(|made| (made.cell, made.threat.cell));
    moves.dedup_by_key(|made| (made.cell, made.threat.cell));
    moves
}

/// Returns the forks that `mark` could make, each with the lines that it threatens, in reading
/// order.
pub(crate) fn forks_with_lines(board: &Board, mark: Mark) -> Vec<Fork> {
    forcing_moves(board, mark)
        .chunk_by(|a, b| a.cell == b.cell)
        .filter(|made| made.len() > 1)
        .map(|made| Fork {
            cell: made[0].cell,
            lines: made.iter().map(|made| made.threat.line).collect(),
        })
        .collect()
}

/// Returns whether playing `cell` keeps the opponent of `mark` from forking on the next move:
/// either no fork is left, or the move makes a threat that no forking move blocks.
pub(crate) fn leaves_no_fork(board: &Board, mark: Mark, cell: Cell) -> bool {
    let mut after = board.clone();
    after.set(cell, Some(mark));
    let must_block = wins_with_lines(&after, mark);
    !forks_with_lines(&after, !mark)
        .iter()
        .any(|fork| must_block.iter().all(|t| t.cell == fork.cell))
}
