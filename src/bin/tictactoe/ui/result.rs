//! The Result screen: the finished board, with the result just below it.

use crate::app::{Finished, MARK_TIME, STRIKE_TIME, Shared};
use crate::page::Span;
use crate::play::{self, Seats, advice, words};
use crate::theme::Tone;

use super::board::BoardView;
use super::canvas::{Canvas, width};
use super::notices::board_layout;
use super::{caption, players};

pub fn draw(canvas: &mut Canvas, finished: &Finished, shared: &Shared) {
    let Finished { session, outcome, ended_at, .. } = finished;
    let (game, seats, keypad) = (&session.game, session.seats, shared.settings().keypad);
    let mut status =
        vec![(words::headline(seats, *outcome), outcome.winner().map_or(Tone::Strong, Tone::from))];
    if let Some(title) = words::title(seats, *outcome) {
        status.extend([(" · ".into(), Tone::Quiet), (title.into(), Tone::Strong)]);
    }
    let Some(layout) = board_layout(canvas, game.rules()) else {
        return canvas.centre(canvas.area(), &status);
    };
    let [drawn, struck] = [MARK_TIME, STRIKE_TIME].map(|length| shared.progress(*ended_at, length));
    BoardView { drawn, struck, ..BoardView::of(game, keypad) }.draw(canvas, layout.board);
    players::draw(canvas, layout.surround, session);

    let area = layout.caption;
    let mut notes: Vec<Span> =
        finished.refusal.map(|why| (why.into(), Tone::Warning)).into_iter().collect();
    if let Some(result) = words::match_result(session) {
        let result = [(" · ".into(), Tone::Quiet), (result, Tone::Line)];
        if width(&status) + width(&result) <= area.width {
            status.extend(result);
        } else {
            notes.push(result[1].clone());
        }
    }
    if words::standing(seats, *outcome) == Some(2) {
        let wordings =
            ["Good try! Press r for another go, or v to see why.", "Good try! r for another go."];
        notes.push((caption::fitting(area, wordings.map(Into::into)), Tone::Text));
    }
    notes.extend(play::next_step(session, finished.run_of_wins).map(|step| (step, Tone::Line)));
    // The outcome never changed after the last mistake, and the coach comes to that one first.
    let (moves, earlier) = (&finished.reviewed, finished.unreviewed());
    match moves.iter().rposition(|played| played.judgement().is_mistake()) {
        Some(index) => {
            let spot = keypad.name(game.rules(), moves[index].cell);
            let wordings = advice::turning_point(seats, &moves[index], earlier + index + 1, &spot);
            notes.push((caption::fitting(area, wordings), Tone::Text));
        }
        None if earlier == 0 && !moves.is_empty() => {
            notes.push((advice::no_mistake(Seats::Friends, moves).into(), Tone::Text));
        }
        None => {}
    }
    caption::draw(canvas, area, status, &notes);
}
