//! Tests that each difficulty level plays at its advertised strength, and `perfect` never loses.

use std::collections::HashSet;
use std::time::Duration;

use tictactoe::ai::{self, Context, Difficulty, Strategy};
use tictactoe::lab::Contestant::{Beginner, Casual, Checklist, Pusher, Random, Regular, Search};
use tictactoe::lab::{Entrant, Match, Tally};
use tictactoe::variant::{self, Variant};
use tictactoe::{Game, Limits, Mark, Position, Rules, tactics};

use crate::brute::{after, unfinished_3x3};
use crate::{analyze, no_limits, play_match, played, position, rules};

const LEVELS: [Difficulty; 4] =
    [Difficulty::EASY, Difficulty::MEDIUM, Difficulty::HARD, Difficulty::PERFECT];

fn tuned(difficulty: Difficulty) -> [Box<dyn Strategy>; 2] {
    [Box::new(ai::Search::new(difficulty)), Box::new(ai::Checklist::new(difficulty))]
}

fn choices(strategy: &mut dyn Strategy, game: &Game, seeds: u64) -> HashSet<tictactoe::Cell> {
    (0..seeds)
        .map(|seed| strategy.choose(game, &mut Context::new(seed, no_limits())).unwrap())
        .collect()
}

#[test]
fn a_casual_player_wins_as_often_as_each_level_promises() {
    for (level, range) in LEVELS.into_iter().zip([50.0..=70.0, 22.0..=38.0, 4.0..=14.0, 0.0..=0.0])
    {
        for computer in [Search(level), Checklist(level)] {
            let won = play_match(Rules::default(), [Casual, computer], 2_000).win_rate();
            assert!(range.contains(&won), "{computer:?}: {won}%");
        }
    }
}

#[test]
fn strength_rises_along_the_whole_dial() {
    for computer in [Search, Checklist] {
        let levels = (0..=100).step_by(10).filter_map(Difficulty::new);
        let score = |level| play_match(Rules::default(), [Casual, computer(level)], 2_000).score();
        let scores: Vec<_> = levels.map(score).collect();
        assert!(scores.is_sorted_by(|weaker, stronger| weaker > stronger), "{scores:?}");
    }
}

#[test]
fn every_level_takes_its_win_and_hard_never_misses_a_block() {
    for game in unfinished_3x3(false) {
        let [wins, blocks] =
            [game.to_move(), !game.to_move()].map(|m| tactics::wins(game.board(), m));
        let level = if wins.is_empty() { Difficulty::HARD } else { Difficulty::new(0).unwrap() };
        let musts = if wins.is_empty() { blocks } else { wins };
        if musts.is_empty() {
            continue;
        }
        for mut computer in tuned(level) {
            let chosen = choices(computer.as_mut(), &game, 6);
            assert!(chosen.iter().all(|cell| musts.contains(cell)), "\n{}", game.board());
        }
    }
}

/// Explores every human move against every move that the search rates best. Also checks with real
/// picks that `perfect` chooses among those moves, whatever its seed.
#[test]
fn perfect_never_loses_in_either_seat() {
    for (seat, misere) in [(Mark::X, false), (Mark::X, true), (Mark::O, false), (Mark::O, true)] {
        let mut seen = HashSet::new();
        let mut stack = vec![Game::new(Rules::default().with_misere(misere), Mark::X)];
        while let Some(game) = stack.pop() {
            if let Some(outcome) = game.outcome() {
                assert_ne!(outcome.winner(), Some(!seat), "{:?}", game.moves());
            } else if seen.insert(Position::from(&game)) {
                let mut moves: Vec<_> = game.legal_moves().collect();
                if game.to_move() == seat {
                    let analysis = analyze(&game, &no_limits());
                    let best =
                        analysis.spots.iter().filter(|spot| spot.verdict == analysis.verdict);
                    moves = best.map(|spot| spot.cell).collect();
                    let picked = choices(&mut ai::Search::new(Difficulty::PERFECT), &game, 8);
                    assert!(picked.iter().all(|cell| moves.contains(cell)));
                }
                stack.extend(moves.into_iter().map(|cell| after(&game, cell)));
            }
        }
    }
}

