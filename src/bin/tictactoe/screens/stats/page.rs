//! The stats, for the Stats screen and for `tictactoe stats`.

use ratatui::text::{Line, Span};

use super::{Page, ladder};
use crate::record::{LevelTally, Stats};
use crate::round::{Round, Standing, Tally};
use crate::theme::Tone;
use crate::{text, words};

const LABEL: usize = 22;
const FIGURES: usize = 18;

/// Each recent game is an item of the page.
pub fn stats(stats: &Stats, mut page: Page) -> Page {
    page.paragraph(&format!("Games: {}", stats.games), Tone::Strong);
    if stats.games == 0 {
        page.paragraph("Finish a game, and it will show here.", Tone::Text);
        ladder::learning(&stats.progress, &mut page);
        return page;
    }
    for (name, streak) in [("Win streak", stats.wins), ("Unbeaten run", stats.unbeaten)] {
        if streak.best > 0 {
            page.paragraph(&format!("{name}: {}, best {}", streak.now, streak.best), Tone::Text);
        }
    }
    if (1..stats.games).contains(&stats.between_friends) {
        page.paragraph(&format!("Games between friends: {}", stats.between_friends), Tone::Text);
    }
    page.heading("Recent games");
    for (ended, round) in &stats.recent {
        page.item(&recent(round, stats.now.saturating_sub(*ended), is_wide(&page)));
    }
    if let Some(titles) = titles(stats) {
        page.heading("Titles");
        page.paragraph(&titles, Tone::Text);
    }
    ladder::ladder(stats, &mut page);
    ladder::learning(&stats.progress, &mut page);
    for (heading, contests) in
        [("Against the computer", &stats.unassisted), ("Assisted", &stats.assisted)]
    {
        if !contests.is_empty() {
            chart_heading(&mut page, heading);
        }
        for contest in contests.values() {
            chart_row(&mut page, contest);
        }
    }
    page
}

/// How a standing shows in the chart. The bars differ by glyph as well as by colour.
struct Legend {
    glyph: &'static str,
    word: &'static str,
    tone: Tone,
}

fn legend(standing: Standing) -> Legend {
    match standing {
        Standing::Win => Legend { glyph: "█", word: "won", tone: Tone::X },
        Standing::Draw => Legend { glyph: "▒", word: "drawn", tone: Tone::Text },
        Standing::Loss => Legend { glyph: "░", word: "lost", tone: Tone::O },
    }
}

fn titles(stats: &Stats) -> Option<String> {
    let earned = |standing: Standing| {
        let count: u32 =
            stats.unassisted.values().map(|contest| contest.tally.count(standing)).sum();
        (count > 0).then(|| format!("{} ×{count}", standing.title()))
    };
    let titles: Vec<_> = Standing::ALL.into_iter().filter_map(earned).collect();
    (!titles.is_empty()).then(|| titles.join(", "))
}

fn is_wide(page: &Page) -> bool {
    page.width >= LABEL + FIGURES + 16
}

fn chart_heading(page: &mut Page, heading: &str) {
    if page.in_words {
        return page.heading(heading);
    }
    let entry = |Legend { glyph, word, tone }| {
        [page.span(glyph, tone), page.span(format!(" {word}  "), Tone::Text)]
    };
    let mut key = Standing::ALL.map(legend).map(entry).concat();
    if is_wide(page) {
        page.lines.push(Line::default());
        key.insert(0, page.span(format!("{heading:LABEL$}"), Tone::Accent));
    } else {
        page.heading(heading);
    }
    page.lines.push(key.into());
}

fn chart_row(page: &mut Page, &LevelTally { variant, bot, tally }: &LevelTally) {
    let label = format!("{} {}", words::game_name(variant), words::level(bot, variant));
    let [won, drawn, lost] = Standing::ALL.map(|standing| tally.count(standing));
    if page.in_words {
        return page
            .paragraph(&format!("{label}: {won} won, {drawn} drawn, {lost} lost"), Tone::Text);
    }
    let figures = format!("  {won}W {drawn}D {lost}L");
    let mut line = Line::default();
    if is_wide(page) && text::width(&label) < LABEL {
        line.push_span(page.span(format!("{label:LABEL$}"), Tone::Text));
    } else {
        page.paragraph(&label, Tone::Text);
    }
    let taken = if is_wide(page) { LABEL + FIGURES } else { FIGURES - 2 };
    line.extend(bar(page, tally, page.width.saturating_sub(taken.max(figures.len()))));
    line.push_span(page.span(figures, Tone::Text));
    page.lines.push(line);
}

/// The three shares side by side. Their ends are rounded, so the bar is always `width` long.
fn bar(page: &Page, tally: Tally, width: usize) -> [Span<'static>; 3] {
    let total: usize = Standing::ALL.iter().map(|&standing| tally.count(standing) as usize).sum();
    let mut games = 0;
    let mut drawn = 0;
    Standing::ALL.map(|standing| {
        games += tally.count(standing) as usize;
        let start = drawn;
        let Legend { glyph, tone, .. } = legend(standing);
        drawn = (games * width + total / 2) / total.max(1);
        page.span(glyph.repeat(drawn - start), tone)
    })
}

fn recent(round: &Round, age: u64, wide: bool) -> String {
    let result = match Standing::of(round) {
        Some(standing) => text::capitalised(legend(standing).word),
        None => round.game.outcome().map(words::result).unwrap_or_default(),
    };
    let game = words::contest(round);
    let when = [(86_400, "day"), (3_600, "hour"), (60, "minute")]
        .into_iter()
        .find(|&(unit, _)| age >= unit)
        .map_or("just now".into(), |(unit, name)| format!("{} ago", text::count(age / unit, name)));
    let assisted = if round.assisted { ", assisted" } else { "" };
    if wide {
        format!("{result:7} {game:LABEL$} {when}{assisted}")
    } else {
        format!("{result:6} {game}{assisted}")
    }
}
