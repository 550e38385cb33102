//! What the coach shows on the board.

use tictactoe::coach::{Spot, Threat, Tip, Verdict};
use tictactoe::{Cell, Line, Mark};

use crate::play::advice;
use crate::theme::Tone;

#[derive(Default)]
pub struct Overlay {
    pub lines: Vec<(Line, Tone)>,
    /// For empty cells. Of two for one cell, the first is shown.
    pub labels: Vec<Label>,
    /// Whether moves are numbered, in which case the spots are not.
    pub has_sequence: bool,
}

pub struct Label {
    pub cell: Cell,
    /// A faint mark, for a move that might be made.
    pub ghost: Option<Mark>,
    /// The longest first.
    pub wordings: Vec<String>,
    pub tone: Tone,
}

impl Label {
    pub fn fitting(&self, width: u16) -> &str {
        let fitting = self.wordings.iter().find(|wording| wording.len() <= width.into());
        fitting.or(self.wordings.last()).map_or("", String::as_str)
    }
}

impl Overlay {
    /// A move for `mark`, and the moves that follow it in a forced win.
    pub fn add_tip(&mut self, tip: &Tip, mark: Mark) {
        self.add_line_of_play(tip, mark, "tip");
    }

    /// The winning answer by `mark` to a mistake.
    pub fn add_reply(&mut self, reply: &Tip, mark: Mark) {
        self.add_line_of_play(reply, mark, "wins");
    }

    fn add_line_of_play(&mut self, tip: &Tip, mark: Mark, word: &str) {
        self.lines.extend(tip.lines.iter().map(|&line| (line, Tone::Line)));
        self.add_moves(
            if tip.sequence.is_empty() { std::slice::from_ref(&tip.cell) } else { &tip.sequence },
            mark,
            word,
        );
    }

    /// Moves of both sides, of which `mark` makes the first. They are `1st` and `2nd`, since a bare
    /// digit is the name of a spot.
    /// A move on its own has `word` instead.
    pub fn add_moves(&mut self, cells: &[Cell], mark: Mark, word: &str) {
        if let [cell] = *cells {
            return self.labels.push(Label {
                cell,
                ghost: Some(mark),
                wordings: vec![word.into(), "*".into()],
                tone: Tone::Line,
            });
        }
        self.has_sequence = true;
        for (number, (&cell, mark)) in
            (1..).zip(cells.iter().zip([mark, !mark].into_iter().cycle()))
        {
            let ending = ["st", "nd", "rd"]
                .get(if number / 10 == 1 { 3 } else { (number + 9) % 10 })
                .unwrap_or(&"th");
            let wordings = vec![format!("{number}{ending}"), number.to_string()];
            self.labels.push(Label { cell, ghost: Some(mark), wordings, tone: mark.into() });
        }
    }

    /// A proven verdict, or for an unproven spot only its place among the guesses.
    pub fn add_spots(&mut self, spots: &[Spot]) {
        for (rank, spot) in (1..).zip(spots) {
            let (short, tone) = match spot.verdict {
                Verdict::Win(moves) => (format!("W{moves}"), Tone::Line),
                Verdict::Draw => ("D".into(), Tone::Strong),
                Verdict::Loss(moves) => (format!("L{moves}"), Tone::Warning),
                Verdict::Unproven => (format!("{rank}?"), Tone::Strong),
            };
            let long = (spot.verdict != Verdict::Unproven).then(|| advice::verdict(spot.verdict));
            let wordings = long.into_iter().chain([short.clone(), short[..1].into()]).collect();
            self.labels.push(Label { cell: spot.cell, ghost: None, wordings, tone });
        }
    }

    pub fn add_threats(&mut self, threats: &[Threat]) {
        self.lines.extend(threats.iter().map(|threat| (threat.line, threat.mark.into())));
    }
}
