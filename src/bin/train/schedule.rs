//! How many games to play, and playing them on every core.

use std::{panic, thread};

#[derive(Clone, Copy)]
pub struct Schedule {
    pub rounds: u32,
    /// In each round.
    pub games: u32,
    pub first_seed: u32,
}

impl Schedule {
    /// Reads the fields in order. Those that are left out come from `default`.
    pub fn parse(numbers: &[String], default: Self) -> Result<Self, String> {
        if let Some(extra) = numbers.get(3) {
            return Err(format!("{extra:?} is one argument too many"));
        }
        let number = |index: usize, default| match numbers.get(index) {
            Some(text) => text.parse().map_err(|_| format!("{text:?} is not a count")),
            None => Ok(default),
        };
        let schedule = Self {
            rounds: number(0, default.rounds)?,
            games: number(1, default.games)?,
            first_seed: number(2, default.first_seed)?,
        };
        if schedule.games == 0 {
            return Err("a round needs at least one game".into());
        }
        Ok(schedule)
    }

    /// What `play` returns for the seed of each game of `round`.
    pub fn play_round<T: Send>(self, round: u32, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
        let games = u64::from(self.games);
        let first = u64::from(self.first_seed) + u64::from(round) * games;
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let play = &play;
        thread::scope(|scope| {
            let mut workers = Vec::new();
            for core in 0..cores {
                let seeds = (first..first + games).skip(core).step_by(cores);
                workers.push(scope.spawn(move || seeds.map(play).collect::<Vec<_>>()));
            }
            let mut results = Vec::new();
            for worker in workers {
                results.extend(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
            results
        })
    }
}
