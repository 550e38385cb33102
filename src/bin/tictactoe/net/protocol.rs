//! The lines that cross the link. They are read into numbers and names of our own, so no text from
//! the other end goes any further.

use std::fmt;

use tictactoe::variant::Variant;
use tictactoe::{Cell, Mark, Rules};

use super::code::Code;
use crate::config::BestOf;

pub const PORT: u16 = 7333;
const NAME: &str = "TICTACTOE";
const VERSION: &str = "1";

/// The first line that each end sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Greeting {
    Join(Code),
    Welcome,
    WrongCode,
    Full,
    /// Any greeting of another version, and the answer to one.
    OtherVersion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Game(Box<GameOffer>),
    /// With the number of moves before it.
    Move(usize, Cell),
    Again,
    Ping,
    Quit,
    /// The sender has met something against the rules, and stops.
    Stop,
}

/// A game as it stands, from the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOffer {
    pub id: u64,
    pub variant: Variant,
    pub guest: Mark,
    pub opener: Mark,
    pub best_of: BestOf,
    /// Before this game: the host's wins, the guest's, and the draws.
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

/// In every game a cell goes by its column and row.
fn cell(name: &str) -> Option<Cell> {
    Rules::new(15, 15).ok()?.parse_cell(name).ok()
}

/// `7,6,4,wins`, or `ultimate`.
fn spell_board(variant: Variant) -> String {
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
            Self::Game(setup) => {
                let GameOffer {
                    id,
                    variant,
                    guest,
                    opener,
                    best_of,
                    score: [host_wins, guest_wins, draws],
                    moves,
                } = &**setup;
                let board = spell_board(*variant);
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
