//! A game's review, and what it shows of the game as a whole.

use tictactoe::Mark;
use tictactoe::coach::{Grade, Judgement, ReviewedMove, Summary};
use tictactoe::variant::Variant;

use super::{Ending, Round, Seats};
use crate::boards;

/// With fewer moves than this, there was no game to call flawless.
pub const FEWEST_MOVES: usize = 5;

/// Whether a move is worth a second look: it lost chances, or was a poor defence in a lost game.
pub fn is_poor(played: &ReviewedMove) -> bool {
    played.grade() > Grade::Good || played.hastened_loss_by() > 0
}

/// What the job that reviews a game reports.
#[derive(Clone)]
pub enum ReviewUpdate {
    /// So many percent of the work are done.
    Progress(u8),
    Done(Vec<ReviewedMove>),
}

#[derive(Clone)]
pub struct Review {
    /// Oldest first. There are none until the review is done.
    pub moves: Vec<ReviewedMove>,
    /// In percent, while it is not done.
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

    /// The game's move at `index`, once it is reviewed.
    pub fn get(&self, index: usize) -> Option<&ReviewedMove> {
        self.moves.get(index)
    }

    /// Each move with its index in the game.
    pub fn indexed(&self) -> impl DoubleEndedIterator<Item = (usize, &ReviewedMove)> {
        self.moves.iter().enumerate()
    }

    /// The player's moves. Where no one person faces another seat, every move.
    pub fn own(&self) -> impl DoubleEndedIterator<Item = (usize, &ReviewedMove)> {
        let player = self.seats.player();
        self.indexed().filter(move |(_, played)| player.is_none_or(|mark| mark == played.mark))
    }

    /// The indexes of the player's poor moves.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        self.own().filter(|(_, played)| is_poor(played)).map(|(index, _)| index)
    }

    /// The move to learn from: the one on which the game turned, if that was the player's. Otherwise
    /// it is the first of the player's worst, which in a game that was lost without a mistake is the
    /// move that lost fastest.
    pub fn worst_mistake(&self) -> Option<usize> {
        let turn = self.turning_point().filter(|&turn| self.mistakes().any(|own| own == turn));
        if turn.is_some() {
            return turn;
        }
        let poor = self.own().rev().filter(|(_, played)| is_poor(played));
        let worst = poor.max_by_key(|(_, played)| self.badness(played));
        worst.map(|(index, _)| index)
    }

    /// In an exact game one mistake is as bad as another.
    fn badness(&self, played: &ReviewedMove) -> (Grade, u8, u8) {
        let lost = if boards::has_chances(self.variant) { played.chances_lost() } else { 0 };
        (played.grade(), lost, played.hastened_loss_by())
    }

    /// The turning point that a result may name. Past 3x3 it must be the move to learn from too.
    pub fn turning_point_to_name(&self) -> Option<usize> {
        self.turning_point()
            .filter(|&turn| self.variant.has_spot_numbers() || self.worst_mistake() == Some(turn))
    }

    /// How well each side played a game with chances.
    pub fn summaries(&self) -> Vec<(Mark, Summary)> {
        let marks = Mark::ALL.into_iter().filter(|_| boards::has_chances(self.variant));
        marks.filter_map(|mark| Some((mark, Summary::of(&self.moves, mark)?))).collect()
    }

    /// The index of the move on which the game turned, if there is one.
    /// It is the last mistake of an exact game, and in any other the loser's worst that lasted.
    pub fn turning_point(&self) -> Option<usize> {
        let mut mistakes = self.indexed().filter(|(_, played)| played.grade() >= Grade::Mistake);
        let turn = if boards::has_chances(self.variant) {
            mistakes
                .rev()
                .filter(|(_, played)| Some(played.mark) != self.winner)
                .filter(|&(index, played)| !self.is_made_up_for(index, played))
                .max_by_key(|(_, played)| played.chances_lost())
        } else {
            mistakes.next_back()
        };
        turn.map(|(index, _)| index)
    }

    /// Whether the player of the `mistake` at `index` later won back half of what it lost.
    fn is_made_up_for(&self, index: usize, mistake: &ReviewedMove) -> bool {
        let halfway = mistake.chances_before.percent().midpoint(mistake.chances_after.percent());
        self.indexed().any(|(later, played)| {
            later > index
                && played.mark == mistake.mark
                && played.chances_before.percent() >= halfway
        })
    }

    /// Whether every move of both sides is proven sound, in a game long enough to call so.
    pub fn is_flawless(&self) -> bool {
        self.moves.len() >= FEWEST_MOVES
            && self.moves.iter().all(|played| played.judgement() == Judgement::Sound)
    }

    /// The same review, with both sides' moves counted as the player's.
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
    fn a_game_does_not_turn_on_a_blunder_that_was_made_up_for() {
        let variant = Rules::new(15, 15).unwrap().into();
        // X passes up a five with o15, O does with g8, and X does again with o13.
        let game = Game::replay("h8 a1 i8 a2 j8 a3 k8 a4 o15 g8 o13 a5", variant).unwrap();
        let moves = Coach::default().review(&game, &Limits::new(Duration::ZERO), |_| ()).unwrap();
        let review =
            Review { moves, progress: None, seats: Seats::FRIENDS, variant, winner: Some(Mark::O) };
        assert_eq!(review.get(8).unwrap().chances_lost(), 100);
        assert_eq!(review.turning_point(), Some(10));
    }

    #[test]
    fn the_move_to_learn_from_is_the_one_that_the_result_blames() {
        // O loses the game with 2, is let off, and loses it again with 6.
        let game = Game::replay("1 2 7 4 8 6 9", Variant::default()).unwrap();
        let moves = Coach::default().review(&game, &Limits::new(Duration::ZERO), |_| ()).unwrap();
        let variant = game.variant();
        let review =
            Review { moves, progress: None, seats: Seats::FRIENDS, variant, winner: Some(Mark::X) };
        assert!(review.mistakes().any(|index| index < 5));
        assert_eq!([review.turning_point_to_name(), review.worst_mistake()], [Some(5); 2]);
    }
}
