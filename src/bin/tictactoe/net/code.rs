//! The six-character join code that a guest must give to the host.

use std::fmt;
use std::str::FromStr;

use crate::round::entropy;
use crate::text;

/// The characters of generated codes, chosen so that none is easily mistaken for any other letter
/// or digit.
const ALPHABET: &[u8] = b"ACDEFHJKMNPRTWXY3479";
const LENGTH: usize = 6;

/// The six-character join code that a guest must give to enter a hosted network game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// Generates a join code from system entropy. It never uses the `seed` setting, which is not
    /// secret.
    pub fn random() -> Self {
        Self(
            (0..LENGTH)
                .map(|_| char::from(ALPHABET[(entropy() % ALPHABET.len() as u64) as usize]))
                .collect(),
        )
    }
}

impl FromStr for Code {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let code = typed.trim().to_ascii_uppercase();
        if code.len() == LENGTH && code.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            Ok(Self(code))
        } else {
            Err(format!(
                "{} is not a code: it is six letters and digits, on your friend's screen",
                text::quote(typed)
            ))
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
