//! The Welcome screen, and its pages for the lessons and the options.

use crate::keymap::{self, Binding, Command, Direction};
use crate::layout::{MenuLayout, MenuLine};
use crate::learn::{LESSONS, Topic};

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
    /// The lessons open on the first that is not done, in the board's own course if it has one left.
    pub(super) fn open(page: MenuPage, shared: &Shared) -> Screen {
        let progress = &shared.progress;
        let in_any_course = || LESSONS.iter().find(|lesson| !progress.has_done(lesson));
        match progress.next_lesson(shared.settings().variant()).or_else(in_any_course) {
            Some(lesson) if page == MenuPage::Learn => {
                Self::open_on(page, Row::Lesson(lesson), shared)
            }
            _ => Screen::Welcome(Self { page, ..Self::default() }),
        }
    }

    pub(super) fn open_on(page: MenuPage, row: Row, shared: &Shared) -> Screen {
        let mut menu = Self { page, ..Self::default() };
        menu.chosen = menu.rows(shared).iter().position(|&own| own == row).unwrap_or(0);
        Screen::Welcome(menu)
    }

    pub fn rows(&self, shared: &Shared) -> Vec<Row> {
        let groups = self.page.groups(shared.saves.unfinished.is_some());
        groups.into_iter().flat_map(|group| group.rows).collect()
    }

    /// Keeps the pointer on a row, though Continue may have gone.
    pub(super) fn fit_rows(&mut self, shared: &Shared) {
        self.chosen = self.chosen.min(self.rows(shared).len() - 1);
    }

    pub fn layout(&self, shared: &Shared) -> MenuLayout {
        let mut lines = Vec::new();
        let mut count = 0;
        for group in self.page.groups(shared.saves.unfinished.is_some()) {
            if count > 0 {
                lines.push(MenuLine::Gap);
            }
            lines.extend(group.heading.map(MenuLine::Heading));
            lines.extend((count..count + group.rows.len()).map(MenuLine::Row));
            count += group.rows.len();
        }
        MenuLayout::new(shared.size, lines, self.page == MenuPage::Main, self.chosen, self.scroll)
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
        let mut picked = None;
        match command {
            Command::Move(Direction::Up) => {
                self.chosen = (self.chosen + rows.len() - 1) % rows.len();
            }
            Command::Move(Direction::Down) => self.chosen = (self.chosen + 1) % rows.len(),
            Command::Move(Direction::Left) => adjust(rows[self.chosen], Step::Previous, shared),
            Command::Move(Direction::Right) => adjust(rows[self.chosen], Step::Next, shared),
            Command::Choose(row) => self.chosen = row,
            Command::Confirm => picked = Some(rows[self.chosen]),
            Command::Digit(digit) => {
                picked = rows.iter().copied().find(|row| row.key() == Some(digit));
            }
            Command::Continue if rows.contains(&Row::Continue) => picked = Some(Row::Continue),
            Command::Stats => picked = Some(Row::Stats),
            Command::Help => picked = Some(Row::Instructions),
            Command::Back => return Self::open_on(MenuPage::Main, Row::Page(self.page), shared),
            _ => {}
        }
        self.scroll = self.layout(shared).scroll;
        match picked {
            Some(row) => self.pick(row, shared),
            None => Screen::Welcome(self),
        }
    }

    /// Returns the screen that the row opens, if it opens one at once, or else this one.
    fn pick(self, row: Row, shared: &mut Shared) -> Screen {
        match row {
            Row::Continue => shared.outbox.wait_for(Intent::Continue),
            Row::Play(mark) => shared.outbox.wait_for(Intent::NewGame(Some(mark))),
            Row::Setting(_) => adjust(row, Step::Next, shared),
            Row::Exit => shared.outbox.push(Effect::Quit),
            Row::Instructions => return Instructions::before_a_game(shared),
            Row::Stats => return StatsPage::open(shared),
            Row::Page(page) => return Self::open(page, shared),
            Row::Lesson(lesson) => return Learning::open(Topic::Lesson(lesson), shared),
            Row::Puzzles => shared.outbox.wait_for(Intent::Puzzles),
        }
        Screen::Welcome(self)
    }
}

/// Changes the setting on `row`, if it has one.
fn adjust(row: Row, step: Step, shared: &mut Shared) {
    if let Row::Setting(setting) = row {
        shared.outbox.wait_for(Intent::Adjust(setting, step));
    }
}
