//! One game, with its players and the score so far.

mod ending;
mod player_result;
mod review;
mod score;
mod seats;

pub use ending::Ending;
pub use player_result::{PlayerResult, Streak, Tally};
use rand::TryRng;
use rand::rngs::SysRng;
pub use review::{FEWEST_MOVES, Review, ReviewUpdate, is_poor};
pub use score::Score;
pub use seats::{Bot, Seat, Seats, Side, TurnOrder, cannot_be_beaten};
use tictactoe::notation::{Record, StatedResult};
use tictactoe::variant::Game;
use tictactoe::{Cell, Limits, Mark, MoveError};

use crate::config::{BestOf, First, Millis, Settings};

/// Tells one game from every other, so that no copy of the program records it a second time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundKind {
    /// From an empty board. It is scored, saved and recorded.
    Regular,
    /// From `--position`, a file or a paste. It is scored only.
    FromPosition,
    /// Playing on from inside a finished game. It changes nothing.
    Practice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: GameId,
    pub game: Game,
    pub seats: Seats,
    pub kind: RoundKind,
    /// It includes this game once that is over.
    pub score: Score,
    /// Whether the coach or a take-back was used.
    pub assisted: bool,
    /// Whether a person has moved, so that there is something to lose.
    pub has_player_moved: bool,
    /// The computer's choices follow from this.
    pub seed: u64,
    /// `None` where they are not known, as in a game from the record.
    pub frozen_settings: Option<FrozenSettings>,
    /// How a file says that it ended, where the board does not show that.
    pub stated_result: Option<StatedResult>,
    /// The mark that has given up. Only [`Round::resign`] sets it, which also scores the game.
    pub resigned: Option<Mark>,
}

/// The settings that a game keeps from its start, beside its rules and its seats.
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
    /// The player's mark.
    pub mark: Mark,
}

/// Why the player may not have what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    Illegal(MoveError, Cell),
    /// It is only for games that are all at this computer.
    WithAFriend,
    TakebacksOff,
    /// They are on now, but were off when the game began.
    TakebacksWereOff,
    NoMove,
}

/// After this many moves of the player's, a game against the computer can no longer be restarted
/// without counting as a loss.
const MOVES_TO_COMMIT: usize = 2;
/// Sets one game's seeds far from the next game's.
const GAME_STRIDE: u64 = 1_000_003;

/// A seed that differs from run to run.
pub fn entropy() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| std::process::id().into())
}

impl Round {
    /// Returns the game that follows `previous`, from `position` if there is one. In a match that has
    /// begun it has the match's settings. Otherwise it has `settings`, and carries on the running
    /// score unless the contest has changed. `entropy` stands in where no seed is set.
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

    /// The same, whoever the settings say is to play.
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

    /// `game` on its own, with no score before it.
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

    /// A game that came from outside, whose players are not known.
    pub fn imported(record: Record) -> Self {
        Self {
            kind: RoundKind::FromPosition,
            stated_result: record.result,
            ..Self::of(record.game, Seats::FRIENDS)
        }
    }

    /// Returns the game that this one's match is waiting for: the next if this one has been scored,
    /// or else this one from its start. Every process gives it the same id, so it is saved once.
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

    /// For one move, or one answer from the coach.
    pub fn limits(&self, settings: &Settings) -> Limits {
        Limits::new(self.frozen_settings(settings).think_time.duration())
    }

    /// Which game of its match this is, from 1.
    pub fn match_game(&self) -> Option<u32> {
        (self.score.is_match() && self.kind != RoundKind::Practice)
            .then(|| self.score.played() + u32::from(!self.is_over()))
    }

    /// The game that follows this finished one, if a match calls for one.
    pub fn next_in_match(&self) -> Option<Self> {
        (self.score.is_mid_match() && !self.seats.has_remote()).then(|| self.match_successor())
    }

    /// Takes up a saved game. One from before terms and seeds were saved takes those of `settings`.
    pub fn resume(&mut self, settings: &Settings, entropy: u64) {
        if self.frozen_settings.is_none() {
            self.frozen_settings = Some(FrozenSettings::of(settings));
            self.seed = settings.seed.or(entropy);
        }
    }

    /// The score without this game.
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

    /// Who makes the move that follows the first `count`.
    pub fn mover(&self, count: usize) -> Mark {
        if count.is_multiple_of(2) { self.opener() } else { !self.opener() }
    }

    /// Whether the side to move is a person at this keyboard.
    pub fn is_local_turn(&self) -> bool {
        self.seats.is_local(self.game.to_move())
    }

    /// Whether the game belongs on disk: as the one to continue, or once over on the record.
    pub fn is_recordable(&self) -> bool {
        self.has_player_moved
            && self.kind == RoundKind::Regular
            && !self.seats.is_watched()
            && self.seats.engine().is_none()
    }

    /// Plays for the side to move, and scores the game if that ends it.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        let by_hand = self.is_local_turn();
        self.game.play(cell)?;
        self.has_player_moved |= by_hand;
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

    /// Returns whether this is a recorded game against the computer that has gone too far to be
    /// restarted, so that the player can only finish it, save it or give up.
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

    /// The coach, take-backs and starting again are for games that are all at this computer.
    pub fn check_is_local(&self) -> Result<(), Refusal> {
        if self.seats.has_remote() { Err(Refusal::WithAFriend) } else { Ok(()) }
    }

    /// Lets the coach speak, which makes the game an assisted one.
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

    /// Goes back to before the last move that a person made, or says why not.
    /// From a finished game the result stands, and what follows is practice.
    pub fn take_back(&mut self, settings: &Settings) -> Result<(), Refusal> {
        self.check_is_local()?;
        if !self.frozen_settings(settings).takebacks {
            return Err(if settings.takebacks {
                Refusal::TakebacksWereOff
            } else {
                Refusal::TakebacksOff
            });
        }
        let by_hand =
            (0..self.game.moves().len()).rfind(|&count| self.seats.is_local(self.mover(count)));
        let count = by_hand.ok_or(Refusal::NoMove)?;
        if self.is_over() {
            *self = self.practice_from(count);
        } else {
            self.game = self.game.rewound(count);
        }
        self.assisted = true;
        Ok(())
    }

    /// Plays on against the same opponent from after the first `count` moves.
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
