//! The coach's one door to the search, and the one place where it tells the games apart.

use std::fmt;

use crate::board::Cell;
use crate::search::{Aborted, Aim, Assessment, Chances, Clock, Spot, Verdict};
use crate::variant::Game;

use super::coached_game::{CoachedGame, Memory};

pub(super) fn coached(game: &Game) -> &dyn CoachedGame {
    match game {
        Game::Row(game) => game,
        Game::Ultimate(game) => game,
    }
}

/// Searches any game, and keeps what each search leaves for the next.
#[derive(Clone, Default)]
pub(crate) struct Searcher {
    memory: Memory,
}

impl Searcher {
    /// What the position and its moves are worth. `given` is proven elsewhere.
    pub fn assess(
        &mut self,
        game: &Game,
        aim: Aim,
        given: Option<Spot>,
        clock: &Clock,
    ) -> Assessment {
        match Verdict::of_finished(game.outcome(), game.to_move()) {
            Some(verdict) => Assessment {
                verdict,
                spots: Vec::new(),
                best: None,
                chances: Chances::proven(verdict),
            },
            None => coached(game).assess(aim, given, clock, &mut self.memory),
        }
    }

    /// The fewest moves, up to `most`, of a win that is easy to find. A quiet move may win in fewer.
    pub fn fewest_moves_to_win(
        &mut self,
        game: &Game,
        most: u8,
        clock: &Clock,
    ) -> Result<Option<u8>, Aborted> {
        for moves in 1..=most {
            if coached(game).easy_win_within(moves, clock, &mut self.memory)?.is_some() {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// A move that wins within `moves`. `None` proves that there is none.
    pub fn win_within(
        &mut self,
        game: &Game,
        moves: u8,
        clock: &Clock,
    ) -> Result<Option<Cell>, Aborted> {
        if moves == 0 || game.outcome().is_some() {
            return Ok(None);
        }
        coached(game).win_within(moves, clock, &mut self.memory)
    }

    /// The first of `cells` that wins within `moves`.
    pub fn first_to_win(
        &mut self,
        game: &Game,
        cells: &[Cell],
        moves: u8,
        clock: &Clock,
    ) -> Result<Option<Cell>, Aborted> {
        coached(game).first_to_win(cells, moves, clock, &mut self.memory)
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rules;
    use crate::variant::Variant;

    /// For the side that has just made the last of `moves`.
    fn chances_after(moves: &str, variant: Variant) -> Chances {
        let game = Game::read(moves, variant).unwrap();
        let clock = Clock::unlimited().with_nodes(30_000);
        Searcher::default().assess(&game, Aim::Verdict, None, &clock).chances.unwrap().opposite()
    }

    #[test]
    fn a_poor_move_has_clearly_worse_chances_than_a_good_one() {
        let five = Rules::new(15, 15).unwrap().into();
        let [good, poor] = ["h8 i9 g9", "h8 i9 a1"].map(|moves| chances_after(moves, five));
        assert!(!good.is_proven() && good.percent() >= poor.percent() + 15, "{good:?} {poor:?}");
    }

    #[test]
    fn in_ultimate_the_side_that_has_the_middle_board_is_ahead() {
        let chances = chances_after("51 15 52 25 53", Variant::Ultimate);
        assert!(!chances.is_proven() && chances.percent() > 55, "{chances:?}");
    }
}
