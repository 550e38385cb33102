//! A player's rating on one board, on the 0 to 100 difficulty scale. It is an Elo rating adjusted
//! for first-move advantage, as football ratings are for home advantage.

use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use crate::boards::{self, Theory};
use crate::round::{PlayerResult, TurnOrder};

/// A new player's rating, in difficulty points. It is a little under Medium, so that a first game
/// is more likely won than lost.
const INITIAL_LEVEL: f64 = 40.0;
/// Rating change, in difficulty points, for a new player's win or loss against an equal opponent.
const FIRST_STEP: f64 = 15.0;
/// Minimum rating change, in difficulty points, for a win or loss against an equal opponent.
const MIN_STEP: f64 = 3.0;
/// The number of evenly matched games after which the rating change per game has halved.
const SETTLING_GAMES: f64 = 4.0;
/// The amount, in difficulty points, by which each game of an unbeaten run on a solved board raises
/// the player's minimum rating. Best play draws there, so results alone barely separate a flawless
/// player from a fair one.
const POINTS_PER_UNBEATEN_GAME: f64 = 3.0;
/// The cap, in difficulty points, on the minimum rating that a run of games without a loss earns.
const UNBEATEN_RUN_LIMIT: f64 = 90.0;

/// An Elo-style estimate of the player's skill on one board, on the 0 to 100 difficulty scale.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    variant: Variant,
    level: f64,
    /// The amount of evidence behind the rating, counted in evenly matched games. A game against a
    /// much stronger or weaker opponent adds little. The more evidence there is, the less each
    /// result moves the rating.
    evidence: f64,
    /// The number of games since the last loss, counting only those against an opponent that is at
    /// least evenly matched or at least Hard. On a solved board it sets a minimum for the rating.
    unbeaten_run: u32,
}

impl Rating {
    /// Returns the rating of someone who has not played `variant`.
    pub fn new(variant: Variant) -> Self {
        Self { variant, level: INITIAL_LEVEL, evidence: 0.0, unbeaten_run: 0 }
    }

    pub fn level(self) -> Difficulty {
        to_difficulty(self.level)
    }

    /// Returns the difficulty against which the player should score half, when moving in `order`.
    pub fn even_opponent(self, order: TurnOrder) -> Difficulty {
        to_difficulty(self.strength(order))
    }

    /// Returns the player's effective rating, in difficulty points: the first-move advantage is
    /// added if `order` is first, and subtracted if second. It may be below 0.
    ///
    /// The addition is capped at the rating itself, so that a player who keeps losing reaches the
    /// easiest opponent in either seat.
    fn strength(self, order: TurnOrder) -> f64 {
        let advantage = opener_advantage(self.variant, self.level);
        let adjustment = match order {
            TurnOrder::First => advantage,
            TurnOrder::Second => -advantage,
        };
        (self.level + adjustment.min(self.level)).min(100.0)
    }

    pub fn add(&mut self, opponent: Difficulty, order: TurnOrder, player_result: PlayerResult) {
        let behind = f64::from(opponent.dial()) - self.strength(order);
        let expected = 1.0 / (1.0 + libm::exp(behind / spread(self.variant)));
        let score = match player_result {
            PlayerResult::Win => 1.0,
            PlayerResult::Draw => 0.5,
            PlayerResult::Loss => 0.0,
        };
        let is_challenging = opponent >= self.even_opponent(order).min(Difficulty::HARD);
        self.unbeaten_run = if player_result == PlayerResult::Loss {
            0
        } else {
            self.unbeaten_run + u32::from(is_challenging)
        };
        let step = (FIRST_STEP / (1.0 + self.evidence / SETTLING_GAMES)).max(MIN_STEP);
        self.level = (self.level + 2.0 * step * (score - expected)).clamp(self.floor(), 100.0);
        self.evidence += 4.0 * expected * (1.0 - expected);
    }

    /// Returns the minimum rating that the player's current run of games without a loss earns. It
    /// is 0 except on solved boards.
    fn floor(self) -> f64 {
        match boards::theory(self.variant) {
            Theory::Solved => {
                (POINTS_PER_UNBEATEN_GAME * f64::from(self.unbeaten_run)).min(UNBEATEN_RUN_LIMIT)
            }
            Theory::Drawn | Theory::FirstPlayerWins | Theory::Unknown => 0.0,
        }
    }
}

fn to_difficulty(points: f64) -> Difficulty {
    Difficulty::new(points.round() as u8).unwrap_or(Difficulty::PERFECT)
}

