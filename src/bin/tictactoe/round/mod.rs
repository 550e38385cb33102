//! One game as plain data, with its players, running score and review.
//!
//! Start with [`Round`], in this file. `seats` says who plays each mark, `score` tracks a series or
//! match, `ending` and `player_result` describe the result, and `review` holds the graded moves.

mod ending;
mod player_result;
mod review;
mod score;
mod seats;

pub use ending::Ending;
pub use player_result::{PlayerResult, Streak, Tally};
use rand::TryRng;
use rand::rngs::SysRng;
pub use review::{MIN_FLAWLESS_PLIES, Review, ReviewUpdate, is_poor};
pub use score::Score;
pub use seats::{Bot, Seat, Seats, Side, TurnOrder, cannot_be_beaten};
use tictactoe::notation::{Record, StatedResult};
use tictactoe::variant::Game;
use tictactoe::{Cell, Limits, Mark, MoveError};

use crate::config::{BestOf, First, Millis, Settings};

/// A game's unique identifier, which keeps any process from recording the same game twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

/// The origin of a game, which decides whether it is scored, saved and recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundKind {
    /// A game from an empty board. It is scored, saved and recorded.
    Regular,
    /// A game from `--position`, a file or a paste. It is scored, but not saved or recorded.
    FromPosition,
    /// A game continued from a position in a finished game. It is not scored, saved or recorded.
    Practice,
}

/// One game, together with its players, the running score and the settings fixed at its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: GameId,
    pub game: Game,
    pub seats: Seats,
    pub kind: RoundKind,
    /// The running score of the series or match, which includes this game once it is over.
    pub score: Score,
    /// Whether the player asked the coach for help or took a move back in this game.
    pub assisted: bool,
    /// Whether a local player has moved or resigned, so that there is progress worth keeping.
    pub has_player_moved: bool,
    /// The seed for the computer's random choices.
    pub seed: u64,
    /// The settings fixed at the game's start, or `None` if unknown, as for a game from the
    /// history.
    pub frozen_settings: Option<FrozenSettings>,
    /// The result stated by an imported file, such as a resignation, if the board does not show it.
    pub stated_result: Option<StatedResult>,
    /// The mark that resigned, if any. Set it only through [`Round::resign`], which also scores the
    /// game.
    pub resigned: Option<Mark>,
}

/// The settings, other than rules and seats, that are fixed when a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrozenSettings {
    pub takebacks: bool,
    pub think_time: Millis,
}

impl FrozenSettings {
    fn of(settings: &Settings) -> Self {
        Self { takebacks: settings.takebacks, think_time: settings.think_time }
    }
}

/// A position from which games start in place of an empty board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartPosition {
    pub game: Game,
    /// The mark that the local player takes in games from this starting position.
    pub mark: Mark,
}

/// The reason that a player's request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    Illegal(MoveError, Cell),
    /// A refusal because the action is unavailable in a network game.
    WithAFriend,
    TakebacksOff,
    /// A refusal to undo because take-backs, though now enabled, were disabled when the game began.
    TakebacksWereOff,
    /// A refusal to undo because no local player has made a move to take back.
    NoMove,
}

/// The number of the player's own moves after which restarting a game against the computer counts
/// as a loss.
const MOVES_TO_COMMIT: usize = 2;
/// The amount added to the random seed from one game of a series to the next. It is large to keep
/// their seeds far apart.
const GAME_STRIDE: u64 = 1_000_003;

/// Returns a random seed from the operating system, falling back to the process ID.
pub fn entropy() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| std::process::id().into())
}

impl Round {
    /// Creates the game that follows `previous`, starting from `position` if one is given.
    ///
    /// During a match, the game inherits the match's settings. Otherwise it uses `settings`, and
    /// continues the running score unless the variant, opponent or match length has changed.
    /// `entropy` supplies the game's ID, and its seed if the settings have none.
    pub fn start(
        settings: &Settings,
        position: Option<&StartPosition>,
        previous: Option<&Self>,
        entropy: u64,
    ) -> Self {
        let seats = match position {
            Some(StartPosition { game, mark }) => {
                Seats::from_settings(settings, game.variant(), *mark)
            }
            None => Seats::from_settings(settings, settings.variant(), settings.mark),
        };
        Self::with_seats(
            seats,
            settings,
            position.map(|position| &position.game),
            previous,
            entropy,
        )
    }

