//! What one search leaves for the next, in the same game.

use std::collections::HashMap;
use std::fmt;

use crate::board::Rules;
use crate::engine::purpose::Purpose;
use crate::engine::table::{Table, slot_of};

use super::leaves::Leaves;
use super::points::Point;

/// Some 20 MiB. Past that the wins are forgotten, which costs only time.
const MOST_WINS: usize = 400_000;

/// The slots for questions whose answer was no: 2 MiB.
const REFUTED_SLOTS: usize = 1 << 18;

/// It takes no room until the engine is first needed.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    purpose: Purpose,
    tables: Option<Tables>,
}

#[derive(Clone)]
pub(super) struct Tables {
    rules: Rules,
    pub scores: Table,
    pub leaves: Leaves,
    /// By position. No other position takes an entry's place, so a win that has been promised can
    /// be followed to its end.
    pub wins: HashMap<u64, ProvenWin>,
    /// The keys of the questions to which `forcing` found that the answer is no.
    refuted: Vec<u64>,
}

/// For the side to move. The faster of two is the lesser.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ProvenWin {
    pub moves: u8,
    pub first: Point,
}

impl Memory {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, tables: None }
    }

    /// For short searches, which would spend their time on making a large table.
    #[cfg(feature = "lab")]
    pub fn with_table(rules: Rules, scores: Table) -> Self {
        Self { tables: Some(Tables::new(rules, scores)), ..Self::default() }
    }

    /// Empty tables, unless the last search was under the same `rules`.
    pub(super) fn tables(&mut self, rules: Rules) -> &mut Tables {
        if self.tables.as_ref().is_some_and(|tables| tables.rules != rules) {
            self.tables = None;
        }
        let tables = self.tables.get_or_insert_with(|| {
            Tables::new(rules, Table::with_slots(self.purpose.table_slots()))
        });
        if tables.wins.len() >= MOST_WINS {
            tables.wins.clear();
        }
        tables
    }
}

impl Tables {
    fn new(rules: Rules, scores: Table) -> Self {
        Self {
            rules,
            scores,
            leaves: Leaves::new(),
            wins: HashMap::new(),
            refuted: vec![0; REFUTED_SLOTS],
        }
    }

    pub fn note_win(&mut self, key: u64, win: ProvenWin) {
        if self.wins.len() < MOST_WINS {
            self.wins.insert(key, win);
        }
    }

    pub fn note_refuted(&mut self, question: u64) {
        let slot = slot_of(question, &self.refuted);
        self.refuted[slot] = question;
    }

    pub fn is_refuted(&self, question: u64) -> bool {
        self.refuted[slot_of(question, &self.refuted)] == question
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}
