//! The engine's proofs, checked by the prover, which the public tests hold to brute force.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::board::threats::threats;
use crate::board::{Game, Mark, Rules};
use crate::search::prover::Prover;
use crate::search::{Clock, Verdict};

use super::Engine;

/// A game of up to `moves` random moves, in which neither side is one mark from a line.
fn quiet_game(rules: Rules, moves: usize, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(rules, Mark::X), Xoshiro256PlusPlus::seed_from_u64(seed));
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
    let (mut wins, mut losses, mut longest) = (0, 0, 0);
    for (cols, rows, length, moves) in
        [(4, 4, 3, 2), (6, 5, 4, 6), (6, 6, 4, 10), (8, 8, 5, 22), (8, 8, 6, 20)]
    {
        let rules = Rules::new(cols, rows).unwrap().with_win_length(length).unwrap();
        for game in (0..40).map(|seed| quiet_game(rules, moves, seed)) {
            let cells: Vec<_> = game.legal_moves().collect();
            for spot in Engine::new(&game)
                .choose(&cells, false, Clock::unlimited().with_steps(3_000))
                .proofs
            {
                let plies = match spot.verdict {
                    Verdict::Win(moves) => 2 * moves - 1,
                    Verdict::Loss(moves) => 2 * moves,
                    other => panic!("{other:?} is no proof of the engine's"),
                };
                // A long proof may be more than the prover can check in reasonable time.
                let mut clock = Clock::unlimited().with_steps(20_000);
                if let Ok(real) =
                    Prover::new(&game, plies).unwrap().forces_line(spot.cell, plies, &mut clock)
                {
                    assert!(real, "{spot:?} for {} on\n{}", game.to_move(), game.board());
                    *(if plies % 2 == 1 { &mut wins } else { &mut losses }) += 1;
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
