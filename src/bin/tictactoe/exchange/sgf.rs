//! SGF, as programs for five in a row write it. Black is X, and White is O.

use encoding_rs::Encoding;
use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, GameTree, SgfNode};
use tictactoe::variant::Game;
use tictactoe::{Cell, Mark, Outcome, Rules};

use crate::config::Config;
use crate::util::{text, text_file};

use super::{ImportError, Imported, five_in_a_row, play};

/// The crate's trees are recursive, so a longer line of nodes could overflow the stack.
pub(super) const MOST_NODES: usize = 2_000;
/// The size where `SZ` is missing.
const USUAL_SIDE: u8 = 15;
/// The number for five in a row, and those that some programs write in its place.
const GAMES: [i64; 3] = [4, 1, 5];
/// What stands in a move's place when a player passes or gives up.
const NO_MOVES: [&str; 4] = ["", "tt", "pass", "resign"];
const IN_A_ROW: &str = " in a row ";

/// `None` for a game that SGF has no form for.
pub fn write(game: &Game) -> Option<String> {
    let rules = game.variant().as_row()?;
    let colour = |mark| if mark == Mark::X { 'B' } else { 'W' };
    let point = |cell: Cell| [cell.col(), cell.row()].map(|line| char::from(b'a' + line as u8));
    let size = match (rules.cols(), rules.rows()) {
        (cols, rows) if cols == rows => cols.to_string(),
        (cols, rows) => format!("{cols}:{rows}"),
    };
    let verb = if rules.is_misere() { "loses" } else { "wins" };
    let mut parts =
        vec![format!("(;FF[4]GM[4]SZ[{size}]RU[{}{IN_A_ROW}{verb}]", rules.win_length())];
    parts.extend(game.outcome().map(|outcome| match outcome {
        Outcome::Win { winner, .. } => format!("RE[{}+]", colour(winner)),
        Outcome::Draw => "RE[0]".into(),
    }));
    let start = game.rewound(0);
    for mark in Mark::ALL {
        let held = rules.cells().filter(|&cell| start.get(cell) == Some(mark));
        let points: Vec<_> = held.map(|cell| String::from_iter(point(cell))).collect();
        if !points.is_empty() {
            parts.push(format!("A{}[{}]", colour(mark), points.join("][")));
        }
    }
    let mut mark = start.to_move();
    parts.push(format!("PL[{}]", colour(mark)));
    for &cell in game.moves() {
        parts.push(format!(";{}[{}]", colour(mark), String::from_iter(point(cell))));
        mark = !mark;
    }
    Some(parts.concat() + ")")
}

/// The text of a file, in the encoding that its `CA` names if it is SGF. In some of those, half of
/// a character in a comment looks like a bracket.
pub fn decode(bytes: &[u8]) -> String {
    let text = text_file::decode(bytes);
    let label = text.split_once("CA[").and_then(|(_, rest)| rest.split_once(']'));
    match label.and_then(|(label, _)| Encoding::for_label(label.as_bytes())) {
        Some(encoding) if encoding.is_ascii_compatible() => encoding.decode(bytes).0.into(),
        _ => text,
    }
}

pub(super) fn is_sgf(text: &str) -> bool {
    start_of(text).is_some()
}

/// The text from its first `(;`. Mail and web pages put other text before that.
fn start_of(text: &str) -> Option<&str> {
    let mut rests = text.match_indices('(').map(|(at, _)| &text[at..]);
    rests.find(|rest| rest[1..].trim_start().starts_with(';')).filter(|rest| rest.contains('['))
}

pub(super) fn read(text: &str, config: &Config) -> Result<Imported, ImportError> {
    let (nodes, rest) = main_line(start_of(text).unwrap_or(text))?;
    // Under a root of five in a row, the crate leaves the points as text, whatever game is named.
    let trees = sgf_parse::parse(&format!("(;GM[4]{nodes})")).map_err(|_| damaged())?;
    let Some(GameTree::Unknown(root)) = trees.first() else { return Err(damaged()) };
    let properties: Vec<_> = root.main_variation().flat_map(SgfNode::properties).collect();
    let rules = rules_in(&properties, config)?;
    let first_move = properties.iter().position(|property| move_in(property).is_some());
    let (set_up, play_on) = properties.split_at(first_move.unwrap_or(properties.len()));
    let mut moves: Vec<_> = play_on.iter().filter_map(|property| move_in(property)).collect();
    if play_on.iter().any(|property| matches!(property, Prop::AB(_) | Prop::AW(_) | Prop::AE(_))) {
        return Err(ImportError::Other("it adds or takes stones in mid-game".into()));
    }
    while moves.pop_if(|(_, point)| NO_MOVES.contains(point)).is_some() {}
    let mut game = starting_position(set_up, rules, moves.first().map(|&(mark, _)| mark))?;
    for (number, (mark, point)) in (1..).zip(moves) {
        if game.outcome().is_none() && (mark != game.to_move() || NO_MOVES.contains(&point)) {
            let cause =
                format!("at move {number} a side passes or moves twice, so it had other rules");
            return Err(ImportError::Other(cause));
        }
        play(&mut game, Some(cell_at(point, rules)?))?;
    }
    let note = "There are other lines or games. This is the first game's main line.";
    Ok(Imported { game, note: start_of(rest).map(|_| note) })
}

