//! The stats as a page, for the Stats screen and for `tictactoe stats`.

use crate::page::{Page, Span};
use crate::play::{Session, words};
use crate::theme::Tone;
use crate::util::text;

use super::stats::{Stats, Tally};

/// Wins, draws and losses differ by glyph as well as by colour.
const INKS: [(&str, &str, Tone); 3] =
    [("█", "won", Tone::Line), ("▒", "drawn", Tone::Text), ("░", "lost", Tone::Warning)];
const LABEL: usize = 22;
const FIGURES: usize = 18;

/// Each recent game is an item of the page.
pub fn report(stats: &Stats, width: usize) -> Page {
    let mut page = Page::new(width);
    page.paragraph(&format!("Games: {}", stats.games), Tone::Strong);
    if stats.games == 0 {
        page.paragraph("Finish a game, and it will show here.", Tone::Text);
        return page;
    }
    page.paragraph(
        &format!("Win streak: {}, best {}", stats.streak, stats.best_streak),
        Tone::Text,
    );
    let earned =
        |standing: usize| stats.tallies[0].values().map(|(_, tally)| tally[standing]).sum::<u32>();
    let titles =
        (0..3).filter(|&n| earned(n) > 0).map(|n| format!("{} ×{}", words::TITLES[n], earned(n)));
    let titles = titles.collect::<Vec<_>>().join(", ");
    page.hanging(
        &("Titles: ".into(), Tone::Text),
        if titles.is_empty() { "none yet" } else { &titles },
        None,
    );
    if stats.between_friends > 0 {
        page.paragraph(&format!("Between friends: {}", stats.between_friends), Tone::Text);
    }
    for (heading, tallies) in ["Against the computer", "Assisted"].into_iter().zip(&stats.tallies) {
        if !tallies.is_empty() {
            chart_heading(&mut page, heading);
        }
        for (&(_, bot), &(rules, tally)) in tallies {
            chart_row(
                &mut page,
                &format!("{} {}", words::board(rules), words::level(bot, rules)),
                tally,
            );
        }
    }
    page.heading("Recent games");
    for (item, (ended, session)) in stats.recent.iter().enumerate() {
        let line = recent(session, stats.now.saturating_sub(*ended), is_wide(&page));
        page.hanging(&("  ".into(), Tone::Text), &line, Some(item));
    }
    page
}

fn is_wide(page: &Page) -> bool {
    page.width >= LABEL + FIGURES + 16
}

fn chart_heading(page: &mut Page, heading: &str) {
    page.heading(heading);
    let key = INKS
        .map(|(ink, name, tone)| [(ink.into(), tone), (format!(" {name}  "), Tone::Text)])
        .concat();
    let wide = is_wide(page);
    match page.lines.last_mut().filter(|_| wide) {
        Some(line) => {
            line.spans.push((" ".repeat(LABEL - heading.len()), Tone::Text));
            line.spans.extend(key);
        }
        None => page.line(key),
    }
}

fn chart_row(page: &mut Page, label: &str, tally: Tally) {
    let [won, drawn, lost] = tally;
    let figures = format!("  {won}W {drawn}D {lost}L");
    let mut spans = Vec::new();
    if is_wide(page) && text::width(label) < LABEL {
        spans.push((format!("{label:LABEL$}"), Tone::Text));
    } else {
        page.paragraph(label, Tone::Text);
    }
    let taken = if is_wide(page) { LABEL + FIGURES } else { FIGURES - 2 };
    spans.extend(bar(tally, page.width.saturating_sub(taken.max(figures.len()))));
    spans.push((figures, Tone::Text));
    page.line(spans);
}

/// The three shares side by side. Their ends are rounded, so the bar is always `width` long.
fn bar(tally: Tally, width: usize) -> [Span; 3] {
    let before = |count: usize| tally[..count].iter().sum::<u32>() as usize;
    let edge = |count| (before(count) * width + before(3) / 2) / before(3).max(1);
    [0, 1, 2].map(|n| (INKS[n].0.repeat(edge(n + 1) - edge(n)), INKS[n].2))
}

fn recent(session: &Session, age: u64, wide: bool) -> String {
    let result =
        session.game.outcome().map(|outcome| match words::standing(session.seats, outcome) {
            Some(standing) => text::capitalised(INKS[standing].1),
            None => words::result(outcome),
        });
    let (result, game) = (result.unwrap_or_default(), words::contest(session));
    let when = [(86_400, "day"), (3_600, "hour"), (60, "minute")]
        .into_iter()
        .find(|&(unit, _)| age >= unit)
        .map_or("just now".into(), |(unit, name)| format!("{} ago", text::count(age / unit, name)));
    let assisted = if session.assisted { ", assisted" } else { "" };
    if wide {
        format!("{result:7} {game:LABEL$} {when}{assisted}")
    } else {
        format!("{result:6} {game}{assisted}")
    }
}
