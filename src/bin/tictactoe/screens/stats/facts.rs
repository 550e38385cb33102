//! The statistics as formatted values, shared by the Stats panels, the page for small terminals and
//! `tictactoe stats`.

use ratatui::text::{Line, Span};
use tictactoe::ai::Difficulty;
use tictactoe::variant::Variant;

use crate::config::LEVELS;
use crate::learn::LESSONS;
use crate::player::{BoardStats, Profile, RECENT_GAMES, Stats};
use crate::round::{PlayerResult, Tally};
use crate::storage::{PastGame, Progress};
use crate::theme::{Palette, Tone};
use crate::{boards, text, words};

/// The number of games that the player must pass to complete the exam that ends the lessons.
const EXAM_GAMES: u8 = 6;

/// A labelled progress bar, such as the player's level or the number of lessons done.
pub struct Measure {
    pub name: String,
    /// The filled fraction of the bar, from 0 to 1.
    pub share: f64,
    pub detail: String,
}

fn tone(player_result: PlayerResult) -> Tone {
    match player_result {
        PlayerResult::Win => Tone::X,
        PlayerResult::Draw => Tone::Text,
        PlayerResult::Loss => Tone::O,
    }
}

fn word(player_result: PlayerResult) -> &'static str {
    match player_result {
        PlayerResult::Win => "Won",
        PlayerResult::Draw => "Drawn",
        PlayerResult::Loss => "Lost",
    }
}

/// Returns a line with the total number of games, and one for each kind of streak that the player
/// has had.
pub fn totals(stats: &Stats) -> Vec<String> {
    let mut totals = vec![format!("Games: {}", stats.games)];
    for (name, streak) in [("Win streak", stats.wins), ("Unbeaten run", stats.unbeaten)] {
        if streak.best > 0 {
            totals.push(format!("{name}: {}, best {}", streak.now, streak.best));
        }
    }
    totals
}

/// Returns the player's level on `board` as a progress bar, with a name such as `Level 62` and a
/// detail such as `between Medium and Hard`.
pub fn level(board: &BoardStats) -> Measure {
    let Some(&level) = board.levels.last() else {
        return Measure {
            name: "No level yet".into(),
            share: 0.0,
            detail: if board.assisted.is_empty() {
                "play the computer"
            } else {
                "play with no tips"
            }
            .into(),
        };
    };
    let name = |level: Difficulty| words::named_level(level, board.variant);
    let below = LEVELS.into_iter().rfind(|&named| named <= level);
    let above = LEVELS.into_iter().find(|&named| named >= level).unwrap_or(level);
    let detail = match below {
        None => format!("below {}", name(above)),
        Some(below) if below == above => format!("as good as {}", name(below)),
        Some(below) if above == Difficulty::PERFECT => format!("above {}", name(below)),
        Some(below) => format!("between {} and {}", name(below), name(above)),
    };
    Measure {
        name: format!("Level {}", level.dial()),
        share: f64::from(level.dial()) / 100.0,
        detail,
    }
}

/// Returns the row for `variant` in the "Other boards" panel: its name, the player's level and the
/// number of games.
pub fn other_board(stats: &Stats, variant: Variant) -> Measure {
    let name = words::game_name(variant);
    let Some(board) = stats.board(variant) else {
        return Measure { name, share: 0.0, detail: "not played yet".into() };
    };
    let level = level(board);
    Measure {
        name,
        share: level.share,
        detail: format!("{}, {}", level.name, text::count(board.games.len() as u64, "game")),
    }
}

/// Returns the boards that the Stats screen lists, in menu order: those played on, plus 3x3,
/// Ultimate and 15x15.
pub fn boards(stats: &Stats) -> Vec<Variant> {
    let mut all = vec![Variant::default()];
    all.extend(boards::advanced_variants());
    all.extend(stats.boards().map(|board| board.variant));
    all.sort_by_key(|&variant| boards::order(variant));
    all.dedup();
    all
}

/// Returns the name of each of the four named difficulty levels, and whether the player has passed
/// it on `board`, by a win or by a draw if it is unbeatable.
pub fn ladder(board: &BoardStats) -> [(String, bool); 4] {
    LEVELS.map(|level| (words::named_level(level, board.variant), board.passed.contains(&level)))
}

