//! The Stats screen: one board at a time, as panels, or on a small terminal as a page that scrolls.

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

#[derive(Clone)]
pub struct StatsScreen {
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
    pub fn new(context: Context) -> Self {
        let board = context.profile().stats().last_board.unwrap_or_default();
        Self { board, chosen: 0, scroll: 0 }
    }

    /// The oldest first.
    fn games<'a>(&self, context: Context<'a>) -> &'a [PastGame] {
        context.profile().stats().board(self.board).map_or(&[], |board| &board.games)
    }

    /// What stands above the games, where there are no panels.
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

    fn turn(&mut self, direction: Direction, context: Context) {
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
            Intent::Move(direction) => self.turn(direction, context),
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

    /// Chooses the game under the mouse, and returns whether there is one.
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

/// Returns `None` where the terminal is too small for panels.
fn panels(context: Context) -> Option<Panels> {
    Panels::new(context.size(), facts::boards(context.profile().stats()).len() - 1)
}

impl Component for StatsScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
        if is_record_empty(context) {
            return vec![keymap::PLACE.says("play", 1), keymap::BACK.says("back", 1), keymap::QUIT];
        }
        let has_games = !self.games(context).is_empty();
        let has_panels = panels(context).is_some();
        vec![
            keymap::NEXT
                .says(if has_panels { "next step" } else { "next" }, 1)
                .shown_if(context.next_step().is_some()),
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
