//! A game's graded moves, and the conclusions drawn from them, such as the turning point.

use tictactoe::Mark;
use tictactoe::coach::{Grade, Judgement, ReviewedMove, Summary};
use tictactoe::variant::Variant;

use super::{Ending, Round, Seats};
use crate::boards;

/// The minimum length, in plies, of a game that can be called flawless.
pub const MIN_FLAWLESS_PLIES: usize = 5;

/// Returns whether a move is poor: graded worse than good, or hastening a loss that was already
/// certain.
pub fn is_poor(played: &ReviewedMove) -> bool {
    played.grade() > Grade::Good || played.hastened_loss_by() > 0
}

/// A message from the background job that reviews a game.
#[derive(Clone)]
pub enum ReviewUpdate {
    /// The share of a game's review that is done so far, in percent.
    Progress(u8),
    Done(Vec<ReviewedMove>),
}

/// The coach's grades for the moves of one game, which a background job computes.
#[derive(Clone)]
pub struct Review {
    /// The reviewed moves in order of play. The list is empty until the review is done.
    pub moves: Vec<ReviewedMove>,
    /// The review's progress in percent, or `None` once it is done.
    pub progress: Option<u8>,
    pub seats: Seats,
    variant: Variant,
    winner: Option<Mark>,
}

impl Review {
    pub fn new(round: &Round) -> Self {
        Self {
            moves: Vec::new(),
            progress: (!round.game.moves().is_empty()).then_some(0),
            seats: round.seats,
            variant: round.game.variant(),
            winner: round.ending().and_then(Ending::winner),
        }
    }

    pub fn apply(&mut self, update: ReviewUpdate) {
        (self.moves, self.progress) = match update {
            ReviewUpdate::Progress(percent) => (Vec::new(), Some(percent)),
            ReviewUpdate::Done(moves) => (moves, None),
        };
    }

    pub fn is_done(&self) -> bool {
        self.progress.is_none()
    }

    /// Returns the reviewed move at `index`, or `None` if it is out of range or the review is not
    /// done.
    pub fn get(&self, index: usize) -> Option<&ReviewedMove> {
        self.moves.get(index)
    }

    /// Returns each reviewed move with its index in the game.
    pub fn indexed(&self) -> impl DoubleEndedIterator<Item = (usize, &ReviewedMove)> {
        self.moves.iter().enumerate()
    }

    /// Returns the local player's moves with their indexes. Returns both sides' moves if there is
    /// not exactly one local player.
    pub fn own(&self) -> impl DoubleEndedIterator<Item = (usize, &ReviewedMove)> {
        let player = self.seats.player();
        self.indexed().filter(move |(_, played)| player.is_none_or(|mark| mark == played.mark))
    }

