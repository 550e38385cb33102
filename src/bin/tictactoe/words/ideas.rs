//! The wording of the idea behind a move, simple enough for a child.

use tictactoe::Mark;
use tictactoe::coach::{self, Attack, Gain, Idea, Prize};
use tictactoe::variant::Game;

use crate::text::number;

use super::{Narrator, continuation};

impl Narrator {
    /// Returns a clause, to follow a colon, that explains `idea`, the purpose of a move by `mark`,
    /// such as `any move is safe here`. Returns `None` if there is no wording for it.
    pub(super) fn idea(self, idea: Idea, mark: Mark) -> Option<String> {
        let them = !mark;
        Some(match idea {
            Idea::AnyMoveIsSafe => "any move is safe here".into(),
            Idea::TakesCentre if self.variant.is_misere() => {
                "from the centre you can copy each move on the opposite side".into()
            }
            Idea::TakesCentre => "the centre is where the most lines cross".into(),
            Idea::CentreAgainstCorner => "against a corner, only the centre is safe".into(),
            Idea::CornerAgainstCentre => "against the centre, only a corner is safe".into(),
            Idea::ForcesAwayFromFork(block) => {
                format!("{them} wants to fork, but must block at {} first", self.name(block))
            }

            Idea::Threatens(block) => {
                format!("it makes a threat, and {them} must block at {}", self.name(block))
            }
            Idea::StopsOpenLine => format!("it blocks {them}'s open {}", self.length_word(2)),
            Idea::RunOfFours => {
                format!(
                    "it starts a run of {}s, and {them} must block each one",
                    self.length_word(1)
                )
            }
            Idea::Gains(gain) => format!("it {}", self.gain_phrase(gain)),
            Idea::Prevents(gain, rival) => format!(
                "unlike {}, it does not let {them} {}",
                self.name(rival),
                self.allowed_gain_phrase(gain)
            ),
            Idea::Builds(1) => "it lines up with your own marks, and has room to grow".into(),
            Idea::Builds(lines) => {
                format!("it helps you to build {} lines at once", number(lines.into()))
            }
            Idea::Hinders(1) => format!("it gets in {them}'s way"),
            Idea::Hinders(lines) => {
                format!("it gets in the way of {} of {them}'s lines", number(lines.into()))
            }
            _ => return None,
        })
    }

    /// Returns a phrase, to follow "it" or "which", for what a move gains, such as `wins board 3`.
    pub(super) fn gain_phrase(self, gain: Gain) -> String {
        let them = !gain.mark;
        match (gain.prize, gain.after) {
            (Prize::Attack(attack @ Attack::OpenThree), 0) => {
                format!("makes {}, which {them} must answer", self.attack(attack))
            }
            (Prize::Attack(attack @ Attack::OpenFour), 0) if self.variant.win_length() > 3 => {
                format!("makes {}, and {them} can block only one end", self.attack(attack))
            }
            (Prize::Attack(attack), 0) => format!("makes {}", self.attack(attack)),
            // Leave out the cell's name if the attack comes later than the expected moves that the
            // board shows as numbered marks.
            (Prize::Attack(attack), after) if usize::from(after) > continuation::MAX_PLIES => {
                format!("leads to {}", self.attack(attack))
            }
            (Prize::Attack(attack), _) => {
                format!("leads to {}, at {}", self.attack(attack), self.name(gain.cell))
            }
            (Prize::Board(board), 0) => format!("wins {}", self.board(board)),
            (Prize::Board(board), _) => format!("leads to winning {}", self.board(board)),
            (Prize::TwoInARow(board), 0) => format!("makes two in a row in {}", self.board(board)),
            (Prize::TwoInARow(board), _) => {
                format!("leads to two in a row in {}", self.board(board))
            }
            (_, 1) => format!("gets a free move from {them}'s best reply"),
            _ => "leads to a free move, in any open board".into(),
        }
    }

