//! The words for boards, levels, turns and results.

use std::cmp::Ordering;

use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;
use tictactoe::{Mark, Outcome};

use crate::config::{StrategyName, Value};
use crate::games::{self, Theory};
use crate::util::text::capitalised;

use super::{Bot, Kind, Seats, Session, Side};

/// The name of the top level where it is not proven perfect, and the same in brief.
const STRONGEST: [&str; 2] = ["Strongest", "Top"];

/// The top level is `Perfect` only where it is proven to be.
pub fn difficulty(bot: Bot, variant: Variant) -> String {
    let proven =
        bot.strategy == StrategyName::Search && games::of(variant).theory() == Theory::Solved;
    if bot.difficulty == Difficulty::PERFECT && !proven {
        STRONGEST[0].into()
    } else {
        capitalised(&bot.difficulty.show())
    }
}

/// The difficulty, with the strategy where that is not the usual one.
pub fn level(bot: Bot, variant: Variant) -> String {
    let name = difficulty(bot, variant);
    let name = if name.parse::<u8>().is_ok() { format!("Level {name}") } else { name };
    match bot.strategy {
        StrategyName::Search => name,
        StrategyName::Rules => format!("{name} rules"),
        StrategyName::Random => "Random".into(),
    }
}

/// The same in 14 columns or fewer.
pub fn short_level(bot: Bot, variant: Variant) -> String {
    match (bot.strategy, bot.difficulty) {
        (StrategyName::Rules, Difficulty::PERFECT) => format!("{} rules", STRONGEST[1]),
        _ => level(bot, variant),
    }
}

/// The board and who it is against: `3x3 Medium`, `5x5 Friends`.
pub fn contest(session: &Session) -> String {
    let variant = session.game.variant();
    let against = session.seats.computer().map_or(
        if session.seats.engine().is_some() { "Engine" } else { "Friends" }.into(),
        |bot| level(bot, variant),
    );
    format!("{} {against}", games::of(variant).name())
}

/// `You` and `Computer` or `Friend`, or else the mark.
pub fn name(seats: Seats, mark: Mark) -> String {
    match seats.player() {
        Some(player) if player == mark => "You".into(),
        Some(_) if seats.has_remote() => "Friend".into(),
        Some(_) => "Computer".into(),
        None => mark.to_string(),
    }
}

pub fn turn(session: &Session) -> String {
    let mark = session.game.to_move();
    match session.seats.player() {
        Some(player) if player == mark => "Your turn".into(),
        Some(_) if session.seats.has_remote() => "Your friend's turn".into(),
        Some(_) => "Computer is thinking".into(),
        None => format!("{mark} to move"),
    }
}

/// `X wins`, `O wins` or `Draw`.
pub fn result(outcome: Outcome) -> String {
    headline(Seats::FRIENDS, outcome)
}

/// The same, but `You win` or `Computer wins` against the computer.
pub fn headline(seats: Seats, outcome: Outcome) -> String {
    let seats = if seats.has_remote() { Seats::FRIENDS } else { seats };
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
    let [one, other] = session.score.wins;
    let sides = Side::BOTH.map(|side| session.seats.mark(side));
    (session.score.is_decided() && session.kind != Kind::Practice).then(|| match one.cmp(&other) {
        Ordering::Greater => format!("{} the match {one}-{other}", wins(session.seats, sides[0])),
        Ordering::Less => format!("{} the match {other}-{one}", wins(session.seats, sides[1])),
        Ordering::Equal => format!("The match is drawn {one}-{other}"),
    })
}
