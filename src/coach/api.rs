//! [`Coach`]: the entry point for tips, analyses and reviews, and the search that they share.

use std::time::Duration;

use crate::engine::{Aim, Assessment, Clock, Limits, Searcher};
use crate::variant::Game;

use super::analysis::Analysis;
use super::effort;
use super::explain::{best_tip, full_tip, with_sequence};
use super::review::ReviewedMove;
use super::reviewer;
use super::tip::{Reason, Tip};
use super::variation::{self, Variation};

/// The percentage of a tip's or the variations' search limits that is spent on ranking the moves.
/// The rest is spent on extending their lines of play.
const SEARCH_PERCENT: u32 = 85;

/// A source of tips, analyses and reviews for the row game and Ultimate.
///
/// A tip recommends the move that the same coach's analysis ranks first. The coach remembers the
/// wins that it has proven, so the number of moves to a win falls as its tips are followed.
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
    cached: Option<CachedSearch>,
}

/// The cached result of the most recent search, shared by the tip, the analysis and the variations
/// of that game.
#[derive(Clone, Debug)]
struct CachedSearch {
    game: Game,
    assessment: Assessment,
    /// The cached tip for the searched position, or `None` until one is requested.
    tip: Option<Tip>,
}

impl Coach {
    /// Returns the best move that can be found within `limits`, or `None` if the game is over.
    ///
    /// The search counts nodes: it ends when every move is proven, or when it has spent a node
    /// budget that is derived from the time in `limits`. That time is only a timeout, and a node
    /// limit in `limits` caps the budget. [`analyze`](Self::analyze) derives no budget, and may use
    /// all of the time.
    ///
    /// This method, `analyze` and [`variations`](Self::variations) cache the latest search, so the
    /// first of them to be called on a game decides how far it is searched. A move that wins at
    /// once or forks is returned without that search, and is not cached.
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
        // Even a search with a zero time limit finds an immediate win or a fork, and neither needs
        // a deeper search.
        let no_time = Clock::start(&Limits::new(Duration::ZERO));
        let at_once = best_tip(game, &self.searcher.assess(game, Aim::Verdict, None, &no_time))?;
        if matches!(at_once.reason, Reason::WinsNow | Reason::Forks) {
            return Some(with_sequence(at_once, game, &no_time, &mut self.searcher));
        }
        let clock = Clock::start(limits);
        let nodes = effort::nodes(game.variant(), limits);
        let mut cached =
            self.cached_or_search(game, &clock.share(SEARCH_PERCENT).with_nodes(nodes));
        if cached.tip.is_none() {
            cached.tip = full_tip(game, &cached.assessment, &clock, &mut self.searcher);
        }
        self.cache_search(&cached, limits);
        cached.tip
    }

    /// Returns the verdict of `game` and of each legal move, as far as `limits` allow. The
    /// position's own verdict is searched for first.
    ///
    /// Unlike [`tip`](Self::tip), the search runs on the clock: it may use all of the time in
    /// `limits`, and has a node limit only if [`Limits::with_nodes`] set one. If the cached search
    /// is of the same game, the answer comes from it at once, whatever `limits` are.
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
        let cached = self.cached_or_search(game, &Clock::start(limits));
        self.cache_search(&cached, limits);
        Analysis::of(&cached.assessment)
    }

    /// Returns up to three best moves, each with its chances or its proof, and the play expected
    /// after it.
    ///
    /// The moves are the first spots of [`analyze`](Self::analyze). The two methods share the
    /// cached search, and both run on the clock.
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
        let cached = self.cached_or_search(game, &clock.share(SEARCH_PERCENT));
        self.cache_search(&cached, limits);
        variation::variations(game, &cached.assessment, &clock, &mut self.searcher)
    }

    /// Discards the cached search, so that the next tip or analysis searches again, even of the
    /// same game. The transposition tables are kept, so the new search gets further.
    pub fn look_again(&mut self) {
        self.cached = None;
    }

    /// Reviews the moves of `game`, oldest first, and calls `progress` with the percentage of the
    /// work that is done. Returns `None` if `limits` are stopped.
    ///
    /// Each position has one evaluation, so a move's `chances_after` are the opposite of the next
    /// move's `chances_before`.
    ///
    /// The review uses every core, or as many as `RAYON_NUM_THREADS` says. Its searches have node
    /// budgets derived from the time in `limits`, and no timeout, so the same game and time give
    /// the same review on every machine. On one core a move takes about an eighth of that time.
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

    /// Reviews the last move of `game`. Returns `None` if it has no moves, or `limits` are stopped.
    pub fn judge_last_move(&mut self, game: &Game, limits: &Limits) -> Option<ReviewedMove> {
        reviewer::review(game, game.moves().len().checked_sub(1)?, limits, |_| ())?.pop()
    }

    /// Returns the cached search if it is of `game`, and otherwise searches every move of `game`.
    fn cached_or_search(&mut self, game: &Game, clock: &Clock) -> CachedSearch {
        if let Some(cached) = &self.cached
            && cached.game == *game
        {
            return cached.clone();
        }
        let assessment = self.searcher.assess(game, Aim::AllMoves, None, clock);
        CachedSearch { game: game.clone(), assessment, tip: None }
    }

    /// Caches a search result, unless the search was cancelled and so may have had no time at all.
    fn cache_search(&mut self, cached: &CachedSearch, limits: &Limits) {
        if !limits.is_stopped() {
            self.cached = Some(cached.clone());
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

    /// Returns a 15x15 game with four random moves near the centre.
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
