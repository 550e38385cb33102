//! Parsing the `.psq` game format, as Piskvork and Gomocup's judge write it.
//!
//! ```text
//! file    = heading { move } { name } [ code ] [ result ]       each on a line
//! heading = "Piskvorky 15x15" [ ", 11:11, " opener ]      1 where the second player opens
//! move    = x "," y [ "," milliseconds ]                  from 1, at the top left
//! code    = -1 or 0; 15 for a loss on time; -2 for a program that failed
//! result  = ( "0" | "1" | "2" ) "," league                a draw, or who won
//! ```

use crate::board::{Cell, Mark, Rules};
use crate::variant::Game;

use super::board;
use super::defaults::Defaults;
use super::error::{PositionError, malformed};
use super::record::{Assumed, Cause, Record, StatedResult, StatedRules, Transcript};
use super::text::quoted;

const HEADING: &str = "piskvorky";
/// The minimum number of untimed moves at the start of a `.psq` game for them to count as stones
/// placed by the tournament, as in Gomocup, and not by the players.
const MIN_OPENING_STONES: usize = 3;

struct Move {
    /// The cell played, or `None` if the coordinates are off the board.
    cell: Option<Cell>,
    is_timed: bool,
}

/// The lines after the moves of a `.psq` file: a code for how the game ended, the result, and the
/// name of the tournament league.
#[derive(Default)]
struct Ending<'a> {
    code: Option<i8>,
    result: Option<u8>,
    league: &'a str,
}

pub(super) fn starts(text: &str) -> bool {
    text.get(..HEADING.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADING))
}

pub(super) fn read(text: &str, defaults: &Defaults) -> Result<Record, PositionError> {
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty()).peekable();
    let (size, opener) = lines
        .next()
        .and_then(|(_, line)| parse_heading(line))
        .ok_or_else(|| malformed("its first line is not like Piskvorky 15x15, 11:11, 0"))?;
    let rules = defaults.rules_of_file(size, false)?;
    let mut moves = Vec::new();
    while let Some(played) = lines.peek().and_then(|(_, line)| parse_move(line, rules)) {
        moves.push(played);
        lines.next();
    }
    let ending = parse_ending(lines)?;

    let mut transcript = Transcript::new(Game::new(rules.into(), opener));
    transcript.assumed = Assumed::RULES;
    let mut is_forfeit = false;
    for (index, played) in moves.iter().enumerate() {
        let is_last = index + 1 == moves.len();
        match played.cell {
            Some(cell) if !is_last || !transcript.moves.contains(&cell) => {
                transcript.moves.push(cell);
            }
            _ if is_last => is_forfeit = true,
            _ => return Err(PositionError::Move(format!("move {} is off the board", index + 1))),
        }
    }
    let league = ending
        .league
        .split(|character: char| !character.is_alphabetic())
        .next()
        .unwrap_or_default();
    // A `.psq` result names the tournament league. Only these league names imply a rule set.
    if ["standard", "renju", "caro"].contains(&league.to_lowercase().as_str())
        && let StatedRules::Other(reason) = StatedRules::named(league)
    {
        transcript.other_rules = Some(reason);
    }

    let mut record = transcript.play(defaults.file_origin())?;
    if record.game.outcome().is_none() {
        record.result = stated_result(&ending, &moves, is_forfeit, opener, record.game.to_move());
    }
    Ok(record)
}

/// Returns the result that the file states for a game left unfinished on the board, or `None` if it
/// states none. The side `to_move` loses on a timeout, on a crash, or if `is_forfeit`, which means
/// that the file ends with an illegal move.
fn stated_result(
    ending: &Ending,
    moves: &[Move],
    is_forfeit: bool,
    opener: Mark,
    to_move: Mark,
) -> Option<StatedResult> {
    // Leading moves with no thinking time were placed by the tournament. In such a game Gomocup's
    // judge calls the first program to move number 1, whichever colour it has, so the number in the
    // result does not identify the winner.
    let untimed = moves.iter().take_while(|played| !played.is_timed).count();
    let has_opening = (MIN_OPENING_STONES..moves.len()).contains(&untimed);
    let (winner, cause) = match (ending.code, ending.result) {
        _ if is_forfeit => (!to_move, Some(Cause::IllegalMove)),
        (Some(15), _) => (!to_move, Some(Cause::Time)),
        (Some(-2), _) => (!to_move, Some(Cause::Forfeit)),
        (_, None) => return None,
        (_, Some(0)) => return Some(StatedResult::DRAW),
        (_, Some(_)) if has_opening => (!to_move, Some(Cause::Forfeit)),
        (_, Some(1)) => (opener, None),
        (_, Some(_)) => (!opener, None),
    };
    Some(StatedResult::win(winner, cause))
}

/// Parses a `.psq` heading, such as `Piskvorky 15x15, 11:11, 0`, into the board's columns and rows
/// and the side that moves first. Returns `None` if the line is malformed.
fn parse_heading(line: &str) -> Option<((usize, usize), Mark)> {
    let fields: Vec<_> = line.get(HEADING.len()..)?.split(',').map(str::trim).collect();
    let opener = match fields[1..] {
        [] | [_, "0"] => Mark::X,
        [_, "1"] => Mark::O,
        _ => return None,
    };
    Some((board::size(fields[0])?, opener))
}

fn parse_move(line: &str, rules: Rules) -> Option<Move> {
    let fields = line.split(',').map(|field| field.trim().parse().ok());
    let (x, y, time) = match fields.collect::<Option<Vec<i64>>>()?[..] {
        [x, y] => (x, y, 0),
        [x, y, time] => (x, y, time),
        _ => return None,
    };
    let index = |ordinal: i64| usize::try_from(ordinal).ok()?.checked_sub(1);
    let cell = index(y).zip(index(x)).and_then(|(row, col)| rules.cell(row, col));
    Some(Move { cell, is_timed: time != 0 })
}

fn parse_ending<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Ending<'a>, PositionError> {
    let mut ending = Ending::default();
    for (number, line) in lines {
        let letters = line.chars().filter(|character| character.is_alphabetic()).count();
        let has_digits = line.contains(|character: char| character.is_ascii_digit());
        // A line with digits needs two letters to count as a player's name, so that a move with one
        // mistyped character is not taken for a name.
        let is_name = letters > 1 || letters == 1 && !has_digits;
        let starts_like_a_move =
            line.split(',').next().is_some_and(|x| x.trim().parse::<i64>().is_ok());
        match (line.parse(), line.split_once(',')) {
            (Ok(code @ -2..=15), _) if ending.code.is_none() => ending.code = Some(code),
            (_, Some((result @ ("0" | "1" | "2"), league)))
                if ending.result.is_none()
                    && (league.trim().starts_with(char::is_alphabetic) && is_name
                        || ending.code.is_some() && !league.contains(',')) =>
            {
                ending.result = result.parse().ok();
                ending.league = league.trim();
            }
            _ if is_name && !starts_like_a_move && !starts(line) => {}
            _ => {
                return Err(malformed(format!(
                    "line {number}, {}, is not a move such as 8,7,0, or comes after the moves end",
                    quoted(line)
                )));
            }
        }
    }
    Ok(ending)
}
