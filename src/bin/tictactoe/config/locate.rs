//! Which config file is in force.

use std::env;
use std::path::{self, Path, PathBuf};

use crate::util::folders;
use crate::util::text_file::read;

use super::file::{ConfigFile, is_foreign};

const NAME: &str = "config.toml";

pub fn user_file() -> Option<PathBuf> {
    Some(folders::config()?.join(NAME))
}

/// Reads the first of: `flag`, `$TICTACTOE_CONFIG`, `./config.toml` and the user's own.
/// A file that is named must exist, and the other two need not.
pub fn load(flag: Option<&Path>) -> Result<ConfigFile, String> {
    let variable = env::var_os("TICTACTOE_CONFIG").filter(|path| !path.is_empty());
    if let Some(path) = flag.or(variable.as_deref().map(Path::new)) {
        return parse(path, &read(path)?);
    }
    let here = Path::new(NAME);
    if here.is_file() {
        let source = read(here)?;
        if !is_foreign(&source) {
            return parse(here, &source);
        }
    }
    match user_file().filter(|path| path.exists()) {
        Some(path) => parse(&path, &read(&path)?),
        None => Ok(ConfigFile::default()),
    }
}

fn parse(path: &Path, source: &str) -> Result<ConfigFile, String> {
    ConfigFile::parse(&path::absolute(path).unwrap_or_else(|_| path.into()), source)
}
