//! One field of [`Settings`] behind text, so that a single table can hold keys of every type.

use std::path::Path;

use crate::theme::Theme;

use super::values::plainly;
use super::{Settings, Value};

/// What a setting's type must offer. Every [`Value`] does, and so does a theme, which may be a file.
trait Setting: Clone + PartialEq {
    fn allowed() -> (Vec<&'static str>, Option<&'static str>);
    /// An error with no cause means that the text is none of what is allowed.
    fn parse(folder: &Path, text: &str) -> Result<Self, Option<String>>;
    fn text(&self) -> String;
}

impl<T: Value> Setting for T {
    fn allowed() -> (Vec<&'static str>, Option<&'static str>) {
        (T::NAMES.iter().map(|&(name, _)| name).collect(), T::OTHERS)
    }

    fn parse(_: &Path, text: &str) -> Result<Self, Option<String>> {
        T::read(text).ok_or(None)
    }

    fn text(&self) -> String {
        self.show()
    }
}

impl Setting for Theme {
    fn allowed() -> (Vec<&'static str>, Option<&'static str>) {
        (Self::names().collect(), Some("the path of a theme file"))
    }

    fn parse(folder: &Path, text: &str) -> Result<Self, Option<String>> {
        let text = text.trim();
        let path = folder.join(text);
        match Self::named(&plainly(text)) {
            Some(theme) => Ok(theme),
            None if text.contains(['.', '/', '\\']) || path.is_file() => {
                Self::from_file(&path).map_err(Some)
            }
            None => Err(None),
        }
    }

    fn text(&self) -> String {
        self.name.clone()
    }
}

/// One field of [`Settings`], whatever its type.
pub(super) trait Field {
    fn allowed(&self) -> (Vec<&'static str>, Option<&'static str>);
    fn get(&self, settings: &Settings) -> String;
    fn set(&self, folder: &Path, settings: &mut Settings, text: &str)
    -> Result<(), Option<String>>;
    fn differs(&self, one: &Settings, other: &Settings) -> bool;
    fn copy(&self, from: &Settings, to: &mut Settings);
}

pub(super) struct Lens<T>(pub fn(&Settings) -> &T, pub fn(&mut Settings) -> &mut T);

impl<T: Setting> Field for Lens<T> {
    fn allowed(&self) -> (Vec<&'static str>, Option<&'static str>) {
        T::allowed()
    }

    fn get(&self, settings: &Settings) -> String {
        self.0(settings).text()
    }

    fn set(
        &self,
        folder: &Path,
        settings: &mut Settings,
        text: &str,
    ) -> Result<(), Option<String>> {
        T::parse(folder, text).map(|value| *self.1(settings) = value)
    }

    fn differs(&self, one: &Settings, other: &Settings) -> bool {
        self.0(one) != self.0(other)
    }

    fn copy(&self, from: &Settings, to: &mut Settings) {
        self.1(to).clone_from(self.0(from));
    }
}