#[test]
fn perfect_sets_traps_for_a_random_player() {
    for (seat, least) in [(Mark::X, 98.5), (Mark::O, 90.0)] {
        let contest =
            Match { entrants: [&Search(Difficulty::PERFECT), &Random], limits: no_limits() };
        let empty = Game::default().into();
        let tally: Tally = (0..4_000).map(|seed| contest.play(&empty, seat, seed).unwrap()).sum();
        assert!(tally.win_rate() >= least, "{seat}: {tally:?}");
    }
}

#[test]
fn perfect_varies_its_opening_and_a_seed_repeats_it() {
    for rules in [Rules::default(), rules(5, 5, 4), rules(15, 15, 5)] {
        let game = Game::new(rules, Mark::X);
        let mut perfect = ai::Search::new(Difficulty::PERFECT);
        assert!(choices(&mut perfect, &game, 20).len() > 1, "{rules:?}");
        assert_eq!(choices(&mut perfect, &game, 1), choices(&mut perfect, &game, 1));
    }
}

/// Uses positions with no symmetry, so that different moves are not just mirror images.
#[test]
fn the_top_level_varies_its_second_move_among_those_that_are_close() {
    let limits = Limits::new(Duration::MAX).with_nodes(3_000);
    for (variant, openings) in [
        (rules(15, 15, 5).into(), ["h8 k9", "g8 i7", "f7 h8", "h7 j8", "g8 j9", "h8 i11"]),
        (Variant::Ultimate, ["51 12", "52 21", "52 24", "51 16", "12 25", "16 65"]),
    ] {
        let varies = |opening: &&str| {
            let game = variant::Game::replay(opening, variant).unwrap();
            let choose = |seed| {
                let mut player = Search(Difficulty::PERFECT).player(variant).unwrap();
                player(&game, &mut Context::new(seed, limits.clone())).unwrap()
            };
            (1..12).any(|seed| choose(seed) != choose(0))
        };
        assert!(openings.iter().any(varies), "{variant:?}");
    }
}

#[test]
fn the_top_level_varies_how_it_presses_in_a_draw() {
    let game = played(rules(5, 5, 4), "b2 c3");
    assert!(choices(&mut ai::Search::new(Difficulty::PERFECT), &game, 12).len() > 1);
}

#[test]
fn the_checklist_follows_its_rules_in_order() {
    for (text, expected) in [
        ("XX./OO./...", "3"),
        ("X../OO./X..", "6"),
        ("XO./.X./..O", "7"),
        ("X../.O./..X", "2468"),
        (".........", "5"),
        (".../.X./...", "1379"),
    ] {
        let game = position(text);
        let chosen = choices(&mut ai::Checklist::new(Difficulty::PERFECT), &game, 40);
        let mut names: Vec<_> = chosen.iter().map(|&cell| game.rules().cell_name(cell)).collect();
        names.sort();
        assert_eq!(names.concat(), expected, "{text}");
    }
}

#[test]
fn every_strategy_beats_random_play_on_unusual_boards() {
    for rules in [rules(3, 15, 3), rules(9, 4, 5), rules(9, 9, 5).with_misere(true)] {
        for computer in [Search, Checklist] {
            let tally = play_match(rules, [computer(Difficulty::HARD), Random], 4);
            assert!(tally.won > tally.lost, "{rules:?}: {tally:?}");
        }
    }
}

/// Skips `perfect` on boards where only a time limit would end its search. `lab levels` covers it.
#[test]
fn each_level_beats_the_one_below_on_the_listed_boards() {
    let small =
        [(Rules::default(), 4), (Rules::default().with_misere(true), 4), (rules(5, 5, 4), 4)];
    let big = [rules(6, 6, 4), rules(9, 9, 5), rules(15, 15, 5)].map(|rules| (rules, 3));
    for (rules, levels) in small.into_iter().chain(big) {
        for pair in LEVELS[..levels].windows(2) {
            let games = if rules.has_spot_numbers() { 2_000 } else { 40 };
            let tally = play_match(rules, [Search(pair[1]), Search(pair[0])], games);
            let ahead = if levels == 4 { tally.won > tally.lost } else { tally.score() >= 60.0 };
            assert!(ahead, "{pair:?} on {rules:?}: {tally:?}");
        }
    }
}

#[test]
fn difficulty_tunes_the_checklist_under_misere_too() {
    for pair in LEVELS.windows(2) {
        let players = [pair[1], pair[0]].map(Checklist);
        let tally = play_match(Rules::default().with_misere(true), players, 2_000);
        assert!(tally.won > tally.lost, "{pair:?}: {tally:?}");
    }
}

