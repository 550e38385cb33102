//! The locations of the config and data folders.
//!
//! Only environment variables are consulted. The usual crates fall back on the password database,
//! which would write to the real home folder for a player, or a test, that has unset `HOME`.

use std::fs::DirBuilder;
use std::path::{Path, PathBuf};
use std::{env, io};

/// Returns the game's config folder, or `None` if there is no home folder.
pub fn config() -> Option<PathBuf> {
    folder("XDG_CONFIG_HOME", ".config")
}

/// Returns the game's data folder, or `None` if there is no home folder.
pub fn data() -> Option<PathBuf> {
    folder("XDG_DATA_HOME", ".local/share")
}

/// Creates `folder` and any missing parents. On Unix only the owner can access them, as the XDG
/// specification requires.
pub fn create(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn folder(variable: &str, under_home: &str) -> Option<PathBuf> {
    let base = match absolute_path_in(variable) {
        Some(base) => base,
        None if cfg!(windows) => absolute_path_in("APPDATA")?,
        None => absolute_path_in("HOME")?.join(under_home),
    };
    Some(base.join("tictactoe"))
}

fn absolute_path_in(variable: &str) -> Option<PathBuf> {
    let path = PathBuf::from(env::var_os(variable)?);
    path.is_absolute().then_some(path)
}
