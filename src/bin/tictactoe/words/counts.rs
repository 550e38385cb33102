//! How long a proven win or loss takes. A count is given as exact only where it is the shortest.

use tictactoe::coach::Verdict;
use tictactoe::variant::Variant;

use crate::text::count;

/// Past 3x3 the search stops at the first proof that it finds, so a longer count than this is only
/// the most that the result can take.
const LONGEST_EXACT: u8 = 2;

fn is_exact(moves: u8, variant: Variant) -> bool {
    moves <= LONGEST_EXACT || variant.has_spot_numbers()
}

/// Returns `win in 2`, `sure win`, `draw`, `loss in 1`, `sure loss` or `not proven`.
pub fn verdict(verdict: Verdict, variant: Variant) -> String {
    match verdict {
        Verdict::Win(moves) if is_exact(moves, variant) => format!("win in {moves}"),
        Verdict::Loss(moves) if is_exact(moves, variant) => format!("loss in {moves}"),
        Verdict::Win(_) => "sure win".into(),
        Verdict::Loss(_) => "sure loss".into(),
        Verdict::Draw => "draw".into(),
        Verdict::Unproven => "not proven".into(),
    }
}

/// Returns the same for a narrow space: `W2`, `W`, `D`, `L1`, `L` or `?`.
pub fn sign(verdict: Verdict, variant: Variant) -> String {
    match verdict {
        Verdict::Win(moves) if is_exact(moves, variant) => format!("W{moves}"),
        Verdict::Loss(moves) if is_exact(moves, variant) => format!("L{moves}"),
        Verdict::Win(_) => "W".into(),
        Verdict::Loss(_) => "L".into(),
        Verdict::Draw => "D".into(),
        Verdict::Unproven => "?".into(),
    }
}

/// Returns `in 2 moves` or `within 7 moves`, to follow "win".
pub fn in_moves(moves: u8, variant: Variant) -> String {
    let word = if is_exact(moves, variant) { "in" } else { "within" };
    format!("{word} {}", count(moves, "move"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_that_may_not_be_the_shortest_is_not_given_as_exact() {
        let told = |moves, variant| {
            let win = Verdict::Win(moves);
            [verdict(win, variant), sign(win, variant), in_moves(moves, variant)]
        };
        assert_eq!(told(3, Variant::default()), ["win in 3", "W3", "in 3 moves"]);
        assert_eq!(told(2, Variant::Ultimate), ["win in 2", "W2", "in 2 moves"]);
        assert_eq!(told(3, Variant::Ultimate), ["sure win", "W", "within 3 moves"]);
    }
}
