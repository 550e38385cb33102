//! Parsing of the moves and commands typed at plain mode's prompt, and their help texts.

use tictactoe::Cell;
use tictactoe::variant::{Game, Variant};

use super::console::{is_no, is_quit, is_yes};
use super::picture::Part;
use crate::round::Round;
use crate::text;

/// A move or command that the player typed at a plain-mode prompt.
pub enum Request {
    Move(Cell),
    Again,
    /// A request to resume the unfinished game with this number, where 1 is the newest.
    Continue(usize),
    Discard(usize),
    ListUnfinished,
    Help,
    Look(Part),
    Threats,
    Tip,
    Spots,
    Review,
    /// A request to look for a better move than the finished game's move with this 1-based number,
    /// or than its worst mistake if `None`.
    Try(Option<usize>),
    /// A request to open the analysis board before the finished game's move with this 1-based
    /// number, or before its worst mistake if `None`.
    Analyze(Option<usize>),
    Export,
    Undo,
    Resign,
    Quit,
}

impl Request {
    /// Parses a line typed during or after `game`. The error is a message for the player.
    pub fn read(line: &str, game: &Game) -> Result<Self, String> {
        Self::parse(line, game, game.outcome().is_some())
    }

    /// Parses a line typed in `round`, which may have ended by resignation with its board
    /// undecided. The error is a message for the player.
    pub fn read_in_round(line: &str, round: &Round) -> Result<Self, String> {
        Self::parse(line, &round.game, round.is_over())
    }

    fn parse(line: &str, game: &Game, over: bool) -> Result<Self, String> {
        let lower = line.to_lowercase();
        let variant = game.variant();
        if let Some(part) = part(&lower, game) {
            return part.map(Self::Look);
        }
        for (word, request) in [
            ("try", Self::Try as fn(Option<usize>) -> Self),
            ("analyze", Self::Analyze),
            ("analyse", Self::Analyze),
        ] {
            if let Some(number) = lower.strip_prefix(word).map(str::trim) {
                let number = number.trim_start_matches("move").trim();
                return match number.parse() {
                    Ok(number) => Ok(request(Some(number))),
                    Err(_) if number.is_empty() => Ok(request(None)),
                    Err(_) => Err(format!("Say which move, as in: {word} 5")),
                };
            }
        }
        for (word, request) in
            [("continue", Self::Continue as fn(usize) -> Self), ("discard", Self::Discard)]
        {
            if let Some(number) = lower.strip_prefix(word).map(str::trim) {
                return match number.parse() {
                    Ok(number @ 1..) => Ok(request(number)),
                    _ if number.is_empty() => Ok(request(1)),
                    _ => Err(format!("Say which game, as in: {word} 2. Type saved to list them.")),
                };
            }
        }
        match lower.as_str() {
            "help" | "?" => Ok(Self::Help),
            "saved" | "unfinished" => Ok(Self::ListUnfinished),
            "copy" | "export" => Ok(Self::Export),
            "tip" | "t" | "hint" | "solution" | "spots" | "e" | "threats" | "resign"
            | "give up"
                if over =>
            {
                Err("The game is over. Type review to go through it.".into())
            }
            "tip" | "t" | "hint" | "solution" => Ok(Self::Tip),
            "spots" | "e" => Ok(Self::Spots),
            "threats" => Ok(Self::Threats),
            "review" | "v" if over => Ok(Self::Review),
            "review" | "v" => Err("A review comes after the game.".into()),
            "resign" | "give up" => Ok(Self::Resign),
            "undo" | "u" => Ok(Self::Undo),
            _ if is_quit(line) || over && is_no(line) => Ok(Self::Quit),
            _ if over && is_yes(line) => Ok(Self::Again),
            _ if over => Err(format!("{} is neither y nor n.", text::quote(line))),
            _ => (game.parse_cell(line).map(Self::Move)).map_err(|error| {
                format!(
                    "{} is {error}. Type {}, or help.",
                    text::quote(line),
                    what_to_type(variant)
                )
            }),
        }
    }
}

