//! The stored form of a game, in JSON. What a release has written, every later one must read, so
//! no spelling here may change.

use serde::{Deserialize, Serialize};
use tictactoe::ai::Difficulty;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Mark, Options};

use crate::config::{BestOf, Millis};
use crate::files::text_file;
use crate::round::{Bot, FrozenSettings, GameId, Round, Score, Seat, Seats};
use crate::strategies;

/// Of the record.
pub(super) const VERSION: u64 = 3;
pub(super) const UNFINISHED_VERSION: u64 = 3;

/// The first line of the record, and the start of every other file.
#[derive(Deserialize)]
pub(super) struct Header {
    version: u64,
}

impl Header {
    pub fn line() -> String {
        format!("{{\"version\":{VERSION}}}\n")
    }

    /// Of the header that `bytes` start with, past any byte-order mark and blank lines.
    pub fn version_in(bytes: &[u8]) -> Option<u64> {
        let text = text_file::decode(bytes);
        let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let header = Self::deserialize(&mut serde_json::Deserializer::from_str(start)).ok()?;
        Some(header.version)
    }

    /// Of `line`, if it is a header and nothing more.
    pub fn version_of_line(line: &str) -> Option<u64> {
        let header: Self = serde_json::from_str(line).ok()?;
        Some(header.version)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mark", rename_all = "lowercase")]
enum StoredMark {
    X,
    O,
}

#[derive(Serialize, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum StoredResult {
    X,
    O,
    Draw,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    #[serde(default)]
    id: Option<String>,
    board: String,
    win_length: usize,
    misere: bool,
    /// `None` between friends.
    computer: Option<StoredComputer>,
    #[serde(with = "StoredMark")]
    opener: Mark,
    moves: String,
    assisted: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredComputer {
    #[serde(with = "StoredMark")]
    mark: Mark,
    strategy: String,
    difficulty: u8,
    /// Whether that was the player's own level at the time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    auto: bool,
}

/// One line of the record.
#[derive(Serialize, Deserialize)]
pub(super) struct RecordLine {
    ended: u64,
    result: StoredResult,
    /// Whether the loser gave up. Versions 1 and 2 have no such games.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    resigned: bool,
    game: StoredGame,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Unfinished {
    version: u64,
    game: StoredGame,
    best_of: u32,
    wins: [u16; 2],
    draws: u16,
    /// Versions 1 and 2 have none.
    #[serde(default)]
    settings: Option<StoredSettings>,
    /// How long the record was when this was saved.
    #[serde(default)]
    pub record_bytes: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredSettings {
    takebacks: bool,
    think_time: u64,
    seed: String,
}

fn spell(id: GameId) -> String {
    format!("{:016x}", id.0)
}

impl StoredGame {
    fn new(round: &Round) -> Self {
        let variant = round.game.variant();
        let spell_cell = |&cell: &Cell| match variant {
            Variant::Row(_) => cell.to_string(),
            Variant::Ultimate => variant.cell_name(cell),
        };
        let moves: Vec<_> = round.game.moves().iter().map(spell_cell).collect();
        let computer =
            round.seats.player().zip(round.seats.computer()).map(|(player, bot)| StoredComputer {
                mark: !player,
                strategy: bot.strategy.name.into(),
                difficulty: bot.difficulty.dial(),
                auto: bot.is_auto,
            });
        Self {
            id: Some(spell(round.id)),
            board: variant.spelling(),
            win_length: variant.win_length(),
            misere: variant.is_misere(),
            computer,
            opener: round.opener(),
            moves: moves.join(" "),
            assisted: round.assisted,
        }
    }

    fn variant(&self) -> Option<Variant> {
        let usual: Variant = self.board.parse().ok()?;
        let win_length = (self.win_length != usual.win_length()).then_some(self.win_length);
        usual.with_options(Options { win_length, misere: self.misere }).ok()
    }

    /// Plays the moves again, which is also the check that they are sound.
    /// A game that was stored without an id takes `unnamed`.
    fn replay(&self, unnamed: GameId) -> Option<Round> {
        let variant = self.variant()?;
        let mut game = Game::new(variant, self.opener);
        for name in self.moves.split_whitespace() {
            game.play(game.parse_cell(name).ok()?).ok()?;
        }
        let seats = match self.computer {
            None => Seats::FRIENDS,
            Some(StoredComputer { mark, ref strategy, difficulty, auto }) => {
                let strategy = strategies::named(strategy)?;

                let bot = Bot { strategy, difficulty: Difficulty::new(difficulty)?, is_auto: auto };
                Seats::new(mark, Seat::Computer(bot), Seat::Local)
            }
        };
        let id = match &self.id {
            Some(digits) => GameId(u64::from_str_radix(digits, 16).ok()?),
            None => unnamed,
        };
        Some(Round {
            id,
            assisted: self.assisted,
            has_player_moved: true,
            ..Round::of(game, seats)
        })
    }
}

fn result(round: &Round) -> Option<StoredResult> {
    Some(match round.ending()?.winner() {
        Some(Mark::X) => StoredResult::X,
        Some(Mark::O) => StoredResult::O,
        None => StoredResult::Draw,
    })
}

impl RecordLine {
    /// `None` if the game is not over.
    pub fn new(round: &Round, ended: u64) -> Option<Self> {
        let resigned = round.resigned.is_some();
        Some(Self { ended, result: result(round)?, resigned, game: StoredGame::new(round) })
    }

    /// When the game ended, and the game. `None` if the line is damaged.
    pub fn read(line: &[u8]) -> Option<(u64, Round)> {
        let stored: Self = serde_json::from_slice(line).ok()?;
        let mut round = stored.game.replay(GameId::default())?;
        match stored.result {
            StoredResult::X if stored.resigned => round.resign(Mark::O),
            StoredResult::O if stored.resigned => round.resign(Mark::X),
            _ => {}
        }
        (result(&round)? == stored.result).then_some((stored.ended, round))
    }
}

impl Unfinished {
    pub fn new(round: &Round, record_bytes: u64) -> Self {
        let Score { wins, draws, best_of, .. } = round.score;
        let small = |games: u32| games.try_into().unwrap_or(u16::MAX);
        Self {
            version: UNFINISHED_VERSION,
            game: StoredGame::new(round),
            best_of: best_of.games(),
            wins: wins.map(small),
            draws: small(draws),
            settings: round.frozen_settings.map(|frozen_settings| StoredSettings {
                takebacks: frozen_settings.takebacks,
                think_time: frozen_settings.think_time.0,
                seed: format!("{:016x}", round.seed),
            }),
            record_bytes,
        }
    }

    /// `None` if the file is damaged.
    pub fn round(&self, unnamed: GameId) -> Option<Round> {
        let mut round = self.game.replay(unnamed).filter(|round| round.game.outcome().is_none())?;
        let mut score = Score::new(BestOf::new(self.best_of)?);
        score.wins = self.wins.map(u32::from);
        score.draws = self.draws.into();
        score.last_opener = (score.played() > 0).then(|| round.seats.side(!round.opener()));
        if let Some(StoredSettings { takebacks, think_time, ref seed }) = self.settings {
            round.frozen_settings =
                Some(FrozenSettings { takebacks, think_time: Millis(think_time) });
            round.seed = u64::from_str_radix(seed, 16).ok()?;
        }
        (!score.is_decided()).then_some(Round { score, ..round })
    }
}
