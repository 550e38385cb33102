//! Ultimate: nine small boards that make a big one.

use tictactoe::coach::Threat;
use tictactoe::ultimate::{self, board_of, spot_of};
use tictactoe::variant::{Game, Variant};
use tictactoe::{Cell, Line, Mark, MoveError, Outcome, Rules};

use super::{Digit, GameType, Grid, Keypad, Symmetry, Theory, line_name, played, section};

pub const NAME: &str = "ultimate";
pub const PUZZLE_SPELLING: &str = "Ultimate";
const CENTRE: usize = 5;

pub struct Ultimate;

/// Whether the places, from 1 to 9, that pass `test` hold three in a row.
fn has_line(test: impl Fn(usize) -> bool) -> bool {
    Rules::default().lines().any(|line| line.cells().all(|cell| test(spot_of(cell))))
}

/// The spots of `board` that hold `mark`, or that are empty.
fn spots(game: &ultimate::Game, board: usize, mark: Option<Mark>) -> Vec<usize> {
    (1..=9)
        .filter(|&spot| ultimate::cell(board, spot).is_some_and(|cell| game.get(cell) == mark))
        .collect()
}

fn listed(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// Who has won a small board, or else what is in it.
fn board_in_words(game: &ultimate::Game, board: usize) -> String {
    let mut marks = Vec::new();
    for mark in Mark::ALL {
        let held = spots(game, board, Some(mark));
        if !held.is_empty() {
            marks.push(format!("{mark} on {}", listed(&held)));
        }
    }
    let free = listed(&spots(game, board, None));
    match game.winner_of(board) {
        Some(winner) => format!("Board {board} is won by {winner}."),
        None if game.is_closed(board) => format!("Board {board} is drawn."),
        None if marks.is_empty() => format!("Board {board} is empty."),
        None => format!("Board {board} has {}. Free: {free}.", marks.join("; ")),
    }
}

/// A sentence for each side that has won any.
fn boards_won(game: &ultimate::Game) -> Vec<String> {
    let mut sentences = Vec::new();
    for mark in Mark::ALL {
        let won: Vec<_> = (1..=9).filter(|&board| game.winner_of(board) == Some(mark)).collect();
        if !won.is_empty() {
            sentences.push(format!("{mark} has won {}.", listed(&won)));
        }
    }
    sentences
}

impl GameType for Ultimate {
    fn grid(&self) -> Grid {
        Grid::Nested
    }

    fn line_length(&self) -> usize {
        3
    }

    fn theory(&self) -> Theory {
        Theory::Unknown
    }

    /// Just after 3x3, as on the menu.
    fn order(&self) -> [usize; 4] {
        [10, 0, 0, 0]
    }

    fn wire_spelling(&self) -> String {
        NAME.into()
    }

    fn puzzle_spelling(&self) -> String {
        PUZZLE_SPELLING.into()
    }

    fn cell_spelling(&self, cell: Cell) -> String {
        Variant::Ultimate.cell_name(cell)
    }

    fn board_name(&self) -> String {
        "Ultimate".into()
    }

    fn name(&self) -> String {
        self.board_name()
    }

    fn goal(&self) -> String {
        "Win 3 in a row".into()
    }

    fn goal_reminder(&self) -> Option<String> {
        None
    }

    fn summary(&self) -> String {
        "Nine boards in one. Your spot picks their next board.".into()
    }

    fn rules_text(&self) -> String {
        section("[ultimate rules]").join(" ")
    }

    fn how_to_win(&self) -> Vec<&'static str> {
        section("[ultimate]")
    }

    fn cell_name(&self, cell: Cell, keypad: Keypad) -> String {
        format!("{}{}", keypad.translate(board_of(cell)), keypad.translate(spot_of(cell)))
    }

    fn move_name(&self, cell: Cell, board_in_play: Option<usize>, keypad: Keypad) -> String {
        let spot = self.spot_name(cell, keypad);
        if board_in_play == Some(board_of(cell)) {
            spot
        } else {
            format!("{}, {spot}", keypad.board_name(board_of(cell)))
        }
    }

    fn spot_name(&self, cell: Cell, keypad: Keypad) -> String {
        format!("spot {}", keypad.translate(spot_of(cell)))
    }

    fn forced_board(&self, game: &Game) -> Option<usize> {
        game.as_ultimate()?.forced_board()
    }

    fn line_in_words(&self, line: Line, keypad: Keypad) -> String {
        let board = line.cells().next().map_or(CENTRE, board_of);
        format!("line in {}", keypad.board_name(board))
    }

    fn narrate(&self, game: &Game, cell: Cell, keypad: Keypad) -> String {
        let us = game.to_move();
        let board = keypad.board_name(board_of(cell));
        let after = played(game, cell);
        let wins_board =
            after.as_ultimate().is_some_and(|after| after.winner_of(board_of(cell)).is_some());
        let deed = if wins_board {
            format!("{us} wins {board}")
        } else {
            format!("{us} plays {}", self.move_name(cell, None, keypad))
        };
        match (after.outcome(), self.forced_board(&after)) {
            (Some(Outcome::Win { .. }), _) => format!("{deed}: three in a row, and the game."),
            (Some(Outcome::Draw), _) => format!("{deed}, and the game is drawn."),
            (None, Some(next)) => {
                format!("{deed}, which sends {} to {}.", !us, keypad.board_name(next))
            }
            (None, None) => format!("{deed}, and {} may play anywhere.", !us),
        }
    }

    fn is_dead(&self, game: &Game) -> bool {
        let Some(game) = game.as_ultimate().filter(|game| game.outcome().is_none()) else {
            return false;
        };
        let can_win_board = |mark: Mark, board| match game.winner_of(board) {
            Some(winner) => winner == mark,
            None => has_line(|spot| {
                ultimate::cell(board, spot).is_some_and(|cell| game.get(cell) != Some(!mark))
            }),
        };
        !Mark::ALL.into_iter().any(|mark| has_line(|board| can_win_board(mark, board)))
    }

    fn region(&self, cell: Cell, keypad: Keypad) -> String {
        let row = ["top", "middle", "bottom"][cell.row() % 3];
        format!("in the {row} row of {}", keypad.board_name(board_of(cell)))
    }

    fn winning_line(&self, line: Line, keypad: Keypad) -> String {
        format!("boards {}", line_name(Variant::default(), line.cells(), keypad))
    }

    fn target_board(&self, game: &Game, keypad: Keypad) -> Option<String> {
        match self.forced_board(game) {
            _ if game.outcome().is_some() => None,
            Some(board) => Some(keypad.board_name(board)),
            None => Some("any open board".into()),
        }
    }

    fn threat(&self, threat: &Threat, game: &Game, keypad: Keypad) -> String {
        let gap = threat.line.cells().find(|&cell| game.get(cell).is_none());
        let gap = gap.unwrap_or(threat.cells[0]);
        let board = keypad.board_name(board_of(gap));
        let is_won =
            |board| game.as_ultimate().and_then(|game| game.winner_of(board)) == Some(threat.mark);
        let finishes = |line: Line| {
            let mut boards = line.cells().map(spot_of);
            boards.all(|board| board == board_of(gap) || is_won(board))
        };
        let stakes =
            if Rules::default().lines().any(finishes) { ", and with it the game" } else { "" };
        format!(
            "{} can win {board} on spot {}{stakes}",
            threat.mark,
            keypad.translate(spot_of(gap))
        )
    }

    fn general_reason(&self) -> &'static str {
        "it gives the least away"
    }

    fn cursor_stops(&self, game: &Game) -> Vec<Cell> {
        game.legal_moves()
    }

    /// To the legal spot nearest the middle of the board to play in.
    fn cursor_after_move(&self, game: &Game, cell: Cell) -> Option<Cell> {
        let middle = ultimate::cell(self.forced_board(game).unwrap_or(board_of(cell)), CENTRE)?;
        let distance =
            |cell: &Cell| cell.row().abs_diff(middle.row()) + cell.col().abs_diff(middle.col());
        game.legal_moves().into_iter().min_by_key(distance)
    }

    /// A spot's digit acts at once, unless it is first needed to choose among the boards.
    fn digit(&self, game: &Game, number: usize, chosen: Option<Cell>) -> Digit {
        if let Some(board) = self.forced_board(game).or(chosen.map(board_of)) {
            return ultimate::cell(board, number).map_or(Digit::Nothing, Digit::Places);
        }
        let spots = game.legal_moves().into_iter().filter(|&cell| board_of(cell) == number);
        match spots.min_by_key(|&cell| spot_of(cell) != CENTRE) {
            Some(cell) => Digit::ChoosesBoard(cell),
            None => Digit::Refused(MoveError::Closed(number as u8)),
        }
    }

    /// A won board is filled with its winner's mark.
    fn drawing(&self, game: &Game) -> String {
        let mut drawing = String::new();
        for cell in Variant::Ultimate.cells() {
            drawing += match (cell.row(), cell.col()) {
                (3 | 6, 0) => "\n-------+-------+-------\n",
                (1.., 0) => "\n",
                (_, 3 | 6) => " |",
                _ => "",
            };
            let winner = game.as_ultimate().and_then(|game| game.winner_of(board_of(cell)));
            drawing += &winner.or(game.get(cell)).map_or(" .".into(), |mark| format!(" {mark}"));
        }
        drawing
    }

    /// The empty boards share a sentence.
    fn in_words(&self, game: &Game) -> String {
        let Some(game) = game.as_ultimate() else { return String::new() };
        let (empty, begun): (Vec<_>, Vec<_>) =
            (1..=9).partition(|&board| spots(game, board, None).len() == 9);
        let mut lines: Vec<_> = begun.iter().map(|&board| board_in_words(game, board)).collect();
        match empty[..] {
            [] => {}
            [board] => lines.push(board_in_words(game, board)),
            _ if begun.is_empty() => lines.push("All nine boards are empty.".into()),
            _ => lines.push(format!("Boards {} are empty.", listed(&empty))),
        }
        lines.join("\n")
    }

    /// The board in play, or with a free choice how the big board stands.
    fn turn_note(&self, game: &Game) -> Option<String> {
        let game = game.as_ultimate().filter(|game| game.outcome().is_none())?;
        if let Some(board) = game.forced_board() {
            return Some(board_in_words(game, board));
        }
        let open: Vec<_> = (1..=9).filter(|&board| !game.is_closed(board)).collect();
        let mut sentences = vec![format!("Open boards: {}.", listed(&open))];
        sentences.extend(boards_won(game));
        (open.len() < 9).then(|| sentences.join(" "))
    }

    fn small_board_in_words(&self, game: &Game, number: usize) -> Option<String> {
        let game = game.as_ultimate()?;
        Some(if (1..=9).contains(&number) {
            board_in_words(game, number)
        } else {
            "The boards are 1 to 9.".into()
        })
    }

    fn last_move_note(&self, game: &Game) -> Option<String> {
        let game = game.as_ultimate()?;
        let board = board_of(*game.moves().last()?);
        let mut sentences = vec![board_in_words(game, board)];
        if (1..=9).filter(|&board| game.winner_of(board).is_some()).count() > 1 {
            sentences.extend(boards_won(game));
        }
        game.is_closed(board).then(|| sentences.join(" "))
    }

    fn what_to_type(&self) -> String {
        "a board and a spot, such as 53".into()
    }

    fn naming_help(&self, _: bool) -> &'static str {
        " Both run from 1, top left, to 9, bottom right.\n\
         Your spot is the board in which the other side must play. \
         Where the board is forced, the spot alone will do."
    }

    fn course(&self) -> Variant {
        Variant::Ultimate
    }

    fn course_name(&self) -> &'static str {
        "Ultimate"
    }

    /// Longer wins take too long to prove.
    fn longest_puzzle(&self) -> u8 {
        5
    }

    /// Boards turn with their spots.
    fn turned(&self, moves: &str, symmetry: Symmetry) -> String {
        let turn = |sign: char| match sign.to_digit(10) {
            Some(digit) => char::from(b'1' + symmetry.image(digit as usize - 1, 3) as u8),
            None => sign,
        };
        moves.chars().map(turn).collect()
    }
}
