//! crossterm's events, with escape sequences that arrived in two pieces put back together.
//!
//! When a read ends just after the escape byte, crossterm reports Esc and then the rest as keys.
//! The digits of a mouse report would be moves. That happens in a flood, and over a slow link.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent};

/// How long an Esc waits to see whether it is the start of something.
const WAIT: Duration = Duration::from_millis(30);
/// The same while the mouse is moving, when it nearly always is.
const WAIT_FOR_MOUSE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Reader {
    /// An event that was read while looking past an Esc.
    held: Option<Event>,
    last_mouse: Option<Instant>,
}

impl Reader {
    pub fn read(&mut self) -> io::Result<Event> {
        loop {
            let event = self.held.take().map_or_else(event::read, Ok)?;
            if matches!(event, Event::Mouse(_)) {
                self.last_mouse = Some(Instant::now());
            }
            let mouse_moving = self.last_mouse.is_some_and(|at| at.elapsed() < WAIT_FOR_MOUSE / 4);
            let wait = if mouse_moving { WAIT_FOR_MOUSE } else { WAIT };
            if cfg!(windows) || code(&event) != Some(KeyCode::Esc) {
                return Ok(event);
            }
            self.held = next_within(wait)?;
            if self.held.take_if(|next| code(next) == Some(KeyCode::Char('['))).is_none() {
                return Ok(event);
            }
            if let Some(arrow) = rest_of_sequence(wait)? {
                return Ok(Event::Key(KeyEvent::from(arrow)));
            }
        }
    }
}

fn code(event: &Event) -> Option<KeyCode> {
    if let Event::Key(key) = event { Some(key.code) } else { None }
}

fn next_within(wait: Duration) -> io::Result<Option<Event>> {
    event::poll(wait)?.then(event::read).transpose()
}

/// Reads up to the sequence's last character. An arrow is returned, and anything else is dropped.
fn rest_of_sequence(wait: Duration) -> io::Result<Option<KeyCode>> {
    let mut rest = String::new();
    while !rest.ends_with(|last| ('@'..='~').contains(&last)) {
        match next_within(wait)?.as_ref().and_then(code) {
            Some(KeyCode::Char(next)) => rest.push(next),
            _ => return Ok(None),
        }
    }
    // The start of a paste: its text follows as keys.
    while rest == "200~" && next_within(wait)?.is_some() {}
    Ok(match rest.as_str() {
        "A" => Some(KeyCode::Up),
        "B" => Some(KeyCode::Down),
        "C" => Some(KeyCode::Right),
        "D" => Some(KeyCode::Left),
        _ => None,
    })
}
