//! Readers that reassemble escape sequences and pastes that crossterm reports as separate keys.
//!
//! On Unix, when a read ends just after the escape byte, crossterm reports Esc and then the rest of
//! the sequence as keys, so the digits of a mouse report would play moves. That happens under heavy
//! input and over slow connections. On Windows every paste arrives as key presses.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::windows_keys::WindowsKeys;

/// How long to wait after Esc for the rest of an escape sequence.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(30);
/// How long to wait after Esc for the rest of an escape sequence while the mouse is moving, when
/// Esc nearly always starts a mouse report.
const MOUSE_ESCAPE_TIMEOUT: Duration = Duration::from_millis(500);

/// How long to wait after Enter for more pasted text: only enough to see input already buffered.
const PASTE_TIMEOUT: Duration = Duration::from_micros(100);
/// Maximum gap between the first two keys of a burst for it to count as a paste on Windows. Typing
/// is slower, and even a held key repeats only every 30 ms.
const BURST_START_GAP: Duration = Duration::from_millis(10);
/// Maximum gap between keys, after the first two, of a burst that counts as a paste on Windows. It
/// allows for delays on a busy machine.
const BURST_GAP: Duration = Duration::from_millis(50);
/// Minimum number of characters for a burst of keys to count as a paste on Windows. A shorter burst
/// may be typed keys that a slow connection delivered together.
const SHORTEST_PASTE: usize = 4;

pub trait Source {
    fn next(&mut self) -> io::Result<Event>;
    fn next_within(&mut self, wait: Duration) -> io::Result<Option<Event>>;
}

/// The event source for the real terminal.
#[derive(Default)]
pub struct Crossterm {
    windows_keys: WindowsKeys,
}

impl Crossterm {
    fn read(&mut self) -> io::Result<Option<Event>> {
        let event = event::read()?;
        Ok(if cfg!(windows) { self.windows_keys.translate(event) } else { Some(event) })
    }
}

impl Source for Crossterm {
    fn next(&mut self) -> io::Result<Event> {
        loop {
            if let Some(event) = self.read()? {
                return Ok(event);
            }
        }
    }

    fn next_within(&mut self, wait: Duration) -> io::Result<Option<Event>> {
        while event::poll(wait)? {
            if let Some(event) = self.read()? {
                return Ok(Some(event));
            }
        }
        Ok(None)
    }
}

/// An event reader for the Windows console, which reports a rapid burst of keys as a paste.
pub struct ConsoleReader<S> {
    source: S,
    /// The events that were read ahead while looking for the end of a paste, and are yet to be
    /// returned.
    peeked: VecDeque<Event>,
}

impl<S: Source> ConsoleReader<S> {
    pub fn new(source: S) -> Self {
        Self { source, peeked: VecDeque::new() }
    }

    pub fn read(&mut self) -> io::Result<Event> {
        if let Some(event) = self.peeked.pop_front() {
            return Ok(event);
        }
        let first = self.source.next()?;
        let Some(start) = as_text(&first) else { return Ok(first) };
        let mut text = String::from(start);
        let mut deadline = Instant::now() + BURST_START_GAP;
        while let Some(event) =
            self.source.next_within(deadline.saturating_duration_since(Instant::now()))?
        {
            // Do not let mouse motion end the paste: it often continues after a click on Paste.
            if event.as_mouse_event().is_some_and(|mouse| mouse.kind.is_moved()) {
                continue;
            }
            deadline = Instant::now() + BURST_GAP;
            let typed = as_text(&event);
            self.peeked.push_back(event);
            let Some(typed) = typed else { break };
            text.push(typed);
        }
        let length = text.chars().count();
        if length < SHORTEST_PASTE {
            return Ok(first);
        }
        self.peeked.drain(..length - 1);
        Ok(Event::Paste(text))
    }
}

