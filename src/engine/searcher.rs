//! [`Searcher`], the common entry point to both games' searches.

use std::cmp::Reverse;
use std::fmt;

use crate::board::{self, Cell};
use crate::tactics::Symmetries;
use crate::ultimate::move_of;
use crate::variant::Game;

use super::purpose::Purpose;
use super::row::{self, Engine, RootSearch, WinBy, heuristic_scores};
use super::ultimate::assess::{self, assess};
use super::{Aborted, Aim, Assessment, Clock, Verdict};

/// A search for any game, which keeps its transposition tables from one call to the next. They are
/// allocated on first use.
#[derive(Clone, Default)]
pub(crate) struct Searcher {
    row: row::Memory,
    ultimate: assess::Memory,
}

impl Searcher {
    /// Returns a searcher with the table sizes and pruning for reviewing a game's moves, where many
    /// positions are searched at once, each from empty tables.
    pub fn for_review() -> Self {
        let purpose = Purpose::Review;
        Self { row: row::Memory::new(purpose), ultimate: assess::Memory::new(purpose) }
    }

    /// Searches `game`, and returns the verdicts of the position and its moves. `aim` says how much
    /// to find out: a best move, the position's verdict too, or every move's verdict. The move
    /// `excluded` is not searched, and [`Assessment::including`] can restore it.
    pub fn assess(
        &mut self,
        game: &Game,
        aim: Aim,
        excluded: Option<Cell>,
        clock: &Clock,
    ) -> Assessment {
        if let Some(verdict) = Verdict::of_finished(game.outcome(), game.to_move()) {
            return Assessment::new(verdict, &[], Vec::new());
        }
        match game {
            Game::Row(game) => {
                let mut search = RootSearch::new(game, aim, || 0);
                if let Some(cell) = excluded {
                    search.exclude(cell);
                }
                search.search(clock, &mut self.row).assessment()
            }
            Game::Ultimate(game) => assess(game.state(), aim, excluded, clock, &mut self.ultimate),
        }
    }

    /// Returns the fewest moves, up to `most`, in which the side to move can force a win, or `None`
    /// if none is found. In the row game only wins by threats are tried, so a quiet move may win
    /// sooner.
    pub fn fewest_moves_to_win(
        &mut self,
        game: &Game,
        most: u8,
        clock: &Clock,
    ) -> Result<Option<u8>, Aborted> {
        for moves in 1..=most {
            let win = match game {
                Game::Row(game) => {
                    self.row_engine(game, clock).win_within(moves, WinBy::Threats)?
                }
                Game::Ultimate(_) => self.win_within(game, moves, clock)?,
            };
            if win.is_some() {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Returns a move that forces a win within `moves`. `None` proves that there is no such move.
    pub fn win_within(
        &mut self,
        game: &Game,
        moves: u8,
        clock: &Clock,
    ) -> Result<Option<Cell>, Aborted> {
        if moves == 0 || game.outcome().is_some() {
            return Ok(None);
        }
        match game {
            Game::Row(game) => {
                let mut engine = self.row_engine(game, clock);
                match engine.win_within(moves, WinBy::Threats)? {
                    Some(cell) => Ok(Some(cell)),
                    None => engine.win_within(moves, WinBy::Any),
                }
            }
            Game::Ultimate(_) => self.first_to_win(game, &game.legal_moves(), moves, clock),
        }
    }

    /// Returns the first of `cells` that forces a win within `moves`, or `None` if none does.
    pub fn first_to_win(
        &mut self,
        game: &Game,
        cells: &[Cell],
        moves: u8,
        clock: &Clock,
    ) -> Result<Option<Cell>, Aborted> {
        match game {
            Game::Row(game) => {
                let mut engine = self.row_engine(game, clock);
                for &cell in cells {
                    if game.board().makes_line(cell, game.to_move())
                        || engine.wins_with(cell, moves)?
                    {
                        return Ok(Some(cell));
                    }
                }
            }
            Game::Ultimate(game) => {
                let mut clock = clock.rest();
                for &cell in cells {
                    if let Some(played) = move_of(cell)
                        && self.ultimate.prover.wins(game.state(), played, moves, &mut clock)?
                    {
                        return Ok(Some(cell));
                    }
                }
            }
        }
        Ok(None)
    }

    fn row_engine(&mut self, game: &board::Game, clock: &Clock) -> Engine<'_> {
        let mut engine = Engine::new(game, &mut self.row);
        engine.set_clock(clock.rest());
        engine
    }
}

/// Returns the legal moves other than `known`. In the row game its symmetric equivalents are left
/// out too, and the most promising moves come first.
pub(crate) fn other_moves(game: &Game, known: Option<Cell>) -> Vec<Cell> {
    let mut cells = game.legal_moves();
    cells.retain(|&cell| Some(cell) != known);
    if let Game::Row(game) = game {
        if let Some(known) = known {
            let equivalents = Symmetries::of(game.board()).equivalents(known);
            cells.retain(|cell| !equivalents.contains(cell));
        }
        let scores = heuristic_scores(game, 1);
        cells.sort_by_key(|&cell| Reverse(scores[game.rules().index(cell)]));
    }
    cells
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
    use crate::engine::Chances;
    use crate::variant::Variant;

    /// Returns the chances of the side that played the last of `moves`.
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
