//! The settings that can be changed on the Welcome and Result screens, and the values that each
//! cycles through.

use crate::config::{BestOf, Choice, Config, Level, Opponent, Settings, Value};
use crate::round::Bot;
use crate::strategies::Levels;
use crate::text::capitalised;
use crate::theme::Theme;
use crate::widgets::keymap::Direction;
use crate::{boards, words};

/// A setting that the player can change in the menu by cycling through its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Opponent,
    Difficulty,
    Board,
    Theme,
    First,
    BestOf,
    Takebacks,
}

/// The direction in which to cycle through a list of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Previous,
    Next,
}

impl Setting {
    pub fn label(self) -> &'static str {
        match self {
            Self::Opponent => "Opponent",
            Self::Difficulty => "Difficulty",
            Self::Board => "Board",
            Self::Theme => "Theme",
            Self::First => "Who opens",
            Self::BestOf => "Match",
            Self::Takebacks => "Take-backs",
        }
    }

    /// Returns the text to show instead of the setting's value if the setting has no effect on the
    /// next game, or `None` if it applies.
    pub fn why_unused(self, settings: &Settings) -> Option<&'static str> {
        match (self, settings.opponent) {
            (Self::Difficulty, Opponent::Friend | Opponent::Host | Opponent::Join)
            | (Self::Takebacks, Opponent::Host | Opponent::Join | Opponent::Watch) => {
                Some("not used")
            }
            (Self::Difficulty, Opponent::Computer) if settings.engine.is_some() => Some("not used"),
            (Self::Board | Self::First | Self::BestOf, Opponent::Join) => Some("host picks"),
            _ => None,
        }
    }

    pub fn value(self, settings: &Settings) -> String {
        match self {
            Self::Opponent => match settings.opponent {
                Opponent::Computer if settings.engine.is_some() => "Engine".into(),
                Opponent::Host => "Host".into(),
                Opponent::Join => "Join".into(),
                named => capitalised(&named.show()),
            },
            Self::Difficulty if settings.strategy.levels == Levels::Ignored => {
                capitalised(settings.strategy.name)
            }
            Self::Difficulty if settings.difficulty == Level::Auto => "Auto".into(),
            Self::Difficulty => {
                let variant = settings.variant();
                words::difficulty(Bot::from_settings(settings, variant), variant)
            }
            Self::Board => words::game_name(settings.variant()),
            Self::Theme => settings.theme.label(),
            Self::First => capitalised(&settings.first.show()),
            Self::BestOf if settings.best_of == BestOf::ONE => "One game".into(),
            Self::BestOf => format!("Best of {}", settings.best_of.games()),
            Self::Takebacks => if settings.takebacks { "On" } else { "Off" }.into(),
        }
    }

    /// Returns the menu choice that selects this setting's next or previous value. A custom value
    /// from the config file or a flag stays in the cycle after the player moves off it.
    pub fn cycle(self, config: &Config, way: Step) -> Choice {
        let settings = config.settings();
        let given = config.without_choices();
        match self {
            Self::Opponent => Choice::Opponent(way.cycle_through(
                [named(), vec![Opponent::Host, Opponent::Join]].concat(),
                given.opponent,
                &settings.opponent,
                |_| 0,
            )),
            Self::Difficulty => Choice::Difficulty(way.cycle_through(
                named(),
                given.difficulty,
                &settings.difficulty,
                |&level| level,
            )),
            Self::Board => Choice::Board(way.cycle_through(
                boards::menu(),
                given.variant(),
                &settings.variant(),
                |&variant| boards::order(variant),
            )),
            Self::Theme => {
                Choice::Theme(way.cycle_through(Theme::all(), given.theme, &settings.theme, |_| 0))
            }
            Self::First => {
                Choice::First(way.cycle_through(named(), given.first, &settings.first, |_| 0))
            }
            Self::BestOf => {
                let list = [1, 3, 5, 7].into_iter().filter_map(BestOf::new).collect();
                Choice::BestOf(
                    way.cycle_through(list, given.best_of, &settings.best_of, |of| of.games()),
                )
            }
            Self::Takebacks => Choice::Takebacks(!settings.takebacks),
        }
    }
}

fn named<T: Value>() -> Vec<T> {
    T::NAMES.iter().map(|(_, value)| value.clone()).collect()
}

impl Step {
    /// Returns `Previous` for the Left key, and `Next` for any other direction.
    pub fn toward(direction: Direction) -> Self {
        if direction == Direction::Left { Self::Previous } else { Self::Next }
    }

    /// Returns the value after or before `current` in `list`, wrapping at the ends. If `given` or
    /// `current` is missing from the list, it is first inserted at its place by the sort key
    /// `order`.
    pub fn cycle_through<T: PartialEq + Clone, K: Ord>(
        self,
        mut list: Vec<T>,
        given: T,
        current: &T,
        order: impl Fn(&T) -> K,
    ) -> T {
        for value in [given, current.clone()] {
            if !list.contains(&value) {
                let place = list
                    .iter()
                    .rposition(|own| order(own) <= order(&value))
                    .map_or(0, |before| before + 1);
                list.insert(place, value);
            }
        }
        let place = list.iter().position(|value| value == current).unwrap_or(0);
        let steps = match self {
            Self::Next => 1,
            Self::Previous => list.len() - 1,
        };
        list.swap_remove((place + steps) % list.len())
    }
}
