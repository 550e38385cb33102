//! Who wins from here, and what each move leads to.

use crate::board::Game;
use crate::search::{Aim, Clock, Limits, Spot, Verdict};

use super::assessor::Assessor;

/// What a position and each of its moves are worth to the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The result of best play.
    pub verdict: Verdict,
    /// Every legal move, best first. The order among unproven moves is an estimate.
    pub spots: Vec<Spot>,
}

/// Works out as much about `game` as `limits` allow, its verdict first.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::coach::{Verdict, analyze};
/// use tictactoe::{Game, Limits, Rules};
///
/// let game = Game::from_position(&"XO./.../...".parse()?, Rules::default())?;
/// let analysis = analyze(&game, &Limits::new(Duration::from_secs(1)));
/// assert_eq!(analysis.verdict, Verdict::Win(3));
/// # Ok::<(), tictactoe::PositionError>(())
/// ```
#[must_use]
pub fn analyze(game: &Game, limits: &Limits) -> Analysis {
    let found =
        Assessor::default().assess(&game.clone().into(), Aim::Every, None, &Clock::start(limits));
    Analysis { verdict: found.verdict, spots: found.spots }
}
