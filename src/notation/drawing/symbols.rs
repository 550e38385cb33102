//! The many signs for a mark, an empty cell and a border, brought down to ASCII.

use crate::board::Mark;
use crate::notation::error::PositionError;

const BLACK_STONES: [char; 2] = ['●', '⚫'];

/// Each plain character, and those that stand for it. Some are Cyrillic and Greek look-alikes.
const LOOK_ALIKES: [(char, &str); 8] = [
    ('X', "хХχΧ×✕✖✗✘╳❌●⚫"),
    ('O', "оОοΟ○◯〇⭕⚪"),
    ('.', "·•∙⋅□⬜⬛＊"),
    ('-', "─━═–—−"),
    ('|', "│┃║¦"),
    ('+', "┼┬┴├┤┌┐└┘╭╮╰╯╋┳┻┣┫┏┓┗┛╬╦╩╠╣╔╗╚╝"),
    ('\'', "‘’"),
    ('"', "“”"),
];

/// `text` with one row a line, and with the quotes and brackets of program code taken out.
pub(super) fn plain(text: &str) -> Result<String, PositionError> {
    if text.contains(BLACK_STONES) && text.contains(['x', 'X']) {
        return Err(PositionError::Uncertainty("whether the black stones or the crosses are X"));
    }
    let mut text = text.replace("\\n", "\n").replace('…', "...");
    for nothing in ["None", "null", "nil"] {
        text = text.replace(nothing, ".");
    }
    if text.contains('│') {
        // The game's own cursor, on an empty cell.
        text = text.replace("[x]", "   ").replace("[o]", "   ");
    }
    let text: String = text.chars().map(ascii).collect();
    Ok(without_grid_lines(&without_brackets(&unquoted(&text))))
}

/// Stones may stand where lines cross, as in `+-X-+`. The lines between them are then no cells.
fn without_grid_lines(text: &str) -> String {
    let is_on_a_line =
        |line: &str| line.contains(['X', 'O']) && line.contains('+') && line.contains('-');
    if !text.lines().any(is_on_a_line) {
        return text.into();
    }
    let lines = text.lines().filter(|line| line.contains(|sign| !"| ".contains(sign)));
    lines.map(|line| line.replace('-', " ")).collect::<Vec<_>>().join("\n")
}

fn ascii(symbol: char) -> char {
    match symbol {
        '\n' | '/' | ';' => '\n',
        ':' | '(' | ')' => ' ',
        '！'..='～' => ascii(char::from((symbol as u32 - 0xfee0) as u8)),

        _ => LOOK_ALIKES
            .iter()
            .find(|(_, others)| others.contains(symbol))
            .map_or(symbol, |entry| entry.0),
    }
}

/// In a list, a space in quotes or nothing in quotes is an empty cell.
fn unquoted(text: &str) -> String {
    let parts: Vec<_> = text.split(['\'', '"']).collect();
    let part = |(index, part): (usize, &&str)| match *part {
        _ if index % 2 == 0 || parts.len() <= 3 => (*part).into(),
        "" => ".".into(),
        quoted => quoted.replace(' ', "."),
    };
    parts.iter().enumerate().map(part).collect()
}

/// A bracket closes a row, unless it holds only one cell, as in `[X][ ][O]`.
fn without_brackets(text: &str) -> String {
    let text = text.replace('{', "[").replace('}', "]").replace("[ ]", "[.]");
    let mut pieces: Vec<_> = text.split(']').collect();
    let mut plain = String::new();
    let end = pieces.pop().unwrap_or_default();
    for piece in pieces {
        let (before, inside) = piece.rsplit_once('[').unwrap_or((piece, ""));
        let is_cell = inside.chars().count() == 1;
        if is_cell {
            plain.extend([before, inside]);
        } else {
            let before = before.trim_matches(|c: char| c.is_whitespace() || ",[".contains(c));
            plain.extend([before, "\n", &on_one_line(inside), "\n"]);
        }
    }
    plain + end
}

/// An indented list has a line for each of its cells.
fn on_one_line(list: &str) -> String {
    let items = list.lines().map(str::trim);
    let is_indented = items.clone().all(|item| item.trim_end_matches(',').chars().count() <= 1);
    if is_indented { items.collect() } else { list.into() }
}

/// What one cell holds. A number is an empty spot.
pub(super) fn mark(cell: &str) -> Result<Option<Mark>, PositionError> {
    match cell {
        "x" | "X" => Ok(Some(Mark::X)),
        "o" | "O" => Ok(Some(Mark::O)),
        "" | "." | "_" | "-" | "+" => Ok(None),
        _ if cell.parse::<usize>().is_ok() => Ok(None),
        _ if cell.contains(|c: char| c.is_ascii_digit()) && cell.parse::<f32>().is_ok() => {
            Err(PositionError::Numbers)
        }

        _ => Err(cell.chars().find(|c| !"xXoO._- ".contains(*c)).map_or(
            PositionError::Uncertainty("where one cell ends and the next begins"),
            PositionError::Stray,
        )),
    }
}
