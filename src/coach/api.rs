//! [`Coach`]: the entry point for tips, analyses and reviews, and the search that they share.

use std::time::Duration;

use crate::engine::{Aim, Assessment, Clock, Limits, Searcher};
use crate::variant::Game;

use super::analysis::Analysis;
use super::effort;
use super::explain::{best_of, full_tip, with_sequence};
use super::review::ReviewedMove;
use super::reviewer;
use super::tip::{Reason, Tip};
use super::variation::{self, Variation};

/// The share of the limits, in percent, that goes on finding moves. The rest is for their lines.
const SEARCH_SHARE: u32 = 85;

/// Coaches either game, with tips and analyses that agree with each other and from move to move.
///
/// Its tip is the first of its own spots. It remembers the wins that it has proven, so the count
/// of a win falls as its tips are followed.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::coach::Coach;
/// use tictactoe::{Limits, variant::Game};
///
/// let mut coach = Coach::default();
/// let limits = Limits::new(Duration::from_secs(1));
/// let game = Game::default();
/// let tip = coach.tip(&game, &limits).map(|tip| tip.verdict);
/// assert_eq!(tip, Some(coach.analyze(&game, &limits).verdict));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Coach {
    searcher: Searcher,
    latest: Option<Latest>,
}

/// The position that was last searched. Its tip and its analysis both come from that one search.
#[derive(Clone, Debug)]
struct Latest {
    game: Game,
    assessment: Assessment,
    /// Once it has been asked for.
    tip: Option<Tip>,
}

impl Coach {
    /// The best move that can be found within `limits`, or `None` if the game is over.
    ///
    /// Unless the move wins at once or forks, it searches until every move is proven, or for a count
    /// of nodes that is worked out from the time in `limits`. That time is only its ceiling.
    /// [`analyze`](Self::analyze) works out no such count, and may use all of the time. Whichever of
    /// the two is called first on a position makes the search that both answer from.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::Limits;
    /// use tictactoe::coach::{Coach, Reason};
    /// use tictactoe::variant::{Game, Variant};
    ///
    /// let game = Game::read("XX./.O./...", Variant::default())?;
    /// let tip = Coach::default().tip(&game, &Limits::new(Duration::from_secs(1)));
    /// assert_eq!(tip.map(|tip| tip.reason), Some(Reason::Blocks));
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    pub fn tip(&mut self, game: &Game, limits: &Limits) -> Option<Tip> {
        // A win at once or a fork needs no more search.
        let no_time = Clock::start(&Limits::new(Duration::ZERO));
        let at_once = best_of(game, &self.searcher.assess(game, Aim::Verdict, None, &no_time))?;
        if matches!(at_once.reason, Reason::WinsNow | Reason::Forks) {
            return Some(with_sequence(at_once, game, &no_time, &mut self.searcher));
        }
        let clock = Clock::start(limits);
        let nodes = effort::nodes(game.variant(), limits);
        let mut latest = self.recall_or_search(game, &clock.share(SEARCH_SHARE).with_nodes(nodes));
        if latest.tip.is_none() {
            latest.tip = full_tip(game, &latest.assessment, &clock, &mut self.searcher);
        }
        self.remember(&latest, limits);
        latest.tip
    }

    /// Works out as much about `game` as `limits` allow, its verdict first.
    ///
    /// If the last tip or analysis was of the same game, it answers at once from that search.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::Limits;
    /// use tictactoe::coach::{Coach, Verdict};
    /// use tictactoe::variant::{Game, Variant};
    ///
    /// let game = Game::read("XO./.../...", Variant::default())?;
    /// let analysis = Coach::default().analyze(&game, &Limits::new(Duration::from_secs(1)));
    /// assert_eq!(analysis.verdict, Verdict::Win(3));
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    pub fn analyze(&mut self, game: &Game, limits: &Limits) -> Analysis {
        let latest = self.recall_or_search(game, &Clock::start(limits));
        self.remember(&latest, limits);
        Analysis::of(&latest.assessment)
    }

    /// The best three moves, each with its chances or its proof, and the play expected after it.
    ///
    /// They are the first three spots of [`analyze`](Self::analyze), and share its search.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::variant::{Game, Variant};
    /// use tictactoe::{Limits, coach::Coach};
    ///
    /// let game = Game::read("55 53", Variant::Ultimate)?;
    /// let limits = Limits::new(Duration::MAX).with_nodes(20_000);
    /// let variations = Coach::default().variations(&game, &limits);
    /// assert_eq!(variations.len(), 3);
    /// assert!(variations.iter().all(|line| line.chances.is_some() && line.moves.len() > 1));
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    pub fn variations(&mut self, game: &Game, limits: &Limits) -> Vec<Variation> {
        let clock = Clock::start(limits);
        let latest = self.recall_or_search(game, &clock.share(SEARCH_SHARE));
        self.remember(&latest, limits);
        variation::variations(game, &latest.assessment, &clock, &mut self.searcher)
    }

