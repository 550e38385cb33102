//! The player-facing text about a game, shared by both front ends.
//!
//! This file words levels, turns, scores and results. For the coach's text, start with
//! [`Narrator`], which names cells, and then read `advice` for tips and `critique` for played
//! moves.
//!
//! A list of "wordings" holds versions of one message, longest first, so that a screen can show the
//! first that fits.

pub mod advice;
mod board;
pub mod continuation;
pub mod counts;
pub mod critique;
mod faults;
pub mod glossary;
mod ideas;
mod narrator;
mod next_game;
pub mod opened;
pub mod playback;
mod row;
pub mod study;
pub mod summary;
mod ultimate;

use std::cmp::Ordering;

pub use board::*;
pub use narrator::Narrator;
pub use next_game::next_game;
use tictactoe::ai::Difficulty;
use tictactoe::variant::{Game, Variant};
use tictactoe::{Mark, tactics};

use crate::boards;
use crate::boards::Theory;
use crate::config::Value;
use crate::round::{
    Bot, Ending, PlayerResult, Round, RoundKind, Seats, Side, Streak, cannot_be_beaten,
};
use crate::strategies::{self, CannotPlay, Levels};
use crate::text::{capitalised, count};

pub const DEAD_GAME: &str = "Neither side can make a line now, so this will be a draw.";
pub const IMAGINED: &str = "It could go like this";
pub const UNSEEN_MOVE: &str =
    "Your friend has not seen the last move yet, as far as this computer knows.";
pub const NO_LONGER_SAVED: &str =
    "That game is no longer saved. Another window may have finished or discarded it.";
pub const PLAYED_ON: &str = "That game has just been played on in another window, so it is kept.";
pub const NOT_ALL_SAVED: &str = "Some of your games or choices are not saved yet.";
pub const NO_MOVES: &str = "This is a position, with no moves to go through.";
pub const AWAITING_SPOTS: &str = "Working out the spots…";

/// Returns whether to tell the player that the game will be a draw, because neither side can
/// complete a line. Always false on 3x3, where the game ends soon anyway.
pub fn is_dead(game: &Game) -> bool {
    !game.variant().has_spot_numbers() && tactics::is_dead(game)
}

/// Returns the display name of the bot's difficulty. The top level is called `Perfect` only where
/// it provably is, and `Strongest` elsewhere.
pub fn difficulty(bot: Bot, variant: Variant) -> String {
    let proven = bot.is_perfect() && boards::theory(variant) == Theory::Solved;
    if bot.is_auto {
        format!("Auto {}", bot.difficulty.dial())
    } else if bot.difficulty == Difficulty::PERFECT && !proven {
        "Strongest".into()
    } else {
        capitalised(&bot.level().show())
    }
}

/// Returns the display name of the difficulty `level`, such as `Medium`, for a computer player that
/// uses the default strategy.
pub fn named_level(level: Difficulty, variant: Variant) -> String {
    difficulty(Bot { strategy: strategies::DEFAULT, difficulty: level, is_auto: false }, variant)
}

/// Returns the computer opponent's display name, such as `Medium`. A bot whose difficulty adapts to
/// the player is named just `Auto`, without its current difficulty.
pub fn opponent(bot: Bot, variant: Variant) -> String {
    if bot.kind().is_auto { "Auto".into() } else { level(bot, variant) }
}

/// Returns the congratulation for the player's first win against `round`'s computer opponent in its
/// variant, or `None` if the opponent is not the built-in computer. The caller checks that it is a
/// first win.
pub fn first_win(round: &Round) -> Option<String> {
    let variant = round.game.variant();
    let level = opponent(round.seats.computer()?, variant);
    Some(format!("Your first win against {level} on {}!", game_name(variant)))
}

/// Returns the congratulation for drawing, without help, against a computer opponent that cannot be
/// beaten, or `None` for any other game.
pub fn unbeatable_draw(round: &Round) -> Option<String> {
    let variant = round.game.variant();
    let bot = round.seats.computer().filter(|&bot| cannot_be_beaten(bot, variant))?;
    let is_own_feat = PlayerResult::of(round) == Some(PlayerResult::Draw)
        && round.is_recordable()
        && !round.assisted;
    is_own_feat.then(|| {
        format!("A draw with {}! Nobody can do better.", named_level(bot.difficulty, variant))
    })
}

