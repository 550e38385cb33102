//! What each board is called, and how it is played.

use tictactoe::variant::Variant;
use tictactoe::{Options, Rules};

use crate::boards;
use crate::boards::Theory;

/// The board alone: `7x6`.
pub fn board_name(variant: Variant) -> String {
    match variant {
        Variant::Row(_) => variant.spelling(),
        Variant::Ultimate => "Ultimate".into(),
    }
}

/// With whatever is unusual in its rules: `3x3 misère`, `7x6 (5)`.
pub fn game_name(variant: Variant) -> String {
    let Options { win_length, misere } = variant.options();
    let length = win_length.map(|length| format!(" ({length})")).unwrap_or_default();
    format!("{}{length}{}", board_name(variant), if misere { " misère" } else { "" })
}

/// The heading of this board's lessons.
pub fn course_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Row(rules) if rules.has_spot_numbers() => "Tic-tac-toe",
        Variant::Row(_) => "Five in a row",
        Variant::Ultimate => "Ultimate",
    }
}

/// What a line does for the side that makes it.
fn verb(rules: Rules) -> &'static str {
    if rules.is_misere() { "loses" } else { "wins" }
}

/// `3 in a row wins`.
pub fn goal(variant: Variant) -> String {
    match variant {
        Variant::Row(rules) => format!("{} in a row {}", rules.win_length(), verb(rules)),
        Variant::Ultimate => "Win 3 in a row".into(),
    }
}

/// The goal, where a look at the board does not tell it.
pub fn goal_reminder(variant: Variant) -> Option<String> {
    variant.as_row().filter(|&rules| rules != Rules::default()).map(|_| goal(variant))
}

/// A line for the menu.
pub fn board_summary(variant: Variant) -> String {
    let goal = goal(variant);
    match variant {
        Variant::Row(rules) if rules == Rules::default() => {
            format!("{goal}. For a bigger game, change the board.")
        }
        Variant::Row(_) if boards::theory(variant) == Theory::FirstPlayerWins => {
            format!("{goal}. With best play, whoever opens wins.")
        }
        Variant::Row(_) => format!("{goal}."),
        Variant::Ultimate => "Nine boards in one. Your spot picks their next board.".into(),
    }
}

/// A paragraph for the instructions.
pub fn rules_text(variant: Variant) -> String {
    let rules = match variant {
        Variant::Row(rules) => rules,
        Variant::Ultimate => return section("[ultimate rules]").join(" "),
    };
    let length = rules.win_length();
    let more = if rules.cols().max(rules.rows()) > length { " or more" } else { "" };
    format!(
        "X and O take turns on a {} board. The first to get {length}{more} in a row, across, \
         down or on a diagonal, {}. A full board with no line is a draw.",
        board_name(variant),
        verb(rules)
    )
}

/// A few sentences for a beginner.
pub fn how_to_win(variant: Variant) -> Vec<&'static str> {
    section(match variant {
        Variant::Row(rules) if rules.is_misere() && rules.area() % 2 == 1 => {
            "[misere with a centre]"
        }
        Variant::Row(rules) if rules.is_misere() => "[misere]",
        Variant::Row(rules) if rules.has_spot_numbers() => "[classic]",
        Variant::Row(_) => "[bigger]",
        Variant::Ultimate => "[ultimate]",
    })
}

/// The lines under `heading` in the instructions' text.
fn section(heading: &str) -> Vec<&'static str> {
    include_str!("../../../../assets/instructions.txt")
        .lines()
        .skip_while(|line| *line != heading)
        .skip(1)
        .take_while(|line| !line.is_empty())
        .collect()
}
