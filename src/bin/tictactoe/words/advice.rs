//! The wording of the coach's tips, simple enough for a child.

use tictactoe::coach::{Chances, Idea, Lead, Reason, Spot, Tip, Variation, Verdict};

use tictactoe::{Cell, Mark};

use super::{Narrator, counts, row};
use crate::text::count;

/// The largest number of candidate moves for which the coach lists every one with its verdict,
/// provided that all the verdicts are proven.
const MAX_SPOTS_LISTED: usize = 25;
/// The number of best moves that the coach lists when there are too many candidates, or not all
/// their verdicts are proven.
const BEST_SPOTS_LISTED: usize = 3;

/// Returns the moves worth listing to the player, from the candidates `spots` sorted best first:
/// all of them if they are few and all have proven results, and otherwise the best few.
pub fn notable(spots: &[Spot]) -> &[Spot] {
    let all = spots.len() <= MAX_SPOTS_LISTED
        && spots.iter().all(|spot| spot.verdict != Verdict::Unproven);
    if all { spots } else { &spots[..BEST_SPOTS_LISTED.min(spots.len())] }
}

/// Returns the verb that opens a tip: "Play" for a proven win or draw, a block or a forced move,
/// and "Try" for a guess or a lost position.
fn verb(tip: &Tip) -> &'static str {
    let is_forced = tip.variations.get(1).is_some_and(|next| next.verdict.value() == Some(-1))
        || tip.lead == Some(Lead::Forced);
    match tip.verdict {
        Verdict::Loss(_) => "Try",
        Verdict::Unproven if tip.reason != Reason::Blocks && !is_forced => "Try",
        Verdict::Win(_) | Verdict::Draw | Verdict::Unproven => "Play",
    }
}

/// Formats `chances` as a percentage such as `62%`, or as a proven result such as `a sure win`.
pub fn worth(chances: Chances) -> String {
    match chances.percent() {
        0 => "a sure loss".into(),
        100 => "a sure win".into(),
        _ if chances.is_proven() => "a sure draw".into(),
        percent => format!("{percent}%"),
    }
}

impl Narrator {
    /// Returns the full text of `tip` for `mark`: the advised move, the reason, and how it compares
    /// with the next best move.
    pub fn tip(self, tip: &Tip, mark: Mark) -> String {
        let advice = self.advice(tip, mark);
        match self.comparison(tip) {
            Some(comparison) => format!("{advice} {comparison}"),
            None => advice,
        }
    }

    fn advice(self, tip: &Tip, mark: Mark) -> String {
        let them = !mark;
        let spot = self.name(tip.cell);
        let why = self.why(tip, mark).map(|why| format!(": {why}"));
        let is_only = tip.lead == Some(Lead::Only)
            && tip.reason != Reason::Blocks
            && !self.variant.has_spot_numbers();
        match tip.verdict {
            Verdict::Loss(moves) if !self.variant.has_spot_numbers() => {
                format!(
                    "Whatever you do, {them} can win within {}. Try {spot}, and hope for a mistake.",
                    count(moves, "move")
                )
            }
            Verdict::Loss(_) => {
                format!("This is lost if {them} plays well, but {spot} holds out longest.")
            }
            _ if tip.idea == Some(Idea::AnyMoveIsSafe) && !self.variant.has_spot_numbers() => {
                format!("With good play every move here ends in a draw, so try {spot}.")
            }
            _ if tip.idea == Some(Idea::AnyMoveIsSafe) => {
                format!("Any move is safe here, so try {spot}.")
            }
            Verdict::Win(moves @ 2..) if !self.variant.is_misere() => {
                let why = why.unwrap_or(format!(", whatever {them} does"));
                format!("Play {spot} to win {}{why}.", counts::in_moves(moves, self.variant))
            }
            Verdict::Draw | Verdict::Unproven if is_only => {
                format!(
                    "{} {spot}, the only move that works{}.",
                    verb(tip),
                    why.unwrap_or_default()
                )
            }
            _ => format!("{} {spot}{}.", verb(tip), why.unwrap_or_default()),
        }
    }

    /// Returns a sentence that compares the tip's move with the next best. Returns `None` if there
    /// is nothing to compare, or no need to: the position is won or lost, the move blocks a threat,
    /// or every move draws.
    fn comparison(self, tip: &Tip) -> Option<String> {
        let (best, others) = tip.variations.split_first()?;
        let is_settled = matches!(tip.verdict, Verdict::Win(_) | Verdict::Loss(_))
            || tip.reason == Reason::Blocks
            || tip.idea == Some(Idea::AnyMoveIsSafe);
        let own = best.chances.filter(|_| !is_settled).map(worth);
        let loses = |other: &Variation| other.verdict.value() == Some(-1);
        let next = others.first().filter(|_| !is_settled)?;
        if loses(next) {
            let chances = own.map(|own| format!(" Your chances: {own}.")).unwrap_or_default();
            return Some(format!("Every other move loses.{chances}"));
        }
        let own = own?;
        Some(match tip.lead? {
            Lead::Shared => {
                let alike = others.iter().take_while(|other| other.is_as_good_as(best));
                let names: Vec<_> = alike.map(|other| self.name(other.cell)).collect();

                let rest = if others.iter().any(loses) { " Every other move loses." } else { "" };
                let same =
                    if best.verdict == Verdict::Draw { "the same" } else { "about the same" };
                format!("Your chances: {own}, and {same} with {}.{rest}", names.join(" or "))
            }
            lead => {
                let against = format!(
                    "{own}, against {} with {}.",
                    worth(next.chances?),
                    self.name(next.cell)
                );
                let clearly = if lead == Lead::Clear { "It is clearly best. " } else { "" };
                format!("{clearly}Your chances: {against}")
            }
        })
    }

