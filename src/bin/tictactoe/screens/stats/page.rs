//! The stats as text: for `tictactoe stats`, and for a terminal that is too small for the panels.

use tictactoe::variant::Variant;

use super::facts;
use crate::config::Level;
use crate::player::{BoardStats, Profile, RECENT_GAMES};
use crate::round::PlayerResult;
use crate::storage::{Progress, puzzle_board};
use crate::theme::Tone;
use crate::widgets::Page;
use crate::words;

/// Fills `page` with the full report: the totals, every board that has games or learning progress
/// with its latest games, and the suggested next step. `now` is in seconds since the Unix epoch.
pub fn everything(
    profile: &Profile,
    progress: &Progress,
    level: Level,
    now: u64,
    mut page: Page,
) -> Page {
    let stats = profile.stats();
    totals(profile, progress, &mut page);
    let mut variants = facts::boards(stats);
    for variant in progress.puzzle_levels.keys().filter_map(|key| puzzle_board(key)) {
        if !variants.contains(&variant) {
            variants.push(variant);
        }
    }
    for variant in variants {
        let is_touched =
            facts::learning(progress, variant).iter().any(|measure| measure.share > 0.0);
        if stats.board(variant).is_none() && !is_touched {
            continue;
        }
        board(profile, progress, variant, &mut page);
        let Some(board) = stats.board(variant) else { continue };
        page.paragraph("Latest games:", Tone::Text);
        for game in board.games.iter().rev().take(RECENT_GAMES) {
            let [result, opponent, when] = facts::game(game, variant, now, page.palette);
            page.hanging(
                "  ",
                Tone::Text,
                &format!("{result}, {}, {when}", opponent.content.replace('*', ", assisted")),
            );
        }
    }
    if let Some(step) = profile.next_step(progress, level) {
        page.heading(&step.wordings()[0]);
    }
    page
}

pub fn totals(profile: &Profile, progress: &Progress, page: &mut Page) {
    let stats = profile.stats();
    for total in facts::totals(stats).into_iter().chain(facts::puzzles_solved(progress)) {
        page.paragraph(&total, Tone::Strong);
    }
    if stats.games == 0 {
        page.paragraph(super::NO_GAMES, Tone::Text);
    }
}

pub fn board(profile: &Profile, progress: &Progress, variant: Variant, page: &mut Page) {
    page.heading(&words::game_name(variant));
    if let Some(board) =
        profile.stats().board(variant).filter(|board| board.against_computer().next().is_some())
    {
        against_computer(board, page);
    }
    for measure in facts::learning(progress, variant) {
        page.paragraph(&format!("{}: {}", measure.name, measure.detail), Tone::Text);
    }
    if let Some(slip) =
        facts::most_common_mistake(profile).filter(|_| variant == Variant::default())
    {
        page.paragraph(&slip, Tone::Text);
    }
}

fn against_computer(board: &BoardStats, page: &mut Page) {
    let level = facts::level(board);
    page.paragraph(&format!("{}: {}", level.name, level.detail), Tone::Strong);
    if let Some(first) = board.levels.first().filter(|_| board.levels.len() > 1) {
        page.paragraph(&format!("After your first game it was {}", first.dial()), Tone::Text);
    }
    let passed: Vec<_> = facts::ladder(board)
        .into_iter()
        .filter(|(_, is_passed)| *is_passed)
        .map(|(name, _)| name)
        .collect();
    if !passed.is_empty() {
        page.paragraph(&format!("Levels passed: {}", passed.join(", ")), Tone::Text);
    }
    page.lines.push(facts::form(board, page.palette));
    let all = ("In all".into(), board.tally);
    for (name, tally) in facts::opponents(board).into_iter().chain([all]) {
        let [won, drawn, lost] = PlayerResult::ALL.map(|player_result| tally.count(player_result));
        page.paragraph(&format!("{name}: {won} won, {drawn} drawn, {lost} lost"), Tone::Text);
    }
}
