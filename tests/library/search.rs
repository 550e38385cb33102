//! Tests of the search against known game values and against brute force.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tictactoe::ai::{Context, Difficulty, Search, Strategy};
use tictactoe::coach::Verdict;
use tictactoe::{Game, Limits, Mark, Rules};

use crate::brute::{BruteForce, after, unfinished_3x3};
use crate::{analyze, no_limits, played, quick_tip, rules};

/// Returns a seeded, unfinished game with `empty` cells left, or as few as can be reached.
fn random_game(rules: Rules, empty: usize, seed: u64) -> Game {
    let mut game = Game::new(rules, Mark::X);
    let mut context = Context::new(seed, no_limits());
    while game.legal_moves().count() > empty {
        let goes_on = |&cell: &_| after(&game, cell).outcome().is_none();
        match context.pick(&game.legal_moves().filter(goes_on).collect::<Vec<_>>()) {
            Some(cell) => game.play(cell).unwrap(),
            None => break,
        }
    }
    game
}

fn assert_agrees(game: &Game, brute: &mut BruteForce) {
    let analysis = analyze(game, &no_limits());
    let context = format!("{:?}\n{}", game.rules(), game.board());
    assert_eq!(analysis.verdict, brute.position(game), "{context}");
    assert_eq!(analysis.spots.len(), game.legal_moves().count());
    for spot in analysis.spots {
        assert_eq!(spot.verdict, brute.after(game, spot.cell), "{} in {context}", spot.cell);
    }
    let chosen = Search::new(Difficulty::PERFECT).choose(game, &mut Context::new(0, no_limits()));
    assert_eq!(brute.after(game, chosen.unwrap()), analysis.verdict, "{context}");
}

#[test]
fn empty_boards_have_their_known_values() {
    for (cols, rows, length, misere, value) in [
        (3, 3, 3, false, 0),
        (3, 3, 3, true, 0),
        (4, 3, 3, false, 1),
        (4, 4, 3, false, 1),
        (4, 4, 3, true, -1),
        (4, 4, 4, false, 0),
        (4, 4, 4, true, 0),
        (5, 4, 4, false, 0),
        (5, 5, 4, false, 0),
        (6, 5, 4, false, 1),
    ] {
        let game = Game::new(rules(cols, rows, length).with_misere(misere), Mark::X);
        let verdict = quick_tip(&game).unwrap().verdict;
        assert_eq!(verdict.value(), Some(value), "{:?}", game.rules());
    }
}

#[test]
fn under_misere_every_opening_but_the_centre_loses() {
    let spots =
        analyze(&Game::new(Rules::default().with_misere(true), Mark::X), &no_limits()).spots;
    assert_eq!((spots[0].cell.to_string().as_str(), spots[0].verdict), ("b2", Verdict::Draw));
    assert_eq!(spots.iter().filter(|spot| spot.verdict.value() == Some(-1)).count(), 8);
}

#[test]
fn every_3x3_position_agrees_with_brute_force() {
    for misere in [false, true] {
        let mut brute = BruteForce::default();
        for game in unfinished_3x3(misere) {
            assert_agrees(&game, &mut brute);
        }
    }
}

#[test]
fn random_positions_agree_with_brute_force() {
    for (cols, rows, length) in
        [(4, 3, 3), (4, 4, 3), (4, 4, 4), (5, 4, 4), (3, 6, 4), (6, 6, 4), (7, 6, 5), (7, 7, 6)]
    {
        // Each extra empty cell triples the brute-force solver's time.
        for (seed, empty) in (0..).zip([10, 11, 10, 10, 10]) {
            for misere in [false, true] {
                let rules = rules(cols, rows, length).with_misere(misere);
                assert_agrees(&random_game(rules, empty, seed), &mut BruteForce::default());
            }
        }
    }
}

#[test]
fn a_long_win_by_threats_is_found_and_carried_out() {
    // X wins with a double three; O defends as well as the search can.
    let mut game = played(rules(15, 15, 5), "g8 a1 h8 o1 i9 a15 i10 o15");
    let Verdict::Win(moves) = quick_tip(&game).unwrap().verdict else { panic!("no proof") };
    while let Some(tip) = quick_tip(&game) {
        game.play(tip.cell).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner(), Some(Mark::X));
    assert!(game.moves().len() < 8 + 2 * usize::from(moves));
}

#[test]
fn with_no_time_an_open_position_is_unproven_and_still_gets_a_move() {
    let game = played(rules(15, 15, 5), "h8 h9");
    let stopped = no_limits().with_stop(Arc::new(AtomicBool::new(true)));
    for limits in [Limits::new(Duration::ZERO), stopped] {
        let analysis = analyze(&game, &limits);
        assert_eq!((analysis.verdict, analysis.spots.len()), (Verdict::Unproven, 223));
        assert!(analysis.spots[0].cell.row().abs_diff(7) <= 2);
    }
}

#[test]
fn a_forced_move_needs_no_clock_to_end_its_search() {
    let game = played(rules(15, 15, 5), "d8 c8 e8 a1 f8 o3 g8");
    let mut context = Context::new(0, Limits::new(Duration::MAX));
    let cell = Search::new(Difficulty::PERFECT).choose(&game, &mut context);
    assert_eq!(cell.unwrap().to_string(), "h8");
}
