//! What each move of a game did to its outcome.

use crate::board::{Cell, Mark};
use crate::engine::{Chances, Verdict};

use super::fault::Fault;
use super::grade::Grade;
use super::tip::Tip;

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
    /// The player's chances with the best move, which are never less than `chances_after`.
    pub chances_before: Chances,
    /// The player's chances with this move. Where the search has no estimate, as under misère,
    /// either may be an unproven 50.
    pub chances_after: Chances,
    /// What it does worse than the best move, however little that costs. There is none on 3x3,
    /// under misère, and where the board shows nothing.
    pub fault: Option<Fault>,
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
    /// How many points of 100 the move took from its player's chances.
    #[must_use]
    pub fn chances_lost(&self) -> u8 {
        self.chances_before.percent().saturating_sub(self.chances_after.percent())
    }

    /// How bad that is.
    #[must_use]
    pub fn grade(&self) -> Grade {
        Grade::of_loss(self.chances_lost())
    }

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
