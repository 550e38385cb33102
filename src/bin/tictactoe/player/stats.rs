//! Statistics computed from the game history. None is stored.

use std::collections::{BTreeMap, BTreeSet};

use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use super::rating::Rating;
use crate::boards;
use crate::config::LEVELS;
use crate::round::{Bot, PlayerResult, Round, Streak, Tally, TurnOrder, cannot_be_beaten};
use crate::storage::PastGame;
use crate::strategies::Levels;

/// A player's statistics over all recorded games, overall and for each board.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    pub games: u64,
    /// The streak of unassisted wins. Games between two people do not affect it.
    pub wins: Streak,
    /// The streak of unassisted games without a loss. Games between two people do not affect it.
    pub unbeaten: Streak,
    /// The variant of the most recent game, or `None` if there are no games.
    pub last_board: Option<Variant>,
    /// The statistics for each board, keyed by `boards::order` so that small boards sort first.
    boards: BTreeMap<[usize; 4], BoardStats>,
}

/// The games and statistics for one board.
#[derive(Clone, Debug)]
pub struct BoardStats {
    pub variant: Variant,
    /// The recorded games on this board, oldest first.
    pub games: Vec<PastGame>,
    /// The wins, draws and losses in all games against the computer.
    pub tally: Tally,
    /// The wins, draws and losses in games played without the coach or a take-back, by [kind of
    /// opponent](Bot::kind).
    pub unassisted: BTreeMap<Bot, Tally>,
    pub assisted: BTreeMap<Bot, Tally>,
    /// The player's skill level after each rated game, oldest first, for charting their progress.
    pub levels: Vec<Difficulty>,
    /// The player's skill level before the latest game on this board, for reporting how that game
    /// changed it.
    pub level_before_latest: Difficulty,
    /// The named levels that the player has beaten unassisted, or drawn against if they are
    /// unbeatable. A difficulty between two named levels counts as the lower.
    pub passed: BTreeSet<Difficulty>,
    rating: Rating,
}

impl Stats {
    /// Computes the statistics of `games`, which must be in the order played.
    pub fn of(games: &[PastGame]) -> Self {
        let mut stats = Self::default();
        for game in games {
            stats.add(game.clone());
        }
        stats
    }

    fn add(&mut self, game: PastGame) {
        self.games += 1;
        self.last_board = Some(game.variant);
        if let Some(player_result) = game.player_result {
            self.wins.add(player_result == PlayerResult::Win, game.assisted);
            self.unbeaten.add(player_result != PlayerResult::Loss, game.assisted);
        }
        let board = self.boards.entry(boards::order(game.variant));
        board.or_insert_with(|| BoardStats::new(game.variant)).add(game);
    }

    /// Returns the statistics of each board that has been played, smallest first.
    pub fn boards(&self) -> impl Iterator<Item = &BoardStats> {
        self.boards.values()
    }

    pub fn board(&self, variant: Variant) -> Option<&BoardStats> {
        self.boards.get(&boards::order(variant))
    }

    /// Returns the player's level on `variant`, or a new player's level if it has not been played.
    pub fn level(&self, variant: Variant) -> Difficulty {
        self.rating(variant).level()
    }

    /// Returns the difficulty that should give the player an even game in `round`, which is yet to
    /// begin. The computer plays at it when the difficulty setting is Auto.
    pub fn auto_level(&self, round: &Round) -> Difficulty {
        let rating = self.rating(round.game.variant());
        let order = round.seats.player_order(round.opener());
        order.map_or(rating.level(), |order| rating.even_opponent(order))
    }

    fn rating(&self, variant: Variant) -> Rating {
        self.board(variant).map_or(Rating::new(variant), |board| board.rating)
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
            level_before_latest: Rating::new(variant).level(),
            passed: BTreeSet::new(),
            rating: Rating::new(variant),
        }
    }

    fn add(&mut self, game: PastGame) {
        self.level_before_latest = self.rating.level();
        if let Some((bot, player_result)) = game.seats.computer().zip(game.player_result) {
            self.tally.add(player_result);
            let tallies = if game.assisted { &mut self.assisted } else { &mut self.unassisted };
            tallies.entry(bot.kind()).or_default().add(player_result);
            // An assisted game counts only if it was lost, so help never raises the level.
            let counts = !game.assisted || player_result == PlayerResult::Loss;
            if let Some(order) = game.seats.player_order(game.opener)
                && counts
                && bot.strategy.levels != Levels::Ignored
            {
                self.rate(bot, order, player_result);
            }
        }
        self.games.push(game);
    }

    fn rate(&mut self, bot: Bot, order: TurnOrder, player_result: PlayerResult) {
        self.rating.add(bot.difficulty, order, player_result);
        self.levels.push(self.rating.level());
        let is_held = player_result == PlayerResult::Draw && cannot_be_beaten(bot, self.variant);
        // The Perfect level is passed only against a strategy that really plays perfectly.
        let is_on_ladder = bot.difficulty < Difficulty::PERFECT || bot.is_perfect();
        if is_held || (player_result == PlayerResult::Win && is_on_ladder) {
            self.passed.extend(LEVELS.into_iter().rfind(|&level| level <= bot.difficulty));
        }
    }

    /// Returns the player's games against the computer, newest first.
    pub fn against_computer(&self) -> impl Iterator<Item = &PastGame> + Clone {
        self.games.iter().rev().filter(|game| game.player_result.is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Settings;
    use crate::round::Round;
    use crate::storage::{History, Storage, Write};

    const WIN: &str = "1 4 2 5 3";
    const LOSS: &str = "1 4 2 5 9 6";

    /// Returns the statistics of `games`, each given as its moves and whether it was assisted. The
    /// player is X.
    fn stats(games: &[(&str, bool)]) -> Stats {
        let mut storage = Storage::in_memory(History::default());
        for (id, &(moves, assisted)) in (1..).zip(games) {
            let mut round =
                Round { assisted, ..Round::start(&Settings::default(), None, None, id) };
            for spot in moves.split(' ') {
                round.play(round.game.parse_cell(spot).unwrap()).unwrap();
            }
            storage.submit(vec![Write::RecordGame(round)]);
        }
        Stats::of(storage.data().history.games())
    }

    #[test]
    fn streaks_and_tallies_count_unassisted_wins() {
        let win = (WIN, false);
        let stats = stats(&[win, win, win, (LOSS, false), win, (WIN, true), win]);
        assert_eq!((stats.games, stats.wins.now, stats.wins.best), (7, 2, 3));
        let board = stats.boards().next().unwrap();
        let tallies = [&board.unassisted, &board.assisted].map(|all| *all.values().next().unwrap());
        assert_eq!(
            tallies.map(|tally| PlayerResult::ALL.map(|player_result| tally.count(player_result))),
            [[5, 0, 1], [1, 0, 0]]
        );
    }

    #[test]
    fn help_never_raises_the_level_and_never_hides_a_loss() {
        let level = |games| stats(games).level(Variant::default());
        assert_eq!(level(&[(WIN, true)]), level(&[]));
        assert_eq!(level(&[(LOSS, true)]), level(&[(LOSS, false)]));
        assert!(level(&[(LOSS, true)]) < level(&[]));
    }

    #[test]
    fn a_loss_ends_a_streak_though_it_was_assisted() {
        let stats = stats(&[(WIN, false), (WIN, false), (LOSS, true), (WIN, false)]);
        assert_eq!([stats.wins, stats.unbeaten], [Streak { now: 1, best: 2 }; 2]);
    }
}
