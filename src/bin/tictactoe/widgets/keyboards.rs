//! Maps the letters of Cyrillic and Greek keyboard layouts to the Latin letters on the same keys.

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
/// The letter keys of the Russian, Ukrainian and Greek layouts, in the order of [`LATIN`].
const OTHERS: [&str; 3] = [
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    "\u{37e}ςερτυθιοπασδφγηξκλζχψωβνμ",
];

/// Returns the QWERTY letter on the same key as the lower-case character `typed`. Characters that
/// are not in a known layout are returned unchanged.
pub fn latin(typed: char) -> char {
    for layout in OTHERS {
        for (other, latin) in layout.chars().zip(LATIN.chars()) {
            if other == typed {
                return latin;
            }
        }
    }
    typed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_the_key_in_its_place_and_a_semicolon_is_itself() {
        let read: String = ";йеумі5τ;t;é".chars().map(latin).collect();
        assert_eq!(read, ";qtevs5t;t;é");
    }
}
