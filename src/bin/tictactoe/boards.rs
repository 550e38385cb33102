//! The game variants that the menus offer, and facts about each, such as its theoretical result.

use tictactoe::ultimate::board_of;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Mark, Rules, tactics};

/// The known result of a variant under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theory {
    /// A variant that is drawn under perfect play, and so small that every position is solved
    /// instantly under any time limit.
    Solved,
    /// A variant that is drawn under perfect play, but in which the strongest level must search
    /// during the game to prove it.
    Drawn,
    FirstPlayerWins,
    Unknown,
}

/// Returns the variants offered in the menu, in a suggested order of learning. 4x4 is left out
/// because casual players draw nearly every game on it.
pub fn menu() -> Vec<Variant> {
    let classic = Rules::default();
    let mut boards = vec![classic.into(), Variant::Ultimate, classic.with_misere(true).into()];
    boards.extend(
        [5, 6, 9, 15].into_iter().filter_map(|side| Rules::new(side, side).ok()).map(Variant::Row),
    );
    boards
}

/// Returns the two strategically deep variants to progress to: Ultimate and 15x15 five in a row.
pub fn advanced_variants() -> Vec<Variant> {
    [Variant::Ultimate].into_iter().chain(Rules::new(15, 15).map(Variant::Row)).collect()
}

/// Returns a sort key that puts small boards first, with Ultimate just after 3x3. Different
/// variants get different keys.
pub fn order(variant: Variant) -> [usize; 4] {
    match variant {
        Variant::Row(rules) => {
            [rules.area(), rules.cols(), rules.win_length(), rules.is_misere().into()]
        }
        Variant::Ultimate => [10, 0, 0, 0],
    }
}

/// Returns the known result of `variant` under perfect play. The first player wins three in a row
/// on 4x3 and larger, four in a row on 6x5 and larger, and five in a row on 15x15.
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

/// Returns whether the coach reports winning chances and move grades for `variant`. On 3x3 and
/// under misère it reports only wins, draws and losses.
pub fn has_chances(variant: Variant) -> bool {
    !variant.has_spot_numbers() && !variant.is_misere()
}

/// Returns the variant whose lessons suit a player of `variant`: Ultimate for Ultimate, 9x9 for
/// five in a row without misère, and otherwise 3x3.
pub fn course(variant: Variant) -> Variant {
    match (variant, Rules::new(9, 9)) {
        (Variant::Row(rules), Ok(five)) if rules.win_length() == 5 && !rules.is_misere() => {
            five.into()
        }
        (Variant::Row(_), _) => Variant::default(),
        (Variant::Ultimate, _) => Variant::Ultimate,
    }
}

/// Returns the length of the longest puzzle for `variant`, in moves of the winning side. Longer
/// wins do not exist on 3x3, and take too long to prove on other boards.
pub fn longest_puzzle(variant: Variant) -> u8 {
    if variant.has_spot_numbers() { 3 } else { 5 }
}

/// Returns the empty cells on which `mark` would complete a line. The list is empty for Ultimate.
pub fn winning_cells(game: &Game, mark: Mark) -> Vec<Cell> {
    game.as_row().map(|game| tactics::wins(game.board(), mark)).unwrap_or_default()
}

/// Returns whether the legal move `cell` wins one of Ultimate's small boards.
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
