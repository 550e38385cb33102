//! The coach as free functions, for the row game only. They remember nothing from call to call.

use crate::board::Game;
use crate::search::{Aim, Clock, Limits};

use super::analysis::Analysis;
use super::explain::quick_tip;
use super::review::{ReviewedMove, review_of};
use super::searcher::Searcher;
use super::tip::Tip;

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
        Searcher::default().assess(&game.clone().into(), Aim::Every, None, &Clock::start(limits));
    Analysis { verdict: found.verdict, spots: found.spots }
}

/// The best move that can be found within `limits`, or `None` if the game is over.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::coach::{Reason, tip};
/// use tictactoe::{Game, Limits, Rules};
///
/// let game = Game::from_position(&"XX./.O./...".parse()?, Rules::default())?;
/// let tip = tip(&game, &Limits::new(Duration::from_secs(1)));
/// assert_eq!(tip.map(|tip| tip.reason), Some(Reason::Blocks));
/// # Ok::<(), tictactoe::PositionError>(())
/// ```
#[must_use]
pub fn tip(game: &Game, limits: &Limits) -> Option<Tip> {
    quick_tip(&game.clone().into(), &Clock::start(limits), &mut Searcher::default())
}

/// Reviews the moves of `game`, oldest first, taking a quarter of the time in `limits` for each
/// at most. `progress` sees each as it is done, the last move first. Returns `None` if it is stopped.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::coach::{Judgement, review};
/// use tictactoe::{Game, Limits};
///
/// let mut game = Game::default();
/// for spot in ["1", "4", "2", "5", "3"] {
///     game.play(game.rules().parse_cell(spot)?)?;
/// }
/// let moves = review(&game, &Limits::new(Duration::from_secs(1)), |_| ()).unwrap_or_default();
/// assert_eq!(moves[1].judgement(), Judgement::Lost);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(
    game: &Game,
    limits: &Limits,
    progress: impl FnMut(&ReviewedMove),
) -> Option<Vec<ReviewedMove>> {
    review_of(game.clone().into(), limits, &mut Searcher::default(), progress)
}
