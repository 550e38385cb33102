//! The stack of open screens: the visible one, and those below it that Esc returns to.

use std::mem;

use super::screen::Screen;
use crate::analysis::Study;
use crate::screens::welcome::WelcomeScreen;

/// The open screens: the visible one, and those below it that Esc returns to.
#[derive(Clone)]
pub struct Stack {
    pub top: Screen,
    /// The open screens hidden below the visible one, from the bottom up. The first is always the
    /// main menu.
    covered: Vec<Screen>,
    /// The saved state of each closed Analysis screen, kept so that the moves tried in a game are
    /// restored if it is analysed again.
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

    /// Closes the top screen, unless it is the only one. The moves tried on an Analysis screen are
    /// kept in `studies`.
    pub(super) fn pop(&mut self) {
        if let Some(below) = self.covered.pop()
            && let Screen::Analysis(closed) = mem::replace(&mut self.top, below)
        {
            self.studies.push(closed.study);
        }
    }

    /// Closes screens until the top one satisfies `is_wanted`. Does nothing if no screen does.
    pub(super) fn unwind_to(&mut self, is_wanted: impl Fn(&Screen) -> bool) {
        while !is_wanted(&self.top) && self.covered.iter().any(&is_wanted) {
            self.pop();
        }
    }

    /// Returns the screens in order from the bottom (Welcome) to the top.
    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = &Screen> {
        self.covered.iter().chain([&self.top])
    }

    pub(super) fn covered_mut(&mut self) -> impl Iterator<Item = &mut Screen> {
        self.covered.iter_mut()
    }
}
