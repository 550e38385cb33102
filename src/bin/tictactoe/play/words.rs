//! The words for boards, levels, turns and results.

use std::cmp::Ordering;

use tictactoe::ai::Difficulty;
use tictactoe::{Mark, MoveError, Outcome, Rules};

use crate::config::{StrategyName, Value};
use crate::util::text::capitalised;

use super::{Bot, Kind, Seats, Session};

/// The titles for a win, a draw and a loss against the computer.
pub const TITLES: [&str; 3] = ["Advanced Player", "Good Player", "Loser"];

/// `3x3`, `3x3 misère`, or with an unusual win length `7x6 (5)`.
pub fn board(rules: Rules) -> String {
    let usual = rules.usual().win_length() == rules.win_length();
    let length = if usual { String::new() } else { format!(" ({})", rules.win_length()) };
    format!("{}{length}{}", rules.show(), if rules.is_misere() { " misère" } else { "" })
}

/// `3 in a row wins`.
pub fn goal(rules: Rules) -> String {
    format!("{} in a row {}", rules.win_length(), if rules.is_misere() { "loses" } else { "wins" })
}

/// The top level is `Perfect` only where it is proven to be: the search on 3x3, which no clock cuts.
pub fn difficulty(bot: Bot, rules: Rules) -> String {
    let proven = bot.strategy == StrategyName::Search && rules.has_spot_numbers();
    if bot.difficulty == Difficulty::PERFECT && !proven {
        "Strongest".into()
    } else {
        capitalised(&bot.difficulty.show())
    }
}

/// The difficulty, with the strategy where that is not the usual one.
pub fn level(bot: Bot, rules: Rules) -> String {
    let name = difficulty(bot, rules);
    let name = if name.parse::<u8>().is_ok() { format!("Level {name}") } else { name };
    match bot.strategy {
        StrategyName::Search => name,
        StrategyName::Rules => format!("{name} rules"),
        StrategyName::Random => "Random".into(),
    }
}

/// The board and who it is against: `3x3 Medium`, `5x5 Friends`.
pub fn contest(session: &Session) -> String {
    let rules = session.game.rules();
    let against = session.seats.computer().map_or("Friends".into(), |bot| level(bot, rules));
    format!("{} {against}", board(rules))
}

/// `You` and `Computer`, or else the mark.
pub fn name(seats: Seats, mark: Mark) -> String {
    match seats.player() {
        Some(player) if player == mark => "You".into(),
        Some(_) => "Computer".into(),
        None => mark.to_string(),
    }
}

pub fn turn(session: &Session) -> String {
    let mark = session.game.to_move();
    match session.seats.player() {
        Some(player) if player == mark => "Your turn".into(),
        Some(_) => "Computer is thinking".into(),
        None => format!("{mark} to move"),
    }
}

/// Why a move on the spot called `spot` was refused.
pub fn refusal(error: MoveError, spot: &str) -> String {
    match error {
        MoveError::Taken => format!("Spot {spot} is taken"),
        other => capitalised(&other.to_string()),
    }
}

/// `X wins`, `O wins` or `Draw`.
pub fn result(outcome: Outcome) -> String {
    headline(Seats::Friends, outcome)
}

/// The same, but `You win` or `Computer wins` against the computer.
pub fn headline(seats: Seats, outcome: Outcome) -> String {
    outcome.winner().map_or("Draw".into(), |winner| wins(seats, winner))
}

fn wins(seats: Seats, winner: Mark) -> String {
    format!(
        "{} {}",
        name(seats, winner),
        if seats.player() == Some(winner) { "win" } else { "wins" }
    )
}

/// 0 for a win against the computer, 1 for a draw and 2 for a loss: the order of [`TITLES`].
pub fn standing(seats: Seats, outcome: Outcome) -> Option<usize> {
    let player = seats.player()?;
    Some(outcome.winner().map_or(1, |winner| if winner == player { 0 } else { 2 }))
}

pub fn title(seats: Seats, outcome: Outcome) -> Option<&'static str> {
    standing(seats, outcome).map(|standing| TITLES[standing])
}

/// `You 2, Computer 1, draws 0`.
pub fn score(session: &Session) -> String {
    let [one, other] = session.seats.sides().map(|mark| name(session.seats, mark));
    let score = session.score;
    format!("{one} {}, {other} {}, draws {}", score.wins[0], score.wins[1], score.draws)
}

/// `Game 2 of 5`, in a match.
pub fn match_progress(session: &Session) -> Option<String> {
    session.match_game().map(|number| format!("Game {number} of {}", session.score.best_of))
}

/// Who won the match, once it is decided.
pub fn match_result(session: &Session) -> Option<String> {
    let ([one, other], sides) = (session.score.wins, session.seats.sides());
    (session.score.is_decided() && session.kind != Kind::Practice).then(|| match one.cmp(&other) {
        Ordering::Greater => format!("{} the match {one}-{other}", wins(session.seats, sides[0])),
        Ordering::Less => format!("{} the match {other}-{one}", wins(session.seats, sides[1])),
        Ordering::Equal => format!("The match is drawn {one}-{other}"),
    })
}
