//! The text of the Instructions screen.

use ratatui::text::{Line, Span};
use tictactoe::Cell;
use tictactoe::variant::Variant;

use crate::config::Keypad;
use crate::learn::Topic;
use crate::theme::Tone;
use crate::widgets::keymap::Binding;
use crate::widgets::{Page, keymap};
use crate::{boards, words};

/// The width, in columns, reserved in the instructions for the diagram of spot names when the key
/// list is beside it.
const GRID_WIDTH: usize = 24;

pub const GAME_KEYS: [Binding; 7] = [
    keymap::TIP,
    keymap::SPOTS,
    keymap::UNDO,
    keymap::RESTART,
    keymap::HELP,
    keymap::BACK,
    keymap::QUIT,
];

pub fn exercise_keys(topic: Topic) -> Vec<Binding> {
    let mut keys = vec![keymap::TIP.with_help("a tip; again, for the answer")];
    if !matches!(topic, Topic::Lesson(_)) {
        keys.push(keymap::NEXT.with_help("skip this one"));
    }
    keys.extend([keymap::HELP, keymap::BACK.with_help("go back"), keymap::QUIT.with_help("quit")]);
    keys
}

/// Fills `page` with the rules of `variant`, a sample grid, the keys and advice on winning. The key
/// list has the keys that place a mark, followed by `others`.
pub fn instructions(variant: Variant, keypad: Keypad, others: &[Binding], mut page: Page) -> Page {
    let blank = page.clone();

    page.paragraph(&words::rules_text(variant), Tone::Text);

    let mut grid = grid(variant, keypad, blank.clone()).lines;
    if page.width >= 2 * GRID_WIDTH + 20 {
        let keys = keys(variant, others, Page { width: page.width - GRID_WIDTH, ..blank }).lines;
        grid.resize_with(keys.len(), Line::default);
        for (line, key) in grid.iter_mut().zip(keys) {
            line.push_span(Span::raw(" ".repeat(GRID_WIDTH - line.width())));
            line.extend(key);
        }
    } else {
        grid.extend(keys(variant, others, blank).lines);
    }
    page.lines.extend(grid);

    page.heading("How to win");
    for advice in words::how_to_win(variant) {
        page.hanging("• ", Tone::Quiet, advice);
    }
    page
}

/// Adds to `page` a 3x3 grid of spot numbers or, for a bigger board, of the cell names in its top
/// left corner.
fn grid(variant: Variant, keypad: Keypad, mut page: Page) -> Page {
    let (heading, sample) = match variant {
        Variant::Row(_) => ("The spots", variant),
        Variant::Ultimate => ("Boards and spots", Variant::default()),
    };
    page.heading(heading);

    let numbered = sample.has_spot_numbers();
    for row in 0..3 {
        if row > 0 {
            let across = "─".repeat(if numbered { 3 } else { 4 });
            page.paragraph(&[across.as_str(); 3].join("┼"), Tone::Grid);
        }
        let names =
            (0..3).filter_map(|col| Cell::new(row, col)).map(|cell| keypad.cell_name(sample, cell));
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

fn keys(variant: Variant, others: &[Binding], mut page: Page) -> Page {
    let by_name = match variant {
        Variant::Row(rules) if rules.has_spot_numbers() => keymap::DIGITS,
        Variant::Row(_) => keymap::GO_TO,
        Variant::Ultimate => {
            keymap::DIGITS.with_help("a spot; with a free choice, the board first")
        }
    };
    list_keys(&[&[keymap::MOVE, keymap::PLACE, by_name], others].concat(), &mut page);
    page
}

pub fn menu_keys(page: &mut Page) {
    page.heading("On the menu");
    add_keys(
        &[
            keymap::CONTINUE.with_help("go on with a game that you left"),
            keymap::DISCARD.with_help("on Continue: throw that game away, or all of them"),
            keymap::NEXT.with_help("take the next step that the menu suggests"),
            keymap::STATS.with_help("your stats"),
            keymap::OPEN.with_help("open a game that a friend has sent, or a file"),
        ],
        page,
    );
}

pub fn result_help(mut page: Page) -> Page {
    page.paragraph(
        "The game is over. From here you can play again, or look back at it.",
        Tone::Text,
    );
    list_keys(
        &[
            keymap::SUBMIT.with_help("play again (or r, or a click on the result)"),
            keymap::LEFT_RIGHT.with_help("choose the difficulty for the next game"),
            keymap::REVIEW.with_help("go through the game with the coach"),
            keymap::LESSON.with_help("after a loss on 3x3: the lesson that would have saved it"),
            keymap::NEXT.with_help("take the next step that is suggested"),
            keymap::COPY,
            keymap::UNDO,
            keymap::BACK,
            keymap::QUIT.with_help("quit"),
        ],
        &mut page,
    );
    page
}

pub fn review_help(variant: Variant, mut page: Page) -> Page {
    page.paragraph(
        "A review goes through the game with the coach. It opens at your worst mistake, and says \
         why. On a big board, the graph shows who was ahead: X above the middle, and O below.",
        Tone::Text,
    );
    let mut keys = vec![
        keymap::EARLIER.with_help("the move before"),
        keymap::LATER.with_help("the move after"),
        keymap::MISTAKES,
        keymap::FIRST,
        keymap::LAST,
        keymap::WHY,
        keymap::TIP.with_help("the best move here; again, to see it played out"),
        keymap::SPOTS,
    ];
    keys.extend(boards::has_chances(variant).then_some(keymap::SUMMARY));
    keys.extend([
        keymap::NUMBERS,
        keymap::COPY,
        keymap::PLACE.with_help("look for a better move; the coach says if it holds"),
        keymap::ANALYSE,
        keymap::BACK.with_help("go back"),
        keymap::QUIT.with_help("quit"),
    ]);
    list_keys(&keys, &mut page);
    page
}

pub fn analysis_help(mut page: Page) -> Page {
    page.paragraph(
        "Here you move both sides, to see what would have happened. The best moves are marked on \
         the board with their chances, out of 100. W3 is a sure win in three moves, L3 is a sure \
         loss, and D is a draw. The numbers on the board show what could follow. In Ultimate, 3·9 \
         is board 3, spot 9. The coach looks further here than in the review, so its chances may \
         differ. Nothing that you do here counts in your stats.",
        Tone::Text,
    );
    list_keys(
        &[
            keymap::MOVE,
            keymap::PLACE,
            keymap::UNDO.with_help("take a move back"),
            keymap::NEXT.with_help("play it again, or go on with the game"),
            keymap::PLAY_ON,
            keymap::NEXT_MISTAKE,
            keymap::NEXT_BEST,
            keymap::WHY.with_help("watch what could follow that move"),
            keymap::TIP.with_help("hide the best moves, or show them"),
            keymap::COPY.with_help("copy the moves so far"),
            keymap::BACK.with_help("go back; the moves that you tried are kept"),
        ],
        &mut page,
    );
    page
}

fn list_keys(bindings: &[Binding], page: &mut Page) {
    page.heading("Keys");
    add_keys(bindings, page);
}

fn add_keys(bindings: &[Binding], page: &mut Page) {
    for binding in bindings {
        page.hanging(&format!("{binding:7}"), Tone::Strong, binding.help);
    }
}