    /// Creates the game that follows `previous` as [`Self::start`] does, but with the given `seats`
    /// instead of those in `settings`.
    pub fn with_seats(
        seats: Seats,
        settings: &Settings,
        position: Option<&Game>,
        previous: Option<&Self>,
        entropy: u64,
    ) -> Self {
        let kind = if position.is_some() { RoundKind::FromPosition } else { RoundKind::Regular };
        if let Some(previous) = previous.filter(|previous| previous.score.is_mid_match()) {
            let next = previous.match_successor();
            return Self { kind, game: position.cloned().unwrap_or(next.game), ..next };
        }
        let variant = position.map_or_else(|| settings.variant(), Game::variant);
        let same_contest = |previous: &&Self| {
            previous.game.variant() == variant
                && previous.seats.has_same_opponent(seats)
                && previous.score.best_of == settings.best_of
        };
        let before = previous.filter(same_contest).map(|previous| previous.score);
        let score =
            before.filter(|score| !score.is_decided()).unwrap_or(Score::new(settings.best_of));
        let opener = match (settings.first, before.and_then(|score| score.last_opener)) {
            (First::Alternate, Some(last)) => seats.mark(last.other()),
            (First::You, _) => settings.mark,
            (First::Computer, _) => !settings.mark,
            (First::X | First::Alternate, _) => Mark::X,
        };
        let game = position.cloned().unwrap_or_else(|| Game::new(variant, opener));
        Self {
            id: GameId(entropy),
            kind,
            score,
            seed: settings.seed.or(entropy).wrapping_add(GAME_STRIDE * u64::from(score.played())),
            frozen_settings: Some(FrozenSettings::of(settings)),
            ..Self::of(game, seats)
        }
    }

    /// Wraps `game` in a standalone round, with an empty score and no record of the settings with
    /// which it started.
    pub fn of(game: Game, seats: Seats) -> Self {
        Self {
            id: GameId::default(),
            game,
            seats,
            kind: RoundKind::Regular,
            score: Score::new(BestOf::ONE),
            assisted: false,
            has_player_moved: false,
            seed: 0,
            frozen_settings: None,
            stated_result: None,
            resigned: None,
        }
    }

    /// Returns a practice game from `position`, in which the player has the side to move.
    pub fn practice(position: Game, settings: &Settings, entropy: u64) -> Self {
        let computer = Seat::Computer(Bot::from_settings(settings, position.variant()));
        let seats = Seats::new(position.to_move(), Seat::Local, computer);
        Self {
            kind: RoundKind::Practice,
            seed: settings.seed.or(entropy),
            frozen_settings: Some(FrozenSettings::of(settings)),
            ..Self::of(position, seats)
        }
    }

    /// Creates a round from an imported game. Its players are unknown, so both seats are local.
    pub fn imported(record: Record) -> Self {
        Self {
            kind: RoundKind::FromPosition,
            stated_result: record.result,
            ..Self::of(record.game, Seats::FRIENDS)
        }
    }

    /// Returns the game that the match needs next: the following game if this one has been scored,
    /// or else this one restarted. The ID is deterministic, so that every process saves it as the
    /// same game.
    fn match_successor(&self) -> Self {
        let is_scored = self.is_over() || self.kind == RoundKind::Practice;
        let step = u64::from(is_scored);
        let opener = self.score.last_opener.map_or(Mark::X, |last| self.seats.mark(last.other()));
        Self {
            id: GameId(self.id.0.wrapping_add(step)),
            score: self.score,
            seed: self.seed.wrapping_add(GAME_STRIDE * step),
            frozen_settings: self.frozen_settings,
            ..Self::of(Game::new(self.game.variant(), opener), self.seats)
        }
    }

    pub fn frozen_settings(&self, settings: &Settings) -> FrozenSettings {
        self.frozen_settings.unwrap_or(FrozenSettings::of(settings))
    }

    /// Returns the search limits for one computer move or one answer from the coach.
    pub fn limits(&self, settings: &Settings) -> Limits {
        Limits::new(self.frozen_settings(settings).think_time.duration())
    }

    /// Returns this game's number in its match, counting from 1, or `None` for a single game or a
    /// practice game.
    pub fn match_game(&self) -> Option<u32> {
        (self.score.is_match() && self.kind != RoundKind::Practice)
            .then(|| self.score.played() + u32::from(!self.is_over()))
    }

    /// Returns the match's next game after this finished one. Returns `None` if no match is in
    /// progress, or in a network game.
    pub fn next_in_match(&self) -> Option<Self> {
        (self.score.is_mid_match() && !self.seats.has_remote()).then(|| self.match_successor())
    }

    /// Fills in the start-of-game settings and the seed that an older saved game lacks, from
    /// `settings`, with `entropy` as the fallback seed. Does nothing if the save has its settings.
    pub fn resume(&mut self, settings: &Settings, entropy: u64) {
        if self.frozen_settings.is_none() {
            self.frozen_settings = Some(FrozenSettings::of(settings));
            self.seed = settings.seed.or(entropy);
        }
    }

