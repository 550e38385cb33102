//! The Instructions screen.

use std::mem;

use tictactoe::Mark;

use crate::keymap::{self, Binding, Command, Direction};
use crate::layout::SheetLayout;
use crate::pages::{self, Page};

use super::{Answer, Effect, Intent, Screen, Shared};

/// Where `Y` leads.
#[derive(Clone)]
enum Next {
    NewGame(Mark),
    BackTo(Box<Screen>),
}

#[derive(Clone)]
pub struct Instructions {
    next: Next,
    pub scroll: usize,
}

impl Instructions {
    pub(super) fn before_a_game(shared: &Shared) -> Screen {
        Screen::Instructions(Self { next: Next::NewGame(shared.settings().mark), scroll: 0 })
    }

    pub(super) fn over(screen: Screen) -> Screen {
        Screen::Instructions(Self { next: Next::BackTo(Box::new(screen)), scroll: 0 })
    }

    /// The player's mark in the game to come, where `Y` starts one.
    pub fn mark(&self) -> Option<Mark> {
        match self.next {
            Next::NewGame(mark) => Some(mark),
            Next::BackTo(_) => None,
        }
    }

    /// The screen that this was opened from, unless that was the menu.
    pub(super) fn behind(&self) -> Option<&Screen> {
        match &self.next {
            Next::NewGame(_) => None,
            Next::BackTo(screen) => Some(screen),
        }
    }

    pub(super) fn behind_mut(&mut self) -> Option<&mut Screen> {
        match &mut self.next {
            Next::NewGame(_) => None,
            Next::BackTo(screen) => Some(screen),
        }
    }

    pub(super) fn close(self) -> Screen {
        match self.next {
            Next::NewGame(_) => Screen::default(),
            Next::BackTo(screen) => *screen,
        }
    }

    /// The computer and the coach go on working while this is open.
    pub(super) fn on_answer(&mut self, answer: Answer, shared: &mut Shared) {
        if let Some(screen) = self.behind_mut() {
            *screen = mem::take(screen).on_answer(answer, shared);
        }
    }

    pub fn page(&self, shared: &Shared) -> Page {
        let variant = match self.behind() {
            Some(Screen::Review(_)) => return pages::review_help(shared.blank_page()),
            Some(Screen::Learning(learning)) => Some(learning.trainer.topic.variant()),
            behind => behind.and_then(Screen::round).map(|round| round.game.variant()),
        };
        let variant = variant.unwrap_or(shared.settings().variant());
        pages::instructions(variant, shared.settings().keypad, shared.blank_page())
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        vec![
            keymap::YES.says("continue", 0),
            keymap::LEFT_RIGHT.says("mark", 3).shown_if(self.mark().is_some()),
            keymap::UP_DOWN.says("scroll", 1).shown_if(self.most_scroll(shared) > 0),
            keymap::BACK.says("back", 2),
        ]
    }

    pub(super) fn handle(mut self, command: Command, shared: &mut Shared) -> Screen {
        let most = self.most_scroll(shared);
        match (command, &mut self.next) {
            (Command::Move(Direction::Up), _) => {
                self.scroll = self.scroll.min(most).saturating_sub(1);
            }
            (Command::Move(Direction::Down), _) => self.scroll = most.min(self.scroll + 1),
            (Command::Move(_), Next::NewGame(mark)) => *mark = !*mark,
            (Command::Yes, Next::NewGame(mark)) => {
                shared.outbox.wait_for(Intent::NewGame(Some(*mark)));
            }
            (Command::Quit, Next::NewGame(_)) => shared.outbox.push(Effect::Quit),
            (Command::Quit, Next::BackTo(_)) => return self.close().handle(command, shared),
            (Command::Yes | Command::Back, _) => return self.close(),
            _ => {}
        }
        Screen::Instructions(self)
    }

    fn most_scroll(&self, shared: &Shared) -> usize {
        SheetLayout::new(shared.size).first_line(usize::MAX, self.page(shared).lines.len())
    }
}