    /// Has the next tip or analysis search again, even of the same game. What the earlier searches
    /// have learnt is kept, so that it gets further.
    pub fn look_again(&mut self) {
        self.latest = None;
    }

    /// Reviews the moves of `game`, oldest first. `progress` is told how many percent of the work
    /// are done. Returns `None` if it is stopped.
    ///
    /// A position has one figure, so each move's `chances_after` are the opposite of the next move's
    /// `chances_before`.
    ///
    /// It uses every core, or as many as `RAYON_NUM_THREADS` says. It searches for a count of nodes
    /// that is worked out from the time in `limits`, so one game and one time give the same review on
    /// every machine. On one core a move takes about an eighth of that time.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::coach::{Coach, Judgement};
    /// use tictactoe::{Limits, variant::Game};
    ///
    /// let mut game = Game::default();
    /// for spot in ["1", "4", "2", "5", "3"] {
    ///     game.play(game.parse_cell(spot)?)?;
    /// }
    /// let limits = Limits::new(Duration::from_secs(1));
    /// let moves = Coach::default().review(&game, &limits, |_| ()).unwrap_or_default();
    /// assert_eq!(moves[1].judgement(), Judgement::Lost);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: impl FnMut(u8) + Send,
    ) -> Option<Vec<ReviewedMove>> {
        reviewer::review(game, 0, limits, progress)
    }

    /// Reviews the last move of `game`, if it has one.
    pub fn judge_last_move(&mut self, game: &Game, limits: &Limits) -> Option<ReviewedMove> {
        reviewer::review(game, game.moves().len().checked_sub(1)?, limits, |_| ())?.pop()
    }

    fn recall_or_search(&mut self, game: &Game, clock: &Clock) -> Latest {
        if let Some(latest) = &self.latest
            && latest.game == *game
        {
            return latest.clone();
        }
        let assessment = self.searcher.assess(game, Aim::Every, None, clock);
        Latest { game: game.clone(), assessment, tip: None }
    }

    /// What was called off is not kept, since it may have had no time at all.
    fn remember(&mut self, latest: &Latest, limits: &Limits) {
        if !limits.is_stopped() {
            self.latest = Some(latest.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::board::{Cell, Mark, Rules};
    use crate::coach::grade::Grade;
    use crate::engine::Chances;
    use crate::variant::Variant;

    /// Four marks near the middle of 15x15.
    fn opening(seed: u64) -> Game {
        let mut game = Game::new(Rules::new(15, 15).unwrap().into(), Mark::X);
        let mut cells = game.legal_moves();
        cells.retain(|cell| cell.row().abs_diff(7).max(cell.col().abs_diff(7)) <= 4);
        for &cell in cells.sample(&mut Xoshiro256PlusPlus::seed_from_u64(seed), 4) {
            game.play(cell).unwrap();
        }
        game
    }

    #[test]
    fn after_a_sure_win_the_other_side_has_no_chances_left_to_lose() {
        let start = "55 56 66 69 96 64 44 46 61 11 17 75 52 24 43 37 73 39 95 53 33 36 63 38 83 12 \
                     21 16 62 27 71 13 58 82";
        let mut game = Game::read(start, Variant::Ultimate).unwrap();
        for name in ["22", "23", "91", "25"] {
            game.play(game.parse_cell(name).unwrap()).unwrap();
        }
        let limits = Limits::new(Duration::from_secs(1));
        let moves = Coach::default().review(&game, &limits, |_| ()).unwrap();
        assert_eq!([moves[0].chances_after.percent(), moves[1].chances_before.percent()], [100, 0]);
    }

    #[test]
    fn a_move_thrown_away_in_a_corner_of_an_even_game_is_a_mistake_or_worse() {
        let is_even = |chances: Chances| (35..=65).contains(&chances.percent());
        let glance = Limits::new(Duration::MAX).with_nodes(3_000);
        let looks_even =
            |game: &Game| Coach::default().analyze(game, &glance).chances.is_some_and(is_even);
        let mut grades = Vec::new();
        for mut game in (0..2_000).map(opening).filter(looks_even).take(60) {
            game.play(Cell::at(0, 0)).unwrap();
            let judged = Coach::default()
                .judge_last_move(&game, &Limits::new(Duration::from_millis(100)))
                .unwrap();
            if is_even(judged.chances_before) {
                grades.push(judged.grade());
            }
        }
        let blamed = grades.iter().filter(|&&grade| grade >= Grade::Mistake).count();
        assert!(grades.len() >= 10 && 10 * blamed >= 9 * grades.len(), "{grades:?}");
    }
}
