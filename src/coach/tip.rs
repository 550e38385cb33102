//! A best move, and the reason for it.

use crate::board::threats::{forks, threats};
use crate::board::{Cell, Game, Line};
use crate::search::{Aim, Assessment, Clock, Limits, Spot, Verdict};
use crate::variant::{self, Kind};

use super::assessor::Assessor;
use super::boards;

use super::idea::{Idea, idea};

/// The share of a tip's time, in percent, that goes on finding the move. The rest is for showing it.
const SEARCH_SHARE: u32 = 85;
/// The most positions to look at for each move of a win that is being shown.
const STEPS_TO_SHOW: u64 = 20_000;

/// A move to play, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tip {
    /// The best move found.
    pub cell: Cell,
    /// What it leads to.
    pub verdict: Verdict,
    /// The plainest true thing to say for it.
    pub reason: Reason,
    /// What the move does, where the reason gives no more than its result.
    pub idea: Option<Idea>,
    /// The lines that the reason or the idea speaks of, if any.
    pub lines: Vec<Line>,
    /// For a forced win, the moves of both sides against a stubborn defence, this one first.
    /// It stops early where the time ran out.
    pub sequence: Vec<Cell>,
}

/// Why a move is best. Counts are as in [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It makes a line, and wins.
    WinsNow,
    /// It takes the cell on which the opponent would make a line.
    Blocks,
    /// It makes two threats at once, and only one can be blocked.
    Forks,
    /// The opponent could have made two threats at once, and after this move cannot.
    StopsFork,
    /// It wins in this many moves, whatever the opponent does.
    ForcesWin(u8),
    /// With best play the game is a draw, and this move keeps it so.
    HoldsDraw,
    /// Every move loses to best play. This one holds out longest, for this many moves.
    Stubborn(u8),
    /// Misère: the opponent will have to make a line within this many moves.
    ForcesLine(u8),
    /// Misère: it keeps clear of lines that one more mark of the player's would finish.
    AvoidsLine,
    /// Nothing is proven, and this move looks best.
    BestGuess,
}

/// The best move that can be found within `limits`, or `None` if the game is over.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::coach::{Reason, tip};
/// use tictactoe::{Game, Limits, Rules};
///
/// let game = Game::from_position(&"XX./.O./...".parse()?, Rules::default())?;
/// let tip = tip(&game, &Limits::new(Duration::from_secs(1)));
/// assert_eq!(tip.map(|tip| tip.reason), Some(Reason::Blocks));
/// # Ok::<(), tictactoe::PositionError>(())
/// ```
#[must_use]
pub fn tip(game: &Game, limits: &Limits) -> Option<Tip> {
    tip_for(&game.clone().into(), Aim::Verdict, limits, &mut Assessor::default()).0
}

/// The tip, and all that was found on the way to it.
pub(super) fn tip_for(
    game: &variant::Game,
    aim: Aim,
    limits: &Limits,
    assessor: &mut Assessor,
) -> (Option<Tip>, Assessment) {
    let clock = Clock::start(limits);
    let found = assessor.assess(game, aim, None, &clock.share(SEARCH_SHARE));
    (best_of(game, &found).map(|tip| with_sequence(tip, game, &clock, assessor)), found)
}

pub(super) fn best_of(game: &variant::Game, found: &Assessment) -> Option<Tip> {
    Some(explain(game, Spot { cell: found.best?, verdict: found.verdict }, &found.spots))
}

pub(super) fn with_sequence(
    mut tip: Tip,
    game: &variant::Game,
    clock: &Clock,
    assessor: &mut Assessor,
) -> Tip {
    let Verdict::Win(moves) = tip.verdict else { return tip };
    let us = game.to_move();
    let mut game = game.after(tip.cell);
    tip.sequence = vec![tip.cell];
    while game.outcome().is_none() {
        let found =
            assessor.assess(&game, Aim::Move, None, &clock.share(25).with_steps(STEPS_TO_SHOW));
        let left = usize::from(moves).saturating_sub(tip.sequence.len() / 2);
        let is_on_course = game.to_move() != us
            || matches!(found.verdict, Verdict::Win(moves) if usize::from(moves) <= left);
        let Some(cell) = found.best.filter(|_| is_on_course) else { break };
        tip.sequence.push(cell);
        game = game.after(cell);
    }
    tip
}

/// What there is to say for `spot`, which is one of `spots`.
pub(super) fn explain(game: &variant::Game, spot: Spot, spots: &[Spot]) -> Tip {
    let Spot { cell, verdict } = spot;
    let misere = game.variant().grid().is_misere();
    let tactic = match (&game.0, verdict) {
        (_, Verdict::Loss(_)) => None,
        (Kind::Row(game), _) if misere => misere_tactic(game, verdict),
        (Kind::Row(game), _) => tactic(game, cell, verdict),
        (Kind::Ultimate(_), _) => {
            (verdict == Verdict::Win(1)).then(|| (Reason::WinsNow, Vec::new()))
        }
    };
    let plain = match verdict {
        Verdict::Win(moves) if misere => Reason::ForcesLine(moves),
        Verdict::Win(moves) => Reason::ForcesWin(moves),
        Verdict::Draw => Reason::HoldsDraw,
        Verdict::Loss(moves) => Reason::Stubborn(moves),
        Verdict::Unproven => Reason::BestGuess,
    };
    if let Some((reason, lines)) = tactic {
        return Tip { cell, verdict, reason, idea: None, lines, sequence: Vec::new() };
    }
    let (idea, lines) = match &game.0 {
        Kind::Row(game) => idea(game, spot, spots.iter().all(|spot| spot.verdict == Verdict::Draw)),
        Kind::Ultimate(game) => boards::idea(game, cell),
    }
    .unzip();
    Tip {
        cell,
        verdict,
        reason: plain,
        idea,
        lines: lines.unwrap_or_default(),
        sequence: Vec::new(),
    }
}

fn tactic(game: &Game, cell: Cell, verdict: Verdict) -> Option<(Reason, Vec<Line>)> {
    let board = game.board();
    let us = game.to_move();
    if let Some(line) = board.line_through(cell, us) {
        return Some((Reason::WinsNow, vec![line]));
    }
    if let Some(fork) = forks(board, us).into_iter().find(|fork| fork.cell == cell)
        && verdict == Verdict::Win(2)
    {
        return Some((Reason::Forks, fork.lines));
    }
    if let Some(line) = board.line_through(cell, !us) {
        return Some((Reason::Blocks, vec![line]));
    }
    // A move that only puts the forks off with a threat has not stopped them.
    if verdict != Verdict::Draw || !forks(game.after(cell).board(), !us).is_empty() {
        return None;
    }
    // Of several forks, show the one that the move stands in.
    let theirs = forks(board, !us).into_iter();
    let stopped = theirs.max_by_key(|f| f.lines.iter().filter(|line| line.contains(cell)).count());
    stopped.map(|fork| (Reason::StopsFork, fork.lines))
}

fn misere_tactic(game: &Game, verdict: Verdict) -> Option<(Reason, Vec<Line>)> {
    let winning = matches!(verdict, Verdict::Win(_));
    let at_risk = if winning { !game.to_move() } else { game.to_move() };
    let lines: Vec<_> = threats(game.board(), at_risk).iter().map(|threat| threat.line).collect();
    match verdict {
        Verdict::Win(1) => Some((Reason::ForcesLine(1), lines)),
        _ if winning || lines.is_empty() => None,
        _ => Some((Reason::AvoidsLine, lines)),
    }
}
