//! What each move of a game did to its outcome.

use crate::board::{Cell, Mark};
use crate::search::{Aim, Clock, Limits, Spot, Verdict};
use crate::variant::Game;

use super::explain::{best_of, explain, with_sequence};
use super::searcher::Searcher;
use super::tip::Tip;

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

pub(super) fn review_of(
    mut game: Game,
    limits: &Limits,
    searcher: &mut Searcher,
    mut progress: impl FnMut(&ReviewedMove),
) -> Option<Vec<ReviewedMove>> {
    let clock = || Clock::start(limits).share(SHARE);
    let mut reply = best_reply(&game, &clock(), searcher);
    let mut moves = Vec::new();
    // Backward, so that what is proven about a position is known to the one before it.
    while let Some(cell) = game.undo() {
        let reviewed = judge(&game, cell, reply, &clock(), searcher)?;
        if limits.is_stopped() {
            return None;
        }
        reply = Some(reviewed.best.clone());
        progress(&reviewed);
        moves.push(reviewed);
    }
    moves.reverse();
    Some(moves)
}

pub(super) fn best_reply(game: &Game, clock: &Clock, searcher: &mut Searcher) -> Option<Tip> {
    best_of(game, &searcher.assess(game, Aim::Verdict, None, clock))
}

/// `cell` in `game`, given the best `reply` to it.
pub(super) fn judge(
    game: &Game,
    cell: Cell,
    reply: Option<Tip>,
    clock: &Clock,
    searcher: &mut Searcher,
) -> Option<ReviewedMove> {
    let after = game.after(cell);
    let verdict_after = match Verdict::of_finished(after.outcome(), after.to_move()) {
        Some(verdict) => verdict,
        None => reply.as_ref()?.verdict,
    };
    let verdict = verdict_after.for_previous_move(game.variant().is_misere());
    let found = searcher.assess(game, Aim::Verdict, Some(Spot { cell, verdict }), &clock.share(80));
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
        reviewed.reply = reviewed.reply.map(|reply| with_sequence(reply, &after, clock, searcher));
        reviewed.best = with_sequence(reviewed.best, game, clock, searcher);
    }
    Some(reviewed)
}
