//! Lines in and lines out. Standard output sends each line as it ends, so nothing needs flushing.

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

/// To quit is also a no.
pub fn is_no(line: &str) -> bool {
    matches!(line.to_lowercase().as_str(), "n" | "no") || is_quit(line)
}

pub fn is_quit(line: &str) -> bool {
    matches!(line.to_lowercase().as_str(), "q" | "quit" | "exit")
}

/// The end of the input is a no.
pub fn confirm(question: &str) -> io::Result<bool> {
    while let Some(line) = ask(question)? {
        if is_yes(&line) || is_no(&line) {
            return Ok(is_yes(&line));
        }
    }
    Ok(false)
}

/// The next line that is text and not blank, or `None` at the end of the input.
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

/// What follows a prompt's answer.
#[derive(PartialEq)]
pub enum Next {
    Continue,
    Quit,
}
