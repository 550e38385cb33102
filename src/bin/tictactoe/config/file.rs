//! Finding the config file, and reading its settings.

use std::collections::BTreeMap;
use std::env;
use std::path::{self, Path, PathBuf};

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::layer::Layer;
use super::{ConfigKey, KEYS, errors, spelling};
use crate::files::{folders, text_file};
use crate::text;

const NAME: &str = "config.toml";
/// The maximum depth of nested TOML tables searched for a config key that is in the wrong table.
const MAX_SEARCH_DEPTH: usize = 3;

/// A parsed config file. The `Default` value stands for there being no file.
#[derive(Clone, Debug, Default)]
pub struct ConfigFile {
    pub path: Option<PathBuf>,
    /// The path given with `--config`, if that flag was used. It is kept so that a reload finds the
    /// same file.
    flag: Option<PathBuf>,
    /// The file's settings, with the default value for every key that it omits.
    pub(super) layer: Layer,
    /// The reason that `./config.toml` was ignored as another program's, if it was.
    pub(super) ignored: Option<IgnoredConfig>,
    /// The line of the config file, from 1, on which each key is set, by key name. Error messages
    /// cite it.
    pub(super) lines: BTreeMap<&'static str, usize>,
}

/// Why a `./config.toml` was not used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IgnoredConfig {
    #[error("./{NAME} is not used: {key}, on line {line}, belongs under [{table}]")]
    Misplaced { key: &'static str, table: &'static str, line: usize },
    #[error("./{NAME} is not used: it has no settings under [game], [ai] or [display]")]
    NoKeys,
}

/// One entry of the TOML document: a `name = value` pair, or an unknown top-level table.
struct Assignment<'a> {
    /// The known table (`game`, `ai` or `display`) that holds the entry, or `None` at the top
    /// level.
    table: Option<&'static str>,
    name: &'a Spanned<DeString<'a>>,
    value: &'a DeValue<'a>,
}

/// Returns the path of the user's config file, or `None` if there is no home folder.
pub fn user_file() -> Option<PathBuf> {
    Some(folders::config()?.join(NAME))
}

/// Finds and parses the config file. It is the first of `flag`, `$TICTACTOE_CONFIG`,
/// `./config.toml` (unless that is another program's) and the user's config file. A file named by
/// the flag or the variable must exist; the other two are optional.
pub fn load(flag: Option<&Path>) -> Result<ConfigFile, String> {
    let variable = env::var_os("TICTACTOE_CONFIG").filter(|path| !path.is_empty());
    if let Some(path) = flag.or(variable.as_deref().map(Path::new)) {
        return Ok(ConfigFile { flag: flag.map(Path::to_owned), ..parse(path, &read(path)?)? });
    }
    let here = Path::new(NAME);
    let mut ignored = None;
    if here.is_file() {
        let source = read(here)?;
        ignored = reason_to_ignore(&source);
        if ignored.is_none() {
            return parse(here, &source);
        }
    }
    let file = match user_file().filter(|path| path.exists()) {
        Some(path) => parse(&path, &read(&path)?)?,
        None => ConfigFile::default(),
    };
    Ok(ConfigFile { ignored, ..file })
}

/// Reads a config file's text. NUL characters outside comments are rejected, because they indicate
/// UTF-16 or a similar encoding without a byte-order mark.
fn read(path: &Path) -> Result<String, String> {
    let source = text_file::read(path)?;
    if spelling::tidy(&source).contains('\0') {
        return Err(format!("{} is not UTF-8 text: save it as UTF-8", text::show_path(path)));
    }
    Ok(source)
}

fn parse(path: &Path, source: &str) -> Result<ConfigFile, String> {
    let path = path::absolute(path).unwrap_or_else(|_| path.into());
    ConfigFile::parse(&path, source)
}

impl ConfigFile {
    pub fn parse(path: &Path, source: &str) -> Result<Self, String> {
        let mut file = Self { path: Some(path.into()), ..Self::default() };
        let source = &spelling::as_toml(source);
        let root = DeTable::parse(source).map_err(|error| {
            let (line, cause) = errors::bad_syntax(source, &error);
            file.at(line, &cause)
        })?;
        for Assignment { table, name, value } in entries(root.get_ref()) {
            let line = text_file::line_at(source, name.span().start);
            file.add_entry(table, name.get_ref(), value, line)
                .map_err(|cause| file.at(line, &cause))?;
        }
        Ok(file)
    }

    /// Repeats the search for the config file, and parses it again. A pipe or a device can be read
    /// only once, so its earlier contents are returned.
    pub fn read_again(&self) -> Result<Self, String> {
        match &self.path {
            Some(path) if path.exists() && !path.is_file() => Ok(self.clone()),
            _ => load(self.flag.as_deref()),
        }
    }

