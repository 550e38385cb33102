//! The Stats screen.

use crate::layout::{SheetLayout, scroll_to};
use crate::pages::{self, Page};
use crate::record::Stats;
use crate::theme::Tone;

use super::{Answer, Direction, Finished, Reviewing, Screen, Shared, Task, Ticket};
use crate::keymap::{self, Binding, Command};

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
                stats.warning.iter().for_each(|warning| page.paragraph(warning, Tone::Warning));
                page = pages::stats(stats, page);
            }
        }
        page
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let any = self.recent() > 0;
        vec![
            keymap::UP_DOWN.shown_if(any),
            keymap::PLACE.says("review", 3).shown_if(any),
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
                let stats = self.stats.as_ref().and_then(|stats| stats.as_ref().ok());
                if let Some((_, session)) = stats.and_then(|stats| stats.recent.get(self.chosen))
                    && let Some(outcome) = session.game.outcome()
                {
                    return Reviewing::open(
                        Finished::new(session.clone(), outcome, shared),
                        Some(self),
                    );
                }
            }
            Command::Back => return Screen::default(),
            _ => {}
        }
        Screen::Stats(self)
    }

    fn recent(&self) -> usize {
        self.stats.iter().flatten().map(|stats| stats.recent.len()).sum()
    }

    /// The page scrolls by lines until the games are in view, and then the pointer moves among them.
    fn step(&mut self, direction: Direction, shared: &Shared) {
        let sheet = SheetLayout::new(shared.size);
        let down = direction == Direction::Down;
        let Page { lines, items, .. } = self.page(shared);
        let height = usize::from(sheet.body.height);
        let lines_of = |game: usize| items.get(game).cloned();
        let reached = lines_of(self.chosen).is_some_and(|own| own.end <= self.scroll + height);
        let next = if down { Some(self.chosen + 1) } else { self.chosen.checked_sub(1) };
        match next.filter(|_| reached).and_then(|next| Some((next, lines_of(next)?))) {
            Some((next, wanted)) => {
                self.chosen = next;
                self.scroll = scroll_to(wanted, self.scroll, height, lines.len());
            }
            None if down => self.scroll = sheet.first_line(self.scroll + 1, lines.len()),
            None => self.scroll = self.scroll.saturating_sub(1),
        }
    }
}
