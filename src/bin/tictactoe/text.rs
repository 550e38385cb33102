//! Text utilities: escaping untrusted text, measuring, wrapping and truncating, and English
//! phrasing.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

/// Replaces control and invisible characters with escape sequences such as `\n`, so that untrusted
/// text cannot control the terminal.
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

/// Returns whether `character` is a control character, a zero-width character, a line or paragraph
/// separator, or a bidirectional formatting character.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
        )
}

/// Returns untrusted `text` escaped and truncated to 60 characters, for use in a message.
pub fn excerpt(text: &str) -> String {
    truncate(text, 60)
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// Returns untrusted `text` escaped and truncated to 400 characters. It suits text that may need to
/// be long, such as a path or another program's message.
pub fn long_excerpt(text: &str) -> String {
    truncate(text, 400)
}

fn truncate(text: &str, length: usize) -> String {
    let shown: String = text.chars().take(length).collect();
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    escape(&shown) + ellipsis
}

pub fn show_path(path: &Path) -> String {
    long_excerpt(&path.to_string_lossy())
}

/// Returns the display width of `text` in terminal columns.
pub fn width(text: &str) -> usize {
    text.width()
}

/// Wraps `text` into lines of at most `width` columns. A number or cell name stays on the same line
/// as the word before it, as in `spot 5` or `O h8`.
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

/// Returns the first of `wordings` that wraps to at most `rows` lines of `width` columns, or else
/// the last. Returns `None` only if there are no wordings.
pub fn first_fitting(wordings: &[String], width: usize, rows: usize) -> Option<&String> {
    wordings.iter().find(|wording| wrap(wording, width).len() <= rows).or(wordings.last())
}

/// Returns the largest width, up to `max_width` columns, at which [`wrap`] leaves no widow (a very
/// short last line) in `text` and needs no extra lines. Falls back to `max_width`.
pub fn width_without_widow(text: &str, max_width: usize) -> usize {
    /// The width in columns up to which a last line counts as too short.
    const MAX_WIDOW_WIDTH: usize = 10;
    let count = wrap(text, max_width).len();
    let wrapped = (max_width / 2..=max_width).rev().map(|width| (width, wrap(text, width)));
    let mut same_line_count = wrapped.take_while(|(_, lines)| lines.len() == count);
    let even = same_line_count
        .find(|(_, lines)| lines.last().is_some_and(|last| width(last) > MAX_WIDOW_WIDTH));
    even.map_or(max_width, |(width, _)| width)
}

/// Truncates `text` to at most `columns` wide, keeping its start and marking the cut with `…`.
pub fn head(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let mut starts = text.char_indices().rev().map(|(end, _)| &text[..end]);
    format!("{}…", starts.find(|start| width(start) < columns).unwrap_or_default())
}

/// Truncates `text` to at most `columns` wide, keeping its end and marking the cut with `…`. The
/// end is the informative part of a path.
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

/// Joins `choices` as an English list of alternatives: `a, b or c`.
pub fn either(choices: &[&str]) -> String {
    match choices.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => choices.concat(),
    }
}

/// Returns `count` as a word: `no` for 0, `one` to `five`, and `many` above that.
pub fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five"].get(count).unwrap_or(&"many")
}

/// Returns `number` followed by `noun`, pluralised if needed: `1 move`, `2 moves`.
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
