//! Lines in and lines out.

use std::io::{self, BufWriter, StdoutLock, Write};

use crate::util::lines;

pub struct Console {
    output: BufWriter<StdoutLock<'static>>,
}

impl Console {
    pub fn new() -> Self {
        Self { output: BufWriter::new(io::stdout().lock()) }
    }

    pub fn say(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        writeln!(self.output, "{}", text.as_ref())
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// To be called before any wait.
    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// The end of the input is a no.
    pub fn confirm(&mut self, question: &str) -> io::Result<bool> {
        loop {
            match self.ask(question)?.map(|answer| answer.to_lowercase()).as_deref() {
                Some("y" | "yes") => return Ok(true),
                None | Some("n" | "no" | "q" | "quit") => return Ok(false),
                Some(_) => {}
            }
        }
    }

    /// The next line that is text and not blank, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.say(prompt)?;
        loop {
            self.flush()?;
            match lines::read(&mut io::stdin().lock())? {
                None => return Ok(None),
                Some(Ok(line)) if line.is_empty() => {}
                Some(Ok(line)) => return Ok(Some(line)),
                Some(Err(bad)) => self.say(format!("Sorry, {bad}.\n{prompt}"))?,
            }
        }
    }
}
