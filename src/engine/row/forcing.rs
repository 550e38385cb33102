//! Exact answers to a question on any size of board: can a win be forced within so many moves?
//!
//! A defender under a threat has few moves that help. One that is not under a threat has them all,
//! but need not try any if the attacker could not win in time even with a move for free.

use crate::bits::scramble;
use crate::board::Cell;
use crate::engine::clock::{Aborted, Clock};
use crate::engine::score::verdict;
use crate::engine::{Spot, Verdict};

use super::Engine;
use super::memory::ProvenWin;
use super::moves::Situation;
use super::points::{Point, Points, cell_of, point_of};
use super::shapes::{Force, LineShape};

/// Which wins to look for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WinBy {
    /// Those in which every move is a threat. They are found quickly.
    Threats,
    /// All of them, so that finding none proves that there is none.
    Any,
}

impl Engine<'_> {
    /// A win that an earlier search has proven here.
    pub fn remembered_win(&self) -> Option<Spot> {
        let win = self.known_win()?;
        Some(Spot { cell: cell_of(win.first), verdict: Verdict::Win(win.moves) })
    }

    pub fn set_clock(&mut self, clock: Clock) {
        self.clock = clock;
    }

    /// A move that wins within `moves`.
    pub fn win_within(&mut self, moves: u8, by: WinBy) -> Result<Option<Cell>, Aborted> {
        Ok(self.attack(moves, by)?.map(cell_of))
    }

    /// Whether `cell`, which makes no line itself, wins within `moves`.
    pub fn wins_with(&mut self, cell: Cell, moves: u8) -> Result<bool, Aborted> {
        self.follows_up(point_of(cell), moves, WinBy::Any)
    }

    fn known_win(&self) -> Option<ProvenWin> {
        let key = self.board.key();
        let noted = self.tables.wins.get(&key).copied();
        if let Some(entry) = self.tables.scores.get(key)
            && let Verdict::Win(moves) = verdict(entry.score)
        {
            let scored = ProvenWin { moves, first: entry.best };
            return Some(noted.map_or(scored, |noted| noted.min(scored)));
        }
        noted
    }

    fn follows_up(&mut self, point: Point, moves: u8, by: WinBy) -> Result<bool, Aborted> {
        self.board.play(point);
        let is_lost = self.defence_fails(moves - 1, by);
        self.board.undo();
        is_lost
    }

    fn attack(&mut self, moves: u8, by: WinBy) -> Result<Option<Point>, Aborted> {
        let us = self.board.mover();
        let first_of = |force| self.board.forcing(us, force).iter().next();
        let candidates = match self.board.situation() {
            Situation::Decided(score) => {
                let is_in_time = matches!(verdict(score), Verdict::Win(needed) if needed <= moves);
                let first = first_of(Force::Five).or(first_of(Force::DoubleFour));
                return Ok(if is_in_time { first } else { None });
            }
            // Where a block is forced, it may itself make the double four.
            Situation::Block(point) if moves >= 2 => Points::only(point),
            Situation::Block(_) => return Ok(None),
            Situation::Threatened | Situation::Quiet if moves <= 2 => return Ok(None),
            Situation::Threatened => self.board.defences(),
            Situation::Quiet => self.board.empty(),
        };
        if let Some(win) = self.known_win()
            && win.moves <= moves
        {
            return Ok(Some(win.first));
        }
        let question = self.board.key() ^ scramble(u64::from(moves) << 32 | by as u64);
        if self.tables.is_refuted(question) {
            return Ok(None);
        }
        // With only two more moves to come, this one must be a threat.
        let may_be_quiet =
            by == WinBy::Any && moves > 3 || !self.board.forcing(1 - us, Force::Five).is_empty();
        let builds = |point: &Point| {
            may_be_quiet
                || (0..4)
                    .any(|direction| self.board.shape(*point, us, direction) >= LineShape::Three)
        };
        for point in self.in_order(candidates.iter().filter(builds).collect()) {
            self.clock.count_node()?;
            if self.follows_up(point, moves, by)? {
                self.tables.note_win(self.board.key(), ProvenWin { moves, first: point });
                return Ok(Some(point));
            }
        }
        self.tables.note_refuted(question);
        Ok(None)
    }

    /// Whether the side to move loses, whatever it plays, within `moves` of the other's.
    fn defence_fails(&mut self, moves: u8, by: WinBy) -> Result<bool, Aborted> {
        let defences = match self.board.situation() {
            Situation::Decided(score) => return Ok(score < 0 && moves >= 1),
            Situation::Block(_) | Situation::Threatened | Situation::Quiet if moves < 2 => {
                return Ok(false);
            }
            Situation::Block(point) => Points::only(point),
            Situation::Threatened => self.board.defences(),
            Situation::Quiet if by == WinBy::Threats || moves == 2 => return Ok(false),
            Situation::Quiet => {
                self.board.pass();
                let free_win = self.attack(moves, by);
                self.board.pass();
                if free_win?.is_none() {
                    return Ok(false);
                }
                self.board.empty()
            }
        };
        for point in self.in_order(defences) {
            self.clock.count_node()?;
            self.board.play(point);
            let win = self.attack(moves, by);
            self.board.undo();
            if win?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