/// Returns the value of moving first, in difficulty points, to a player of `level`, as measured by
/// the `lab seats` command. An unmeasured board uses the figure for boards of similar size.
fn opener_advantage(variant: Variant, level: f64) -> f64 {
    match (variant, variant.cells().count()) {
        (Variant::Ultimate, _) => 1.0,
        // In 3x3 misère, moving first is a handicap: every opening but the centre loses.
        (_, ..=9) if variant.is_misere() => -40.0,
        _ if variant.is_misere() => 0.0,
        // On 3x3, moving first helps weak players most: both sides race to complete a line, and the
        // first mover gets there first.
        (_, ..=9) => (30.0 - level / 4.0).max(20.0),
        (_, 10..=36) => 12.0,
        (_, 37..=100) => 4.0,
        _ => 2.0,
    }
}

/// Returns the scale of the Elo curve for `variant`: the rating lead, in difficulty points, that
/// gives an expected score of about 73%. It is larger on small boards, where many games are drawn.
fn spread(variant: Variant) -> f64 {
    match variant.cells().count() {
        ..=9 => 40.0,
        10..=36 => 15.0,
        _ => 9.0,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tictactoe::lab::{Contestant, Match};
    use tictactoe::variant::Game;
    use tictactoe::{Limits, Mark, Rules};

    use super::*;

    const ORDERS: [TurnOrder; 2] = [TurnOrder::First, TurnOrder::Second];

    /// Returns the player's level after each of the results, all against evenly matched opponents.
    fn dials(variant: Variant, results: impl IntoIterator<Item = PlayerResult>) -> Vec<u8> {
        let mut rating = Rating::new(variant);
        let mut dials = Vec::new();
        for player_result in results {
            rating.add(rating.even_opponent(TurnOrder::First), TurnOrder::First, player_result);
            dials.push(rating.level().dial());
        }
        dials
    }

    /// Returns the level that `player` reaches in 30 seeded games of 3x3 against Auto.
    fn level_reached(player: Contestant, order: TurnOrder, seed: u64) -> u8 {
        let mut rating = Rating::new(Variant::default());
        let mark = if order == TurnOrder::First { Mark::X } else { Mark::O };
        for game in 0..30 {
            let opponent = rating.even_opponent(order);
            let computer = Contestant::Search(opponent);
            let contest =
                Match { entrants: [&player, &computer], limits: Limits::new(Duration::MAX) };
            let tally = contest.play(&Game::default(), mark, 30 * seed + game).unwrap();
            rating.add(opponent, order, PlayerResult::ALL[2 - tally.half_points() as usize]);
        }
        rating.level().dial()
    }

    #[test]
    fn it_moves_quickly_at_first_then_gently_and_stays_on_the_dial() {
        let dials = |results: &[PlayerResult]| dials(Variant::Ultimate, results.to_vec());
        let alternating = dials(&[PlayerResult::Win, PlayerResult::Loss].repeat(15));
        assert_eq!(alternating[0], 55);
        assert_eq!(alternating[28].abs_diff(alternating[29]), 3);
        assert_eq!(dials(&[PlayerResult::Win; 30]).last(), Some(&100));
        assert_eq!(dials(&[PlayerResult::Loss; 30]).last(), Some(&0));
        assert_eq!(dials(&[PlayerResult::Draw; 30]), [40; 30]);
    }

    #[test]
    fn a_player_who_keeps_losing_reaches_the_easiest_opponent_in_either_seat() {
        for variant in [Variant::default(), Rules::default().with_misere(true).into()] {
            for order in ORDERS {
                let mut rating = Rating::new(variant);
                for _ in 0..8 {
                    rating.add(rating.even_opponent(order), order, PlayerResult::Loss);
                }
                assert_eq!(rating.even_opponent(order).dial(), 0, "{variant:?}, {order:?}");
            }
        }
    }

    #[test]
    fn losing_to_the_top_says_little_of_a_newcomer() {
        let mut rating = Rating::new(Variant::Ultimate);
        for _ in 0..10 {
            rating.add(Difficulty::PERFECT, TurnOrder::First, PlayerResult::Loss);
        }
        rating.add(rating.even_opponent(TurnOrder::First), TurnOrder::First, PlayerResult::Win);
        assert!((54..=55).contains(&rating.level().dial()));
    }

    #[test]
    fn a_casual_player_reaches_about_the_same_level_in_either_seat() {
        let [first, second] = ORDERS.map(|order| {
            let levels = (0..20).map(|seed| level_reached(Contestant::Casual, order, seed));
            levels.map(u32::from).sum::<u32>() / 20
        });
        assert!(first.abs_diff(second) <= 10, "{first} and {second}");
    }

    #[test]
    fn a_flawless_player_nears_the_top_in_either_seat_but_not_by_drawing_with_easy() {
        for order in ORDERS {
            assert!(level_reached(Contestant::Search(Difficulty::PERFECT), order, 0) > 88);
        }
        let mut rating = Rating::new(Variant::default());
        for _ in 0..30 {
            rating.add(Difficulty::EASY, TurnOrder::First, PlayerResult::Draw);
        }
        assert!(rating.level().dial() < 40);
    }
}