/// Returns a line with `W`, `D` or `L` for each of the latest games against the computer, oldest
/// first.
pub fn form(board: &BoardStats, palette: Palette) -> Line<'static> {
    let mut latest: Vec<_> =
        board.against_computer().take(RECENT_GAMES).filter_map(|game| game.player_result).collect();
    latest.reverse();
    let mut line = Line::from(palette.span("Last ten ", Tone::Quiet));
    for player_result in latest {
        line.push_span(
            palette.span(format!(" {}", &word(player_result)[..1]), tone(player_result)),
        );
    }
    line
}

/// Formats `tally` as a line such as `Won 17  Drawn 15  Lost 9`.
pub fn tally(tally: Tally, palette: Palette) -> Line<'static> {
    let mut line = Line::default();
    for player_result in PlayerResult::ALL {
        line.push_span(palette.span(format!("{} ", word(player_result)), Tone::Quiet));
        line.push_span(palette.span(format!("{}  ", tally.count(player_result)), Tone::Text));
    }
    line
}

/// Returns the name and tally of each computer opponent on `board`. Assisted games are listed
/// separately.
pub fn opponents(board: &BoardStats) -> Vec<(String, Tally)> {
    let mut opponents = Vec::new();
    for (tallies, help) in [(&board.unassisted, ""), (&board.assisted, ", assisted")] {
        for (&bot, &tally) in tallies {
            opponents.push((format!("{}{help}", words::opponent(bot, board.variant)), tally));
        }
    }
    opponents
}

/// Returns progress bars for the lessons, the exam (if the course has one) and the puzzles on
/// `variant`.
pub fn learning(progress: &Progress, variant: Variant) -> Vec<Measure> {
    let course = || LESSONS.iter().filter(|lesson| lesson.board == boards::course(variant));
    let lessons = course().filter(|lesson| !lesson.is_exam());
    let total = lessons.clone().count();
    let done = lessons.filter(|lesson| lesson.is_done(progress)).count();
    let mut measures = vec![Measure {
        name: "Lessons".into(),
        share: done as f64 / total as f64,
        detail: format!("{done} of {total}"),
    }];
    if let Some(exam) = course().find(|lesson| lesson.is_exam()) {
        let (games, detail) = match progress.exam_games {
            _ if exam.is_done(progress) => (EXAM_GAMES, "passed".into()),
            0 => (0, "not yet".into()),
            games => (games.min(EXAM_GAMES), format!("{games} of {EXAM_GAMES}")),
        };
        measures.push(Measure {
            name: "Exam".into(),
            share: f64::from(games) / f64::from(EXAM_GAMES),
            detail,
        });
    }
    let longest = boards::longest_puzzle(variant);
    let (level, detail) = match progress.reached_puzzle_level(variant) {
        Some(level) => (level.min(longest), format!("level {level} of {longest}")),
        None => (0, "not yet".into()),
    };
    measures.push(Measure {
        name: "Puzzles".into(),
        share: f64::from(level) / f64::from(longest),
        detail,
    });
    measures
}

/// Returns a line with the number of puzzles solved on all boards and the best streak, or `None` if
/// none has been solved.
pub fn puzzles_solved(progress: &Progress) -> Option<String> {
    (progress.puzzles_solved > 0).then(|| {
        format!("Puzzles solved: {}, best run {}", progress.puzzles_solved, progress.best_run)
    })
}

pub fn most_common_mistake(profile: &Profile) -> Option<String> {
    Some(format!("Weak spot: {}", profile.most_common_mistake()?.slip.as_ref()?))
}

/// Returns the result, the opponent and the age of a past game. An asterisk after the opponent
/// marks an assisted game. `now` is in seconds since the Unix epoch.
pub fn game(game: &PastGame, variant: Variant, now: u64, palette: Palette) -> [Span<'static>; 3] {
    let result = match game.player_result {
        Some(player_result) if game.ending.resigned().is_some() => {
            palette.span("Gave up", tone(player_result))
        }
        Some(player_result) => palette.span(word(player_result), tone(player_result)),
        None => palette.span(words::result(game.ending), Tone::Text),
    };
    let opponent = game.seats.computer().map_or("Friends".into(), |bot| words::level(bot, variant));
    let help = if game.assisted { "*" } else { "" };
    let when = words::ago(game.ended, now);
    [result, palette.span(opponent + help, Tone::Text), palette.span(when, Tone::Quiet)]
}
