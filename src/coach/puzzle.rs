//! Positions to be won in a given number of moves.

use crate::ai::{Context, Difficulty};
use crate::board::{Cell, Mark};
use crate::search::{Aborted, Clock, Limits};
use crate::variant::{Game, Variant};

use super::searcher::{Searcher, coached};

/// The most positions to look at for one question, before another candidate is tried instead.
/// It is a count and not a time, so that a seed finds the same puzzle on every machine.
const NODES: u64 = 30_000;
const MOST_GAMES: u64 = 5_000;
/// A longer win is not one that a player is said to have missed.
const MOST_MISSED: u8 = 3;

/// The side to move can force a win in [`moves`](Self::moves), and is proven to have none faster.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::coach::Puzzle;
/// use tictactoe::{Limits, variant::Variant};
///
/// let limits = Limits::new(Duration::from_secs(60));
/// let mut puzzle = Puzzle::find(Variant::default(), 2, 7, &limits).ok_or("no puzzle")?;
/// while let Some(&cell) = puzzle.solution().first() {
///     assert_eq!(puzzle.play(cell), Ok(()));
/// }
/// assert!(puzzle.game().outcome().is_some());
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    game: Game,
    moves: u8,
}

impl Puzzle {
    /// Plays out games from `seed` until X can win in `moves` with just one first move, up to
    /// symmetry. `None` under misère, or if none turns up in `limits` or in some thousands of games.
    #[must_use]
    pub fn find(variant: Variant, moves: u8, seed: u64, limits: &Limits) -> Option<Self> {
        Self::find_for(Mark::X, variant, moves, seed, limits, |_| true)
    }

    /// The same as [`find`](Self::find), but for `mark` to solve, and passing over each puzzle
    /// whose position `accept` refuses.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::coach::Puzzle;
    /// use tictactoe::variant::{Game, Variant};
    /// use tictactoe::{Limits, Mark};
    ///
    /// let limits = Limits::new(Duration::from_secs(60));
    /// let is_roomy = |game: &Game| game.legal_moves().len() > 4;
    /// let puzzle = Puzzle::find_for(Mark::O, Variant::default(), 2, 7, &limits, is_roomy);
    /// assert_eq!(puzzle.map(|puzzle| puzzle.game().to_move()), Some(Mark::O));
    /// ```
    #[must_use]
    pub fn find_for(
        mark: Mark,
        variant: Variant,
        moves: u8,
        seed: u64,
        limits: &Limits,
        mut accept: impl FnMut(&Game) -> bool,
    ) -> Option<Self> {
        if moves == 0 || variant.is_misere() {
            return None;
        }
        let clock = Clock::start(limits);
        let mut searcher = Searcher::default();
        let mut context = Context::new(seed, limits.clone());
        for _ in 0..MOST_GAMES {
            if clock.is_expired() {
                break;
            }
            let opener = context.pick(&[Difficulty::EASY, Difficulty::MEDIUM, Difficulty::HARD])?;
            let mut game = Game::new(variant, Mark::X);
            for cell in coached(&game).play_out(opener, &mut context) {
                game = game.after(cell);
                let can_be_set = game.to_move() == mark || coached(&game).can_swap_marks();
                if game.outcome().is_some() || !can_be_set {
                    continue;
                }
                let clock = clock.rest().with_nodes(NODES);
                if has_one_solution(&game, moves, &mut searcher, &clock).unwrap_or(false) {
                    let posed = with_to_move(&game, mark);
                    if accept(&posed) {
                        return Some(Self { game: posed, moves });
                    }
                }
            }
        }
        None
    }

    /// The quick wins that `mark` let slip in `game`, the earliest first. Each may have more than
    /// one first move.
    #[must_use]
    pub fn missed_in(game: &Game, mark: Mark) -> Vec<Self> {
        if game.variant().is_misere() {
            return Vec::new();
        }
        let mut searcher = Searcher::default();
        let clock = Clock::unlimited().with_nodes(NODES);
        let mut missed = Vec::new();
        for (count, &played) in game.moves().iter().enumerate() {
            let before = game.rewound(count);
            if before.to_move() == mark
                && let Ok(Some(moves)) = searcher.fewest_moves_to_win(&before, MOST_MISSED, &clock)
                && let Ok(None) = searcher.first_to_win(&before, &[played], moves + 1, &clock)
            {
                missed.push(Self { game: before, moves });
            }
        }
        missed
    }

    /// The position as it stands.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many more marks the solver may place.
    #[must_use]
    pub fn moves(&self) -> u8 {
        self.moves
    }

    /// The moves of both sides from here to the win, against the most stubborn defence.
    #[must_use]
    pub fn solution(&self) -> Vec<Cell> {
        let mut puzzle = self.clone();
        let mut searcher = Searcher::default();
        while let Ok(Some(cell)) =
            searcher.win_within(&puzzle.game, puzzle.moves, &Clock::unlimited())
        {
            puzzle.advance(cell, &mut searcher);
        }
        puzzle.game.moves()[self.game.moves().len()..].to_vec()
    }

    /// Plays `cell` if it wins in time, and then the most stubborn defence.
    ///
    /// # Errors
    /// If it does not, with the answer that stops it, where there is one. The puzzle is unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), Option<Cell>> {
        let mut searcher = Searcher::default();
        let mut after = self.game.clone();
        after.play(cell).map_err(|_| None)?;
        let win = searcher.first_to_win(&self.game, &[cell], self.moves, &Clock::unlimited());
        if !matches!(win, Ok(Some(_))) {
            return Err(defence(&after, self.moves - 1, &mut searcher));
        }
        self.advance(cell, &mut searcher);
        Ok(())
    }

    fn advance(&mut self, cell: Cell, searcher: &mut Searcher) {
        self.game = self.game.after(cell);
        self.moves -= 1;
        if let Some(reply) = defence(&self.game, self.moves.saturating_sub(1), searcher) {
            self.game = self.game.after(reply);
        }
    }
}

/// A move after which the other side has no win within `moves`.
fn defence(game: &Game, moves: u8, searcher: &mut Searcher) -> Option<Cell> {
    let holds = |&cell: &Cell| {
        matches!(searcher.win_within(&game.after(cell), moves, &Clock::unlimited()), Ok(None))
    };
    coached(game).other_moves(None).into_iter().find(holds)
}

fn has_one_solution(
    game: &Game,
    moves: u8,
    searcher: &mut Searcher,
    clock: &Clock,
) -> Result<bool, Aborted> {
    if searcher.fewest_moves_to_win(game, moves, clock)? != Some(moves)
        || searcher.win_within(game, moves - 1, clock)?.is_some()
    {
        return Ok(false);
    }
    let others = coached(game).other_moves(searcher.win_within(game, moves, clock)?);
    Ok(searcher.first_to_win(game, &others, moves, clock)?.is_none())
}

/// The moves of a game that X opened, with the marks swapped if that puts `mark` on move.
fn with_to_move(game: &Game, mark: Mark) -> Game {
    let opener = if game.to_move() == mark { Mark::X } else { Mark::O };
    let mut swapped = Game::new(game.variant(), opener);
    for &cell in game.moves() {
        swapped = swapped.after(cell);
    }
    swapped
}
