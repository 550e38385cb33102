//! Tests that the coach's tips, reasons and reviews are true.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tictactoe::coach::{Coach, Idea, Judgement, Reason, ReviewedMove, Tip, Verdict};
use tictactoe::tactics::wins;
use tictactoe::{Game, Limits, Line, Mark, Rules};

use crate::brute::{BruteForce, after, unfinished_3x3};
use crate::{no_limits, played, quick_tip, review, rules, tip};

/// Returns whether `lines` is non-empty, and each line holds `count` of `mark` and no opposing
/// mark.
fn all_hold(game: &Game, lines: &[Line], mark: Mark, count: usize) -> bool {
    let held =
        |line: &Line, mark| line.cells().filter(|&c| game.board().get(c) == Some(mark)).count();
    !lines.is_empty()
        && lines.iter().all(|line| (held(line, mark), held(line, !mark)) == (count, 0))
}

fn is_true(tip: &Tip, game: &Game, value: Verdict) -> bool {
    let us = game.to_move();
    let next = after(game, tip.cell);
    let through_the_move = tip.lines.iter().all(|line| line.contains(tip.cell));
    match tip.reason {
        Reason::WinsNow => all_hold(&next, &tip.lines, us, 3) && value == Verdict::Win(1),
        Reason::Blocks => all_hold(game, &tip.lines, !us, 2) && through_the_move,
        Reason::Forks => {
            let two = wins(next.board(), us).len() >= 2 && tip.lines.len() >= 2;
            two && through_the_move && all_hold(&next, &tip.lines, us, 2)
        }
        Reason::StopsFork => {
            let forks = |cell| {
                let game = after(&next, cell);
                wins(game.board(), !us).len() >= 2 && wins(game.board(), us).is_empty()
            };
            let shared = |cell| tip.lines.iter().all(|line| line.contains(cell));
            let was_a_fork = tip.lines.len() >= 2 && game.legal_moves().any(shared);
            was_a_fork && all_hold(game, &tip.lines, !us, 1) && !next.legal_moves().any(forks)
        }
        Reason::ForcesWin(moves) => value == Verdict::Win(moves) && !game.rules().is_misere(),
        Reason::ForcesLine(moves) => value == Verdict::Win(moves) && game.rules().is_misere(),
        Reason::HoldsDraw => value == Verdict::Draw,
        Reason::Stubborn(moves) => value == Verdict::Loss(moves),
        Reason::AvoidsLine => all_hold(&next, &tip.lines, us, 2) && value == Verdict::Draw,
        _ => false,
    }
}

fn idea_is_true(tip: &Tip, game: &Game, brute: &mut BruteForce) -> bool {
    let us = game.to_move();
    let next = after(game, tip.cell);
    let spot = game.rules().cell_name(tip.cell);
    let theirs: String = game
        .rules()
        .cells()
        .filter(|&cell| game.board().get(cell) == Some(!us))
        .map(|cell| game.rules().cell_name(cell))
        .collect();
    let shows = |mark, lines: u8| {
        all_hold(game, &tip.lines, mark, 1)
            && tip.lines.iter().filter(|line| line.contains(tip.cell)).count() == lines.into()
    };
    match tip.idea {
        None => !matches!(tip.reason, Reason::HoldsDraw | Reason::ForcesWin(_)),
        Some(Idea::AnyMoveIsSafe) => {
            game.legal_moves().all(|cell| brute.after(game, cell) == Verdict::Draw)
        }
        Some(Idea::TakesCentre) => spot == "5",
        Some(Idea::CentreAgainstCorner) => {
            spot == "5" && ["1", "3", "7", "9"].contains(&theirs.as_str())
        }
        Some(Idea::CornerAgainstCentre) => theirs == "5" && "1379".contains(&spot),
        Some(Idea::Threatens(block)) => wins(next.board(), us).contains(&block),
        Some(Idea::ForcesAwayFromFork(block)) => {
            wins(next.board(), us) == [block] && wins(after(&next, block).board(), !us).len() < 2
        }
        Some(Idea::Builds(lines)) => shows(us, lines),
        Some(Idea::Hinders(lines)) => shows(!us, lines),
        Some(_) => false,
    }
}

/// Plays out the tip's sequence, and returns the winner and a `Win` verdict of that length. Returns
/// `None` if the sequence does not end in a win.
fn shown_win(tip: &Tip, game: &Game) -> Option<(Mark, Verdict)> {
    let mut end = game.clone();
    for &cell in &tip.sequence {
        end.play(cell).unwrap();
    }
    Some((end.outcome()?.winner()?, Verdict::Win(tip.sequence.len().div_ceil(2) as u8)))
}

#[test]
fn a_big_boards_tip_says_what_the_move_does() {
    let at_once = |game: &Game| tip(game, &Limits::new(Duration::ZERO)).unwrap();
    let centre = at_once(&Game::new(rules(15, 15, 5), Mark::X));
    assert_eq!((centre.cell.to_string().as_str(), centre.idea), ("h8", Some(Idea::TakesCentre)));
    let block = at_once(&played(rules(15, 15, 5), "h8 a1 i8 a15 j8"));
    assert_eq!((block.reason, block.idea), (Reason::BestGuess, Some(Idea::StopsOpenLine)));
}