/// Parses a command that asks for part of the board, such as `row 2`. `line` must be lower case.
/// Returns `None` if it is no such command, and an error message if its argument is invalid.
fn part(line: &str, game: &Game) -> Option<Result<Part, String>> {
    let words = ["board", "row", "column", "near", "lines", "last", "moves"];
    let word = words.into_iter().find(|word| line.starts_with(word))?;
    let rest = line[word.len()..].trim();
    let number = match rest.as_bytes() {
        &[letter @ b'a'..=b'z'] if word == "column" => Some(usize::from(letter - b'a') + 1),
        _ => rest.parse().ok(),
    };
    let last = game.moves().last().copied();
    let cell = if rest.is_empty() { last } else { game.parse_cell(rest).ok() };
    let which = |example: &str| format!("Say which {word}, as in: {word} {example}");
    let which_spot = || format!("Type {word}, and then {}.", what_to_type(game.variant()));
    Some(match word {
        "board" if rest.is_empty() || rest == "s" => Ok(Part::Board),
        "board" => number.map(Part::SmallBoard).ok_or_else(|| which("5")),
        "row" => number.map(Part::Row).ok_or_else(|| which("2")),
        "column" => number.map(Part::Column).ok_or_else(|| which("2")),
        "near" => cell.map(Part::Near).ok_or_else(which_spot),
        "lines" => cell.map(Part::LinesThrough).ok_or_else(which_spot),
        "last" => Ok(Part::LastMove),
        _ => Ok(Part::Moves),
    })
}

pub fn how_to_move(variant: Variant, in_words: bool) -> String {
    let naming = match variant {
        Variant::Row(rules) if rules.has_spot_numbers() && in_words => {
            " 1 is top left, 3 top right and 9 bottom right."
        }
        Variant::Row(rules) if rules.has_spot_numbers() => {
            "\n 1 | 2 | 3\n-----------\n 4 | 5 | 6\n-----------\n 7 | 8 | 9\n"
        }
        Variant::Row(_) => {
            " The letter is the column from the left, and the number is the row from the top."
        }
        Variant::Ultimate => {
            " Both run from 1, top left, to 9, bottom right.\n\
             Your spot is the board in which the other side must play. \
             Where the board is forced, the spot alone will do."
        }
    };
    format!("Type {}, or help.{naming}", what_to_type(variant))
}

/// Returns a phrase that tells the player how to type a move in `variant`, such as `a spot from 1
/// to 9`.
fn what_to_type(variant: Variant) -> String {
    match variant {
        Variant::Row(rules) => {
            let names: Vec<_> = rules.cells().map(|cell| rules.cell_name(cell)).collect();
            format!("a spot from {} to {}", names[0], names[names.len() - 1])
        }
        Variant::Ultimate => "a board and a spot, such as 53".into(),
    }
}

/// Returns the help text for the commands that describe part of the board.
pub fn board_commands_help(variant: Variant) -> String {
    let particular = match variant {
        Variant::Row(rules) if rules.has_spot_numbers() => "",
        Variant::Row(_) => {
            "near c3: the marks round a spot; near alone, round the last move\n\
             lines c3: the four lines through a spot, or through the last move\n"
        }
        Variant::Ultimate => "board N: read out one small board\n",
    };
    format!(
        "board: show the board again\n\
         row N, column N: read out one row or column\n\
         {particular}\
         last, moves: the last move, or all of them\n\
         threats: the lines that must be answered"
    )
}

pub fn help(variant: Variant, in_words: bool) -> String {
    let commands = "tip: the best move, and why\n\
                    spots: what each move leads to\n\
                    review: after a game, go through its moves\n\
                    try N: after a game, look for a better move N\n\
         analyze N: after a game, move both sides from before move N\n\
                    export: the game as one line, to send to a friend\n\
                    undo: take a move back, where takebacks allows it\n\
                    resign: give up, which counts as a loss\n\
                    saved: list your unfinished games\n\
                    continue: go on with the newest of them; continue 2, with the one before\n\
                    discard N: throw one of them away\n\
                    quit: stop playing";
    format!("{}\n{}\n{commands}", how_to_move(variant, in_words), board_commands_help(variant))
}
