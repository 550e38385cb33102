//! An editable single-line text field.

use ratatui::style::Stylize;
use ratatui::text::Line;
use tui_input::{Input, InputRequest};

use super::Look;
use super::keymap::{Direction, Key};
use crate::text;
use crate::theme::Tone;

#[derive(Clone, Debug, Default)]
pub struct TextField(Input);

/// The visible part of a text field, split at the cursor.
pub struct AroundCursor {
    pub before: String,
    /// The character under the cursor, or `None` if the cursor is at the end of the text.
    pub under: Option<String>,
    pub after: String,
}

impl TextField {
    pub fn new(text: &str) -> Self {
        Self(Input::new(text.into()))
    }

    pub fn value(&self) -> &str {
        self.0.value()
    }

    pub fn edit(&mut self, key: Key) {
        if let Some(request) = request(key) {
            self.0.handle(request);
        }
    }

    /// Inserts `text` at the cursor. It does so in one operation because pasted text may be long.
    pub fn insert(&mut self, text: &str) {
        let mut value: Vec<_> = self.value().chars().collect();
        let cursor = self.0.cursor();
        value.splice(cursor..cursor, text.chars());
        self.0 = Input::new(value.into_iter().collect()).with_cursor(cursor + text.chars().count());
    }

    /// Returns the field as a line of at most `width` columns. The cursor is highlighted only if
    /// `has_focus` is set.
    pub fn line(&self, width: usize, has_focus: bool, look: Look) -> Line<'static> {
        let AroundCursor { before, under, after } = self.around_cursor(width);
        let cursor = look.span(under.unwrap_or(" ".into()), Tone::Accent);
        let cursor = if has_focus { cursor.reversed() } else { cursor };
        look.span(before, Tone::Text) + cursor + look.span(after, Tone::Text)
    }

    /// Returns the text that is visible in a box `width` columns wide, split at the cursor.
    /// Whitespace becomes spaces, and other control characters are escaped.
    pub fn around_cursor(&self, width: usize) -> AroundCursor {
        // Scroll by whole pages, counted from the end, so that the text stays still while the
        // cursor moves within a page.
        let length = self.value().chars().count();
        let pages = 1 + (length - self.0.cursor()) / width.max(1);
        let start = (length + 1).saturating_sub(pages * width).min(self.0.cursor());
        let characters = self.value().chars().skip(start);
        let mut characters =
            characters.map(|character| if character.is_whitespace() { ' ' } else { character });
        let before: String = characters.by_ref().take(self.0.cursor() - start).collect();
        let under = characters.next().map(|character| text::escape(&character.to_string()));
        let cursor_width = under.as_deref().map_or(1, text::width);
        let before = text::tail(&text::escape(&before), width.saturating_sub(cursor_width));
        let after: String =
            characters.take(width.saturating_sub(text::width(&before) + 1)).collect();
        AroundCursor { before, under, after: text::escape(&after) }
    }
}

fn request(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(typed) => InputRequest::InsertChar(typed),
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Arrow(Direction::Left) => InputRequest::GoToPrevChar,
        Key::Arrow(Direction::Right) => InputRequest::GoToNextChar,
        Key::WordArrow(Direction::Left) => InputRequest::GoToPrevWord,
        Key::WordArrow(_) => InputRequest::GoToNextWord,
        Key::Home | Key::Control('a') => InputRequest::GoToStart,
        Key::End | Key::Control('e') => InputRequest::GoToEnd,
        Key::Control('k') => InputRequest::DeleteTillEnd,
        Key::Control('u') => InputRequest::DeleteLine,
        Key::Control('w') => InputRequest::DeletePrevWord,
        Key::Arrow(_) | Key::Control(_) | Key::Enter | Key::Esc => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_long_text_the_cursor_moves_by_a_character_or_a_word_and_the_text_stays() {
        let mut field = TextField::new("one two three four five");
        let mut after_key = |key| {
            field.edit(key);
            let AroundCursor { before, under, after } = field.around_cursor(10);
            format!("{before}[{}]{after}", under.unwrap_or_default())
        };
        assert_eq!(after_key(Key::End), "four five[]");
        assert_eq!(after_key(Key::Arrow(Direction::Left)), "four fiv[e]");
        assert_eq!(after_key(Key::WordArrow(Direction::Left)), "four [f]ive");
        assert_eq!(after_key(Key::Home), "[o]ne two th");
    }
}
