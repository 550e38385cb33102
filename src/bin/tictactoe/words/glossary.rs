//! Detects sentences that use the term "open three", the one term that a player may not know, so
//! that it can be explained on first use.

use tictactoe::coach::{Attack, Fault, Gain, Idea, Prize, Reason, ReviewedMove, Tip, Verdict};

use super::{Narrator, critique};

/// Returns whether the reason given for `tip` mentions an open three.
pub fn is_in_reason(tip: &Tip) -> bool {
    // A tip's text describes `tip.idea` only if `tip.reason` is none of these, which have their own
    // wording.
    let is_idea_shown = !matches!(
        tip.reason,
        Reason::WinsNow | Reason::Blocks | Reason::StopsFork | Reason::ForcesLine(_)
    );
    is_idea_shown
        && match tip.idea {
            Some(Idea::StopsOpenLine) => true,
            Some(Idea::Gains(gain) | Idea::Prevents(gain, _)) => is_in_gain(gain),
            _ => false,
        }
}

/// Returns whether the text of `tip` mentions an open three. A tip in a lost position gives no
/// reason, so it never does.
pub fn is_in_tip(tip: &Tip) -> bool {
    !matches!(tip.verdict, Verdict::Loss(_)) && is_in_reason(tip)
}

/// Returns whether the description of the fault in `played` mentions an open three.
pub fn is_in_fault(played: &ReviewedMove) -> bool {
    match critique::fault_to_mention(played) {
        Some(Fault::Ignores(attack, _)) => attack != Attack::Five,
        Some(Fault::Allows(gain) | Fault::Misses(gain)) => is_in_gain(gain),
        Some(Fault::MissesWin(_)) => is_in_win(&played.best),
        Some(Fault::AllowsWin(_)) => played.reply.as_ref().is_some_and(is_in_win),
        Some(
            Fault::BlocksWrongSide | Fault::BlocksWrongCell | Fault::Wastes(Attack::OpenThree, _),
        ) => true,
        _ => false,
    }
}

/// Returns whether the suggestion of a better move than `played` mentions an open three.
pub fn is_in_better_move(played: &ReviewedMove) -> bool {
    critique::suggests_better_move(played) && is_in_reason(&played.best)
}

/// Returns whether the description of the forced win that `tip` starts mentions an open three.
fn is_in_win(tip: &Tip) -> bool {
    matches!(tip.idea, Some(Idea::Gains(gain)) if is_in_gain(gain))
}

fn is_in_gain(gain: Gain) -> bool {
    matches!(gain.prize, Prize::Attack(Attack::OpenThree | Attack::DoubleThree | Attack::FourThree))
}

impl Narrator {
    /// Returns the sentence that defines an open three, or `None` in three in a row, which has no
    /// such term.
    pub fn open_three_meaning(self) -> Option<String> {
        let three = (self.variant.win_length() > 3).then(|| self.length_word(2))?;
        Some(format!("An open {three} is {three} in a line with room at both ends."))
    }

    /// Prepends to `wordings`, the alternative texts of a message, a longer version of the first
    /// one that also defines an open three. Adds nothing to an empty list, or in three in a row.
    pub fn with_meaning(self, mut wordings: Vec<String>) -> Vec<String> {
        let explained = wordings.first().zip(self.open_three_meaning());
        let explained = explained.map(|(words, meaning)| format!("{words} {meaning}"));
        wordings.splice(..0, explained);
        wordings
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tictactoe::Limits;
    use tictactoe::coach::Coach;
    use tictactoe::variant::{Game, Variant};

    use super::*;

    #[test]
    fn the_term_is_found_in_exactly_the_sentences_that_use_it() {
        let moves = "h8 i9 i8 a1 j8 a15 g9 g8 j7 o1 h7 j9 o15 h9 b2 k9 c3 l9";
        let game = Game::replay(moves, Variant::default()).unwrap();
        let narrator = Narrator::plain(&game);
        let mut uses = 0;
        for played in Coach::default().review(&game, &Limits::new(Duration::ZERO), |_| ()).unwrap()
        {
            for (sentence, is_found) in [
                (narrator.tip(&played.best, played.mark), is_in_tip(&played.best)),
                (critique::explained(&played, narrator), is_in_fault(&played)),
                (
                    critique::better_move(&played, narrator).unwrap_or_default(),
                    is_in_better_move(&played),
                ),
            ] {
                assert_eq!(sentence.contains("open three"), is_found, "{sentence}");
                uses += usize::from(is_found);
            }
        }
        assert!(uses > 1);
    }
}