    /// Returns the indexes of the player's poor moves.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        self.own().filter(|(_, played)| is_poor(played)).map(|(index, _)| index)
    }

    /// Returns the index of the player's most instructive mistake, or `None` if no move was poor.
    ///
    /// That is the turning point, if the player made it. Otherwise it is the earliest of the
    /// player's worst moves, which in a game lost without a mistake is the move that hastened the
    /// loss most.
    pub fn worst_mistake(&self) -> Option<usize> {
        let turn = self.turning_point().filter(|&turn| self.mistakes().any(|own| own == turn));
        if turn.is_some() {
            return turn;
        }
        let poor = self.own().rev().filter(|(_, played)| is_poor(played));
        let worst = poor.max_by_key(|(_, played)| self.severity(played));
        worst.map(|(index, _)| index)
    }

    /// Returns a sort key that is greater for worse moves: the grade, then the winning chances lost
    /// (always 0 on 3x3 and under misère), then how much the move hastened a certain loss.
    fn severity(&self, played: &ReviewedMove) -> (Grade, u8, u8) {
        let lost = if boards::has_chances(self.variant) { played.chances_lost() } else { 0 };
        (played.grade(), lost, played.hastened_loss_by())
    }

    /// Returns the index of the turning point to mention with the result, if any. On boards other
    /// than 3x3 it is mentioned only if it is also [`Self::worst_mistake`].
    pub fn turning_point_to_mention(&self) -> Option<usize> {
        self.turning_point()
            .filter(|&turn| self.variant.has_spot_numbers() || self.worst_mistake() == Some(turn))
    }

    /// Returns each side's accuracy and mistake counts. The list is empty on 3x3 and under misère,
    /// where the coach does not estimate winning chances.
    pub fn summaries(&self) -> Vec<(Mark, Summary)> {
        let marks = Mark::ALL.into_iter().filter(|_| boards::has_chances(self.variant));
        marks.filter_map(|mark| Some((mark, Summary::of(&self.moves, mark)?))).collect()
    }

    /// Returns the index of the move that decided the game, or `None` if no mistake did.
    ///
    /// On 3x3 and under misère it is the last mistake. Elsewhere the coach estimates winning
    /// chances, and it is the costliest mistake by a side that did not win and never recovered from
    /// it.
    pub fn turning_point(&self) -> Option<usize> {
        let mut mistakes = self.indexed().filter(|(_, played)| played.grade() >= Grade::Mistake);
        let turn = if boards::has_chances(self.variant) {
            mistakes
                .rev()
                .filter(|(_, played)| Some(played.mark) != self.winner)
                .filter(|&(index, played)| !self.is_recovered_from(index, played))
                .max_by_key(|(_, played)| played.chances_lost())
        } else {
            mistakes.next_back()
        };
        turn.map(|(index, _)| index)
    }

    /// Returns whether the side that made `mistake`, the move at `index`, later regained at least
    /// half of the winning chances that the move cost.
    fn is_recovered_from(&self, index: usize, mistake: &ReviewedMove) -> bool {
        let halfway = mistake.chances_before.percent().midpoint(mistake.chances_after.percent());
        self.indexed().any(|(later, played)| {
            later > index
                && played.mark == mistake.mark
                && played.chances_before.percent() >= halfway
        })
    }

    /// Returns whether every move of both sides is proven sound, in a game of at least
    /// [`MIN_FLAWLESS_PLIES`] plies.
    pub fn is_flawless(&self) -> bool {
        self.moves.len() >= MIN_FLAWLESS_PLIES
            && self.moves.iter().all(|played| played.judgement() == Judgement::Sound)
    }

    /// Returns a copy of this review in which both seats are local, so that queries about the
    /// player's own moves and mistakes cover both sides.
    pub fn of_both_sides(&self) -> Self {
        Self { seats: Seats::FRIENDS, ..self.clone() }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tictactoe::coach::Coach;
    use tictactoe::variant::Game;
    use tictactoe::{Limits, Rules};

    use super::*;

    #[test]
    fn a_blunder_that_was_recovered_from_is_not_the_turning_point() {
        let variant = Rules::new(15, 15).unwrap().into();
        // X misses a five by playing o15, O lets X off with g8, and X misses it again with o13.
        let game = Game::replay("h8 a1 i8 a2 j8 a3 k8 a4 o15 g8 o13 a5", variant).unwrap();
        let moves = Coach::default().review(&game, &Limits::new(Duration::ZERO), |_| ()).unwrap();
        let review =
            Review { moves, progress: None, seats: Seats::FRIENDS, variant, winner: Some(Mark::O) };
        assert_eq!(review.get(8).unwrap().chances_lost(), 100);
        assert_eq!(review.turning_point(), Some(10));
    }

    #[test]
    fn the_worst_mistake_matches_the_turning_point() {
        // O's 2 is a losing move, X misses the win, and O's 6 loses again.
        let game = Game::replay("1 2 7 4 8 6 9", Variant::default()).unwrap();
        let moves = Coach::default().review(&game, &Limits::new(Duration::ZERO), |_| ()).unwrap();
        let variant = game.variant();
        let review =
            Review { moves, progress: None, seats: Seats::FRIENDS, variant, winner: Some(Mark::X) };
        assert!(review.mistakes().any(|index| index < 5));
        assert_eq!([review.turning_point_to_mention(), review.worst_mistake()], [Some(5); 2]);
    }
}
