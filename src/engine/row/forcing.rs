//! Threat-space search: decides, on any size of board, whether a win can be forced within a given
//! number of moves. Every defence that might hold is searched, so a win found is a proof.
//!
//! With [`WinBy::Threats`] the attacker plays only threats, which leave the defender few replies.
//! With [`WinBy::Any`] it may also play quiet moves, which leave the defender every reply. Those
//! replies are skipped if the attacker could not win in time even if the defender passed.

use crate::bits::mix64;
use crate::board::Cell;
use crate::engine::clock::{Aborted, Clock};
use crate::engine::score::verdict;
use crate::engine::{Spot, Verdict};

use super::Engine;
use super::memory::ProvenWin;
use super::moves::Situation;
use super::points::{Point, Points, cell_of, point_of};
use super::shapes::{Force, LineShape};

/// The kind of forced win to search for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WinBy {
    /// Wins in which every attacking move is a threat (victory by continuous threats, VCT). They
    /// are quick to find.
    Threats,
    /// All wins, including those with quiet moves, so finding none proves that there is none.
    Any,
}

impl Engine<'_> {
    /// Returns the win that an earlier search proved for this position, or `None` if none is
    /// stored.
    pub fn remembered_win(&self) -> Option<Spot> {
        let win = self.known_win()?;
        Some(Spot { cell: cell_of(win.first), verdict: Verdict::Win(win.moves) })
    }

    pub fn set_clock(&mut self, clock: Clock) {
        self.clock = clock;
    }

    /// Returns a move that forces a win of the kind `by` within `moves` moves of the side to move,
    /// or `None` if there is no such win.
    pub fn win_within(&mut self, moves: u8, by: WinBy) -> Result<Option<Cell>, Aborted> {
        Ok(self.find_win(moves, by)?.map(cell_of))
    }

    /// Returns whether playing `cell` forces a win within `moves` moves, counting that one. `cell`
    /// must not complete a line itself.
    pub fn wins_with(&mut self, cell: Cell, moves: u8) -> Result<bool, Aborted> {
        self.move_wins(point_of(cell), moves, WinBy::Any)
    }

    /// Returns the faster of the position's wins in the map of proven wins and in the transposition
    /// table, or `None` if neither has one.
    fn known_win(&self) -> Option<ProvenWin> {
        let key = self.board.key();
        let stored = self.tables.wins.get(&key).copied();
        if let Some(entry) = self.tables.transpositions.get(key)
            && let Verdict::Win(moves) = verdict(entry.score)
        {
            let from_table = ProvenWin { moves, first: entry.best };
            return Some(stored.map_or(from_table, |stored| stored.min(from_table)));
        }
        stored
    }

    /// Returns whether playing `point` forces a win of the kind `by` within `moves` of the mover's
    /// own moves, counting that one.
    fn move_wins(&mut self, point: Point, moves: u8, by: WinBy) -> Result<bool, Aborted> {
        self.board.play(point);
        let is_lost = self.defence_fails(moves - 1, by);
        self.board.undo();
        is_lost
    }

    /// Searches an attacker's node. Returns the first move of a win within `moves` moves, or `None`
    /// if there is no win of the kind `by`.
    fn find_win(&mut self, moves: u8, by: WinBy) -> Result<Option<Point>, Aborted> {
        let us = self.board.mover();
        let first_of = |force| self.board.forcing(us, force).iter().next();
        let candidates = match self.board.situation() {
            Situation::Decided(score) => {
                let is_in_time = matches!(verdict(score), Verdict::Win(needed) if needed <= moves);
                let first = first_of(Force::Five).or(first_of(Force::DoubleFour));
                return Ok(if is_in_time { first } else { None });
            }
            // A forced block may itself threaten to complete a line on two cells (a double four),
            // so two moves can be enough.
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
        let query = self.board.key() ^ mix64(u64::from(moves) << 32 | by as u64);
        if self.tables.is_refuted(query) {
            return Ok(None);
        }
        // A win in three must begin with a threat, unless its first move is a forced block.
        let may_be_quiet =
            by == WinBy::Any && moves > 3 || !self.board.forcing(1 - us, Force::Five).is_empty();
        let is_candidate = |point: &Point| {
            may_be_quiet
                || (0..4)
                    .any(|direction| self.board.shape(*point, us, direction) >= LineShape::Three)
        };
        for point in self.sorted_by_policy(candidates.iter().filter(is_candidate).collect()) {
            self.clock.count_node()?;
            if self.move_wins(point, moves, by)? {
                self.tables.store_win(self.board.key(), ProvenWin { moves, first: point });
                return Ok(Some(point));
            }
        }
        self.tables.store_refuted(query);
        Ok(None)
    }

    /// Searches a defender's node. Returns whether the side to move loses within `moves` moves of
    /// the attacker, whatever it plays.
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
                let win_after_pass = self.find_win(moves, by);
                self.board.pass();
                if win_after_pass?.is_none() {
                    return Ok(false);
                }
                self.board.empty()
            }
        };
        for point in self.sorted_by_policy(defences) {
            self.clock.count_node()?;
            self.board.play(point);
            let win = self.find_win(moves, by);
            self.board.undo();
            if win?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
