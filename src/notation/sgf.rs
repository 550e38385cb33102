//! Parsing and writing Smart Game Format (SGF), as gomoku programs use it. Black is X, White is O.

use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, GameTree, SgfNode};

use crate::board::{Cell, MAX_SIDE, Mark, Position, Rules};
use crate::variant::Game;

use super::defaults::Defaults;
use super::error::{PositionError, malformed};
use super::record::{Assumed, Cause, Note, Record, StatedResult, StatedRules, Transcript};
use super::text::quoted;

/// The maximum depth of a game tree, in nodes. The trees of `sgf_parse` are recursive, so a deeper
/// one could overflow the stack.
const MAX_DEPTH: usize = 2_000;
/// The accepted values of SGF's `GM` (game type) property: 4 for gomoku, and the values that some
/// programs write instead.
const GAME_TYPES: [i64; 3] = [4, 1, 5];
/// Non-standard SGF properties in which some programs store stones placed before the first move. A
/// file with one is rejected, because skipping it would give a different game.
const OPENING_PROPERTIES: [&str; 3] = ["QPR", "QSLB", "QSLW"];
const FREESTYLE: &str = "Freestyle";
const IN_A_ROW: &str = " in a row ";

/// Formats `game` as SGF. Returns `None` for Ultimate, which SGF cannot represent.
#[must_use]
pub fn write(game: &Game) -> Option<String> {
    write_with_result(game, None)
}

