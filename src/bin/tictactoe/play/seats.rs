//! Who plays each mark.

use tictactoe::ai::{Checklist, Context, Difficulty, Random, Search, Strategy};
use tictactoe::{Cell, Game, Limits, Mark};

use crate::config::{Opponent, Settings, StrategyName};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bot {
    pub strategy: StrategyName,
    pub difficulty: Difficulty,
}

impl Bot {
    pub fn from_settings(settings: &Settings) -> Self {
        Self { strategy: settings.strategy, difficulty: settings.difficulty }
    }

    pub fn choose(self, game: &Game, seed: u64, limits: Limits) -> Option<Cell> {
        let strategy: &mut dyn Strategy = match self.strategy {
            StrategyName::Search => &mut Search::new(self.difficulty),
            StrategyName::Rules => &mut Checklist::new(self.difficulty),
            StrategyName::Random => &mut Random,
        };
        strategy.choose(game, &mut Context::new(seed, limits))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    Computer { player: Mark, bot: Bot },
    Friends,
    Watch(Bot),
}

impl Seats {
    pub fn from_settings(settings: &Settings) -> Self {
        let bot = Bot::from_settings(settings);
        match settings.opponent {
            Opponent::Computer => Self::Computer { player: settings.mark, bot },
            Opponent::Friend => Self::Friends,
            Opponent::Watch => Self::Watch(bot),
        }
    }

    pub fn opponent(self) -> Opponent {
        match self {
            Self::Computer { .. } => Opponent::Computer,
            Self::Friends => Opponent::Friend,
            Self::Watch(_) => Opponent::Watch,
        }
    }

    pub fn is_watched(self) -> bool {
        matches!(self, Self::Watch(_))
    }

    /// The computer that plays `mark`, or `None` if a person does.
    pub fn bot(self, mark: Mark) -> Option<Bot> {
        match self {
            Self::Computer { player, bot } => (mark != player).then_some(bot),
            Self::Friends => None,
            Self::Watch(bot) => Some(bot),
        }
    }

    /// The computer, whichever marks it plays.
    pub fn computer(self) -> Option<Bot> {
        Mark::ALL.into_iter().find_map(|mark| self.bot(mark))
    }

    /// The mark of the one person who faces the computer.
    pub fn player(self) -> Option<Mark> {
        match self {
            Self::Computer { player, .. } => Some(player),
            Self::Friends | Self::Watch(_) => None,
        }
    }

    /// The player first, or else X. The score is kept in this order, so it survives a change of mark.
    pub fn sides(self) -> [Mark; 2] {
        let first = self.player().unwrap_or(Mark::X);
        [first, !first]
    }
}