/// Returns the character that `event` would be in a paste, or `None` if it is not text.
fn as_text(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    match key.code {
        // Accept Enter with any modifiers, since a pasted line feed arrives as Ctrl-Enter.
        KeyCode::Enter => Some('\n'),
        _ if !(key.modifiers - KeyModifiers::SHIFT).is_empty() => None,
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    }
}

/// An event reader for Unix terminals, which reassembles split escape sequences.
pub struct UnixReader<S> {
    source: S,
    /// An event that was read ahead after an Esc or Enter, and is yet to be returned.
    peeked: Option<Event>,
    last_mouse: Option<Instant>,
}

impl<S: Source> UnixReader<S> {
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
            if code(&event) != Some(KeyCode::Esc) {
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

    /// Returns a newline character if `event` is an Enter with more text already buffered, and
    /// otherwise `event`. Such an Enter is part of a paste from a terminal without bracketed paste.
    fn line_break_or(&mut self, event: Event) -> io::Result<Event> {
        if code(&event) != Some(KeyCode::Enter) {
            return Ok(event);
        }
        self.peeked = self.source.next_within(PASTE_TIMEOUT)?;
        match self.peeked.as_ref().and_then(code) {
            Some(KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab) => {
                Ok(Event::Key(KeyCode::Char('\n').into()))
            }
            _ => Ok(event),
        }
    }

    /// Consumes the rest of an escape sequence that began with Esc and `kind` (`[` or `O`). Returns
    /// the arrow or keypad key that it encodes, or `None` for any other sequence.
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
            // An X10 mouse report: skip the three characters that give the button and coordinates.
            ('[', b"M") => 3,
            // The start of a bracketed paste: its text follows as keys, so skip until input pauses.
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

#[cfg(test)]
mod tests {
    use std::str::Chars;

    use crossterm::event::{MouseEvent, MouseEventKind};

    use super::*;

    /// A test source that yields a key per character, with `|` for a pause and `→` for mouse
    /// motion.
    impl Source for Chars<'_> {
        fn next(&mut self) -> io::Result<Event> {
            self.next_within(ESCAPE_TIMEOUT)?.ok_or(io::ErrorKind::UnexpectedEof.into())
        }

        fn next_within(&mut self, _: Duration) -> io::Result<Option<Event>> {
            match Iterator::next(self) {
                None | Some('|') => Ok(None),
                Some('\x1b') => Ok(Some(Event::Key(KeyCode::Esc.into()))),
                Some('→') => Ok(Some(Event::Mouse(MouseEvent {
                    kind: MouseEventKind::Moved,
                    column: 0,
                    row: 0,
                    modifiers: KeyModifiers::NONE,
                }))),
                Some('\r') => Ok(Some(Event::Key(KeyCode::Enter.into()))),
                Some(next) => Ok(Some(Event::Key(KeyCode::Char(next).into()))),
            }
        }
    }

    #[test]
    fn a_paste_that_comes_as_keys_keeps_its_line_breaks() {
        let mut reader = UnixReader::new("a\rb\r".chars());
        let read = [(); 4].map(|()| code(&reader.read().unwrap()).unwrap());
        assert_eq!(
            read,
            [KeyCode::Char('a'), KeyCode::Char('\n'), KeyCode::Char('b'), KeyCode::Enter]
        );
    }

    #[test]
    fn on_windows_a_burst_of_keys_is_a_paste_and_typing_is_not() {
        let mut reader = ConsoleReader::new("15→x15: h8\r i9\x1b1|5|9q|".chars());
        assert_eq!(reader.read().unwrap(), Event::Paste("15x15: h8\n i9".into()));
        let keys = [(); 5].map(|()| code(&reader.read().unwrap()).unwrap());
        assert_eq!(keys[0], KeyCode::Esc);
        assert_eq!(keys[1..], ['1', '5', '9', 'q'].map(KeyCode::Char));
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
            let mut reader = UnixReader::new(arriving.chars());
            let mut read = Vec::new();
            while let Ok(event) = reader.read() {
                read.push(code(&event).unwrap());
            }
            assert_eq!(read, keys, "{arriving:?}");
        }
    }
}
