//! The rows of the Welcome menu, and the values that its settings step through.

use tictactoe::Mark;
use tictactoe::ai::Difficulty;

use crate::config::{Config, LEVELS, Opponent, Settings, Value};
use crate::play::{self, Bot, words};
use crate::theme::Theme;
use crate::util::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Opponent,
    Difficulty,
    Board,
    Theme,
}

/// Which way to go through a setting's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Previous,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Continue,
    Play(Mark),
    Instructions,
    Exit,
    Setting(Setting),
    Stats,
}

impl Row {
    pub(super) const NUMBERED: [Self; 4] =
        [Self::Play(Mark::X), Self::Play(Mark::O), Self::Instructions, Self::Exit];

    pub fn all(can_continue: bool) -> Vec<Self> {
        let settings = [Setting::Opponent, Setting::Difficulty, Setting::Board, Setting::Theme];
        let first = can_continue.then_some(Self::Continue);
        first
            .into_iter()
            .chain(Self::NUMBERED)
            .chain(settings.map(Self::Setting))
            .chain([Self::Stats])
            .collect()
    }

    /// The key that is shown beside the row.
    pub fn key(self) -> Option<char> {
        let number = Self::NUMBERED.iter().position(|&row| row == self);
        number
            .map(|index| char::from(b'1' + index as u8))
            .or((self == Self::Continue).then_some('c'))
    }

    pub fn label(self) -> String {
        match self {
            Self::Continue => "Continue".into(),
            Self::Play(mark) => format!("Play as {mark}"),
            Self::Instructions => "Instructions".into(),
            Self::Exit => "Exit".into(),
            Self::Setting(Setting::Opponent) => "Opponent".into(),
            Self::Setting(Setting::Difficulty) => "Difficulty".into(),
            Self::Setting(Setting::Board) => "Board".into(),
            Self::Setting(Setting::Theme) => "Theme".into(),
            Self::Stats => "Stats".into(),
        }
    }
}

impl Setting {
    pub fn value(self, settings: &Settings) -> String {
        match self {
            Self::Opponent => text::capitalised(&settings.opponent.show()),
            Self::Difficulty => words::difficulty(Bot::from_settings(settings), settings.rules()),
            Self::Board => words::board(settings.rules()),
            Self::Theme => settings.theme.label(),
        }
    }

    /// A value that came from the file or a flag stays in the list after the player steps off it.
    pub(super) fn adjust(self, Config { settings, given, .. }: &mut Config, way: Step) {
        match self {
            Self::Opponent => {
                let list = Opponent::NAMES.iter().map(|named| named.1).collect();
                settings.opponent = step(list, given.opponent, &settings.opponent, way, |_| 0);
            }
            Self::Difficulty => {
                let (list, dial) =
                    (LEVELS.map(|named| named.1).into(), |level: &Difficulty| level.dial().into());
                settings.difficulty = step(list, given.difficulty, &settings.difficulty, way, dial);
            }
            Self::Board => {
                let area = |rules: &tictactoe::Rules| rules.area();
                settings.set_rules(step(
                    play::boards(),
                    given.rules(),
                    &settings.rules(),
                    way,
                    area,
                ));
            }
            Self::Theme => {
                settings.theme =
                    step(Theme::all(), given.theme.clone(), &settings.theme, way, |_| 0);
            }
        }
    }
}

/// The neighbour of `current` in `list`, which `given` and `current` join. The list wraps round.
fn step<T: PartialEq + Clone>(
    mut list: Vec<T>,
    given: T,
    current: &T,
    way: Step,
    order: impl Fn(&T) -> usize,
) -> T {
    for value in [given, current.clone()] {
        if !list.contains(&value) {
            let place = list.partition_point(|own| order(own) <= order(&value));
            list.insert(place, value);
        }
    }
    let place = list.iter().position(|value| value == current).unwrap_or(0);
    list.swap_remove((place + if way == Step::Next { 1 } else { list.len() - 1 }) % list.len())
}
