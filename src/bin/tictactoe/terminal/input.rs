//! Reading the keyboard and the mouse.

use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, PoisonError};
use std::{io, thread};

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::reader::{ConsoleReader, Crossterm, UnixReader};
use super::{Control, Wakeup};
use crate::app::{Action, Input};
use crate::timeout::Timeout;
use crate::widgets::keyboards;
use crate::widgets::keymap::{Direction, Key};

/// A lock that, while held, stops the input thread from starting another read of the terminal, so
/// that it cannot consume the reply to a query.
static READ_LOCK: Mutex<()> = Mutex::new(());
/// Timeout for the reply to a cursor position query. Some terminals never reply.
const REPLY_TIMEOUT: Timeout = Timeout::millis("reply", 500);

/// Spawns the thread that sends keyboard and mouse input to `events`. Input needs its own thread
/// because an incomplete escape sequence can block a read indefinitely.
pub fn watch(events: Sender<Wakeup>) {
    thread::spawn(move || {
        let error = if cfg!(windows) {
            let mut reader = ConsoleReader::new(Crossterm::default());
            forward(|| reader.read(), &events)
        } else {
            let mut reader = UnixReader::new(Crossterm::default());
            forward(|| reader.read(), &events)
        };
        let _ = events.send(Wakeup::End(error.into()));
    });
}

/// Translates each event from `read` and sends it to `events`. Returns the first read error.
fn forward(
    mut read: impl FnMut() -> io::Result<event::Event>,
    events: &Sender<Wakeup>,
) -> io::Error {
    loop {
        drop(READ_LOCK.lock());
        match read() {
            Ok(event) => _ = translate(&event).map(|wakeup| events.send(wakeup)),
            Err(error) => return error,
        }
    }
}

/// Drains input that is still in transit, so that it does not reach the shell. Queries the cursor
/// position and waits for the reply, which arrives after everything sent earlier.
pub fn discard_pending_input() {
    let _no_more_reads = READ_LOCK.lock().unwrap_or_else(PoisonError::into_inner);
    // Only a resize signal can unblock the input thread's read without any input.
    #[cfg(unix)]
    let _ = signal_hook::low_level::raise(signal_hook::consts::SIGWINCH);
    let (answered, answer) = mpsc::channel();
    thread::spawn(move || answered.send(crossterm::cursor::position().is_ok()));
    let _ = answer.recv_timeout(REPLY_TIMEOUT.duration());
}

fn translate(event: &event::Event) -> Option<Wakeup> {
    let input = match *event {
        event::Event::Resize(..) => return Some(Wakeup::Terminal(Control::Repaint)),
        event::Event::Key(KeyEvent { code, modifiers: KeyModifiers::CONTROL, .. }) => match code {
            KeyCode::Left => Input::Key(Key::WordArrow(Direction::Left)),
            KeyCode::Right => Input::Key(Key::WordArrow(Direction::Right)),
            _ => return translate_control_key(code),
        },
        event::Event::Key(key) => Input::Key(translate_unmodified_key(key)?),
        event::Event::Paste(ref text) => Input::Paste(text.clone()),
        event::Event::Mouse(mouse) => {
            let at = (mouse.column, mouse.row).into();
            match mouse.kind {
                MouseEventKind::Moved | MouseEventKind::Drag(_) => Input::Hover(at),
                MouseEventKind::Down(MouseButton::Left) => Input::Click(at),
                MouseEventKind::ScrollUp => Input::Wheel(Direction::Up),
                MouseEventKind::ScrollDown => Input::Wheel(Direction::Down),
                _ => return None,
            }
        }
        event::Event::FocusGained => Input::Focus(true),
        event::Event::FocusLost => Input::Focus(false),
    };
    Some(Wakeup::App(Action::Input(input)))
}

/// Translates a key pressed with Ctrl, or returns `None` if it is unbound. Unbound keys must be
/// dropped: Ctrl-\ arrives as Ctrl-4, and would otherwise play spot 4.
fn translate_control_key(code: KeyCode) -> Option<Wakeup> {
    // Windows reports the letter of the active layout, such as a Cyrillic one.
    match keyboards::latin(code.as_char()?.to_ascii_lowercase()) {
        'c' => Some(Wakeup::App(Action::Interrupt)),
        // Ctrl-J is a line feed, which is what the keypad's Enter sends through tmux.
        'j' => Some(Wakeup::App(Action::Input(Input::Key(Key::Enter)))),
        'h' => Some(Wakeup::App(Action::Input(Input::Key(Key::Backspace)))),
        'l' => Some(Wakeup::Terminal(Control::Repaint)),
        letter @ ('a' | 'e' | 'k' | 'u' | 'v' | 'w') => {
            Some(Wakeup::App(Action::Input(Input::Key(Key::Control(letter)))))
        }
        #[cfg(unix)]
        'z' => Some(Wakeup::Terminal(Control::Suspend)),
        _ => None,
    }
}

fn translate_unmodified_key(event: KeyEvent) -> Option<Key> {
    if !(event.modifiers - KeyModifiers::SHIFT).is_empty() {
        return None;
    }
    let key = match event.code {
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Tab => Key::Char('\t'),
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Esc => Key::Esc,
        _ => return None,
    };
    Some(key)
}
