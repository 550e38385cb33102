//! Matching the names in a file to keys and tables, however loosely they are spelt.

use crate::util::text;

use super::{KEYS, Key};

/// `Think-Time` and `thinkTime` are `think_time`.
fn folded(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "").replace('è', "e")
}

pub(super) fn key_named(name: &str) -> Option<&'static Key> {
    let name = folded(name);
    KEYS.iter().find(|key| key.name.bytes().filter(|&byte| byte != b'_').eq(name.bytes()))
}

pub(super) fn table_named(name: &str) -> Option<&'static str> {
    KEYS.iter().map(|key| key.table).find(|table| table.eq_ignore_ascii_case(name.trim()))
}

/// The message for a name that is no key, with the nearest that is.
pub(super) fn unknown_key(name: &str) -> String {
    let typed: String = folded(name).chars().take(40).collect();
    let likeness = |key: &Key| strsim::jaro_winkler(&typed, &folded(key.name));
    let nearest = KEYS.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let mend = match nearest.filter(|key| likeness(key) > 0.75) {
        Some(key) => format!("did you mean {}, under [{}]?", key.name, key.table),
        None => {
            format!("the keys are {}", KEYS.iter().map(|k| k.name).collect::<Vec<_>>().join(", "))
        }
    };
    format!("unknown key {}: {mend}", text::quote(name))
}
