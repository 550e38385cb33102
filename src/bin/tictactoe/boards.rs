//! The boards on offer, and what is known of each.

use tictactoe::ultimate::board_of;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Mark, Rules, tactics};

/// What is known of a game under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theory {
    /// A draw, and every position is solved at once, whatever the clock.
    Solved,
    /// A draw, which the top level proves as it plays.
    Drawn,
    FirstPlayerWins,
    Unknown,
}

/// In the order in which a player might take them up. 4x4 is left out: casual players draw nearly
/// every game on it.
pub fn menu() -> Vec<Variant> {
    let classic = Rules::default();
    let mut boards = vec![classic.into(), Variant::Ultimate, classic.with_misere(true).into()];
    boards.extend(
        [5, 6, 9, 15].into_iter().filter_map(|side| Rules::new(side, side).ok()).map(Variant::Row),
    );
    boards
}

/// The two games to grow into: Ultimate, and five in a row.
pub fn deep() -> Vec<Variant> {
    [Variant::Ultimate].into_iter().chain(Rules::new(15, 15).map(Variant::Row)).collect()
}

/// Sorts small boards first, with Ultimate just after 3x3, and tells any two games apart.
pub fn order(variant: Variant) -> [usize; 4] {
    match variant {
        Variant::Row(rules) => {
            [rules.area(), rules.cols(), rules.win_length(), rules.is_misere().into()]
        }
        Variant::Ultimate => [10, 0, 0, 0],
    }
}

/// Whoever opens wins three in a row from 4x3, four from 6x5, and five on 15x15.
pub fn theory(variant: Variant) -> Theory {
    let rules = match variant {
        Variant::Row(rules) => rules,
        Variant::Ultimate => return Theory::Unknown,
    };
    let longer_side = rules.cols().max(rules.rows());
    let shorter_side = rules.cols().min(rules.rows());
    match (rules.win_length(), longer_side, shorter_side) {
        (_, 3, 3) => Theory::Solved,
        _ if rules.is_misere() => Theory::Unknown,
        (3, 4.., _) | (4, 6.., 5..) | (5, 15, 15) => Theory::FirstPlayerWins,
        _ if rules.area() <= 25 => Theory::Drawn,
        _ => Theory::Unknown,
    }
}

/// Whether the coach speaks of chances and grades. The classic game has exact words instead.
pub fn has_chances(variant: Variant) -> bool {
    !variant.has_spot_numbers() && !variant.is_misere()
}

/// The board whose lessons suit a player of this one. Five in a row is taught on 9x9.
pub fn course(variant: Variant) -> Variant {
    match (variant, Rules::new(9, 9)) {
        (Variant::Row(rules), Ok(five)) if rules.win_length() == 5 && !rules.is_misere() => {
            five.into()
        }
        (Variant::Row(_), _) => Variant::default(),
        (Variant::Ultimate, _) => Variant::Ultimate,
    }
}

/// Longer wins do not exist on 3x3, and elsewhere take too long to prove.
pub fn longest_puzzle(variant: Variant) -> u8 {
    if variant.has_spot_numbers() { 3 } else { 5 }
}

/// The cells on which `mark` would make a line in a row game.
pub fn winning_cells(game: &Game, mark: Mark) -> Vec<Cell> {
    game.as_row().map(|game| tactics::wins(game.board(), mark)).unwrap_or_default()
}

/// Whether the legal move `cell` wins one of Ultimate's small boards.
pub fn wins_board(game: &Game, cell: Cell) -> bool {
    game.after(cell).as_ultimate().is_some_and(|after| after.winner_of(board_of(cell)).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_boards_sort_apart() {
        let mut boards = menu();
        boards.push(Rules::new(9, 9).unwrap().with_win_length(3).unwrap().into());
        let orders: std::collections::HashSet<_> =
            boards.iter().map(|&board| order(board)).collect();
        assert_eq!(orders.len(), boards.len());
    }
}
