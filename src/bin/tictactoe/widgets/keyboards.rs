//! Keys on Cyrillic and Greek layouts, as the Latin letters in the same places.

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
/// Russian, Ukrainian and Greek, in the order of [`LATIN`].
const OTHERS: [&str; 3] = [
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    "\u{37e}ςερτυθιοπασδφγηξκλζχψωβνμ",
];

/// The Latin letter in the place of `typed`, which is in lower case, or else `typed` itself.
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
