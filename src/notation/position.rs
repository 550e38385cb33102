//! A position, or a list of moves, with the words around it.
//!
//! ```text
//! text   = { prose } body [ suffix ] { prose }
//! body   = list | drawing | sentences | "Moves: X on 5, O on 1."
//! suffix = ":x" | ":o" | ":o3" | " X to move"
//! ```
//!
//! A list has no prose, which could not be told from more moves.

use crate::board::{Mark, Position};
use crate::variant::{Game, Variant};

use super::caption::Caption;
use super::defaults::Defaults;
use super::drawing::Marks;
use super::error::{PositionError, malformed};
use super::list::{self, List};
use super::record::{Assumed, Note, Origin, Record};
use super::text::{is_prose, quoted};
use super::{drawing, sentences};

const MAX_BYTES: usize = 64 << 10;
/// An empty 3x3 board that shows its spots' numbers, as on a phone or on a numpad.
const NUMBERED_BOARDS: [&str; 2] = ["123456789", "789456123"];

pub(super) enum Reading {
    Moves(Record),
    /// It has yet to be checked against the rules.
    Board(Marks, Caption),
}

pub(super) fn read(text: &str, defaults: &Defaults) -> Result<Record, PositionError> {
    match parse(text, defaults)? {
        Reading::Moves(record) => Ok(Record { assumed: Assumed::BOTH, ..record }),
        Reading::Board(marks, caption) => {
            let is_filled_in = matches!(marks, Marks::Ultimate { are_counts_known: false, .. });
            let mut record = Record::from(marks.game(&caption, defaults)?);
            caption.check(&record.game)?;
            record.notes.extend(caption.passed_over().map(Note::PassedOver));
            record.notes.extend(is_filled_in.then_some(Note::DrawnBoardsFilledIn));
            Ok(Record { assumed: Assumed::RULES, ..record })
        }
    }
}

pub(super) fn parse(text: &str, defaults: &Defaults) -> Result<Reading, PositionError> {
    if text.len() > MAX_BYTES {
        return Err(PositionError::TooLong);
    }
    if let Some(moves) = text.trim().strip_prefix("Moves: ") {
        return moves_in_words(moves, defaults).map(Reading::Moves);
    }
    // A lesson's heading, which has the position itself after it.
    let text = text.trim_start().strip_prefix("Position: ").unwrap_or(text);
    let Parts { above, body, below } = Parts::of(text)?;
    let mut caption = Caption::default();
    let is_sentences = sentences::starts(&body);
    let (body, said_side) = if is_sentences { (body.as_str(), None) } else { without_turn(&body) };
    let body = if is_sentences { body } else { without_suffix(body, &mut caption)? };

    if let Some(side) = said_side {
        caption.add_suffix(side, None)?;
    }

    if !is_sentences && is_list(body, defaults.variant)? {
        if said_side.is_some() && defaults.variant == Variant::Ultimate {
            return Err(malformed("its moves say whose turn it is: give the moves alone"));
        }
        if let Some(line) = above.first().or(below.first()) {
            return Err(malformed(format!("{} is not a move: give the moves alone", quoted(line))));
        }
        return from_list(body, &caption, defaults).map(Reading::Moves);
    }
    for line in above {
        caption.add(line, true)?;
    }
    for line in below {
        caption.add(line, false)?;
    }
    let marks = if is_sentences {
        sentences::read(body, defaults.variant)?
    } else {
        drawing::read(body, defaults.variant == Variant::Ultimate || caption.place.is_some())?
    };
    Ok(Reading::Board(marks, caption))
}

