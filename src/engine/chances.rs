//! Who is ahead, as one number.

use super::{Spot, Verdict};

/// The score that one side can expect between two strong players, with a draw as half.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Basis {
    Proof,
    Estimate,
    Nothing,
}

impl Chances {
    /// Where the search has neither a proof nor an estimate.
    pub(crate) const UNKNOWN: Self = Self { percent: 50, basis: Basis::Nothing };

    /// From 0 to 100. Those two are only for a proven loss and win, and a proven draw is 50.
    #[must_use]
    pub fn percent(self) -> u8 {
        self.percent
    }

    /// Whether it is the exact result of best play, and no estimate.
    #[must_use]
    pub fn is_proven(self) -> bool {
        self.basis == Basis::Proof
    }

    /// Whether a search stands behind it. Under misère only a proof does, and without one the
    /// [`percent`](Self::percent) is a 50 that says nothing.
    #[must_use]
    pub fn is_known(self) -> bool {
        self.basis != Basis::Nothing
    }

    /// The other side's.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self { percent: 100 - self.percent, ..self }
    }

    /// Those of a position with this `verdict`. Where that proves nothing, they are the
    /// `guess` for its best unproven move, and no worse than even if one of `spots` draws.
    pub(crate) fn new(verdict: Verdict, guess: Option<Self>, spots: &[Spot]) -> Option<Self> {
        let can_draw = spots.iter().any(|spot| spot.verdict == Verdict::Draw);
        Self::proven(verdict).or_else(|| {
            let percent = guess?.percent;
            Some(Self::estimate(if can_draw { percent.max(50) } else { percent }))
        })
    }

    /// For an expected `score` from 0 to 1.
    pub(crate) fn expecting(score: f64) -> Self {
        Self::estimate((100.0 * score).round() as u8)
    }

    /// Those that `verdict` proves, if it proves any.
    #[must_use]
    pub fn proven(verdict: Verdict) -> Option<Self> {
        let percent = (50 + 50 * verdict.value()?) as u8;
        Some(Self { percent, basis: Basis::Proof })
    }

    pub(crate) fn estimate(percent: u8) -> Self {
        Self { percent: percent.clamp(1, 99), basis: Basis::Estimate }
    }
}

pub(super) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}
