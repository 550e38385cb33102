//! The Welcome screen, and its pages for the lessons and the options.

use crate::keymap::{self, Binding, Command, Direction};
use crate::layout::MenuLayout;
use crate::learn::Topic;

use super::{
    Effect, Instructions, Intent, Learning, MenuPage, Row, Screen, Shared, StatsPage, Step,
};

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub page: MenuPage,
    /// An index into [`Self::rows`].
    pub chosen: usize,
    scroll: usize,
}

impl Menu {
    /// The lessons open on the first that is not done.
    pub(super) fn open(page: MenuPage, shared: &Shared) -> Screen {
        let wanted = || {
            shared
                .progress
                .next_lesson(shared.settings().variant())
                .map_or(Row::Puzzles, Row::Lesson)
        };
        Self::open_on(page, (page == MenuPage::Learn).then(wanted), shared)
    }

    fn open_on(page: MenuPage, row: Option<Row>, shared: &Shared) -> Screen {
        let menu = Self { page, ..Self::default() };
        Screen::Welcome(Self {
            chosen: menu.rows(shared).iter().position(|&own| Some(own) == row).unwrap_or(0),
            ..menu
        })
    }

    fn groups(&self, shared: &Shared) -> [Vec<Row>; 2] {
        self.page.rows(shared.saves.unfinished.is_some())
    }

    pub fn rows(&self, shared: &Shared) -> Vec<Row> {
        self.groups(shared).concat()
    }

    /// Keeps the pointer on a row, though Continue may have gone.
    pub(super) fn fit_rows(&mut self, shared: &Shared) {
        self.chosen = self.chosen.min(self.rows(shared).len() - 1);
    }

    pub fn layout(&self, shared: &Shared) -> MenuLayout {
        MenuLayout::new(
            shared.size,
            self.groups(shared).map(|group| group.len()),
            self.page == MenuPage::Main,
            self.chosen,
            self.scroll,
        )
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let on_setting = matches!(self.rows(shared)[self.chosen], Row::Setting(_));
        let mut bindings = vec![
            keymap::UP_DOWN,
            keymap::LEFT_RIGHT.shown_if(on_setting),
            keymap::PLACE.says("pick", 1).shown_if(!on_setting),
        ];
        if self.page == MenuPage::Main {
            let resume = keymap::CONTINUE.shown_if(shared.saves.unfinished.is_some());
            bindings.extend([
                keymap::DIGITS.shown_if(false),
                resume,
                keymap::STATS,
                keymap::HELP.says("help", 6),
            ]);
        } else {
            bindings.push(keymap::BACK.says("back", 1));
        }
        bindings
    }

    pub(super) fn handle(mut self, command: Command, shared: &mut Shared) -> Screen {
        let rows = self.rows(shared);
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
            (Command::Digit(digit), _) => {
                act_on = rows.iter().copied().find(|row| row.key() == Some(digit));
            }
            (Command::Continue, _) => {
                act_on = rows.contains(&Row::Continue).then_some(Row::Continue);
            }
            (Command::Stats, _) => act_on = Some(Row::Stats),
            (Command::Help, _) => act_on = Some(Row::Instructions),
            (Command::Back, _) => {
                return Self::open_on(MenuPage::Main, Some(Row::Page(self.page)), shared);
            }
            _ => {}
        }
        self.scroll = self.layout(shared).scroll;
        act_on.and_then(|row| act(row, shared)).unwrap_or(Screen::Welcome(self))
    }
}

/// Returns the screen that the row opens, if it opens one at once.
fn act(row: Row, shared: &mut Shared) -> Option<Screen> {
    match row {
        Row::Continue => shared.outbox.wait_for(Intent::Continue),
        Row::Play(mark) => shared.outbox.wait_for(Intent::NewGame(Some(mark))),
        Row::Setting(setting) => shared.outbox.wait_for(Intent::Adjust(setting, Step::Next)),
        Row::Exit => shared.outbox.push(Effect::Quit),
        Row::Instructions => return Some(Instructions::before_a_game(shared)),
        Row::Stats => return Some(StatsPage::open(shared)),
        Row::Page(page) => return Some(Menu::open(page, shared)),
        Row::Lesson(lesson) => return Some(Learning::open(Topic::Lesson(lesson), shared)),
        Row::Puzzles => {
            return Some(Learning::open(Topic::Puzzles(shared.settings().variant(), None), shared));
        }
    }
    None
}
