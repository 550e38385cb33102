//! The Welcome screen: the main menu, and its Learn and Options pages.
//!
//! Start with `rows.rs`, which lists the rows of each page. This file handles input.

mod hints;
mod layout;
mod offer;
mod rows;
mod view;

use layout::{Extras, MenuLayout, MenuLine};
use offer::Offer;
use ratatui::layout::Position;
use rows::{MenuPage, MenuRow};

use super::{Component, Message};
use crate::config::{Choice, Opponent, Remembered};
use crate::context::{
    Context, NewGame, OnYes, Question, Request, Setting, Step, Subject, Transition,
};
use crate::learn::{LESSONS, Lesson};
use crate::round::Round;
use crate::storage::PlayerEdit;
use crate::widgets::keymap::{self, Binding, Direction, Intent};

/// The menu screen, with its main, Learn and Options pages.
#[derive(Clone, Debug, Default)]
pub struct WelcomeScreen {
    page: MenuPage,
    /// The selected menu row, or `None` for the page's default row.
    chosen: Option<MenuRow>,
    scroll: usize,
    /// The unfinished game shown on the Continue row, if there is one.
    offer: Option<Offer>,
    /// The stored menu choices as they were before the player began stepping through the values of
    /// the Opponent row. The network values, Host and Join, are never stored, so stopping on one
    /// restores the opponent from here. It is cleared when another row is selected.
    remembered_before_cycling: Option<Remembered>,
}

