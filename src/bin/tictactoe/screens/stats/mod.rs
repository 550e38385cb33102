//! The Stats screen.

mod ladder;
pub mod page;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::{Component, Go, Shared};
use crate::record::Stats;
use crate::round::Round;
use crate::shared::{Asked, Lane, Reply, View};
use crate::theme::Tone;
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{Page, Sheet, SheetLayout, keymap, scroll_to};

#[derive(Clone)]
pub struct StatsScreen {
    /// Its error is a sentence.
    stats: Asked<Result<Stats, String>>,
    /// An index into the recent games.
    pub chosen: usize,
    pub scroll: usize,
}

impl StatsScreen {
    pub fn new(shared: &mut Shared) -> Self {
        let reading = shared.start(Lane::Screen, |task| {
            task.reply(task.archive.stats(task.limits).map_err(|error| error.sentence()));
        });
        Self { stats: reading.into(), chosen: 0, scroll: 0 }
    }

    fn page(&self, shared: &Shared) -> Page {
        let mut page = shared.blank_page();
        match &self.stats {
            Asked::No | Asked::Waiting(_) => page.paragraph("Reading the record…", Tone::Quiet),
            Asked::Got(Err(error)) => page.paragraph(error, Tone::Warning),
            Asked::Got(Ok(stats)) => {
                if let Some(warning) = &stats.warning {
                    page.paragraph(warning, Tone::Warning);
                }
                page = page::stats(stats, page);
            }
        }
        page
    }

    fn chosen_game(&self) -> Option<&Round> {
        let Asked::Got(Ok(stats)) = &self.stats else { return None };
        stats.recent.get(self.chosen).map(|(_, round)| round)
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

impl Component for StatsScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let has_games = self.chosen_game().is_some();
        vec![
            keymap::UP_DOWN.shown_if(has_games),
            keymap::PLACE.says("review", 3).shown_if(has_games),
            keymap::BACK.says("menu", 1),
            keymap::QUIT,
        ]
    }

    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go {
        match (intent, self.chosen_game()) {
            (Intent::Move(direction), _) => self.step(direction, shared),
            (Intent::Choose(game), _) => self.chosen = game,
            (Intent::Confirm, Some(round)) if !round.game.moves().is_empty() => {
                return Go::Review(round.clone().into());
            }
            (Intent::Back, _) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn pointed_at(&self, at: Position, shared: &Shared) -> Option<Intent> {
        let sheet = SheetLayout::new(shared.size);
        let page = self.page(shared);
        let row = sheet.body.contains(at).then(|| usize::from(at.y - sheet.body.y))?;
        let line = sheet.first_line(self.scroll, page.lines.len()) + row;
        page.items.iter().position(|lines| lines.contains(&line)).map(Intent::Choose)
    }

    fn on_paste(&mut self, text: &str, _: &mut Shared) -> Go {
        Go::Open(Some(text.into()))
    }

    fn on_reply(&mut self, reply: &Reply, _: &mut Shared) -> Go {
        self.stats.take_in(reply);
        Go::Stay
    }
}

impl Widget for View<'_, StatsScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, shared, look } = self;
        let mut page = screen.page(shared);
        page.point_at(screen.chosen);
        Sheet { heading: "Stats", page, scroll: screen.scroll, look }.render(area, buf);
    }
}
