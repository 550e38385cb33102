//! The coach's one door to the searches of both games.

use std::fmt;

use crate::search::{self, Aim, Assessment, Clock, Spot, Survey, Verdict};
use crate::ultimate::assess;
use crate::variant::{Game, Kind};

/// It keeps what each search leaves for the next.
#[derive(Clone, Default)]
pub(crate) struct Assessor {
    row: search::Memory,
    ultimate: assess::Memory,
}

impl Assessor {
    /// `given` is proven elsewhere.
    pub fn assess(
        &mut self,
        game: &Game,
        aim: Aim,
        given: Option<Spot>,
        clock: &Clock,
    ) -> Assessment {
        match (&game.0, Verdict::of_finished(game.outcome(), game.to_move())) {
            (_, Some(verdict)) => Assessment { verdict, spots: Vec::new(), best: None },
            (Kind::Row(game), None) => given
                .into_iter()
                .fold(Survey::new(game, aim, || 0), Survey::given)
                .search(clock, &mut self.row)
                .assessment(),
            (Kind::Ultimate(game), None) => {
                assess::assess(game.state(), aim, given, clock, &mut self.ultimate)
            }
        }
    }
}

impl fmt::Debug for Assessor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Assessor").finish_non_exhaustive()
    }
}
