//! What the coach shows on the board.

use tictactoe::coach::{Idea, Spot, Threat, Tip, Variation, Verdict};
use tictactoe::variant::Variant;
use tictactoe::{Cell, Line};

use crate::theme::Tone;
use crate::words::continuation::Continuation;
use crate::words::{advice, counts};

/// With more lines than this, a tint would cover the fight.
const MOST_TINTED_LINES: usize = 2;

#[derive(Default)]
pub struct Overlay {
    /// The one move that is advised, for the side to move.
    pub tip: Option<Cell>,
    /// The lines that the coach speaks of.
    pub tinted: Vec<(Line, Tone)>,
    /// The moves that are expected next. They cover any labels.
    pub continuation: Option<Continuation>,
    /// For empty cells.
    pub labels: Vec<Label>,
    /// Whether taken spots show their numbers too, since a sentence may name one.
    pub numbers_taken_spots: bool,
    /// Whether each mark shows the number of its move.
    pub numbers_moves: bool,
}

pub struct Label {
    pub cell: Cell,
    /// The longest first.
    pub wordings: Vec<String>,
    pub tone: Tone,
    pub is_guess: bool,
}

impl Label {
    pub fn fitting(&self, width: u16) -> &str {
        let fitting = self.wordings.iter().find(|wording| wording.len() <= width.into());
        fitting.or(self.wordings.last()).map_or("", String::as_str)
    }
}

impl Overlay {
    pub fn add_tip(&mut self, tip: &Tip) {
        self.tip = Some(tip.cell);
        if tip.lines.len() <= MOST_TINTED_LINES
            && !matches!(tip.idea, Some(Idea::Builds(_) | Idea::Hinders(_)))
        {
            self.tinted.extend(tip.lines.iter().map(|&line| (line, Tone::Advice)));
        }
    }

    /// Draws `continuation`, if there is one, and returns the caption's `wordings` to go with it.
    pub fn add_continuation(
        &mut self,
        continuation: Option<Continuation>,
        wordings: Vec<String>,
    ) -> Vec<String> {
        self.continuation = continuation;
        match &self.continuation {
            Some(continuation) => continuation.explained_in(wordings),
            None => wordings,
        }
    }

    /// A proven verdict, or for an unproven spot only its place among the guesses.
    pub fn add_spots(&mut self, spots: &[Spot], variant: Variant) {
        for (rank, spot) in (1..).zip(spots) {
            let tone = match spot.verdict {
                Verdict::Win(_) => Tone::Advice,
                Verdict::Loss(_) => Tone::Warning,
                Verdict::Draw | Verdict::Unproven => Tone::Strong,
            };
            let is_guess = spot.verdict == Verdict::Unproven;
            let short =
                if is_guess { format!("{rank}?") } else { counts::sign(spot.verdict, variant) };
            let long = (!is_guess).then(|| counts::verdict(spot.verdict, variant));
            let wordings = long.into_iter().chain([short.clone(), short[..1].into()]).collect();
            self.labels.push(Label { cell: spot.cell, wordings, tone, is_guess });
        }
    }

    /// The chances of each unproven move, or in a narrow cell its rank. There is none on a cell that
    /// is `covered`.
    pub fn add_chances(&mut self, variations: &[Variation], covered: Option<Cell>) {
        for (rank, &Variation { cell, chances, .. }) in (1_u8..).zip(variations) {
            let Some(chances) = chances.filter(|chances| !chances.is_proven()) else { continue };
            let wordings = vec![advice::worth(chances), rank.to_string()];
            self.labels.retain(|label| label.cell != cell);
            self.labels.push(Label { cell, wordings, tone: Tone::Advice, is_guess: false });
        }
        self.labels.retain(|label| Some(label.cell) != covered);
    }

    pub fn add_threats(&mut self, threats: &[Threat]) {
        self.tinted.extend(threats.iter().map(|threat| (threat.line, threat.mark.into())));
    }
}
