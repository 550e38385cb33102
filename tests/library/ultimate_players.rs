//! A reference opponent and seeded matches at Ultimate, for the tests and the `levels` benchmark.

use std::time::Duration;

use tictactoe::ai::{Context, Difficulty};
use tictactoe::ultimate::{Game, Player, board_of};
use tictactoe::{Cell, Limits, Mark, Outcome};

use crate::players::Tally;

pub fn after(game: &Game, cell: Cell) -> Game {
    let mut game = game.clone();
    assert_eq!(game.play(cell), Ok(()));
    game
}

/// Takes a small board if it can, else avoids giving one away, else plays at random.
pub fn casual(game: &Game, context: &mut Context) -> Option<Cell> {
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

/// The first player's results, with the seats alternating. `None` is the casual player.
pub fn duel(levels: [Option<Difficulty>; 2], games: usize, time: Duration) -> Tally {
    let mut tally = Tally { won: 0.0, lost: 0.0 };
    let share = 100.0 / games as f64;
    for (seed, seat) in Mark::ALL.into_iter().cycle().take(games).enumerate() {
        let mut game = Game::new(Mark::X);
        let mut players = levels.map(|level| level.map(Player::new));
        let mut context = Context::new(seed as u64, Limits::new(time));
        loop {
            let chosen = match &mut players[usize::from(game.to_move() != seat)] {
                Some(player) => player.choose(&game, &mut context),
                None => casual(&game, &mut context),
            };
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
