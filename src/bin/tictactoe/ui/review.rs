//! The Review screen.

use ratatui::layout::Rect;
use tictactoe::Cell;
use tictactoe::coach::{Judgement, ReviewedMove};

use crate::app::{Reviewing, Shared};
use crate::layout::{Surround, scroll_to};
use crate::page::Span;
use crate::play::{advice, words};
use crate::theme::Tone;
use crate::util::text;

use super::board::BoardView;
use super::canvas::Canvas;
use super::caption;
use super::notices::board_layout;

pub fn draw(canvas: &mut Canvas, reviewing: &Reviewing, shared: &Shared) {
    let (session, keypad) = (&reviewing.finished.session, shared.settings().keypad);
    let (rules, total) = (session.game.rules(), session.game.moves().len());
    let Some(layout) = board_layout(canvas, rules) else { return };
    let name = |cell| keypad.name(rules, cell);
    let (Surround::Panels([heading, _]) | Surround::Header(heading)) = layout.surround;
    let mut title = vec![("Review".into(), Tone::Strong)];

    let Some((moves, index)) = reviewing.in_view() else {
        canvas.centre(heading, &title);
        BoardView::of(&session.game, keypad).draw(canvas, layout.board);
        let done = reviewing.finished.reviewed.len();
        let filled = 20 * done / total.max(1);
        let bar = format!("{}{}", "█".repeat(filled), "░".repeat(20 - filled));
        let status = vec![(format!("Reviewing: {done} of {total} moves"), Tone::Text)];
        return caption::draw(canvas, layout.caption, status, &[(bar, Tone::Quiet)]);
    };
    let played = &moves[index];
    // The better move is shown on the board as it was before the move that was played.
    let game = session.game.rewound(index + usize::from(!reviewing.revealed));
    let tip = reviewing.revealed.then_some(&played.best);
    BoardView { tip, ..BoardView::of(&game, keypad) }.draw(canvas, layout.board);

    if let Surround::Panels([left, right]) = layout.surround {
        let about =
            [words::contest(session), words::headline(session.seats, reviewing.finished.outcome)];
        let lines = about.iter().flat_map(|line| text::wrap(line, left.width.into()));
        for (y, line) in (left.y + 2..).zip(lines) {
            canvas.centre(Rect { y, ..left }, &[(line, Tone::Quiet)]);
        }
        list(canvas, right, moves, index, name);
    } else {
        title.push((format!("  {} of {total}", index + 1), Tone::Quiet));
    }
    canvas.centre(heading, &title);

    let who = words::name(session.seats, played.mark);
    let status = vec![(
        format!("Move {}: {who} played {}", index + 1, name(played.cell)),
        played.mark.into(),
    )];
    let mut notes: Vec<Span> = Vec::new();
    if let Some(tip) = tip {
        notes.push((advice::tip(tip, played.mark, name), Tone::Text));
    } else if played.judgement().is_mistake() {
        notes.push((format!("It {}.", advice::judgement(played)), Tone::Warning));
        let wordings = [
            "Can you find a better move? Enter tries again, and t shows it.",
            "Enter retries, t shows better",
        ];
        notes.push((caption::fitting(layout.caption, wordings.map(Into::into)), Tone::Text));
    } else {
        notes.push((format!("It {}.", advice::judgement(played)), Tone::Text));
    }
    if advice::first_mistake(session.seats, moves).is_none() {
        notes.push((advice::no_mistake(session.seats, moves).into(), Tone::Line));
    }
    caption::draw(canvas, layout.caption, status, &notes);
}

/// The moves around the one in view, with the mistakes of both sides marked.
fn list(
    canvas: &mut Canvas,
    area: Rect,
    moves: &[ReviewedMove],
    index: usize,
    name: impl Fn(Cell) -> String,
) {
    let height = usize::from(area.height);
    let first = scroll_to(index..index + 1, index.saturating_sub(height / 2), height, moves.len());
    let digits = moves.len().to_string().len();
    let names = moves.iter().map(|played| name(played.cell).len()).max().unwrap_or(0);
    for (y, (number, played)) in (area.y..area.bottom()).zip(moves.iter().enumerate().skip(first)) {
        let (pointer, tone) = if number == index { ('>', Tone::Accent) } else { (' ', Tone::Text) };
        let note = match played.judgement() {
            Judgement::Lost => "lost",
            Judgement::MayHaveLost => "lost?",
            Judgement::MissedWin => "missed",
            Judgement::MayHaveMissedWin => "miss?",
            _ => "",
        };
        let spans = [
            (
                format!("{pointer}{:digits$}. ", number + 1),
                if number == index { tone } else { Tone::Quiet },
            ),
            (played.mark.to_string(), played.mark.into()),
            (format!(" {:names$} ", name(played.cell)), tone),
            (note.into(), Tone::Warning),
        ];
        canvas.spans(area.x, y, &spans);
    }
}