/// Formats `game` as SGF, recording `result` if the game has not ended on the board. Returns `None`
/// for Ultimate.
pub(super) fn write_with_result(game: &Game, result: Option<StatedResult>) -> Option<String> {
    let rules = game.variant().as_row()?;
    let colour = |mark| if mark == Mark::X { 'B' } else { 'W' };
    let point = |cell: Cell| [cell.col(), cell.row()].map(|line| char::from(b'a' + line as u8));
    let size = match (rules.cols(), rules.rows()) {
        (cols, rows) if cols == rows => cols.to_string(),
        (cols, rows) => format!("{cols}:{rows}"),
    };
    let stated = match (rules.win_length(), rules.is_misere()) {
        (5, false) => FREESTYLE.into(),
        (length, false) => format!("{length}{IN_A_ROW}wins"),
        (length, true) => format!("{length}{IN_A_ROW}loses"),
    };
    let mut parts = vec![format!("(;FF[4]GM[4]SZ[{size}]RU[{stated}]")];
    let on_board =
        game.outcome().map(|outcome| StatedResult { winner: outcome.winner(), cause: None });
    parts.extend(on_board.or(result).map(|StatedResult { winner, cause }| {
        let how = match cause {
            Some(Cause::Resignation) => "R",
            Some(Cause::Time) => "T",
            Some(Cause::Forfeit | Cause::IllegalMove) => "F",
            None => "",
        };
        winner.map_or("RE[0]".into(), |winner| format!("RE[{}+{how}]", colour(winner)))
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

/// Returns whether `text` starts like SGF: `(` and then a node's `;`, or a property if that
/// semicolon is missing.
pub(super) fn starts(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('(').map(str::trim_start) else { return false };
    let after_name = rest.trim_start_matches(|character: char| character.is_ascii_alphabetic());
    rest.starts_with(';') || after_name.len() < rest.len() && after_name.starts_with('[')
}

fn damaged(how: &str) -> PositionError {
    malformed(format!("it is SGF, but {how}"))
}

/// Splits an SGF collection into the text of each game, and checks its syntax. `sgf_parse` takes
/// anything before a `[` as a property name and would silently skip what a typo had merged into
/// one, so the names are checked here.
pub(super) fn games(text: &str) -> Result<Vec<&str>, PositionError> {
    let mut games = Vec::new();
    let mut start = 0;
    let mut nodes = 0;
    // For each open subtree, the depth in nodes at which it starts.
    let mut trees = Vec::new();
    let mut last = ' ';
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        match (last, character) {
            (_, ' ' | '\t' | '\n') => continue,
            (' ' | ')', '(') if trees.is_empty() => {
                start = at;
                trees.push(0);
            }
            // Trailing text, such as an email signature, may follow the last game.
            _ if trees.is_empty() && !text[at..].contains(['[', ']']) => break,
            _ if trees.is_empty() => return Err(damaged("it goes on after its closing bracket")),
            ('(' | ';' | ']', ';') if nodes < MAX_DEPTH => nodes += 1,
            ('(' | ';' | ']', ';') => {
                return Err(damaged("too long to be a game, at over 2,000 nodes"));
            }
            ('(', _) => return Err(damaged("a semicolon is missing after an opening bracket")),
            (';' | ']' | ')', '(') => trees.push(nodes),
            (';' | ']' | ')', ')') => {
                nodes = trees.pop().unwrap_or(0);
                if trees.is_empty() {
                    games.push(&text[start..=at]);
                }
            }
            (';' | ']', 'A'..='Z') | ('A'..='Z' | 'a'..='z', 'A'..='Z' | 'a'..='z') => {}
            (';' | ']', 'a'..='z') => {
                return Err(damaged("its names must be in capitals, as in B[hh]"));
            }
            ('A'..='Z' | 'a'..='z' | ']', '[') => {
                let end = end_of_value(&mut characters).ok_or_else(|| damaged("is cut short"))?;
                if let [.., b';', b'B' | b'W', b'[', _, _] = text.as_bytes()[at..end] {
                    return Err(damaged(
                        "a bracket is missing or follows a backslash, which hides the next move",
                    ));
                }
                last = ']';
                continue;
            }
            _ => return Err(damaged(&format!("is damaged at {}", quoted(&text[at..])))),
        }
        last = character;
    }
    if trees.is_empty() { Ok(games) } else { Err(damaged("is cut short")) }
}

fn end_of_value(characters: &mut impl Iterator<Item = (usize, char)>) -> Option<usize> {
    loop {
        match characters.next()? {
            (at, ']') => return Some(at),
            (_, '\\') => _ = characters.next(),
            _ => {}
        }
    }
}

/// Parses the main line of one SGF game, as split off by [`games`], into a record.
pub(super) fn read(text: &str, defaults: &Defaults) -> Result<Record, PositionError> {
    // Wrapping the game in a gomoku root makes `sgf_parse` leave points as text, whatever game type
    // the file declares.
    let trees = sgf_parse::parse(&format!("(;GM[4]{text})")).map_err(|_| damaged("is damaged"))?;
    let Some(GameTree::Unknown(root)) = trees.first() else { return Err(damaged("is damaged")) };
    let mut properties = Vec::new();
    for node in root.main_variation() {
        // Properties within a node are unordered, so put its move after the others.
        properties.extend(node.properties().filter(|property| move_in(property).is_none()));
        properties.extend(node.properties().filter(|property| move_in(property).is_some()));
    }
    let info = Info::read(&properties)?;
    let (rules, mut other_rules) = info.rules(defaults)?;
    if info.rules.is_none() && info.result.is_some_and(|words| words.ends_with(".5")) {
        other_rules = Some("it is a game of Go, which is won by points".into());
    }

    let first_move = properties.iter().position(|property| move_in(property).is_some());
    let (setup, play) = properties.split_at(first_move.unwrap_or(properties.len()));
    if play.iter().any(|property| matches!(property, Prop::AB(_) | Prop::AW(_) | Prop::AE(_))) {
        return Err(malformed("it adds or takes stones in mid-game"));
    }
    let mut moves: Vec<_> = play.iter().filter_map(|property| move_in(property)).collect();
    let opener = moves.first().map(|&(mark, _)| mark);
    let mut resigned = None;
    while let Some((mark, word)) = moves.pop_if(|(_, point)| is_pass_or_resignation(point)) {
        if word == "resign" {
            resigned = Some(StatedResult::resignation(mark));
        }
    }

    // If the file declares unsupported rules, report those and not the errors that they cause.
    let prefer_rules_error = |error| match &other_rules {
        Some(reason) if !defaults.judges_as_freestyle() => {
            PositionError::OtherRules(reason.clone())
        }
        _ => error,
    };
    let mut transcript =
        Transcript::new(starting_position(setup, rules, opener).map_err(prefer_rules_error)?);
    let mut to_move = transcript.start.to_move();
    for (number, (mark, point)) in (1..).zip(moves) {
        if mark != to_move || is_pass_or_resignation(point) {
            return Err(prefer_rules_error(malformed(format!(
                "at move {number} a side passes or moves twice"
            ))));
        }
        transcript.moves.push(cell_at(point, rules)?);
        to_move = !to_move;
    }

    transcript.assumed = Assumed { board: info.size.is_none(), rules: info.rules.is_none() };
    transcript.notes.extend(info.skipped.map(|name| Note::SkippedProperty(name.into())));
    if root.main_variation().any(|node| SgfNode::children(node).count() > 1) {
        transcript.notes.push(Note::Variations);
    }
    transcript.result = match info.result.map(str::trim) {
        None | Some("" | "?" | "*" | "Void") => resigned,
        Some(words) => parse_result(words).or_else(|| {
            transcript.notes.push(Note::UnknownResult(words.into()));
            None
        }),
    };
    transcript.other_rules = other_rules;
    transcript.play(defaults.file_origin())
}

/// The metadata of an SGF game: its board size, rules and result, each `None` if not stated.
#[derive(Default)]
struct Info<'a> {
    size: Option<(usize, usize)>,
    rules: Option<&'a str>,
    result: Option<&'a str>,
    /// The name of the first unknown SGF property whose value looks like a board coordinate, kept
    /// to warn that it was skipped.
    skipped: Option<&'a str>,
}

impl<'a> Info<'a> {
    fn read(properties: &[&'a Prop]) -> Result<Self, PositionError> {
        const ESSENTIAL: [&str; 10] = ["GM", "SZ", "RU", "RE", "PL", "AB", "AW", "AE", "B", "W"];
        let mut info = Self::default();
        for property in properties {
            let is_repeated = match property {
                Prop::SZ((cols, rows)) => {
                    store_and_compare(&mut info.size, ((*cols).into(), (*rows).into()))
                }
                Prop::RU(rules) if rules.text.trim().is_empty() => false,
                Prop::RU(rules) => store_and_compare(&mut info.rules, &rules.text),
                Prop::RE(result) => store_and_compare(&mut info.result, &result.text),
                Prop::GM(game) if !GAME_TYPES.contains(game) => {
                    return Err(malformed(format!("GM[{game}] says that it is of another game")));
                }
                Prop::Invalid(name, _) if ESSENTIAL.contains(&name.as_str()) => {
                    return Err(damaged(&format!("its {name} cannot be read")));
                }
                Prop::Unknown(name, _) if OPENING_PROPERTIES.contains(&name.as_str()) => {
                    return Err(malformed(format!(
                        "its {name} may place stones, and is no part of SGF that is read here"
                    )));
                }
                // Note a skipped property that seems to hold points, except `L` and `M`, which are
                // only the labels and marks of older SGF.
                Prop::Invalid(name, values) | Prop::Unknown(name, values)
                    if name != "L"
                        && name != "M"
                        && values.iter().any(|value| are_points(value)) =>
                {
                    info.skipped.get_or_insert(name);
                    false
                }
                _ => false,
            };
            if is_repeated {
                return Err(damaged("it gives two sizes, rules or results"));
            }
        }
        Ok(info)
    }

    /// Returns the rules under which to play the game, and an error message if the file declares
    /// unsupported ones.
    fn rules(&self, defaults: &Defaults) -> Result<(Rules, Option<String>), PositionError> {
        let size = self.size.unwrap_or((MAX_SIDE, MAX_SIDE));
        let Some(name) = self.rules else {
            return Ok((defaults.rules_of_file(size, false)?, None));
        };
        if let Some((length, verb @ ("wins" | "loses"))) = name.split_once(IN_A_ROW)
            && let Ok(length) = length.parse()
            && let Ok(rules) = defaults.rules_of_file(size, true)?.with_win_length(length)
        {
            return Ok((rules.with_misere(verb == "loses"), None));
        }
        match StatedRules::named(name) {
            StatedRules::Freestyle => Ok((defaults.rules_of_file(size, true)?, None)),
            StatedRules::Other(reason) => Ok((defaults.rules_of_file(size, false)?, Some(reason))),
        }
    }
}

/// Stores `value` in `slot`, and returns whether `slot` held a different value.
fn store_and_compare<T: Copy + PartialEq>(slot: &mut Option<T>, value: T) -> bool {
    slot.replace(value).is_some_and(|earlier| earlier != value)
}

/// Returns whether `value` looks like one or more SGF points, such as `hh` or `hh,ig`.
fn are_points(value: &str) -> bool {
    value.split(',').all(|point| matches!(point.as_bytes(), [b'a'..=b's', b'a'..=b's']))
}

/// Parses an SGF result such as `B+R`, `W+2.5` or `Draw`. Returns `None` if it is not recognised.
fn parse_result(words: &str) -> Option<StatedResult> {
    let words = words.to_ascii_lowercase();
    let (winner, how) = match words.split_once('+') {
        Some(("b", how)) => (Mark::X, how),
        Some(("w", how)) => (Mark::O, how),
        _ => return ["0", "draw", "jigo"].contains(&words.as_str()).then_some(StatedResult::DRAW),
    };
    let cause = match how {
        "r" | "resign" => Some(Cause::Resignation),
        "t" | "time" => Some(Cause::Time),
        "f" | "forfeit" => Some(Cause::Forfeit),
        _ => None,
    };
    Some(StatedResult::win(winner, cause))
}

fn move_in(property: &Prop) -> Option<(Mark, &str)> {
    match property {
        Prop::B(point) => Some((Mark::X, point)),
        Prop::W(point) => Some((Mark::O, point)),
        _ => None,
    }
}

/// Returns whether the value of an SGF move stands for a pass or a resignation instead of a point.
fn is_pass_or_resignation(point: &str) -> bool {
    ["", "tt", "pass", "resign"].contains(&point)
}

/// Builds the starting position from the setup properties `AB`, `AW`, `AE` and `PL`. `opener` is
/// the side of the first move, if there is one, and overrides `PL`.
fn starting_position(
    setup: &[&Prop],
    rules: Rules,
    opener: Option<Mark>,
) -> Result<Game, PositionError> {
    let mut marks = vec![None; rules.area()];
    let mut to_move = opener;
    for property in setup {
        let (mark, points) = match property {
            Prop::AB(points) => (Some(Mark::X), points),
            Prop::AW(points) => (Some(Mark::O), points),
            Prop::AE(points) => (None, points),
            Prop::PL(colour) => {
                to_move = opener.or(Some(if *colour == Color::Black { Mark::X } else { Mark::O }));
                continue;
            }
            _ => continue,
        };
        for point in points {
            // SGF abbreviates a rectangle of points to two opposite corners, as in `aa:cc`.
            let (from, to) = point.split_once(':').unwrap_or((point, point));
            let from = cell_at(from, rules)?;
            let to = cell_at(to, rules)?;
            if from.row() > to.row() || from.col() > to.col() {
                return Err(damaged(&format!("{} is no rectangle", quoted(point))));
            }
            for row in from.row()..=to.row() {
                marks[row * rules.cols()..][from.col()..=to.col()].fill(mark);
            }
        }
    }
    let [black, white] =
        Mark::ALL.map(|mark| marks.iter().filter(|&&own| own == Some(mark)).count());
    let position = Position::new(rules.usual(), marks, to_move).map_err(|_| {
        let turn = to_move.map_or("", |mark| {
            if mark == Mark::X { ", with Black to move," } else { ", with White to move," }
        });
        malformed(format!(
            "its set-up stones are not level: {black} black and {white} white{turn} cannot come \
             from taking turns"
        ))
    })?;
    Ok(crate::Game::starting_at(&position, rules)?.into())
}

/// Parses an SGF point, a column letter and then a row letter, into a cell of the board.
fn cell_at(point: &str, rules: Rules) -> Result<Cell, PositionError> {
    let cell = match *point.trim().to_ascii_lowercase().as_bytes() {
        [col @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            rules.cell((row - b'a').into(), (col - b'a').into())
        }
        _ => None,
    };
    cell.ok_or_else(|| {
        let size = format!("{}x{}", rules.cols(), rules.rows());
        PositionError::Move(format!("{} is not a point of a {size} board", quoted(point)))
    })
}