    /// Returns alternative wordings of `tip`, from the longest to the shortest.
    pub fn tip_wordings(self, tip: &Tip, mark: Mark) -> Vec<String> {
        let move_alone = format!("{} {}", verb(tip), self.name(tip.cell));
        let why = self.why(tip, mark);
        let mut wordings = vec![self.tip(tip, mark), self.advice(tip, mark)];
        wordings.extend(why.map(|why| format!("{move_alone}: {why}.")));
        wordings.push(format!("{move_alone}."));
        wordings
    }

    /// Formats `cells` as a space-separated list of moves, such as `h8 i9 g7`.
    pub fn moves(self, cells: &[Cell]) -> String {
        cells.iter().map(|&cell| self.short_name(cell)).collect::<Vec<_>>().join(" ")
    }

    /// Returns a sentence for the line-by-line interface that lists the moves expected after `mark`
    /// plays `cells[0]`, named as they are typed. Returns `None` if `cells` has no later moves.
    pub fn expected(self, mut mark: Mark, cells: &[Cell]) -> Option<String> {
        let (&first, rest) = cells.split_first().filter(|(_, rest)| !rest.is_empty())?;
        let start = format!("After {mark} takes {}", self.name(first));
        let mut moves = Vec::new();
        for &cell in rest {
            mark = !mark;
            moves.push(format!("{mark} {}", self.short_name(cell)));
        }
        Some(format!("{start}, it could go: {}.", moves.join(", ")))
    }

    /// Returns a clause, to follow a colon, that says what the tip's move does for `mark`. Returns
    /// `None` if the search found no reason.
    pub fn why(self, tip: &Tip, mark: Mark) -> Option<String> {
        let them = !mark;
        let line = tip.lines.first().zip(self.variant.as_row());
        let line = line.map(|(&line, rules)| row::line_in_words(rules, line, self.keypad));
        let line = line.unwrap_or_default();
        let is_classic = self.variant.has_spot_numbers();
        Some(match (tip.reason, tip.idea) {
            (Reason::WinsNow, _) if tip.lines.is_empty() => {
                "it wins a third board in a row, and the game".into()
            }
            (Reason::WinsNow, _) => format!("it finishes the {line}, and wins"),
            (Reason::Blocks, _) => format!("it blocks {them}'s {line}"),
            (Reason::Forks, None) => format!("it makes two threats, and {them} can block only one"),
            (Reason::StopsFork, _) => {
                format!("it stops a fork, where {them} makes two threats at once")
            }
            (Reason::ForcesLine(1), _) => format!("every spot left then gives {them} a line"),
            (Reason::ForcesLine(moves), _) => {
                format!("it forces {them} to make a line within {moves} moves")
            }
            (Reason::AvoidsLine, _) if is_classic => format!("it keeps clear of the {line}"),
            (_, Some(idea)) => self.idea(idea, mark)?,
            (Reason::Stubborn(_), _) => "it holds out longest".into(),
            (Reason::ForcesWin(_), _) if is_classic => format!("{them} cannot stop every line"),
            _ if is_classic && self.variant.is_misere() => {
                "it leaves you safe spots for later".into()
            }
            _ if is_classic => "it keeps the most lines open".into(),
            _ if tip.lead == Some(Lead::Forced) => "it is the only spot that you may take".into(),
            _ if tip.verdict == Verdict::Draw => "it keeps the draw".into(),
            _ => return None,
        })
    }

    /// Formats each spot with its verdict, as in `5 win in 2; 4 draw; try h8, then i9`. Unproven
    /// spots are listed as moves to try.
    pub fn spots(self, spots: &[Spot]) -> String {
        let mut entries = Vec::new();
        for alike in
            spots.chunk_by(|one, next| [one.verdict, next.verdict] == [Verdict::Unproven; 2])
        {
            let names: Vec<_> = alike.iter().map(|spot| self.name(spot.cell)).collect();
            entries.push(match alike[0].verdict {
                Verdict::Unproven => format!("try {}", names.join(", then ")),
                proven => format!("{} {}", names[0], counts::verdict(proven, self.variant)),
            });
        }
        entries.join("; ")
    }
}
