//! The Welcome screen, and its pages for the lessons and the options.

use std::mem;

use super::{
    Effect, Instructions, Intent, Learning, MenuPage, Opening, Row, Screen, Shared, StatsPage, Step,
};
use crate::keymap::{self, Binding, Command, Direction};
use crate::layout::{MenuLayout, MenuLine};
use crate::record::{Offer, SaveRequest};
use crate::session::learn::{LESSONS, Lesson, Topic};

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub page: MenuPage,
    /// `None` until the player has moved the pointer.
    chosen: Option<Row>,
    /// Whether the player is being asked about discarding the game that Continue shows.
    pub is_asking: bool,
    scroll: usize,
}

impl Menu {
    /// The lessons open on the first that is not done, in the board's own course if it has one left.
    pub(super) fn open(page: MenuPage, shared: &Shared) -> Screen {
        let progress = &shared.progress;
        let in_any_course = || LESSONS.iter().find(|lesson| !lesson.is_done(&progress));
        match Lesson::next_for(shared.settings().variant(), &progress).or_else(in_any_course) {
            Some(lesson) if page == MenuPage::Learn => Self::open_on(page, Row::Lesson(lesson)),
            _ => Screen::Welcome(Self { page, ..Self::default() }),
        }
    }

    pub(super) fn open_on(page: MenuPage, row: Row) -> Screen {
        Screen::Welcome(Self { page, chosen: Some(row), ..Self::default() })
    }

    pub fn rows(&self, shared: &Shared) -> Vec<Row> {
        let groups = self.page.groups(shared.saves.offer.is_some());
        groups.into_iter().flat_map(|group| group.rows).collect()
    }

    /// An index into [`Self::rows`]. Continue starts as the chosen row only for the last game played.
    pub fn chosen(&self, shared: &Shared) -> usize {
        let is_stale = shared.saves.offer.as_ref().is_some_and(|offer| !offer.is_last_played);
        match self.chosen {
            Some(chosen) => self.rows(shared).iter().position(|&row| row == chosen).unwrap_or(0),
            None => usize::from(self.page == MenuPage::Main && is_stale),
        }
    }

    pub fn layout(&self, shared: &Shared) -> MenuLayout {
        let mut lines = Vec::new();
        let mut count = 0;
        for group in self.page.groups(shared.saves.offer.is_some()) {
            if count > 0 {
                lines.push(MenuLine::Gap);
            }
            lines.extend(group.heading.map(MenuLine::Heading));
            lines.extend((count..count + group.rows.len()).map(MenuLine::Row));
            count += group.rows.len();
        }
        MenuLayout::new(
            shared.size,
            lines,
            self.page == MenuPage::Main,
            self.chosen(shared),
            self.scroll,
        )
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        if self.is_asking {
            return vec![keymap::YES, keymap::NO];
        }
        let row = self.rows(shared)[self.chosen(shared)];
        let on_setting = matches!(row, Row::Setting(_));
        let on_continue = row == Row::Continue;
        let has_others = shared.saves.offer.as_ref().is_some_and(|offer| offer.count > 1);
        let mut bindings = vec![
            keymap::UP_DOWN,
            if on_continue && has_others {
                keymap::LEFT_RIGHT.says("other games", 1)
            } else {
                keymap::LEFT_RIGHT.shown_if(on_setting)
            },
            keymap::PLACE.says("pick", 1).shown_if(!on_setting),
        ];
        if self.page == MenuPage::Main {
            let resume = keymap::CONTINUE.shown_if(shared.saves.offer.is_some() && !on_continue);
            bindings.extend([
                keymap::DIGITS.shown_if(false),
                resume,
                keymap::DISCARD.shown_if(on_continue),
                keymap::OPEN,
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
        let chosen = self.chosen(shared);

        let mut picked = None;
        if mem::take(&mut self.is_asking) {
            if let (Command::Yes, Some(Offer { slot, round, place, .. })) =
                (command, shared.saves.offer.clone())
            {
                shared.save(SaveRequest::Discard(slot, round.game));
                shared.outbox.wait_for(Intent::ShowUnfinished(place));
            }
            return Screen::Welcome(self);
        }
        match command {
            Command::Move(Direction::Up) => {
                self.chosen = Some(rows[(chosen + rows.len() - 1) % rows.len()]);
            }
            Command::Move(Direction::Down) => self.chosen = Some(rows[(chosen + 1) % rows.len()]),
            Command::Move(direction) => {
                self.chosen = Some(rows[chosen]);
                adjust(
                    rows[chosen],
                    if direction == Direction::Left { Step::Previous } else { Step::Next },
                    shared,
                );
            }
            Command::Choose(row) => self.chosen = Some(rows[row]),
            Command::Confirm => picked = Some(rows[chosen]),
            Command::Discard if rows[chosen] == Row::Continue => {
                self.chosen = Some(Row::Continue);
                self.is_asking = true;
            }
            Command::Open => return Screen::Open(Opening::over(Screen::Welcome(self))),
            Command::Digit(digit) => {
                picked = rows.iter().copied().find(|row| row.key() == Some(digit));
            }
            Command::Continue if rows.contains(&Row::Continue) => picked = Some(Row::Continue),
            Command::Stats => picked = Some(Row::Stats),
            Command::Help => picked = Some(Row::Instructions),
            Command::Back => return Self::open_on(MenuPage::Main, Row::Page(self.page)),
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
            Row::Continue => {
                if let Some(offer) = &shared.saves.offer {
                    shared.outbox.wait_for(Intent::Continue(offer.slot));
                }
            }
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

/// Changes the setting on `row`, or the game that Continue shows.
fn adjust(row: Row, step: Step, shared: &mut Shared) {
    match (row, &shared.saves.offer) {
        (Row::Setting(setting), _) => shared.outbox.wait_for(Intent::Adjust(setting, step)),
        (Row::Continue, Some(Offer { place, count, .. })) => {
            let steps = if step == Step::Next { 1 } else { count - 1 };
            shared.outbox.wait_for(Intent::ShowUnfinished((place + steps) % count));
        }
        _ => {}
    }
}
