//! What is wrong with a move, in words that a child could follow.

use tictactoe::coach::{Attack, Fault, ReviewedMove, Verdict};

use super::{Narrator, counts};

impl Narrator {
    /// What is wrong with `played`, to follow "It".
    pub(super) fn fault(self, fault: Fault, played: &ReviewedMove) -> Option<String> {
        let them = !played.mark;
        let name = |cell| self.in_full().name(cell);
        let four = self.short_of_line(1);
        let loses = match (played.verdict, &played.reply) {
            (Verdict::Loss(1), Some(reply)) => {
                format!(", and lets {them} win at {}", name(reply.cell))
            }
            (Verdict::Loss(_), _) => format!(", and now {them} can force a win"),
            _ => String::new(),
        };
        Some(match (fault, played.best.verdict, played.verdict) {
            (Fault::MissesWin(cell), Verdict::Win(1), _) => {
                format!("misses the winning move, {}{loses}", name(cell))
            }
            (Fault::MissesWin(cell), Verdict::Win(moves), _) => {
                format!(
                    "misses a sure win {}, starting at {}{loses}",
                    counts::in_moves(moves, self.variant),
                    name(cell)
                )
            }
            (Fault::Ignores(Attack::Five, cell), ..) => {
                format!("ignores {them}'s {four}, which wins at {}", name(cell))
            }
            (Fault::Ignores(_, cell), ..) => format!(
                "ignores {them}'s open {}, which becomes an open {four} at {}, and wins",
                self.short_of_line(2),
                name(cell)
            ),
            (Fault::AllowsWin(cell), _, Verdict::Loss(1)) => {
                format!("lets {them} win at {}", name(cell))
            }
            (Fault::AllowsWin(cell), _, Verdict::Loss(moves)) => {
                format!(
                    "lets {them} force a win {}, starting at {}",
                    counts::in_moves(moves, self.variant),
                    name(cell)
                )
            }
            (Fault::Allows(gain), ..) => format!("lets {them} {}", self.to_gain(gain)),
            (Fault::Misses(gain), ..) => {
                format!("misses {}, which {}", name(played.best.cell), self.brings(gain))
            }
            _ => return None,
        })
    }
}
