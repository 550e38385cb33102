//! Verdicts, tips, reviews and puzzles, as data for a front end to put in words.
//!
//! Nothing here presents an estimate as a proof: what the search could not settle within its
//! [`Limits`] is [`Verdict::Unproven`].

mod analysis;

mod effort;
mod explain;
mod fault;
mod gain;
mod grade;
mod idea;

mod puzzle;
mod review;
mod reviewer;

mod row_ideas;
mod row_move;
mod row_reasons;
mod tip;
mod variation;

use std::time::Duration;

use crate::engine::{Aim, Assessment, Clock, Limits, Searcher};
use crate::variant::Game;

use explain::{best_of, full_tip, with_sequence};
use reviewer::Reviewer;

pub use crate::engine::{Chances, Spot, Verdict};
pub use crate::tactics::prospects::Attack;
pub use crate::tactics::threats::{Threat, threats};
pub use analysis::Analysis;
pub use gain::{Gain, Prize, gains};
pub use grade::Grade;
pub use idea::Idea;
pub use puzzle::Puzzle;
pub use review::{Fault, Judgement, ReviewedMove, Summary};
pub use tip::{Reason, Tip};
pub use variation::{Lead, Variation};

/// The share of the limits, in percent, that goes on finding moves. The rest is for their lines.
const SEARCH_SHARE: u32 = 85;

/// Coaches either game, with tips and analyses that agree with each other and from move to move.
///
/// Its tip is the first of its own spots. It remembers the wins that it has proven, so the count
/// of a win falls as its tips are followed.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::coach::Coach;
/// use tictactoe::{Limits, variant::Game};
///
/// let mut coach = Coach::default();
/// let limits = Limits::new(Duration::from_secs(1));
/// let game = Game::default();
/// let tip = coach.tip(&game, &limits).map(|tip| tip.verdict);
/// assert_eq!(tip, Some(coach.analyze(&game, &limits).verdict));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Coach {
    searcher: Searcher,
    latest: Option<Latest>,
}

/// The position that was last searched. Its tip and its analysis both come from that one search.
#[derive(Clone, Debug)]
struct Latest {
    game: Game,
    assessment: Assessment,
    /// Once it has been asked for.
    tip: Option<Tip>,
}

impl Coach {
    /// The best move that can be found within `limits`, or `None` if the game is over.
    ///
    /// Unless the move wins at once or forks, the search is the one that [`analyze`](Self::analyze)
    /// makes: it goes on until every move is proven, or for a count of nodes that is worked out
    /// from the time in `limits`. That time is only its ceiling.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::Limits;
    /// use tictactoe::coach::{Coach, Reason};
    /// use tictactoe::variant::{Game, Variant};
    ///
    /// let game = Game::read("XX./.O./...", Variant::default())?;
    /// let tip = Coach::default().tip(&game, &Limits::new(Duration::from_secs(1)));
    /// assert_eq!(tip.map(|tip| tip.reason), Some(Reason::Blocks));
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    pub fn tip(&mut self, game: &Game, limits: &Limits) -> Option<Tip> {
        // A win at once or a fork needs no more search.
        let no_time = Clock::start(&Limits::new(Duration::ZERO));
        let at_once = best_of(game, &self.searcher.assess(game, Aim::Verdict, None, &no_time))?;
        if matches!(at_once.reason, Reason::WinsNow | Reason::Forks) {
            return Some(with_sequence(at_once, game, &no_time, &mut self.searcher));
        }
        let clock = Clock::start(limits);
        let nodes = effort::nodes(game.variant(), limits);
        let mut latest = self.recall_or_search(game, &clock.share(SEARCH_SHARE).with_nodes(nodes));
        if latest.tip.is_none() {
            latest.tip = full_tip(game, &latest.assessment, &clock, &mut self.searcher);
        }
        self.remember(&latest, limits);
        latest.tip
    }

