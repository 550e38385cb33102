//! The Welcome screen, and its pages for the lessons and the options.

mod hints;
mod layout;
mod rows;
mod setting;
mod view;

use std::mem;

use layout::{MenuLayout, MenuLine};
use ratatui::layout::Position;
use rows::{MenuPage, MenuRow};
pub use setting::Setting;
use setting::Step;

use super::{Component, Go, Intent, Shared};
use crate::config::{Choice, Opponent, Remembered};
use crate::record::{Offer, SaveRequest};
use crate::session::learn::{LESSONS, Lesson};
use crate::shared::Need;
use crate::widgets::keymap;
use crate::widgets::keymap::{Binding, Direction};

#[derive(Clone, Debug, Default)]
pub struct WelcomeScreen {
    page: MenuPage,
    /// `None` until the player has moved the pointer.
    chosen: Option<MenuRow>,
    /// Whether the player is being asked about discarding the game that Continue shows.
    pub is_asking: bool,
    scroll: usize,
    /// The change to make, once the config file has been read again.
    adjusting: Option<(Setting, Step)>,
    /// While the Opponent row is being turned: the choices remembered before its first turn.
    before_turning: Option<Remembered>,
}

impl WelcomeScreen {
    /// The list opens on the first lesson that is not done, in the board's own course if it has one left.
    pub fn on_lessons(shared: &Shared) -> Self {
        let progress = &shared.progress;
        let in_any_course = || LESSONS.iter().find(|lesson| !lesson.is_done(progress));
        let next = Lesson::next_for(shared.settings().variant(), progress).or_else(in_any_course);
        Self::on_lesson(next.unwrap_or(&LESSONS[0]))
    }

    pub fn on_lesson(lesson: &'static Lesson) -> Self {
        Self::on(MenuPage::Learn(lesson.board), Some(MenuRow::Lesson(lesson)))
    }

    pub fn on_puzzles() -> Self {
        Self::on(MenuPage::Main, Some(MenuRow::Puzzles))
    }

    fn on(page: MenuPage, chosen: Option<MenuRow>) -> Self {
        Self { page, chosen, ..Self::default() }
    }

    fn pick(&mut self, row: MenuRow, shared: &mut Shared) -> Go {
        match row {
            MenuRow::Continue => {
                return shared
                    .saves
                    .offer
                    .as_ref()
                    .map_or(Go::Stay, |offer| Go::Continue(offer.slot));
            }
            MenuRow::Play(mark) => return Go::NewGame(vec![Choice::Mark(mark)]),
            MenuRow::Instructions => return Go::Instructions,
            MenuRow::Exit => return Go::Quit,
            MenuRow::Stats => return Go::Stats,
            MenuRow::Lesson(lesson) => return Go::Course(lesson),
            MenuRow::Puzzles => return Go::Puzzles(None),
            MenuRow::Learn => return Go::Lessons,
            MenuRow::Options => *self = Self::on(MenuPage::Options, None),
            MenuRow::Setting(_) | MenuRow::Course(_) => self.adjust(row, Step::Next, shared),
        }
        Go::Stay
    }

    /// Changes the setting on `row`, the course that is listed, or the game that Continue shows.
    fn adjust(&mut self, row: MenuRow, step: Step, shared: &mut Shared) {
        match (row, &shared.saves.offer) {
            (MenuRow::Course(board) | MenuRow::Lesson(&Lesson { board, .. }), _) => {
                let mut courses: Vec<_> = LESSONS.iter().map(|lesson| lesson.board).collect();
                courses.dedup();
                let next = step.among(courses, board, &board, |_| 0);
                *self = Self::on(MenuPage::Learn(next), None);
            }
            (MenuRow::Setting(setting), _) if row.has_arrows(shared) => {
                self.adjusting = Some((setting, step));
                shared.wait_for(Need::Config);
            }
            (MenuRow::Continue, Some(Offer { place, count, .. })) => {
                let steps = if step == Step::Next { 1 } else { count - 1 };
                shared.wait_for(Need::Unfinished((place + steps) % count));
            }
            _ => {}
        }
    }

    /// Returns the choice that turning a row makes. Host and Join are not remembered, and neither
    /// are the opponents that were only passed on the way to them.
    fn turn(&mut self, setting: Setting, step: Step, shared: &Shared) -> Choice {
        let choice = setting.turn(&shared.config, step);
        let Choice::Opponent(opponent) = choice else { return choice };
        let before = self.before_turning.get_or_insert_with(|| shared.config.remembered().clone());
        match opponent {
            Opponent::Host | Opponent::Join => {
                Choice::Network { opponent, earlier: before.get("opponent").cloned() }
            }
            Opponent::Computer | Opponent::Friend | Opponent::Watch => choice,
        }
    }

    pub fn rows(&self, shared: &Shared) -> Vec<MenuRow> {
        self.page.groups(shared.saves.offer.is_some()).concat()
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

            lines.extend((count..count + group.len()).map(MenuLine::Row));
            count += group.len();
        }
        MenuLayout::new(
            shared.size,
            lines,
            self.page == MenuPage::Main,
            self.chosen(shared),
            self.scroll,
        )
    }
}

