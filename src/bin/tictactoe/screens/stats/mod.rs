//! The Stats screen: one board at a time, as panels, or on a small terminal as a page that scrolls.

mod facts;
mod layout;
pub mod page;
mod view;

use layout::Panels;
use ratatui::layout::{Position, Rect};
use tictactoe::variant::Variant;

use super::{Component, Go, Shared};
use crate::record::PastGame;
use crate::session::{NextStep, Profile};
use crate::shared::{Asked, Effect, Lane, Reply};
use crate::theme::Tone;
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{Page, SheetLayout, keymap, scroll_to};

const NO_GAMES: &str = "Finish a game, and it will show here.";

#[derive(Clone)]
pub struct StatsScreen {
    /// As the record stands now, with the games of other windows. Its error is a sentence.
    profile: Asked<Result<Profile, String>>,
    board: Variant,
    /// One of the board's games, counted from the newest.
    pub chosen: usize,
    /// The first row of the [list](List) that is in view.
    scroll: usize,
}

/// The rows that scroll: any lines of text, and after them one for each game.
struct List {
    area: Rect,
    lines: usize,
    games: usize,
}

impl List {
    fn height(&self) -> usize {
        self.area.height.into()
    }

    /// The least change to `scroll` that has `game` in view.
    fn showing(&self, game: usize, scroll: usize) -> usize {
        let row = self.lines + game;
        scroll_to(row..row + 1, scroll, self.height(), self.lines + self.games)
    }

    fn first_row(&self, scroll: usize) -> usize {
        scroll.min((self.lines + self.games).saturating_sub(self.height()))
    }
}

impl StatsScreen {
    pub fn new(shared: &mut Shared) -> Self {
        shared.effects.push(Effect::ReadProgress);
        let reading = shared.start(Lane::Screen, |task| {
            task.reply(
                task.archive.stats(task.limits).map(Profile::new).map_err(|error| error.sentence()),
            );
        });
        Self { profile: reading.into(), board: Variant::default(), chosen: 0, scroll: 0 }
    }

    fn profile(&self) -> Option<&Profile> {
        let Asked::Got(Ok(profile)) = &self.profile else { return None };
        Some(profile)
    }

    /// The oldest first.
    fn games(&self) -> &[PastGame] {
        self.profile()
            .and_then(|profile| profile.stats().board(self.board))
            .map_or(&[], |board| &board.games)
    }

    fn boards(&self) -> Vec<Variant> {
        self.profile().map(|profile| facts::boards(profile.stats())).unwrap_or_default()
    }

    fn next_step(&self, shared: &Shared) -> Option<NextStep> {
        self.profile()?.next_step(&shared.progress, shared.settings().difficulty)
    }

    fn panels(&self, shared: &Shared) -> Option<Panels> {
        Panels::new(shared.size, self.boards().len().checked_sub(1)?)
    }

    /// What stands above the games, where there are no panels.
    fn page(&self, shared: &Shared) -> Page {
        let mut page = shared.blank_page();
        match &self.profile {
            Asked::No | Asked::Waiting(_) => page.paragraph("Reading the record…", Tone::Quiet),
            Asked::Got(Err(error)) => page.paragraph(error, Tone::Warning),
            Asked::Got(Ok(profile)) => {
                page::totals(profile, &shared.progress, &mut page);
                page::board(profile, &shared.progress, self.board, &mut page);
                if !self.games().is_empty() {
                    page.heading("Games");
                }
            }
        }
        page
    }

    fn list(&self, shared: &Shared) -> List {
        let games = self.games().len();
        match self.panels(shared) {
            Some(panels) => List { area: layout::inside(panels.games), lines: 0, games },
            None => List {
                area: SheetLayout::new(shared.size).body,
                lines: self.page(shared).lines.len(),
                games,
            },
        }
    }

    fn choose(&mut self, game: usize, list: &List) {
        self.chosen = game.min(list.games.saturating_sub(1));
        self.scroll = list.showing(self.chosen, self.scroll);
    }

    /// Text scrolls by lines until a game is in view, and then the pointer moves among the games.
    fn step(&mut self, direction: Direction, list: &List) {
        let first = list.first_row(self.scroll);
        let is_reached = list.games > 0 && list.lines < first + list.height();
        match direction {
            Direction::Down if is_reached => self.choose(self.chosen + 1, list),
            Direction::Down => self.scroll = list.first_row(first + 1),
            _ if self.chosen > 0 => self.choose(self.chosen - 1, list),
            _ => self.scroll = first.saturating_sub(1),
        }
    }

    fn turn(&mut self, direction: Direction) {
        let boards = self.boards();
        let Some(place) = boards.iter().position(|&board| board == self.board) else { return };
        let steps = if direction == Direction::Right { 1 } else { boards.len() - 1 };
        self.board = boards[(place + steps) % boards.len()];
        self.chosen = 0;
        self.scroll = 0;
    }
}

impl Component for StatsScreen {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let has_games = !self.games().is_empty();
        let has_panels = self.panels(shared).is_some();
        vec![
            keymap::NEXT
                .says(if has_panels { "next step" } else { "next" }, 1)
                .shown_if(self.next_step(shared).is_some()),
            keymap::LEFT_RIGHT.says("board", 2),
            if has_panels {
                keymap::UP_DOWN.says("games", 2).shown_if(has_games)
            } else {
                keymap::UP_DOWN.says("scroll", 1)
            },
            keymap::FIRST,
            keymap::LAST,
            keymap::PLACE.says("review", 3).shown_if(has_games),
            keymap::BACK.says("back", 2),
            keymap::QUIT,
        ]
    }

    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go {
        let list = self.list(shared);
        match intent {
            Intent::Move(direction @ (Direction::Up | Direction::Down)) => {
                self.step(direction, &list);
            }
            Intent::Move(direction) => self.turn(direction),
            Intent::Choose(game) => self.choose(game, &list),
            Intent::First => {
                self.chosen = 0;
                self.scroll = 0;
            }
            Intent::Last => self.choose(usize::MAX, &list),
            Intent::Confirm => {
                let game = self.games().iter().nth_back(self.chosen);
                return game.map_or(Go::Stay, |game| Go::Review(game.round().into()));
            }
            Intent::Next => return self.next_step(shared).map_or(Go::Stay, Go::Next),
            Intent::Back => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn pointed_at(&self, at: Position, shared: &Shared) -> Option<Intent> {
        let list = self.list(shared);
        let row = list
            .area
            .contains(at)
            .then(|| list.first_row(self.scroll) + usize::from(at.y - list.area.y))?;
        row.checked_sub(list.lines).filter(|&game| game < list.games).map(Intent::Choose)
    }

    fn on_paste(&mut self, text: &str, _: &mut Shared) -> Go {
        Go::Open(Some(text.into()))
    }

    fn on_reply(&mut self, reply: &Reply, shared: &mut Shared) -> Go {
        let was_waiting = self.profile().is_none();
        self.profile.take_in(reply);
        if let Some(profile) = self.profile().filter(|_| was_waiting) {
            let stats = profile.stats();
            shared.notice = stats.warning.clone().or(shared.notice.take());
            self.board = stats.last_board.unwrap_or_default();
        }
        Go::Stay
    }
}