struct Parts<'a> {
    above: Vec<&'a str>,
    body: String,
    below: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Result<Self, PositionError> {
        let lines: Vec<_> = text.split('\n').collect();
        // A spreadsheet's row of empty cells is tabs, and is not blank.
        let is_blank = |line: &str| line.trim_matches(' ').is_empty();
        let is_words = |line: &str| is_prose(without_turn(line).0);
        let drawn = lines.iter().position(|line| !is_blank(line) && !is_words(line));
        // Plain mode also says a small board's sentence above a drawing.
        let said = lines.iter().position(|line| sentences::starts(line)).filter(|&said| {
            drawn.is_none_or(|drawn| {
                said <= drawn && !lines[drawn..].iter().any(|line| is_row(line))
            })
        });
        let start = said.or(drawn).ok_or_else(|| no_board(text))?;
        let length = if said.is_some() {
            // A sentence may have been wrapped.
            let goes_on = |at: usize| {
                sentences::starts(lines[at]) || !lines[at - 1].trim_end().ends_with('.')
            };
            1 + (start + 1..lines.len()).take_while(|&at| goes_on(at)).count()
        } else {
            lines[start..].iter().take_while(|line| !is_words(line)).count()
        };

        let not_blank = |lines: &[&'a str]| -> Vec<_> {
            lines.iter().copied().filter(|line| !line.trim().is_empty()).collect()
        };
        let below = not_blank(&lines[start + length..]);
        if let Some(row) =
            below.iter().find(|line| is_row(line) || said.is_some() && sentences::starts(line))
        {
            return Err(malformed(format!(
                "{} comes after the words {}: give one board, with nothing between its rows",
                quoted(row),
                quoted(below[0])
            )));
        }
        // Where only spaces can be seen on the first lines, those may be rows of empty cells.
        let above = not_blank(&lines[..start]);
        let first = if above.is_empty() && said.is_none() { 0 } else { start };
        Ok(Self { above, body: lines[first..start + length].join("\n"), below })
    }
}

/// Whether a line may be a row of a board, unlike the cells that `analyze` lists below one.
fn is_row(line: &str) -> bool {
    let is_name = |word: &str| word.ends_with(|sign: char| sign.is_ascii_digit());
    !is_prose(line) && !line.split_whitespace().all(is_name)
}

fn no_board(text: &str) -> PositionError {
    if text.trim().is_empty() {
        return PositionError::Empty;
    }
    malformed("it starts with words. Give a board, or a game with no other words, as in 3x3: 5 1 9")
}

/// A line that ends in the side to move, without that.
fn without_turn(line: &str) -> (&str, Option<Mark>) {
    let rest = line.trim_end().trim_end_matches('.');
    let rest = rest.strip_suffix(" to move").or(rest.strip_suffix(" to play"));
    match rest.and_then(|rest| rest.rsplit_once(' ')) {
        Some((body, side)) if side.parse::<Mark>().is_ok() && !body.trim().is_empty() => {
            (body.trim_end_matches([' ', ',']), side.parse().ok())
        }
        _ => (line, None),
    }
}

fn without_suffix<'a>(body: &'a str, caption: &mut Caption) -> Result<&'a str, PositionError> {
    // Colons after the labels of rows come several at a time.
    let parts: Vec<_> = body.split(':').collect();
    let [rest, suffix] = parts[..] else { return Ok(body) };
    let (side, board) = suffix.trim().split_at_checked(1).ok_or(PositionError::Suffix)?;
    let board = match board.as_bytes() {
        [] => None,
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'0')),
        _ => return Err(PositionError::Suffix),
    };
    caption.add_suffix(side.parse().map_err(|_| PositionError::Suffix)?, board)?;
    Ok(rest)
}

/// A list has names of cells, and a drawing has marks, bars or rows.
fn is_list(body: &str, in_force: Variant) -> Result<bool, PositionError> {
    let mut words: Vec<_> = body.split_whitespace().collect();
    words.pop_if(|last| list::result(last).is_some());
    let signs: Vec<_> = words.join(" ").to_lowercase().chars().collect();
    let is_named = |pair: &[char]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    if signs.windows(2).any(|pair| is_named(pair) && !"xo".contains(pair[0])) {
        return Ok(true);
    }
    let digits: String = signs.iter().filter(|sign| sign.is_ascii_digit()).collect();
    let unnumbered: Vec<_> =
        words.iter().map(|&word| list::numbered(word).map_or(word, |(.., rest)| rest)).collect();
    let has_empty_cells =
        unnumbered.iter().any(|word| word.starts_with('.') || word.contains(".."));
    let is_punctuation = |sign: &char| " ,;.:-_()[]'\"/!".contains(*sign);
    let others: Vec<_> =
        signs.iter().filter(|sign| !sign.is_ascii_digit() && !is_punctuation(sign)).collect();
    if !others.is_empty() {
        // Only the column o can be mistaken for a mark, and then every spot has a letter.
        let is_column_o = |word: &&str| {
            let mut rows = word.trim_end_matches([',', ';', '.']).split(['o', 'O']);
            rows.next() == Some("") && rows.all(|row| matches!(row.parse(), Ok(1..=15_u8)))
        };
        return Ok(unnumbered.iter().all(is_column_o) && !has_empty_cells && !digits.is_empty());
    }
    if in_force == Variant::Ultimate {
        return Ok(signs.is_empty() || !digits.is_empty() && !has_empty_cells);
    }
    if are_coordinates(&words) {
        return Err(PositionError::Uncertainty(
            "whether these coordinates count from 0 or from 1: name the cells, as in h8 i9",
        ));
    }
    // A full game of 3x3 has every spot but 0. Other digits in such number are a board's cells.
    let is_numbered_board = digits.len() >= 9
        && !words.iter().all(|word| word.len() == 2 || word.contains('.'))
        && (digits.contains('0')
            || !digits.contains('5')
            || NUMBERED_BOARDS.contains(&digits.as_str()));
    Ok(!digits.is_empty() && !is_numbered_board && !body.contains('/') && !has_empty_cells)
}

