//! The screen that shows, and those that Esc leads back to.

use super::Screen;
use std::mem;

use crate::screens::welcome::WelcomeScreen;

#[derive(Clone)]
pub struct Stack {
    pub top: Screen,
    /// The menu first.
    behind: Vec<Screen>,
}

impl Stack {
    pub(super) fn new(menu: WelcomeScreen) -> Self {
        Self { top: menu.into(), behind: Vec::new() }
    }

    pub(super) fn push(&mut self, screen: impl Into<Screen>) {
        self.behind.push(mem::replace(&mut self.top, screen.into()));
    }

    /// The menu stays.
    pub(super) fn pop(&mut self) {
        if let Some(screen) = self.behind.pop() {
            self.top = screen;
        }
    }

    pub(super) fn back_to_menu(&mut self, menu: WelcomeScreen) {
        *self = Self::new(menu);
    }

    /// Leaves `screen` with only the menu behind it.
    pub(super) fn replace_with(&mut self, screen: impl Into<Screen>) {
        self.back_to_menu(WelcomeScreen::default());
        self.push(screen);
    }

    /// Goes back to the nearest screen that `is_wanted`, if there is one.
    pub(super) fn unwind_to(&mut self, is_wanted: impl Fn(&Screen) -> bool) {
        while !is_wanted(&self.top) && self.behind.iter().any(&is_wanted) {
            self.pop();
        }
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Screen> {
        self.behind.iter_mut().chain([&mut self.top])
    }
}
