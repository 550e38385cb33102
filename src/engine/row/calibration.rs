//! From the engine's scores to the chances of strong play. The numbers are fitted to self-play.

use crate::board::Rules;
use crate::engine::Chances;
use crate::engine::chances::logistic;
use crate::engine::network::log_odds;
use crate::engine::score::Score;

/// Scales the log-odds, where most games are won.
const FACTOR: f64 = 1.02;
/// Where many are drawn: the log-odds of a lead that wins half the time, and how fast that rises.
const WINNING_LEAD: f64 = 1.3;
const STEEPNESS: f64 = 3.0;

/// Five in a row needs 14x14 to be mostly won, and six needs more room than any board has.
fn is_drawish(rules: Rules) -> bool {
    match rules.win_length() {
        ..=4 => false,
        5 => rules.area() < 14 * 14,
        6.. => true,
    }
}

/// Of the side that has `score`, which is an estimate.
pub(super) fn chances(rules: Rules, score: Score) -> Chances {
    let lead = log_odds(score);
    if !is_drawish(rules) {
        return Chances::expecting(logistic(FACTOR * lead));
    }
    let win = logistic(STEEPNESS * (lead - WINNING_LEAD));
    let loss = logistic(STEEPNESS * (-lead - WINNING_LEAD));
    Chances::expecting(0.5 + (win - loss) / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::network::ONE;

    #[test]
    fn on_a_drawish_board_a_small_lead_is_worth_little_and_a_large_one_wins() {
        let percent = |side, score| chances(Rules::new(side, side).unwrap(), score).percent();
        assert_eq!([percent(15, ONE / 2), percent(9, ONE / 2)], [62, 54]);
        assert_eq!([percent(15, -ONE / 2), percent(9, -ONE / 2)], [38, 46]);
        assert_eq!([percent(15, 3 * ONE), percent(9, 3 * ONE)], [96, 99]);
    }
}
