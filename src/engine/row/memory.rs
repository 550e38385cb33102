//! The tables that the engine keeps between the searches of one game: the transposition table, the
//! evaluation cache and the results of the threat-space search.

use std::collections::HashMap;
use std::fmt;

use crate::board::Rules;
use crate::engine::purpose::Purpose;
use crate::engine::table::{Table, slot_of};

use super::leaves::LeafCache;
use super::points::Point;

/// The most wins from the threat-space search that are stored, which take about 20 MiB. Once there
/// are this many, all are dropped before the next search, which costs only time.
const MAX_WINS: usize = 400_000;

/// The number of slots in the cache of threat-space searches that found no win, which takes 2 MiB.
const REFUTED_SLOTS: usize = 1 << 18;

/// The engine's tables, kept between searches and allocated on first use.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    purpose: Purpose,
    tables: Option<Tables>,
}

/// The engine's caches, which are valid only for one set of rules.
#[derive(Clone)]
pub(super) struct Tables {
    rules: Rules,
    pub transpositions: Table,
    pub leaf_cache: LeafCache,
    /// The wins proven by the threat-space search, by position key. No other position evicts an
    /// entry, so a win that has been announced can be played out to its end.
    pub wins: HashMap<u64, ProvenWin>,
    /// A direct-mapped cache of the queries for which the threat-space search found no win. A query
    /// is a hash of the position, the number of moves and the kind of win.
    refuted: Vec<u64>,
}

/// A forced win for the side to move: its length in that side's moves, and its first move. A faster
/// win compares as less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ProvenWin {
    pub moves: u8,
    pub first: Point,
}

impl Memory {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, tables: None }
    }

    /// Creates the engine's caches for `rules`, with the given transposition table. Short searches
    /// pass a small one, since allocating the usual size would take most of their time.
    #[cfg(feature = "lab")]
    pub fn with_table(rules: Rules, transpositions: Table) -> Self {
        Self { tables: Some(Tables::new(rules, transpositions)), ..Self::default() }
    }

    /// Returns the tables for a new search. They start empty unless the last search had the same
    /// `rules`.
    pub(super) fn tables(&mut self, rules: Rules) -> &mut Tables {
        if self.tables.as_ref().is_some_and(|tables| tables.rules != rules) {
            self.tables = None;
        }
        let tables = self.tables.get_or_insert_with(|| {
            Tables::new(rules, Table::with_slots(self.purpose.table_slots()))
        });
        if tables.wins.len() >= MAX_WINS {
            tables.wins.clear();
        }
        tables
    }
}

impl Tables {
    fn new(rules: Rules, transpositions: Table) -> Self {
        Self {
            rules,
            transpositions,
            leaf_cache: LeafCache::new(),
            wins: HashMap::new(),
            refuted: vec![0; REFUTED_SLOTS],
        }
    }

    /// Remembers `win` for the position with `key`. Does nothing if `MAX_WINS` wins are stored.
    pub fn store_win(&mut self, key: u64, win: ProvenWin) {
        if self.wins.len() < MAX_WINS {
            self.wins.insert(key, win);
        }
    }

    pub fn store_refuted(&mut self, query: u64) {
        let slot = slot_of(query, &self.refuted);
        self.refuted[slot] = query;
    }

    pub fn is_refuted(&self, query: u64) -> bool {
        self.refuted[slot_of(query, &self.refuted)] == query
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}
