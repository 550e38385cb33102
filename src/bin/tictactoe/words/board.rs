//! The names of the game variants, and descriptions of their rules.

use tictactoe::variant::Variant;
use tictactoe::{Options, Rules};

use crate::boards;
use crate::boards::Theory;

/// Returns the name of the board without its rules, such as `7x6` or `Ultimate`.
pub fn board_name(variant: Variant) -> String {
    match variant {
        Variant::Row(_) => variant.spelling(),
        Variant::Ultimate => "Ultimate".into(),
    }
}

/// Returns the board's name with any non-default rules, such as `3x3 misère` or `7x6 (5)`.
pub fn game_name(variant: Variant) -> String {
    let Options { win_length, misere } = variant.options();
    let length = win_length.map(|length| format!(" ({length})")).unwrap_or_default();
    format!("{}{length}{}", board_name(variant), if misere { " misère" } else { "" })
}

/// Returns the heading of the lessons for `variant`.
pub fn course_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Row(rules) if rules.has_spot_numbers() => "Tic-tac-toe",
        Variant::Row(_) => "Five in a row",
        Variant::Ultimate => "Ultimate",
    }
}

/// Returns what completing a line does for a side: `wins`, or `loses` under misère.
fn verb(rules: Rules) -> &'static str {
    if rules.is_misere() { "loses" } else { "wins" }
}

/// Returns the goal of `variant` as a short phrase, such as `3 in a row wins`.
pub fn goal(variant: Variant) -> String {
    match variant {
        Variant::Row(rules) => format!("{} in a row {}", rules.win_length(), verb(rules)),
        Variant::Ultimate => "Win 3 in a row".into(),
    }
}

/// Returns the goal for display beside the board, or `None` for the classic game and Ultimate,
/// where it is obvious.
pub fn goal_reminder(variant: Variant) -> Option<String> {
    variant.as_row().filter(|&rules| rules != Rules::default()).map(|_| goal(variant))
}

/// Returns a one-line description of `variant` for the menu.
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

/// Returns the rules of `variant` as a paragraph for the instructions.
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

/// Returns a few lines of strategy advice for a beginner at `variant`.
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

/// Returns the lines under `heading` in `assets/instructions.txt`, up to the next blank line.
fn section(heading: &str) -> Vec<&'static str> {
    include_str!("../../../../assets/instructions.txt")
        .lines()
        .skip_while(|line| *line != heading)
        .skip(1)
        .take_while(|line| !line.is_empty())
        .collect()
}
