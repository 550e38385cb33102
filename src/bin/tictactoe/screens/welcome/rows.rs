//! The pages of the menu, and their rows.

use tictactoe::Mark;
use tictactoe::variant::Variant;

use crate::config::{First, Opponent, Settings};
use crate::context::Setting;
use crate::learn::{LESSONS, Lesson};
use crate::widgets::keymap;
use crate::words;

/// A page of the menu screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MenuPage {
    #[default]
    Main,
    /// The menu page that lists the lessons for this board.
    Learn(Variant),
    Options,
}

/// A selectable row of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow {
    Continue,
    Play(Mark),
    Instructions,
    Exit,
    Setting(Setting),
    Learn,
    Stats,
    Options,
    /// The menu row that shows and switches the current player.
    Player,
    /// The menu row that shows and switches the board whose lessons are listed.
    Course(Variant),
    Lesson(&'static Lesson),
    Puzzles,
}

const NUMBERED: [MenuRow; 8] = [
    MenuRow::Play(Mark::X),
    MenuRow::Play(Mark::O),
    MenuRow::Instructions,
    MenuRow::Exit,
    MenuRow::Learn,
    MenuRow::Puzzles,
    MenuRow::Stats,
    MenuRow::Options,
];

impl MenuPage {
    /// Returns the page's rows in groups, which are drawn with gaps between them. The main page has
    /// a Continue row only if `can_continue`.
    pub fn groups(self, can_continue: bool) -> Vec<Vec<MenuRow>> {
        match self {
            Self::Main => {
                let (first, last) = NUMBERED.split_at(4);
                let resume = Vec::from_iter(can_continue.then_some(MenuRow::Continue));
                let settings =
                    [Setting::Opponent, Setting::Difficulty, Setting::Board].map(MenuRow::Setting);
                vec![[&resume, first].concat(), settings.into(), last.into()]
            }
            Self::Learn(board) => {
                let lessons = LESSONS.iter().filter(|lesson| lesson.board == board);
                vec![vec![MenuRow::Course(board)], lessons.map(MenuRow::Lesson).collect()]
            }
            Self::Options => {
                let settings =
                    [Setting::Theme, Setting::First, Setting::BestOf, Setting::Takebacks];
                vec![settings.map(MenuRow::Setting).into(), vec![MenuRow::Player]]
            }
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "Menu",
            Self::Learn(_) => "Learn",
            Self::Options => "Options",
        }
    }
}

impl MenuRow {
    /// Returns the shortcut key shown beside the row, or `None` if it has none.
    pub fn key(self) -> Option<char> {
        if self == Self::Continue {
            return keymap::CONTINUE.label.chars().next();
        }
        let index = NUMBERED.iter().position(|&row| row == self)?;
        Some(char::from(b'1' + index as u8))
    }

    /// Returns whether this is the "Play as O" menu row and is redundant: under `settings` it
    /// starts the same game as "Play as X", as when joining a network game.
    pub fn is_same_as_first(self, settings: &Settings) -> bool {
        let has_no_own_mark = match settings.opponent {
            Opponent::Join => true,
            Opponent::Friend | Opponent::Watch => {
                matches!(settings.first, First::X | First::Alternate) && settings.engine.is_none()
            }
            Opponent::Computer | Opponent::Host => false,
        };
        self == Self::Play(Mark::O) && has_no_own_mark
    }

    /// Returns the menu row's label. The labels of the rows that start a game as X or O depend on
    /// `opponent`.
    pub fn label(self, opponent: Opponent) -> String {
        match self {
            Self::Continue => "Continue".into(),
            Self::Play(mark) => match (opponent, mark) {
                (Opponent::Computer | Opponent::Friend, _) => format!("Play as {mark}"),
                (Opponent::Host, _) => format!("Host a game as {mark}"),
                (Opponent::Join, Mark::X) => "Join a friend's game".into(),
                (Opponent::Join, Mark::O) => "Join".into(),
                (Opponent::Watch, _) => format!("Watch as {mark}"),
            },
            Self::Instructions => "Instructions".into(),
            Self::Exit => "Exit".into(),
            Self::Setting(setting) => setting.label().into(),
            Self::Learn => "Learn".into(),
            Self::Options => "Options".into(),
            Self::Course(board) => words::course_name(board).into(),
            Self::Player => "Player".into(),
            Self::Stats => "Stats".into(),
            Self::Lesson(lesson) => lesson.title.clone(),
            Self::Puzzles => "Puzzles".into(),
        }
    }
}
