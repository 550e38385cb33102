//! What has been beaten and learnt, for the stats.

use crate::config::LEVELS;
use crate::games;
use crate::learn::{LESSONS, Progress};
use crate::play::{self, Bot, Standing, words};
use crate::record::Stats;
use crate::strategies;
use crate::theme::Tone;
use crate::util::text;

use super::Page;

const LABEL: usize = 14;
const COLUMN: usize = 10;

/// For each board and level: whether it has been beaten unassisted, or held where it cannot be.
pub(super) fn ladder(stats: &Stats, page: &mut Page) {
    let is_table = !page.in_words && page.width >= LABEL + LEVELS.len() * COLUMN;
    page.heading("Ladder");
    if is_table && let Some(heading) = page.lines.pop() {
        let levels =
            ["Easy", "Medium", "Hard", "Top"].map(|level| format!("{level:COLUMN$}")).concat();
        page.lines.push(
            heading + page.span(format!("{:1$}{levels}", "", LABEL - "Ladder".len()), Tone::Text),
        );
    }
    for variant in games::menu() {
        let rungs = LEVELS.map(|(_, difficulty)| {
            let bot = Bot { strategy: strategies::DEFAULT, difficulty };
            let has = |standing| {
                stats.unassisted.values().any(|own| {
                    (own.variant, own.bot) == (variant, bot) && own.tally.count(standing) > 0
                })
            };
            let feat = if has(Standing::Win) {
                Some("beaten")
            } else {
                (play::cannot_be_beaten(bot, variant) && has(Standing::Draw)).then_some("held")
            };
            (words::level(bot, variant), feat)
        });
        if is_table {
            let mut line = page
                .span(format!("{:LABEL$}", games::of(variant).name()), Tone::Text)
                .into_left_aligned_line();
            line.extend(rungs.map(|(_, feat)| {
                page.span(
                    format!("{:COLUMN$}", feat.unwrap_or("·")),
                    feat.map_or(Tone::Quiet, |_| Tone::Line),
                )
            }));
            page.lines.push(line);
        } else {
            let feats: Vec<_> = rungs
                .iter()
                .filter_map(|(level, feat)| Some(format!("{level} {}", (*feat)?)))
                .collect();
            let feats = if feats.is_empty() { "none yet".into() } else { feats.join(", ") };
            page.hanging(&format!("{}: ", games::of(variant).name()), Tone::Text, &feats);
        }
    }
}

pub(super) fn learning(progress: &Progress, page: &mut Page) {
    let done = LESSONS.iter().filter(|lesson| progress.has_done(lesson)).count();
    page.paragraph(&format!("Lessons done: {done} of {}", LESSONS.len()), Tone::Text);
    let mut puzzles = vec![format!("Puzzles solved: {}", progress.puzzles_solved)];
    for (spelling, level) in &progress.puzzle_levels {
        let board = match games::from_puzzle_spelling(spelling) {
            Some(variant) => games::of(variant).name(),
            None => text::excerpt(spelling),
        };
        puzzles.push(format!("level {level} on {board}"));
    }
    page.paragraph(&puzzles.join(", "), Tone::Text);
}
