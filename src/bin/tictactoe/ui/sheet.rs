//! The screens that are a page of text: Instructions and Stats.

use ratatui::layout::Rect;

use crate::app::{Instructions, Shared, StatsPage};
use crate::layout::SheetLayout;
use crate::page::Page;
use crate::theme::Tone;

use super::canvas::Canvas;

pub fn instructions(canvas: &mut Canvas, instructions: &Instructions, shared: &Shared) {
    let layout = SheetLayout::new(shared.size);
    sheet(canvas, layout, "Instructions", &instructions.page(shared), instructions.scroll, None);
    let mut prompt = instructions.mark().map_or_else(Vec::new, |mark| {
        vec![
            ("Play as < ".into(), Tone::Text),
            (mark.to_string(), mark.into()),
            (" >  ".into(), Tone::Text),
        ]
    });
    let way_on = if prompt.is_empty() { " to go back to the game" } else { " to start" };
    let press = if shared.size.width < 34 { "" } else { "Press " };
    prompt.extend([
        (press.into(), Tone::Text),
        ("Y".into(), Tone::Accent),
        (way_on.into(), Tone::Text),
    ]);
    canvas.centre(layout.prompt, &prompt);
}

pub fn stats(canvas: &mut Canvas, stats: &StatsPage, shared: &Shared) {
    sheet(
        canvas,
        SheetLayout::new(shared.size),
        "Stats",
        &stats.page(shared),
        stats.scroll,
        Some(stats.chosen),
    );
}

fn sheet(
    canvas: &mut Canvas,
    layout: SheetLayout,
    heading: &str,
    page: &Page,
    scroll: usize,
    chosen: Option<usize>,
) {
    let (body, first) = (layout.body, layout.first_line(scroll, page.lines.len()));
    canvas.text(
        layout.heading.x,
        layout.heading.y,
        &"─".repeat(layout.heading.width.into()),
        Tone::Grid,
    );
    canvas.centre(layout.heading, &[(format!(" {heading} "), Tone::Strong)]);
    let pointer = chosen.and_then(|_| page.lines.iter().position(|line| line.item == chosen));
    for (y, (index, line)) in (body.y..body.bottom()).zip(page.lines.iter().enumerate().skip(first))
    {
        let is_chosen = chosen.is_some() && line.item == chosen;
        let spans = line
            .spans
            .iter()
            .map(|(text, tone)| (text.clone(), if is_chosen { Tone::Accent } else { *tone }));
        canvas.spans(body.x, y, &spans.collect::<Vec<_>>());
        if pointer == Some(index) {
            canvas.put(body.x, y, '>', Tone::Accent);
        }
    }
    more_marks(canvas, body, first > 0, first + usize::from(body.height) < page.lines.len());
}

/// Shows, just to the right of `body`, that there is more above it or below it.
pub fn more_marks(canvas: &mut Canvas, body: Rect, above: bool, below: bool) {
    for (more, y, glyph) in [(above, body.y, '▴'), (below, body.bottom().saturating_sub(1), '▾')]
    {
        if more && body.height > 0 {
            canvas.put(body.right(), y, glyph, Tone::Accent);
        }
    }
}
