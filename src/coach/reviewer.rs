//! Going through a game, and measuring each move against the best.
//!
//! A search sees a little further from each later position, so the chances of two positions in a
//! row are not alike. Before a move is blamed, the best move in its place is therefore played and
//! searched in just the same way.

use crate::board::Cell;
use crate::engine::{Aim, Assessment, Chances, Clock, Limits, Searcher, Spot, Verdict};
use crate::variant::Game;

use super::explain::{best_of, better_than, explain, with_sequence};
use super::fault::Fault;
use super::grade::Grade;
use super::review::ReviewedMove;
use super::{row_faults, ultimate_faults};

/// How many moves are tried as the best, where each turns out to lose by force.
const MOST_CHECKS: usize = 3;

pub(super) struct Reviewer<'a> {
    searcher: &'a mut Searcher,
    limits: &'a Limits,
    /// The percentage of the time limit that one search gets. A poor move takes two or more.
    share: u32,
}

impl<'a> Reviewer<'a> {
    /// Quick enough that a long game is not a long wait.
    pub fn of_game(searcher: &'a mut Searcher, limits: &'a Limits) -> Self {
        Self { searcher, limits, share: 17 }
    }

    /// For a single move, which may have all of the time: a share after the move, two for each
    /// check, and two for the sequences.
    pub fn of_move(searcher: &'a mut Searcher, limits: &'a Limits) -> Self {
        Self { searcher, limits, share: 100 / (2 * MOST_CHECKS as u32 + 3) }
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
            // Where the closer look found less than the search had hoped, the move before this one
            // did not give that much away.
            if next.chances.is_some_and(|hoped| hoped.percent() > reviewed.chances_before.percent())
            {
                next.chances = Some(reviewed.chances_before);
            }
            progress(&reviewed);
            moves.push(reviewed);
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

    fn clock(&self) -> Clock {
        Clock::start(self.limits).share(self.share)
    }

    fn assess(&mut self, game: &Game, given: Option<Spot>) -> Assessment {
        let clock = self.clock();
        self.searcher.assess(game, Aim::Verdict, given, &clock)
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
        let estimate = next.chances.unwrap_or(Chances::EVEN).opposite();
        let (found, with_best) = self.find_best(game, given, estimate.percent());
        let spot = *found.spots.iter().find(|spot| spot.cell == cell)?;
        let after = Chances::proven(spot.verdict).unwrap_or(estimate);
        let before = Chances::proven(found.verdict)
            .unwrap_or(Chances::estimate(with_best.max(after.percent())));
        let position_after = game.after(cell);
        let mut reviewed = ReviewedMove {
            mark: game.to_move(),
            cell,
            verdict: spot.verdict,
            best: better_than(spot, game, &found)?,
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
        reviewed.fault = fault(game, &reviewed);
        if reviewed.judgement().is_mistake() || reviewed.hastened_loss_by() > 0 {
            let clock = Clock::start(self.limits).share(2 * self.share);
            reviewed.reply = reviewed
                .reply
                .map(|reply| with_sequence(reply, &position_after, &clock, self.searcher));
            reviewed.best = with_sequence(reviewed.best, game, &clock, self.searcher);
        }
        Some((reviewed, found))
    }

    /// Assesses `game`, and gives the chances with its best move in percent. Those are measured as
    /// the `played` move's `percent` was, wherever they would make that move a poor one.
    fn find_best(&mut self, game: &Game, played: Spot, percent: u8) -> (Assessment, u8) {
        let mut checks = 0;
        loop {
            let found = self.assess(game, Some(played));
            let Some(best) = found.best.filter(|&best| best != played.cell) else {
                return (found, percent);
            };
            if let Some(chances) = found.chances
                && (chances.is_proven()
                    || Grade::of_loss(chances.percent().saturating_sub(percent)) == Grade::Good)
            {
                return (found, chances.percent());
            }
            let check = self.assess(&game.after(best), None);
            checks += 1;
            if !matches!(check.verdict, Verdict::Win(_)) || checks == MOST_CHECKS {
                return (found, check.chances.unwrap_or(Chances::EVEN).opposite().percent());
            }
        }
    }
}

/// What is wrong with `played`, a move from `before`, as against its best move.
fn fault(before: &Game, played: &ReviewedMove) -> Option<Fault> {
    let best = played.best.cell;
    if played.cell == best {
        return None;
    }
    let reply = played.reply.as_ref().map(|reply| reply.cell);
    match before {
        Game::Row(game) => row_faults::fault(game, played.cell, best, reply),
        Game::Ultimate(game) => ultimate_faults::fault(game, played.cell, best, reply),
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::board::{Mark, Rules};
    use crate::coach::Coach;

    /// Four marks near the middle of 15x15.
    fn opening(seed: u64) -> Game {
        let mut game = Game::new(Rules::new(15, 15).unwrap().into(), Mark::X);
        let mut cells = game.legal_moves();
        cells.retain(|cell| cell.row().abs_diff(7).max(cell.col().abs_diff(7)) <= 4);
        for &cell in cells.sample(&mut Xoshiro256PlusPlus::seed_from_u64(seed), 4) {
            game.play(cell).unwrap();
        }
        game
    }

    #[test]
    fn a_move_thrown_away_in_a_corner_of_an_even_game_is_a_mistake_or_worse() {
        let mut grades = Vec::new();
        for mut game in (0..100).map(opening) {
            game.play(Cell::at(0, 0)).unwrap();
            let judged = Coach::default().judge_last_move(&game, &Limits::ticking(300)).unwrap();
            if (35..=65).contains(&judged.chances_before.percent()) {
                grades.push(judged.grade());
            }
        }
        let blamed = grades.iter().filter(|&&grade| grade >= Grade::Mistake).count();
        assert!(grades.len() >= 10 && 10 * blamed >= 9 * grades.len(), "{grades:?}");
    }
}
