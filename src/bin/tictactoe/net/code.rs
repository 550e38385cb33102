//! The six characters that let a guest in.

use std::fmt;
use std::str::FromStr;

use crate::round::entropy;
use crate::text;

/// None of them is easily taken for another, or for one that is left out.
const ALPHABET: &[u8] = b"ACDEFHJKMNPRTWXY3479";
const LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// It never follows from `seed`, which is no secret.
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
