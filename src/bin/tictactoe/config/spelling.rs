//! Every loose spelling that a config file or a flag is forgiven.

use std::ops::RangeInclusive;

/// `source` as TOML, where it is only a matter of how it was typed or pasted.
pub fn as_toml(source: &str) -> String {
    tidy(source).split_inclusive('\n').map(with_plain_switch).collect()
}

/// Outside quotes, drops what TOML would refuse though it means nothing: control characters in a
/// comment, and the odd spaces and code fences that come with text pasted from a web page.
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
    for sign in line.chars() {
        let mut is_stray = false;
        match sign {
            '\n' | '\t' => {}
            _ if is_comment => is_stray = sign.is_control(),
            _ if open_quote == Some(sign) => open_quote = None,
            _ if open_quote.is_some() => {}
            '"' | '\'' => open_quote = Some(sign),
            '#' => is_comment = true,
            _ => {
                is_stray =
                    sign.is_whitespace() || matches!(sign, '\u{200b}' | '\u{feff}' | '\u{1a}');
            }
        }
        tidied.push(if is_stray { ' ' } else { sign });
    }
    tidied
}

/// A bare `True` or `FALSE` in lower case, which is all that TOML takes.
fn with_plain_switch(line: &str) -> String {
    let Some((name, rest)) = line.split_once('=') else { return line.into() };
    let value = rest.split('#').next().unwrap_or_default().trim().to_ascii_lowercase();
    if value == "true" || value == "false" { format!("{name}= {value}\n") } else { line.into() }
}

/// The same for `think_time`, `Think-Time` and `thinkTime`.
pub fn name(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "").replace('è', "e")
}

pub fn table(name: &str) -> String {
    name.trim().to_ascii_lowercase()
}

/// In lower case, with no full stop at the end, and with full-width letters as ordinary ones.
pub fn value(text: &str) -> String {
    let narrow =
        |c| if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
    text.trim().trim_end_matches('.').chars().map(narrow).flat_map(char::to_lowercase).collect()
}

/// `70` or `70.0`.
pub fn number(text: &str, range: RangeInclusive<u64>) -> Option<u64> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok().filter(|number| range.contains(number))
}

pub fn switch(text: &str) -> Option<bool> {
    match text {
        "yes" | "on" | "1" => Some(true),
        "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// `4 × 5` as `4x5`.
pub fn board_size(text: &str) -> Option<String> {
    let (cols, rows) = text.split_once(['x', '×'])?;
    Some(format!("{}x{}", cols.trim(), rows.trim()))
}
