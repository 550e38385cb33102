//! Reading lines of input that may be too long, or not text.

use std::io::{self, BufRead, Read};

const MAX_BYTES: usize = 4096;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("the line is longer than 4 KiB")]
    TooLong,
    #[error("the line is not UTF-8 text")]
    NotText,
}

/// The next line, trimmed, or `None` at the end. The rest of a long line is skipped, never held.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Result<String, BadLine>>> {
    let mut bytes = Vec::new();
    if input.take(MAX_BYTES as u64 + 2).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_BYTES {
        if !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        return Ok(Some(Err(BadLine::TooLong)));
    }
    let Ok(text) = str::from_utf8(line) else { return Ok(Some(Err(BadLine::NotText))) };
    let trimmed = text.trim_start_matches('\u{feff}').trim();
    Ok(Some(Ok(trimmed.into())))
}

/// Another program's lines, which may be in any encoding and end in LF, CR or both. Blank ones are
/// skipped.
pub struct LossyLines<R> {
    input: io::Bytes<R>,
    /// Whether the start of the line under way has been handed out already.
    is_skipping: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct LossyLine {
    /// Trimmed.
    pub text: String,
    /// Whether this is only the first 4 KiB. The rest is not waited for, and is never held.
    pub is_cut: bool,
}

impl<R: BufRead> LossyLines<R> {
    pub fn new(input: R) -> Self {
        Self { input: input.bytes(), is_skipping: false }
    }

    /// The next line, or `None` at the end.
    pub fn read(&mut self) -> io::Result<Option<LossyLine>> {
        while let Some(bytes) = self.read_bytes()? {
            let text = String::from_utf8_lossy(&bytes);
            let text = text.trim_start_matches('\u{feff}').trim();
            if !text.is_empty() {
                return Ok(Some(LossyLine { text: text.into(), is_cut: self.is_skipping }));
            }
        }
        Ok(None)
    }

    fn read_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        for byte in &mut self.input {
            match byte? {
                b'\n' | b'\r' => {
                    self.is_skipping = false;
                    return Ok(Some(bytes));
                }
                _ if self.is_skipping => {}
                _ if bytes.len() == MAX_BYTES => {
                    self.is_skipping = true;
                    return Ok(Some(bytes));
                }
                byte => bytes.push(byte),
            }
        }
        Ok((!bytes.is_empty()).then_some(bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lossy_lines_take_any_ending_and_any_bytes_and_are_cut() {
        let most = "x".repeat(4096);
        let text =
            [format!("\u{feff}a\rb\r\n \n{most}\n{most}yy\r").as_bytes(), b"\xff c "].concat();
        let mut input = LossyLines::new(text.as_slice());
        let expected =
            [("a", false), ("b", false), (&most, false), (&most, true), ("\u{fffd} c", false)];
        for (text, is_cut) in expected {
            assert_eq!(input.read().unwrap(), Some(LossyLine { text: text.into(), is_cut }));
        }
        assert_eq!(input.read().unwrap(), None);
    }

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
