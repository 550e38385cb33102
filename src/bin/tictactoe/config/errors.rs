//! Error messages for the player about invalid lines in a config file.

use std::path::Path;

use super::{ConfigKey, KEYS, Settings, spelling};
use crate::files::text_file;
use crate::text;

const NEEDS_QUOTES: &str = "the value needs quotes";
const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

/// Explains a TOML syntax error. Returns the line number, from 1, and a message with the cause and
/// a suggested fix.
pub(super) fn bad_syntax(source: &str, error: &toml::de::Error) -> (usize, String) {
    let offset = error.span().map_or(0, |span| span.start);
    let number = text_file::line_at(source, offset).min(source.lines().count().max(1));
    let line = source.lines().nth(number - 1).unwrap_or_default();
    let line = line.split('#').next().unwrap_or_default().trim();
    let twice = error.message().contains("duplicate");
    let cause = match line.split_once(['=', ':']).map(|(name, value)| (name.trim(), value.trim())) {
        Some((name, _)) if twice => format!("{} is set twice: remove one", text::excerpt(name)),
        None if twice => format!("{} appears twice: put its keys under one", text::excerpt(line)),
        Some((name, value)) if line.contains('=') => {
            let cause = match value_error(value) {
                Some(NEEDS_QUOTES) if refusing_key(name, value).is_some() => {
                    format!("{} is not allowed", text::quote(value))
                }
                Some(error) => error.into(),
                None => text::escape(error.message()),
            };
            format!("{cause}: {}", suggest_fix(name, value))
        }
        Some((name, value)) => format!("a setting needs an = sign: {}", suggest_fix(name, value)),
        None => format!(
            "cannot read {}: a line is a [table], a key = \"value\", or a # comment",
            text::quote(line)
        ),
    };
    (number, cause)
}

/// Diagnoses a missing or badly quoted TOML value. Returns `None` if it finds no such mistake.
fn value_error(value: &str) -> Option<&'static str> {
    let quotes = value.matches(['"', '\'']).count();
    if value.is_empty() {
        Some("the value is missing")
    } else if value.contains(CURLY_QUOTES) {
        Some("the quotes are curly, and must be straight")
    } else if quotes % 2 == 1 {
        Some("a quote is missing")
    } else if quotes == 0 && value.contains(char::is_alphabetic) {
        Some(NEEDS_QUOTES)
    } else if value.starts_with('"') && value.contains('\\') {
        Some("a backslash needs 'single quotes' around it")
    } else {
        None
    }
}

/// Returns advice for a malformed line: the corrected line or, if the value would still be
/// rejected, the values that the key allows.
fn suggest_fix(name: &str, value: &str) -> String {
    let bare = value.trim_matches(|c| "\"',; ".contains(c) || CURLY_QUOTES.contains(&c));
    let quote = if bare.contains('\\') { '\'' } else { '"' };
    match refusing_key(name, bare) {
        Some(key) => format!("{} may be {}, with words in quotes", key.name, key.allowed()),
        None => format!("write {} = {quote}{}{quote}", text::excerpt(name), text::excerpt(bare)),
    }
}

/// Returns the config key called `name` if it would reject `value` even when correctly quoted.
/// `theme` is never returned, because its value may be a file path.
fn refusing_key(name: &str, value: &str) -> Option<&'static ConfigKey> {
    ConfigKey::named(name).filter(|key| {
        key.name != "theme" && key.set(&mut Settings::default(), value, Path::new("")).is_err()
    })
}

/// Returns the error message for an unknown key. It suggests the most similar key, or lists them
/// all if none is close.
pub(super) fn unknown_key(name: &str) -> String {
    let typed: String = spelling::name(name).chars().take(40).collect();
    let similarity = |key: &ConfigKey| strsim::jaro_winkler(&typed, &spelling::name(key.name));
    let nearest = KEYS.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
    let suggest_fix = match nearest.filter(|key| similarity(key) > 0.75) {
        Some(key) => format!("did you mean {}, under [{}]?", key.name, key.table),
        None => {
            format!("the keys are {}", KEYS.iter().map(|k| k.name).collect::<Vec<_>>().join(", "))
        }
    };
    format!("unknown key {}: {suggest_fix}", text::quote(name))
}
