//! A path as it is typed, or as a terminal gives it when a file is dropped there.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// The file that `typed` would name: `'/a b'`, `/a\ b`, `file:///a%20b` or `~/a b`.
pub(super) fn meant_by(typed: &str) -> PathBuf {
    if Path::new(typed).exists() {
        return typed.into();
    }
    let typed = typed.trim();
    if let Some(url) = typed.strip_prefix("file://") {
        // The name of the computer may come before the path.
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

pub(super) fn are_several(typed: &str) -> bool {
    let is_file = |word: &String| Path::new(word).is_absolute() && Path::new(word).is_file();
    let words = words(typed, cfg!(windows));
    words.len() > 1 && words.iter().all(is_file)
}

/// Whether `typed`, which gives `path`, was meant for one even if there is no such file.
pub(super) fn looks_like_one(typed: &str, path: &Path) -> bool {
    let is_word = |name: &str| {
        name.contains(|sign: char| sign.is_ascii_alphabetic() && !"xXoO".contains(sign))
    };
    let has_extension = path.extension().and_then(OsStr::to_str).is_some_and(|name| {
        name.len() <= 4 && name.chars().all(|sign| sign.is_ascii_alphabetic()) && is_word(name)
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
            assert_eq!(meant_by(typed), Path::new("/a b/g.sgf"), "{typed}");
        }
    }
}
