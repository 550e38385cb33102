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
                let mut first = Vec::from(NUMBERED);
                if can_continue {
                    first.insert(0, Row::Continue);
                }
                let second = vec![
                    Row::Setting(Setting::Opponent),
                    Row::Setting(Setting::Difficulty),
                    Row::Setting(Setting::Board),
                    Row::Page(Self::Learn),
                    Row::Stats,
                    Row::Page(Self::Options),
                ];
                [first, second]
            }
            Self::Learn => [
                LESSONS.iter().map(Row::Lesson).collect(),
                vec![Row::Puzzles, Row::Setting(Setting::Board)],
            ],
            Self::Options => {
                let settings =
                    [Setting::Theme, Setting::First, Setting::BestOf, Setting::Takebacks];
                [settings.map(Row::Setting).into(), Vec::new()]
            }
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
        if self == Self::Continue {
            return keymap::CONTINUE.label.chars().next();
        }
        let index = NUMBERED.iter().position(|&row| row == self)?;
        Some(char::from(b'1' + index as u8))
    }

    pub fn label(self) -> String {
        match self {
            Self::Continue => "Continue".into(),
            Self::Play(mark) => format!("Play as {mark}"),
            Self::Instructions => "Instructions".into(),
            Self::Exit => "Exit".into(),
            Self::Setting(setting) => setting.label().into(),
            Self::Page(page) => page.title().into(),
            Self::Stats => "Stats".into(),
            Self::Lesson(lesson) => lesson.title.clone(),
            Self::Puzzles => "Puzzles".into(),
        }
    }
}
