//! Tests of the coach in Ultimate and five in a row: reviews are deterministic, and each stated
//! reason is borne out by the variations shown.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe::coach::{
    Attack, Coach, Fault, Gain, Grade, Idea, Lead, Prize, ReviewedMove, Summary, Tip, Verdict,
    gains, threats,
};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Limits, Mark, Rules};

use crate::rules;

const ULTIMATE: &str = "ultimate: 55 51 11 18 88 82 22 26 66 62 28 83 33 34 44 48 89 96 63 37 76 67 77 72 25 54 47 78 81 19 93 38 87 75 57 53 31 17 56 65 52 99 91 39 92 58 41 68 59";

fn read(moves: &str) -> Game {
    Game::replay(moves, Variant::default()).unwrap()
}

fn nodes(count: u64) -> Limits {
    Limits::new(Duration::MAX).with_nodes(count)
}

fn review(game: &Game, millis: u64) -> Vec<ReviewedMove> {
    Coach::default().review(game, &Limits::new(Duration::from_millis(millis)), |_| ()).unwrap()
}

fn tip(game: &Game) -> Tip {
    Coach::default().tip(game, &nodes(300_000)).unwrap()
}

/// Returns a game of up to 50 plies, each picked at random from the coach's top three moves.
fn sloppy_game(variant: Variant, seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut coach = Coach::default();
    let mut game = Game::new(variant, Mark::X);
    while game.outcome().is_none() && game.moves().len() < 50 {
        let spots = coach.analyze(&game, &nodes(300)).spots;
        game.play(spots[rng.random_range(0..spots.len().min(3))].cell).unwrap();
    }
    game
}

/// Returns whether `gain` appears on the board when `line` is played from `game`.
fn is_seen(gain: Gain, game: &Game, line: &[Cell]) -> bool {
    let moves = &line[..=usize::from(gain.after)];
    let end = moves.iter().fold(game.clone(), |game, &cell| game.after(cell));
    let made = threats(&end)
        .into_iter()
        .filter(|threat| threat.mark == gain.mark && threat.cells.contains(&gain.cell));
    moves.last() == Some(&gain.cell)
        && match gain.prize {
            Prize::Board(board) => {
                end.as_ultimate().unwrap().winner_of(board.into()) == Some(gain.mark)
            }
            Prize::FreeMove => end.to_move() == gain.mark && end.forced_board().is_none(),
            Prize::Attack(Attack::OpenThree | Attack::OpenFour) | Prize::TwoInARow(_) => {
                made.count() >= 1
            }
            _ => made.count() >= 2,
        }
}

fn is_absent(gain: Gain, game: &Game, line: &[Cell]) -> bool {
    let soon = &line[..line.len().min(usize::from(gain.after) + 1)];
    gains(game, soon).iter().all(|other| {
        let is_elsewhere =
            gain.prize == Prize::Attack(Attack::OpenThree) && other.cell != gain.cell;
        is_elsewhere || (other.mark, other.prize) != (gain.mark, gain.prize)
    })
}

/// Returns whether playing `cell` leaves the opponent fewer threats.
fn blocks(game: &Game, cell: Cell) -> bool {
    let count =
        |board: &Game| threats(board).iter().filter(|one| one.mark != game.to_move()).count();
    count(&game.after(cell)) < count(game)
}

#[test]
fn every_fault_is_in_one_line_and_not_in_the_other() {
    for variant in [rules(15, 15, 5).into(), Variant::Ultimate] {
        let mut differences = 0;
        for game in (0..20).map(|seed| sloppy_game(variant, seed)) {
            for (count, played) in review(&game, 10).iter().enumerate() {
                let before = game.rewound(count);
                let best = &played.best.sequence;
                let own: Vec<_> = played
                    .reply
                    .iter()
                    .fold(vec![played.cell], |line, reply| [line, reply.sequence.clone()].concat());
                assert!(played.chances_before.is_known() && played.chances_after.is_known());
                assert!(played.grade() == Grade::Good || best.first() == Some(&played.best.cell));
                let is_true = match played.fault {
                    None => played.grade() == Grade::Good || played.verdict.value() != Some(-1),
                    Some(Fault::MissesWin(_)) => played.best.verdict.value() == Some(1),
                    Some(Fault::Misses(gain)) => {
                        is_seen(gain, &before, best) && is_absent(gain, &before, &own)
                    }
                    Some(Fault::Allows(gain)) => {
                        is_seen(gain, &before, &own) && is_absent(gain, &before, best)
                    }
                    Some(Fault::BlocksWrongSide | Fault::BlocksWrongCell) => {
                        own[0] != best[0] && blocks(&before, own[0]) && blocks(&before, best[0])
                    }
                    Some(Fault::Wastes(_, block)) => {
                        own[1] == block && blocks(&before.after(own[0]), block)
                    }
                    Some(Fault::LeavesKeyCell(cell)) => own[1] == cell && best[0] == cell,
                    Some(Fault::IsFarAway) => {
                        before.moves().iter().all(|mark| mark.distance(played.cell) > 2)
                    }
                    Some(_) => played.verdict.value() == Some(-1),
                };
                assert!(is_true, "{played:?} in {before}");
                differences +=
                    usize::from(matches!(played.fault, Some(Fault::Misses(_) | Fault::Allows(_))));
            }
        }
        assert!(differences >= 3, "{variant:?}: {differences}");
    }
}

