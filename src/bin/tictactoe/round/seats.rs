//! Who plays each mark.

use tictactoe::Mark;
use tictactoe::ai::Difficulty;

use tictactoe::variant::Variant;

use crate::boards::{self, Theory};
use crate::config::{Level, Opponent, Settings};
use crate::strategies::{self, Levels};

/// The configuration of a built-in computer player: its strategy and difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bot {
    pub strategy: &'static strategies::Entry,
    pub difficulty: Difficulty,
    /// Whether the difficulty adapts to the player's level from game to game.
    pub is_auto: bool,
}

impl Bot {
    /// Returns the computer player that `settings` describe, with the default strategy if the
    /// configured one cannot play `variant`. Auto difficulty is Medium until [`Seats::set_auto`]
    /// sets it.
    pub fn from_settings(settings: &Settings, variant: Variant) -> Self {
        let can_play = settings.strategy.check(variant).is_ok();
        let strategy = if can_play { settings.strategy } else { strategies::DEFAULT };
        match settings.difficulty {
            Level::Fixed(difficulty) => Self { strategy, difficulty, is_auto: false },
            Level::Auto => Self { strategy, difficulty: Difficulty::MEDIUM, is_auto: true },
        }
    }

    /// Returns the value of the `difficulty` setting that matches this computer player: Auto, or
    /// its fixed difficulty.
    pub fn level(self) -> Level {
        if self.is_auto { Level::Auto } else { Level::Fixed(self.difficulty) }
    }

    /// Returns a normalised bot for checking whether two bots count as the same opponent. It
    /// ignores the current difficulty of Auto, and the difficulty of a strategy that has no levels.
    pub fn kind(self) -> Self {
        match self.strategy.levels {
            Levels::Ignored => Self { difficulty: Difficulty::EASY, is_auto: false, ..self },
            _ if self.is_auto => Self { difficulty: Difficulty::PERFECT, ..self },
            Levels::Graded | Levels::UpToPerfect => self,
        }
    }

    /// Returns whether this bot plays the best move that it can find in its time, with no
    /// deliberate mistakes.
    pub fn is_perfect(self) -> bool {
        self.strategy.levels == Levels::UpToPerfect && self.difficulty == Difficulty::PERFECT
    }
}

pub fn cannot_be_beaten(bot: Bot, variant: Variant) -> bool {
    let is_drawn = matches!(boards::theory(variant), Theory::Solved | Theory::Drawn);
    is_drawn && bot.is_perfect()
}

/// The kind of player that plays one mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this keyboard.
    Local,
    Computer(Bot),
    /// A person at another computer, connected over the network.
    Remote,
    /// An external engine process.
    Engine,
}

/// Whether a player moves first or second in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnOrder {
    First,
    Second,
}

/// One of the two sides of the score. A player keeps the same side after changing marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The side of the score that belongs to the local player if there is exactly one, and
    /// otherwise to X.
    Near,
    Far,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Near, Self::Far];

    pub fn other(self) -> Self {
        if self == Self::Near { Self::Far } else { Self::Near }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    x: Seat,
    o: Seat,
}

impl Seats {
    pub const FRIENDS: Self = Self { x: Seat::Local, o: Seat::Local };

    /// Creates seats in which `seat` plays `mark` and `other` plays the opposite mark.
    pub fn new(mark: Mark, seat: Seat, other: Seat) -> Self {
        match mark {
            Mark::X => Self { x: seat, o: other },
            Mark::O => Self { x: other, o: seat },
        }
    }

    /// Returns the seats for a game of `variant` in which the player has `mark`.
    pub fn from_settings(settings: &Settings, variant: Variant, mark: Mark) -> Self {
        let computer = Seat::Computer(Bot::from_settings(settings, variant));
        let other = if settings.engine.is_some() { Seat::Engine } else { computer };
        match settings.opponent {
            Opponent::Computer => Self::new(mark, Seat::Local, other),
            Opponent::Friend => Self::FRIENDS,
            Opponent::Host | Opponent::Join => Self::new(mark, Seat::Local, Seat::Remote),
            Opponent::Watch => Self::new(mark, computer, other),
        }
    }

    /// Sets the difficulty of every computer seat that is on Auto to `level`.
    pub fn set_auto(&mut self, level: Difficulty) {
        for seat in [&mut self.x, &mut self.o] {
            if let Seat::Computer(bot @ Bot { is_auto: true, .. }) = seat {
                bot.difficulty = level;
            }
        }
    }

    pub fn of(self, mark: Mark) -> Seat {
        if mark == Mark::X { self.x } else { self.o }
    }

    pub fn is_local(self, mark: Mark) -> bool {
        self.of(mark) == Seat::Local
    }

    pub fn has_remote(self) -> bool {
        [self.x, self.o].contains(&Seat::Remote)
    }

    /// Returns the external engine's mark, or `None` if no engine is playing.
    pub fn engine(self) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.of(mark) == Seat::Engine)
    }

    pub fn is_watched(self) -> bool {
        !Mark::ALL.into_iter().any(|mark| self.is_local(mark))
    }

    /// Returns the value of the `opponent` setting that matches these seats. A network game maps to
    /// `Opponent::Friend`.
    pub fn opponent(self) -> Opponent {
        if self.is_watched() {
            Opponent::Watch
        } else if self.computer().is_some() || self.engine().is_some() {
            Opponent::Computer
        } else {
            Opponent::Friend
        }
    }

    /// Returns whether the same players face each other in `other`, whichever marks they have.
    pub fn has_same_opponent(self, other: Self) -> bool {
        self.opponent() == other.opponent()
            && self.has_remote() == other.has_remote()
            && self.computer().map(Bot::kind) == other.computer().map(Bot::kind)
    }

    /// Returns the built-in computer player, whichever mark it has, or `None` if it is not playing.
    pub fn computer(self) -> Option<Bot> {
        [self.x, self.o].into_iter().find_map(|seat| match seat {
            Seat::Computer(bot) => Some(bot),
            Seat::Local | Seat::Remote | Seat::Engine => None,
        })
    }

    /// Returns the local player's mark, or `None` unless there is exactly one local player.
    pub fn player(self) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.is_local(mark) && !self.is_local(!mark))
    }

    /// Returns whether the local player moves first or second in a game that `opener` starts.
    /// Returns `None` unless there is exactly one local player.
    pub fn player_order(self, opener: Mark) -> Option<TurnOrder> {
        self.player().map(|own| if own == opener { TurnOrder::First } else { TurnOrder::Second })
    }

    pub fn mark(self, side: Side) -> Mark {
        let near = self.player().unwrap_or(Mark::X);
        if side == Side::Near { near } else { !near }
    }

    pub fn side(self, mark: Mark) -> Side {
        if mark == self.mark(Side::Near) { Side::Near } else { Side::Far }
    }
}