/// Whether all are pairs of numbers, such as `7,7 8,8` or `(7, 7)`, which spots would not be.
fn are_coordinates(words: &[&str]) -> bool {
    let text = words.join(" ");
    let text = if text.contains('(') { text.replace(", ", ",") } else { text };
    let text = text.replace("),", " ").replace(['(', ';'], " ");
    let pair = |word: &str| {
        let (x, y) = word.trim_end_matches([')', ',']).split_once([',', '-'])?;
        Some([x.parse::<u8>().ok()?, y.parse().ok()?])
    };
    let words = text.split_whitespace().filter(|word| !word.ends_with('.'));
    match words.map(pair).collect::<Option<Vec<_>>>().as_deref() {
        None | Some([]) => false,
        Some(&[[x, y]]) => x == y || ![x, y].iter().all(|spot| (1..=9).contains(spot)),
        Some(_) => true,
    }
}

pub(super) fn rules_of_list(list: &List, defaults: &Defaults) -> Result<Variant, PositionError> {
    if defaults.variant != Variant::Ultimate && list.looks_like_ultimate() {
        return Err(PositionError::LooksLikeUltimate);
    }
    defaults.rules_on(list.board(defaults.variant).usual())
}

/// At Ultimate the side after the moves is the one that opened. Elsewhere it is the side to move,
/// and if that is out of turn the moves give only their position.
fn from_list(text: &str, caption: &Caption, defaults: &Defaults) -> Result<Record, PositionError> {
    let list = List::parse(text, defaults.variant)?;
    let variant = rules_of_list(&list, defaults)?;
    if caption.place.is_some() {
        return Err(PositionError::Suffix);
    }
    let opener = caption.side.filter(|_| variant == Variant::Ultimate).unwrap_or(Mark::X);

    let mut record = list.transcript(Game::new(variant, opener))?.play(Origin::Typed)?;
    if let Some(game) = record.game.as_row()
        && let Some(side) = caption.side.filter(|&side| side != game.to_move())
    {
        let marks = game.rules().cells().map(|cell| game.board().get(cell)).collect();
        let position = Position::new(game.rules().usual(), marks, Some(side))?;
        record.game = crate::Game::starting_at(&position, game.rules())?.into();
    }
    Ok(record)
}

/// `X on 5, O on 1.`, as plain mode lists a game.
fn moves_in_words(text: &str, defaults: &Defaults) -> Result<Record, PositionError> {
    let mut sides = Vec::new();
    let mut names = Vec::new();
    for played in text.strip_suffix('.').unwrap_or(text).split(',') {
        match played.split_whitespace().collect::<Vec<_>>()[..] {
            [side @ ("X" | "O"), "on", name] if sides.last() != Some(&side) => {
                sides.push(side);
                names.push(name);
            }
            _ => return Err(malformed(format!("{} is not the next move", quoted(played)))),
        }
    }
    let names = names.join(" ");
    let list = List::parse(&names, defaults.variant)?;
    let opener = if sides.first() == Some(&"O") { Mark::O } else { Mark::X };
    list.transcript(Game::new(rules_of_list(&list, defaults)?, opener))?.play(Origin::Typed)
}
