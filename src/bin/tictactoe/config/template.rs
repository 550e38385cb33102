//! Writing settings out as a config file.

use super::{KEYS, Key, Settings};

/// Every key at its default, each under a comment.
pub fn template() -> String {
    let defaults = Settings::default();
    let entry = |key: &Key| {
        let values =
            if key.is_switch() { String::new() } else { format!("\n# Use {}.", key.allowed()) };
        format!("\n# {}.{values}\n{}", key.help, assignment(key, &defaults))
    };
    let heading = "# Settings for tictactoe. An edit takes effect at the next new game.\n\
                   # Each key is also a flag: think_time is --think-time.";
    format!("{heading}\n\n{}", tables(entry))
}

/// The values of `settings`, with no comments.
pub fn listing(settings: &Settings) -> String {
    tables(|key| assignment(key, settings))
}

fn tables(entry: impl Fn(&Key) -> String) -> String {
    let table = |keys: &[Key]| {
        format!("[{}]\n{}", keys[0].table, keys.iter().map(&entry).collect::<String>())
    };
    KEYS.chunk_by(|a, b| a.table == b.table).map(table).collect::<Vec<_>>().join("\n")
}

fn assignment(key: &Key, settings: &Settings) -> String {
    let value = key.get(settings);
    let bare = key.is_switch() || value.parse::<i64>().is_ok();
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    };
    let quoted = || format!("\"{}\"", value.chars().map(escaped).collect::<String>());
    format!("{} = {}\n", key.name, if bare { value.clone() } else { quoted() })
}
