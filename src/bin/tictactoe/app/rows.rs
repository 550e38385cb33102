//! The pages of the menu, and their rows.

use tictactoe::Mark;

use crate::keymap;
use crate::learn::{LESSONS, Lesson};

use super::Setting;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MenuPage {
    #[default]
    Main,
    Learn,
    Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Continue,
    Play(Mark),
    Instructions,
    Exit,
    Setting(Setting),
    Page(MenuPage),
    Stats,
    Lesson(&'static Lesson),
    Puzzles,
}

const NUMBERED: [Row; 4] = [Row::Play(Mark::X), Row::Play(Mark::O), Row::Instructions, Row::Exit];

impl MenuPage {
    /// In two groups, which stand a little apart.
    pub fn rows(self, can_continue: bool) -> [Vec<Row>; 2] {
        match self {
            Self::Main => {
                let settings =
                    [Setting::Opponent, Setting::Difficulty, Setting::Board].map(Row::Setting);
                let others = [Row::Page(Self::Learn), Row::Stats, Row::Page(Self::Options)];
                [
                    can_continue.then_some(Row::Continue).into_iter().chain(NUMBERED).collect(),
                    [settings, others].concat(),
                ]
            }
            Self::Learn => [
                LESSONS.iter().map(Row::Lesson).collect(),
                vec![Row::Puzzles, Row::Setting(Setting::Board)],
            ],
            Self::Options => [
                [Setting::Theme, Setting::First, Setting::BestOf, Setting::Takebacks]
                    .map(Row::Setting)
                    .into(),
                Vec::new(),
            ],
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "Menu",
            Self::Learn => "Learn",
            Self::Options => "Options",
        }
    }
}

impl Row {
    /// The key that is shown beside the row.
    pub fn key(self) -> Option<char> {
        let number = NUMBERED
            .iter()
            .position(|&row| row == self)
            .map(|index| char::from(b'1' + index as u8));
        number.or(keymap::CONTINUE.label.chars().find(|_| self == Self::Continue))
    }

    pub fn label(self) -> String {
        match self {
            Self::Continue => "Continue",
            Self::Play(mark) => return format!("Play as {mark}"),
            Self::Instructions => "Instructions",
            Self::Exit => "Exit",
            Self::Setting(setting) => setting.label(),
            Self::Page(page) => page.title(),
            Self::Stats => "Stats",
            Self::Lesson(lesson) => &lesson.title,
            Self::Puzzles => "Puzzles",
        }
        .into()
    }
}
