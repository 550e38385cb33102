//! Sparring players and seeded matches at Ultimate, for the tests and the `levels` benchmark.

use std::time::Duration;

use tictactoe::ai::{Context, Difficulty};
use tictactoe::ultimate::{self, Game, Player, board_of};
use tictactoe::{Cell, Limits, Mark, Outcome};

use crate::players::Tally;

const TRIPLES: [[usize; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

pub fn after(game: &Game, cell: Cell) -> Game {
    let mut game = game.clone();
    assert_eq!(game.play(cell), Ok(()));
    game
}

/// Takes a small board if it can, else avoids giving one away, else plays at random.
fn casual(game: &Game, context: &mut Context) -> Option<Cell> {
    let takes = |game: &Game, cell| after(game, cell).winner_of(board_of(cell)).is_some();
    let is_safe = |next: Game| !next.legal_moves().any(|reply| takes(&next, reply));
    let mut moves: Vec<_> = game.legal_moves().filter(|&cell| takes(game, cell)).collect();
    if moves.is_empty() {
        moves = game.legal_moves().filter(|&cell| is_safe(after(game, cell))).collect();
    }
    if moves.is_empty() {
        moves = game.legal_moves().collect();
    }
    context.pick(&moves)
}

/// Looks at its move and the reply, and counts the boards and the pairs of each side.
fn regular(game: &Game, context: &mut Context) -> Option<Cell> {
    let us = game.to_move();
    let lead = |game: &Game| standing(game, us) - standing(game, !us);
    let assured = |cell| {
        let next = after(game, cell);
        let worst = next.legal_moves().map(|reply| lead(&after(&next, reply))).min();
        worst.unwrap_or_else(|| lead(&next))
    };
    let rated: Vec<_> = game.legal_moves().map(|cell| (cell, assured(cell))).collect();
    let best = rated.iter().map(|&(_, lead)| lead).max()?;
    let equals: Vec<_> = rated.iter().filter(|&&(_, lead)| lead == best).collect();
    context.pick(&equals).map(|&(cell, _)| cell)
}

fn standing(game: &Game, mark: Mark) -> i32 {
    if game.outcome().and_then(Outcome::winner) == Some(mark) {
        return 1000;
    }
    let pairs = |is_own: &dyn Fn(usize) -> bool, is_free: &dyn Fn(usize) -> bool| {
        let is_pair = |line: &&[usize; 3]| {
            line.iter().filter(|&&place| is_own(place)).count() == 2
                && line.iter().any(|&place| is_free(place))
        };
        TRIPLES.iter().filter(is_pair).count() as i32
    };
    let is_won = |board: usize| game.winner_of(board) == Some(mark);
    let mut points = 6 * pairs(&is_won, &|board| !game.is_closed(board));
    for board in 1..=9 {
        let at = |spot: usize| game.get(ultimate::cell(board, spot)?);
        if is_won(board) {
            points += 5;
        } else if !game.is_closed(board) {
            points += pairs(&|spot| at(spot) == Some(mark), &|spot| at(spot).is_none());
        }
    }
    points
}

type Chooser = dyn FnMut(&Game, &mut Context) -> Option<Cell>;

#[derive(Clone, Copy, Debug)]
pub enum Contestant {
    Casual,
    Regular,
    Computer(Difficulty),
}

impl Contestant {
    fn seated(self) -> Box<Chooser> {
        match self {
            Self::Casual => Box::new(casual),
            Self::Regular => Box::new(regular),
            Self::Computer(level) => {
                let mut player = Player::new(level);
                Box::new(move |game, context| player.choose(game, context))
            }
        }
    }
}

/// The first contestant's results, with the seats alternating.
pub fn duel(contestants: [Contestant; 2], games: usize, time: Duration) -> Tally {
    let mut tally = Tally { won: 0.0, lost: 0.0 };
    let share = 100.0 / games as f64;
    for (seed, seat) in Mark::ALL.into_iter().cycle().take(games).enumerate() {
        let mut game = Game::new(Mark::X);
        let mut players = contestants.map(Contestant::seated);
        let mut context = Context::new(seed as u64, Limits::new(time));
        loop {
            let chosen = players[usize::from(game.to_move() != seat)](&game, &mut context);
            let Some(cell) = chosen else { break };
            game = after(&game, cell);
        }
        match game.outcome().and_then(Outcome::winner) {
            Some(winner) if winner == seat => tally.won += share,
            Some(_) => tally.lost += share,
            None => {}
        }
    }
    tally
}