#[test]
fn the_fastest_win_is_found_and_its_count_falls() {
    let mut game = crate::position(
        ".............../.............../.............../...OOXX...O..../......X..XX..../...O.O...X...../......O....O.../......X...XO.../\
         .......OO....../...X...X.X...../.....O.O......./......O..XX..../.............../.............../...............",
    );
    let first = quick_tip(&game).unwrap();
    assert_eq!(shown_win(&first, &game), Some((game.to_move(), Verdict::Win(4))));
    for left in (1..=4).rev() {
        let next = quick_tip(&game).unwrap();
        assert!(matches!(next.verdict, Verdict::Win(moves) if moves <= left));
        for &cell in next.sequence.iter().take(2) {
            game.play(cell).unwrap();
        }
    }
}

#[test]
fn a_coachs_tip_is_the_first_of_its_spots_and_it_shows_how_a_mistake_is_punished() {
    let mut coach = Coach::default();
    let game = played(rules(5, 5, 4), "c3 a1").into();
    assert_eq!(
        coach.tip(&game, &no_limits()).unwrap().cell,
        coach.analyze(&game, &no_limits()).spots[0].cell
    );
    let game = played(Rules::default(), "1 5 9 3");
    let judged = coach.judge_last_move(&game.clone().into(), &no_limits()).unwrap();
    assert_eq!(
        (judged.judgement(), shown_win(&judged.reply.unwrap(), &game)),
        (Judgement::Lost, Some((Mark::X, Verdict::Win(2))))
    );
}

#[test]
fn the_tip_is_the_first_spot_whichever_is_asked_for_first() {
    for misere in [false, true] {
        for game in unfinished_3x3(misere) {
            let game = game.into();
            let mut coach = Coach::default();
            let analysis = coach.analyze(&game, &no_limits());
            let tip = coach.tip(&game, &no_limits()).unwrap();
            assert_eq!(tip.cell, analysis.spots[0].cell, "{game}");
            let mut coach = Coach::default();
            assert_eq!(coach.tip(&game, &no_limits()), Some(tip), "{game}");
            assert_eq!(coach.analyze(&game, &no_limits()), analysis, "{game}");
        }
    }
}

#[test]
fn every_3x3_tip_is_optimal_gives_true_reasons_and_shows_its_win() {
    for misere in [false, true] {
        let mut brute = BruteForce::default();
        for game in unfinished_3x3(misere) {
            let tip = tip(&game, &no_limits()).unwrap();
            let value = brute.position(&game);
            assert_eq!((brute.after(&game, tip.cell), tip.verdict), (value, value));
            assert!(is_true(&tip, &game, value), "{tip:?}\n{}", game.board());
            assert_eq!(matches!(tip.reason, Reason::Stubborn(_)), value.value() == Some(-1));
            if !misere {
                assert!(idea_is_true(&tip, &game, &mut brute), "{tip:?}\n{}", game.board());
                let win = (value.value() == Some(1)).then_some((game.to_move(), value));
                assert_eq!(shown_win(&tip, &game), win);
            }
        }
    }
}

#[test]
fn a_guess_is_called_a_guess_and_a_finished_game_has_no_tip() {
    let guess = tip(&played(rules(15, 15, 5), "h8"), &Limits::new(Duration::ZERO)).unwrap();
    assert_eq!((guess.reason, guess.verdict), (Reason::BestGuess, Verdict::Unproven));
    assert_eq!(tip(&played(Rules::default(), "1 4 2 5 3"), &no_limits()), None);
}

#[test]
fn a_review_marks_the_mistakes_of_both_sides() {
    use Judgement::{Lost, MissedWin, Sound};
    let game = played(Rules::default(), "1 2 3 5 9 6 7 4");
    let mut heard = Vec::new();
    let moves = review(&game, &no_limits(), |percent| heard.push(percent)).unwrap();
    let judged: Vec<_> = moves.iter().map(ReviewedMove::judgement).collect();
    assert_eq!(judged, [Sound, Lost, MissedWin, Sound, Lost, Sound, Sound, Sound]);
    assert_eq!(game.rules().cell_name(moves[4].best.cell), "8");
    assert!(!heard.is_empty() && heard.is_sorted() && heard.iter().all(|&percent| percent <= 100));
}

#[test]
fn a_review_agrees_with_brute_force_under_misere() {
    let game = played(rules(4, 3, 3).with_misere(true), "a1 b2 b1 a3 d3 c2 c1");
    let mut brute = BruteForce::default();
    for (count, judged) in review(&game, &no_limits(), |_| ()).unwrap().iter().enumerate() {
        let before = game.rewound(count);
        assert_eq!(judged.verdict, brute.after(&before, judged.cell));
        assert_eq!(judged.best.verdict, brute.position(&before));
    }
}

#[test]
fn on_a_big_board_a_review_is_only_as_sure_as_its_proofs() {
    let game = played(rules(15, 15, 5), "h8 a1 i8 a3 j8 a5 k8 g8 l8");
    let moves = review(&game, &Limits::new(Duration::ZERO), |_| ()).unwrap();
    assert_eq!(moves[0].judgement(), Judgement::Unknown);
    assert_eq!(moves[5].judgement(), Judgement::MayHaveLost);
    assert_eq!(moves[7].judgement(), Judgement::Sound);
    let stopped = no_limits().with_stop(Arc::new(AtomicBool::new(true)));
    assert_eq!(review(&game, &stopped, |_| ()), None);
}
