//! Plays games between any two players, in any variant, and tallies the results.

use std::iter::Sum;
use std::time::{Duration, Instant};

use crate::ai::Context;
use crate::board::{Cell, Mark, Outcome};
use crate::engine::Limits;
use crate::engine::row::Memory;
use crate::variant::{Game, Variant};

use super::Fallible;

/// A function that chooses one side's moves for the length of one game.
pub type Player = Box<dyn FnMut(&Game, &mut Context) -> Fallible<Cell>>;

/// One side of a match. It creates a new player for each game, so games can run in parallel.
pub trait Entrant: Sync {
    fn player(&self, variant: Variant) -> Fallible<Player>;

    /// Returns whether this entrant can start a game of this variant from a position with moves
    /// already played, rather than only from the empty board.
    fn takes_openings(&self, _: Variant) -> bool {
        true
    }
}

/// A match: two entrants, and the limits under which they play.
pub struct Match<'a> {
    pub entrants: [&'a dyn Entrant; 2],
    /// The search limits for each move.
    pub limits: Limits,
}

/// The results of a set of games, from the view of the first entrant.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The longest time that the first entrant took for a move.
    pub slowest_move: Duration,
}

impl Match<'_> {
    /// Plays two games from `opening`, with the sides swapped. Their seeds are derived from
    /// `number`.
    pub fn play_pair(&self, opening: &Game, number: u64) -> Fallible<Tally> {
        let seed = number.wrapping_mul(2);
        let as_x = self.play(opening, Mark::X, seed)?;
        let as_o = self.play(opening, Mark::O, seed + 1)?;
        Ok([as_x, as_o].into_iter().sum())
    }

    /// Plays one game from the position `opening`, with the first entrant playing the mark `seat`.
    /// An illegal move is an error.
    pub fn play(&self, opening: &Game, seat: Mark, seed: u64) -> Fallible<Tally> {
        let mut game = opening.clone();
        let mut first = self.entrants[0].player(game.variant())?;
        let mut second = self.entrants[1].player(game.variant())?;
        let mut context = Context::new(seed, self.limits.clone());
        let mut waiting = Memory::default();
        let mut tally = Tally::default();
        while game.outcome().is_none() {
            let asked = Instant::now();
            let is_first = game.to_move() == seat;
            let player = if is_first { &mut first } else { &mut second };
            let cell = player(&game, &mut context)?;
            if is_first {
                tally.slowest_move = tally.slowest_move.max(asked.elapsed());
            }
            game.play(cell)
                .map_err(|error| format!("{cell} cannot be played in {game}: {error}"))?;
            context.change_sides(&mut waiting);
        }
        match game.outcome().and_then(Outcome::winner) {
            Some(winner) if winner == seat => tally.won += 1,
            Some(_) => tally.lost += 1,
            None => tally.drawn += 1,
        }
        Ok(tally)
    }
}

impl Tally {
    /// Returns the score in half points: 2 for each win and 1 for each draw.
    #[must_use]
    pub fn half_points(self) -> u32 {
        2 * self.won + self.drawn
    }

    /// Returns the percentage of games won.
    #[must_use]
    pub fn win_rate(self) -> f64 {
        self.percent(self.won)
    }

    /// Returns the score in percent, counting a draw as half a win.
    #[must_use]
    pub fn score(self) -> f64 {
        self.percent(self.half_points()) / 2.0
    }

    fn percent(self, games: u32) -> f64 {
        100.0 * f64::from(games) / f64::from(self.won + self.drawn + self.lost)
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| Self {
            won: sum.won + tally.won,
            drawn: sum.drawn + tally.drawn,
            lost: sum.lost + tally.lost,
            slowest_move: sum.slowest_move.max(tally.slowest_move),
        })
    }
}
