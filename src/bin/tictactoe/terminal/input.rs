//! Reading the keyboard and the mouse.

use std::sync::Arc;
use std::thread;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use crate::app::{Action, Direction, Key};

use super::Runtime;
use super::reader::Reader;

/// Reads on a thread of its own, since an unfinished escape sequence can block a read for good.
pub fn watch(runtime: &Arc<Runtime>) {
    let runtime = Arc::clone(runtime);
    thread::spawn(move || {
        let mut reader = Reader::default();
        loop {
            match reader.read() {
                #[cfg(unix)]
                Ok(Event::Key(KeyEvent {
                    code: KeyCode::Char('z'),
                    modifiers: KeyModifiers::CONTROL,
                    ..
                })) => {
                    super::signals::ask_to_suspend();
                }
                Ok(event) => {
                    if let Some(action) = action_for(&event) {
                        runtime.dispatch(action);
                    }
                }
                Err(error) => return runtime.end(Err(error.into())),
            }
        }
    });
}

fn action_for(event: &Event) -> Option<Action> {
    match *event {
        Event::Key(key) if key.kind != KeyEventKind::Release => key_action(key),
        Event::Mouse(mouse) => {
            let at = (mouse.column, mouse.row).into();
            match mouse.kind {
                MouseEventKind::Moved | MouseEventKind::Drag(_) => Some(Action::Hover(at)),
                MouseEventKind::Down(MouseButton::Left) => Some(Action::Click(at)),
                MouseEventKind::ScrollUp => Some(Action::Wheel(Direction::Up)),
                MouseEventKind::ScrollDown => Some(Action::Wheel(Direction::Down)),
                _ => None,
            }
        }
        Event::Resize(width, height) => Some(Action::Resize((width, height).into())),
        _ => None,
    }
}

fn key_action(event: KeyEvent) -> Option<Action> {
    if event.modifiers == KeyModifiers::CONTROL && matches!(event.code, KeyCode::Char('c' | 'C')) {
        return Some(Action::Interrupt);
    }
    // Ctrl-\ arrives as a 4 with a modifier, and must not be a move.
    if !(event.modifiers - KeyModifiers::SHIFT).is_empty() {
        return None;
    }
    Some(Action::Key(match event.code {
        KeyCode::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Windows reports both, and no Unix terminal that a test can open does.
    #[test]
    fn a_press_is_one_action_and_its_release_is_none() {
        let event = |kind| {
            Event::Key(KeyEvent::new_with_kind(KeyCode::Char('Q'), KeyModifiers::SHIFT, kind))
        };
        assert!(matches!(
            action_for(&event(KeyEventKind::Press)),
            Some(Action::Key(Key::Char('q')))
        ));
        assert!(action_for(&event(KeyEventKind::Release)).is_none());
    }
}
