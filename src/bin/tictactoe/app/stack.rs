//! The screen that shows, and those that Esc leads back to.

use std::mem;

use super::screen::Screen;
use crate::analysis::Study;
use crate::screens::welcome::WelcomeScreen;

#[derive(Clone)]
pub struct Stack {
    pub top: Screen,
    /// Welcome comes first.
    covered: Vec<Screen>,
    /// The lines of every analysis board that has closed, for when its game is analysed again.
    pub(super) studies: Vec<Study>,
}

impl Default for Stack {
    fn default() -> Self {
        Self { top: WelcomeScreen::default().into(), covered: Vec::new(), studies: Vec::new() }
    }
}

impl Stack {
    /// Closes every screen, and shows `menu`.
    pub(super) fn reset(&mut self, menu: WelcomeScreen) {
        while !self.covered.is_empty() {
            self.pop();
        }
        self.top = menu.into();
    }

    pub(super) fn push(&mut self, screen: Screen) {
        self.covered.push(mem::replace(&mut self.top, screen));
    }

    /// Closes the top screen. Welcome stays.
    pub(super) fn pop(&mut self) {
        if let Some(below) = self.covered.pop()
            && let Screen::Analysis(closed) = mem::replace(&mut self.top, below)
        {
            self.studies.push(closed.study);
        }
    }

    /// Goes back to the nearest screen that `is_wanted`, if there is one.
    pub(super) fn unwind_to(&mut self, is_wanted: impl Fn(&Screen) -> bool) {
        while !is_wanted(&self.top) && self.covered.iter().any(&is_wanted) {
            self.pop();
        }
    }

    /// Goes from Welcome to the top screen.
    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = &Screen> {
        self.covered.iter().chain([&self.top])
    }

    pub(super) fn covered_mut(&mut self) -> impl Iterator<Item = &mut Screen> {
        self.covered.iter_mut()
    }
}
