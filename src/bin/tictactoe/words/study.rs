//! What the analysis board says.

use tictactoe::Cell;
use tictactoe::coach::{Chances, Lead, Variation, Verdict};

use super::{Narrator, advice};

/// A move, and what it is worth to the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Valued {
    pub cell: Cell,
    pub verdict: Verdict,
    pub chances: Chances,
}

pub struct Comparison {
    pub own: Valued,
    /// The game's move in its place.
    pub played: Option<Valued>,
    pub best: Option<Valued>,
}

/// `58%` or `win in 3`.
pub fn figure(verdict: Verdict, chances: Option<Chances>) -> String {
    match chances {
        Some(chances) if verdict == Verdict::Unproven => advice::worth(chances),
        _ => advice::verdict(verdict),
    }
}

impl Valued {
    /// `58%` or `a win in 3`.
    pub fn in_words(self) -> String {
        let article = if self.verdict == Verdict::Unproven { "" } else { "a " };
        format!("{article}{}", figure(self.verdict, Some(self.chances)))
    }
}

impl Narrator {
    /// At length and in brief. The best move is named only if `shows_best`.
    pub fn compare(self, comparison: &Comparison, shows_best: bool) -> Vec<String> {
        let Comparison { own, played, best } = *comparison;
        let name = |valued: Valued| self.short_name(valued.cell);
        let yours = format!("Your {} gives {}", name(own), own.in_words());
        let game = played
            .map(|played| format!(", and the game's {} gave {}", name(played), played.in_words()));
        let game = game.unwrap_or_default();
        let full = match best.filter(|_| shows_best) {
            Some(best) if best.cell == own.cell => format!("{yours}, which is best{game}."),
            Some(best) if played.is_some_and(|played| played.cell == best.cell) => {
                format!("{yours}{game}, which is best.")
            }
            Some(best) => {
                format!("{yours}{game}; the best, {}, gives {}.", name(best), best.in_words())
            }
            None => format!("{yours}{game}."),
        };
        vec![full, format!("{yours}{game}."), format!("{yours}.")]
    }

    /// How the `best` move stands to the others.
    pub fn lead(self, best: &Variation, lead: Option<Lead>) -> Option<String> {
        let spot = self.short_name(best.cell);
        Some(match (lead?, best.verdict) {
            (_, Verdict::Loss(_)) => "Every move loses.".into(),
            (Lead::Forced, _) => format!("{spot} is the only legal move."),
            (Lead::Only, Verdict::Win(_)) => format!("Only {spot} wins."),
            (Lead::Only, _) => format!("{spot} is the only move that works."),
            (Lead::Clear, Verdict::Win(_)) => format!("Only {spot} is proven to win."),
            (Lead::Clear, _) => format!("{spot} is clearly best."),
            (Lead::Shared, Verdict::Win(_)) => "More than one move wins.".into(),
            (Lead::Shared, _) => format!("{spot} is good, and so are other moves."),
        })
    }
}
