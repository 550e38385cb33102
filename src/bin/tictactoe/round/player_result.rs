//! Results from the local player's point of view, with tallies and streaks of them.

use super::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerResult {
    Win,
    Draw,
    Loss,
}

impl PlayerResult {
    pub const ALL: [Self; 3] = [Self::Win, Self::Draw, Self::Loss];

    /// Returns the local player's result. Returns `None` unless `round` is a finished game between
    /// one local player and the computer or an engine.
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

/// The number of games won, drawn and lost, indexed by [`PlayerResult`].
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

/// A streak of consecutive successes: its current length, and the longest so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub now: u32,
    pub best: u32,
}

impl Streak {
    /// Counts one game: extends the streak if `is_success`, and otherwise resets it. An assisted
    /// game can end a streak but does not extend one.
    pub fn add(&mut self, is_success: bool, is_assisted: bool) {
        self.now = if is_success { self.now + u32::from(!is_assisted) } else { 0 };
        self.best = self.best.max(self.now);
    }
}
