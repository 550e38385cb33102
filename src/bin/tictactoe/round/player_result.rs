//! How games went for the player.

use super::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerResult {
    Win,
    Draw,
    Loss,
}

impl PlayerResult {
    pub const ALL: [Self; 3] = [Self::Win, Self::Draw, Self::Loss];

    /// `None` unless one person here has finished a game against the computer.
    pub fn of(round: &Round) -> Option<Self> {
        let player = round.seats.player().filter(|_| !round.seats.has_remote())?;
        Some(match round.ending()?.winner() {
            None => Self::Draw,
            Some(winner) if winner == player => Self::Win,
            Some(_) => Self::Loss,
        })
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Win => "Advanced Player",
            Self::Draw => "Good Player",
            Self::Loss => "Loser",
        }
    }
}

/// How many games had each standing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u32; 3]);

impl Tally {
    pub fn add(&mut self, player_result: PlayerResult) {
        self.0[player_result as usize] += 1;
    }

    pub fn count(self, player_result: PlayerResult) -> u32 {
        self.0[player_result as usize]
    }
}

/// A run of successes: its current length, and the longest so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub now: u32,
    pub best: u32,
}

impl Streak {
    /// Help keeps a game from adding to a streak, but not from ending one.
    pub fn add(&mut self, goes_on: bool, is_assisted: bool) {
        self.now = if goes_on { self.now + u32::from(!is_assisted) } else { 0 };
        self.best = self.best.max(self.now);
    }
}
