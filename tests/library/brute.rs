//! A memoized negamax solver with no pruning, used as the reference for the real search.

use std::collections::{HashMap, HashSet};

use tictactoe::coach::Verdict;
use tictactoe::{Cell, Game, Mark, Position, Rules};

/// A brute-force solver. Its cache is valid for only one set of rules.
#[derive(Default)]
pub struct BruteForce {
    known: HashMap<Position, i32>,
}

impl BruteForce {
    /// Returns the score for the side to move: 100 minus the plies to a win, the negative of that
    /// for a loss, or 0 for a draw.
    fn score(&mut self, game: &mut Game) -> i32 {
        if let Some(outcome) = game.outcome() {
            return outcome
                .winner()
                .map_or(0, |winner| if winner == game.to_move() { 100 } else { -100 });
        }
        let position = Position::from(&*game);
        if let Some(&score) = self.known.get(&position) {
            return score;
        }
        let moves: Vec<_> = game.legal_moves().collect();
        let best = moves.into_iter().map(|cell| self.score_of(game, cell)).max().unwrap();
        self.known.insert(position, best);
        best
    }

    fn score_of(&mut self, game: &mut Game, cell: Cell) -> i32 {
        game.play(cell).unwrap();
        let score = self.score(game);
        game.undo();
        score.signum() - score
    }

    pub fn position(&mut self, game: &Game) -> Verdict {
        verdict(self.score(&mut game.clone()))
    }

    pub fn after(&mut self, game: &Game, cell: Cell) -> Verdict {
        verdict(self.score_of(&mut game.clone(), cell))
    }
}

pub fn verdict(score: i32) -> Verdict {
    let moves = ((101 - score.abs()) / 2) as u8;
    match score {
        0 => Verdict::Draw,
        1.. => Verdict::Win(moves),
        _ => Verdict::Loss(moves),
    }
}

/// Returns one game for each unfinished position reachable from an empty 3x3 board.
pub fn unfinished_3x3(misere: bool) -> Vec<Game> {
    let mut seen = HashSet::new();
    let mut games = Vec::new();
    let mut stack = vec![Game::new(Rules::default().with_misere(misere), Mark::X)];
    while let Some(game) = stack.pop() {
        if game.outcome().is_none() && seen.insert(Position::from(&game)) {
            stack.extend(game.legal_moves().map(|cell| after(&game, cell)));
            games.push(game);
        }
    }
    assert_eq!(games.len(), 5_478 - 958);
    games
}

pub fn after(game: &Game, cell: Cell) -> Game {
    let mut game = game.clone();
    game.play(cell).unwrap();
    game
}
