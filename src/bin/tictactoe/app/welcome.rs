//! The Welcome screen.

use crate::layout::MenuLayout;

use super::{Direction, Effect, Instructions, Intent, Row, Screen, Shared, StatsPage, Step};
use crate::keymap::{self, Binding, Command};

#[derive(Clone, Debug, Default)]
pub struct Welcome {
    /// An index into [`Self::rows`].
    pub chosen: usize,
    scroll: usize,
}

impl Welcome {
    pub fn rows(shared: &Shared) -> Vec<Row> {
        Row::all(shared.saves.unfinished.is_some())
    }

    /// Keeps the pointer on a row, though Continue may have gone.
    pub(super) fn fit_rows(&mut self, shared: &Shared) {
        self.chosen = self.chosen.min(Self::rows(shared).len() - 1);
    }

    pub fn layout(&self, shared: &Shared) -> MenuLayout {
        let rows = Self::rows(shared);
        let choices = rows.iter().filter(|row| row.key().is_some()).count();
        MenuLayout::new(shared.size, rows.len(), choices, self.chosen, self.scroll)
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let on_setting = matches!(Self::rows(shared)[self.chosen], Row::Setting(_));
        vec![
            keymap::UP_DOWN,
            keymap::LEFT_RIGHT.shown_if(on_setting),
            keymap::PLACE.says("pick", 1).shown_if(!on_setting),
            keymap::DIGITS.shown_if(false),
            keymap::CONTINUE.shown_if(shared.saves.unfinished.is_some()),
            keymap::STATS,
            keymap::HELP.says("help", 6),
        ]
    }

    pub(super) fn handle(mut self, command: Command, shared: &mut Shared) -> Screen {
        let rows = Self::rows(shared);
        let keyed = |key| rows.iter().copied().find(|row| row.key() == Some(key));
        let mut act_on = None;
        match (command, rows[self.chosen]) {
            (Command::Move(Direction::Up), _) => {
                self.chosen = (self.chosen + rows.len() - 1) % rows.len();
            }
            (Command::Move(Direction::Down), _) => self.chosen = (self.chosen + 1) % rows.len(),
            (Command::Move(side), Row::Setting(setting)) => {
                let step = if side == Direction::Right { Step::Next } else { Step::Previous };
                shared.outbox.wait_for(Intent::Adjust(setting, step));
            }
            (Command::Choose(row), _) => self.chosen = row,
            (Command::Confirm, row) => act_on = Some(row),
            (Command::Digit(digit), _) => act_on = keyed(digit),
            (Command::Continue, _) => act_on = keyed('c'),
            (Command::Stats, _) => act_on = Some(Row::Stats),
            (Command::Help, _) => act_on = Some(Row::Instructions),
            _ => {}
        }
        self.scroll = self.layout(shared).scroll;
        act_on.and_then(|row| act(row, shared)).unwrap_or(Screen::Welcome(self))
    }
}

/// Returns the screen that the row opens, if it opens one at once.
fn act(row: Row, shared: &mut Shared) -> Option<Screen> {
    match row {
        Row::Play(mark) => shared.outbox.wait_for(Intent::NewGame(Some(mark))),
        Row::Setting(setting) => shared.outbox.wait_for(Intent::Adjust(setting, Step::Next)),
        Row::Exit => shared.outbox.push(Effect::Quit),
        Row::Instructions => return Some(Instructions::before_a_game(shared)),
        Row::Stats => return Some(StatsPage::open(shared)),
        Row::Continue => shared.outbox.wait_for(Intent::Continue),
    }
    None
}
