//! The Stats screen, which shows one board at a time: as panels, or as a scrolling page on a small
//! terminal.
//!
//! This file handles input and scrolling. `facts.rs` formats the figures, which `view.rs` draws as
//! panels and `page.rs` as text.

mod facts;
mod layout;
pub mod page;
mod view;

use layout::Panels;
use ratatui::layout::{Position, Rect};
use tictactoe::variant::Variant;

use super::{Component, Message};
use crate::context::{Context, NewGame, Request, Transition};
use crate::storage::PastGame;
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{Page, SheetLayout, keymap, scroll_to};

const NO_GAMES: &str = "Finish a game, and it will show here.";

/// The screen that shows the player's statistics and past games, for one board at a time.
#[derive(Clone)]
pub struct StatsScreen {
    board: Variant,
    /// The index of the selected game among the finished games on the board being shown, where 0 is
    /// the newest.
    pub chosen: usize,
    /// The index of the first visible row of the scrolling [`List`] of past games, counting any
    /// lines of text above them.
    scroll: usize,
}

/// The geometry of the Stats screen's scrolling list: `lines` rows of text, followed by one row for
/// each past game.
struct List {
    area: Rect,
    lines: usize,
    games: usize,
}

impl List {
    fn height(&self) -> usize {
        self.area.height.into()
    }

    /// Returns the scroll offset nearest to `scroll` at which the row of `game` is visible.
    fn scroll_showing(&self, game: usize, scroll: usize) -> usize {
        let row = self.lines + game;
        scroll_to(row..row + 1, scroll, self.height(), self.lines + self.games)
    }

    fn first_row(&self, scroll: usize) -> usize {
        scroll.min((self.lines + self.games).saturating_sub(self.height()))
    }
}

impl StatsScreen {
    pub fn new(context: Context) -> Self {
        let board = context.profile().stats().last_board.unwrap_or_default();
        Self { board, chosen: 0, scroll: 0 }
    }

    /// Returns the finished games on the selected board, oldest first.
    fn games<'a>(&self, context: Context<'a>) -> &'a [PastGame] {
        context.profile().stats().board(self.board).map_or(&[], |board| &board.games)
    }

    /// Returns the text shown above the list of games when the terminal is too small for panels.
    fn page(&self, context: Context) -> Page {
        let mut page = context.blank_page();
        page::totals(context.profile(), context.progress(), &mut page);
        page::board(context.profile(), context.progress(), self.board, &mut page);
        if !self.games(context).is_empty() {
            page.heading("Games");
        }
        page
    }

    fn list(&self, context: Context) -> List {
        let games = self.games(context).len();
        match panels(context) {
            Some(panels) => List { area: layout::inside(panels.games), lines: 0, games },
            None => List {
                area: SheetLayout::new(context.size()).body,
                lines: self.page(context).lines.len(),
                games,
            },
        }
    }

    fn choose(&mut self, game: usize, list: &List) {
        self.chosen = game.min(list.games.saturating_sub(1));
        self.scroll = list.scroll_showing(self.chosen, self.scroll);
    }

    /// Handles Up or Down: scrolls the text by a line until a game is visible, and from then on
    /// moves the selection among the games.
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

    fn switch_board(&mut self, direction: Direction, context: Context) {
        let boards = facts::boards(context.profile().stats());
        let Some(place) = boards.iter().position(|&board| board == self.board) else { return };
        let steps = if direction == Direction::Right { 1 } else { boards.len() - 1 };
        self.board = boards[(place + steps) % boards.len()];
        self.chosen = 0;
        self.scroll = 0;
    }

    fn on_intent(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let list = self.list(context);
        match intent {
            Intent::Move(direction @ (Direction::Up | Direction::Down)) => {
                self.step(direction, &list);
            }
            Intent::Move(direction) => self.switch_board(direction, context),
            Intent::First => {
                self.chosen = 0;
                self.scroll = 0;
            }
            Intent::Last => self.choose(usize::MAX, &list),
            Intent::Confirm if is_record_empty(context) => {
                return Transition::NewGame(NewGame::default()).into();
            }
            Intent::Confirm => {
                if let Some(game) = self.games(context).iter().nth_back(self.chosen) {
                    return Transition::Review(game.round().into()).into();
                }
            }
            Intent::Next => return context.take_next_step(),
            Intent::Back => return Transition::Back.into(),
            _ => {}
        }
        Vec::new()
    }

    /// Selects the game at mouse position `at`, and returns whether there is one.
    fn point_at(&mut self, at: Position, context: Context) -> bool {
        let list = self.list(context);
        let row = (list.area.contains(at))
            .then(|| list.first_row(self.scroll) + usize::from(at.y - list.area.y));
        let game =
            row.and_then(|row| row.checked_sub(list.lines)).filter(|&game| game < list.games);
        game.inspect(|&game| self.choose(game, &list)).is_some()
    }
}

fn is_record_empty(context: Context) -> bool {
    context.profile().stats().games == 0
}

/// Returns the layout of the Stats screen's panels, or `None` if the terminal is too small for
/// them.
fn panels(context: Context) -> Option<Panels> {
    Panels::new(context.size(), facts::boards(context.profile().stats()).len() - 1)
}

impl Component for StatsScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
        if is_record_empty(context) {
            return vec![
                keymap::PLACE.with_footer("play", 1),
                keymap::BACK.with_footer("back", 1),
                keymap::QUIT,
            ];
        }
        let has_games = !self.games(context).is_empty();
        let has_panels = panels(context).is_some();
        vec![
            keymap::NEXT
                .with_footer(if has_panels { "next step" } else { "next" }, 1)
                .shown_if(context.next_step().is_some()),
            keymap::LEFT_RIGHT.with_footer("board", 2),
            if has_panels {
                keymap::UP_DOWN.with_footer("games", 2).shown_if(has_games)
            } else {
                keymap::UP_DOWN.with_footer("scroll", 1)
            },
            keymap::FIRST,
            keymap::LAST,
            keymap::PLACE.with_footer("review", 3).shown_if(has_games),
            keymap::BACK.with_footer("back", 2),
            keymap::QUIT,
        ]
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        match message {
            Message::Opened => {
                Vec::from_iter(context.data().history.warning.clone().map(Request::Notify))
            }
            Message::Intent(intent) => self.on_intent(intent, context),
            Message::Wheel(direction) => self.on_intent(Intent::Move(direction), context),
            Message::Paste(text) => Transition::Open(Some(text.into())).into(),
            Message::Click(at) if self.point_at(at, context) => {
                self.on_intent(Intent::Confirm, context)
            }
            Message::Hover(at) => {
                self.point_at(at, context);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }
}
