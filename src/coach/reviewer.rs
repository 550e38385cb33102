//! Going through a game, and measuring each move against the best.
//!
//! A search sees a little further from each later position, so the chances of two positions in a
//! row are not alike. Before a move is blamed, the best move in its place is therefore played and
//! searched in just the same way. No search here looks at the time.

use std::time::Duration;

use crate::board::Cell;
use crate::engine::row::is_big_empty_board;
use crate::engine::{Aim, Assessment, Chances, Clock, Limits, Searcher, Spot, Verdict};
use crate::variant::{Game, Variant};

use super::effort;
use super::explain::{best_of, explain, has_own_ideas, with_sequence};
use super::fault::fault;
use super::grade::Grade;
use super::idea::Idea;
use super::review::{Fault, ReviewedMove};
use super::row_move::RowMove;

/// How many moves are tried as the best, where each turns out to lose by force.
const MOST_CHECKS: usize = 3;
/// On a board with no more cells than this, the counts of wins and losses are exact.
const EXACT_CELLS: usize = 16;
/// Where a proof of one move would otherwise blame another, a search is four times as long. A short
/// one is made longer still, up to this many nodes, since a proof takes what it takes.
const CLOSER_LOOK: u64 = 600_000;
/// However little time there is, a search gets so many nodes.
const FEWEST_NODES: u64 = 500;

pub(super) struct Reviewer<'a> {
    searcher: &'a mut Searcher,
    limits: &'a Limits,
    /// For one search. A poor move takes two or more.
    nodes: u64,
    /// Whether the position after the move in hand has had a closer look. Then, as where that move is
    /// proven to lose, the best move gets one too.
    has_hindsight: bool,
}

impl<'a> Reviewer<'a> {
    /// Quick enough that a long game is not a long wait.
    pub fn of_game(searcher: &'a mut Searcher, variant: Variant, limits: &'a Limits) -> Self {
        Self {
            searcher,
            limits,
            nodes: (effort::nodes(variant, limits) / 4).max(FEWEST_NODES),
            has_hindsight: false,
        }
    }

    /// For a single move, which may have it all: a share after the move, and two for each check.
    pub fn of_move(searcher: &'a mut Searcher, variant: Variant, limits: &'a Limits) -> Self {
        let shares = 2 * MOST_CHECKS as u64 + 1;
        Self {
            searcher,
            limits,
            nodes: (effort::nodes(variant, limits) / shares).max(FEWEST_NODES),
            has_hindsight: false,
        }
    }

    pub fn review(
        &mut self,
        mut game: Game,
        mut progress: impl FnMut(&ReviewedMove),
    ) -> Option<Vec<ReviewedMove>> {
        let mut next = self.assess(&game, None);
        let mut moves = Vec::new();
        // Backward, so that what is proven about a position is known to the one before it.
        while let Some(cell) = game.undo() {
            let (reviewed, found) = self.judge(&game, cell, &next)?;
            if self.limits.is_stopped() {
                return None;
            }
            next = found;
            let before = reviewed.chances_before;
            // Where the later moves have shown far more than the search saw, it must look again.
            self.has_hindsight =
                next.chances.is_some_and(|hoped| Grade::of(before, hoped) == Grade::Blunder);
            if self.has_hindsight {
                let given = Spot { cell, verdict: reviewed.verdict };
                next = self.assess_with(self.closer_look(), &game, Some(given));
            }
            // Where they have shown less, the move before this one did not give that much away.
            if next.chances.is_some_and(|hoped| hoped.percent() > before.percent()) {
                next.chances = Some(before);
            }
            // A move is told only now, since a proof for the one before it may acquit it.
            if let Some(later) = moves.last_mut() {
                if matches!(reviewed.verdict, Verdict::Win(_)) {
                    acquit(later);
                }
                progress(later);
            }
            moves.push(reviewed);
        }
        if let Some(first) = moves.last() {
            progress(first);
        }
        moves.reverse();
        Some(moves)
    }

    pub fn judge_last_move(&mut self, game: &Game) -> Option<ReviewedMove> {
        let mut before = game.clone();
        let cell = before.undo()?;
        let next = self.assess(game, None);
        self.judge(&before, cell, &next).map(|(reviewed, _)| reviewed)
    }

    fn closer_look(&self) -> u64 {
        CLOSER_LOOK.clamp(self.nodes.saturating_mul(4), self.nodes.saturating_mul(32))
    }

    fn clock(&self, nodes: u64) -> Clock {
        Clock::start(&self.limits.clone().with_time(Duration::MAX).with_nodes(nodes))
    }

    fn assess(&mut self, game: &Game, given: Option<Spot>) -> Assessment {
        self.assess_with(self.nodes, game, given)
    }

    /// It searches on past `nodes` until it has an estimate, wherever there can be one.
    fn assess_with(&mut self, nodes: u64, game: &Game, given: Option<Spot>) -> Assessment {
        let found = self.searcher.assess(game, Aim::Verdict, given, &self.clock(nodes));
        let can_estimate =
            !game.variant().is_misere() && !game.as_row().is_some_and(is_big_empty_board);
        if found.chances.is_none() && can_estimate && !self.limits.is_stopped() && nodes < u64::MAX
        {
            return self.assess_with(nodes.saturating_mul(4), game, given);
        }
        found
    }

