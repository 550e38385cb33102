//! The text that `tictactoe config` prints.

use super::{Config, Remembered, keys};
use crate::text;

/// Returns the settings from the file and the flags, formatted as a config file. Comments at the
/// top name the file in use, and list the `stored` menu choices that would override these settings
/// in full-screen mode.
pub fn report(config: &Config, stored: Remembered) -> String {
    let source =
        config.path().map_or("none, so the defaults are used".into(), |path| text::show_path(path));
    let mut comments = vec![format!("Config file: {source}")];
    comments.extend(config.ignored().map(|reason| format!("{reason}.")));

    let mut with_menu = config.clone();
    with_menu.restore_choices(stored);
    let mut choices = with_menu.choices_in_force().peekable();
    if choices.peek().is_some() {
        comments.push("The menu remembers these, and the full screen uses them instead:".into());
    }
    comments.extend(choices.map(|(key, value)| text::escape(&format!("  {key}: {value}"))));
    format!("# {}\n\n{}", comments.join("\n# "), keys::listing(config.settings()))
}
