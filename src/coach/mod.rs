//! Verdicts, tips, reviews and puzzles, as data for a front end to put in words.
//!
//! Nothing here presents an estimate as a proof: what the search could not settle within its
//! [`Limits`] is [`Verdict::Unproven`].

mod analysis;
mod explain;
mod functions;
mod game;
mod idea;
mod puzzle;
mod review;
mod row;
mod searcher;
mod threat;
mod tip;
mod ultimate;

use std::time::Duration;

use crate::search::{Aim, Clock, Limits};
use crate::variant::Game;

use explain::{SEARCH_SHARE, best_of, quick_tip, with_sequence};
use review::{best_reply, judge, review_of};
pub(crate) use searcher::Searcher;

pub use crate::search::{Spot, Verdict};
pub use analysis::Analysis;
pub use explain::threats;
pub use functions::{analyze, review, tip};
pub use idea::Idea;
pub use puzzle::Puzzle;
pub use review::{Judgement, ReviewedMove};
pub use threat::Threat;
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
    latest: Option<Study>,
}

#[derive(Clone, Debug)]
struct Study {
    game: Game,
    analysis: Analysis,
    tip: Option<Tip>,
}

impl Coach {
    /// As [`tip`](tip()).
    pub fn tip(&mut self, game: &Game, limits: &Limits) -> Option<Tip> {
        // What can be seen at a glance needs no study.
        let at_once =
            quick_tip(game, &Clock::start(&Limits::new(Duration::ZERO)), &mut self.searcher)?;
        if matches!(at_once.reason, Reason::WinsNow | Reason::Forks) {
            Some(at_once)
        } else {
            self.study(game, limits).tip
        }
    }

    /// As [`analyze`].
    pub fn analyze(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.study(game, limits).analysis
    }

    /// As [`review`](review()).
    pub fn review(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: impl FnMut(&ReviewedMove),
    ) -> Option<Vec<ReviewedMove>> {
        review_of(game.clone(), limits, &mut self.searcher, progress)
    }

    /// Reviews the last move of `game`, if it has one.
    pub fn judge_last_move(&mut self, game: &Game, limits: &Limits) -> Option<ReviewedMove> {
        let clock = Clock::start(limits);
        let mut before = game.clone();
        let cell = before.undo()?;
        let reply = best_reply(game, &clock.share(50), &mut self.searcher);
        judge(&before, cell, reply, &clock, &mut self.searcher)
    }

    fn study(&mut self, game: &Game, limits: &Limits) -> Study {
        if let Some(known) = self.latest.clone().filter(|latest| latest.game == *game) {
            return known;
        }
        let clock = Clock::start(limits);
        let found = self.searcher.assess(game, Aim::Every, None, &clock.share(SEARCH_SHARE));
        let tip =
            best_of(game, &found).map(|tip| with_sequence(tip, game, &clock, &mut self.searcher));
        let mut analysis = Analysis { verdict: found.verdict, spots: found.spots };
        analysis.spots.sort_by_key(|spot| Some(spot.cell) != found.best);
        let study = Study { game: game.clone(), analysis, tip };
        self.latest = (!limits.is_stopped()).then(|| study.clone());
        study
    }
}