    /// Returns whether the file sets the key called `name`.
    pub fn sets(&self, name: &str) -> bool {
        self.layer.has(name)
    }

    /// Returns the file's value for `key`, or the default if it sets none, in the text form that a
    /// flag takes.
    pub fn value(&self, key: &ConfigKey) -> String {
        (key.get)(&self.layer.values)
    }

    /// Returns whether the config file's value for `key` differs from `earlier`, its value at some
    /// past time. Always false if there is no file, as when the game is started in another folder,
    /// because that is not an edit.
    pub(super) fn differs(&self, key: &ConfigKey, earlier: &str) -> bool {
        self.path.is_some() && self.value(key) != earlier
    }

    /// Returns the error message `cause`, prefixed with the path and line number if this config
    /// file sets `key`.
    pub(super) fn locate_error(&self, key: &str, cause: &str) -> String {
        self.lines.get(key).map_or_else(|| cause.into(), |&line| self.at(line, cause))
    }

    fn at(&self, line: usize, cause: &str) -> String {
        let path = self.path.as_deref().map(text::show_path).unwrap_or_default();
        format!("{path}, line {line}: {cause}")
    }

    /// Validates one entry of the file and stores its value. The error has no path or line number.
    fn add_entry(
        &mut self,
        table: Option<&str>,
        name: &str,
        value: &DeValue,
        line: usize,
    ) -> Result<(), String> {
        if let (Some(outer), Some(inner)) = (table, table_named(name))
            && value.is_table()
        {
            return Err(format!(
                "this line is under [{outer}], so it cannot begin with \"{inner}.\": set the key under [{inner}] instead"
            ));
        }
        let Some(key) = ConfigKey::named(name) else {
            return Err(if value.is_table() || (table.is_none() && table_named(name).is_some()) {
                format!("{} is not a table here: use [game], [ai] or [display]", text::quote(name))
            } else {
                errors::unknown_key(name)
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
        self.layer.set(key, &value, folder)
    }
}

/// Returns why `./config.toml`, whose text is `source`, should be ignored as another program's, or
/// `None` to use it.
///
/// It is ignored if it has entries outside `[game]`, `[ai]` and `[display]`, no known key inside
/// them, and no top-level `difficulty`. `source` need not be valid TOML.
pub(super) fn reason_to_ignore(source: &str) -> Option<IgnoredConfig> {
    let source = spelling::as_toml(source);
    let (root, _) = DeTable::parse_recoverable(&source);
    let entries = entries(root.get_ref());
    let is_ours = |entry: &Assignment| {
        ConfigKey::named(entry.name.get_ref())
            .is_some_and(|key| entry.table.is_some() || key.name == "difficulty")
    };
    if entries.iter().all(|entry| entry.table.is_some()) || entries.iter().any(is_ours) {
        return None;
    }
    Some(match first_key(root.get_ref(), MAX_SEARCH_DEPTH) {
        Some((offset, key)) => IgnoredConfig::Misplaced {
            key: key.name,
            table: key.table,
            line: text_file::line_at(&source, offset),
        },
        None => IgnoredConfig::NoKeys,
    })
}

/// Returns the byte offset and definition of the earliest known key in `table`, searching up to
/// `depth` levels of nested tables.
fn first_key(table: &DeTable, depth: usize) -> Option<(usize, &'static ConfigKey)> {
    let found = table.iter().filter_map(|(name, value)| match value.get_ref().as_table() {
        Some(inner) => first_key(inner, depth.checked_sub(1)?),
        None => Some((name.span().start, ConfigKey::named(name.get_ref())?)),
    });
    found.min_by_key(|&(offset, _)| offset)
}

/// Returns the entries of `[game]`, `[ai]` and `[display]`, and all other top-level entries of the
/// config file, in file order.
fn entries<'a>(root: &'a DeTable<'a>) -> Vec<Assignment<'a>> {
    let mut entries = Vec::new();
    for (name, value) in root {
        match (table_named(name.get_ref()), value.get_ref().as_table()) {
            (Some(ours), Some(table)) => {
                for (name, value) in table {
                    entries.push(Assignment { table: Some(ours), name, value: value.get_ref() });
                }
            }
            _ => entries.push(Assignment { table: None, name, value: value.get_ref() }),
        }
    }
    entries.sort_by_key(|entry| entry.name.span().start);
    entries
}

fn table_named(name: &str) -> Option<&'static str> {
    KEYS.iter().map(|key| key.table).find(|table| *table == spelling::table(name))
}
