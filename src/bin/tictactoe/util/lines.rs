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
