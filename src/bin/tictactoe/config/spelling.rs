//! Normalisation of the loose spellings that are accepted in a config file or a flag.

use std::ops::RangeInclusive;

/// Returns `source` with the harmless typing and pasting mistakes that TOML would reject corrected.
pub fn as_toml(source: &str) -> String {
    tidy(source).split_inclusive('\n').map(lowercase_boolean).collect()
}

/// Blanks out meaningless text that TOML would reject: control characters in comments, and the
/// unusual spaces and code fences that come with text pasted from a web page. Quoted text is
/// unchanged.
pub(super) fn tidy(source: &str) -> String {
    source.split_inclusive('\n').map(tidy_line).collect()
}

fn tidy_line(line: &str) -> String {
    if line.starts_with("```") {
        return "\n".into();
    }
    let mut open_quote = None;
    let mut is_comment = false;
    let mut tidied = String::new();
    for character in line.chars() {
        let mut is_stray = false;
        match character {
            '\n' | '\t' => {}
            _ if is_comment => is_stray = character.is_control(),
            _ if open_quote == Some(character) => open_quote = None,
            _ if open_quote.is_some() => {}
            '"' | '\'' => open_quote = Some(character),
            '#' => is_comment = true,
            _ => {
                is_stray = character.is_whitespace()
                    || matches!(character, '\u{200b}' | '\u{feff}' | '\u{1a}');
            }
        }
        tidied.push(if is_stray { ' ' } else { character });
    }
    tidied
}

/// Lowercases an unquoted boolean value such as `True` or `FALSE` in `line`, because TOML accepts
/// only lower case.
fn lowercase_boolean(line: &str) -> String {
    let Some((name, rest)) = line.split_once('=') else { return line.into() };
    let value = rest.split('#').next().unwrap_or_default().trim().to_ascii_lowercase();
    if value == "true" || value == "false" { format!("{name}= {value}\n") } else { line.into() }
}

/// Normalises a key name, so that `think_time`, `Think-Time` and `thinkTime` compare equal.
pub fn name(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "").replace('è', "e")
}

pub fn table(name: &str) -> String {
    name.trim().to_ascii_lowercase()
}

/// Normalises the text of a setting's value: trims whitespace and trailing full stops, converts
/// full-width characters to ASCII, and lowercases it.
pub fn value(text: &str) -> String {
    let narrow =
        |c| if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
    text.trim().trim_end_matches('.').chars().map(narrow).flat_map(char::to_lowercase).collect()
}

/// Parses a whole number such as `70` or `70.0`. Returns `None` if it is invalid or outside
/// `range`.
pub fn number(text: &str, range: RangeInclusive<u64>) -> Option<u64> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok().filter(|number| range.contains(number))
}

/// Parses the alternative spellings of a boolean, such as `yes` and `off`.
pub fn switch(text: &str) -> Option<bool> {
    match text {
        "yes" | "on" | "1" => Some(true),
        "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// Normalises a board size such as `4 × 5` to `4x5`. Returns `None` if it has no `x` or `×`.
pub fn board_size(text: &str) -> Option<String> {
    let (cols, rows) = text.split_once(['x', '×'])?;
    Some(format!("{}x{}", cols.trim(), rows.trim()))
}
