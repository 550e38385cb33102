//! The words for boards, levels, turns and results.

use std::cmp::Ordering;

use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;
use tictactoe::{Mark, Outcome};

use crate::config::{Settings, Value};
use crate::games::{self, Theory};
use crate::strategies::{self, Levels};
use crate::util::text::{capitalised, count};

use super::{Bot, Kind, Seats, Session, Side};

pub const DEAD_GAME: &str = "Neither side can make a line now, so this will be a draw.";
pub const IMAGINED: &str = "It could go like this";
pub const UNSEEN_MOVE: &str =
    "Your friend has not seen the last move yet, as far as this computer knows.";
pub const NO_LONGER_SAVED: &str =
    "That game is no longer saved. Another window may have finished or discarded it.";
pub const NO_MOVES: &str = "This is a position, with no moves to go through.";
pub const AWAITING_SPOTS: &str = "Working out the spots…";

/// The top level is `Perfect` only where it is proven to be.
pub fn difficulty(bot: Bot, variant: Variant) -> String {
    let proven = bot.is_perfect() && games::of(variant).theory() == Theory::Solved;
    if bot.difficulty == Difficulty::PERFECT && !proven {
        "Strongest".into()
    } else {
        capitalised(&bot.difficulty.show())
    }
}

/// The difficulty, with the strategy where that is not the usual one.
pub fn level(bot: Bot, variant: Variant) -> String {
    let name = difficulty(bot, variant);
    let name = if name.parse::<u8>().is_ok() { format!("Level {name}") } else { name };
    match bot.strategy.levels {
        Levels::Ignored => capitalised(bot.strategy.name),
        Levels::Graded | Levels::UpToPerfect if bot.strategy == strategies::DEFAULT => name,
        Levels::Graded | Levels::UpToPerfect => format!("{name} {}", bot.strategy.name),
    }
}

/// The same, with a shorter word for the top level where a strategy's name follows.
pub fn short_level(bot: Bot, variant: Variant) -> String {
    let has_name = bot.strategy != strategies::DEFAULT && bot.strategy.levels != Levels::Ignored;
    if has_name && bot.difficulty == Difficulty::PERFECT {
        format!("Top {}", bot.strategy.name)
    } else {
        level(bot, variant)
    }
}

/// What to say where the strategy in the settings cannot play their board.
pub fn stand_in(settings: &Settings) -> Option<String> {
    let refusal = settings.strategy.check(settings.variant()).err()?;
    Some(format!(
        "{}. This game uses {}.",
        capitalised(&refusal.to_string()),
        strategies::DEFAULT.name
    ))
}

/// The board and who it is against: `3x3 Medium`, `5x5 Friends`.
pub fn contest(session: &Session) -> String {
    let variant = session.game.variant();
    // Who played a game from outside is not known.
    if session.kind == Kind::FromPosition && session.terms.is_none() {
        return games::of(variant).name();
    }
    let against = session.seats.computer().map_or(
        if session.seats.engine().is_some() { "Engine" } else { "Friends" }.into(),
        |bot| level(bot, variant),
    );
    format!("{} {against}", games::of(variant).name())
}

/// `3x3 Medium, after 2 moves.`, with the score in a match.
pub fn unfinished(session: &Session) -> String {
    format!("{}, {}", contest(session), progress(session))
}

/// `after 2 moves. Game 2 of 3, at 1-0.`
pub fn progress(session: &Session) -> String {
    let game = &session.game;
    let moves = match game.moves().last() {
        None => "not yet begun.".into(),
        Some(&last) => format!(
            "after {}. Last: {}.",
            count(game.moves().len() as u64, "move"),
            game.variant().cell_name(last)
        ),
    };
    let [near, far] = session.score.wins;
    match match_progress(session) {
        Some(stage) => format!("{moves} {stage}, at {near}-{far}."),
        None => moves,
    }
}

/// How a file says that its game ended.
pub fn stated_result(session: &Session) -> Option<String> {
    session.stated_result.map(|result| format!("The file says that {result}."))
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

/// The same, but `You win`, `Computer wins` or `Your friend wins` where one person is here.
pub fn headline(seats: Seats, outcome: Outcome) -> String {
    outcome.winner().map_or("Draw".into(), |winner| wins(seats, winner))
}

fn wins(seats: Seats, winner: Mark) -> String {
    match seats.player() {
        Some(player) if player == winner => "You win".into(),
        Some(_) if seats.has_remote() => "Your friend wins".into(),
        _ => format!("{} wins", name(seats, winner)),
    }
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
