//! The coach's annotations on the board: tips, highlighted lines, continuations and labels.

use tictactoe::coach::{Idea, Spot, Threat, Tip, Variation, Verdict};
use tictactoe::variant::Variant;
use tictactoe::{Cell, Line};

use crate::theme::Tone;
use crate::words::continuation::Continuation;
use crate::words::{advice, counts};

/// The maximum number of board lines (rows of cells) that a tip highlights. A tip with more
/// highlights none, since they would obscure the position.
const MAX_TINTED_LINES: usize = 2;

/// The coach's annotations to draw on the board.
#[derive(Default)]
pub struct Overlay {
    /// The move advised for the side to move, if any.
    pub tip: Option<Cell>,
    /// The board lines (rows of cells) to highlight for a tip or a threat, each with its colour.
    pub tinted: Vec<(Line, Tone)>,
    /// The expected next moves, drawn as numbered marks. They hide any tip or label in the same
    /// cells.
    pub continuation: Option<Continuation>,
    /// The labels to draw in empty cells, such as verdicts and chances.
    pub labels: Vec<Label>,
    /// Whether occupied 3x3 spots show their spot numbers where there is room, because the text
    /// under the board may refer to one.
    pub numbers_taken_spots: bool,
    /// Whether each mark shows the number of its move.
    pub numbers_moves: bool,
}

/// A short text in an empty cell that rates a move there.
pub struct Label {
    pub cell: Cell,
    /// Alternative texts for a cell's label, longest first. The first that fits the cell is drawn.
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
        if tip.lines.len() <= MAX_TINTED_LINES
            && !matches!(tip.idea, Some(Idea::Builds(_) | Idea::Hinders(_)))
        {
            self.tinted.extend(tip.lines.iter().map(|&line| (line, Tone::Advice)));
        }
    }

    /// Sets the expected next moves to draw as numbered marks. Returns `wordings`, the alternative
    /// texts of the caption, preceded by one that explains the numbers if there are any to draw.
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

    /// Labels the cell of each candidate move in `spots`, given best first, with its result if
    /// proven, or else its rank in the list, as in `2?`.
    pub fn add_spots(&mut self, spots: &[Spot], variant: Variant) {
        for (rank, spot) in (1..).zip(spots) {
            let tone = match spot.verdict {
                Verdict::Win(_) => Tone::Advice,
                Verdict::Loss(_) => Tone::Warning,
                Verdict::Draw | Verdict::Unproven => Tone::Strong,
            };
            let is_guess = spot.verdict == Verdict::Unproven;
            let short = if is_guess {
                format!("{rank}?")
            } else {
                counts::abbreviation(spot.verdict, variant)
            };
            let long = (!is_guess).then(|| counts::verdict(spot.verdict, variant));
            let wordings = long.into_iter().chain([short.clone(), short[..1].into()]).collect();
            self.labels.push(Label { cell: spot.cell, wordings, tone, is_guess });
        }
    }

    /// Labels the first move of each of `variations`, given best first, with its winning chances,
    /// or its rank in a narrow cell. Skips proven moves, and replaces any earlier label. Then
    /// removes any label from `covered`, the cell in which the cursor would partly hide it.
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
