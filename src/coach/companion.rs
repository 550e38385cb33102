//! A coach that stays for a whole game, and so keeps to what it has said.

use std::time::Duration;

use crate::search::{Aim, Clock, Limits};
use crate::variant::Game;

use super::assessor::Assessor;
use super::review::{best_reply, judge, review_of};
use super::tip::tip_for;
use super::{Analysis, Reason, ReviewedMove, Tip};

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
    assessor: Assessor,
    latest: Option<Study>,
}

#[derive(Clone, Debug)]
struct Study {
    game: Game,
    analysis: Analysis,
    tip: Option<Tip>,
}

impl Coach {
    /// As [`tip`](super::tip()).
    pub fn tip(&mut self, game: &Game, limits: &Limits) -> Option<Tip> {
        // What can be seen at a glance needs no study.
        let at_once =
            tip_for(game, Aim::Verdict, &Limits::new(Duration::ZERO), &mut self.assessor).0?;
        if matches!(at_once.reason, Reason::WinsNow | Reason::Forks) {
            Some(at_once)
        } else {
            self.study(game, limits).tip
        }
    }

    /// As [`analyze`](super::analyze).
    pub fn analyze(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.study(game, limits).analysis
    }

    /// As [`review`](super::review()).
    pub fn review(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: impl FnMut(&ReviewedMove),
    ) -> Option<Vec<ReviewedMove>> {
        review_of(game.clone(), limits, &mut self.assessor, progress)
    }

    /// Reviews the last move of `game`, if it has one.
    pub fn judge_last_move(&mut self, game: &Game, limits: &Limits) -> Option<ReviewedMove> {
        let clock = Clock::start(limits);
        let mut before = game.clone();
        let cell = before.undo()?;
        let reply = best_reply(game, &clock.share(50), &mut self.assessor);
        judge(&before, cell, reply, &clock, &mut self.assessor)
    }

    fn study(&mut self, game: &Game, limits: &Limits) -> Study {
        if let Some(known) = self.latest.clone().filter(|latest| latest.game == *game) {
            return known;
        }
        let (tip, found) = tip_for(game, Aim::Every, limits, &mut self.assessor);
        let mut analysis = Analysis { verdict: found.verdict, spots: found.spots };
        analysis.spots.sort_by_key(|spot| Some(spot.cell) != found.best);
        let study = Study { game: game.clone(), analysis, tip };
        self.latest = (!limits.is_stopped()).then(|| study.clone());
        study
    }
}