impl WelcomeScreen {
    /// Creates the menu on its Learn page, with the first unfinished lesson selected. Lessons for
    /// the configured board are preferred.
    pub fn on_lessons(context: Context) -> Self {
        let progress = context.progress();
        let in_any_course = || LESSONS.iter().find(|lesson| !lesson.is_done(progress));
        let next = Lesson::next_for(context.settings().variant(), progress).or_else(in_any_course);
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

    fn pick(&mut self, row: MenuRow, context: Context) -> Vec<Request> {
        let transition = match (row, &self.offer) {
            (MenuRow::Continue, Some(offer)) => {
                Transition::ContinueGame(offer.round.clone().into())
            }
            (MenuRow::Continue, None) => return Vec::new(),
            (MenuRow::Play(mark), _) => {
                Transition::NewGame(NewGame { mark: Some(mark), step: None })
            }
            (MenuRow::Instructions, _) => {
                Transition::Instructions(Subject::NextGame(context.settings().mark, None))
            }
            (MenuRow::Exit, _) => Transition::Quit,
            (MenuRow::Stats, _) => Transition::Stats,
            (MenuRow::Player, _) => Transition::Players,
            (MenuRow::Lesson(lesson), _) => Transition::Course(lesson),
            (MenuRow::Puzzles, _) => Transition::Puzzles(None),
            (MenuRow::Learn, _) => Transition::Lessons,
            (MenuRow::Options, _) => {
                *self = Self::on(MenuPage::Options, None);
                return Vec::new();
            }
            (MenuRow::Setting(_) | MenuRow::Course(_), _) => {
                return self.adjust(row, Step::Next, context);
            }
        };
        transition.into()
    }

    /// Cycles the value shown on `row`: a setting, the listed course, the current player, or the
    /// saved game to continue.
    fn adjust(&mut self, row: MenuRow, step: Step, context: Context) -> Vec<Request> {
        match row {
            MenuRow::Course(board) | MenuRow::Lesson(&Lesson { board, .. }) => {
                let mut courses: Vec<_> = LESSONS.iter().map(|lesson| lesson.board).collect();
                courses.dedup();
                let next = step.cycle_through(courses, board, &board, |_| 0);
                *self = Self::on(MenuPage::Learn(next), None);
            }
            MenuRow::Setting(setting) if self.has_arrows(row, context) => {
                return Request::Choose(self.cycle(setting, step, context)).into();
            }
            MenuRow::Player if self.has_arrows(row, context) => {
                let roster = context.roster();
                let ids = roster.players().iter().map(|player| player.id).collect();
                let current = roster.current().id;
                let next = step.cycle_through(ids, current, &current, |_| 0);
                return Request::EditPlayers(PlayerEdit::Choose(next)).into();
            }
            MenuRow::Continue => {
                self.offer = self.offer.as_ref().and_then(|offer| offer.step(step, context.data()));
            }
            _ => {}
        }
        Vec::new()
    }

    /// Returns whether Left and Right change what `row` shows.
    fn has_arrows(&self, row: MenuRow, context: Context) -> bool {
        match row {
            MenuRow::Continue => self.offer.as_ref().is_some_and(|offer| offer.count > 1),
            MenuRow::Setting(setting) => setting.why_unused(context.settings()).is_none(),
            MenuRow::Player => context.roster().players().len() > 1,
            _ => matches!(row, MenuRow::Course(_)),
        }
    }

    /// Returns the menu choice that moves `setting` to its next or previous value, as `step` says.
    /// The network opponents, Host and Join, are never stored, so choosing either restores the
    /// opponent that was stored before the player began stepping through the values.
    fn cycle(&mut self, setting: Setting, step: Step, context: Context) -> Choice {
        let choice = setting.cycle(context.config(), step);
        let Choice::Opponent(opponent) = choice else { return choice };
        let before = self
            .remembered_before_cycling
            .get_or_insert_with(|| context.config().remembered().clone());
        match opponent {
            Opponent::Host | Opponent::Join => {
                Choice::Network { opponent, earlier: before.get("opponent").cloned() }
            }
            Opponent::Computer | Opponent::Friend | Opponent::Watch => choice,
        }
    }

    pub fn rows(&self) -> Vec<MenuRow> {
        self.page.groups(self.offer.is_some()).concat()
    }

    /// Returns the index in [`Self::rows`] of the selected row. Continue is selected by default
    /// only if its game was the last one played.
    pub fn chosen(&self) -> usize {
        let is_stale = self.offer.as_ref().is_some_and(|offer| !offer.is_last_played);
        match self.chosen {
            Some(chosen) => self.rows().iter().position(|&row| row == chosen).unwrap_or(0),
            None => usize::from(self.page == MenuPage::Main && is_stale),
        }
    }

    pub fn layout(&self, context: Context) -> MenuLayout {
        let mut lines = Vec::new();
        let mut count = 0;
        for group in self.page.groups(self.offer.is_some()) {
            if count > 0 {
                lines.push(MenuLine::Gap);
            }

            lines.extend((count..count + group.len()).map(MenuLine::Row));
            count += group.len();
        }
        let config = context.config();
        let has_source =
            config.path().is_some() || config.ignored().is_some() || config.error().is_some();
        let extras = (self.page == MenuPage::Main).then(|| Extras {
            has_name: context.roster().name_to_show().is_some(),
            has_two_notes: has_source && context.next_step().is_some(),
        });
        MenuLayout::new(context.size(), lines, extras, self.chosen(), self.scroll)
    }

    fn point_at(&mut self, row: MenuRow, context: Context) {
        self.chosen = Some(row);
        self.scroll = self.layout(context).scroll;
        if row != MenuRow::Setting(Setting::Opponent) {
            self.remembered_before_cycling = None;
        }
    }

    fn on_intent(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let rows = self.rows();
        let chosen = self.chosen();
        match intent {
            Intent::Move(Direction::Up) => {
                self.point_at(rows[(chosen + rows.len() - 1) % rows.len()], context);
            }
            Intent::Move(Direction::Down) => {
                self.point_at(rows[(chosen + 1) % rows.len()], context);
            }
            Intent::Move(direction) => {
                self.point_at(rows[chosen], context);
                return self.adjust(rows[chosen], Step::toward(direction), context);
            }
            Intent::Confirm => return self.pick(rows[chosen], context),
            Intent::Discard if rows[chosen] == MenuRow::Continue => {
                self.point_at(MenuRow::Continue, context);
                return self.ask_to_discard(context);
            }
            Intent::Digit(digit) => {
                if let Some(&row) = rows.iter().find(|row| row.key() == Some(digit)) {
                    return self.pick(row, context);
                }
            }
            Intent::PlayAs(mark) => return self.pick(MenuRow::Play(mark), context),
            Intent::Continue => return self.pick(MenuRow::Continue, context),
            Intent::Stats => return self.pick(MenuRow::Stats, context),
            Intent::Help => return self.pick(MenuRow::Instructions, context),
            Intent::Open => return Transition::Open(None).into(),
            Intent::Next => return context.take_next_step(),
            Intent::Back => {
                let row =
                    if self.page == MenuPage::Options { MenuRow::Options } else { MenuRow::Learn };
                *self = Self::on(MenuPage::Main, Some(row));
            }
            _ => {}
        }
        Vec::new()
    }

    /// Asks whether to discard the saved game on the menu's Continue row, or every unfinished game.
    /// Does nothing if there is no saved game.
    fn ask_to_discard(&self, context: Context) -> Vec<Request> {
        let Some(offer) = &self.offer else { return Vec::new() };
        let discard = |round: &Round| Request::Discard(round.clone().into());
        let every = context.data().unfinished.iter().map(|saved| discard(&saved.round));
        let on_all = (offer.count > 1).then(|| every.collect());
        let wording = match offer.count {
            1 => "Discard this game?".into(),
            count => format!("Discard this game, or all {count}?"),
        };
        let question = Question::new(vec![wording], OnYes::Do(discard(&offer.round).into()));
        Request::Ask(Question { on_all, ..question }).into()
    }

    fn on_click(&mut self, at: Position, context: Context) -> Vec<Request> {
        let layout = self.layout(context);
        let Some((index, is_on_left_arrow)) = layout.row_at(at) else {
            let is_on_step = self.page == MenuPage::Main && layout.next.contains(at);
            return if is_on_step { context.take_next_step() } else { Vec::new() };
        };
        let row = self.rows()[index];
        self.point_at(row, context);
        if is_on_left_arrow && !matches!(row, MenuRow::Course(_)) && self.has_arrows(row, context) {
            self.adjust(row, Step::Previous, context)
        } else {
            self.pick(row, context)
        }
    }
}

impl Component for WelcomeScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
        let row = self.rows()[self.chosen()];
        let on_setting = matches!(row, MenuRow::Setting(_) | MenuRow::Course(_));
        let on_continue = row == MenuRow::Continue;
        let has_others = self.offer.as_ref().is_some_and(|offer| offer.count > 1);
        let mut bindings = vec![
            keymap::UP_DOWN.with_footer("choose", 4),
            if on_continue && has_others {
                keymap::LEFT_RIGHT.with_footer("other games", 2)
            } else if matches!(row, MenuRow::Lesson(_)) {
                keymap::LEFT_RIGHT.with_footer("other courses", 3)
            } else {
                keymap::LEFT_RIGHT.shown_if(!on_continue && self.has_arrows(row, context))
            },
            keymap::PLACE.with_footer("pick", 1).shown_if(!on_setting),
        ];
        if self.page == MenuPage::Main {
            let resume = keymap::CONTINUE.shown_if(self.offer.is_some() && !on_continue);
            bindings.extend([
                keymap::DIGITS.shown_if(false),
                keymap::PLAY_X,
                keymap::PLAY_O,
                keymap::NEXT.with_footer("next step", 2).shown_if(context.next_step().is_some()),
                resume,
                keymap::DISCARD.shown_if(on_continue),
                keymap::OPEN,
                keymap::STATS.shown_if(false),
                keymap::HELP.with_footer("help", 3),
            ]);
        } else {
            bindings.push(keymap::BACK.with_footer("back", 1));
        }
        bindings.push(keymap::QUIT);
        bindings
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        match message {
            Message::Intent(intent) => return self.on_intent(intent, context),
            Message::Wheel(direction) => return self.on_intent(Intent::Move(direction), context),
            Message::Click(at) => return self.on_click(at, context),
            Message::Paste(text) => return Transition::Open(Some(text.into())).into(),
            Message::Hover(at) => {
                if let Some((row, _)) = self.layout(context).row_at(at) {
                    self.point_at(self.rows()[row], context);
                }
            }
            // Refresh the saved game on the Continue row, except while the player is being asked to
            // confirm discarding it.
            Message::Tick if context.question().is_none() => {
                self.offer = Offer::refreshed(self.offer.as_ref(), context.data());
            }
            _ => {}
        }
        Vec::new()
    }
}