fn damaged() -> ImportError {
    ImportError::Other("it is SGF, but is damaged or cut short".into())
}

/// The nodes of the first game's main line, which ends where any tree first closes, and the rest.
fn main_line(text: &str) -> Result<(String, &str), ImportError> {
    let mut nodes = String::new();
    let mut count = 0;
    let mut is_in_value = false;
    let mut is_escaped = false;
    for (at, sign) in text.char_indices() {
        match sign {
            ']' if is_escaped && swallows_a_move(&text[at + 1..]) => {
                return Err(ImportError::Other(
                    "a comment ends in a backslash, which hides the next move: save it as UTF-8"
                        .into(),
                ));
            }
            _ if is_escaped => is_escaped = false,
            '\\' if is_in_value => is_escaped = true,
            '[' | ']' => is_in_value = sign == '[',
            _ if is_in_value => {}
            '(' => continue,
            ')' => return Ok((nodes, &text[at..])),
            ';' if count == MOST_NODES => {
                return Err(ImportError::Other(format!(
                    "it is too long to be a game, at over {MOST_NODES} nodes"
                )));
            }
            ';' => count += 1,
            _ => {}
        }
        nodes.push(sign);
    }
    Err(damaged())
}

/// Whether `rest`, which follows an escaped bracket, is a move that would close the value.
fn swallows_a_move(rest: &str) -> bool {
    let node = rest.trim_start_matches([' ', '\n', '(']).strip_prefix(';').unwrap_or_default();
    matches!(node.as_bytes(), [b'B' | b'W', b'[', _, _, b']', ..])
}

/// An `RU` of our own gives the win length, and whether a line wins.
fn rules_in(properties: &[&Prop], config: &Config) -> Result<Rules, ImportError> {
    let mut size = (USUAL_SIDE, USUAL_SIDE);
    let mut stated = None;
    for property in properties {
        match property {
            Prop::SZ(sides) => size = *sides,
            Prop::RU(rule) => stated = rule.text.split_once(IN_A_ROW),
            Prop::GM(game) if !GAMES.contains(game) => {
                return Err(ImportError::Other(format!(
                    "GM[{game}] says that it is of another game"
                )));
            }
            Prop::Invalid(name, _) if name == "SZ" => {
                return Err(ImportError::Other("its board's size, SZ, cannot be read".into()));
            }
            Prop::Invalid(name, _) if ["B", "W", "AB", "AW"].contains(&name.as_str()) => {
                return Err(ImportError::Other(format!("a stone, {name}, cannot be read")));
            }
            _ => {}
        }
    }
    let rules = five_in_a_row(size.0.into(), size.1.into(), config)?;
    let stated = stated.and_then(|(length, verb)| {
        Some(rules.with_win_length(length.parse().ok()?).ok()?.with_misere(verb == "loses"))
    });
    Ok(stated.unwrap_or(rules))
}

fn move_in(property: &Prop) -> Option<(Mark, &str)> {
    match property {
        Prop::B(point) => Some((Mark::X, point)),
        Prop::W(point) => Some((Mark::O, point)),
        _ => None,
    }
}

fn starting_position(
    set_up: &[&Prop],
    rules: Rules,
    opener: Option<Mark>,
) -> Result<Game, ImportError> {
    let mut rows = vec![vec!['.'; rules.cols()]; rules.rows()];
    let mut to_move = opener;
    for property in set_up {
        let (sign, points) = match property {
            Prop::AB(points) => ('X', points),
            Prop::AW(points) => ('O', points),
            Prop::AE(points) => ('.', points),
            Prop::PL(colour) => {
                to_move = opener.or(Some(if *colour == Color::Black { Mark::X } else { Mark::O }));
                continue;
            }
            _ => continue,
        };
        for point in points {
            // `aa:cc` is a rectangle.
            let (from, to) = point.split_once(':').unwrap_or((point, point));
            let from = cell_at(from, rules)?;
            let to = cell_at(to, rules)?;
            for row in rows.iter_mut().take(to.row() + 1).skip(from.row()) {
                row[from.col().min(to.col())..=to.col()].fill(sign);
            }
        }
    }
    let rows: Vec<_> = rows.iter().map(String::from_iter).collect();
    let side = to_move.map(|mark| format!(":{mark}")).unwrap_or_default();
    Game::read(&(rows.join("/") + &side), rules.into())
        .map_err(|error| ImportError::Other(format!("its set-up stones are no position: {error}")))
}

/// `point` is a letter for the column and one for the row.
fn cell_at(point: &str, rules: Rules) -> Result<Cell, ImportError> {
    let cell = match *point.trim().to_ascii_lowercase().as_bytes() {
        [col @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            rules.cell((row - b'a').into(), (col - b'a').into())
        }
        _ => None,
    };
    cell.ok_or_else(|| {
        let size = format!("{}x{}", rules.cols(), rules.rows());
        ImportError::Other(format!("{} is not a point of a {size} board", text::quote(point)))
    })
}
