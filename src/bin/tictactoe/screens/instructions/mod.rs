//! The Instructions screen.

mod page;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::{Component, Go, Subject};
use crate::config::Choice;
use crate::session::NextStep;
use crate::shared::{Shared, View};
use crate::theme::Tone;
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{Page, Sheet, SheetLayout, keymap};

#[derive(Clone)]
pub struct InstructionsScreen {
    subject: Subject,
    scroll: usize,
}

impl InstructionsScreen {
    pub fn new(subject: Subject) -> Self {
        Self { subject, scroll: 0 }
    }

    fn is_before_a_game(&self) -> bool {
        matches!(self.subject, Subject::NextGame(..))
    }

    fn page(&self, shared: &Shared) -> Page {
        let blank = shared.blank_page();
        let (variant, keys) = match self.subject {
            Subject::Board(variant) | Subject::NextGame(_, Some(NextStep::Board(variant))) => {
                (variant, page::GAME_KEYS.into())
            }
            Subject::NextGame(..) => (shared.settings().variant(), page::GAME_KEYS.into()),
            Subject::Exercise(topic) => (topic.variant(), page::exercise_keys(topic)),
            Subject::Analysis => return page::analysis_help(blank),
            Subject::Review(variant) => return page::review_help(variant, blank),
        };
        page::instructions(variant, shared.settings().keypad, &keys, blank)
    }

    fn most_scroll(&self, shared: &Shared) -> usize {
        SheetLayout::new(shared.size).first_line(usize::MAX, self.page(shared).lines.len())
    }
}

impl Component for InstructionsScreen {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        vec![
            keymap::YES
                .says("continue", 0)
                .shown_if(!matches!(self.subject, Subject::Review(_) | Subject::Analysis)),
            keymap::LEFT_RIGHT.says("mark", 3).shown_if(self.is_before_a_game()),
            keymap::UP_DOWN.says("scroll", 1).shown_if(self.most_scroll(shared) > 0),
            keymap::BACK.says("back", 2),
            keymap::QUIT,
        ]
    }

    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go {
        let most = self.most_scroll(shared);
        match (intent, &mut self.subject) {
            (Intent::Move(Direction::Up), _) => {
                self.scroll = self.scroll.min(most).saturating_sub(1);
            }
            (Intent::Move(Direction::Down), _) => self.scroll = most.min(self.scroll + 1),
            (Intent::Move(_), Subject::NextGame(mark, _)) => *mark = !*mark,
            (Intent::Yes, &mut Subject::NextGame(mark, step)) => {
                let mut choices = vec![Choice::Mark(mark)];
                choices.extend(step.into_iter().flat_map(|step| step.choices(shared.settings())));
                return Go::NewGame(choices);
            }
            (Intent::Yes | Intent::Back, _) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn shows_settings(&self) -> bool {
        self.is_before_a_game()
    }

    fn clicked(&self, at: Position, shared: &Shared) -> Vec<Intent> {
        let is_on_mark = SheetLayout::new(shared.size).prompt.contains(at);
        Vec::from_iter(is_on_mark.then_some(Intent::Move(Direction::Right)))
    }
}

impl Widget for View<'_, InstructionsScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, shared, look } = self;
        Sheet { heading: "Instructions", page: screen.page(shared), scroll: screen.scroll, look }
            .render(area, buf);
        if let Subject::NextGame(mark, _) = screen.subject {
            let prompt = look.span("Play as < ", Tone::Text)
                + look.span(mark.to_string(), mark.into())
                + look.span(" >", Tone::Text);
            prompt.centered().render(SheetLayout::new(area.as_size()).prompt, buf);
        }
    }
}
