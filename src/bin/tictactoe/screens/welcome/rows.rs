//! The pages of the menu, and their rows.

use tictactoe::Mark;

use super::{Setting, Shared};
use crate::config::Opponent;
use crate::session::learn::{LESSONS, Lesson};
use crate::widgets::keymap;
use crate::words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MenuPage {
    #[default]
    Main,
    Learn,
    Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow {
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

/// Rows that stand together.
pub struct Group {
    pub heading: Option<&'static str>,
    pub rows: Vec<MenuRow>,
}

const NUMBERED: [MenuRow; 4] =
    [MenuRow::Play(Mark::X), MenuRow::Play(Mark::O), MenuRow::Instructions, MenuRow::Exit];

impl MenuPage {
    pub fn groups(self, can_continue: bool) -> Vec<Group> {
        let unnamed = |rows| Group { heading: None, rows };
        match self {
            Self::Main => {
                let mut first = Vec::from(NUMBERED);
                if can_continue {
                    first.insert(0, MenuRow::Continue);
                }
                let second = vec![
                    MenuRow::Setting(Setting::Opponent),
                    MenuRow::Setting(Setting::Difficulty),
                    MenuRow::Setting(Setting::Board),
                    MenuRow::Page(Self::Learn),
                    MenuRow::Puzzles,
                    MenuRow::Stats,
                    MenuRow::Page(Self::Options),
                ];
                vec![unnamed(first), unnamed(second)]
            }
            Self::Learn => {
                let courses = LESSONS.chunk_by(|one, next| one.board == next.board);
                courses
                    .map(|lessons| Group {
                        heading: Some(words::course_name(lessons[0].board)),
                        rows: lessons.iter().map(MenuRow::Lesson).collect(),
                    })
                    .collect()
            }
            Self::Options => {
                let settings =
                    [Setting::Theme, Setting::First, Setting::BestOf, Setting::Takebacks];
                vec![unnamed(settings.map(MenuRow::Setting).into())]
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

impl MenuRow {
    /// Whether Left and Right change what it shows.
    pub fn has_arrows(self, shared: &Shared) -> bool {
        match self {
            Self::Continue => shared.saves.offer.as_ref().is_some_and(|offer| offer.count > 1),
            _ => matches!(self, Self::Setting(_)),
        }
    }

    /// The key that is shown beside the row.
    pub fn key(self) -> Option<char> {
        if self == Self::Continue {
            return keymap::CONTINUE.label.chars().next();
        }
        let index = NUMBERED.iter().position(|&row| row == self)?;
        Some(char::from(b'1' + index as u8))
    }

    /// The first two rows say what they will do against `opponent`.
    pub fn label(self, opponent: Opponent) -> String {
        match self {
            Self::Continue => "Continue".into(),
            Self::Play(mark) => match (opponent, mark) {
                (Opponent::Computer | Opponent::Friend, _) => format!("Play as {mark}"),
                (Opponent::Host, _) => format!("Host a game as {mark}"),
                (Opponent::Join, Mark::X) => "Join a friend's game".into(),
                (Opponent::Join, Mark::O) => "Join (host picks marks)".into(),
                (Opponent::Watch, _) => format!("Watch the computer as {mark}"),
            },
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
