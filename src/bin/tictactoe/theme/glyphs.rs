//! Detecting which characters the terminal can show, and ASCII fallbacks for the rest.

use std::env;

use ratatui::buffer::Buffer;

/// The set of characters that the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Ascii,
    /// The Linux console's font, which has thin lines and half blocks but little else.
    Console,
    Full,
}

/// Each ASCII fallback, with the non-ASCII characters that it replaces.
const ASCII_FALLBACKS: [(char, &str); 16] = [
    ('-', "─░"),
    ('=', "━"),
    ('|', "│"),
    ('!', "┃"),
    ('+', "╭╮╰╯✓"),
    ('#', "█▀▄▐▌"),
    ('.', "·…"),
    ('*', "•★"),
    ('<', "←◂"),
    ('>', "→▸"),
    ('^', "↑▴"),
    ('v', "↓▾"),
    ('\\', "╲"),
    ('/', "╱"),
    ('e', "è"),
    ('x', "×"),
];

/// The non-ASCII characters in the Linux console's font that the screens may use.
const CONSOLE_GLYPHS: &str = "─│┼┌┐└┘├┤┬┴█▀▄▐▌░·•←→↑↓è";

impl Glyphs {
    pub fn detect() -> Self {
        let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        if locale.is_some_and(|name| !name.to_lowercase().replace('-', "").contains("utf8")) {
            Self::Ascii
        } else if set("TERM").is_some_and(|term| term == "linux") {
            Self::Console
        } else {
            Self::Full
        }
    }

    /// Returns `Ascii` if the `ascii` setting is on, and otherwise `self`.
    pub fn unless_ascii(self, ascii: bool) -> Self {
        if ascii { Self::Ascii } else { self }
    }

    /// Replaces each character in `buf` that the terminal lacks with its ASCII fallback.
    pub fn substitute(self, buf: &mut Buffer) {
        if self == Self::Full {
            return;
        }
        for cell in &mut buf.content {
            if !cell.symbol().is_ascii()
                && let Some(glyph) = cell.symbol().chars().next()
            {
                cell.set_char(self.show(glyph));
            }
        }
    }

    pub fn show(self, glyph: char) -> char {
        let is_available = match self {
            Self::Ascii => glyph.is_ascii(),
            Self::Console => glyph.is_ascii() || CONSOLE_GLYPHS.contains(glyph),
            Self::Full => true,
        };
        if is_available { glyph } else { ascii_fallback(glyph) }
    }
}

fn ascii_fallback(glyph: char) -> char {
    // This range holds the box-drawing corners and junctions.
    if ('┌'..='╋').contains(&glyph) {
        return '+';
    }
    for (ascii, glyphs) in ASCII_FALLBACKS {
        if glyphs.contains(glyph) {
            return ascii;
        }
    }
    '?'
}
