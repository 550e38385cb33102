//! The idea behind a move, in words that a child could follow.

use tictactoe::Mark;
use tictactoe::coach::{Attack, Idea};

use crate::text::number;

use super::Narrator;

/// What makes a line open.
const ROOM: &str = "with room at both ends";

impl Narrator {
    /// What a move does for `mark`, to follow a colon.
    pub(super) fn idea(self, idea: Idea, mark: Mark) -> String {
        let them = !mark;
        let open_three = self.attack(Attack::OpenThree);
        let three = self.short_of_line(2);
        let four = self.short_of_line(1);
        match idea {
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
            Idea::Threatens(block) if self.variant.win_length() > 3 => {
                format!("it makes a {four}, so {them} must block at {}", self.name(block))
            }
            Idea::Threatens(block) => {
                format!("it makes a threat, and {them} must block at {}", self.name(block))
            }
            Idea::MakesOpenLines(_) | Idea::StopsOpenLine if self.variant.win_length() == 3 => {
                "it is where a line has room at both ends".into()
            }
            Idea::MakesOpenLines(1) => format!("it makes {open_three} ({three} {ROOM})"),
            Idea::MakesOpenLines(_) => format!("it makes {}", self.attack(Attack::DoubleThree)),
            Idea::StopsOpenLine => format!("it blocks {them}'s open {three} ({three} {ROOM})"),
            Idea::StopsAndMakesOpenLine => {
                format!("it blocks {them}'s open {three}, and makes one of your own")
            }
            Idea::Makes(Attack::OpenFour) => {
                format!("it makes an open {four}, and {them} can block only one end")
            }
            Idea::Makes(attack) => format!("it makes {}", self.attack(attack)),
            Idea::Prepares(attack, cell) => {
                format!("next, {} would make {}", self.name(cell), self.attack(attack))
            }
            Idea::Spoils(Attack::Five) => format!("it blocks {them}'s {four}"),
            Idea::Spoils(attack) => format!("it stops {them} from making {}", self.attack(attack)),
            Idea::TakesTheirSpot(attack) => {
                format!("it takes the spot where {them} would make {}", self.attack(attack))
            }
            Idea::Builds(1) => "it lines up with your own marks, and has room to grow".into(),
            Idea::Builds(lines) => {
                format!("it helps you to build {} lines at once", number(lines.into()))
            }
            Idea::Hinders(1) => format!("it gets in {them}'s way"),
            Idea::Hinders(lines) => {
                format!("it gets in the way of {} of {them}'s lines", number(lines.into()))
            }
            _ => self.ultimate_idea(idea, mark),
        }
    }

    fn ultimate_idea(self, idea: Idea, mark: Mark) -> String {
        let them = !mark;
        let sends =
            |board: u8, rest: &str| format!("it sends {them} to {}, {rest}", self.board(board));
        match idea {
            Idea::WinsBoard(board) => format!("it wins {}", self.board(board)),
            Idea::WinsBoardInLine(board) => {
                format!("it wins {}, in line with a board of yours", self.board(board))
            }
            Idea::WinsBoardTheyNeed(board) => {
                format!("it wins {}, which {them} needs for three in a row", self.board(board))
            }
            Idea::DefendsBoard(board) => {
                format!("it blocks {them}'s line in {}", self.board(board))
            }
            Idea::ThreatensBoard(board) => {
                format!("it makes two in a row in {}", self.board(board))
            }
            Idea::SpoilsLineIn(board) => {
                format!("it spoils a line that {them} has begun in {}", self.board(board))
            }
            Idea::TakesCentreOf(board) => {
                format!("it takes the centre of {}, where most lines cross", self.board(board))
            }
            Idea::KeepsOutOf(board) => {
                format!("it keeps {them} out of {}, which {them} could win", self.board(board))
            }
            Idea::GivesNoFreeMove => format!("it does not let {them} choose a board"),
            Idea::GivesHarmlessFreeMove => {
                format!("{them} may then choose a board, but cannot win one")
            }
            Idea::SetsTrap(board) => sends(board, "where every spot helps you"),
            Idea::SendsToFreshBoard(board) => {
                sends(board, &format!("where {them} has no mark yet"))
            }
            Idea::SendsToMinorBoard(board) => sends(board, "a poor board for three in a row"),
            Idea::SendsToQuietBoard(board) => {
                sends(board, &format!("where {them} has no line to finish"))
            }
            _ => self.general_reason().into(),
        }
    }

    /// What an attack is called at this win length, to follow "makes".
    pub(super) fn attack(self, attack: Attack) -> String {
        let three = self.short_of_line(2);
        let four = self.short_of_line(1);
        match attack {
            Attack::Five => format!("{} in a row", self.short_of_line(0)),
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

    /// The number of marks in a line that lacks `missing`, as a word.
    pub(super) fn short_of_line(self, missing: usize) -> &'static str {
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
    fn a_guess_is_to_try_and_an_open_three_is_explained() {
        let words = tip("h8 a1 i8 a15 j8");
        assert!(words.starts_with("Try ") && !words.contains("guess"), "{words}");
        assert!(words.ends_with("it blocks X's open three (three with room at both ends)."));
    }

    #[test]
    fn a_proof_is_to_play_and_an_open_four_is_not_called_a_fork() {
        let words = tip("h8 a1 i8 a15 j8 o1");
        assert!(words.starts_with("Play "), "{words}");
        assert!(words.ends_with("it makes an open four, and O can block only one end."), "{words}");
    }
}
