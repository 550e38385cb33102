//! The Stats screen.

use crate::keymap::{self, Binding, Command, Direction};
use crate::layout::{SheetLayout, scroll_to};
use crate::pages::{self, Page};
use crate::record::Stats;
use crate::theme::Tone;

use super::{Answer, Reviewing, Screen, Shared, Task, Ticket};

#[derive(Clone)]
pub struct StatsPage {
    /// `None` while the record is being read.
    stats: Option<Result<Box<Stats>, String>>,
    /// An index into the recent games.
    pub chosen: usize,
    pub scroll: usize,
    _reading: Ticket,
}

impl StatsPage {
    pub(super) fn open(shared: &mut Shared) -> Screen {
        Screen::Stats(Self {
            stats: None,
            chosen: 0,
            scroll: 0,
            _reading: shared.start(Task::Stats),
        })
    }

    pub fn page(&self, shared: &Shared) -> Page {
        let mut page = shared.blank_page();
        match &self.stats {
            None => page.paragraph("Reading the record…", Tone::Quiet),
            Some(Err(error)) => page.paragraph(error, Tone::Warning),
            Some(Ok(stats)) => {
                if let Some(warning) = &stats.warning {
                    page.paragraph(warning, Tone::Warning);
                }
                page = pages::stats(stats, page);
            }
        }
        page
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let has_games = matches!(&self.stats, Some(Ok(stats)) if !stats.recent.is_empty());
        vec![
            keymap::UP_DOWN.shown_if(has_games),
            keymap::PLACE.says("review", 3).shown_if(has_games),
            keymap::BACK.says("menu", 1),
        ]
    }

    pub(super) fn on_answer(&mut self, answer: Answer) {
        if let Answer::Stats(stats) = answer {
            self.stats = Some(stats);
        }
    }

    pub(super) fn handle(mut self, command: Command, shared: &mut Shared) -> Screen {
        match command {
            Command::Move(direction @ (Direction::Up | Direction::Down)) => {
                self.step(direction, shared);
            }
            Command::Choose(game) => self.chosen = game,
            Command::Confirm => {
                if let Some(Ok(stats)) = &self.stats
                    && let Some((_, round)) = stats.recent.get(self.chosen)
                    && !round.game.moves().is_empty()
                {
                    return Reviewing::open(round.clone(), Screen::Stats(self), shared);
                }
            }
            Command::Back => return Screen::default(),
            _ => {}
        }
        Screen::Stats(self)
    }

    /// The page scrolls by lines until the games are in view, and then the pointer moves among them.
    fn step(&mut self, direction: Direction, shared: &Shared) {
        let sheet = SheetLayout::new(shared.size);
        let down = direction == Direction::Down;
        let Page { lines, items, .. } = self.page(shared);
        let height = usize::from(sheet.body.height);
        let is_reached = items.get(self.chosen).is_some_and(|own| own.end <= self.scroll + height);
        let next = if down { Some(self.chosen + 1) } else { self.chosen.checked_sub(1) };
        if is_reached
            && let Some(next) = next
            && let Some(wanted) = items.get(next)
        {
            self.chosen = next;
            self.scroll = scroll_to(wanted.clone(), self.scroll, height, lines.len());
        } else if down {
            self.scroll = sheet.first_line(self.scroll + 1, lines.len());
        } else {
            self.scroll = self.scroll.saturating_sub(1);
        }
    }
}
