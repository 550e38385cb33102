//! crossterm's events, with escape sequences that arrived in two pieces put back together.
//!
//! When a read ends just after the escape byte, crossterm reports Esc and then the rest as keys.
//! The digits of a mouse report would be moves. That happens in a flood, and over a slow link.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent};

/// How long an Esc waits to see whether it is the start of something.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(30);
/// The same while the mouse is moving, when it nearly always is.
const MOUSE_ESCAPE_TIMEOUT: Duration = Duration::from_millis(500);

/// Long enough to find what has already arrived.
const PASTE_TIMEOUT: Duration = Duration::from_micros(100);

pub trait Source {
    fn next(&mut self) -> io::Result<Event>;
    fn next_within(&mut self, wait: Duration) -> io::Result<Option<Event>>;
}

pub struct Crossterm;

impl Source for Crossterm {
    fn next(&mut self) -> io::Result<Event> {
        event::read()
    }

    fn next_within(&mut self, wait: Duration) -> io::Result<Option<Event>> {
        if event::poll(wait)? { Ok(Some(event::read()?)) } else { Ok(None) }
    }
}

pub struct Reader<S> {
    source: S,
    /// An event that was read while looking past an Esc.
    peeked: Option<Event>,
    last_mouse: Option<Instant>,
}

impl<S: Source> Reader<S> {
    pub fn new(source: S) -> Self {
        Self { source, peeked: None, last_mouse: None }
    }

    pub fn read(&mut self) -> io::Result<Event> {
        loop {
            let event = match self.peeked.take() {
                Some(event) => event,
                None => self.source.next()?,
            };
            if matches!(event, Event::Mouse(_)) {
                self.last_mouse = Some(Instant::now());
            }
            if cfg!(windows) || code(&event) != Some(KeyCode::Esc) {
                return self.line_break_or(event);
            }
            let mouse_moving =
                self.last_mouse.is_some_and(|at| at.elapsed() < MOUSE_ESCAPE_TIMEOUT / 4);
            let wait = if mouse_moving { MOUSE_ESCAPE_TIMEOUT } else { ESCAPE_TIMEOUT };
            self.peeked = self.source.next_within(wait)?;
            let Some(KeyCode::Char(kind @ ('[' | 'O'))) = self.peeked.as_ref().and_then(code)
            else {
                return Ok(event);
            };
            self.peeked = None;
            if let Some(key) = self.rest_of_sequence(kind, wait)? {
                return Ok(Event::Key(KeyEvent::from(key)));
            }
        }
    }

    /// An Enter with more text already behind it is a line break in a paste that comes as keys, as
    /// on Windows.
    fn line_break_or(&mut self, event: Event) -> io::Result<Event> {
        if code(&event) != Some(KeyCode::Enter) || event.is_key_release() {
            return Ok(event);
        }
        self.peeked = self.source.next_within(PASTE_TIMEOUT)?;
        if self.peeked.as_ref().is_some_and(Event::is_key_release) {
            self.peeked = self.source.next_within(PASTE_TIMEOUT)?;
        }
        match self.peeked.as_ref().and_then(code) {
            Some(KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab) => {
                Ok(Event::Key(KeyCode::Char('\n').into()))
            }
            _ => Ok(event),
        }
    }

    /// Reads to the end of the sequence. A key is returned, and anything else is dropped.
    fn rest_of_sequence(&mut self, kind: char, wait: Duration) -> io::Result<Option<KeyCode>> {
        let mut rest = String::new();
        while !rest.ends_with(|last| ('@'..='~').contains(&last)) {
            match self.source.next_within(wait)?.as_ref().and_then(code) {
                Some(KeyCode::Char(next)) => rest.push(next),
                _ => return Ok(None),
            }
        }
        let to_skip = match (kind, rest.as_bytes()) {
            (_, b"A") => return Ok(Some(KeyCode::Up)),
            (_, b"B") => return Ok(Some(KeyCode::Down)),
            (_, b"C") => return Ok(Some(KeyCode::Right)),
            (_, b"D") => return Ok(Some(KeyCode::Left)),
            ('O', b"M") => return Ok(Some(KeyCode::Enter)),
            ('O', &[key @ b'p'..=b'y']) => {
                return Ok(Some(KeyCode::Char((key - b'p' + b'0').into())));
            }
            // An old-style mouse report: the button and the place follow as three characters.
            ('[', b"M") => 3,
            // The start of a paste: its text follows as keys.
            ('[', b"200~") => usize::MAX,
            _ => 0,
        };
        for _ in 0..to_skip {
            if self.source.next_within(wait)?.is_none() {
                break;
            }
        }
        Ok(None)
    }
}

fn code(event: &Event) -> Option<KeyCode> {
    event.as_key_event().map(|key| key.code)
}

#[cfg(all(test, unix))]
mod tests {
    use std::str::Chars;

    use super::*;

    /// One key for each character, with `|` for a pause.
    impl Source for Chars<'_> {
        fn next(&mut self) -> io::Result<Event> {
            self.next_within(ESCAPE_TIMEOUT)?.ok_or(io::ErrorKind::UnexpectedEof.into())
        }

        fn next_within(&mut self, _: Duration) -> io::Result<Option<Event>> {
            match Iterator::next(self) {
                None | Some('|') => Ok(None),
                Some('\x1b') => Ok(Some(Event::Key(KeyCode::Esc.into()))),
                Some('\r') => Ok(Some(Event::Key(KeyCode::Enter.into()))),
                Some(next) => Ok(Some(Event::Key(KeyCode::Char(next).into()))),
            }
        }
    }

    #[test]
    fn a_paste_that_comes_as_keys_keeps_its_line_breaks() {
        let mut reader = Reader::new("a\rb\r".chars());
        let read = [(); 4].map(|()| code(&reader.read().unwrap()).unwrap());
        assert_eq!(
            read,
            [KeyCode::Char('a'), KeyCode::Char('\n'), KeyCode::Char('b'), KeyCode::Enter]
        );
    }

    #[test]
    fn a_sequence_that_is_split_after_its_escape_is_not_keys() {
        use KeyCode::{Char, Enter, Esc, Up};
        for (arriving, keys) in [
            ("\x1b[<35;56;17Mq", vec![Char('q')]),
            ("\x1b[MC5(q", vec![Char('q')]),
            ("\x1b[200~159|q", vec![Char('q')]),
            ("\x1b[A\x1bOM\x1bOu", vec![Up, Enter, Char('5')]),
            ("\x1b|[\x1b5", vec![Esc, Char('['), Esc, Char('5')]),
        ] {
            let mut reader = Reader::new(arriving.chars());
            let mut read = Vec::new();
            while let Ok(event) = reader.read() {
                read.push(code(&event).unwrap());
            }
            assert_eq!(read, keys, "{arriving:?}");
        }
    }
}
