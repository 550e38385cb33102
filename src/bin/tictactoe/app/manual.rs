//! What the Instructions screen says.

use tictactoe::Rules;

use crate::config::{Keypad, Value};
use crate::page::Page;
use crate::theme::Tone;
use crate::util::text;

use super::bindings::{BACK, DIGITS, HELP, MOVE, PLACE, QUIT, RESTART, SPOTS, TIP, UNDO};

const HOW_TO_WIN: &str = include_str!("../../../../assets/instructions.txt");
/// The room that the grid takes when the keys stand beside it.
const GRID_WIDTH: usize = 24;

pub(super) fn page(rules: Rules, keypad: Keypad, width: usize) -> Page {
    let mut page = Page::new(width);
    let (length, fate) = (rules.win_length(), if rules.is_misere() { "loses" } else { "wins" });
    let more = if rules.cols().max(rules.rows()) > length { " or more" } else { "" };
    let goal = format!(
        "X and O take turns on a {} board. The first to get {length}{more} in a row, across, down or \
         on a diagonal, {fate}. A full board with no line is a draw.",
        rules.show()
    );
    page.paragraph(&goal, Tone::Text);

    let mut grid = grid(rules, keypad, width);
    if width >= 2 * GRID_WIDTH + 20 {
        let keys = keys(rules, width - GRID_WIDTH);
        grid.lines.resize_with(keys.lines.len(), Default::default);
        for (line, key) in grid.lines.iter_mut().zip(keys.lines) {
            let used: usize = line.spans.iter().map(|span| text::width(&span.0)).sum();
            line.spans.push((" ".repeat(GRID_WIDTH - used), Tone::Text));
            line.spans.extend(key.spans);
        }
    } else {
        grid.lines.extend(keys(rules, width).lines);
    }
    page.lines.extend(grid.lines);

    page.heading("How to win");
    let section = if rules.is_misere() {
        "[misere]"
    } else if length == 3 {
        "[three]"
    } else {
        "[longer]"
    };
    let lines = HOW_TO_WIN.lines().skip_while(|line| *line != section).skip(1);
    for line in lines.take_while(|line| !line.is_empty()) {
        page.hanging(&("• ".into(), Tone::Quiet), line, None);
    }
    page
}

/// The spot numbers, or on a bigger board the names in its top left corner.
fn grid(rules: Rules, keypad: Keypad, width: usize) -> Page {
    let mut page = Page::new(width);
    page.heading("The spots");
    let numbered = rules.has_spot_numbers();
    for row in 0..3 {
        if row > 0 {
            page.line(vec![(
                if numbered {
                    "───┼───┼───"
                } else {
                    "────┼────┼────"
                }
                .into(),
                Tone::Grid,
            )]);
        }
        let cells = (0..3).filter_map(|col| rules.cell(row, col));
        let names = cells.map(|cell| keypad.name(rules, cell));
        let spans =
            names.flat_map(|name| [("│".into(), Tone::Grid), (format!(" {name} "), Tone::Text)]);
        page.line(spans.skip(1).collect());
    }
    if !numbered {
        page.paragraph("and so on", Tone::Quiet);
    }
    page
}

fn keys(rules: Rules, width: usize) -> Page {
    let mut page = Page::new(width);
    page.heading("Keys");
    let digits = rules.has_spot_numbers().then_some(DIGITS);
    for binding in
        [MOVE, PLACE].into_iter().chain(digits).chain([TIP, SPOTS, UNDO, RESTART, HELP, BACK, QUIT])
    {
        page.hanging(&(format!("{:7}", binding.label), Tone::Strong), binding.help, None);
    }
    page
}
