//! Positions to be won in a given number of moves.

use crate::ai::ultimate::Player;
use crate::ai::{Checklist, Context, Difficulty, Strategy};
use crate::board::{Cell, Mark};
use crate::engine::{Aborted, Clock, Limits, Searcher, nodes_searched, other_moves};
use crate::tactics::wins;
use crate::variant::{Game, Variant};

/// The most positions to look at for one question, before another candidate is tried instead.
/// It is a count and not a time, so that a seed finds the same puzzle on every machine.
const NODES: u64 = 30_000;
const MOST_GAMES: u64 = 5_000;
/// A longer win is not one that a player is said to have missed.
const MOST_MISSED: u8 = 3;
/// A position with more marks is too much to take in.
const MOST_MARKS: usize = 40;

/// The side to move can force a win in [`moves`](Self::moves), and is proven to have none faster.
/// Past 3x3 it has at most 40 marks, and does not begin with a forced block.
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
    /// Plays out games from `seed` until X can win in `moves` with just one first move, up to
    /// symmetry. `None` under misère, or if none turns up in `limits` or in some thousands of games.
    #[must_use]
    pub fn find(variant: Variant, moves: u8, seed: u64, limits: &Limits) -> Option<Self> {
        Self::find_for(Mark::X, variant, moves, seed, limits, |_| true)
    }

    /// The same as [`find`](Self::find), but for `mark` to solve, and passing over each puzzle
    /// whose position `accept` refuses.
    ///
    /// A [count of nodes](Limits::with_nodes) is for the whole call, the games that it plays out
    /// included. It is checked between positions, so the last one may go over.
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
        for _ in 0..MOST_GAMES {
            let opener = context.pick(&[Difficulty::EASY, Difficulty::MEDIUM, Difficulty::HARD])?;
            for game in play_out(variant, opener, mark, &mut context) {
                played_out += nodes_for_a_move(variant);
                let spent = played_out + (nodes_searched() - searched_before);
                if spent > limits.nodes() || clock.is_expired() {
                    return None;
                }
                // Ultimate is written as its moves, which would have to say that O opened.
                let can_be_set = game.to_move() == mark || variant != Variant::Ultimate;
                if game.outcome().is_some() || !can_be_set || !is_worth_setting(&game) {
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
                && is_worth_setting(&before)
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

/// The position after each move of a game, by players who make the mistakes that puzzles come from.
/// `opener` is the level of the first player in a row game. Ultimate is won within the most marks only
/// where the `solver` meets a careless player.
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
        if positions.len() == MOST_MARKS || chosen.is_none_or(|cell| game.play(cell).is_err()) {
            return positions;
        }
        positions.push(game.clone());
    }
}

/// Whether a person can take the position in, and has a first move to find. 3x3 has too few puzzles
/// to spare any.
fn is_worth_setting(game: &Game) -> bool {
    let variant = game.variant();
    let marks = variant.cells().filter(|&cell| game.get(cell).is_some()).count();
    let has_choice = match game {
        Game::Row(game) => {
            wins(game.board(), !game.to_move()).is_empty()
                || !wins(game.board(), game.to_move()).is_empty()
        }
        Game::Ultimate(game) => game.legal_moves().count() > 1,
    };
    variant.has_spot_numbers() || marks <= MOST_MARKS && has_choice
}

/// What it costs to play out a move and to set up its searches, as so many nodes of a search.
fn nodes_for_a_move(variant: Variant) -> u64 {
    2 * (variant.rows() * variant.cols()) as u64
}

/// A move after which the other side has no win within `moves`.
fn defence(game: &Game, moves: u8, searcher: &mut Searcher) -> Option<Cell> {
    let holds = |&cell: &Cell| {
        matches!(searcher.win_within(&game.after(cell), moves, &Clock::unlimited()), Ok(None))
    };
    other_moves(game, None).into_iter().find(holds)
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
    let others = other_moves(game, searcher.win_within(game, moves, clock)?);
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
