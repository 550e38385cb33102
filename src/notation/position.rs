//! Parsing a bare position or move list, together with the prose around it.
//!
//! ```text
//! text   = { prose } body [ suffix ] { prose }
//! body   = list | drawing | sentences | "Moves: X on 5, O on 1."
//! suffix = ":x" | ":o" | ":o3" | " X to move"
//! ```
//!
//! A move list may not have prose around it, because prose could be confused with more moves.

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

/// The maximum length of a position or move list, in bytes.
const MAX_BYTES: usize = 64 << 10;
/// The digits of an empty 3x3 board drawn with its spot numbers, in phone and in numpad order. Text
/// with these digits is read as a drawing and not as a move list.
const NUMBERED_BOARDS: [&str; 2] = ["123456789", "789456123"];

/// The result of parsing a text that states no rules: a move list, already played, or a board.
pub(super) enum Parsed {
    Moves(Record),
    /// A parsed board's marks and the facts stated in the prose around it, not yet checked against
    /// the rules.
    Board(Marks, Caption),
}

pub(super) fn read(text: &str, defaults: &Defaults) -> Result<Record, PositionError> {
    match parse(text, defaults)? {
        Parsed::Moves(record) => Ok(Record { assumed: Assumed::BOTH, ..record }),
        Parsed::Board(marks, caption) => {
            let is_filled_in = matches!(marks, Marks::Ultimate { are_counts_known: false, .. });
            let mut record = Record::from(marks.game(&caption, defaults)?);
            caption.check(&record.game)?;
            record.notes.extend(caption.ignored_sentence().map(Note::PassedOver));
            record.notes.extend(is_filled_in.then_some(Note::DrawnBoardsFilledIn));
            Ok(Record { assumed: Assumed::RULES, ..record })
        }
    }
}

pub(super) fn parse(text: &str, defaults: &Defaults) -> Result<Parsed, PositionError> {
    if text.len() > MAX_BYTES {
        return Err(PositionError::TooLong);
    }
    if let Some(moves) = text.trim().strip_prefix("Moves: ") {
        return moves_in_words(moves, defaults).map(Parsed::Moves);
    }
    // The game's lessons print `Position: ` before a position, so accept it in pasted text.
    let text = text.trim_start().strip_prefix("Position: ").unwrap_or(text);
    let Parts { above, body, below } = Parts::of(text)?;
    let mut caption = Caption::default();
    let is_sentences = sentences::starts(&body);
    let (body, stated_side) =
        if is_sentences { (body.as_str(), None) } else { without_turn(&body) };
    let body = if is_sentences { body } else { without_suffix(body, &mut caption)? };

    if let Some(side) = stated_side {
        caption.add_suffix(side, None)?;
    }

    if !is_sentences && is_list(body, defaults.variant)? {
        if stated_side.is_some() && defaults.variant == Variant::Ultimate {
            return Err(malformed("its moves say whose turn it is: give the moves alone"));
        }
        if let Some(line) = above.first().or(below.first()) {
            return Err(malformed(format!("{} is not a move: give the moves alone", quoted(line))));
        }
        return from_list(body, &caption, defaults).map(Parsed::Moves);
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
    Ok(Parsed::Board(marks, caption))
}

/// A text split into its body (the board or move list) and the non-blank lines above and below it.
struct Parts<'a> {
    above: Vec<&'a str>,
    body: String,
    below: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Result<Self, PositionError> {
        let lines: Vec<_> = text.split('\n').collect();
        // A spreadsheet row of empty cells consists of tabs, so tabs do not count as blank.
        let is_blank = |line: &str| line.trim_matches(' ').is_empty();
        let is_words = |line: &str| is_prose(without_turn(line).0);
        let drawing_start = lines.iter().position(|line| !is_blank(line) && !is_words(line));
        // The `--plain` interface may describe a small board in words above a drawing, so such a
        // description is taken as the position only if no drawn row follows it.
        let sentences_start =
            lines.iter().position(|line| sentences::starts(line)).filter(|&sentences_start| {
                drawing_start.is_none_or(|drawing_start| {
                    sentences_start <= drawing_start
                        && !lines[drawing_start..].iter().any(|line| is_row(line))
                })
            });
        let start = sentences_start.or(drawing_start).ok_or_else(|| no_board(text))?;
        let length = if sentences_start.is_some() {
            // A sentence that describes the board, such as `X is on 1, 5.`, may be wrapped over
            // several lines.
            let is_continuation = |at: usize| {
                sentences::starts(lines[at]) || !lines[at - 1].trim_end().ends_with('.')
            };
            1 + (start + 1..lines.len()).take_while(|&at| is_continuation(at)).count()
        } else {
            lines[start..].iter().take_while(|line| !is_words(line)).count()
        };

        let not_blank = |lines: &[&'a str]| -> Vec<_> {
            lines.iter().copied().filter(|line| !line.trim().is_empty()).collect()
        };
        let below = not_blank(&lines[start + length..]);
        if let Some(row) = below
            .iter()
            .find(|line| is_row(line) || sentences_start.is_some() && sentences::starts(line))
        {
            return Err(malformed(format!(
                "{} comes after the words {}: give one board, with nothing between its rows",
                quoted(row),
                quoted(below[0])
            )));
        }
        // Collect the prose above the board or move list. If there is none, a drawing keeps its
        // leading lines of only spaces, which may be rows of empty cells.
        let above = not_blank(&lines[..start]);
        let first = if above.is_empty() && sentences_start.is_none() { 0 } else { start };
        Ok(Self { above, body: lines[first..start + length].join("\n"), below })
    }
}