    /// Works out as much about `game` as `limits` allow, its verdict first.
    ///
    /// If the last tip or analysis was of the same game, it answers at once from that search.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::Limits;
    /// use tictactoe::coach::{Coach, Verdict};
    /// use tictactoe::variant::{Game, Variant};
    ///
    /// let game = Game::read("XO./.../...", Variant::default())?;
    /// let analysis = Coach::default().analyze(&game, &Limits::new(Duration::from_secs(1)));
    /// assert_eq!(analysis.verdict, Verdict::Win(3));
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    pub fn analyze(&mut self, game: &Game, limits: &Limits) -> Analysis {
        let latest = self.recall_or_search(game, &Clock::start(limits));
        self.remember(&latest, limits);
        Analysis::of(&latest.assessment)
    }

    /// The best three moves, each with its chances or its proof, and the play expected after it.
    ///
    /// They are the first three spots of [`analyze`](Self::analyze), and share its search.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::variant::{Game, Variant};
    /// use tictactoe::{Limits, coach::Coach};
    ///
    /// let game = Game::read("55 53", Variant::Ultimate)?;
    /// let limits = Limits::new(Duration::MAX).with_nodes(20_000);
    /// let variations = Coach::default().variations(&game, &limits);
    /// assert_eq!(variations.len(), 3);
    /// assert!(variations.iter().all(|line| line.chances.is_some() && line.moves.len() > 1));
    /// # Ok::<(), tictactoe::PositionError>(())
    /// ```
    pub fn variations(&mut self, game: &Game, limits: &Limits) -> Vec<Variation> {
        let clock = Clock::start(limits);
        let latest = self.recall_or_search(game, &clock.share(SEARCH_SHARE));
        self.remember(&latest, limits);
        variation::variations(game, &latest.assessment, &clock, &mut self.searcher)
    }

    /// Has the next tip or analysis search again, even of the same game. What the earlier searches
    /// have learnt is kept, so that it gets further.
    pub fn look_again(&mut self) {
        self.latest = None;
    }

    /// Reviews the moves of `game`, oldest first. `progress` sees each as it is done, the last move
    /// first. Returns `None` if it is stopped.
    ///
    /// It searches for a count of nodes, which is worked out so that a move takes about a quarter
    /// of the time in `limits`. One game and one time give the same review on every machine.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tictactoe::coach::{Coach, Judgement};
    /// use tictactoe::{Limits, variant::Game};
    ///
    /// let mut game = Game::default();
    /// for spot in ["1", "4", "2", "5", "3"] {
    ///     game.play(game.parse_cell(spot)?)?;
    /// }
    /// let limits = Limits::new(Duration::from_secs(1));
    /// let moves = Coach::default().review(&game, &limits, |_| ()).unwrap_or_default();
    /// assert_eq!(moves[1].judgement(), Judgement::Lost);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: impl FnMut(&ReviewedMove),
    ) -> Option<Vec<ReviewedMove>> {
        // What earlier searches have left would change the figures.
        *self = Self::default();
        Reviewer::of_game(&mut self.searcher, game.variant(), limits).review(game.clone(), progress)
    }

    /// Reviews the last move of `game`, if it has one.
    pub fn judge_last_move(&mut self, game: &Game, limits: &Limits) -> Option<ReviewedMove> {
        Reviewer::of_move(&mut self.searcher, game.variant(), limits).judge_last_move(game)
    }

    fn recall_or_search(&mut self, game: &Game, clock: &Clock) -> Latest {
        if let Some(latest) = &self.latest
            && latest.game == *game
        {
            return latest.clone();
        }
        let assessment = self.searcher.assess(game, Aim::Every, None, clock);
        Latest { game: game.clone(), assessment, tip: None }
    }

    /// What was called off is not kept, since it may have had no time at all.
    fn remember(&mut self, latest: &Latest, limits: &Limits) {
        if !limits.is_stopped() {
            self.latest = Some(latest.clone());
        }
    }
}
