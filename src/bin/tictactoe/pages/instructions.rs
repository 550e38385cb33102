//! What the Instructions screen says.

use ratatui::text::{Line, Span};
use tictactoe::variant::Variant;

use crate::config::Keypad;
use crate::keymap::{BACK, DIGITS, GO_TO, HELP, MOVE, PLACE, QUIT, RESTART, SPOTS, TIP, UNDO};
use crate::play::words;
use crate::theme::Tone;

use super::Page;

const HOW_TO_WIN: &str = include_str!("../../../../assets/instructions.txt");
/// The room that the grid takes when the keys stand beside it.
const GRID_WIDTH: usize = 24;

pub fn instructions(variant: Variant, keypad: Keypad, mut page: Page) -> Page {
    let blank = page.clone();
    let length = variant.grid().win_length();
    let fate = if variant.grid().is_misere() { "loses" } else { "wins" };
    let more =
        if variant.grid().cols().max(variant.grid().rows()) > length { " or more" } else { "" };
    let goal = format!(
        "X and O take turns on a {} board. The first to get {length}{more} in a row, across, down or \
         on a diagonal, {fate}. A full board with no line is a draw.",
        words::size(variant)
    );
    let goal = if variant == Variant::Ultimate {
        section("[ultimate rules]").collect::<Vec<_>>().join(" ")
    } else {
        goal
    };
    page.paragraph(&goal, Tone::Text);

    let mut grid = grid(variant, keypad, blank.clone()).lines;
    if page.width >= 2 * GRID_WIDTH + 20 {
        let keys = keys(variant, Page { width: page.width - GRID_WIDTH, ..blank }).lines;
        grid.resize_with(keys.len(), Line::default);
        for (line, key) in grid.iter_mut().zip(keys) {
            line.push_span(Span::raw(" ".repeat(GRID_WIDTH - line.width())));
            line.extend(key);
        }
    } else {
        grid.extend(keys(variant, blank).lines);
    }
    page.lines.extend(grid);

    page.heading("How to win");
    let advice = match (variant.grid().is_misere(), variant.grid().has_spot_numbers()) {
        _ if variant == Variant::Ultimate => "[ultimate]",
        (true, _) if variant.grid().area() % 2 == 1 => "[misere with a centre]",
        (true, _) => "[misere]",
        (false, true) => "[classic]",
        (false, false) => "[bigger]",
    };
    section(advice).for_each(|line| page.hanging(("• ", Tone::Quiet), line));
    page
}

fn section(heading: &str) -> impl Iterator<Item = &'static str> {
    HOW_TO_WIN
        .lines()
        .skip_while(move |line| *line != heading)
        .skip(1)
        .take_while(|line| !line.is_empty())
}

/// The spot numbers, or on a bigger board the names in its top left corner.
fn grid(variant: Variant, keypad: Keypad, mut page: Page) -> Page {
    page.heading(if variant == Variant::Ultimate { "Boards and spots" } else { "The spots" });
    let variant = variant.as_row().map_or(Variant::default(), Variant::from);
    let numbered = variant.grid().has_spot_numbers();
    for row in 0..3 {
        if row > 0 {
            let across = "─".repeat(if numbered { 3 } else { 4 });
            page.paragraph(&[across.as_str(); 3].join("┼"), Tone::Grid);
        }
        let names = (0..3)
            .filter_map(|col| variant.grid().cell(row, col))
            .map(|cell| keypad.name(variant, cell));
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

fn keys(variant: Variant, mut page: Page) -> Page {
    page.heading("Keys");
    let by_name = match variant.as_row() {
        None => DIGITS.helps("that spot; with a free choice, the board first"),
        Some(rules) if rules.has_spot_numbers() => DIGITS,
        Some(_) => GO_TO,
    };
    for binding in [MOVE, PLACE, by_name, TIP, SPOTS, UNDO, RESTART, HELP, BACK, QUIT] {
        page.hanging((&format!("{binding:7}"), Tone::Strong), binding.help);
    }
    page
}
