//! Draws Ultimate's nine boards: their frames, which of them are in play, and who has won them.

use ratatui::layout::{Margin, Rect};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, BorderType, Widget};
use tictactoe::ultimate::{Game, board_of, spot_of};
use tictactoe::{Cell, Rules};

use crate::theme::Tone;

use super::painter::Painter;
use super::{BoardView, grid, indicators};

/// The drawing state of one of Ultimate's nine small boards.
struct SmallBoard {
    number: usize,
    /// The position of this small Ultimate board, as a cell of the outer 3x3 grid.
    place: Cell,
    frame: Rect,
    /// Whether the next move may be played in this small Ultimate board.
    is_in_play: bool,
    /// Whether a move at the cursor would send the opponent to this small Ultimate board.
    is_target: bool,
}

pub fn draw(view: &BoardView, painter: &mut Painter) {
    let Some(game) = view.game.as_ultimate() else { return };
    let big = view.layout.boards();
    let target = target(view, game);
    let mut boards = Vec::new();
    for (number, place) in (1..).zip(Rules::default().cells()) {
        let is_legal = game.legal_moves().any(|cell| board_of(cell) == number);
        boards.push(SmallBoard {
            number,
            place,
            frame: big.cell(place).outer(Margin::new(1, 1)),
            is_in_play: is_legal && view.chosen_board.is_none_or(|chosen| chosen == number),
            is_target: target == Some(number),
        });
    }
    frames(view, painter, &boards);
    for board in &boards {
        let is_new = view.last_move().map(board_of) == Some(board.number);
        match game.winner_of(board.number) {
            Some(winner) => view.mark(painter, big, board.place, winner, is_new),
            None if game.is_closed(board.number) => drawn_board(painter, big.cell(board.place)),
            None => open_board(view, painter, game, board),
        }
    }
    match (view.winning_line(), view.last_move()) {
        (Some(line), _) => view.strike(painter, big, line),
        (None, Some(last)) if game.is_closed(board_of(last)) => {
            indicators::last_move(painter, big, boards[board_of(last) - 1].place, Tone::Accent);
        }
        (None, Some(last)) => {
            indicators::last_move(painter, view.layout, last, (!game.to_move()).into());
        }
        (None, None) => {}
    }
}

/// Returns the number of the small Ultimate board that a move at the cursor would send the opponent
/// to. Returns `None` if that board would be closed, the move is illegal, a tip is shown, or
/// `view.shows_target` is off.
fn target(view: &BoardView, game: &Game) -> Option<usize> {
    let mut after = game.clone();
    after.play(view.cursor.filter(|_| view.shows_target && view.overlay.tip.is_none())?).ok()?;
    after.forced_board()
}

/// Draws the small boards' frames and numbers. Boards in play get thick frames, drawn last so that
/// their colour wins on shared edges.
fn frames(view: &BoardView, painter: &mut Painter, boards: &[SmallBoard]) {
    let mark = view.game.to_move();
    for (is_in_play, border, tone) in
        [(false, BorderType::Plain, Tone::Text), (true, BorderType::Thick, mark.into())]
    {
        for board in boards.iter().filter(|board| board.is_in_play == is_in_play) {
            let block = Block::bordered().border_type(border).merge_borders(MergeStrategy::Exact);
            block.border_style(painter.look.palette.style(tone)).render(board.frame, painter.buf);
        }
    }
    for board in boards {
        let Rect { x, y, width, .. } = board.frame;
        let tone = if board.is_in_play { Tone::Accent } else { Tone::Quiet };
        painter.text(x + 2, y, &view.keypad.translate(board.number).to_string(), tone);
        if board.is_target {
            painter.centred(x + width / 2 + 1, y, &format!("▾{}▾", !mark), (!mark).into());
        }
    }
}

/// Draws a small board that is still open. Empty spots show their digits if typing one would place
/// a mark there, and dots otherwise.
fn open_board(view: &BoardView, painter: &mut Painter, game: &Game, board: &SmallBoard) {
    if board.is_in_play {
        grid::lines(painter, view.layout.small_board(board.place));
    }
    let takes_digits = game.forced_board().or(view.chosen_board) == Some(board.number);
    for cell in view.layout.variant.cells().filter(|&cell| board_of(cell) == board.number) {
        if let Some(mark) = game.get(cell) {
            view.mark(painter, view.layout, cell, mark, view.last_move() == Some(cell));
        } else if takes_digits {
            view.empty_cell(
                painter,
                cell,
                &view.keypad.translate(spot_of(cell)).to_string(),
                Tone::Text,
            );
        } else {
            view.empty_cell(
                painter,
                cell,
                "·",
                if board.is_in_play || board.is_target { Tone::Text } else { Tone::Quiet },
            );
        }
    }
}

fn drawn_board(painter: &mut Painter, area: Rect) {
    for at in area.positions() {
        painter.put(at.x, at.y, '░', Tone::Quiet);
    }
    painter.centred(area.x + area.width / 2, area.y + area.height / 2, " drawn ", Tone::Text);
}