#[test]
fn a_beginner_beats_easy_more_often_than_not() {
    for rules in [rules(5, 5, 4), rules(6, 6, 4), rules(9, 9, 5), rules(15, 15, 5)] {
        let tally = play_match(rules, [Beginner, Search(Difficulty::EASY)], 60);
        assert!(tally.won > tally.lost, "{rules:?}: {tally:?}");
    }
}

#[test]
fn a_player_who_never_blocks_beats_only_easy() {
    let open = [25.0..=65.0, 0.0..=6.0, 0.0..=2.0];
    let tight = [25.0..=70.0, 0.0..=20.0, 0.0..=4.0];
    for (side, bands) in [(5, &tight), (6, &tight), (9, &open), (15, &open)] {
        for (level, band) in LEVELS.into_iter().zip(bands) {
            let rules = Rules::new(side, side).unwrap();
            let score = play_match(rules, [Pusher, Search(level)], 100).score();
            assert!(band.contains(&score), "{level:?} on {side}x{side}: {score}");
        }
    }
}

#[test]
fn the_regular_player_has_a_game_against_medium() {
    let tally = play_match(rules(15, 15, 5), [Regular, Search(Difficulty::MEDIUM)], 60);
    assert!((30.0..=85.0).contains(&tally.score()), "{tally:?}");
}

/// Counts how many of 200 seeded replies to `moves` on 15x15 are among `answers`, for each of the
/// two strategies at `level`.
fn times_answered(level: Difficulty, moves: &str, answers: &str) -> [usize; 2] {
    let game = played(rules(15, 15, 5), moves);
    let answers: Vec<_> =
        answers.split(' ').map(|name| game.rules().parse_cell(name).unwrap()).collect();
    tuned(level).map(|mut computer| {
        let mut answer =
            |seed| computer.choose(&game, &mut Context::new(seed, no_limits())).unwrap();
        (0..200).filter(|&seed| answers.contains(&answer(seed))).count()
    })
}

#[test]
fn medium_stops_every_plain_open_three() {
    assert_eq!(times_answered(Difficulty::MEDIUM, "h8 a1 i8 a15 j8", "g8 k8"), [200; 2]);
    assert_eq!(times_answered(Difficulty::MEDIUM, "h8 a1 i9 a15 j10 o1 c13", "g7 k11"), [200; 2]);
}

#[test]
fn easy_overlooks_a_split_diagonal_more_than_an_obvious_line() {
    let [plain, _] = times_answered(Difficulty::EASY, "h8 a1 i8 a15 j8", "g8 k8");
    let [split, _] = times_answered(Difficulty::EASY, "h8 a1 i9 a15 k11", "g7 j10 l12");
    assert!(split + 10 < plain && plain < 190, "{split} {plain}");
}

#[test]
fn easy_plays_any_four_and_medium_the_open_one() {
    let moves = "h8 a1 i8 a15 j8 o1";
    assert_eq!(times_answered(Difficulty::EASY, moves, "f8 g8 k8 l8"), [200; 2]);
    for open in times_answered(Difficulty::EASY, moves, "g8 k8") {
        assert!((70..=130).contains(&open), "{open}");
    }
    assert_eq!(times_answered(Difficulty::MEDIUM, moves, "g8 k8"), [200; 2]);
}

#[test]
fn hard_stops_a_fork_that_is_one_move_away() {
    // With j8, X would have a four along the row and an open three down the column.
    let moves = "g8 f8 h8 a1 i8 a15 j9 o1 j10";
    assert_eq!(times_answered(Difficulty::HARD, moves, "j8 k8 j7 j11 j6 j12"), [200; 2]);
    // Here it would have two open threes.
    let answers = "j8 g8 k8 f8 l8 j7 j11 j6 j12";
    assert_eq!(times_answered(Difficulty::HARD, "h8 a1 i8 o1 j9 a15 j10", answers), [200; 2]);
}

#[test]
fn easy_plays_near_the_action() {
    let game = played(rules(15, 15, 5), "d4 e5 d5");
    for mut easy in tuned(Difficulty::EASY) {
        let near = |cell: &tictactoe::Cell| {
            game.moves().iter().any(|mark| {
                cell.row().abs_diff(mark.row()).max(cell.col().abs_diff(mark.col())) <= 2
            })
        };
        assert!(choices(easy.as_mut(), &game, 50).iter().all(near));
    }
}
