//! Interpreting a file path that is typed, or that a terminal inserts on drag and drop.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// Returns the path that `typed` refers to, undoing shell quoting and URL encoding and expanding
/// `~`. It accepts forms such as `'/a b'`, `/a\ b`, `file:///a%20b` and `~/a b`.
pub(super) fn resolve(typed: &str) -> PathBuf {
    if Path::new(typed).exists() {
        return typed.into();
    }
    let typed = typed.trim();
    if let Some(url) = typed.strip_prefix("file://") {
        // A host name may come before the path.
        let path = url.find('/').map_or(url, |start| &url[start..]);
        let path = if cfg!(windows) { path.trim_start_matches('/') } else { path };
        return percent_decode_str(path).decode_utf8_lossy().into_owned().into();
    }
    let path = match words(typed, cfg!(windows)).as_slice() {
        [word] => word.clone(),
        _ => typed.to_owned(),
    };
    let home = env::var_os(if cfg!(windows) { "USERPROFILE" } else { "HOME" });
    match (Path::new(&path).strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => Path::new(&home).join(rest),
        _ => path.into(),
    }
}

/// Splits `typed` as a shell would. On Windows only double quotes are special.
fn words(typed: &str, is_windows: bool) -> Vec<String> {
    if !is_windows {
        return shlex::split(typed).unwrap_or_default();
    }
    let mut words = Vec::new();
    for (part, is_quoted) in typed.split('"').zip([false, true].into_iter().cycle()) {
        if is_quoted {
            words.push(part.into());
        } else {
            words.extend(part.split_whitespace().map(String::from));
        }
    }
    words
}

/// Returns whether `typed` is the absolute paths of two or more existing files.
pub(super) fn is_several_files(typed: &str) -> bool {
    let is_file = |word: &String| Path::new(word).is_absolute() && Path::new(word).is_file();
    let words = words(typed, cfg!(windows));
    words.len() > 1 && words.iter().all(is_file)
}

/// Returns whether `typed`, which resolves to `path`, looks like a file path rather than a game,
/// even if no such file exists.
pub(super) fn looks_like_path(typed: &str, path: &Path) -> bool {
    let is_word = |name: &str| {
        name.contains(|character: char| {
            character.is_ascii_alphabetic() && !"xXoO".contains(character)
        })
    };
    let has_extension = path.extension().and_then(OsStr::to_str).is_some_and(|name| {
        name.len() <= 4
            && name.chars().all(|character| character.is_ascii_alphabetic())
            && is_word(name)
    });
    !typed.trim().contains('\n')
        && (has_extension || is_word(typed) && (path.is_dir() || path.is_absolute()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_keep_their_separators_and_apostrophes() {
        let typed = r#""C:\my games\a.sgf" C:\O'Neil\b.sgf"#;
        assert_eq!(words(typed, true), [r"C:\my games\a.sgf", r"C:\O'Neil\b.sgf"]);
    }

    #[cfg(unix)]
    #[test]
    fn a_dropped_file_is_its_path_however_the_terminal_quotes_it() {
        for typed in [
            "/a b/g.sgf",
            "'/a b/g.sgf' ",
            "\"/a b/g.sgf\"",
            "/a\\ b/g.sgf\n",
            "file:///a%20b/g.sgf",
            "file://localhost/a%20b/g.sgf",
        ] {
            assert_eq!(resolve(typed), Path::new("/a b/g.sgf"), "{typed}");
        }
    }
}
