//! Reading lines of input that may be too long or not valid UTF-8.

use std::io::{self, BufRead, Read};

/// The maximum length of a line in bytes, excluding its terminator.
const MAX_BYTES: usize = 4096;

/// The reason that a line of input could not be read as text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("the line is longer than 4 KiB")]
    TooLong,
    #[error("the line is not UTF-8 text")]
    NotText,
}

/// The undecoded bytes of one line with its terminator, cut off just past 4 KiB if it is longer.
#[derive(Clone, Default)]
pub struct RawLine(Vec<u8>);

impl RawLine {
    /// Reads until the end of the line, the length limit, or the end of the input. After an error
    /// such as `WouldBlock` it keeps the bytes read so far, and may be called again.
    pub fn fill(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        let room = MAX_BYTES + "\r\n".len() - self.0.len();
        input.take(room as u64).read_until(b'\n', &mut self.0)?;
        Ok(())
    }

    /// Reads one line, up to the length limit. Returns `None` at the end of the input.
    pub fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut line = Self::default();
        line.fill(input)?;
        Ok((!line.0.is_empty()).then_some(line))
    }

    pub fn is_ended(&self) -> bool {
        self.0.ends_with(b"\n")
    }

    pub fn is_too_long(&self) -> bool {
        let line = self.0.strip_suffix(b"\n").unwrap_or(&self.0);
        line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_BYTES
    }

    /// Discards the unread remainder of this line from `input`, without buffering it. Does nothing
    /// unless the line was cut off for being too long.
    pub fn skip_rest(&self, input: &mut impl BufRead) -> io::Result<()> {
        if self.is_too_long() && !self.is_ended() {
            input.skip_until(b'\n')?;
        }
        Ok(())
    }

    /// Returns the line as trimmed text, or an error if it is too long or not UTF-8.
    pub fn text(&self) -> Result<String, BadLine> {
        if self.is_too_long() {
            return Err(BadLine::TooLong);
        }
        str::from_utf8(&self.0).map(trim).map_err(|_| BadLine::NotText)
    }

    /// Returns the bytes read as trimmed text, even if the line is too long. Invalid UTF-8 becomes
    /// U+FFFD.
    pub fn lossy_text(&self) -> String {
        trim(&String::from_utf8_lossy(&self.0))
    }
}

fn trim(text: &str) -> String {
    text.trim_start_matches('\u{feff}').trim().into()
}

/// Reads the next line, trimmed. Returns `None` at the end of the input. An overlong or non-UTF-8
/// line is consumed whole, and returned as a [`BadLine`].
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Result<String, BadLine>>> {
    let Some(line) = RawLine::read(input)? else { return Ok(None) };
    line.skip_rest(input)?;
    Ok(Some(line.text()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_costs_only_itself() {
        let most = "x".repeat(4096);
        let over = "x".repeat(4097);
        let far_over = "x".repeat(99_999);
        let text = [format!("{most}\r\n{over}\n{far_over}\n").as_bytes(), b"\xff\n b2 "].concat();
        let mut input = text.as_slice();
        let mut lines = Vec::new();
        while let Some(line) = read(&mut input).unwrap() {
            lines.push(line);
        }
        let too_long = || Err(BadLine::TooLong);
        assert_eq!(
            lines,
            [Ok(most), too_long(), too_long(), Err(BadLine::NotText), Ok("b2".into())]
        );
    }
}
