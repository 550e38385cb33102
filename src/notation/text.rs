//! What every form shares: the wrapping that a text picks up on its way, and lines of prose.

/// `text` without what a chat, a web page or a terminal's paste adds to it.
pub(super) fn unwrapped(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_quotation = text.lines().all(|line| line.is_empty() || line.starts_with('>'));
    let mut plain = String::new();
    for line in text.split('\n').filter(|line| !is_fence(line)) {
        let line = if is_quotation { line.trim_start_matches('>') } else { line };
        for sign in line.chars() {
            match sign {
                '`' | '\u{1a}' | '\u{200b}' | '\u{fe0f}' | '\u{feff}' => {}
                '\t' => plain.push('\t'),
                _ if sign.is_whitespace() => plain.push(' '),
                _ => plain.push(sign),
            }
        }
        plain.push('\n');
    }
    plain.pop();
    match unquoted(plain.trim()) {
        Some(inside) => inside.into(),
        None => plain,
    }
}

/// The line that opens or closes a block of code.
fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```");
    language.is_some_and(|language| language.chars().all(char::is_alphabetic))
}

/// What is between the quotation marks, if one pair holds all of `text`.
fn unquoted(text: &str) -> Option<&str> {
    const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
    let inside = text.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    (!inside.contains(QUOTES)).then_some(inside)
}

/// Whether `line` is words, such as a title or a caption, and no part of a board or of a list.
/// It takes two letters that are no marks, so that one slip cannot make words of a row.
pub(super) fn is_prose(line: &str) -> bool {
    let line = line.trim().trim_start_matches(['#', '*', '=', '"', ' ']);
    // One sign may come first, as in `3 in a row`.
    let line = match line.split_once(' ') {
        Some((sign, rest))
            if sign.chars().count() == 1
                && rest.starts_with(['i', 't'])
                && !sign.starts_with(char::is_alphabetic) =>
        {
            rest
        }
        _ => line,
    };
    let is_cell_name = line.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
    let cells = line.split([' ', '\t', ',']).filter(|word| matches!(*word, "." | "_" | "X" | "O"));
    let is_row = line.contains('|') || line.contains(" . ") && cells.count() >= 3;
    if !line.starts_with(char::is_alphabetic) || is_cell_name || is_row {
        return false;
    }
    let mut letters = 0;
    for word in line.split(|sign: char| !sign.is_alphabetic()) {
        let is_nothing = ["None", "null", "nil"].contains(&word);
        let is_labels = "abcdefghijklmnop".starts_with(&word.to_lowercase())
            || "abcdefghjklmnop".starts_with(&word.to_lowercase());
        if word.chars().count() > 1 && !is_nothing && !is_labels {
            letters += word.chars().filter(|&sign| !"xXoOхХоОχΧοΟｘＸｏＯ".contains(sign)).count();
        }
    }
    letters >= 2
}

/// The start of some text from outside, in quotation marks and safe to print.
pub(super) fn quoted(text: &str) -> String {
    let mut shown = String::from('"');
    for sign in text.trim().chars().take(40) {
        match sign {
            '\'' => shown.push(sign),
            _ => shown.extend(sign.escape_debug()),
        }
    }
    if text.trim().chars().count() > 40 {
        shown.push_str("...");
    }
    shown + "\""
}
