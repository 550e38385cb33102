//! The coach as free functions, for the row game only. [`Coach`](super::Coach) replaces them.

use crate::board::Game;
use crate::search::{Aim, Clock, Limits};

use super::analysis::Analysis;
use super::explain::quick_tip;
use super::review::ReviewedMove;
use super::reviewer::Reviewer;
use super::searcher::Searcher;
use super::tip::Tip;

/// Works out as much about `game` as `limits` allow, its verdict first.
#[must_use]
#[deprecated(note = "use `Coach::analyze`, which takes any game")]
pub fn analyze(game: &Game, limits: &Limits) -> Analysis {
    let found =
        Searcher::default().assess(&game.clone().into(), Aim::Every, None, &Clock::start(limits));
    Analysis::of(found)
}

/// The best move that can be found within `limits`, or `None` if the game is over.
///
/// It stops as soon as the verdict is proven, where [`Coach::tip`](super::Coach::tip) goes on to
/// the other moves while it has time.
#[must_use]
#[deprecated(note = "use `Coach::tip`, which takes any game and keeps to what it has said")]
pub fn tip(game: &Game, limits: &Limits) -> Option<Tip> {
    quick_tip(&game.clone().into(), &Clock::start(limits), &mut Searcher::default())
}

/// Reviews the moves of `game`, oldest first, taking about a quarter of the time in `limits` for
/// each. `progress` sees each as it is done, the last move first. Returns `None` if it is stopped.
#[deprecated(note = "use `Coach::review`, which takes any game")]
pub fn review(
    game: &Game,
    limits: &Limits,
    progress: impl FnMut(&ReviewedMove),
) -> Option<Vec<ReviewedMove>> {
    Reviewer::of_game(&mut Searcher::default(), limits).review(game.clone().into(), progress)
}
