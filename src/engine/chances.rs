//! [`Chances`]: a side's expected score in percent, whether proven or estimated.

use super::{Spot, Verdict};

/// The score, in percent, that one side can expect between two strong players. A draw counts as
/// half a win.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::coach::Coach;
/// use tictactoe::{Limits, variant::Game};
///
/// let analysis = Coach::default().analyze(&Game::default(), &Limits::new(Duration::from_secs(1)));
/// assert!(analysis.chances.is_some_and(|chances| chances.percent() == 50 && chances.is_proven()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances {
    percent: u8,
    basis: Basis,
}

/// The evidence behind a [`Chances`] value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Basis {
    Proof,
    Estimate,
    Nothing,
}

impl Chances {
    /// The placeholder chances of a position that has neither a proof nor an estimate.
    pub(crate) const UNKNOWN: Self = Self { percent: 50, basis: Basis::Nothing };

    /// Returns the expected score, from 0 to 100. Only a proven loss is 0, only a proven win is
    /// 100, and a proven draw is 50.
    #[must_use]
    pub fn percent(self) -> u8 {
        self.percent
    }

    /// Returns whether these chances are the exact result of best play, rather than an estimate.
    #[must_use]
    pub fn is_proven(self) -> bool {
        self.basis == Basis::Proof
    }

    /// Returns whether these chances come from a proof or an estimate. If not,
    /// [`percent`](Self::percent) is a placeholder of 50. Under misère there are no estimates.
    #[must_use]
    pub fn is_known(self) -> bool {
        self.basis != Basis::Nothing
    }

    /// Returns the opponent's chances in the same position.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self { percent: 100 - self.percent, ..self }
    }

    /// Returns the chances of a position with this `verdict`. If it is unproven, they are `guess`,
    /// the estimate for the best unproven move, raised to 50 if one of `spots` is a proven draw.
    /// Returns `None` if there is neither a proof nor a guess.
    pub(crate) fn new(verdict: Verdict, guess: Option<Self>, spots: &[Spot]) -> Option<Self> {
        let can_draw = spots.iter().any(|spot| spot.verdict == Verdict::Draw);
        Self::proven(verdict).or_else(|| {
            let percent = guess?.percent;
            Some(Self::estimate(if can_draw { percent.max(50) } else { percent }))
        })
    }

    /// Returns estimated chances for an expected `score` from 0 to 1.
    pub(crate) fn expecting(score: f64) -> Self {
        Self::estimate((100.0 * score).round() as u8)
    }

    /// Returns the exact chances of `verdict`, or `None` if it is unproven.
    #[must_use]
    pub fn proven(verdict: Verdict) -> Option<Self> {
        let percent = (50 + 50 * verdict.value()?) as u8;
        Some(Self { percent, basis: Basis::Proof })
    }

    /// Returns estimated chances, clamped to 1..=99 because 0 and 100 mean a proof.
    pub(crate) fn estimate(percent: u8) -> Self {
        Self { percent: percent.clamp(1, 99), basis: Basis::Estimate }
    }
}

/// Converts log-odds to a probability.
pub(super) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}
