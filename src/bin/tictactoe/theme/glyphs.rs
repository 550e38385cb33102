//! Which characters the terminal can show, and what stands in for the rest.

use std::env;

use ratatui::buffer::Buffer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Ascii,
    /// The Linux console's font, which has thin lines and half blocks but little else.
    Console,
    Full,
}

/// The characters that the screens use, after the ASCII that stands in for them.
const STAND_INS: [(char, &str); 16] = [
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

/// What the Linux console's font has beyond ASCII.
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

    /// What is left to use once the `ascii` setting has had its say.
    pub fn unless_ascii(self, ascii: bool) -> Self {
        if ascii { Self::Ascii } else { self }
    }

    /// Puts a stand-in wherever `buf` has a character that the terminal lacks.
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
        if is_available { glyph } else { stand_in(glyph) }
    }
}

fn stand_in(glyph: char) -> char {
    // Where lines meet.
    if ('┌'..='╋').contains(&glyph) {
        return '+';
    }
    for (ascii, glyphs) in STAND_INS {
        if glyphs.contains(glyph) {
            return ascii;
        }
    }
    '?'
}
