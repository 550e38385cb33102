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
    ('-', "─–░"),
    ('=', "━▒"),
    ('|', "│"),
    ('!', "┃"),
    ('+', "╭╮╰╯"),
    ('#', "█▀▄▐▌"),
    ('.', "·…"),
    ('*', "•"),
    ('<', "←◂"),
    ('>', "→▸"),
    ('^', "↑▴"),
    ('v', "↓▾"),
    ('\\', "╲"),
    ('/', "╱"),
    ('e', "è"),
    ('x', "×"),
];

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
        for cell in
            buf.content.iter_mut().filter(|cell| self != Self::Full && !cell.symbol().is_ascii())
        {
            cell.set_char(cell.symbol().chars().next().map_or(' ', |glyph| self.show(glyph)));
        }
    }

    pub fn show(self, glyph: char) -> char {
        match self {
            _ if glyph.is_ascii() => glyph,
            Self::Full => glyph,
            Self::Console if "─│┼┌┐└┘├┤┬┴█▀▄▐▌▒░·•←→↑↓è".contains(glyph) => {
                glyph
            }
            // Where lines meet.
            _ if ('┌'..='╋').contains(&glyph) => '+',
            _ => {
                STAND_INS.iter().find(|entry| entry.1.contains(glyph)).map_or('?', |entry| entry.0)
            }
        }
    }
}
