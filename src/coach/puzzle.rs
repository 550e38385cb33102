//! Positions to be won in a given number of moves.

use crate::ai::{Checklist, Context, Difficulty, Strategy};
use crate::board::{Cell, Mark};
use crate::search::{Clock, Limits, Spent};
use crate::ultimate::Player;
use crate::variant::{Game, Kind, Variant};

use super::solver::Solver;

/// The most positions to look at for one question, before another candidate is tried instead.
/// It is a count and not a time, so that a seed finds the same puzzle on every machine.
const STEPS: u64 = 30_000;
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
        let clock = Clock::start(limits);
        let mut solver = Solver::default();
        let mut context = Context::new(seed, limits.clone());
        let is_possible = moves > 0 && !variant.grid().is_misere();
        for _ in (0..MOST_GAMES).take_while(|_| is_possible && !clock.is_spent()) {
            let levels = [
                context.pick(&[Difficulty::EASY, Difficulty::MEDIUM, Difficulty::HARD])?,
                Difficulty::MEDIUM,
            ];
            let mut game = Game::new(variant, Mark::X);
            let mut player = None;
            while let Some(cell) = match &game.0 {
                Kind::Row(game) => {
                    Checklist::new(levels[game.moves().len() % 2]).choose(game, &mut context)
                }
                Kind::Ultimate(game) => player
                    .get_or_insert_with(|| Player::new(Difficulty::MEDIUM))
                    .choose(game, &mut context),
            } {
                game = game.after(cell);
                // An Ultimate position is written as its moves, so its marks cannot be swapped.
                if variant == Variant::Ultimate && game.to_move() == Mark::O {
                    continue;
                }
                let clock = clock.share(100).with_steps(STEPS);
                if game.outcome().is_none()
                    && has_one_solution(&game, moves, &mut solver, &clock).unwrap_or(false)
                {
                    return Some(Self { game: with_x_to_move(&game), moves });
                }
            }
        }
        None
    }

    /// The quick wins that `mark` let slip in `game`, the earliest first. Each may have more than
    /// one first move.
    #[must_use]
    pub fn missed_in(game: &Game, mark: Mark) -> Vec<Self> {
        let mut solver = Solver::default();
        let clock = Clock::unlimited().with_steps(STEPS);
        let missed = |(count, &played): (usize, &Cell)| {
            let game = Some(game.rewound(count))
                .filter(|game| game.to_move() == mark && !game.variant().grid().is_misere())?;
            let moves = solver.quick_win(&game, MOST_MISSED, &clock).ok()??;
            solver
                .first_to_win(&game, &[played], moves + 1, &clock)
                .ok()?
                .is_none()
                .then_some(Self { game, moves })
        };
        game.moves().iter().enumerate().filter_map(missed).collect()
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
        let mut solver = Solver::default();
        while let Ok(Some(cell)) =
            solver.win_within(&puzzle.game, puzzle.moves, &Clock::unlimited())
        {
            puzzle.advance(cell, &mut solver);
        }
        puzzle.game.moves()[self.game.moves().len()..].to_vec()
    }

    /// Plays `cell` if it wins in time, and then the most stubborn defence.
    ///
    /// # Errors
    /// If it does not, with the answer that stops it, where there is one. The puzzle is unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), Option<Cell>> {
        let mut solver = Solver::default();
        let mut after = self.game.clone();
        after.play(cell).map_err(|_| None)?;
        if !matches!(
            solver.first_to_win(&self.game, &[cell], self.moves, &Clock::unlimited()),
            Ok(Some(_))
        ) {
            return Err(defence(&after, self.moves - 1, &mut solver));
        }
        self.advance(cell, &mut solver);
        Ok(())
    }

    fn advance(&mut self, cell: Cell, solver: &mut Solver) {
        self.game = self.game.after(cell);
        self.moves -= 1;
        if let Some(reply) = defence(&self.game, self.moves.saturating_sub(1), solver) {
            self.game = self.game.after(reply);
        }
    }
}

/// A move after which the other side has no win within `moves`.
fn defence(game: &Game, moves: u8, solver: &mut Solver) -> Option<Cell> {
    let holds = |&cell: &Cell| {
        matches!(solver.win_within(&game.after(cell), moves, &Clock::unlimited()), Ok(None))
    };
    Solver::other_moves(game, None).into_iter().find(holds)
}

fn has_one_solution(
    game: &Game,
    moves: u8,
    solver: &mut Solver,
    clock: &Clock,
) -> Result<bool, Spent> {
    if solver.quick_win(game, moves, clock)? != Some(moves)
        || solver.win_within(game, moves - 1, clock)?.is_some()
    {
        return Ok(false);
    }
    let others = Solver::other_moves(game, solver.win_within(game, moves, clock)?);
    Ok(solver.first_to_win(game, &others, moves, clock)?.is_none())
}

/// The same moves, with the marks swapped if that puts X on move.
fn with_x_to_move(game: &Game) -> Game {
    game.moves()
        .iter()
        .fold(Game::new(game.variant(), game.to_move()), |game, &cell| game.after(cell))
}
