//! The Instructions screen.

use tictactoe::Mark;

use crate::keymap::{self, Binding, Command};
use crate::layout::SheetLayout;
use crate::pages::{self, Page};

use super::{Direction, Effect, Intent, Playing, Screen, Shared};

/// Where `Y` leads.
#[derive(Clone)]
enum Next {
    NewGame(Mark),
    BackTo(Box<Playing>),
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

    pub(super) fn during(playing: Box<Playing>) -> Screen {
        Screen::Instructions(Self { next: Next::BackTo(playing), scroll: 0 })
    }

    /// The player's mark in the game to come, where `Y` starts one.
    pub fn mark(&self) -> Option<Mark> {
        match self.next {
            Next::NewGame(mark) => Some(mark),
            Next::BackTo(_) => None,
        }
    }

    pub(super) fn game(&self) -> Option<&Playing> {
        if let Next::BackTo(playing) = &self.next { Some(playing) } else { None }
    }

    pub(super) fn into_game(self) -> Option<Box<Playing>> {
        match self.next {
            Next::NewGame(_) => None,
            Next::BackTo(playing) => Some(playing),
        }
    }

    /// The coach goes on working while this is open.
    pub(super) fn on_answer(&mut self, answer: super::Answer) {
        if let Next::BackTo(playing) = &mut self.next {
            playing.on_answer(answer);
        }
    }

    pub fn page(&self, shared: &Shared) -> Page {
        let variant = match &self.next {
            Next::NewGame(_) => shared.settings().variant(),
            Next::BackTo(playing) => playing.session.game.variant(),
        };
        pages::instructions(variant, shared.settings().keypad, shared.blank_page())
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        vec![
            keymap::YES.says("continue", 0),
            keymap::LEFT_RIGHT.says("mark", 3).shown_if(self.mark().is_some()),
            keymap::UP_DOWN.says("scroll", 1).shown_if(self.max_scroll(shared) > 0),
            keymap::BACK.says("back", 2),
        ]
    }

    pub(super) fn handle(mut self, command: Command, shared: &mut Shared) -> Screen {
        let max_scroll = self.max_scroll(shared);
        match command {
            Command::Move(Direction::Up) => {
                self.scroll = self.scroll.min(max_scroll).saturating_sub(1);
            }
            Command::Move(Direction::Down) => self.scroll = max_scroll.min(self.scroll + 1),
            Command::Move(Direction::Left | Direction::Right) => {
                if let Next::NewGame(mark) = &mut self.next {
                    *mark = !*mark;
                }
            }
            Command::Yes => match self.next {
                Next::NewGame(mark) => shared.outbox.wait_for(Intent::NewGame(Some(mark))),
                Next::BackTo(playing) => return Screen::Game(playing.refreshed(shared)),
            },
            Command::Back => match self.next {
                Next::NewGame(_) => return Screen::default(),
                Next::BackTo(playing) => return Screen::Game(playing.refreshed(shared)),
            },
            Command::Quit => match self.next {
                Next::NewGame(_) => shared.outbox.push(Effect::Quit),
                Next::BackTo(playing) => return playing.refreshed(shared).handle(command, shared),
            },
            _ => {}
        }
        Screen::Instructions(self)
    }

    fn max_scroll(&self, shared: &Shared) -> usize {
        SheetLayout::new(shared.size).first_line(usize::MAX, self.page(shared).lines.len())
    }
}
