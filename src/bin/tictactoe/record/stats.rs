//! Figures worked out from the record. None is stored.

use std::collections::{BTreeMap, BTreeSet};

use tictactoe::ai::Difficulty;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Mark, Outcome};

use crate::boards;
use crate::config::LEVELS;
use crate::round::{Bot, GameId, Rating, Round, Seats, Standing, Tally, cannot_be_beaten};
use crate::strategies::Levels;

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// Word of damage.
    pub warning: Option<String>,
    /// When the record was read, in seconds since 1970.
    pub now: u64,
    pub games: u64,
    /// Unassisted wins in a row. Games between friends leave it alone.
    pub wins: Streak,
    /// The same for games that were not lost.
    pub unbeaten: Streak,
    /// That of the last game.
    pub last_board: Option<Variant>,
    /// Under keys that sort small boards first.
    pub(super) boards: BTreeMap<[usize; 4], BoardStats>,
}

/// The games on one board.
#[derive(Clone, Debug)]
pub struct BoardStats {
    pub variant: Variant,
    /// The oldest first.
    pub games: Vec<PastGame>,
    /// Of all those against the computer.
    pub tally: Tally,
    /// The same by [the kind of opponent](Bot::kind).
    pub unassisted: BTreeMap<Bot, Tally>,
    pub assisted: BTreeMap<Bot, Tally>,
    /// The player's level after each game that counted toward it.
    pub levels: Vec<Difficulty>,
    /// The named levels that were beaten unassisted, or held where they cannot be. A point between
    /// two counts for the lower.
    pub passed: BTreeSet<Difficulty>,
    rating: Rating,
}

/// A finished game, without its board, so that a long record fits in memory.
#[derive(Clone, Debug)]
pub struct PastGame {
    pub id: GameId,
    /// In seconds since 1970.
    pub ended: u64,
    pub seats: Seats,
    pub assisted: bool,
    pub outcome: Outcome,
    /// `None` between friends.
    pub standing: Option<Standing>,
    variant: Variant,
    opener: Mark,
    moves: Box<[Cell]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub now: u32,
    pub best: u32,
}

impl Streak {
    /// Help keeps a game from adding to a streak, but not from ending one.
    fn add(&mut self, goes_on: bool, is_assisted: bool) {
        self.now = if goes_on { self.now + u32::from(!is_assisted) } else { 0 };
        self.best = self.best.max(self.now);
    }
}

impl Stats {
    pub fn add(&mut self, ended: u64, round: &Round) {
        let Some(game) = PastGame::new(ended, round) else { return };
        self.games += 1;
        self.last_board = Some(game.variant);
        if let Some(standing) = game.standing {
            self.wins.add(standing == Standing::Win, game.assisted);
            self.unbeaten.add(standing != Standing::Loss, game.assisted);
        }
        let board = self.boards.entry(boards::order(game.variant));
        board.or_insert_with(|| BoardStats::new(game.variant)).add(game);
    }

    /// Those that have been played on, the smallest first.
    pub fn boards(&self) -> impl Iterator<Item = &BoardStats> {
        self.boards.values()
    }

    pub fn board(&self, variant: Variant) -> Option<&BoardStats> {
        self.boards.get(&boards::order(variant))
    }

    /// The player's own, or else the one that a newcomer is taken to have.
    pub fn level(&self, variant: Variant) -> Difficulty {
        self.board(variant).map(|board| board.rating).unwrap_or_default().level()
    }
}

impl BoardStats {
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            games: Vec::new(),
            tally: Tally::default(),
            unassisted: BTreeMap::new(),
            assisted: BTreeMap::new(),
            levels: Vec::new(),
            passed: BTreeSet::new(),
            rating: Rating::default(),
        }
    }

    fn add(&mut self, game: PastGame) {
        if let Some((bot, standing)) = game.seats.computer().zip(game.standing) {
            self.tally.add(standing);
            let tallies = if game.assisted { &mut self.assisted } else { &mut self.unassisted };
            tallies.entry(bot.kind()).or_default().add(standing);
            if !game.assisted && bot.strategy.levels != Levels::Ignored {
                self.rate(bot, standing);
            }
        }
        self.games.push(game);
    }

    fn rate(&mut self, bot: Bot, standing: Standing) {
        self.rating.add(self.variant, bot.difficulty, standing);
        self.levels.push(self.rating.level());
        let is_held = standing == Standing::Draw && cannot_be_beaten(bot, self.variant);
        // The top of the ladder is for the computer's best, which not every strategy plays.
        let is_on_ladder = bot.difficulty < Difficulty::PERFECT || bot.is_perfect();
        if is_held || (standing == Standing::Win && is_on_ladder) {
            self.passed.extend(LEVELS.into_iter().rfind(|&level| level <= bot.difficulty));
        }
    }

    /// The newest first.
    pub fn against_computer(&self) -> impl Iterator<Item = &PastGame> + Clone {
        self.games.iter().rev().filter(|game| game.standing.is_some())
    }
}

impl PastGame {
    /// `None` if it is not over.
    fn new(ended: u64, round: &Round) -> Option<Self> {
        Some(Self {
            id: round.id,
            ended,
            seats: round.seats,
            assisted: round.assisted,
            outcome: round.game.outcome()?,
            standing: Standing::of(round),
            variant: round.game.variant(),
            opener: round.opener(),
            moves: round.game.moves().into(),
        })
    }

    pub fn round(&self) -> Round {
        let mut game = Game::new(self.variant, self.opener);
        for &cell in &self.moves {
            game = game.after(cell);
        }
        Round { id: self.id, assisted: self.assisted, begun: true, ..Round::of(game, self.seats) }
    }
}

pub(super) fn is_clean_win(round: &Round) -> bool {
    !round.assisted && Standing::of(round) == Some(Standing::Win)
}
