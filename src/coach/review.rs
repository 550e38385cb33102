//! What each move of a game did to its outcome.

use crate::board::{Cell, Game, Mark};
use crate::search::{Aim, Clock, Limits, Spot, Verdict};
use crate::variant;

use super::assessor::Assessor;

use super::tip::{Tip, best_of, explain, with_sequence};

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
    /// What there is to say for the move itself.
    pub played: Tip,
    /// The opponent's best answer to it, unless it ended the game.
    pub reply: Option<Tip>,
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
    /// In a position that was lost already: by how many moves this one brought the end nearer.
    #[must_use]
    pub fn hastened_loss_by(&self) -> u8 {
        match (self.best.verdict, self.verdict) {
            (Verdict::Loss(slowest), Verdict::Loss(moves)) => slowest.saturating_sub(moves),
            _ => 0,
        }
    }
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
    progress: impl FnMut(&ReviewedMove),
) -> Option<Vec<ReviewedMove>> {
    review_of(game.clone().into(), limits, &mut Assessor::default(), progress)
}

pub(super) fn review_of(
    mut game: variant::Game,
    limits: &Limits,
    assessor: &mut Assessor,
    mut progress: impl FnMut(&ReviewedMove),
) -> Option<Vec<ReviewedMove>> {
    let clock = || Clock::start(limits).share(SHARE);
    let mut reply = best_reply(&game, &clock(), assessor);
    let mut moves = Vec::new();
    // Backward, so that what is proven about a position is known to the one before it.
    while let Some(cell) = game.undo() {
        let reviewed =
            judge(&game, cell, reply, &clock(), assessor).filter(|_| !limits.is_stopped())?;
        reply = Some(reviewed.best.clone());
        progress(&reviewed);
        moves.push(reviewed);
    }
    moves.reverse();
    Some(moves)
}

pub(super) fn best_reply(
    game: &variant::Game,
    clock: &Clock,
    assessor: &mut Assessor,
) -> Option<Tip> {
    best_of(game, &assessor.assess(game, Aim::Verdict, None, clock))
}

/// `cell` in `game`, given the best `reply` to it.
pub(super) fn judge(
    game: &variant::Game,
    cell: Cell,
    reply: Option<Tip>,
    clock: &Clock,
    assessor: &mut Assessor,
) -> Option<ReviewedMove> {
    let after = game.after(cell);
    let verdict = Verdict::of_finished(after.outcome(), after.to_move())
        .or(reply.as_ref().map(|reply| reply.verdict))?
        .for_previous_move(game.variant().grid().is_misere());
    let found = assessor.assess(game, Aim::Verdict, Some(Spot { cell, verdict }), &clock.share(80));
    let spot = *found.spots.iter().find(|spot| spot.cell == cell)?;
    let mut reviewed = ReviewedMove {
        mark: game.to_move(),
        cell,
        verdict: spot.verdict,
        best: best_of(game, &found)?,
        played: explain(game, spot, &found.spots),
        reply,
    };
    if reviewed.judgement().is_mistake() || reviewed.hastened_loss_by() > 0 {
        reviewed.reply = reviewed.reply.map(|reply| with_sequence(reply, &after, clock, assessor));
        reviewed.best = with_sequence(reviewed.best, game, clock, assessor);
    }
    Some(reviewed)
}