    /// Returns a phrase, to follow "lets X" or "lets O", for the advantage that a move gives the
    /// opponent, such as `win board 3`.
    pub(super) fn allowed_gain_phrase(self, gain: Gain) -> String {
        let later = if gain.after > 1 { "go on to " } else { "" };
        match gain.prize {
            Prize::Attack(attack) => {
                format!("{later}make {}, at {}", self.attack(attack), self.name(gain.cell))
            }
            Prize::Board(board) => format!("{later}win {}", self.board(board)),
            Prize::TwoInARow(board) => format!("{later}make two in a row in {}", self.board(board)),
            _ if gain.after > 0 => "go on to get a free move, in any open board".into(),
            _ => "play in any open board".into(),
        }
    }

    /// Returns a sentence that explains the winning idea of a solved puzzle. `first` is the number
    /// of moves of `game` that had been played when the puzzle began.
    pub fn winning_idea(self, game: &Game, first: usize) -> String {
        let start = game.rewound(first);
        let line = &game.moves()[first..];
        let them = !start.to_move();
        let is_double = |gain: &Gain| gain.mark != them && gain.prize.is_double_threat();
        let idea = match (game, coach::gains(&start, line).into_iter().find(is_double)) {
            (_, Some(Gain { prize: Prize::Attack(attack), cell, after, .. })) => {
                let spot = self.name(cell);
                let how = if after == 0 { spot } else { format!("build up to {spot}, which") };
                format!("{how} makes {}", self.attack(attack))
            }
            (Game::Row(_), _) if line.len() == 1 => "finish the line that lacked one mark".into(),
            (Game::Row(_), _) => format!("keep making threats until {them} cannot block them all"),
            (Game::Ultimate(_), _) if line.len() == 1 => "win the third board in a row".into(),
            (Game::Ultimate(_), _) => match game.rewound(game.moves().len() - 2).forced_board() {
                Some(board) => {
                    format!("send {them} to {}, where every spot lets you win", self.board(board))
                }
                None => format!("leave {them} no safe spot in any board"),
            },
        };
        format!("The idea: {idea}.")
    }

    /// Returns the name of `attack` at this variant's win length, with its article, such as
    /// `an open four`.
    pub(super) fn attack(self, attack: Attack) -> String {
        let three = self.length_word(2);
        let four = self.length_word(1);
        match attack {
            Attack::Five => format!("{} in a row", self.length_word(0)),
            _ if self.variant.win_length() == 3 => "two threats at once".into(),
            Attack::OpenThree => format!("an open {three}"),
            Attack::Four => format!("a {four}"),
            Attack::DoubleThree => format!("two open {three}s at once"),
            Attack::FourThree => format!("a {four} and an open {three} at once"),
            Attack::DoubleFour => format!("two {four}s at once"),
            Attack::OpenFour => format!("an open {four}"),
            _ => "a threat".into(),
        }
    }

    /// Returns the win length minus `missing` as a word: in five in a row, 1 gives `four`.
    pub(super) fn length_word(self, missing: usize) -> &'static str {
        number(self.variant.win_length() - missing)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tictactoe::Limits;
    use tictactoe::coach::Coach;
    use tictactoe::variant::{Game, Variant};

    use super::*;

    fn tip(moves: &str) -> String {
        let game = Game::read(moves, Variant::default()).unwrap();
        let tip = Coach::default().tip(&game, &Limits::new(Duration::ZERO)).unwrap();
        Narrator::plain(&game).tip(&tip, game.to_move())
    }

    #[test]
    fn an_unproven_tip_says_try() {
        let words = tip("h8 a1 i8 a15 j8");
        assert!(
            words.starts_with("Try ") && words.contains("it blocks X's open three."),
            "{words}"
        );
    }

    #[test]
    fn a_proven_tip_says_play_and_an_open_four_is_not_called_a_fork() {
        let words = tip("h8 a1 i8 a15 j8 o1");
        assert!(words.starts_with("Play "), "{words}");
        assert!(words.ends_with("it makes an open four, and O can block only one end."), "{words}");
    }
}
