//! The wording of how many moves a proven win or loss takes. A count is stated as exact only if it
//! is known to be the shortest.

use tictactoe::coach::Verdict;
use tictactoe::variant::Variant;

use crate::text::count;

/// The longest win or loss, in moves of one side, whose count is exact on every board. Except on
/// 3x3 the search stops at its first proof, so a longer count is only an upper bound.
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

/// Returns an abbreviated verdict for a narrow space, such as `W2`, `W`, `D`, `L1`, `L` or `?`.
pub fn abbreviation(verdict: Verdict, variant: Variant) -> String {
    match verdict {
        Verdict::Win(moves) if is_exact(moves, variant) => format!("W{moves}"),
        Verdict::Loss(moves) if is_exact(moves, variant) => format!("L{moves}"),
        Verdict::Win(_) => "W".into(),
        Verdict::Loss(_) => "L".into(),
        Verdict::Draw => "D".into(),
        Verdict::Unproven => "?".into(),
    }
}

/// Returns a phrase to follow "win": `in 2 moves` for an exact count, or `within 7 moves` for an
/// upper bound.
pub fn in_moves(moves: u8, variant: Variant) -> String {
    let word = if is_exact(moves, variant) { "in" } else { "within" };
    format!("{word} {}", count(moves, "move"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_that_may_not_be_the_shortest_is_not_given_as_exact() {
        let describe = |moves, variant| {
            let win = Verdict::Win(moves);
            [verdict(win, variant), abbreviation(win, variant), in_moves(moves, variant)]
        };
        assert_eq!(describe(3, Variant::default()), ["win in 3", "W3", "in 3 moves"]);
        assert_eq!(describe(2, Variant::Ultimate), ["win in 2", "W2", "in 2 moves"]);
        assert_eq!(describe(3, Variant::Ultimate), ["sure win", "W", "within 3 moves"]);
    }
}
