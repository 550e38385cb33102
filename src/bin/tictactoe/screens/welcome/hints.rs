//! The one-line hint that describes the selected menu row.

use tictactoe::Mark;
use tictactoe::ai::Difficulty;

use super::offer::Offer;
use super::rows::MenuRow;
use crate::config::{Level, Opponent};
use crate::context::{Context, Setting};
use crate::strategies::Levels;
use crate::words;

pub fn hint(row: MenuRow, offer: Option<&Offer>, context: Context) -> String {
    let settings = context.settings();
    match row {
        MenuRow::Continue => offer.map_or(String::new(), |offer| {
            let when = words::ago(offer.saved_at, context.unix_time());
            format!("{} Saved {when}.", words::unfinished(&offer.round))
        }),
        MenuRow::Play(_) if matches!(settings.opponent, Opponent::Host | Opponent::Join) => {
            setting_hint(Setting::Opponent, context)
        }
        MenuRow::Play(_)
            if MenuRow::Play(Mark::O).is_same_as_first(settings)
                && settings.opponent == Opponent::Friend =>
        {
            "You take turns at one keyboard, and X goes first.".into()
        }
        MenuRow::Play(_) => setting_hint(Setting::Board, context),
        MenuRow::Setting(setting) if setting.why_unused(settings).is_some() => {
            "This does not matter against the opponent that you have chosen.".into()
        }
        MenuRow::Setting(setting) => setting_hint(setting, context),
        MenuRow::Instructions => "The rules, the keys, and how to win.".into(),
        MenuRow::Exit => String::new(),
        MenuRow::Course(_) => "Each game has lessons of its own.".into(),
        MenuRow::Learn => "Lessons in never losing, and in the bigger games.".into(),
        MenuRow::Options => "The theme, who opens, matches, take-backs and players.".into(),
        MenuRow::Player => "Press Enter to add, rename or erase a player.".into(),
        MenuRow::Stats => "Your level, what you have learnt, and all your games.".into(),
        MenuRow::Lesson(lesson) => lesson.rule.clone(),
        MenuRow::Puzzles => format!(
            "Find the win on {}. They get harder as you solve them.",
            words::game_name(settings.variant())
        ),
    }
}

fn setting_hint(setting: Setting, context: Context) -> String {
    let settings = context.settings();
    match setting {
        Setting::Board => return words::board_summary(settings.variant()),
        Setting::Takebacks => "Whether a move can be taken back.",
        Setting::Opponent => match settings.opponent {
            Opponent::Computer if settings.engine.is_some() => "You against another program.",
            Opponent::Computer => "You against the computer.",
            Opponent::Friend => "Two players at one keyboard.",
            Opponent::Host => "Press 1 or 2, and a friend joins from another computer.",
            Opponent::Join => "Press 1 to join a friend who hosts on another computer.",
            Opponent::Watch => "The computer plays both sides.",
        },
        Setting::Difficulty => match settings.difficulty {
            _ if settings.strategy.levels == Levels::Ignored => {
                return format!("The {} strategy has no levels.", settings.strategy.name);
            }
            Level::Auto => {
                let stats = context.profile().stats();
                let level = stats.level(settings.variant()).dial();
                let is_rated =
                    stats.board(settings.variant()).is_some_and(|board| !board.levels.is_empty());
                let opening = if is_rated { "Your level is" } else { "You start at" };
                return format!(
                    "{opening} {level}. To keep it even, Auto plays harder when you go first."
                );
            }
            Level::Fixed(Difficulty::PERFECT) => "It plays the best that it can.",
            Level::Fixed(level) if level >= Difficulty::HARD => {
                "It always blocks, and often thinks ahead."
            }
            Level::Fixed(level) if level >= Difficulty::MEDIUM => {
                "It blocks most threats, and sees some forks."
            }
            Level::Fixed(_) => "It often misses your threats.",
        },
        Setting::Theme => "Pick the colours that you like best.",
        Setting::First => "Who makes the first move.",
        Setting::BestOf => "In a match, you take turns to go first.",
    }
    .into()
}
