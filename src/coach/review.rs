//! What each move of a game did to its outcome.

use crate::board::{Cell, Game, Mark};
use crate::search::{Aim, Clock, Limits, Spot, Survey, Verdict};

use super::tip::{Tip, explain};

/// Each position gets this percentage of the time limit, so that a long game is not a long wait.
const SHARE: u32 = 25;

/// One move of a game, beside the best that there was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Who moved.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
    /// What the move led to, for the side that made it.
    pub verdict: Verdict,
    /// The best move in its place. Its verdict is that of the position before the move.
    pub best: Tip,
}

/// What a move did to the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// It kept the outcome that there was.
    Sound,
    /// There was a forced win, and this move left a draw.
    MissedWin,
    /// It turned a draw or a win into a loss.
    Lost,
    /// There was a forced win, and none was found after this move.
    MayHaveMissedWin,
    /// It loses by force, and another move was not shown to.
    MayHaveLost,
    /// Too little is proven to say.
    Unknown,
}

impl Judgement {
    /// Whether a better move was proven, or looks likely.
    #[must_use]
    pub fn is_mistake(self) -> bool {
        !matches!(self, Self::Sound | Self::Unknown)
    }
}

impl ReviewedMove {
    /// What the move did to the outcome.
    #[must_use]
    pub fn judgement(&self) -> Judgement {
        use Verdict::{Draw, Loss, Unproven, Win};
        match (self.best.verdict, self.verdict) {
            (Loss(_), _) | (_, Win(_)) | (Draw, Draw) => Judgement::Sound,
            (Win(_), Draw) => Judgement::MissedWin,
            (Win(_) | Draw, Loss(_)) => Judgement::Lost,
            (Win(_), Unproven) => Judgement::MayHaveMissedWin,
            (Unproven, Loss(_)) => Judgement::MayHaveLost,
            (Unproven, _) | (Draw, Unproven) => Judgement::Unknown,
        }
    }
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
    mut progress: impl FnMut(&ReviewedMove),
) -> Option<Vec<ReviewedMove>> {
    let clock = || Clock::start(limits).share(SHARE);
    let mut game = game.clone();
    let mut after = Survey::new(&game, Aim::Verdict, || 0).search(&clock()).verdict();
    let mut moves = Vec::new();
    // Backward, so that what is proven about a position is known to the one before it.
    while let Some(cell) = game.undo() {
        let (clock, verdict) = (clock(), after.for_previous_move(game.rules()));
        let survey = Survey::new(&game, Aim::Verdict, || 0).given(Spot { cell, verdict });
        let survey = survey.search(&clock);
        if limits.is_stopped() {
            return None;
        }
        let best = explain(&game, &survey)?;
        let played = survey.spots().into_iter().find(|spot| spot.cell == cell)?;
        after = best.verdict;
        let reviewed = ReviewedMove { mark: game.to_move(), cell, verdict: played.verdict, best };
        progress(&reviewed);
        moves.push(reviewed);
    }
    moves.reverse();
    Some(moves)
}