/// Returns whether `line` could be a row of a board: it is neither prose nor a list of cell names,
/// such as the `analyze` command prints below a board.
fn is_row(line: &str) -> bool {
    let is_name = |word: &str| word.ends_with(|character: char| character.is_ascii_digit());
    !is_prose(line) && !line.split_whitespace().all(is_name)
}

fn no_board(text: &str) -> PositionError {
    if text.trim().is_empty() {
        return PositionError::Empty;
    }
    malformed("it starts with words. Give a board, or a game with no other words, as in 3x3: 5 1 9")
}

/// Strips a trailing phrase such as `X to move` from `line`, and returns the rest and that side.
/// Returns the whole line and `None` if there is no such phrase, or nothing before it.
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

/// Strips a suffix such as `:o` or `:o3` from `body`, records it in `caption`, and returns the
/// rest.
fn without_suffix<'a>(body: &'a str, caption: &mut Caption) -> Result<&'a str, PositionError> {
    // Text with a side-to-move suffix, such as `:o`, has exactly one colon. If there are several,
    // they are assumed to end row labels, as in `1:`.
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

/// Returns true if `body` is a move list (cell names), and false if it is a drawing (marks, bars or
/// rows). Fails on numeric coordinate pairs, whose origin is ambiguous.
fn is_list(body: &str, default_variant: Variant) -> Result<bool, PositionError> {
    let mut words: Vec<_> = body.split_whitespace().collect();
    words.pop_if(|last| list::parse_result(last).is_some());
    let characters: Vec<_> = words.join(" ").to_lowercase().chars().collect();
    let is_named = |pair: &[char]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    if characters.windows(2).any(|pair| is_named(pair) && !"xo".contains(pair[0])) {
        return Ok(true);
    }
    let digits: String = characters.iter().filter(|character| character.is_ascii_digit()).collect();
    let unnumbered: Vec<_> = words
        .iter()
        .map(|&word| list::split_move_number(word).map_or(word, |(.., rest)| rest))
        .collect();
    let has_empty_cells =
        unnumbered.iter().any(|word| word.starts_with('.') || word.contains(".."));
    let is_punctuation = |character: &char| " ,;.:-_()[]'\"/!".contains(*character);
    let others: Vec<_> = characters
        .iter()
        .filter(|character| !character.is_ascii_digit() && !is_punctuation(character))
        .collect();
    if !others.is_empty() {
        // Test whether a word names only cells in column o, such as `o7`, the one column letter
        // that can be mistaken for a mark.
        let is_column_o = |word: &&str| {
            let mut rows = word.trim_end_matches([',', ';', '.']).split(['o', 'O']);
            rows.next() == Some("") && rows.all(|row| matches!(row.parse(), Ok(1..=15_u8)))
        };
        return Ok(unnumbered.iter().all(is_column_o) && !has_empty_cells && !digits.is_empty());
    }
    if default_variant == Variant::Ultimate {
        return Ok(characters.is_empty() || !digits.is_empty() && !has_empty_cells);
    }
    if are_coordinates(&words) {
        return Err(PositionError::Uncertainty(
            "whether these coordinates count from 0 or from 1: name the cells, as in h8 i9",
        ));
    }
    // Nine or more digits are either a full 3x3 game, which includes spot 5 and has no 0, or the
    // cells of a board.
    let is_numbered_board = digits.len() >= 9
        && !words.iter().all(|word| word.len() == 2 || word.contains('.'))
        && (digits.contains('0')
            || !digits.contains('5')
            || NUMBERED_BOARDS.contains(&digits.as_str()));
    Ok(!digits.is_empty() && !is_numbered_board && !body.contains('/') && !has_empty_cells)
}

/// Returns whether `words` are all numeric coordinate pairs, such as `7,7 8,8` or `(7, 7)`. A
/// single pair that could be two different 3x3 spots does not count.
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

/// Parses and plays a move list. For Ultimate the side in `caption` is the one that moved first.
/// For a row game it is the side to move, and if the moves leave the other side to move, the record
/// holds only the final position.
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

/// Parses and plays moves written as the `--plain` interface lists them: `X on 5, O on 1.`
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
