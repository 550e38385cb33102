//! The JSON form of finished and unfinished games. Every later release must read what a release has
//! written, so no field name or encoding here may change.

use serde::{Deserialize, Serialize};
use tictactoe::ai::Difficulty;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Mark, Options};

use crate::config::{BestOf, Millis};
use crate::files::text_file;
use crate::round::{Bot, FrozenSettings, GameId, Round, Score, Seat, Seats};
use crate::strategies;

/// The current format version of the record of finished games.
pub(super) const RECORD_VERSION: u64 = 3;
/// The current format version of an unfinished game's file.
pub(super) const UNFINISHED_VERSION: u64 = 3;

/// The format version of a stored file. It is the first line of `games.jsonl`, and the first field
/// of every other file.
#[derive(Deserialize)]
pub(super) struct Header {
    version: u64,
}

impl Header {
    pub fn line() -> String {
        format!("{{\"version\":{RECORD_VERSION}}}\n")
    }

    /// Returns the version in the header at the start of `bytes`, after any byte-order mark and
    /// whitespace. Returns `None` if there is no valid header.
    pub fn version_in(bytes: &[u8]) -> Option<u64> {
        let text = text_file::decode(bytes);
        let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let header = Self::deserialize(&mut serde_json::Deserializer::from_str(start)).ok()?;
        Some(header.version)
    }

    /// Returns the version if the whole of `line` is a header, and `None` otherwise.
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

/// The JSON form of a game's rules, players and moves, shared by finished and unfinished games.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    #[serde(default)]
    id: Option<String>,
    board: String,
    win_length: usize,
    misere: bool,
    /// The computer opponent, or `None` for a game between two people.
    computer: Option<StoredComputer>,
    #[serde(with = "StoredMark")]
    opener: Mark,
    moves: String,
    assisted: bool,
}

/// The JSON form of the computer opponent in a stored game.
#[derive(Serialize, Deserialize)]
struct StoredComputer {
    #[serde(with = "StoredMark")]
    mark: Mark,
    strategy: String,
    difficulty: u8,
    /// Whether `difficulty` was picked automatically to match the player's strength at the time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    auto: bool,
}

/// One finished game, as a line of `games.jsonl`.
#[derive(Serialize, Deserialize)]
pub(super) struct RecordLine {
    /// When the game ended, in seconds since 1970.
    ended: u64,
    result: StoredResult,
    /// Whether the loser resigned. Format versions 1 and 2 have no resigned games.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    resigned: bool,
    game: StoredGame,
}

/// An unfinished game with its match score, as stored in its own file.
#[derive(Serialize, Deserialize)]
pub(super) struct Unfinished {
    version: u64,
    game: StoredGame,
    best_of: u32,
    wins: [u16; 2],
    draws: u16,
    /// The settings that the game began with, which it keeps when it is continued. They are absent
    /// in format versions 1 and 2.
    #[serde(default)]
    settings: Option<StoredSettings>,
    /// The size of `games.jsonl` in bytes when this unfinished game was saved, which shows whether
    /// another game has been finished since.
    #[serde(default)]
    pub record_bytes: u64,
}

/// The JSON form of the settings that an unfinished game began with.
#[derive(Serialize, Deserialize)]
struct StoredSettings {
    takebacks: bool,
    think_time: u64,
    seed: String,
}

fn format_id(id: GameId) -> String {
    format!("{:016x}", id.0)
}

impl StoredGame {
    fn new(round: &Round) -> Self {
        let variant = round.game.variant();
        let format_cell = |&cell: &Cell| match variant {
            Variant::Row(_) => cell.to_string(),
            Variant::Ultimate => variant.cell_name(cell),
        };
        let moves: Vec<_> = round.game.moves().iter().map(format_cell).collect();
        let computer =
            round.seats.player().zip(round.seats.computer()).map(|(player, bot)| StoredComputer {
                mark: !player,
                strategy: bot.strategy.name.into(),
                difficulty: bot.difficulty.dial(),
                auto: bot.is_auto,
            });
        Self {
            id: Some(format_id(round.id)),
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

    /// Rebuilds the game by replaying its moves. Returns `None` if a move or any other field is
    /// invalid. A game stored without an id is given the id `fallback_id`.
    fn replay(&self, fallback_id: GameId) -> Option<Round> {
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
            None => fallback_id,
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
    /// Returns the `games.jsonl` entry for `round`, or `None` if the game is not over. `ended` is
    /// in seconds since 1970.
    pub fn new(round: &Round, ended: u64) -> Option<Self> {
        let resigned = round.resigned.is_some();
        Some(Self { ended, result: result(round)?, resigned, game: StoredGame::new(round) })
    }

    /// Parses a line of `games.jsonl` into the game's end time, in seconds since 1970, and the
    /// game. Returns `None` if the line is damaged or its moves do not give its result.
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
        let saturate = |games: u32| games.try_into().unwrap_or(u16::MAX);
        Self {
            version: UNFINISHED_VERSION,
            game: StoredGame::new(round),
            best_of: best_of.games(),
            wins: wins.map(saturate),
            draws: saturate(draws),
            settings: round.frozen_settings.map(|frozen_settings| StoredSettings {
                takebacks: frozen_settings.takebacks,
                think_time: frozen_settings.think_time.0,
                seed: format!("{:016x}", round.seed),
            }),
            record_bytes,
        }
    }

    /// Rebuilds the game and its match score. Returns `None` if the data is invalid, or if the game
    /// or match is already over. A game stored without an id is given the id `fallback_id`.
    pub fn round(&self, fallback_id: GameId) -> Option<Round> {
        let mut round =
            self.game.replay(fallback_id).filter(|round| round.game.outcome().is_none())?;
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
