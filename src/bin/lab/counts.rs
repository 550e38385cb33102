//! The `counts` subcommand: follows the coach's tips from won 15x15 positions, and checks that the
//! number of moves to the win falls with each.

use std::time::Duration;

use tictactoe::ai::{Context, Difficulty, Search, Strategy};
use tictactoe::coach::{Coach, Verdict};
use tictactoe::lab::Fallible;
use tictactoe::{Game, Limits, Mark, Rules};

const POSITIONS: usize = 200;
const TIME: Duration = Duration::from_millis(50);

pub fn run() -> Fallible<()> {
    let mut counts = Vec::new();
    let mut broken = 0;
    for seed in 0.. {
        let mut game = Game::new(Rules::new(15, 15)?, Mark::X);
        let mut coach = Coach::default();
        let limits = Limits::new(TIME);
        let mut promise = None;
        let mut context = Context::new(seed, limits.clone());
        while game.outcome().is_none() {
            let is_coached = game.to_move() == Mark::X && game.moves().len() >= 8;
            let tip = if is_coached { coach.tip(&game.clone().into(), &limits) } else { None };
            match (tip.as_ref().map(|tip| tip.verdict), promise) {
                (Some(Verdict::Win(moves)), None) if moves >= 3 => {
                    counts.push(moves);
                    promise = Some(moves);
                }
                (Some(Verdict::Win(moves)), Some(before)) if moves < before => {
                    promise = Some(moves);
                }
                (Some(_), Some(_)) => {
                    broken += 1;
                    break;
                }
                _ => {}
            }
            // When the coach suggests no move, the computer picks one: at Hard difficulty, or at
            // Perfect once the coach has announced a forced win.
            let level = if promise.is_some() { Difficulty::PERFECT } else { Difficulty::HARD };
            let cell = match tip {
                Some(tip) => tip.cell,
                None => Search::new(level).choose(&game, &mut context).ok_or("no move")?,
            };
            game.play(cell)?;
        }
        if counts.len() == POSITIONS {
            break;
        }
    }
    counts.sort_unstable();
    outln!(
        "{POSITIONS} wins at {TIME:?} a tip: median {} moves, longest {}",
        counts[POSITIONS / 2],
        counts[POSITIONS - 1]
    );
    outln!("the count failed to fall in {broken}");
    Ok(())
}
