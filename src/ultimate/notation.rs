//! Ultimate as text: its moves, or its grid.

use std::fmt;
use std::str::FromStr;

use crate::board::notation::{moves, symbols};
use crate::board::position::side_to_move;
use crate::board::{Cell, MAX_TEXT, Mark, PositionError};

use super::cells::is_separator;
use super::state::{ALL, State, has_line};
use super::{Game, cell_name, move_of, parse_cell};

const SIDE: usize = 9;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self.start == State::START {
            let names: Vec<_> = self.played.iter().map(|&cell| cell_name(cell)).collect();
            let opener = if self.opener == Mark::O { ":o" } else { "" };
            return write!(f, "{}{opener}", names.join(" "));
        }
        let sign =
            |row, col| self.get(Cell::at(row, col)).map_or(".".into(), |mark| mark.to_string());
        let rows: Vec<String> =
            (0..SIDE).map(|row| (0..SIDE).map(|col| sign(row, col)).collect()).collect();
        let side = self.to_move().to_string().to_lowercase();
        let board = self.forced_board().map(|board| board.to_string()).unwrap_or_default();
        write!(f, "{}:{side}{board}", rows.join("/"))
    }
}

impl FromStr for Game {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        read(text).map(Self::without_history)
    }
}

/// Moves are kept as the game's own.
pub(crate) fn read(text: &str) -> Result<Game, PositionError> {
    if text.len() > MAX_TEXT {
        return Err(PositionError::TooLong);
    }
    let text = moves::without_tags(text);
    let before_suffix = text.trim_end().strip_suffix(":o");
    let words = moves::words(before_suffix.unwrap_or(text));
    let is_list = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit() || c == ',');
    if words.iter().all(is_list)
        || !text.trim().contains(['\n', '/']) && words.first().is_some_and(is_list)
    {
        play(&words, if before_suffix.is_some() { Mark::O } else { Mark::X })
    } else {
        read_grid(text)
    }
}

/// Each word holds whole moves: `53`, `5-3` or `55,53`.
fn play(words: &[&str], opener: Mark) -> Result<Game, PositionError> {
    let mut game = Game::new(opener);
    for word in words {
        let signs: Vec<_> = word.chars().filter(|&sign| !is_separator(sign)).collect();
        for pair in signs.chunks(2) {
            let number = game.moves().len() + 1;
            let name = String::from_iter(pair);
            let cell = parse_cell(&name, None).map_err(|_| {
                moves::refused(number, word, "an Ultimate move is a board and a spot, as in 53")
            })?;
            game.play(cell).map_err(|error| moves::refused(number, &name, &error.to_string()))?;
        }
    }
    Ok(game)
}

fn read_grid(text: &str) -> Result<Game, PositionError> {
    let (drawing, named, sent_to) = split_caption(text);
    let marks = marks_in(&drawing)?;
    let sets = |mark: Mark| {
        let mut sets = [0; 9];
        for (index, _) in marks.iter().enumerate().filter(|&(_, &own)| own == Some(mark)) {
            if let Some(at) = move_of(Cell::at(index / SIDE, index % SIDE)) {
                sets[at.board()] |= 1 << at.spot();
            }
        }
        sets
    };
    // A won board may be drawn full of its winner's mark, and the counts then say nothing.
    let is_filled_in = Mark::ALL.into_iter().any(|mark| sets(mark).contains(&ALL));
    let line_maker =
        Mark::ALL.into_iter().find(|&mark| State::new([sets(!mark), sets(mark)], None).is_lost());
    let to_move = if is_filled_in {
        named
            .or(line_maker.map(|mark| !mark))
            .ok_or(PositionError::Doubt("whose turn it is: add X to move, or O to move"))?
    } else {
        side_to_move(&marks, named.or(line_maker.map(|mark| !mark)))?
    };
    let state = State::new([sets(to_move), sets(!to_move)], sent_to);
    if state.won[0] & state.won[1] != 0 {
        return Err(PositionError::BothHaveLines);
    }
    if has_line(state.won[0]) {
        return Err(PositionError::PlayAfterEnd(to_move));
    }
    Ok(Game::from_state(state, to_move))
}

/// The drawing, the side to move, and the board from 0 that it is sent to. The last two stand after
/// a colon, or in a line such as `O to move, in board 3`.
fn split_caption(text: &str) -> (String, Option<Mark>, Option<usize>) {
    let board_at = |text: &str| Some(text.chars().next()?.to_digit(10)?.checked_sub(1)? as usize);
    if let Some((drawing, suffix)) = text.trim_end().rsplit_once(':')
        && let Some((side, board)) = suffix.split_at_checked(1)
        && let Ok(side) = side.parse()
        && (board.is_empty() || board.len() == 1 && board_at(board).is_some())
    {
        return (drawing.into(), Some(side), board_at(board));
    }
    let is_caption = |line: &str| {
        line.split_whitespace().any(|word| {
            word.len() > 1
                && word.chars().all(|c| c.is_ascii_alphabetic())
                && word.contains(|c| !"xXoO".contains(c))
        })
    };
    let drawing: Vec<_> = text
        .lines()
        .skip_while(|line| is_caption(line) || line.trim().is_empty())
        .take_while(|line| !is_caption(line))
        .collect();
    let caption = text.to_lowercase();
    let side =
        Mark::ALL.into_iter().find(|mark| caption.contains(&format!("{mark} to ").to_lowercase()));
    (drawing.join("\n"), side, caption.split_once("board ").and_then(|(_, rest)| board_at(rest)))
}

/// The 81 cells in reading order. Bars, rules and coordinates are passed over.
fn marks_in(drawing: &str) -> Result<Vec<Option<Mark>>, PositionError> {
    let drawing = symbols::plain(drawing);
    let are_dashes_rules = drawing.contains(['.', '_']);
    let mut marks = Vec::new();
    for line in drawing.lines() {
        let is_cell =
            |sign: &char| !sign.is_whitespace() && !sign.is_ascii_digit() && !"|,".contains(*sign);
        let signs: String = line.chars().filter(is_cell).collect();
        let is_rule = signs.chars().all(|sign| "-=+".contains(sign))
            && (are_dashes_rules || signs != "-".repeat(SIDE));
        if is_rule || signs.eq_ignore_ascii_case("abcdefghi") {
            continue;
        }
        let row: Vec<_> =
            signs.chars().map(|sign| symbols::mark(&sign.to_string())).collect::<Result<_, _>>()?;
        if row.len() != SIDE {
            return Err(NOT_A_GRID);
        }
        marks.extend(row);
    }
    if marks.len() == SIDE * SIDE { Ok(marks) } else { Err(NOT_A_GRID) }
}

const NOT_A_GRID: PositionError = PositionError::Doubt(
    "where the cells lie: Ultimate is nine rows of nine, of X, O and . or else moves such as 55 53",
);
