//! The Welcome screen.

use ratatui::layout::Rect;
use tictactoe::ai::Difficulty;

use crate::app::{Row, Setting, Shared, Welcome};
use crate::config::{Opponent, StrategyName};
use crate::layout::MenuLayout;
use crate::play::words;
use crate::theme::{Glyphs, Tone};
use crate::util::text;

use super::canvas::Canvas;

/// The three words, with a blank line between them.
const ART: &str = include_str!("../../../../assets/title.txt");
const WORDS: [(&str, Tone); 3] = [("TIC", Tone::X), ("TAC", Tone::Strong), ("TOE", Tone::O)];
const WORD_GAP: u16 = 4;

pub fn draw(canvas: &mut Canvas, welcome: &Welcome, shared: &Shared) {
    let (layout, rows) = (welcome.layout(shared), shared.menu());
    title(canvas, layout.title);
    let (body, rule) = (layout.body, "*".repeat(layout.body.width.into()));
    canvas.text(body.x, body.y - 1, &rule, Tone::Grid);
    canvas.text(body.x, body.bottom(), &rule, Tone::Grid);
    for (y, line) in (body.y..).zip(&layout.lines) {
        if let Some(index) = *line {
            row(canvas, &layout, y, rows[index], index == welcome.chosen, shared);
        }
    }
    super::sheet::more_marks(
        canvas,
        Rect { width: body.width.saturating_sub(1), ..body },
        layout.scroll > 0,
        layout.more_below,
    );
    let hint = hint(rows[welcome.chosen], shared);
    if text::width(&hint) <= layout.hint.width.into() {
        canvas.centre(layout.hint, &[(hint, Tone::Text)]);
    }
    let room = usize::from(layout.source.width).saturating_sub("Settings: ".len());
    let source = shared
        .config
        .path()
        .map_or("the defaults".into(), |path| text::tail(&text::show_path(path), room));
    canvas.centre(layout.source, &[(format!("Settings: {source}"), Tone::Quiet)]);
}

fn title(canvas: &mut Canvas, area: Rect) {
    if area.height == 1 || canvas.glyphs == Glyphs::Ascii {
        let spans: Vec<_> = WORDS
            .iter()
            .flat_map(|&(word, tone)| [(" ".into(), tone), (word.into(), tone)])
            .skip(1)
            .collect();
        return canvas.centre(Rect { y: area.bottom() - 1, ..area }, &spans);
    }
    let lines: Vec<_> = ART.lines().collect();
    let words: Vec<_> = lines.split(|line| line.is_empty()).collect();
    let width = |word: &[&str]| {
        word.iter().map(|line| line.chars().count() as u16).max().unwrap_or(0) + WORD_GAP
    };
    let mut x =
        (area.width + WORD_GAP).saturating_sub(words.iter().map(|word| width(word)).sum()) / 2;
    for (word, (_, tone)) in words.into_iter().zip(WORDS) {
        for (y, line) in (area.y..).zip(word) {
            (x..).zip(line.chars()).for_each(|(x, glyph)| canvas.put(x, y, glyph, tone));
        }
        x += width(word);
    }
}

fn row(canvas: &mut Canvas, layout: &MenuLayout, y: u16, row: Row, chosen: bool, shared: &Shared) {
    let [pointer_x, label_x, value_x] = layout.columns();
    let (tone, trim) =
        if chosen { (Tone::Accent, Tone::Accent) } else { (Tone::Text, Tone::Quiet) };
    if chosen {
        canvas.put(pointer_x, y, '>', tone);
    }
    if let Some(key) = row.key() {
        canvas.put(pointer_x + 2, y, key, trim);
    }
    let end = canvas.text(label_x, y, &row.label(), tone);
    match row {
        Row::Play(mark) => {
            _ = canvas.text(end.saturating_sub(1), y, &mark.to_string(), mark.into());
        }
        Row::Setting(setting) => {
            let room = layout.body.right().saturating_sub(value_x + 4);
            let value = text::tail(&setting.value(shared.settings()), room.into());
            canvas.spans(value_x, y, &[("< ".into(), trim), (value, tone), (" >".into(), trim)]);
        }
        _ => {}
    }
}

fn hint(row: Row, shared: &Shared) -> String {
    let settings = shared.settings();
    match row {
        Row::Continue => shared.unfinished.as_ref().map_or_else(String::new, |session| {
            let moves = text::count(session.game.moves().len() as u64, "move");
            let stage =
                words::match_progress(session).map_or(String::new(), |stage| format!(" {stage}."));
            format!("{}, after {moves}.{stage}", words::contest(session))
        }),
        Row::Play(_) | Row::Setting(Setting::Board) => {
            format!("{}.", words::goal(settings.rules()))
        }
        Row::Instructions => "The rules, the keys, and how to win.".into(),
        Row::Exit => String::new(),
        Row::Setting(Setting::Opponent) => match settings.opponent {
            Opponent::Computer => "You against the computer.",
            Opponent::Friend => "Two players at one keyboard.",
            Opponent::Watch => "The computer plays both sides.",
        }
        .into(),
        Row::Setting(Setting::Difficulty) => match settings.difficulty {
            _ if settings.strategy == StrategyName::Random => "The random strategy has no levels.",
            Difficulty::PERFECT => "It plays the best that it can.",
            level if level >= Difficulty::HARD => "It always blocks, but can be forked.",
            level if level >= Difficulty::MEDIUM => "It blocks most threats, and sees some forks.",
            _ => "It often misses your threats.",
        }
        .into(),
        Row::Setting(Setting::Theme) => "The colours.".into(),
        Row::Stats => "Your record, and your recent games.".into(),
    }
}
