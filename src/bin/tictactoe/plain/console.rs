//! Line-based input and output. Standard output is line-buffered, so nothing needs flushing.

use std::fmt::Display;
use std::io::{self, Write};

use crate::failure::Failure;
use crate::files::lines;

pub fn say(text: impl Display) -> io::Result<()> {
    io::stdout().write_all(format!("{text}\n").as_bytes())
}

pub fn say_all(lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    lines.into_iter().try_for_each(say)
}

pub fn is_yes(line: &str) -> bool {
    matches!(line.to_lowercase().as_str(), "y" | "yes")
}

/// Returns whether `line` is a negative answer. A quit command counts as one.
pub fn is_no(line: &str) -> bool {
    matches!(line.to_lowercase().as_str(), "n" | "no") || is_quit(line)
}

pub fn is_quit(line: &str) -> bool {
    matches!(line.to_lowercase().as_str(), "q" | "quit" | "exit")
}

/// Asks `question` until it is answered, and returns `true` for yes. End of input counts as no.
pub fn confirm(question: &str) -> io::Result<bool> {
    while let Some(line) = ask(question)? {
        if is_yes(&line) || is_no(&line) {
            return Ok(is_yes(&line));
        }
    }
    Ok(false)
}

/// Prints `prompt`, and returns the next valid, non-blank line, or `None` at end of input.
pub fn ask(prompt: &str) -> io::Result<Option<String>> {
    say(prompt)?;
    loop {
        match lines::read(&mut io::stdin().lock())? {
            None => return Ok(None),
            Some(Ok(line)) if line.is_empty() => {}
            Some(Ok(line)) => return Ok(Some(line)),
            Some(Err(bad)) => say(format!("Sorry, {bad}.\n{prompt}"))?,
        }
    }
}

pub fn ended_in_mid_game() -> Failure {
    Failure::Other("the input ended in mid-game".into())
}

/// Whether the program continues or quits after handling a line of input.
#[derive(PartialEq)]
pub enum Next {
    Continue,
    Quit,
}
