//! Normalising the many characters for marks, empty cells and borders to ASCII.

use crate::board::Mark;
use crate::notation::error::PositionError;

const BLACK_STONES: [char; 2] = ['●', '⚫'];

/// Pairs of an ASCII character and the Unicode characters that map to it, including Cyrillic and
/// Greek look-alikes.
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

/// Returns `text` with look-alike characters mapped to ASCII, one row per line, and the quotes and
/// brackets of source code removed. Fails if it has both black stones and crosses.
pub(super) fn normalize(text: &str) -> Result<String, PositionError> {
    if text.contains(BLACK_STONES) && text.contains(['x', 'X']) {
        return Err(PositionError::Uncertainty("whether the black stones or the crosses are X"));
    }
    let mut text = text.replace("\\n", "\n").replace('…', "...");
    for nothing in ["None", "null", "nil"] {
        text = text.replace(nothing, ".");
    }
    if text.contains('│') {
        // This program draws its cursor on an empty cell as `[x]` or `[o]`.
        text = text.replace("[x]", "   ").replace("[o]", "   ");
    }
    let text: String = text.chars().map(ascii).collect();
    Ok(without_grid_lines(&without_brackets(&unquoted(&text))))
}

/// Removes the connecting lines from a drawing whose stones sit on intersections, as in `+-X-+`, so
/// that they are not read as cells. Returns any other drawing unchanged.
fn without_grid_lines(text: &str) -> String {
    let is_on_a_line =
        |line: &str| line.contains(['X', 'O']) && line.contains('+') && line.contains('-');
    if !text.lines().any(is_on_a_line) {
        return text.into();
    }
    let lines = text.lines().filter(|line| line.contains(|character| !"| ".contains(character)));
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

/// Removes the quotation marks from a board written as a list of strings. If there are several
/// strings, an empty string or a quoted space becomes `.`, an empty cell.
fn unquoted(text: &str) -> String {
    let parts: Vec<_> = text.split(['\'', '"']).collect();
    let part = |(index, part): (usize, &&str)| match *part {
        _ if index % 2 == 0 || parts.len() <= 3 => (*part).into(),
        "" => ".".into(),
        quoted => quoted.replace(' ', "."),
    };
    parts.iter().enumerate().map(part).collect()
}

/// Removes brackets and braces, and puts each bracketed list on its own line as a row. Brackets
/// around one character, as in `[X][ ][O]`, mark a cell and do not end the row.
fn without_brackets(text: &str) -> String {
    let text = text.replace('{', "[").replace('}', "]").replace("[ ]", "[.]");
    let mut pieces: Vec<_> = text.split(']').collect();
    let mut cleaned = String::new();
    let end = pieces.pop().unwrap_or_default();
    for piece in pieces {
        let (before, inside) = piece.rsplit_once('[').unwrap_or((piece, ""));
        let is_cell = inside.chars().count() == 1;
        if is_cell {
            cleaned.extend([before, inside]);
        } else {
            let before = before.trim_matches(|c: char| c.is_whitespace() || ",[".contains(c));
            cleaned.extend([before, "\n", &on_one_line(inside), "\n"]);
        }
    }
    cleaned + end
}

/// Joins a pretty-printed list that has one cell per line into a single line. Returns any other
/// list unchanged.
fn on_one_line(list: &str) -> String {
    let items = list.lines().map(str::trim);
    let is_indented = items.clone().all(|item| item.trim_end_matches(',').chars().count() <= 1);
    if is_indented { items.collect() } else { list.into() }
}

/// Parses the text of one cell into its mark, or `None` if it is empty. A spot number counts as
/// empty.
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
