//! What is wrong with a move, in words that a child could follow.

use tictactoe::coach::{Attack, Fault};
use tictactoe::{Cell, Mark};

use super::Narrator;

impl Narrator {
    /// What is wrong with a move of `mark`'s, to follow "It". The narrator is that of the position
    /// after the move.
    pub fn fault(self, fault: Fault, mark: Mark) -> String {
        let them = !mark;
        let three = self.short_of_line(2);
        let four = self.short_of_line(1);
        let lets = |attack: Attack, cell: Cell| {
            format!("lets {them} play {}, which makes {}", self.name(cell), self.attack(attack))
        };
        match fault {
            Fault::MissesWin(cell) => format!("misses the winning move, {}", self.name(cell)),
            Fault::Ignores(Attack::Five, cell) => {
                format!("ignores {them}'s {four}, which wins at {}", self.name(cell))
            }
            Fault::Ignores(Attack::OpenFour, cell) if self.variant.win_length() > 3 => {
                let spot = self.name(cell);
                format!("ignores {them}'s open {three}, which becomes an open {four} at {spot}")
            }
            Fault::Ignores(attack, cell) => {
                format!("ignores {}, where {them} makes {}", self.name(cell), self.attack(attack))
            }
            Fault::Misses(attack, cell) => {
                format!("misses {}, which makes {}", self.name(cell), self.attack(attack))
            }
            Fault::Allows(attack, cell) => lets(attack, cell),
            Fault::FarFromTheFight => "is far from the fight".into(),
            Fault::FarAndAllows(attack, cell) => {
                format!("is far from the fight, and {}", lets(attack, cell))
            }
            Fault::BlocksWrongSpot(cell) => {
                format!("blocks {them}'s open {three}, but {} is the better block", self.name(cell))
            }
            Fault::WastesFour(cell) => {
                format!("makes a {four} too soon, and {them} just blocks at {}", self.name(cell))
            }
            Fault::WastesThree(cell) => {
                format!("makes a {three} too soon, and {them} just blocks at {}", self.name(cell))
            }
            Fault::BuildsLess(cell) => {
                format!("misses {}, which joins up more of {mark}'s marks", self.name(cell))
            }
            Fault::HindersLess(cell) => {
                format!("misses {}, where more of {them}'s lines cross", self.name(cell))
            }
            _ => self.ultimate_fault(fault, mark),
        }
    }

    fn ultimate_fault(self, fault: Fault, mark: Mark) -> String {
        let them = !mark;
        let sends =
            |board: u8, rest: &str| format!("sends {them} to {}, {rest}", self.board(board));
        match fault {
            Fault::GivesGame(board) => {
                format!("lets {them} win {}, and the game", self.board(board))
            }
            Fault::GivesBoard(board) => sends(board, &format!("which {them} can win")),
            Fault::GivesFreeMove => format!("gives {them} a free move, in any open board"),
            Fault::WinsMinorBoard(board) => {
                format!("wins {}, a poor board for three in a row", self.board(board))
            }
            Fault::PassesUpBoard(board) => format!("passes up a win in {}", self.board(board)),
            Fault::LeavesBoardOpen(board) => {
                format!("does not block {them}'s two in a row in {}", self.board(board))
            }
            Fault::SendsWhereEverySpotHelps(board) => {
                sends(board, &format!("where every spot helps {them}"))
            }
            Fault::AllowsTrap(board) => {
                let board = self.board(board);
                format!("lets {them} send {mark} to {board}, where every spot helps {them}")
            }
            Fault::AllowsThreat(board) => {
                sends(board, &format!("where {them} can make two in a row"))
            }
            Fault::AllowsBlock(board) => {
                sends(board, &format!("where {them} can block {mark}'s two in a row"))
            }
            Fault::MissesThreat(board) => format!("misses two in a row in {}", self.board(board)),
            Fault::SendsToBegunBoard(board) => {
                sends(board, &format!("where {them} has made a start"))
            }
            Fault::SendsToBetterBoard(board) => sends(board, "a useful board for three in a row"),
            Fault::TakesWeakerSpot(cell) => {
                format!("leaves fewer ways to make a line than {}", self.name(cell))
            }
            _ => "does less than the best move".into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use tictactoe::variant::{Game, Variant};
    use tictactoe::{Rules, ultimate};

    use super::*;

    #[test]
    fn a_fault_is_worded_for_its_game_and_win_length() {
        let words = |variant: Variant, fault| {
            Narrator::plain(&Game::new(variant, Mark::X)).fault(fault, Mark::X)
        };
        let sized = |side| Variant::from(Rules::new(side, side).unwrap());
        let c2 = Cell::new(1, 2).unwrap();
        let far = Fault::FarAndAllows(Attack::OpenThree, c2);
        assert_eq!(
            words(sized(15), far),
            "is far from the fight, and lets O play c2, which makes an open three"
        );
        assert_eq!(
            words(sized(6), Fault::Ignores(Attack::Five, c2)),
            "ignores O's three, which wins at c2"
        );
        assert_eq!(
            words(Variant::Ultimate, Fault::GivesBoard(5)),
            "sends O to board 5, which O can win"
        );
        assert_eq!(
            words(Variant::Ultimate, Fault::MissesWin(ultimate::cell(3, 7).unwrap())),
            "misses the winning move, board 3, spot 7"
        );
    }
}
