//! Ultimate's nine boards: their frames, which of them are in play, and who has won them.

use ratatui::layout::{Margin, Rect};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use tictactoe::ultimate::{self, Game};
use tictactoe::{Cell, Rules};

use crate::theme::Tone;

use super::pen::Pen;
use super::{BoardView, grid, marks, signs, strike};

/// Each board's number, and its cell of the big board.
fn boards() -> impl Iterator<Item = (usize, Cell)> {
    (1..).zip(Rules::default().cells())
}

pub fn draw(view: &BoardView, pen: &mut Pen) {
    let Some(game) = view.game.as_ultimate() else { return };
    let layout = view.layout;
    let empty_cell = |pen: &mut Pen, cell| {
        let middle = layout.middle(cell);
        let ghost = view.ghost(pen, cell, view.preview && marks::are_shapes(layout));
        if ghost.is_none() && pen.get(middle.x, middle.y) == ' ' {
            let (sign, tone) = view.spot_sign(game, cell);
            pen.centred(middle.x, middle.y, &sign, tone);
        }
        view.write_label(pen, cell, ghost.unwrap_or(middle.y));
    };
    view.frames(pen, game);
    view.cells(pen, |_, mark| mark.into(), empty_cell);
    view.won_boards(pen, game);
    match (view.winning_line(), view.last_move()) {
        (Some(line), _) => strike::solid(pen, layout.boards(), line, view.struck),
        (None, Some(last)) if game.winner_of(ultimate::board_of(last)).is_some() => {
            let place = Cell::new(last.row() / 3, last.col() / 3).unwrap_or(last);
            signs::last_move(pen, layout.boards(), place, Tone::Accent);
        }
        (None, Some(last)) => signs::last_move(pen, layout, last, (!game.to_move()).into()),
        (None, None) => {}
    }
}

impl BoardView<'_> {
    fn is_lit(&self, game: &Game, board: usize) -> bool {
        game.legal_moves().any(|cell| ultimate::board_of(cell) == board)
            && self.chosen_board.is_none_or(|chosen| chosen == board)
    }

    /// The board to which the cursor's spot would send the other side, if it is open by then.
    fn target(&self, game: &Game) -> Option<usize> {
        let mut after = game.clone();
        after.play(self.cursor.filter(|_| self.preview)?).ok()?;
        after.forced_board()
    }

    /// The frames, of which those in play are heavy, and the grids inside them.
    fn frames(&self, pen: &mut Pen, game: &Game) {
        let (lit, quiet): (Vec<_>, Vec<_>) =
            boards().partition(|&(board, _)| self.is_lit(game, board));
        let frame = |place| self.layout.boards().cell(place).outer(Margin::new(1, 1));
        for (these, border, tone) in [
            (&quiet, BorderType::Plain, Tone::Text),
            (&lit, BorderType::Thick, game.to_move().into()),
        ] {
            for &(_, place) in these {
                let block =
                    Block::bordered().border_type(border).merge_borders(MergeStrategy::Exact);
                block.border_style(pen.look.palette.style(tone)).render(frame(place), pen.buf);
            }
        }
        for (board, place) in boards() {
            let top: Rect = frame(place);
            if lit.contains(&(board, place)) {
                grid::draw(pen, self.layout.small_board(place), None);
                pen.put(
                    top.x + 2,
                    top.y,
                    char::from(b'0' + self.keypad.translate(board) as u8),
                    Tone::Accent,
                );
            }
            if self.target(game) == Some(board) {
                pen.centred(
                    top.x + top.width / 2 + 1,
                    top.y,
                    &format!("▾{}▾", !game.to_move()),
                    (!game.to_move()).into(),
                );
            }
        }
    }

    /// What an empty spot shows: its digit where that would place a mark, or else a dot.
    fn spot_sign(&self, game: &Game, cell: Cell) -> (String, Tone) {
        let board = ultimate::board_of(cell);
        let takes_digit =
            game.forced_board().or(self.chosen_board) == Some(board) && !self.overlay.has_sequence;
        if takes_digit {
            (self.keypad.translate(ultimate::spot_of(cell)).to_string(), Tone::Text)
        } else if self.target(game) == Some(board) {
            ("•".into(), (!game.to_move()).into())
        } else {
            ("·".into(), if self.is_lit(game, board) { Tone::Text } else { Tone::Quiet })
        }
    }

    /// Each won board becomes one large mark.
    fn won_boards(&self, pen: &mut Pen, game: &Game) {
        for (board, place) in boards() {
            let Some(mark) = game.winner_of(board) else { continue };
            let big = self.layout.boards();
            let is_new = game.moves().last().map(|&last| ultimate::board_of(last)) == Some(board);
            Clear.render(big.cell(place), pen.buf);
            pen.buf.set_style(big.cell(place), pen.look.palette.style(Tone::Text));
            marks::solid(pen, big, place, mark, mark.into(), if is_new { self.drawn } else { 1.0 });
        }
    }
}
