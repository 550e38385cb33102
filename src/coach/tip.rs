//! A best move, and the reason for it.

use crate::board::threats::{forks, leaves_no_fork, threats};
use crate::board::{Cell, Game, Line};
use crate::search::{Aim, Clock, Limits, Survey, Verdict};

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
    /// The lines that the reason speaks of, if any.
    pub lines: Vec<Line>,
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
    let clock = Clock::start(limits);
    explain(game, &Survey::new(game, Aim::Verdict, || 0).search(&clock))
}

pub(super) fn explain(game: &Game, survey: &Survey) -> Option<Tip> {
    let (cell, verdict) = (*survey.best().first()?, survey.verdict());
    let misere = game.rules().is_misere();
    let tactic = match verdict {
        Verdict::Loss(_) => None,
        _ if misere => misere_tactic(game, verdict),
        _ => tactic(game, cell, verdict),
    };
    let plain = match verdict {
        Verdict::Win(moves) if misere => Reason::ForcesLine(moves),
        Verdict::Win(moves) => Reason::ForcesWin(moves),
        Verdict::Draw => Reason::HoldsDraw,
        Verdict::Loss(moves) => Reason::Stubborn(moves),
        Verdict::Unproven => Reason::BestGuess,
    };
    let (reason, lines) = tactic.unwrap_or((plain, Vec::new()));
    Some(Tip { cell, verdict, reason, lines })
}

fn tactic(game: &Game, cell: Cell, verdict: Verdict) -> Option<(Reason, Vec<Line>)> {
    let (board, us) = (game.board(), game.to_move());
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
    if matches!(verdict, Verdict::Win(_)) || !leaves_no_fork(board, us, cell) {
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
