//! A coach that stays for a whole game, and so keeps to what it has said.

use crate::board::{Cell, Game, Position};
use crate::search::{Aim, Clock, Limits, Memory, Survey};

use super::review::{best_reply, judge};
use super::tip::{SEARCH_SHARE, best_of, with_sequence};
use super::{Analysis, Reason, ReviewedMove, Tip};

/// Gives tips and analyses that agree with each other, and from one move to the next.
///
/// Its tip is the first of its own spots. It remembers the wins that it has proven, so the count
/// of a win falls as its tips are followed.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::coach::Coach;
/// use tictactoe::{Game, Limits};
///
/// let (mut coach, limits) = (Coach::default(), Limits::new(Duration::from_secs(1)));
/// let game = Game::default();
/// let tip = coach.tip(&game, &limits).map(|tip| tip.verdict);
/// assert_eq!(tip, Some(coach.analyze(&game, &limits).verdict));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Coach {
    memory: Memory,
    latest: Option<Study>,
}

#[derive(Clone, Debug)]
struct Study {
    of: (Position, crate::Rules),
    analysis: Analysis,
    tip: Option<Tip>,
}

impl Coach {
    /// As [`tip`](super::tip()).
    pub fn tip(&mut self, game: &Game, limits: &Limits) -> Option<Tip> {
        // What can be seen at a glance needs no study.
        let at_once = super::tip(game, &Limits::new(std::time::Duration::ZERO))?;
        let is_plain = matches!(at_once.reason, Reason::WinsNow | Reason::Forks);
        if is_plain { Some(at_once) } else { self.study(game, limits).tip }
    }

    /// As [`analyze`](super::analyze).
    pub fn analyze(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.study(game, limits).analysis
    }

    /// Reviews the last move of `game`, if it has one.
    pub fn judge_last_move(&mut self, game: &Game, limits: &Limits) -> Option<ReviewedMove> {
        let (clock, mut before) = (Clock::start(limits), game.clone());
        let cell: Cell = before.undo()?;
        let reply = best_reply(game, &clock.share(50), &mut self.memory);
        judge(&before, cell, reply, &clock, &mut self.memory)
    }

    fn study(&mut self, game: &Game, limits: &Limits) -> Study {
        let of = (Position::from(game), game.rules());
        if let Some(known) = self.latest.clone().filter(|latest| latest.of == of) {
            return known;
        }
        let clock = Clock::start(limits);
        let survey = Survey::new(game, Aim::Every, || 0)
            .search(&clock.share(SEARCH_SHARE), &mut self.memory);
        let tip =
            best_of(game, &survey).map(|tip| with_sequence(tip, game, &clock, &mut self.memory));
        let mut analysis = Analysis { verdict: survey.verdict(), spots: survey.spots() };
        analysis.spots.sort_by_key(|spot| tip.as_ref().is_none_or(|tip| tip.cell != spot.cell));
        let study = Study { of, analysis, tip };
        self.latest = (!limits.is_stopped()).then(|| study.clone());
        study
    }
}
