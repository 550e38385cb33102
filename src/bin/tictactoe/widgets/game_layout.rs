//! The layout of the screens that show a board.

use ratatui::layout::{Rect, Size};
use tictactoe::variant::Variant;

use super::board::{BoardLayout, Scale};
use super::centred;

/// The minimum width of a player's panel beside the board, in columns.
const PANEL_WIDTH: u16 = 16;
/// The minimum height of a panel beside the board, in rows: the box with a player's name and score,
/// a blank row, and the lines of text below it.
pub const PANEL_HEIGHT: u16 = 9;
/// The full height of the text under the board, in rows: three for the coloured band that shows a
/// result, and one for the sentence below it.
const CAPTION_HEIGHT: u16 = 4;
const MIN_CAPTION_HEIGHT: u16 = 2;
const CAPTION_WIDTH: u16 = 100;
const MIN_CAPTION_WIDTH: u16 = 50;

/// The place of the players and the score: in panels beside the board, or in a header line.
#[derive(Clone, Copy, Debug)]
pub enum Surround {
    Panels([Rect; 2]),
    /// A single line for the players and the score at the top of the screen, used when panels do
    /// not fit beside the board.
    Header(Rect),
}

/// The screen areas of the board, the players and the text under the board.
#[derive(Clone, Copy, Debug)]
pub struct GameLayout {
    pub board: BoardLayout,
    pub surround: Surround,
    /// The screen area of the status line and messages, just below the board.
    pub caption: Rect,
}

impl GameLayout {
    /// Returns the layout with the largest board that fits a screen of `size`. If none fits, the
    /// error is the minimum screen size.
    pub fn new(size: Size, variant: Variant) -> Result<Self, Size> {
        let largest = (size.height / variant.rows() as u16)
            .min(size.width / 2 / variant.cols() as u16)
            .min(1000);

        let scales = Scale::all(variant, largest + 1);
        scales.into_iter().find_map(|scale| Self::with(size, variant, scale)).ok_or_else(|| {
            let board = BoardLayout::size(variant, Scale::smallest(variant));
            let margins = BoardLayout::margins(variant, Scale::smallest(variant));
            // The minimum size is the smallest board and caption, plus 2 rows for the header and
            // the footer.
            Size::new(
                board.width + 2 * margins.sides,
                board.height + margins.top + MIN_CAPTION_HEIGHT + 2,
            )
        })
    }

    fn with(size: Size, variant: Variant, scale: Scale) -> Option<Self> {
        let board = BoardLayout::size(variant, scale);
        let margins = BoardLayout::margins(variant, scale);
        let beside = size.width.checked_sub(board.width + 2 * margins.sides)? / 2;
        let panels = beside > PANEL_WIDTH && board.height >= PANEL_HEIGHT;
        let above = u16::from(!panels) + margins.top;
        let below = size.height.checked_sub(above + board.height + margins.bottom + 1)?;
        // Require more caption rows under larger cells, so that large marks shrink to make room for
        // text, but the grid lines are dropped only as a last resort.
        let min_caption = match scale.cell.height {
            5.. => CAPTION_HEIGHT,
            height if scale.is_ruled() && (height >= 2 || variant.has_spot_numbers()) => {
                MIN_CAPTION_HEIGHT + 1
            }
            _ => MIN_CAPTION_HEIGHT,
        };
        if below < min_caption {
            return None;
        }
        let caption = below.min(CAPTION_HEIGHT);
        let area = centred(size, board.width, above + (below - caption) / 2, board.height);
        let surround = if panels {
            let width = (beside - 2).clamp(PANEL_WIDTH, PANEL_WIDTH + 1);
            let distance = margins.sides + ((beside - width).div_ceil(2)).min(6);
            let panel = |x| Rect::new(x, area.y, width, area.height);
            Surround::Panels([panel(area.x - distance - width), panel(area.right() + distance)])
        } else {
            Surround::Header(Rect::new(0, 0, size.width, 1))
        };
        // Keep the caption off the screen's edges if there is width to spare.
        let width = (size.width - 2).clamp(MIN_CAPTION_WIDTH, CAPTION_WIDTH);
        let caption = centred(size, width, area.bottom() + margins.bottom, caption);
        Some(Self { board: BoardLayout { variant, scale, area }, surround, caption })
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;

    #[test]
    fn at_every_size_the_board_is_centred_whole_and_clickable() {
        for (cols, rows) in [(3, 3), (5, 5), (15, 15), (3, 15), (15, 3)] {
            let variant = tictactoe::Rules::new(cols, rows).unwrap().into();
            for size in (0..=200)
                .chain([500])
                .flat_map(|width| (0..=60).chain([150]).map(move |height| Size::new(width, height)))
            {
                let layout = match GameLayout::new(size, variant) {
                    Ok(layout) => layout,
                    Err(needed) => {
                        assert!(needed.width > size.width || needed.height > size.height);
                        assert!(GameLayout::new(needed, variant).is_ok());
                        continue;
                    }
                };
                let area = layout.board.area;
                assert!(area.x.abs_diff(size.width - area.right()) <= 1, "{size}");
                assert!(
                    area.bottom() <= layout.caption.y && layout.caption.bottom() < size.height,
                    "{size}"
                );
                if let Surround::Panels([left, right]) = layout.surround {
                    assert!(left.right() < area.x && right.right() <= size.width, "{size}");
                }
                let corner = Position::new(area.right() - 1, area.bottom() - 1);
                assert_eq!(layout.board.cell_at(corner), variant.cells().last());
            }
        }
    }
}
