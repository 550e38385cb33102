//! A line of text that the player edits.

use ratatui::style::Stylize;
use ratatui::text::Line;
use tui_input::{Input, InputRequest};

use super::Look;
use super::keymap::{Direction, Key};
use crate::text;
use crate::theme::Tone;

#[derive(Clone, Debug, Default)]
pub struct TextField(Input);

/// As much of a field as is in view.
pub struct AroundCursor {
    pub before: String,
    /// `None` at the end of the text.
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

    /// At the cursor, and all at once, since a paste may be long.
    pub fn insert(&mut self, text: &str) {
        let mut value: Vec<_> = self.value().chars().collect();
        let cursor = self.0.cursor();
        value.splice(cursor..cursor, text.chars());
        self.0 = Input::new(value.into_iter().collect()).with_cursor(cursor + text.chars().count());
    }

    /// Returns the field as a line of at most `width`. The cursor shows only if it `has_focus`.
    pub fn line(&self, width: usize, has_focus: bool, look: Look) -> Line<'static> {
        let AroundCursor { before, under, after } = self.around_cursor(width);
        let cursor = look.span(under.unwrap_or(" ".into()), Tone::Accent);
        let cursor = if has_focus { cursor.reversed() } else { cursor };
        look.span(before, Tone::Text) + cursor + look.span(after, Tone::Text)
    }

    /// For a box of `width`, with each line break as a space.
    pub fn around_cursor(&self, width: usize) -> AroundCursor {
        // The text is shown a page at a time, counted from its end, so the cursor moves within a page.
        let length = self.value().chars().count();
        let pages = 1 + (length - self.0.cursor()) / width.max(1);
        let start = (length + 1).saturating_sub(pages * width).min(self.0.cursor());
        let signs = self.value().chars().skip(start);
        let mut signs = signs.map(|sign| if sign.is_whitespace() { ' ' } else { sign });
        let before: String = signs.by_ref().take(self.0.cursor() - start).collect();
        let under = signs.next().map(|sign| text::escape(&sign.to_string()));
        let cursor_width = under.as_deref().map_or(1, text::width);
        let before = text::tail(&text::escape(&before), width.saturating_sub(cursor_width));
        let after: String = signs.take(width.saturating_sub(text::width(&before) + 1)).collect();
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
