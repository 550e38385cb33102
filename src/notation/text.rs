//! Text helpers for all formats: cleaning up pasted text, detecting prose, and quoting input.

/// Returns `text` without what chats, web pages and terminals add to a paste: code fences, `>`
/// prefixes, enclosing quotation marks and invisible characters. Also normalises line endings and
/// Unicode spaces.
pub(super) fn clean_paste(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_quotation = text.lines().all(|line| line.is_empty() || line.starts_with('>'));
    let mut cleaned = String::new();
    for line in text.split('\n').filter(|line| !is_fence(line)) {
        let line = if is_quotation { line.trim_start_matches('>') } else { line };
        for character in line.chars() {
            match character {
                '`' | '\u{1a}' | '\u{200b}' | '\u{fe0f}' | '\u{feff}' => {}
                '\t' => cleaned.push('\t'),
                _ if character.is_whitespace() => cleaned.push(' '),
                _ => cleaned.push(character),
            }
        }
        cleaned.push('\n');
    }
    cleaned.pop();
    match unquoted(cleaned.trim()) {
        Some(inside) => inside.into(),
        None => cleaned,
    }
}

/// Returns whether `line` is a Markdown code fence, with or without a language name.
fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```");
    language.is_some_and(|language| language.chars().all(char::is_alphabetic))
}

/// Returns `text` without its enclosing quotation marks, or `None` unless a single pair encloses
/// all of it.
fn unquoted(text: &str) -> Option<&str> {
    const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
    let inside = text.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    (!inside.contains(QUOTES)).then_some(inside)
}

/// Returns whether `line` is prose, such as a title or a caption, and not part of a board or a move
/// list. Prose needs at least two letters that are not marks, so that one typo cannot turn a row
/// into prose.
pub(super) fn is_prose(line: &str) -> bool {
    let line = line.trim().trim_start_matches(['#', '*', '=', '"', ' ']);
    // Skip a leading digit or symbol that starts a phrase such as `3 in a row`, so that the line is
    // judged by the words after it.
    let line = match line.split_once(' ') {
        Some((character, rest))
            if character.chars().count() == 1
                && rest.starts_with(['i', 't'])
                && !character.starts_with(char::is_alphabetic) =>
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
    for word in line.split(|character: char| !character.is_alphabetic()) {
        let is_nothing = ["None", "null", "nil"].contains(&word);
        let is_labels = "abcdefghijklmnop".starts_with(&word.to_lowercase())
            || "abcdefghjklmnop".starts_with(&word.to_lowercase());
        if word.chars().count() > 1 && !is_nothing && !is_labels {
            letters += word
                .chars()
                .filter(|&character| !"xXoOхХоОχΧοΟｘＸｏＯ".contains(character))
                .count();
        }
    }
    letters >= 2
}

/// Quotes untrusted `text` for a message: truncates it to 40 characters, escapes it so that it is
/// safe to print, and adds quotation marks.
pub(super) fn quoted(text: &str) -> String {
    let mut shown = String::from('"');
    for character in text.trim().chars().take(40) {
        match character {
            '\'' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if text.trim().chars().count() > 40 {
        shown.push_str("...");
    }
    shown + "\""
}
