//! What the Instructions screen says.

use ratatui::text::{Line, Span};
use tictactoe::Rules;

use crate::config::Keypad;
use crate::keymap::{BACK, DIGITS, GO_TO, HELP, MOVE, PLACE, QUIT, RESTART, SPOTS, TIP, UNDO};
use crate::play::words;
use crate::theme::Tone;

use super::Page;

const HOW_TO_WIN: &str = include_str!("../../../../assets/instructions.txt");
/// The room that the grid takes when the keys stand beside it.
const GRID_WIDTH: usize = 24;

pub fn instructions(rules: Rules, keypad: Keypad, mut page: Page) -> Page {
    let blank = page.clone();
    let (length, fate) = (rules.win_length(), if rules.is_misere() { "loses" } else { "wins" });
    let more = if rules.cols().max(rules.rows()) > length { " or more" } else { "" };
    let goal = format!(
        "X and O take turns on a {} board. The first to get {length}{more} in a row, across, down or \
         on a diagonal, {fate}. A full board with no line is a draw.",
        words::size(rules)
    );
    page.paragraph(&goal, Tone::Text);

    let mut grid = grid(rules, keypad, blank.clone()).lines;
    if page.width >= 2 * GRID_WIDTH + 20 {
        let keys = keys(rules, Page { width: page.width - GRID_WIDTH, ..blank }).lines;
        grid.resize_with(keys.len(), Line::default);
        for (line, key) in grid.iter_mut().zip(keys) {
            line.push_span(Span::raw(" ".repeat(GRID_WIDTH - line.width())));
            line.extend(key);
        }
    } else {
        grid.extend(keys(rules, blank).lines);
    }
    page.lines.extend(grid);

    page.heading("How to win");
    let section = match (rules.is_misere(), rules.has_spot_numbers()) {
        (true, _) if rules.area() % 2 == 1 => "[misere with a centre]",
        (true, _) => "[misere]",
        (false, true) => "[classic]",
        (false, false) => "[bigger]",
    };
    let lines = HOW_TO_WIN.lines().skip_while(|line| *line != section).skip(1);
    for line in lines.take_while(|line| !line.is_empty()) {
        page.hanging(("• ", Tone::Quiet), line);
    }
    page
}

/// The spot numbers, or on a bigger board the names in its top left corner.
fn grid(rules: Rules, keypad: Keypad, mut page: Page) -> Page {
    page.heading("The spots");
    let numbered = rules.has_spot_numbers();
    for row in 0..3 {
        if row > 0 {
            let across = "─".repeat(if numbered { 3 } else { 4 });
            page.paragraph(&[across.as_str(); 3].join("┼"), Tone::Grid);
        }
        let names =
            (0..3).filter_map(|col| rules.cell(row, col)).map(|cell| keypad.name(rules, cell));
        let spans = names.flat_map(|name| {
            [page.span("│", Tone::Grid), page.span(format!(" {name} "), Tone::Text)]
        });
        let line = spans.skip(1).collect();
        page.lines.push(line);
    }
    if !numbered {
        page.paragraph("and so on", Tone::Quiet);
    }
    page
}

fn keys(rules: Rules, mut page: Page) -> Page {
    page.heading("Keys");
    let by_name = if rules.has_spot_numbers() { DIGITS } else { GO_TO };
    for binding in [MOVE, PLACE, by_name, TIP, SPOTS, UNDO, RESTART, HELP, BACK, QUIT] {
        page.hanging((&format!("{binding:7}"), Tone::Strong), binding.help);
    }
    page
}
