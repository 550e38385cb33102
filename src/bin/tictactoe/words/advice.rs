//! The coach's tips, in words that a child could follow.

use tictactoe::Mark;
use tictactoe::coach::{Idea, Reason, Spot, Tip, Verdict};
use tictactoe::variant::Variant;

use super::Narrator;
use crate::text::count;

/// Every spot is named where there are no more than this, and all are proven.
const NAME_ALL: usize = 25;
const NAME_BEST: usize = 3;

/// `win in 2`, `draw`, `loss in 1` or `not proven`.
pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(moves) => format!("win in {moves}"),
        Verdict::Draw => "draw".into(),
        Verdict::Loss(moves) => format!("loss in {moves}"),
        Verdict::Unproven => "not proven".into(),
    }
}

/// Those of `spots` that are worth the player's attention.
pub fn notable(spots: &[Spot]) -> &[Spot] {
    let all = spots.len() <= NAME_ALL && spots.iter().all(|spot| spot.verdict != Verdict::Unproven);
    if all { spots } else { &spots[..NAME_BEST.min(spots.len())] }
}

/// "Try" is a guess, and "Play" is proven: a win, a draw or a forced block.
fn verb(tip: &Tip) -> &'static str {
    match tip.verdict {
        Verdict::Loss(_) => "Try",
        Verdict::Unproven if tip.reason != Reason::Blocks => "Try",
        Verdict::Win(_) | Verdict::Draw | Verdict::Unproven => "Play",
    }
}

impl Narrator {
    /// A tip for `mark`.
    pub fn tip(self, tip: &Tip, mark: Mark) -> String {
        let spot = self.name(tip.cell);
        let why = self.why(tip, mark);
        match tip.verdict {
            Verdict::Loss(_) if tip.idea.is_some() => {
                format!("{} can force a win, so hold out with {spot}: {why}.", !mark)
            }
            Verdict::Loss(_) => {
                format!("This is lost if {} plays well, but {spot} holds out longest.", !mark)
            }
            _ if tip.idea == Some(Idea::AnyMoveIsSafe) => {
                format!("Any move is safe here, so try {spot}.")
            }
            Verdict::Win(moves @ 2..) if !self.variant.is_misere() => {
                format!("Play {spot} to win in {}: {why}.", count(moves, "move"))
            }
            _ => format!("{} {spot}: {why}.", verb(tip)),
        }
    }

    /// Ways to give a tip in less and less room.
    pub fn tip_wordings(self, tip: &Tip, mark: Mark) -> [String; 3] {
        let advice = format!("{} {}", verb(tip), self.name(tip.cell));
        [self.tip(tip, mark), format!("{advice}: {}.", self.why(tip, mark)), format!("{advice}.")]
    }

    /// What the move does for `mark`, to follow a colon.
    pub fn why(self, tip: &Tip, mark: Mark) -> String {
        let them = !mark;
        let line = tip.lines.first().map(|&line| self.line(line)).unwrap_or_default();
        match (tip.reason, tip.idea) {
            (Reason::WinsNow, _) if tip.lines.is_empty() => {
                "it wins a third board in a row, and the game".into()
            }
            (Reason::WinsNow, _) => format!("it finishes the {line}, and wins"),
            (Reason::Blocks, _) => format!("it blocks {them}'s {line}"),
            (Reason::Forks, None) => format!("it makes two threats, and {them} can block only one"),
            (Reason::StopsFork, _) => {
                format!("it stops a fork, where {them} makes two threats at once")
            }
            (Reason::ForcesLine(1), _) => format!("every spot left then gives {them} a line"),
            (Reason::ForcesLine(moves), _) => {
                format!("it forces {them} to make a line within {moves} moves")
            }
            (Reason::AvoidsLine, _) => format!("it keeps clear of the {line}"),
            (_, Some(idea)) => self.idea(idea, mark),
            (Reason::ForcesWin(_), _) => format!("{them} cannot stop every line"),
            (Reason::Stubborn(_), _) => "it holds out longest".into(),
            _ => self.general_reason().into(),
        }
    }

    /// For a move of which the coach has nothing particular to say.
    pub(super) fn general_reason(self) -> &'static str {
        match self.variant {
            Variant::Row(rules) if rules.is_misere() => "it leaves you safe spots for later",
            Variant::Row(_) => "it keeps the most lines open",
            Variant::Ultimate => "it gives the least away",
        }
    }

    /// `5 win in 2; 4 draw; try h8, then i9`. What is not proven is something to try.
    pub fn spots(self, spots: &[Spot]) -> String {
        let mut entries = Vec::new();
        for alike in
            spots.chunk_by(|one, next| [one.verdict, next.verdict] == [Verdict::Unproven; 2])
        {
            let names: Vec<_> = alike.iter().map(|spot| self.name(spot.cell)).collect();
            entries.push(match alike[0].verdict {
                Verdict::Unproven => format!("try {}", names.join(", then ")),
                proven => format!("{} {}", names[0], verdict(proven)),
            });
        }
        entries.join("; ")
    }
}