    /// `cell` in `game`, given what was found of the `next` position. With it comes what was found
    /// of this one.
    fn judge(
        &mut self,
        game: &Game,
        cell: Cell,
        next: &Assessment,
    ) -> Option<(ReviewedMove, Assessment)> {
        let given =
            Spot { cell, verdict: next.verdict.for_previous_move(game.variant().is_misere()) };
        let estimate = next.chances.unwrap_or(Chances::UNKNOWN).opposite();
        let (found, with_best) = self.find_best(game, given, estimate);
        let spot = *found.spots.iter().find(|spot| spot.cell == cell)?;
        let position_after = game.after(cell);
        // Before a move is said to let a win go, a longer search tries to prove that it wins too.
        if matches!((found.verdict, spot.verdict), (Verdict::Win(_), Verdict::Unproven)) {
            let closer = self.assess_with(self.closer_look(), &position_after, None);
            if closer.verdict != Verdict::Unproven {
                return self.judge(game, cell, &closer);
            }
        }
        let after = Chances::proven(spot.verdict).unwrap_or(estimate);
        let before = Chances::proven(found.verdict).unwrap_or(if game.variant().is_misere() {
            Chances::UNKNOWN
        } else {
            Chances::estimate(with_best.percent().max(after.percent()))
        });
        let mut reviewed = ReviewedMove {
            mark: game.to_move(),
            cell,
            verdict: spot.verdict,
            best: best_of(game, &found)?,
            played: explain(game, spot, &found.spots),
            reply: best_of(&position_after, next),
            fault: None,
            chances_before: before,
            // A proven draw is the most that any move can keep.
            chances_after: if after.percent() > before.percent() {
                Chances::estimate(before.percent())
            } else {
                after
            },
        };
        // The count of a long loss on a big board is only the most that it can take, so two such counts
        // do not show which move holds out longer.
        if matches!((found.verdict, spot.verdict), (Verdict::Loss(_), Verdict::Loss(3..)))
            && game.variant().cells().count() > EXACT_CELLS
        {
            reviewed.best = reviewed.played.clone();
        }
        if reviewed.grade() > Grade::Good
            || reviewed.judgement().is_mistake()
            || reviewed.hastened_loss_by() > 0
        {
            self.add_lines(game, &mut reviewed);
        }
        Some((reviewed, found))
    }

    /// Plays out a poor move and the best move, and compares the two.
    fn add_lines(&mut self, game: &Game, played: &mut ReviewedMove) {
        let clock = self.clock(u64::MAX);
        let after = game.after(played.cell);
        played.reply =
            played.reply.take().map(|reply| with_sequence(reply, &after, &clock, self.searcher));
        played.best = with_sequence(played.best.clone(), game, &clock, self.searcher);
        if !has_own_ideas(game) {
            played.fault = fault(game, played);
        }
        // What both moves do does not make one of them better.
        let has_blocked = game
            .as_row()
            .is_some_and(|game| !RowMove::new(game, played.cell).lines_stopped().is_empty());
        let is_shared = played.best.idea == played.played.idea
            || (played.best.idea == Some(Idea::StopsOpenLine) && has_blocked);
        if is_shared && !game.variant().has_spot_numbers() {
            played.best.idea = None;
            played.best.lines.clear();
        }
        if let Some(Fault::Misses(gain)) = played.fault {
            played.best.idea.get_or_insert(Idea::Gains(gain));
        }
    }

    /// Assesses `game`, and gives the chances with its best move. Those are measured as the `played`
    /// move's `chances` were, wherever they would make that move a poor one.
    fn find_best(&mut self, game: &Game, played: Spot, chances: Chances) -> (Assessment, Chances) {
        let mut checks = 0;
        loop {
            let found = self.assess(game, Some(played));
            let Some(best) = found.best.filter(|&best| best != played.cell) else {
                return (found, chances);
            };
            if let Some(hoped) = found.chances
                && (hoped.is_proven() || Grade::of(hoped, chances) == Grade::Good)
            {
                return (found, hoped);
            }
            let is_lost = matches!(played.verdict, Verdict::Loss(_));
            let nodes = if is_lost || self.has_hindsight { self.closer_look() } else { self.nodes };
            let after_best = game.after(best);
            let mut check = self.assess_with(nodes, &after_best, None);
            // A high hope often fades with depth, and a blunder is a hard word.
            let is_blunder = check.chances.is_some_and(|theirs| {
                !theirs.is_proven() && Grade::of(theirs.opposite(), chances) == Grade::Blunder
            });
            if is_blunder && nodes == self.nodes {
                check = self.assess_with(self.closer_look(), &after_best, None);
            }
            checks += 1;
            if !matches!(check.verdict, Verdict::Win(_)) || checks == MOST_CHECKS {
                return (found, check.chances.unwrap_or(Chances::UNKNOWN).opposite());
            }
        }
    }
}

/// For a move in a position that has turned out to be lost: it lost nothing.
fn acquit(played: &mut ReviewedMove) {
    if matches!((played.best.verdict, played.verdict), (Verdict::Unproven, Verdict::Loss(_))) {
        played.chances_before = played.chances_after;
        played.best = played.played.clone();
        played.fault = None;
    }
}
