//! Turning the key events of a Windows console into those that a Unix terminal would give.
//!
//! Nothing here calls Windows, so it is tested on every platform.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::widgets::keyboards;

/// The modifiers with which Windows reports AltGr: Ctrl and Alt together.
const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

/// A key event filter that drops releases, and reports characters typed with AltGr or an Alt code
/// as unmodified presses.
#[derive(Default)]
pub struct WindowsKeys {
    /// The characters whose keys are down, oldest first. They distinguish an ordinary key release
    /// from an Alt code, which arrives as a release with no press.
    held: Vec<char>,
}

impl WindowsKeys {
    /// Returns the Unix equivalent of `event`, or `None` if the event should be dropped.
    pub fn translate(&mut self, event: Event) -> Option<Event> {
        let Event::Key(KeyEvent { code: KeyCode::Char(typed), modifiers, kind, .. }) = event else {
            if event == Event::FocusLost {
                // The releases of the held keys will go to another window.
                self.held.clear();
            }
            return (!event.is_key_release()).then_some(event);
        };
        let is_typed = if kind == KeyEventKind::Release {
            !self.release(typed) && !modifiers.contains(KeyModifiers::CONTROL)
        } else {
            if !self.held.contains(&typed) {
                self.held.push(typed);
            }
            modifiers.contains(ALT_GR)
        };
        if is_typed && needs_extra_keys(typed) {
            Some(Event::Key(KeyCode::Char(typed).into()))
        } else {
            (kind != KeyEventKind::Release).then_some(event)
        }
    }

    /// Records a key release, and returns whether any key was held. An Alt code arrives as a
    /// release with no press. If `typed` is not held, the oldest key is released instead, because a
    /// release reports a different character when Shift or AltGr was released first.
    fn release(&mut self, typed: char) -> bool {
        let was_down = !self.held.is_empty();
        if was_down {
            self.held.remove(self.held.iter().position(|&held| held == typed).unwrap_or(0));
        }
        was_down
    }
}

/// Returns whether some keyboard needs AltGr or an Alt code to type `typed`. False for a letter,
/// digit or space, for which such key events come from a shortcut, such as Ctrl-Alt-5 or the
/// release of Win-1.
fn needs_extra_keys(typed: char) -> bool {
    !typed.to_lowercase().any(|key| keyboards::latin(key).is_ascii_alphanumeric() || key == ' ')
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};

    use super::*;

    const NONE: KeyModifiers = KeyModifiers::NONE;
    const SHIFT: KeyModifiers = KeyModifiers::SHIFT;

    /// Returns the characters that `events` type without Ctrl or Alt, after translation.
    fn typed(events: &[(KeyEventKind, char, KeyModifiers)]) -> String {
        let mut keys = WindowsKeys::default();
        let events = events.iter().map(|&(kind, typed, modifiers)| {
            Event::Key(KeyEvent::new_with_kind(KeyCode::Char(typed), modifiers, kind))
        });
        let presses = events.filter_map(|event| keys.translate(event)?.as_key_press_event());
        let plain = presses.filter(|key| !key.modifiers.intersects(ALT_GR));
        plain.filter_map(|key| key.code.as_char()).collect()
    }

    #[test]
    fn a_key_that_is_held_repeats_and_its_release_types_nothing() {
        assert_eq!(typed(&[(Press, '.', NONE), (Press, '.', NONE), (Release, '.', NONE)]), "..");
        assert_eq!(typed(&[(Press, ':', SHIFT), (Release, '.', NONE)]), ":");
        let enter_up = KeyEvent::new_with_kind(KeyCode::Enter, NONE, Release);
        assert_eq!(WindowsKeys::default().translate(Event::Key(enter_up)), None);
    }

    #[test]
    fn alt_gr_types_on_a_german_keyboard_whichever_key_comes_up_first() {
        let events = [
            (Press, '\\', ALT_GR),
            (Release, 'ß', NONE),
            (Press, '[', ALT_GR),
            (Release, '[', ALT_GR),
        ];
        assert_eq!(typed(&events), "\\[");
    }

    #[test]
    fn an_alt_code_types_its_character() {
        let events =
            [(Press, 'a', NONE), (Release, 'a', NONE), (Release, 'é', NONE), (Release, '[', NONE)];
        assert_eq!(typed(&events), "aé[");
    }

    #[test]
    fn a_shortcut_with_a_letter_or_a_digit_types_nothing() {
        assert_eq!(typed(&[(Release, 'й', NONE), (Press, 'й', ALT_GR)]), "");
        assert_eq!(
            typed(&[(Press, '5', ALT_GR), (Release, '5', ALT_GR), (Release, '1', NONE)]),
            ""
        );
    }
}
