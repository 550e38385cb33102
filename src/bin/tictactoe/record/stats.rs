//! Figures worked out from the record. None is stored.

use std::collections::{BTreeMap, VecDeque};

use tictactoe::Rules;
use tictactoe::ai::Difficulty;

use crate::config::StrategyName;
use crate::play::{Bot, Session, words};

const RECENT: usize = 10;

/// Wins, draws and losses.
pub(super) type Tally = [u32; 3];
/// Sorts small boards and low levels first.
type Place = ([usize; 4], Bot);

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// The newest first, each with the time at which it ended.
    pub recent: VecDeque<(u64, Session)>,
    /// News of damage, the first time that it is found.
    pub warning: Option<String>,
    pub(super) now: u64,
    pub(super) games: u64,
    pub(super) between_friends: u64,
    /// Against the computer: unassisted, then assisted.
    pub(super) tallies: [BTreeMap<Place, (Rules, Tally)>; 2],
    /// Unassisted wins in a row. Assisted games and games between friends leave it alone.
    pub(super) streak: u32,
    pub(super) best_streak: u32,
}

impl Stats {
    pub(super) fn new(now: u64) -> Self {
        Self { now, ..Self::default() }
    }

    pub fn add(&mut self, ended: u64, session: Session) {
        self.games += 1;
        if let Some((mut bot, standing)) = session.seats.computer().zip(standing(&session)) {
            if bot.strategy == StrategyName::Random {
                bot.difficulty = Difficulty::EASY;
            }
            let rules = session.game.rules();
            let board = [rules.area(), rules.cols(), rules.win_length(), rules.is_misere().into()];
            let tallies = &mut self.tallies[usize::from(session.assisted)];
            tallies.entry((board, bot)).or_insert((rules, [0; 3])).1[standing] += 1;
            if !session.assisted {
                self.streak = if is_clean_win(&session) { self.streak + 1 } else { 0 };
                self.best_streak = self.best_streak.max(self.streak);
            }
        } else {
            self.between_friends += 1;
        }
        self.recent.push_front((ended, session));
        self.recent.truncate(RECENT);
    }
}

fn standing(session: &Session) -> Option<usize> {
    words::standing(session.seats, session.game.outcome()?)
}

pub(super) fn is_clean_win(session: &Session) -> bool {
    !session.assisted && standing(session) == Some(0)
}