    /// Returns the running score without this game's result.
    pub fn score_before(&self) -> Score {
        let mut score = self.score;
        match self.ending().map(Ending::winner) {
            Some(Some(winner)) => score.wins[self.seats.side(winner) as usize] -= 1,
            Some(None) => score.draws -= 1,
            None => {}
        }
        score
    }

    pub fn opener(&self) -> Mark {
        let to_move = self.game.to_move();
        if self.game.moves().len().is_multiple_of(2) { to_move } else { !to_move }
    }

    /// Returns the mark that makes the move at zero-based index `count`.
    pub fn mover(&self, count: usize) -> Mark {
        if count.is_multiple_of(2) { self.opener() } else { !self.opener() }
    }

    /// Returns whether the side to move is a person at this keyboard.
    pub fn is_local_turn(&self) -> bool {
        self.seats.is_local(self.game.to_move())
    }

    /// Returns whether the game should be stored: as a saved game while unfinished, and in the
    /// history once over.
    pub fn is_recordable(&self) -> bool {
        self.has_player_moved
            && self.kind == RoundKind::Regular
            && !self.seats.is_watched()
            && self.seats.engine().is_none()
    }

    /// Plays `cell` for the side to move, and updates the score if that ends the game.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        let by_local_player = self.is_local_turn();
        self.game.play(cell)?;
        self.has_player_moved |= by_local_player;
        self.score_if_over();
        Ok(())
    }

    /// Ends the game as a loss for `loser`, and scores it. A game that is over stays as it is.
    pub fn resign(&mut self, loser: Mark) {
        if !self.is_over() {
            self.resigned = Some(loser);
            self.has_player_moved = true;
            self.score_if_over();
        }
    }

    fn score_if_over(&mut self) {
        if let Some(ending) = self.ending().filter(|_| self.kind != RoundKind::Practice) {
            let winner = ending.winner().map(|mark| self.seats.side(mark));
            self.score.add(self.seats.side(self.opener()), winner);
        }
    }

    /// Returns how the game ended, or `None` while it is in play.
    pub fn ending(&self) -> Option<Ending> {
        self.resigned.map(Ending::Resigned).or(self.game.outcome().map(Ending::OnBoard))
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Returns whether this is a recorded game against the computer that is too far along to
    /// restart, so that the player can only finish it, save it or resign.
    pub fn is_committed(&self) -> bool {
        let moves = 0..self.game.moves().len();
        let own_moves = moves.filter(|&count| self.seats.is_local(self.mover(count))).count();
        self.is_recordable() && self.seats.computer().is_some() && own_moves >= MOVES_TO_COMMIT
    }

    /// Returns the game for export, with any result that its board does not show.
    pub fn to_record(&self) -> Record {
        let mut record = Record::from(self.game.clone());
        record.result = self.resigned.map(StatedResult::resignation).or(self.stated_result);
        record
    }

    /// Fails in a network game, where the coach, take-backs and restarting are unavailable.
    pub fn check_is_local(&self) -> Result<(), Refusal> {
        if self.seats.has_remote() { Err(Refusal::WithAFriend) } else { Ok(()) }
    }

    /// Marks the game as assisted, before the coach gives advice. Refused in a network game.
    pub fn consult_coach(&mut self) -> Result<(), Refusal> {
        self.check_is_local()?;
        self.assisted = true;
        Ok(())
    }

    pub fn allows_take_backs(&self, settings: &Settings) -> bool {
        self.frozen_settings(settings).takebacks
            && self.check_is_local().is_ok()
            && !self.seats.is_watched()
    }

    /// Undoes moves back to before the last one made by a local player, and marks the game as
    /// assisted. In a finished game the result stands, and play continues as a practice game.
    pub fn take_back(&mut self, settings: &Settings) -> Result<(), Refusal> {
        self.check_is_local()?;
        if !self.frozen_settings(settings).takebacks {
            return Err(if settings.takebacks {
                Refusal::TakebacksWereOff
            } else {
                Refusal::TakebacksOff
            });
        }
        let last_local_move =
            (0..self.game.moves().len()).rfind(|&count| self.seats.is_local(self.mover(count)));
        let count = last_local_move.ok_or(Refusal::NoMove)?;
        if self.is_over() {
            *self = self.practice_from(count);
        } else {
            self.game = self.game.rewound(count);
        }
        self.assisted = true;
        Ok(())
    }

    /// Returns a practice game with the same players, from the position after the first `count`
    /// moves.
    pub fn practice_from(&self, count: usize) -> Self {
        Self {
            game: self.game.rewound(count),
            kind: RoundKind::Practice,
            has_player_moved: false,
            stated_result: None,
            resigned: None,
            ..self.clone()
        }
    }
}