impl Component for WelcomeScreen {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        if self.is_asking {
            return vec![keymap::YES, keymap::NO, keymap::QUIT];
        }
        let row = self.rows(shared)[self.chosen(shared)];
        let on_setting = matches!(row, MenuRow::Setting(_) | MenuRow::Course(_));
        let on_continue = row == MenuRow::Continue;
        let has_others = shared.saves.offer.as_ref().is_some_and(|offer| offer.count > 1);
        let mut bindings = vec![
            keymap::UP_DOWN,
            if on_continue && has_others {
                keymap::LEFT_RIGHT.says("other games", 1)
            } else if matches!(row, MenuRow::Lesson(_)) {
                keymap::LEFT_RIGHT.says("other games", 3)
            } else {
                keymap::LEFT_RIGHT.shown_if(on_setting && row.has_arrows(shared))
            },
            keymap::PLACE.says("pick", 1).shown_if(!on_setting),
        ];
        if self.page == MenuPage::Main {
            let resume = keymap::CONTINUE.shown_if(shared.saves.offer.is_some() && !on_continue);
            bindings.extend([
                keymap::DIGITS.shown_if(false),
                keymap::PLAY_X,
                keymap::PLAY_O,
                keymap::NEXT.says("next step", 2).shown_if(shared.next_step().is_some()),
                resume,
                keymap::DISCARD.shown_if(on_continue),
                keymap::OPEN,
                keymap::STATS,
                keymap::HELP.says("help", 6),
            ]);
        } else {
            bindings.push(keymap::BACK.says("back", 1));
        }
        bindings.push(keymap::QUIT);
        bindings
    }

    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go {
        if mem::take(&mut self.is_asking) {
            if let (Intent::Yes, Some(offer)) = (intent, shared.saves.offer.clone()) {
                shared.save(SaveRequest::Discard(offer.slot, offer.round.game));
                shared.wait_for(Need::Unfinished(offer.place));
            }
            return Go::Stay;
        }
        let rows = self.rows(shared);
        let chosen = self.chosen(shared);
        let mut picked = None;
        match intent {
            Intent::Move(Direction::Up) => {
                self.chosen = Some(rows[(chosen + rows.len() - 1) % rows.len()]);
            }
            Intent::Move(Direction::Down) => self.chosen = Some(rows[(chosen + 1) % rows.len()]),
            Intent::Move(direction) => {
                let step = if direction == Direction::Left { Step::Previous } else { Step::Next };
                self.chosen = Some(rows[chosen]);
                self.adjust(rows[chosen], step, shared);
            }
            Intent::Choose(row) => self.chosen = Some(rows[row]),
            Intent::Confirm => picked = Some(rows[chosen]),
            Intent::Discard if rows[chosen] == MenuRow::Continue => {
                self.chosen = Some(MenuRow::Continue);
                self.is_asking = true;
            }
            Intent::Digit(digit) => {
                picked = rows.iter().copied().find(|row| row.key() == Some(digit));
            }
            Intent::PlayAs(mark) => picked = Some(MenuRow::Play(mark)),
            Intent::Next => return shared.next_step().map_or(Go::Stay, Go::Next),
            Intent::Continue => picked = Some(MenuRow::Continue),
            Intent::Open => return Go::Open(None),
            Intent::Stats => return Go::Stats,
            Intent::Help => return Go::Instructions,
            Intent::Back => {
                let row =
                    if self.page == MenuPage::Options { MenuRow::Options } else { MenuRow::Learn };
                *self = Self::on(MenuPage::Main, Some(row));
            }
            _ => {}
        }
        self.scroll = self.layout(shared).scroll;
        if self.rows(shared)[self.chosen(shared)] != MenuRow::Setting(Setting::Opponent) {
            self.before_turning = None;
        }
        picked.map_or(Go::Stay, |row| self.pick(row, shared))
    }

    fn shows_settings(&self) -> bool {
        true
    }

    fn pointed_at(&self, at: Position, shared: &Shared) -> Option<Intent> {
        let (row, _) = self.layout(shared).row_at(at).filter(|_| !self.is_asking)?;
        Some(Intent::Choose(row))
    }

    fn clicked(&self, at: Position, shared: &Shared) -> Vec<Intent> {
        match self.layout(shared).row_at(at).filter(|_| !self.is_asking) {
            Some((row, true))
                if !matches!(self.rows(shared)[row], MenuRow::Course(_))
                    && self.rows(shared)[row].has_arrows(shared) =>
            {
                vec![Intent::Choose(row), Intent::Move(Direction::Left)]
            }
            Some((row, _)) => vec![Intent::Choose(row), Intent::Confirm],
            None if self.page == MenuPage::Main && self.layout(shared).next.contains(at) => {
                vec![Intent::Next]
            }
            None => Vec::new(),
        }
    }

    fn scrolled(&self, direction: Direction) -> Option<Intent> {
        (!self.is_asking).then_some(Intent::Move(direction))
    }

    fn on_paste(&mut self, text: &str, _: &mut Shared) -> Go {
        Go::Open(Some(text.into()))
    }

    fn on_ready(&mut self, shared: &mut Shared) {
        if let Some((setting, step)) = self.adjusting.take() {
            let choice = self.turn(setting, step, shared);
            shared.choose(&choice);
        }
    }
}
