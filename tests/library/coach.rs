//! The coach: that what it says is true.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tictactoe::coach::{Judgement, Reason, ReviewedMove, Tip, Verdict, review, tip};
use tictactoe::{Game, Limits, Line, Mark, Rules};

use crate::brute::{Brute, after, unfinished_3x3};
use crate::players::finishing_cells;
use crate::{ample, played, rules};

/// Whether there are lines, and each has `count` of `mark` and none of the other.
fn all_hold(game: &Game, lines: &[Line], mark: Mark, count: usize) -> bool {
    let held =
        |line: &Line, mark| line.cells().filter(|&c| game.board().get(c) == Some(mark)).count();
    !lines.is_empty()
        && lines.iter().all(|line| (held(line, mark), held(line, !mark)) == (count, 0))
}

fn is_true(tip: &Tip, game: &Game, value: Verdict) -> bool {
    let (us, next) = (game.to_move(), after(game, tip.cell));
    let through_the_move = tip.lines.iter().all(|line| line.contains(tip.cell));
    match tip.reason {
        Reason::WinsNow => all_hold(&next, &tip.lines, us, 3) && value == Verdict::Win(1),
        Reason::Blocks => all_hold(game, &tip.lines, !us, 2) && through_the_move,
        Reason::Forks => {
            let two = finishing_cells(&next, us).len() >= 2 && tip.lines.len() >= 2;
            two && through_the_move && all_hold(&next, &tip.lines, us, 2)
        }
        Reason::StopsFork => {
            let forks = |cell| {
                let game = after(&next, cell);
                finishing_cells(&game, !us).len() >= 2 && finishing_cells(&game, us).is_empty()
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

#[test]
fn every_3x3_tip_is_optimal_and_its_reason_is_true() {
    for misere in [false, true] {
        let mut brute = Brute::default();
        for game in unfinished_3x3(misere) {
            let (tip, value) = (tip(&game, &ample()).unwrap(), brute.position(&game));
            assert_eq!((brute.after(&game, tip.cell), tip.verdict), (value, value));
            assert!(is_true(&tip, &game, value), "{tip:?}\n{}", game.board());
            assert_eq!(matches!(tip.reason, Reason::Stubborn(_)), value.value() == Some(-1));
        }
    }
}

#[test]
fn a_guess_is_called_a_guess_and_a_finished_game_has_no_tip() {
    let guess = tip(&played(rules(15, 15, 5), "h8"), &Limits::new(Duration::ZERO)).unwrap();
    assert_eq!((guess.reason, guess.verdict), (Reason::BestGuess, Verdict::Unproven));
    assert_eq!(tip(&played(Rules::default(), "1 4 2 5 3"), &ample()), None);
}

#[test]
fn a_review_marks_the_mistakes_of_both_sides() {
    use Judgement::{Lost, MissedWin, Sound};
    let game = played(Rules::default(), "1 2 3 5 9 6 7 4");
    let mut heard = Vec::new();
    let moves = review(&game, &ample(), |done| heard.insert(0, done.clone())).unwrap();
    let judged: Vec<_> = moves.iter().map(ReviewedMove::judgement).collect();
    assert_eq!(judged, [Sound, Lost, MissedWin, Sound, Lost, Sound, Sound, Sound]);
    assert_eq!(game.rules().cell_name(moves[4].best.cell), "8");
    assert_eq!(heard, moves);
}

#[test]
fn a_review_agrees_with_brute_force_under_misere() {
    let game = played(rules(4, 3, 3).with_misere(true), "a1 b2 b1 a3 d3 c2 c1");
    let mut brute = Brute::default();
    for (count, judged) in review(&game, &ample(), |_| ()).unwrap().iter().enumerate() {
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
    let stopped = ample().with_stop(Arc::new(AtomicBool::new(true)));
    assert_eq!(review(&game, &stopped, |_| ()), None);
}
