//! The wording of what is wrong with a move, simple enough for a child.

use tictactoe::coach::{Attack, Fault, Idea, Prize, ReviewedMove, Tip, Verdict};

use super::{Narrator, counts};

impl Narrator {
    /// Returns a phrase, to follow "It", that says what was wrong with the move `played`, such as
    /// `misses the winning move, 5`. Returns `None` if there is no wording for `fault`.
    pub(super) fn fault(self, fault: Fault, played: &ReviewedMove) -> Option<String> {
        let them = !played.mark;
        let name = |cell| self.in_full().name(cell);
        let four = self.length_word(1);
        let loses = match (played.verdict, &played.reply) {
            (Verdict::Loss(1), Some(reply)) => {
                format!(", and lets {them} win at {}", name(reply.cell))
            }
            (Verdict::Loss(_), _) => format!(", and now {them} can force a win"),
            _ => String::new(),
        };
        let three = self.length_word(2);
        Some(match (fault, played.best.verdict, played.verdict) {
            (Fault::MissesWin(cell), Verdict::Win(1), _) => {
                format!("misses the winning move, {}{loses}", name(cell))
            }
            (Fault::MissesWin(_), Verdict::Win(moves), _) => {
                format!("misses a sure win {}{loses}", self.forced_win_phrase(&played.best, moves))
            }
            (Fault::Ignores(Attack::Five, cell), ..) => {
                format!("ignores {them}'s {four}, which wins at {}", name(cell))
            }
            (Fault::Ignores(_, cell), ..) => format!(
                "ignores {them}'s open {three}, which becomes an open {four} at {}, and wins",
                name(cell)
            ),
            (Fault::AllowsWin(cell), _, Verdict::Loss(1)) => {
                format!("lets {them} win at {}", name(cell))
            }
            (Fault::AllowsWin(_), _, Verdict::Loss(moves)) => {
                format!(
                    "lets {them} force a win {}",
                    self.forced_win_phrase(played.reply.as_ref()?, moves)
                )
            }
            (Fault::Allows(gain), ..) => format!("lets {them} {}", self.allowed_gain_phrase(gain)),
            (Fault::Misses(gain), ..) => {
                format!("misses {}, which {}", name(played.best.cell), self.gain_phrase(gain))
            }
            (Fault::BlocksWrongSide, ..) => {
                format!("blocks {them}'s open {three} on the wrong side{loses}")
            }
            (Fault::BlocksWrongCell, ..) => {
                format!("blocks {them}'s open {three} in the wrong place{loses}")
            }
            (Fault::Wastes(attack, block), ..) => {
                format!(
                    "wastes {}, which {them} just blocks at {}",
                    self.attack(attack),
                    name(block)
                )
            }
            (Fault::LeavesKeyCell(cell), ..) => {
                format!("lets {them} take {}, the best spot for both sides", name(cell))
            }
            (Fault::IsFarAway, ..) => "is too far from the other marks".into(),
            _ => return None,
        })
    }

    /// Returns a phrase, to follow "a win", that gives the length and pattern of the forced win
    /// that `tip` starts. `moves` is that length, in moves of the winning side.
    fn forced_win_phrase(self, tip: &Tip, moves: u8) -> String {
        let start = self.in_full().name(tip.cell);
        let how = match tip.idea {
            Some(Idea::RunOfFours) => {
                format!("with a run of {}s that starts at {start}", self.length_word(1))
            }
            Some(Idea::Gains(gain)) => match (gain.prize, gain.after) {
                (Prize::Attack(attack), 0) => format!("with {} at {start}", self.attack(attack)),
                (Prize::Attack(attack), _) => {
                    format!("starting at {start} and building up to {}", self.attack(attack))
                }
                (Prize::Board(board), 0) => format!("starting by winning {}", self.board(board)),
                (Prize::Board(board), _) => {
                    format!("starting at {start} and then winning {}", self.board(board))
                }
                _ => format!("starting at {start}"),
            },
            _ => format!("starting at {start}"),
        };
        format!("{}, {how}", counts::in_moves(moves, self.variant))
    }
}
