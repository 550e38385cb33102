//! Figures worked out from the record. None is stored.

use std::collections::{BTreeMap, VecDeque};

use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use super::progress::Progress;
use crate::boards;
use crate::round::{Bot, Round, Standing, Tally};
use crate::strategies::Levels;

const RECENT: usize = 10;

/// The games on one board against one level.
#[derive(Clone, Copy, Debug)]
pub struct LevelTally {
    pub variant: Variant,
    pub bot: Bot,
    pub tally: Tally,
}

/// Under keys that sort small boards and low levels first.
type LevelTallies = BTreeMap<([usize; 4], Bot), LevelTally>;

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// The newest first, each with the time at which it ended.
    pub recent: VecDeque<(u64, Round)>,
    /// Word of damage.
    pub warning: Option<String>,
    /// When the record was read, in seconds since 1970.
    pub now: u64,
    pub games: u64,
    pub between_friends: u64,
    pub unassisted: LevelTallies,
    pub assisted: LevelTallies,
    /// Unassisted wins in a row. Games between friends leave it alone.
    pub wins: Streak,
    /// The same for games that were not lost.
    pub unbeaten: Streak,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub now: u32,
    pub best: u32,
}

impl Streak {
    /// Help keeps a game from adding to a streak, but not from ending one.
    fn add(&mut self, goes_on: bool, is_assisted: bool) {
        self.now = if goes_on { self.now + u32::from(!is_assisted) } else { 0 };
        self.best = self.best.max(self.now);
    }
}

impl Stats {
    pub fn add(&mut self, ended: u64, round: Round) {
        self.games += 1;
        if let Some((mut bot, standing)) = round.seats.computer().zip(Standing::of(&round)) {
            if bot.strategy.levels == Levels::Ignored {
                bot.difficulty = Difficulty::EASY;
            }
            let variant = round.game.variant();
            let board = boards::order(variant);
            let contests = if round.assisted { &mut self.assisted } else { &mut self.unassisted };
            let empty = LevelTally { variant, bot, tally: Tally::default() };
            contests.entry((board, bot)).or_insert(empty).tally.add(standing);
            self.wins.add(standing == Standing::Win, round.assisted);
            self.unbeaten.add(standing != Standing::Loss, round.assisted);
        } else {
            self.between_friends += 1;
        }
        self.recent.push_front((ended, round));
        self.recent.truncate(RECENT);
    }
}

pub(super) fn is_clean_win(round: &Round) -> bool {
    !round.assisted && Standing::of(round) == Some(Standing::Win)
}
