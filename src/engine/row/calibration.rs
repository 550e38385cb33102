//! Converts the engine's scores to winning chances under strong play. The constants are fitted to
//! self-play.

use crate::board::Rules;
use crate::engine::Chances;
use crate::engine::chances::logistic;
use crate::engine::network::log_odds;
use crate::engine::score::Score;

/// The factor applied to a score's log-odds to get chances, on boards where most games are
/// decisive.
const DECISIVE_SCALE: f64 = 1.02;
/// The score, in log-odds, at which a side wins half its games on boards where many are drawn.
const WINNING_LEAD: f64 = 1.3;
/// The slope of the logistic curve from a score's log-odds to win probability, on boards where many
/// games are drawn.
const STEEPNESS: f64 = 3.0;

/// Returns whether many games under `rules` are drawn. Five in a row is mostly decisive only from
/// 14x14 up, and six in a row needs more room than any board has.
fn is_drawish(rules: Rules) -> bool {
    match rules.win_length() {
        ..=4 => false,
        5 => rules.area() < 14 * 14,
        6.. => true,
    }
}

/// Returns the chances of the side whose estimated (not proven) score is `score`.
pub(super) fn chances(rules: Rules, score: Score) -> Chances {
    let lead = log_odds(score);
    if !is_drawish(rules) {
        return Chances::expecting(logistic(DECISIVE_SCALE * lead));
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
