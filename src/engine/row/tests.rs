//! Checks the engine's proofs against the prover, which the library's tests check against brute
//! force. Also checks the incrementally updated state against state computed from scratch.

use fearless_simd::Level;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::board::{Game, Mark, Rules};
use crate::engine::prover::Prover;
use crate::engine::{Clock, Verdict};
use crate::tactics::wins_with_lines;

use super::network::{FILE, Network};
use super::points::{cell_of, point_of};
use super::shapes::Force;
use super::{Engine, Memory};

/// Returns a game of up to `moves` random moves, in which neither side is one mark from a line.
fn quiet_game(rules: Rules, moves: usize, seed: u64) -> Game {
    let mut game = Game::new(rules, Mark::X);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..moves {
        game.play(game.legal_moves().choose(&mut rng).unwrap()).unwrap();
        if !wins_with_lines(game.board(), !game.to_move()).is_empty() {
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
fn threat_space_search_finds_the_same_wins_as_the_prover() {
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
                    engine.wins_with(cell, moves).unwrap(),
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

/// Returns the value head's score, and the policy head's priority for each empty cell.
fn evaluate(engine: &mut Engine) -> (i32, Vec<i32>) {
    let score = engine.accumulator.score(&engine.board);
    let policy = engine.accumulator.policy(&engine.board, engine.board.empty());
    (score, engine.board.empty().iter().map(|point| policy.priority(point)).collect())
}

#[test]
fn incremental_updates_match_a_fresh_engine_on_baseline_simd() {
    let mut baseline = Network::read(FILE);
    baseline.level = Level::baseline();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut fives = 0;
    for (cols, rows, length) in [(15, 15, 5), (7, 9, 5), (15, 4, 4), (5, 5, 3), (9, 15, 6)] {
        let rules = Rules::new(cols, rows).unwrap().with_win_length(length).unwrap();
        let mut game = Game::new(rules, Mark::X);
        let mut memory = Memory::default();
        let mut fresh_memory = Memory::default();
        let mut engine = Engine::new(&game, &mut memory);
        for _ in 0..500 {
            let finishes = |cell| game.board().makes_line(cell, game.to_move());
            let cell = game.legal_moves().filter(|&cell| !finishes(cell)).choose(&mut rng);
            if let Some(cell) = cell.filter(|_| rng.random_bool(0.6)) {
                game.play(cell).unwrap();
                engine.board.play(point_of(cell));
            } else if game.undo().is_some() {
                engine.board.undo();
            }
            for mark in Mark::ALL {
                let incremental =
                    engine.board.forcing(mark as usize, Force::Five).iter().map(cell_of);
                let real =
                    game.board().empty_cells().filter(|&cell| game.board().makes_line(cell, mark));
                assert_eq!(
                    incremental.collect::<Vec<_>>(),
                    real.collect::<Vec<_>>(),
                    "{}",
                    game.board()
                );
                fives += engine.board.forcing(mark as usize, Force::Five).iter().count();
            }
            // Evaluate only some positions, so that the accumulator must apply several moves at
            // once.
            if rng.random_bool(0.4) {
                let mut fresh = Engine::with_network(&game, &mut fresh_memory, &baseline);
                assert_eq!(evaluate(&mut engine), evaluate(&mut fresh), "{}", game.board());
            }
        }
    }
    assert!(fives > 100, "only {fives}");
}

#[test]
fn the_network_prefers_the_side_with_the_open_lines_and_a_move_that_joins_them() {
    let mut game = Game::new(Rules::new(15, 15).unwrap(), Mark::X);
    for name in ["h8", "a1", "i8", "o1", "h9", "a15"] {
        game.play(game.rules().parse_cell(name).unwrap()).unwrap();
    }
    let mut memory = Memory::default();
    let mut engine = Engine::new(&game, &mut memory);
    assert!(evaluate(&mut engine).0 > 2 * crate::engine::network::ONE);
    let first = cell_of(engine.sorted_by_policy(engine.board.empty())[0]);
    assert!(first.row().abs_diff(7) <= 3 && first.col().abs_diff(7) <= 3, "{first}");
}
