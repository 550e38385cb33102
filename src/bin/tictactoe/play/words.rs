//! The words for boards, levels, turns and results.

use std::cmp::Ordering;

use tictactoe::ai::Difficulty;
use tictactoe::{Mark, MoveError, Outcome, Rules};

use crate::config::{BoardSize, StrategyName, Value};
use crate::util::text::capitalised;

use super::{Bot, Kind, Seats, Session, Side};

/// `7x6`.
pub fn size(rules: Rules) -> String {
    BoardSize::of(rules).show()
}

/// `3x3`, `3x3 misère`, or with an unusual win length `7x6 (5)`.
pub fn board(rules: Rules) -> String {
    let usual = rules.usual().win_length() == rules.win_length();
    let length = if usual { String::new() } else { format!(" ({})", rules.win_length()) };
    format!("{}{length}{}", size(rules), if rules.is_misere() { " misère" } else { "" })
}

/// `3 in a row wins`.
pub fn goal(rules: Rules) -> String {
    format!("{} in a row {}", rules.win_length(), if rules.is_misere() { "loses" } else { "wins" })
}

/// The name of the top level where it is not proven perfect, and the same in brief.
const STRONGEST: [&str; 2] = ["Strongest", "Top"];

/// Whether every position is solved at once, whatever the clock.
fn is_solved(rules: Rules) -> bool {
    rules.area() <= 9
}

/// The top level is `Perfect` only where it is proven to be.
pub fn difficulty(bot: Bot, rules: Rules) -> String {
    let proven = bot.strategy == StrategyName::Search && is_solved(rules);
    if bot.difficulty == Difficulty::PERFECT && !proven {
        STRONGEST[0].into()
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

/// The same in 14 columns or fewer.
pub fn short_level(bot: Bot, rules: Rules) -> String {
    match (bot.strategy, bot.difficulty) {
        (StrategyName::Rules, Difficulty::PERFECT) => format!("{} rules", STRONGEST[1]),
        _ => level(bot, rules),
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
    headline(Seats::FRIENDS, outcome)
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

/// `You 2, Computer 1, draws 0`.
pub fn score(session: &Session) -> String {
    let [one, other] = Side::BOTH.map(|side| name(session.seats, session.seats.mark(side)));
    let score = session.score;
    format!("{one} {}, {other} {}, draws {}", score.wins[0], score.wins[1], score.draws)
}

/// `Game 2 of 5`, in a match.
pub fn match_progress(session: &Session) -> Option<String> {
    session.match_game().map(|number| format!("Game {number} of {}", session.score.best_of.games()))
}

/// Who won the match, once it is decided.
pub fn match_result(session: &Session) -> Option<String> {
    let ([one, other], sides) =
        (session.score.wins, Side::BOTH.map(|side| session.seats.mark(side)));
    (session.score.is_decided() && session.kind != Kind::Practice).then(|| match one.cmp(&other) {
        Ordering::Greater => format!("{} the match {one}-{other}", wins(session.seats, sides[0])),
        Ordering::Less => format!("{} the match {other}-{one}", wins(session.seats, sides[1])),
        Ordering::Equal => format!("The match is drawn {one}-{other}"),
    })
}
