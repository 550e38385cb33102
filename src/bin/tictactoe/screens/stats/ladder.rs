//! The stats of the ladder and of learning: what has been beaten, and what has been learnt.

use tictactoe::variant::Variant;

use crate::config::LEVELS;
use crate::record::{Progress, Stats, puzzle_board};
use crate::round::{Bot, Standing, cannot_be_beaten};
use crate::session::learn::LESSONS;
use crate::theme::Tone;
use crate::widgets::Page;
use crate::{boards, strategies, text, words};

/// For each board: the levels that have been beaten unassisted, or held where they cannot be.
pub fn ladder(stats: &Stats, page: &mut Page) {
    let mut has_heading = false;
    for variant in boards::menu() {
        let bots = LEVELS.map(|(_, difficulty)| Bot { strategy: strategies::DEFAULT, difficulty });
        let feats: Vec<_> = bots.into_iter().filter_map(|bot| feat(stats, variant, bot)).collect();
        if feats.is_empty() {
            continue;
        }
        if !has_heading {
            page.heading("Ladder");
            has_heading = true;
        }
        page.hanging(&format!("{}: ", words::game_name(variant)), Tone::Text, &feats.join(", "));
    }
}

fn feat(stats: &Stats, variant: Variant, bot: Bot) -> Option<String> {
    let contest = stats.unassisted.values().find(|own| own.variant == variant && own.bot == bot)?;
    let level = words::level(bot, variant);
    if contest.tally.count(Standing::Win) > 0 {
        return Some(format!("{level} beaten"));
    }
    let is_held = cannot_be_beaten(bot, variant) && contest.tally.count(Standing::Draw) > 0;
    is_held.then(|| format!("{level} held"))
}

pub fn learning(progress: &Progress, page: &mut Page) {
    let done = LESSONS.iter().filter(|lesson| lesson.is_done(progress)).count();
    if done > 0 || !progress.puzzle_levels.is_empty() {
        page.heading("Learning");
    }
    if done > 0 {
        page.paragraph(&format!("Lessons done: {done} of {}", LESSONS.len()), Tone::Text);
    }
    if progress.puzzle_levels.is_empty() {
        return;
    }
    let mut puzzles = vec![format!("Puzzles solved: {}", progress.puzzles_solved)];
    for (spelling, level) in &progress.puzzle_levels {
        let board = match puzzle_board(spelling) {
            Some(variant) => words::game_name(variant),
            None => text::excerpt(spelling),
        };
        puzzles.push(format!("level {level} on {board}"));
    }
    page.paragraph(&puzzles.join(", "), Tone::Text);
    if progress.best_run > 0 {
        page.paragraph(&format!("Best run of puzzles: {}", progress.best_run), Tone::Text);
    }
}