#[test]
fn a_review_is_the_same_whatever_the_coach_has_done_before() {
    let game = read(ULTIMATE);
    let mut coach = Coach::default();
    coach.analyze(&game.rewound(30), &nodes(50_000));
    assert_eq!(
        coach.review(&game, &Limits::new(Duration::from_millis(20)), |_| ()).unwrap(),
        review(&game, 20)
    );
}

#[test]
fn a_position_has_one_figure_and_every_fall_belongs_to_a_move() {
    for variant in [rules(15, 15, 5).into(), Variant::Ultimate] {
        for game in (0..5).map(|seed| sloppy_game(variant, seed)) {
            let moves = review(&game, 10);
            for pair in moves.windows(2) {
                assert_eq!(pair[0].chances_after, pair[1].chances_before.opposite(), "{game}");
            }
            for played in moves.iter().filter(|played| played.cell == played.best.cell) {
                assert_eq!(played.chances_lost(), 0, "{game}");
            }
        }
    }
}

#[test]
fn a_forced_loss_that_shows_later_is_blamed_on_the_move_that_allowed_it() {
    let game = read(
        "ultimate: 57 77 79 99 92 22 24 44 42 21 18 86 67 71 13 33 38 84 48 85 51 11 14 43 36 61 \
         19 96 65 54 45 56 62 23 37 73 34 55",
    );
    let moves = review(&game, 1_000);
    assert!(moves[26].grade() >= Grade::Mistake && moves[26].best.cell != moves[26].cell);
    // Move 30 keeps the win, although that win is too long to prove.
    assert_eq!([moves[24].grade(), moves[29].grade()], [Grade::Good; 2]);
}

#[test]
fn a_review_names_the_pattern_of_a_poor_move() {
    let moves = review(&read("15x15: h8 i7 i8 j8 h6 h7 g7 f8 i9 j10 e5 f6"), 1_000);
    assert_eq!(moves[9].fault, Some(Fault::BlocksWrongSide));
    assert_eq!(moves[10].fault, Some(Fault::Wastes(Attack::Four, moves[11].cell)));
    let run = tip(&read(
        "15x15: i9 g11 k9 l9 e9 h9 j10 i11 k11 h8 h10 k10 l8 i12 j11 n7 l12 m13 j8 j9 l10 m11 \
         l11 k8 j12 m9 m10 i14",
    ));
    assert_eq!(run.idea, Some(Idea::RunOfFours), "{run:?}");
}

#[test]
fn with_no_time_every_figure_is_still_searched_for_and_misere_admits_to_none() {
    let known =
        |played: &ReviewedMove| played.chances_before.is_known() && played.chances_after.is_known();
    assert!(review(&read("15x15: h9 i8 h11 h8"), 0).iter().all(known));
    let misere = Game::replay("a1 c3", rules(6, 6, 4).with_misere(true).into()).unwrap();
    assert!(!review(&misere, 0).iter().any(known));
}

#[test]
fn a_five_that_is_passed_up_is_a_mistake_and_counts_in_the_summary() {
    let moves = review(&read("15x15: h8 a1 i8 a3 j8 a5 k8 g8 c12"), 20);
    assert!(
        moves[8].grade() >= Grade::Mistake && matches!(moves[8].fault, Some(Fault::MissesWin(_)))
    );
    let summary = Summary::of(&moves, Mark::X).unwrap();
    assert!(summary.mistakes + summary.blunders >= 1 && summary.accuracy < 100);
    assert_eq!(Summary::of(&moves[..1], Mark::O), None);
}

#[test]
fn a_tip_has_three_lines_and_knows_the_only_move() {
    let only = tip(&read(ULTIMATE).rewound(38));
    assert_eq!(only.lead, Some(Lead::Only), "{only:?}");
    let opening = tip(&read("15x15: h8"));
    assert_eq!(
        (opening.lead, opening.idea, opening.variations.len()),
        (Some(Lead::Shared), None, 3)
    );
    assert!(opening.variations.iter().all(|line| line.chances.is_some() && line.moves.len() > 2));
}

#[test]
fn a_tip_gives_the_strongest_true_thing() {
    let double = tip(&read("15x15: h8 h10 i9 f8 g9 j10 i10 i6 i8 i7"));
    assert!(
        matches!(double.idea, Some(Idea::Gains(gain)) if gain.prize.is_double_threat()),
        "{double:?}"
    );
    let win = tip(&read(
        "ultimate: 55 52 25 51 11 18 88 85 53 33 35 59 95 57 75 54 44 46 65 12 22 26 62 24 47 77 74 42 28 83 34 41 17 71 14 49 94 48",
    ));
    assert!(matches!((win.verdict, win.idea), (Verdict::Win(_), None)), "{win:?}");
}

#[test]
fn no_fault_is_found_on_3x3_or_under_misere() {
    for rules in [Rules::default(), rules(4, 4, 3).with_misere(true)] {
        let moves: Vec<_> =
            (0..10).flat_map(|seed| review(&sloppy_game(rules.into(), seed), 10)).collect();
        assert!(moves.iter().any(|played| played.judgement().is_mistake()));
        assert!(moves.iter().all(|played| played.fault.is_none()));
    }
}

#[test]
fn a_side_that_was_lost_from_the_start_has_no_accuracy() {
    let game = Game::replay("d3 a1 c4 f6 b5 a6 e2", Rules::new(6, 6).unwrap().into()).unwrap();
    let limits = Limits::new(Duration::from_secs(1));
    let moves = Coach::default().review(&game, &limits, |_| ()).unwrap();
    assert_eq!(Mark::ALL.map(|mark| Summary::of(&moves, mark).is_some()), [true, false]);
    assert!(moves[3].hastened_loss_by() > 0, "{:?}", moves[3]);
}
