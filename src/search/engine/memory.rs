//! What one search leaves for the next, in the same game.

use std::collections::HashMap;
use std::fmt;

use crate::board::Rules;

use super::forcing::REFUTED;
use super::points::Point;
use crate::search::table::Table;

/// Some 20 MiB. Past that the wins are forgotten, which costs only time.
const MOST_WINS: usize = 400_000;

/// It takes no room until the engine is first needed.
#[derive(Clone, Default)]
pub(crate) struct Memory(Option<(Rules, Tables)>);

#[derive(Clone)]
pub(super) struct Tables {
    pub scores: Table,
    /// By position: in how many moves the side to move is proven to win, and its first. No other
    /// position takes an entry's place, so a win that has been promised can be followed to its end.
    pub wins: HashMap<u64, (u8, Point)>,
    /// The questions to which `forcing` found that the answer is no.
    pub refuted: Vec<u64>,
}

impl Memory {
    /// Empty tables, unless the last search was under the same `rules`.
    pub(super) fn tables(&mut self, rules: Rules) -> &mut Tables {
        self.0.take_if(|(known, _)| *known != rules);
        let (_, tables) = self.0.get_or_insert_with(|| {
            (
                rules,
                Tables { scores: Table::new(), wins: HashMap::new(), refuted: vec![0; REFUTED] },
            )
        });
        if tables.wins.len() >= MOST_WINS {
            tables.wins.clear();
        }
        tables
    }
}

impl Tables {
    pub fn note_win(&mut self, key: u64, moves: u8, first: Point) {
        if self.wins.len() < MOST_WINS {
            self.wins.insert(key, (moves, first));
        }
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}
