//! Tests of generated puzzles against the full search.

use tictactoe::coach::{Puzzle, Verdict};
use tictactoe::variant::Variant;
use tictactoe::{Mark, Rules};

use crate::brute::after;
use crate::{analyze, no_limits, played, rules};

#[test]
fn a_puzzle_has_no_faster_win_one_first_move_and_a_stubborn_defence() {
    for (rules, moves) in [
        (Rules::default(), 1),
        (Rules::default(), 2),
        (Rules::default(), 3),
        (rules(5, 5, 4), 3),
        (rules(5, 5, 4), 4),
    ] {
        for seed in 0..6 {
            let mut puzzle = Puzzle::find(rules.into(), moves, seed, &no_limits()).unwrap();
            for left in (1..=moves).rev() {
                let game = puzzle.game().as_row().unwrap().clone();
                let analysis = analyze(&game, &no_limits());
                assert_eq!((game.to_move(), analysis.verdict), (Mark::X, Verdict::Win(left)));
                let right: Vec<_> =
                    game.legal_moves().filter(|&cell| puzzle.clone().play(cell).is_ok()).collect();
                assert!(
                    analysis.spots.iter().all(
                        |spot| right.contains(&spot.cell) == (spot.verdict == analysis.verdict)
                    )
                );
                // Symmetric moves leave the opponent the same verdicts.
                let replies = |&cell| {
                    analyze(&after(&game, cell), &no_limits())
                        .spots
                        .iter()
                        .map(|spot| spot.verdict)
                        .collect::<Vec<_>>()
                };
                assert!(
                    left < moves
                        || right[1..].iter().all(|cell| replies(cell) == replies(&right[0]))
                );
                puzzle.play(*right.last().unwrap()).unwrap();
            }
            assert_eq!(puzzle.game().outcome().unwrap().winner(), Some(Mark::X));
        }
    }
}

#[test]
fn a_seed_repeats_a_big_puzzle_and_some_boards_have_none() {
    let find = |seed| Puzzle::find(rules(15, 15, 5).into(), 4, seed, &no_limits()).unwrap();
    let first = find(1);
    assert_eq!(first, find(1));
    assert_ne!(first, find(2));
    assert_eq!(first.solution().len(), 7);
    assert_eq!(Puzzle::find(Rules::default().into(), 5, 0, &no_limits()), None);
    assert_eq!(Puzzle::find(Rules::default().with_misere(true).into(), 2, 0, &no_limits()), None);
}

#[test]
fn a_puzzle_for_o_is_won_by_o_and_a_refused_one_is_passed_over() {
    for variant in [Variant::default(), rules(9, 9, 5).into(), Variant::Ultimate] {
        let mut first = Puzzle::find_for(Mark::O, variant, 2, 1, &no_limits(), |_| true).unwrap();
        let other =
            Puzzle::find_for(Mark::O, variant, 2, 1, &no_limits(), |game| game != first.game());
        assert_ne!(other.unwrap(), first);
        for _ in 0..2 {
            assert_eq!(first.game().to_move(), Mark::O);
            first.play(first.solution()[0]).unwrap();
        }
        assert_eq!(first.game().outcome().unwrap().winner(), Some(Mark::O));
    }
    assert_eq!(Puzzle::find_for(Mark::O, Variant::default(), 2, 1, &no_limits(), |_| false), None);
}

#[test]
fn the_node_budget_covers_all_playouts() {
    for variant in [Variant::default(), rules(15, 15, 5).into(), Variant::Ultimate] {
        let puzzles_met = |nodes| {
            let mut met = 0;
            let refuse = |_: &_| {
                met += 1;
                false
            };
            assert_eq!(
                Puzzle::find_for(Mark::X, variant, 2, 1, &no_limits().with_nodes(nodes), refuse),
                None
            );
            met
        };
        let [none, few, more] = [0, 400_000, 2_000_000].map(puzzles_met);
        assert!(none == 0 && few < more, "{variant:?}: {none} {few} {more}");
        assert_eq!(puzzles_met(400_000), few);
    }
}

#[test]
fn a_missed_win_is_a_puzzle() {
    let game = played(Rules::default(), "1 4 2 5 9 6").into();
    let missed = Puzzle::missed_in(&game, Mark::X);
    assert_eq!(
        missed.last().map(|puzzle| (puzzle.game(), puzzle.moves())),
        Some((&game.rewound(4), 1))
    );
    assert_eq!(Puzzle::missed_in(&game, Mark::O), []);
}

#[test]
fn a_big_puzzle_has_few_marks_and_no_forced_block() {
    for (variant, moves) in
        [(rules(15, 15, 5).into(), 3), (rules(9, 9, 5).into(), 2), (Variant::Ultimate, 2)]
    {
        for seed in 0..8 {
            let puzzle = Puzzle::find(variant, moves, seed, &no_limits()).unwrap();
            let game = puzzle.game();
            let must_block = game
                .as_row()
                .is_some_and(|game| !tictactoe::tactics::wins(game.board(), Mark::O).is_empty());
            assert!(
                game.moves().len() <= 40 && !must_block && game.legal_moves().len() > 1,
                "{game}"
            );
        }
    }
}
