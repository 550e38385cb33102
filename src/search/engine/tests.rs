//! The engine's proofs, checked by the prover, which the public tests hold to brute force.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::board::threats::threats;
use crate::board::{Game, Mark, Rules};
use crate::search::prover::Prover;
use crate::search::{Clock, Verdict};

use super::{Attack, Engine, Memory};

/// A game of up to `moves` random moves, in which neither side is one mark from a line.
fn quiet_game(rules: Rules, moves: usize, seed: u64) -> Game {
    let mut game = Game::new(rules, Mark::X);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..moves {
        game.play(game.legal_moves().choose(&mut rng).unwrap()).unwrap();
        if !threats(game.board(), !game.to_move()).is_empty() {
            game.undo();
        }
    }
    game
}

#[test]
fn every_win_and_loss_that_the_engine_claims_is_real() {
    let mut wins = 0;
    let mut losses = 0;
    let mut longest = 0;
    for (cols, rows, length, moves) in
        [(4, 4, 3, 2), (6, 5, 4, 6), (6, 6, 4, 10), (8, 8, 5, 22), (8, 8, 6, 20)]
    {
        let rules = Rules::new(cols, rows).unwrap().with_win_length(length).unwrap();
        for game in (0..40).map(|seed| quiet_game(rules, moves, seed)) {
            let cells: Vec<_> = game.legal_moves().collect();
            let clock = Clock::unlimited().with_nodes(3_000);
            let choice = Engine::new(&game, &mut Memory::default()).choose(&cells, false, clock);
            for spot in choice.proofs {
                let plies = match spot.verdict {
                    Verdict::Win(moves) => 2 * moves - 1,
                    Verdict::Loss(moves) => 2 * moves,
                    other => panic!("{other:?} is no proof of the engine's"),
                };
                // A long proof may be more than the prover can check in reasonable time.
                let mut clock = Clock::unlimited().with_nodes(20_000);
                if let Ok(real) =
                    Prover::new(&game, plies).unwrap().forces_line(spot.cell, plies, &mut clock)
                {
                    assert!(real, "{spot:?} for {} on\n{}", game.to_move(), game.board());
                    if plies % 2 == 1 {
                        wins += 1;
                    } else {
                        losses += 1;
                    }
                    longest = longest.max(plies);
                }
            }
        }
    }
    assert!(
        wins >= 50 && losses >= 500 && longest >= 11,
        "checked only {wins}, {losses}, {longest}"
    );
}

#[test]
fn a_win_within_so_many_moves_is_found_exactly_where_the_prover_finds_one() {
    let mut wins = 0;
    for (side, length, marks) in [(3, 3, 2), (4, 3, 2), (5, 4, 6), (6, 4, 6), (8, 5, 20)] {
        let rules = Rules::new(side, side).unwrap().with_win_length(length).unwrap();
        for seed in 0..24 {
            let game = quiet_game(rules, marks, seed);
            let moves = 2 + seed as u8 % 3;
            let plies = 2 * moves - 1;
            let mut memory = Memory::default();
            let mut prover = Prover::new(&game, plies).unwrap();
            let mut engine = Engine::new(&game, &mut memory);
            for cell in game.legal_moves() {
                let real = prover.forces_line(cell, plies, &mut Clock::unlimited()).unwrap();
                assert_eq!(
                    engine.wins_with(cell, moves, Attack::Any).unwrap(),
                    real,
                    "{cell} in {moves} on\n{}",
                    game.board()
                );
                wins += u32::from(real);
            }
        }
    }
    assert!(wins > 100, "only {wins}");
}