/// Returns a sentence that says how the player's skill level changed after a game against Auto, the
/// difficulty that adapts to that level.
pub fn level_change(round: &Round, [before, after]: [Difficulty; 2]) -> String {
    let [before, after] = [before.dial(), after.dial()];
    match after.cmp(&before) {
        Ordering::Greater => format!("Your level goes up, from {before} to {after}."),
        Ordering::Less => format!("Your level goes down, from {before} to {after}."),
        Ordering::Equal
            if round.assisted && PlayerResult::of(round) != Some(PlayerResult::Loss) =>
        {
            "You had help, so your level does not change.".into()
        }
        Ordering::Equal => format!("Your level stays at {after}."),
    }
}

/// Returns a short sentence, for small screens, on the change in the player's skill level, such as
/// `Your level: 4 to 5.`
pub fn level_change_in_brief([before, after]: [Difficulty; 2]) -> String {
    format!("Your level: {} to {}.", before.dial(), after.dial())
}

/// Returns the bot's display name: its difficulty, followed by its strategy unless that is the
/// default. A strategy that ignores the difficulty is shown by its name alone.
pub fn level(bot: Bot, variant: Variant) -> String {
    let name = difficulty(bot, variant);
    let name = if name.parse::<u8>().is_ok() { format!("Level {name}") } else { name };
    match bot.strategy.levels {
        Levels::Ignored => capitalised(bot.strategy.name),
        Levels::Graded | Levels::UpToPerfect if bot.strategy == strategies::DEFAULT => name,
        Levels::Graded | Levels::UpToPerfect => format!("{name} {}", bot.strategy.name),
    }
}

/// Returns the bot's display name as [`level`] does, but shortens the top difficulty to `Top` when
/// a strategy's name follows it.
pub fn short_level(bot: Bot, variant: Variant) -> String {
    let has_name = bot.strategy != strategies::DEFAULT && bot.strategy.levels != Levels::Ignored;
    if has_name && !bot.is_auto && bot.difficulty == Difficulty::PERFECT {
        format!("Top {}", bot.strategy.name)
    } else {
        level(bot, variant)
    }
}

/// Returns the notice that the computer's configured strategy cannot play this variant, so the
/// default strategy is used.
pub fn fallback_strategy_notice(refusal: &CannotPlay) -> String {
    format!("{}. This game uses {}.", capitalised(&refusal.to_string()), strategies::DEFAULT.name)
}

/// Returns the variant and the opponent, such as `3x3 Medium` or `5x5 Friends`.
pub fn contest(round: &Round) -> String {
    let variant = round.game.variant();
    // Name only the variant for an imported game, whose players are unknown. It is the only kind of
    // `FromPosition` game that has no record of the settings it started with.
    if round.kind == RoundKind::FromPosition && round.frozen_settings.is_none() {
        return game_name(variant);
    }
    let against =
        round.seats.computer().map_or(
            if round.seats.engine().is_some() { "Engine" } else { "Friends" }.into(),
            |bot| level(bot, variant),
        );
    format!("{} {against}", game_name(variant))
}

/// Describes an unfinished game by its variant, opponent and [`progress`], such as
/// `3x3 Medium, after 2 moves. Last: 5.`
pub fn unfinished(round: &Round) -> String {
    format!("{}, {}", contest(round), progress(round))
}

/// Describes how far a game has got, with the score if it is in a match, such as
/// `after 2 moves. Last: 5. Game 2 of 3, at 1-0.`
pub fn progress(round: &Round) -> String {
    let game = &round.game;
    let moves = match game.moves().last() {
        None => "not yet begun.".into(),
        Some(&last) => format!(
            "after {}. Last: {}.",
            count(game.moves().len() as u64, "move"),
            Narrator::plain(game).in_full().name(last)
        ),
    };
    let [near, far] = round.score.wins;
    match match_progress(round) {
        Some(stage) => format!("{moves} {stage}, at {near}-{far}."),
        None => moves,
    }
}

/// Formats the time from `then` to `now`, both in Unix seconds, as a phrase such as `2 days ago`.
pub fn ago(then: u64, now: u64) -> String {
    let age = now.saturating_sub(then);
    match [(86_400, "day"), (3_600, "hour")].into_iter().find(|&(unit, _)| age >= unit) {
        Some((unit, name)) => format!("{} ago", count(age / unit, name)),
        None if age >= 60 => format!("{} min ago", age / 60),
        None => "just now".into(),
    }
}

