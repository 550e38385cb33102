//! Positions to be won in a given number of moves.

use crate::ai::ultimate::Player;
use crate::ai::{Checklist, Context, Difficulty, Strategy};
use crate::board::{Cell, Mark};
use crate::engine::{Aborted, Clock, Limits, Searcher, nodes_searched, other_moves};
use crate::tactics::wins;
use crate::variant::{Game, Variant};

/// The node budget of each search of a candidate puzzle position, which is skipped if the budget
/// runs out. Counting nodes instead of time makes a seed find the same puzzle on every machine.
const CANDIDATE_NODES: u64 = 30_000;
/// The most games to play out while looking for one puzzle.
const MAX_GAMES: u64 = 5_000;
/// The longest missed win, in the winner's moves, that is turned into a puzzle.
const MAX_MISSED_WIN_MOVES: u8 = 3;
/// The most marks in a puzzle's position. More are too hard for a person to read.
const MAX_MARKS: usize = 40;

/// A position in which the side to move can force a win in [`moves`](Self::moves) moves, and is
/// proven to have none faster. On boards larger than 3x3 it has at most 40 marks, and does not
/// begin with a forced block.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::coach::Puzzle;
/// use tictactoe::{Limits, variant::Variant};
///
/// let limits = Limits::new(Duration::MAX).with_nodes(1_000_000);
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
    /// Plays out random games from `seed` until X can win in `moves` moves with just one first
    /// move, up to symmetry. Returns `None` under misère, if `moves` is 0, or if no puzzle turns up
    /// within `limits` or in some thousands of games.
    #[must_use]
    pub fn find(variant: Variant, moves: u8, seed: u64, limits: &Limits) -> Option<Self> {
        Self::find_for(Mark::X, variant, moves, seed, limits, |_| true)
    }

    /// Finds a puzzle as [`find`](Self::find) does, with `mark` as the solver, and skips each
    /// position for which `accept` returns false.
    ///
    /// A [node limit](Limits::with_nodes) covers the whole call, including the games that it plays
    /// out. It is checked between positions, so the last one may exceed it.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::coach::Puzzle;
    /// use tictactoe::variant::{Game, Variant};
    /// use tictactoe::{Limits, Mark};
    ///
    /// let limits = Limits::new(Duration::MAX).with_nodes(1_000_000);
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
        let searched_before = nodes_searched();
        let mut played_out = 0;
        for _ in 0..MAX_GAMES {
            let opener = context.pick(&[Difficulty::EASY, Difficulty::MEDIUM, Difficulty::HARD])?;
            for game in play_out(variant, opener, mark, &mut context) {
                played_out += nodes_for_a_move(variant);
                let spent = played_out + (nodes_searched() - searched_before);
                if spent > limits.nodes() || clock.is_expired() {
                    return None;
                }
                // An Ultimate puzzle is written as its moves, so swapping the marks would need a
                // suffix to say that O opened.
                let can_be_posed = game.to_move() == mark || variant != Variant::Ultimate;
                if game.outcome().is_some() || !can_be_posed || !is_suitable_for_puzzle(&game) {
                    continue;
                }
                let clock = clock.rest().with_nodes(CANDIDATE_NODES);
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

    /// Returns a puzzle for each win in three moves or fewer that `mark` missed in `game`, the
    /// earliest first. Each may have more than one winning first move. Returns none under misère,
    /// and on boards larger than 3x3 skips positions with over 40 marks or a forced move.
    #[must_use]
    pub fn missed_in(game: &Game, mark: Mark) -> Vec<Self> {
        if game.variant().is_misere() {
            return Vec::new();
        }
        let mut searcher = Searcher::default();
        let clock = Clock::unlimited().with_nodes(CANDIDATE_NODES);
        let mut missed = Vec::new();
        for (count, &played) in game.moves().iter().enumerate() {
            let before = game.rewound(count);
            if before.to_move() == mark
                && is_suitable_for_puzzle(&before)
                && let Ok(Some(moves)) =
                    searcher.fewest_moves_to_win(&before, MAX_MISSED_WIN_MOVES, &clock)
                && let Ok(None) = searcher.first_to_win(&before, &[played], moves + 1, &clock)
            {
                missed.push(Self { game: before, moves });
            }
        }
        missed
    }

    /// Returns the puzzle's current position, with the solver to move unless it is solved.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns how many more moves the solver may make.
    #[must_use]
    pub fn moves(&self) -> u8 {
        self.moves
    }

    /// Returns the moves of both sides from the current position to the win, against the most
    /// stubborn defence.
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

    /// Plays `cell` if it wins within the remaining moves, and then plays the most stubborn
    /// defence.
    ///
    /// # Errors
    /// If `cell` is illegal or does not win in time. The error holds the reply that refutes it, if
    /// there is one. The puzzle is then unchanged.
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

    /// Plays the winning move `cell`, and then the most stubborn defence if the game is not over.
    fn advance(&mut self, cell: Cell, searcher: &mut Searcher) {
        self.game = self.game.after(cell);
        self.moves -= 1;
        if let Some(reply) = defence(&self.game, self.moves.saturating_sub(1), searcher) {
            self.game = self.game.after(reply);
        }
    }
}

/// Plays one game between imperfect players, whose mistakes give rise to puzzles, and returns the
/// position after each move, up to [`MAX_MARKS`] moves.
///
/// `opener` is the first player's difficulty in a row game. In Ultimate the `solver` faces an Easy
/// player, since only a careless opponent loses within that many moves.
fn play_out(
    variant: Variant,
    opener: Difficulty,
    solver: Mark,
    context: &mut Context,
) -> Vec<Game> {
    let mut checklists = [opener, Difficulty::MEDIUM].map(Checklist::new);
    let mut ultimate_players = None;
    let mut game = Game::new(variant, Mark::X);
    let mut positions = Vec::new();
    loop {
        let chosen = match &game {
            Game::Row(game) => checklists[positions.len() % 2].choose(game, context),
            Game::Ultimate(game) => {
                let players = ultimate_players
                    .get_or_insert_with(|| [Difficulty::MEDIUM, Difficulty::EASY].map(Player::new));
                players[usize::from(game.to_move() != solver)].choose(game, context)
            }
        };
        if positions.len() == MAX_MARKS || chosen.is_none_or(|cell| game.play(cell).is_err()) {
            return positions;
        }
        positions.push(game.clone());
    }
}

/// Returns whether `game` has at most `MAX_MARKS` marks, and the side to move is not forced to one
/// block or one legal move. Every 3x3 position qualifies, since that board has too few puzzles to
/// reject any.
fn is_suitable_for_puzzle(game: &Game) -> bool {
    let variant = game.variant();
    let marks = variant.cells().filter(|&cell| game.get(cell).is_some()).count();
    let has_choice = match game {
        Game::Row(game) => {
            wins(game.board(), !game.to_move()).is_empty()
                || !wins(game.board(), game.to_move()).is_empty()
        }
        Game::Ultimate(game) => game.legal_moves().count() > 1,
    };
    variant.has_spot_numbers() || marks <= MAX_MARKS && has_choice
}

/// Returns the cost, in equivalent search nodes, of playing out one move and setting up its
/// searches.
fn nodes_for_a_move(variant: Variant) -> u64 {
    2 * (variant.rows() * variant.cols()) as u64
}

/// Returns a move after which the opponent cannot win within `moves` moves, or `None` if there is
/// none.
fn defence(game: &Game, moves: u8, searcher: &mut Searcher) -> Option<Cell> {
    let holds = |&cell: &Cell| {
        matches!(searcher.win_within(&game.after(cell), moves, &Clock::unlimited()), Ok(None))
    };
    other_moves(game, None).into_iter().find(holds)
}

/// Returns whether the fastest win takes exactly `moves` moves and has only one first move, up to
/// symmetry in the row game.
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
    let others = other_moves(game, searcher.win_within(game, moves, clock)?);
    Ok(searcher.first_to_win(game, &others, moves, clock)?.is_none())
}

/// Replays `game`, which X opened, with the marks swapped if that is needed to put `mark` on move.
fn with_to_move(game: &Game, mark: Mark) -> Game {
    let opener = if game.to_move() == mark { Mark::X } else { Mark::O };
    let mut swapped = Game::new(game.variant(), opener);
    for &cell in game.moves() {
        swapped = swapped.after(cell);
    }
    swapped
}
