//! The Stats screen.

use crate::layout::{SheetLayout, scroll_to};
use crate::page::Page;
use crate::record::{self, Stats};
use crate::theme::Tone;

use super::bindings::{self, Binding, Command};
use super::{Answer, Direction, Finished, Reviewing, Screen, Shared, Task};

#[derive(Clone, Debug, Default)]
pub struct StatsPage {
    /// `None` while the record is being read.
    stats: Option<Result<Stats, String>>,
    /// An index into the recent games.
    pub chosen: usize,
    pub scroll: usize,
}

impl StatsPage {
    pub(super) fn open(shared: &mut Shared) -> Screen {
        shared.cancel_jobs();
        shared.start(Task::Stats);
        Screen::Stats(Self::default())
    }

    pub fn page(&self, shared: &Shared) -> Page {
        let mut page = Page::new(SheetLayout::new(shared.size).body.width.into());
        match &self.stats {
            None => page.paragraph("Reading the record…", Tone::Quiet),
            Some(Err(error)) => page.paragraph(error, Tone::Warning),
            Some(Ok(stats)) => {
                stats.warning.iter().for_each(|warning| page.paragraph(warning, Tone::Warning));
                page.lines.extend(record::report(stats, page.width).lines);
            }
        }
        page
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let any = self.recent() > 0;
        vec![
            bindings::UP_DOWN.shown_if(any),
            bindings::PLACE.says("review", 3).shown_if(any),
            bindings::BACK.says("menu", 1),
        ]
    }

    pub(super) fn hear(&mut self, answer: Answer) {
        if let Answer::Stats(stats) = answer {
            self.stats = Some(stats);
        }
    }

    pub(super) fn obey(mut self, command: Command, shared: &mut Shared) -> Screen {
        match command {
            Command::Move(direction @ (Direction::Up | Direction::Down)) => {
                self.step(direction == Direction::Down, shared);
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
    fn step(&mut self, down: bool, shared: &Shared) {
        let sheet = SheetLayout::new(shared.size);
        let (lines, height) = (self.page(shared).lines, usize::from(sheet.body.height));
        let lines_of = |game| {
            let of_game = |line: &crate::page::Line| line.item == Some(game);
            Some(lines.iter().position(of_game)?..lines.iter().rposition(of_game)? + 1)
        };
        let reached = lines_of(self.chosen).is_some_and(|own| own.end <= self.scroll + height);
        let next = if down { Some(self.chosen + 1) } else { self.chosen.checked_sub(1) };
        match next.filter(|_| reached).and_then(|next| Some((next, lines_of(next)?))) {
            Some((next, wanted)) => {
                (self.chosen, self.scroll) =
                    (next, scroll_to(wanted, self.scroll, height, lines.len()));
            }
            None if down => self.scroll = sheet.first_line(self.scroll + 1, lines.len()),
            None => self.scroll = self.scroll.saturating_sub(1),
        }
    }
}
