//! Making text safe to show, and measuring it.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

/// Spells out control characters, so that text from outside can never drive the terminal.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if is_invisible(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// A control character, or one that has no width, ends a line or turns the text's direction.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
        )
}

/// Text from outside, for a message: escaped, and cut short if it is long.
pub fn excerpt(text: &str) -> String {
    cut(text, 60)
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// The same for what may need to be long, such as a path or another program's message.
pub fn long_excerpt(text: &str) -> String {
    cut(text, 400)
}

fn cut(text: &str, length: usize) -> String {
    let shown: String = text.chars().take(length).collect();
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    escape(&shown) + ellipsis
}

pub fn show_path(path: &Path) -> String {
    long_excerpt(&path.to_string_lossy())
}

/// The columns that `text` takes on a terminal.
pub fn width(text: &str) -> usize {
    text.width()
}

/// A number or a cell stays with the word before it, as in `spot 5` or `O h8`.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    const NO_BREAK: &str = "\u{a0}";
    let mut joined = String::new();
    for (index, word) in text.split(' ').enumerate() {
        let is_number = word.chars().take(2).any(char::is_numeric);
        let is_joined = is_number && joined.ends_with(char::is_alphabetic);
        if index > 0 {
            joined.push_str(if is_joined { NO_BREAK } else { " " });
        }
        joined.push_str(word);
    }
    let options =
        textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&joined, options).iter().map(|line| line.replace(NO_BREAK, " ")).collect()
}

/// Returns the width, up to `most`, at which [`wrap`] leaves more than a scrap on the last line of
/// `text`, and takes no more lines. If there is none, it is `most`.
pub fn width_without_widow(text: &str, most: usize) -> usize {
    /// In columns.
    const SCRAP: usize = 10;
    let count = wrap(text, most).len();
    let wrapped = (most / 2..=most).rev().map(|width| (width, wrap(text, width)));
    let mut as_short = wrapped.take_while(|(_, lines)| lines.len() == count);
    let even = as_short.find(|(_, lines)| lines.last().is_some_and(|last| width(last) > SCRAP));
    even.map_or(most, |(width, _)| width)
}

/// Keeps the start of `text`, as much of it as fits `columns`.
pub fn head(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let mut starts = text.char_indices().rev().map(|(end, _)| &text[..end]);
    format!("{}…", starts.find(|start| width(start) < columns).unwrap_or_default())
}

/// Keeps the end of `text`, which for a path is the part that matters.
pub fn tail(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    for (start, _) in text.char_indices() {
        let end = &text[start..];
        if width(end) < columns {
            return format!("…{end}");
        }
    }
    "…".into()
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// `a, b or c`.
pub fn either(choices: &[&str]) -> String {
    match choices.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => choices.concat(),
    }
}

/// A small number as a word.
pub fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five"].get(count).unwrap_or(&"many")
}

/// `1 move`, `2 moves`.
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(quote("é\x1b[2J\n\u{202e}"), r#""é\u{1b}[2J\n\u{202e}""#);
    }

    #[test]
    fn a_number_stays_with_its_word() {
        assert_eq!(wrap("win at board 2, spot 1.", 21), ["win at board 2,", "spot 1."]);
        assert_eq!(wrap("X h8, O i9", 8), ["X h8,", "O i9"]);
    }

    #[test]
    fn no_word_is_left_alone_on_the_last_line() {
        let text = "The other side let you win, and you saw it.";
        assert_eq!(wrap(text, 40).pop().unwrap(), "it.");
        assert_eq!(wrap(text, width_without_widow(text, 40)).pop().unwrap(), "you saw it.");
    }

    #[test]
    fn a_long_path_keeps_its_end() {
        assert_eq!(tail("/a/b/c.toml", 8), "…/c.toml");
        assert_eq!(tail("c.toml", 8), "c.toml");
        assert_eq!(tail("日本語", 4), "…語");
    }
}
