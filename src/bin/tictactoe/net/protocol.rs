//! Parsing and formatting of protocol lines. They are parsed into numbers and enums, so no text
//! from the peer is ever displayed or stored.

use std::fmt;

use tictactoe::variant::Variant;
use tictactoe::{Cell, Mark, Rules};

use super::code::Code;
use crate::config::BestOf;

/// The default TCP port for network games.
pub const PORT: u16 = 7333;
const NAME: &str = "TICTACTOE";
const VERSION: &str = "1";

/// The handshake of a network game: the first line that each side sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Greeting {
    Join(Code),
    Welcome,
    WrongCode,
    Full,
    /// A handshake line from a guest that uses another protocol version, or the host's rejection of
    /// such a guest.
    OtherVersion,
}

/// A line that either side of a network game sends after the handshake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Game(Box<GameOffer>),
    /// A move: the number of moves played before it, and its cell.
    Move(usize, Cell),
    /// A request to the peer for a rematch.
    Again,
    Ping,
    Quit,
    /// Notice that the sender has received something against the rules, and is ending the game.
    Stop,
}

/// The full state of a game, which the host sends at its start and after a reconnection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOffer {
    pub id: u64,
    pub variant: Variant,
    pub guest: Mark,
    pub opener: Mark,
    pub best_of: BestOf,
    /// The match score before this game: the host's wins, the guest's wins, and the draws.
    pub score: [u16; 3],
    pub moves: Vec<Cell>,
}

impl Greeting {
    pub fn read(line: &str) -> Option<Self> {
        match line.split(' ').collect::<Vec<_>>()[..] {
            [NAME, VERSION, "JOIN", code] => code.parse().ok().map(Self::Join),
            [NAME, VERSION, "WELCOME"] => Some(Self::Welcome),
            [NAME, VERSION, "WRONG"] => Some(Self::WrongCode),
            [NAME, VERSION, "FULL"] => Some(Self::Full),
            [NAME, VERSION, "VERSION"] => Some(Self::OtherVersion),
            [NAME, version, ..] if version != VERSION && version.parse::<u32>().is_ok() => {
                Some(Self::OtherVersion)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Greeting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{NAME} {VERSION} ")?;
        match self {
            Self::Join(code) => write!(f, "JOIN {code}"),
            Self::Welcome => f.write_str("WELCOME"),
            Self::WrongCode => f.write_str("WRONG"),
            Self::Full => f.write_str("FULL"),
            Self::OtherVersion => f.write_str("VERSION"),
        }
    }
}

/// Parses a cell name such as `h8`. The protocol names cells by column and row in every variant.
fn cell(name: &str) -> Option<Cell> {
    Rules::new(15, 15).ok()?.parse_cell(name).ok()
}

/// Formats `variant` for a `GAME` line: `ultimate`, or columns, rows, win length and whether a line
/// wins or loses, as in `7,6,4,wins`.
fn format_board(variant: Variant) -> String {
    match variant {
        Variant::Row(rules) => {
            let verb = if rules.is_misere() { "loses" } else { "wins" };
            format!("{},{},{},{verb}", rules.cols(), rules.rows(), rules.win_length())
        }
        Variant::Ultimate => "ultimate".into(),
    }
}

fn read_board(text: &str) -> Option<Variant> {
    match text.split(',').collect::<Vec<_>>()[..] {
        ["ultimate"] => Some(Variant::Ultimate),
        [cols, rows, length, verb @ ("wins" | "loses")] => {
            let board = Rules::new(cols.parse().ok()?, rows.parse().ok()?).ok()?;
            Some(
                board
                    .with_win_length(length.parse().ok()?)
                    .ok()?
                    .with_misere(verb == "loses")
                    .into(),
            )
        }
        _ => None,
    }
}

impl Message {
    pub fn read(line: &str) -> Option<Self> {
        Some(match line.split(' ').collect::<Vec<_>>()[..] {
            [
                "GAME",
                id,
                board,
                guest,
                opener,
                best_of,
                host_wins,
                guest_wins,
                draws,
                ref moves @ ..,
            ] => Self::Game(Box::new(GameOffer {
                id: u64::from_str_radix(id, 16).ok()?,
                variant: read_board(board)?,
                guest: guest.parse().ok()?,
                opener: opener.parse().ok()?,
                best_of: BestOf::new(best_of.parse().ok()?)?,
                score: [host_wins.parse().ok()?, guest_wins.parse().ok()?, draws.parse().ok()?],
                moves: moves.iter().map(|name| cell(name)).collect::<Option<_>>()?,
            })),
            ["MOVE", count, name] => Self::Move(count.parse().ok()?, cell(name)?),
            ["AGAIN"] => Self::Again,
            ["PING"] => Self::Ping,
            ["QUIT"] => Self::Quit,
            ["STOP"] => Self::Stop,
            _ => return None,
        })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(offer) => {
                let GameOffer {
                    id,
                    variant,
                    guest,
                    opener,
                    best_of,
                    score: [host_wins, guest_wins, draws],
                    moves,
                } = &**offer;
                let board = format_board(*variant);
                write!(
                    f,
                    "GAME {id:x} {board} {guest} {opener} {} {host_wins} {guest_wins} {draws}",
                    best_of.games()
                )?;
                moves.iter().try_for_each(|cell| write!(f, " {cell}"))
            }
            Self::Move(count, cell) => write!(f, "MOVE {count} {cell}"),
            Self::Again => f.write_str("AGAIN"),
            Self::Ping => f.write_str("PING"),
            Self::Quit => f.write_str("QUIT"),
            Self::Stop => f.write_str("STOP"),
        }
    }
}
