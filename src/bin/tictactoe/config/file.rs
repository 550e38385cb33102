//! Turning the text of a config file into settings, or into a message that says what to mend.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use crate::util::{text, text_file};

use super::names::{key_named, table_named, unknown_key};
use super::{Settings, syntax};

/// What one file says, over the defaults. The default is no file.
#[derive(Clone, Debug, Default)]
pub struct ConfigFile {
    pub(super) path: Option<PathBuf>,
    pub(super) settings: Settings,
    /// The line that sets each key.
    pub(super) lines: BTreeMap<&'static str, usize>,
}

type Entry<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

impl ConfigFile {
    pub fn parse(path: &Path, source: &str) -> Result<Self, String> {
        let mut file = Self { path: Some(path.into()), ..Self::default() };
        let source = &syntax::with_plain_switches(source);
        let root = DeTable::parse(source).map_err(|error| {
            let (line, cause) = syntax::explain(source, &error);
            file.at(line, &cause)
        })?;
        for (table, (name, value)) in entries(root.get_ref()) {
            let line = text_file::line_at(source, name.span().start);
            file.take(table, name.get_ref(), value.get_ref(), line)
                .map_err(|cause| file.at(line, &cause))?;
        }
        Ok(file)
    }

    /// Puts the place where `key` is set, if it is set here, before `cause`.
    pub(super) fn blame(&self, key: &str, cause: &str) -> String {
        self.lines.get(key).map_or_else(|| cause.into(), |&line| self.at(line, cause))
    }

    fn at(&self, line: usize, cause: &str) -> String {
        let path = self.path.as_deref().map(text::show_path).unwrap_or_default();
        format!("{path}, line {line}: {cause}")
    }

    fn take(
        &mut self,
        table: Option<&str>,
        name: &str,
        value: &DeValue,
        line: usize,
    ) -> Result<(), String> {
        let Some(key) = key_named(name) else {
            return Err(if value.is_table() || (table.is_none() && table_named(name).is_some()) {
                format!("{} is not a table here: use [game], [ai] or [display]", text::quote(name))
            } else {
                unknown_key(name)
            });
        };
        if table != Some(key.table) {
            return Err(format!("{} belongs under [{}]: move it there", key.name, key.table));
        }
        if let Some(first) = self.lines.insert(key.name, line) {
            return Err(format!("{} is set twice, first on line {first}: remove one", key.name));
        }
        let value = match value {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string()),
            DeValue::Float(number) => number.as_str().into(),
            DeValue::Boolean(switch) => switch.to_string(),
            _ => return Err(format!("{} takes one plain value: use {}", key.name, key.allowed())),
        };
        let folder = self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        key.set_from(folder, &mut self.settings, &value)
    }
}

/// Whether a `./config.toml` is another program's: it has entries of its own at the top, none of
/// our keys under our tables, and no `difficulty` at the top. It need not be sound TOML.
pub(super) fn is_foreign(source: &str) -> bool {
    let (root, _) = DeTable::parse_recoverable(source);
    let entries = entries(root.get_ref());
    let is_ours = |&(table, (name, _)): &(Option<&str>, Entry)| {
        key_named(name.get_ref()).is_some_and(|key| table.is_some() || key.name == "difficulty")
    };
    entries.iter().any(|(table, _)| table.is_none()) && !entries.iter().any(is_ours)
}

/// In the order of the file: what is in our tables, and whatever else is at the top.
fn entries<'a>(root: &'a DeTable<'a>) -> Vec<(Option<&'static str>, Entry<'a>)> {
    let mut entries = Vec::new();
    for (name, value) in root {
        match (table_named(name.get_ref()), value.get_ref().as_table()) {
            (Some(ours), Some(table)) => {
                entries.extend(table.iter().map(|entry| (Some(ours), entry)));
            }
            _ => entries.push((None, (name, value))),
        }
    }
    entries.sort_by_key(|(_, (name, _))| name.span().start);
    entries
}
