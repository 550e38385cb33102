//! What each move of a game did to its outcome.

use crate::board::{Cell, Mark};
use crate::engine::{Chances, Verdict};
use crate::tactics::prospects::Attack;

use super::gain::Gain;
use super::grade::{Grade, accuracy};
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
    /// The player's chances with this move. Under misère either may not be
    /// [known](Chances::is_known).
    pub chances_after: Chances,
    /// What is wrong with a poor move. There is none on 3x3, under misère, and where its line of play
    /// and the best move's show no concrete difference.
    pub fault: Option<Fault>,
}

/// The first concrete thing that tells a poor move from the best. A missed win outranks any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The move on this cell was proven to win, and this one is not.
    MissesWin(Cell),
    /// The opponent was ready to make this five or open four on this cell, and now wins by it.
    Ignores(Attack, Cell),
    /// The opponent can force a win, starting on this cell.
    AllowsWin(Cell),
    /// The opponent gains this in the play that is expected, and does not after the best move.
    Allows(Gain),
    /// The player gains this after the best move, and does not after this one.
    Misses(Gain),
    /// It blocks an open three at one end, and the best move blocks it at the other.
    BlocksWrongSide,
    /// It blocks an open three, and the best move blocks it on another cell that is not its far end.
    BlocksWrongCell,
    /// It makes this four or open three, which is blocked on this cell and leads to nothing.
    Wastes(Attack, Cell),
    /// The opponent's best answer is on this cell, where the player should have moved.
    LeavesKeyCell(Cell),
    /// It is more than two cells away from every mark, and the best move is not.
    IsFarAway,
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

    /// How bad that is. To let a proven win go is a mistake at least if it was a win in two moves or
    /// one, and otherwise a slip at least, unless the move keeps the highest chances short of a proof.
    /// A move that is poor and is proven to lose is a mistake at least.
    #[must_use]
    pub fn grade(&self) -> Grade {
        let grade = Grade::of(self.chances_before, self.chances_after);
        match self.best.verdict {
            Verdict::Win(..=2) if grade > Grade::Good => grade.max(Grade::Mistake),
            // Such a move nearly always wins too, though the search was too short to prove it.
            Verdict::Win(_) if self.chances_lost() == 1 => Grade::Good,
            _ if grade > Grade::Good && self.verdict.value() == Some(-1) => {
                grade.max(Grade::Mistake)
            }
            _ => grade,
        }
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

/// How well one side played a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// From 0 to 100: the mean over its moves, where the best move scores 100, and the score halves
    /// with every 15 points of chances that a move loses.
    pub accuracy: u8,
    /// How many of its moves were slips.
    pub slips: usize,
    /// How many were mistakes.
    pub mistakes: usize,
    /// How many were blunders.
    pub blunders: usize,
}

impl Summary {
    /// Of the `moves` that `mark` made, if it made any that could matter. A move in a position that
    /// is proven lost has nothing to lose, so it is left out.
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
