//! The results of a review: what each move of a game did to its outcome.

use crate::board::{Cell, Mark};
use crate::engine::{Chances, Verdict};
use crate::tactics::prospects::Attack;

use super::gain::Gain;
use super::grade::{Grade, accuracy};
use super::tip::Tip;

/// One move of a game, compared with the best move in the same position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The side that moved.
    pub mark: Mark,
    /// The cell that was played.
    pub cell: Cell,
    /// The move's result with best play, for the side that made it.
    pub verdict: Verdict,
    /// The best move in the same position. Its verdict is that of the position before the move.
    pub best: Tip,
    /// The explanation of the move that was played, as a tip with no line of play.
    pub played: Tip,
    /// The opponent's best reply, or `None` if the move ended the game.
    pub reply: Option<Tip>,
    /// The player's chances with the best move, which are never less than `chances_after`.
    pub chances_before: Chances,
    /// The player's chances with the move that was played. Under misère these and `chances_before`
    /// may not be [known](Chances::is_known).
    pub chances_after: Chances,
    /// The flaw of a poor move. `None` for a good move, on 3x3, under misère, and if the move's
    /// line of play shows no concrete difference from the best move's.
    pub fault: Option<Fault>,
}

/// The most informative concrete difference between a poor move and the best move. If the move
/// missed a win, that is reported instead of any other difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// A missed win: the move on this cell was proven to win, and the played move is not.
    MissesWin(Cell),
    /// An ignored threat: the opponent already threatened this five or open four on this cell, and
    /// wins by it.
    Ignores(Attack, Cell),
    /// A losing move: after it the opponent can force a win, starting on this cell.
    AllowsWin(Cell),
    /// A concession: the opponent gets this gain in the play expected after the played move, and
    /// does not after the best move.
    Allows(Gain),
    /// A missed advantage: the player gets it in the play expected after the best move, but not
    /// after the played move.
    Misses(Gain),
    /// The move blocks an open three at one end, and the best move blocks it at the other.
    BlocksWrongSide,
    /// The move blocks an open three, and the best move blocks it on another cell that is not the
    /// opposite end.
    BlocksWrongCell,
    /// The move makes this four or open three, which is blocked on this cell and leads to nothing.
    Wastes(Attack, Cell),
    /// The opponent's best answer is on this cell, where the player should have moved.
    LeavesKeyCell(Cell),
    /// The move is more than two cells away from every mark, and the best move is not.
    IsFarAway,
}

/// The effect of a move on the game's result with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// A sound move: it kept the result that best play would have given.
    Sound,
    /// There was a forced win, and this move left a draw.
    MissedWin,
    /// The move turned a draw or a win into a loss.
    Lost,
    /// There was a forced win, and none was found after this move.
    MayHaveMissedWin,
    /// The move is proven to lose, and some other move is not.
    MayHaveLost,
    /// Too little is proven to judge the move.
    Unknown,
}

impl Judgement {
    /// Returns whether the judged move was a mistake: a better move was proven, or looks likely.
    #[must_use]
    pub fn is_mistake(self) -> bool {
        !matches!(self, Self::Sound | Self::Unknown)
    }
}

impl ReviewedMove {
    /// Returns how many percentage points of chances the move cost its player.
    #[must_use]
    pub fn chances_lost(&self) -> u8 {
        self.chances_before.percent().saturating_sub(self.chances_after.percent())
    }

    /// Returns the move's grade: [`Grade::of`] its chances, adjusted for proofs.
    ///
    /// Giving up a proven win in one or two moves is at least a mistake. Giving up a longer one is
    /// at least a slip, unless the move keeps chances of 99%, the highest short of a proof. A move
    /// graded worse than good that is proven to lose is at least a mistake. From best to worst, the
    /// grades are good, slip, mistake and blunder.
    #[must_use]
    pub fn grade(&self) -> Grade {
        let grade = Grade::of(self.chances_before, self.chances_after);
        match self.best.verdict {
            Verdict::Win(..=2) if grade > Grade::Good => grade.max(Grade::Mistake),
            // Losing one point from a proven win leaves chances of 99%. Such a move nearly always
            // wins too, though the search did not prove it.
            Verdict::Win(_) if self.chances_lost() == 1 => Grade::Good,
            _ if grade > Grade::Good && self.verdict.value() == Some(-1) => {
                grade.max(Grade::Mistake)
            }
            _ => grade,
        }
    }

    /// Returns by how many moves this move shortened a game that was already proven lost, or 0 if
    /// it was not.
    #[must_use]
    pub fn hastened_loss_by(&self) -> u8 {
        match (self.best.verdict, self.verdict) {
            (Verdict::Loss(slowest), Verdict::Loss(moves)) => slowest.saturating_sub(moves),
            _ => 0,
        }
    }

    /// Returns the move's effect on the game's result with best play.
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

/// Statistics on how well one side played a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The mean accuracy of the side's moves, from 0 to 100. The best move scores 100, and the
    /// score halves with every 15 percentage points of chances that a move loses.
    pub accuracy: u8,
    /// The number of moves graded [`Grade::Slip`].
    pub slips: usize,
    /// The number of moves graded [`Grade::Mistake`].
    pub mistakes: usize,
    /// The number of moves graded [`Grade::Blunder`].
    pub blunders: usize,
}

impl Summary {
    /// Summarises the `moves` that `mark` made, leaving out those in positions that were already
    /// proven lost, since they had nothing to lose. Returns `None` if no move is left.
    #[must_use]
    pub fn of(moves: &[ReviewedMove], mark: Mark) -> Option<Self> {
        let own: Vec<_> = moves
            .iter()
            .filter(|played| played.mark == mark && played.chances_before.percent() > 0)
            .collect();
        let count = |grade| own.iter().filter(|played| played.grade() == grade).count();
        let total: f64 =
            own.iter().map(|played| accuracy(played.chances_before, played.chances_after)).sum();
        (!own.is_empty()).then(|| Self {
            accuracy: (total / own.len() as f64) as u8,
            slips: count(Grade::Slip),
            mistakes: count(Grade::Mistake),
            blunders: count(Grade::Blunder),
        })
    }
}
