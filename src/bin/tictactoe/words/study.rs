//! The text of the analysis board, where the player tries moves and sees the coach's evaluations.

use tictactoe::Cell;
use tictactoe::coach::{Chances, Grade, Lead, Variation, Verdict};
use tictactoe::variant::{Game, Variant};

use super::{Narrator, advice, counts};
use crate::text::capitalised;

/// A move and its value for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct MoveValue {
    pub cell: Cell,
    pub verdict: Verdict,
    pub chances: Chances,
}

/// A move that the player tried on the analysis board, with the move played in the game and the
/// best move from the same position.
pub struct Comparison {
    /// The position from which the player's move is compared with the game's move and the best
    /// move.
    pub game: Game,
    pub own: MoveValue,
    /// The move that was played from this position in the game being analysed, if there is one with
    /// a known value.
    pub played: Option<MoveValue>,
    pub best: Option<MoveValue>,
}

impl Comparison {
    pub fn is_poor(&self) -> bool {
        self.best.is_some_and(|best| Grade::of(best.chances, self.own.chances) > Grade::Good)
    }
}

/// Formats a move's value: its chances if unproven, such as `58%`, or else its verdict, such as
/// `win in 3`.
pub fn figure(verdict: Verdict, chances: Option<Chances>, variant: Variant) -> String {
    match chances {
        Some(chances) if verdict == Verdict::Unproven => advice::worth(chances),
        _ => counts::verdict(verdict, variant),
    }
}

impl MoveValue {
    /// Formats the value for use in a sentence, such as `58%` or `a win in 3`.
    pub fn in_words(self, variant: Variant) -> String {
        let article = if self.verdict == Verdict::Unproven { "" } else { "a " };
        format!("{article}{}", figure(self.verdict, Some(self.chances), variant))
    }
}

impl Narrator {
    /// Returns three alternative texts, longest first, that compare a move tried on the analysis
    /// board with the one played in the game. The best move is mentioned only if `shows_best` is
    /// set.
    pub fn compare(self, comparison: &Comparison, shows_best: bool) -> Vec<String> {
        let Comparison { own, played, best, .. } = *comparison;
        let name = |valued: MoveValue| Self::new(&comparison.game, self.keypad).name(valued.cell);
        let worth = format!("gives {} {}", comparison.game.to_move(), own.in_words(self.variant));
        let yours = format!("Your move, {}, {worth}.", name(own));
        let game = played.map(|played| {
            format!(" The game's move, {}, gave {}.", name(played), played.in_words(self.variant))
        });
        let game = game.unwrap_or_default();
        let full = match best.filter(|_| shows_best) {
            Some(best) if best.cell == own.cell => {
                format!("Your move, {}, is best: it {worth}.{game}", name(own))
            }
            Some(best) if best.in_words(self.variant) == own.in_words(self.variant) => {
                format!("Your move, {}, is as good as any: it {worth}.{game}", name(own))
            }
            Some(best) if played.is_some_and(|played| played.cell == best.cell) => {
                format!("{yours}{game} That was best.")
            }
            Some(best) => {
                format!(
                    "{yours}{game} The best, {}, gives {}.",
                    name(best),
                    best.in_words(self.variant)
                )
            }
            None => format!("{yours}{game}"),
        };
        vec![full, format!("{yours}{game}"), yours]
    }

    /// Returns a sentence that says how far the `best` move is ahead of the others, such as
    /// `5 is clearly best.` `lead` is that margin; if it is `None`, so is the result.
    pub fn lead(self, best: &Variation, lead: Option<Lead>) -> Option<String> {
        let spot = self.name(best.cell);
        let subject =
            if self.variant == Variant::Ultimate { capitalised(&spot) } else { spot.clone() };
        Some(match (lead?, best.verdict) {
            (_, Verdict::Loss(_)) => "Every move loses.".into(),
            (Lead::Forced, _) => format!("{subject} is the only legal move."),
            (Lead::Only, Verdict::Win(_)) => format!("Only {spot} wins."),
            (Lead::Only, _) => format!("{subject} is the only move that works."),
            (Lead::Clear | Lead::Slight, Verdict::Win(_)) => {
                format!("Only {spot} is proven to win.")
            }
            (Lead::Clear, _) => format!("{subject} is clearly best."),
            (Lead::Slight, _) => format!("{subject} looks a little better than the rest."),
            (Lead::Shared, Verdict::Win(_)) => "More than one move wins.".into(),
            (Lead::Shared, Verdict::Draw) => "More than one move draws.".into(),
            (Lead::Shared, _) => format!("{subject} is best, and others are close."),
        })
    }
}
