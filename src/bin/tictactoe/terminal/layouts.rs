//! Keys on Cyrillic and Greek layouts, as the Latin letters in the same places.

use std::env;

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
/// Russian, Ukrainian and Greek, in the order of [`LATIN`].
const OTHERS: [&str; 3] = [
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    "\u{37e}ςερτυθιοπασδφγηξκλζχψωβνμ",
];

pub struct Layouts {
    /// On a Greek layout the place of `q` gives `;`, which elsewhere is a slip and must not quit.
    is_greek: bool,
}

impl Layouts {
    pub fn detect() -> Self {
        Self {
            is_greek: ["LC_ALL", "LANG"]
                .iter()
                .any(|name| env::var(name).is_ok_and(|locale| locale.starts_with("el_"))),
        }
    }

    /// `typed` is in lower case.
    pub fn latin(&mut self, typed: char) -> char {
        if typed.is_alphabetic() {
            self.is_greek = ('α'..='ω').contains(&typed);
        }
        if typed.is_ascii() {
            return if typed == ';' && self.is_greek { 'q' } else { typed };
        }
        let mut pairs = OTHERS.iter().flat_map(|layout| layout.chars().zip(LATIN.chars()));
        pairs.find(|&(other, _)| other == typed).map_or(typed, |(_, latin)| latin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_the_key_in_its_place_and_a_semicolon_only_after_greek() {
        let mut layouts = Layouts { is_greek: false };
        let read: String = ";йеумі5τ;t;é".chars().map(|typed| layouts.latin(typed)).collect();
        assert_eq!(read, ";qtevs5tqt;é");
    }
}