/// Returns a sentence with the result stated by an imported file, or `None` if there is none.
pub fn stated_result(round: &Round) -> Option<String> {
    round.stated_result.map(|result| format!("The file says that {result}."))
}

/// Returns how the game ended: who resigned, or else its [`headline`]. Returns `None` if the game
/// is not over.
pub fn ending(round: &Round) -> Option<String> {
    Some(match round.ending()? {
        Ending::Resigned(loser) => format!("{} gave up", name(round.seats, loser)),
        ending @ Ending::OnBoard(_) => headline(round.seats, ending),
    })
}

/// Returns a sentence such as `You gave up.` or `O gave up.`, or `None` if nobody resigned.
pub fn resignation(round: &Round) -> Option<String> {
    ending(round).filter(|_| round.resigned.is_some()).map(|ending| ending + ".")
}

/// Returns the display name of the player of `mark`: `You`, `Computer` or `Friend` if there is
/// exactly one local player, and otherwise `X` or `O`.
pub fn name(seats: Seats, mark: Mark) -> String {
    match seats.player() {
        Some(player) if player == mark => "You".into(),
        Some(_) if seats.has_remote() => "Friend".into(),
        Some(_) => "Computer".into(),
        None => mark.to_string(),
    }
}

pub fn turn(round: &Round) -> String {
    let mark = round.game.to_move();
    match round.seats.player() {
        Some(player) if player == mark => "Your turn".into(),
        Some(_) if round.seats.has_remote() => "Your friend's turn".into(),
        Some(_) => "Computer is thinking".into(),
        None => format!("{mark} to move"),
    }
}

/// Returns an ordinal such as `third` for the move at `index`, counting only that side's moves. It
/// is needed on 3x3, where `move 5` would be read as spot 5, and is `None` on other boards.
pub fn ordinal(round: &Round, index: usize) -> Option<&'static str> {
    let ordinal = ["first", "second", "third", "fourth", "fifth"].get(index / 2).copied();
    ordinal.filter(|_| round.game.variant().has_spot_numbers())
}

/// Returns the result in neutral terms: `X wins`, `O wins` or `Draw`.
pub fn result(ending: impl Into<Ending>) -> String {
    headline(Seats::FRIENDS, ending.into())
}

/// Returns the result as a headline: `You win`, `Computer wins` or `Your friend wins` if there is
/// exactly one local player, otherwise `X wins` or `O wins`, and `Draw` for a draw.
pub fn headline(seats: Seats, ending: Ending) -> String {
    ending.winner().map_or("Draw".into(), |winner| wins(seats, winner))
}

fn wins(seats: Seats, winner: Mark) -> String {
    match seats.player() {
        Some(player) if player == winner => "You win".into(),
        Some(_) if seats.has_remote() => "Your friend wins".into(),
        _ => format!("{} wins", name(seats, winner)),
    }
}

/// Formats the running score, such as `You 2, Computer 1, draws 0`.
pub fn score(round: &Round) -> String {
    let [one, other] = Side::BOTH.map(|side| name(round.seats, round.seats.mark(side)));
    let score = round.score;
    format!("{one} {}, {other} {}, draws {}", score.wins[0], score.wins[1], score.draws)
}

/// Formats the current and best streaks of solved puzzles.
pub fn run(Streak { now, best }: Streak) -> String {
    format!("Run {now}, best {best}")
}

/// Returns the game's place in its match, such as `Game 2 of 5`, or `None` outside a match.
pub fn match_progress(round: &Round) -> Option<String> {
    round.match_game().map(|number| format!("Game {number} of {}", round.score.best_of.games()))
}

/// Returns the winner and score of a decided match, or says that it is drawn. Returns `None` if no
/// match is decided, or in a practice game (an unscored replay from a finished game's position).
pub fn match_result(round: &Round) -> Option<String> {
    let [one, other] = round.score.wins;
    let sides = Side::BOTH.map(|side| round.seats.mark(side));
    (round.score.is_decided() && round.kind != RoundKind::Practice).then(|| match one.cmp(&other) {
        Ordering::Greater => format!("{} the match {one}-{other}", wins(round.seats, sides[0])),
        Ordering::Less => format!("{} the match {other}-{one}", wins(round.seats, sides[1])),
        Ordering::Equal => format!("The match is drawn {one}-{other}"),
    })
}
