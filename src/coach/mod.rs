//! Verdicts, tips, reviews and puzzles, as data for a front end to put in words.
//!
//! Nothing here presents an estimate as a proof: what the search could not settle within its
//! [`Limits`] is [`Verdict::Unproven`].

mod analysis;
mod attack;
mod explain;
mod fault;
mod grade;
mod idea;
mod long_line_ideas;
mod puzzle;
mod review;
mod reviewer;
mod row_faults;
mod row_ideas;
mod row_move;
mod row_reasons;
mod tip;
mod ultimate_faults;
mod ultimate_ideas;
mod ultimate_move;

use std::time::Duration;

use crate::engine::{Aim, Assessment, Clock, Limits, Searcher};
use crate::variant::Game;

use explain::{SEARCH_SHARE, best_of, quick_tip, with_sequence};
use reviewer::Reviewer;

pub use crate::engine::{Chances, Spot, Verdict};
pub use crate::tactics::threats::{Threat, threats};
pub use analysis::Analysis;
pub use attack::Attack;
pub use fault::Fault;
pub use grade::Grade;
pub use idea::Idea;
pub use puzzle::Puzzle;
pub use review::{Judgement, ReviewedMove};
pub use tip::{Reason, Tip};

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
    /// Unless the move wins at once or forks, the search is the one that [`analyze`](Self::analyze)
    /// makes: it goes on until every move is proven, or the time is up.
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
        let at_once = quick_tip(game, &no_time, &mut self.searcher)?;
        if matches!(at_once.reason, Reason::WinsNow | Reason::Forks) {
            return Some(at_once);
        }
        let clock = Clock::start(limits);
        let mut latest = self.recall_or_search(game, &clock.share(SEARCH_SHARE));
        if latest.tip.is_none() {
            let best = best_of(game, &latest.assessment)?;
            latest.tip = Some(with_sequence(best, game, &clock, &mut self.searcher));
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
        Analysis::of(latest.assessment)
    }

    /// Reviews the moves of `game`, oldest first, taking about a quarter of the time in `limits` for
    /// each. `progress` sees each as it is done, the last move first. Returns `None` if it is
    /// stopped.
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
        progress: impl FnMut(&ReviewedMove),
    ) -> Option<Vec<ReviewedMove>> {
        Reviewer::of_game(&mut self.searcher, limits).review(game.clone(), progress)
    }

    /// Reviews the last move of `game`, if it has one.
    pub fn judge_last_move(&mut self, game: &Game, limits: &Limits) -> Option<ReviewedMove> {
        Reviewer::of_move(&mut self.searcher, limits).judge_last_move(game)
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
