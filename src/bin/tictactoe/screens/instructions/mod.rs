//! The Instructions screen: a scrolling page of rules and keys, whose text is built in `page.rs`.

mod page;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Component, Message};
use crate::context::{Context, NewGame, Request, Subject, Transition, View};
use crate::player::NextStep;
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

    fn page(&self, context: Context) -> Page {
        let blank = context.blank_page();
        let (variant, keys) = match self.subject {
            Subject::Board(variant) | Subject::NextGame(_, Some(NextStep::Board(variant))) => {
                (variant, page::GAME_KEYS.into())
            }
            Subject::NextGame(..) => (context.settings().variant(), page::GAME_KEYS.into()),
            Subject::Exercise(topic) => (topic.variant(), page::exercise_keys(topic)),
            Subject::Result => return page::result_help(blank),
            Subject::Analysis => return page::analysis_help(blank),
            Subject::Review(variant) => return page::review_help(variant, blank),
        };
        let mut page = page::instructions(variant, context.settings().keypad, &keys, blank);
        if matches!(self.subject, Subject::NextGame(_, None)) {
            page::menu_keys(&mut page);
        }
        page
    }

    fn max_scroll(&self, context: Context) -> usize {
        SheetLayout::new(context.size()).first_line(usize::MAX, self.page(context).lines.len())
    }
}

impl Component for InstructionsScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
        vec![
            keymap::YES.with_footer("continue", 0).shown_if(!matches!(
                self.subject,
                Subject::Result | Subject::Review(_) | Subject::Analysis
            )),
            keymap::LEFT_RIGHT.with_footer("mark", 3).shown_if(self.is_before_a_game()),
            keymap::UP_DOWN.with_footer("scroll", 1).shown_if(self.max_scroll(context) > 0),
            keymap::BACK.with_footer("back", 2),
            keymap::QUIT,
        ]
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        let intent = match message {
            Message::Intent(intent) => intent,
            Message::Wheel(direction) => Intent::Move(direction),
            Message::Click(at) if SheetLayout::new(context.size()).prompt.contains(at) => {
                Intent::Move(Direction::Right)
            }
            _ => return Vec::new(),
        };
        let most = self.max_scroll(context);
        match (intent, &mut self.subject) {
            (Intent::Move(Direction::Up), _) => {
                self.scroll = self.scroll.min(most).saturating_sub(1);
            }
            (Intent::Move(Direction::Down), _) => self.scroll = most.min(self.scroll + 1),
            (Intent::Move(_), Subject::NextGame(mark, _)) => *mark = !*mark,
            (Intent::Yes, &mut Subject::NextGame(mark, step)) => {
                return Transition::NewGame(NewGame { mark: Some(mark), step }).into();
            }
            (Intent::Yes | Intent::Back, _) => return Transition::Back.into(),
            _ => {}
        }
        Vec::new()
    }
}

impl Widget for View<'_, InstructionsScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, context, look } = self;
        Sheet { heading: "Instructions", page: screen.page(context), scroll: screen.scroll, look }
            .render(area, buf);
        if let Subject::NextGame(mark, _) = screen.subject {
            let prompt = look.span("Play as < ", Tone::Text)
                + look.span(mark.to_string(), mark.into())
                + look.span(" >", Tone::Text);
            prompt.centered().render(SheetLayout::new(area.as_size()).prompt, buf);
        }
    }
}
