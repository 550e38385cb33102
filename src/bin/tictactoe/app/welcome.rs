//! The Welcome screen.

use crate::layout::MenuLayout;

use super::bindings::{self, Binding, Command};
use super::{Direction, Effect, Instructions, Intent, Playing, Row, Screen, Shared, StatsPage};

#[derive(Clone, Debug, Default)]
pub struct Welcome {
    /// An index into [`Shared::menu`].
    pub chosen: usize,
    scroll: usize,
}

impl Welcome {
    pub fn layout(&self, shared: &Shared) -> MenuLayout {
        let rows = shared.menu();
        let choices = rows.iter().filter(|row| row.key().is_some()).count();
        MenuLayout::new(shared.size, rows.len(), choices, self.chosen, self.scroll)
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let on_setting = matches!(shared.menu()[self.chosen], Row::Setting(_));
        vec![
            bindings::UP_DOWN,
            bindings::LEFT_RIGHT.shown_if(on_setting),
            bindings::PLACE.says("pick", 1).shown_if(!on_setting),
            bindings::DIGITS.shown_if(false),
            bindings::CONTINUE.shown_if(shared.unfinished.is_some()),
            bindings::STATS,
            bindings::HELP.says("help", 6),
        ]
    }

    pub(super) fn obey(mut self, command: Command, shared: &mut Shared) -> Screen {
        let rows = shared.menu();
        let keyed = |key| rows.iter().copied().find(|row| row.key() == Some(key));
        let mut act_on = None;
        match (command, rows[self.chosen]) {
            (Command::Move(Direction::Up), _) => {
                self.chosen = (self.chosen + rows.len() - 1) % rows.len();
            }
            (Command::Move(Direction::Down), _) => self.chosen = (self.chosen + 1) % rows.len(),
            (Command::Move(side), Row::Setting(setting)) => {
                shared.ask_for(Effect::Reload(Intent::Adjust(setting, side == Direction::Right)));
            }
            (Command::Choose(row), _) => self.chosen = row,
            (Command::Confirm, row) => act_on = Some(row),
            (Command::Digit(digit), _) => act_on = keyed(digit),
            (Command::Continue, _) => act_on = Some(Row::Continue),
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
        Row::Play(mark) => shared.ask_for(Effect::Reload(Intent::NewGame(Some(mark)))),
        Row::Setting(setting) => shared.ask_for(Effect::Reload(Intent::Adjust(setting, true))),
        Row::Exit => shared.ask_for(Effect::Quit),
        Row::Instructions => return Some(Instructions::before_a_game(shared)),
        Row::Stats => return Some(StatsPage::open(shared)),
        Row::Continue => {
            let mut session = shared.unfinished.clone()?;
            session.adopt(&mut shared.config.settings);
            session.seed = shared.fresh_seed();
            return Some(Playing::open(session, shared));
        }
    }
    None
}
