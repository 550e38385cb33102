//! The Game screen.

use tictactoe::Cell;
use tictactoe::coach::{Spot, Verdict};

use crate::app::{Asked, MARK_TIME, Playing, Question, Shared};
use crate::page::Span;
use crate::play::{advice, words};
use crate::theme::Tone;

use super::board::BoardView;
use super::canvas::Canvas;
use super::notices::board_layout;
use super::{caption, players};

/// Every spot is labelled where there are no more than this, and all are proven.
const LABEL_ALL: usize = 25;
const LABEL_BEST: usize = 3;

pub fn draw(canvas: &mut Canvas, playing: &Playing, shared: &Shared) {
    let (session, keypad) = (&playing.session, shared.settings().keypad);
    let (game, rules) = (&session.game, session.game.rules());
    let Some(layout) = board_layout(canvas, rules) else {
        let question =
            playing.question.map(|question| (question_text(question).into(), Tone::Warning));
        return canvas.centre(canvas.area(), question.as_slice());
    };
    let name = |cell| keypad.name(rules, cell);
    let mut view = BoardView {
        cursor: (!session.seats.is_watched()).then_some(playing.cursor),
        preview: playing.takes_input(),
        drawn: shared.progress(playing.placed_at, MARK_TIME),
        ..BoardView::of(game, keypad)
    };
    let mut notes: Vec<Span> = Vec::new();
    notes.extend(playing.question.map(|question| (question_text(question).into(), Tone::Warning)));
    notes.extend(playing.refusal.clone().map(|refusal| (refusal, Tone::Warning)));
    match &playing.tip {
        Asked::No => {}
        Asked::Waiting => notes.push(("Looking for a tip…".into(), Tone::Quiet)),
        Asked::Got(tip) => {
            view.tip = Some(tip);
            notes.push((advice::tip(tip, game.to_move(), name), Tone::Text));
        }
    }
    match &playing.spots {
        Asked::No => {}
        Asked::Waiting => notes.push(("Working out the spots…".into(), Tone::Quiet)),
        Asked::Got(analysis) => {
            view.spots = labelled(&analysis.spots);
            notes.extend(
                legend(&analysis.spots, layout.board.pitch, name)
                    .map(|legend| (legend, Tone::Text)),
            );
        }
    }
    view.draw(canvas, layout.board);
    players::draw(canvas, layout.surround, session);
    let mut status = vec![(words::turn(session), game.to_move().into())];
    if !rules.has_spot_numbers() && view.cursor.is_some() {
        status.push((format!("  {:3}", name(playing.cursor)), Tone::Quiet));
    }
    caption::draw(canvas, layout.caption, status, &notes);
}

fn question_text(question: Question) -> &'static str {
    match question {
        Question::Restart => "Discard this game? (y/n)",
        Question::Leave => "Not saved. Leave anyway? (y/n)",
        Question::Quit => "Not saved. Quit anyway? (y/n)",
    }
}

fn labels_all(spots: &[Spot]) -> bool {
    spots.len() <= LABEL_ALL && spots.iter().all(|spot| spot.verdict != Verdict::Unproven)
}

fn labelled(spots: &[Spot]) -> &[Spot] {
    if labels_all(spots) { spots } else { &spots[..LABEL_BEST.min(spots.len())] }
}

/// Spells out what the labels have no room to say.
fn legend(spots: &[Spot], pitch: u16, name: impl Fn(Cell) -> String) -> Option<String> {
    if labels_all(spots) {
        let key =
            if pitch == 1 { "W: win. D: draw. L: loss" } else { "W2: win in 2. D: draw. L: loss" };
        return (pitch < super::board::WORDS_FROM).then(|| key.into());
    }
    let entry = |spot: &Spot| match spot.verdict {
        Verdict::Unproven => format!("{} (a guess)", name(spot.cell)),
        verdict => format!("{} {}", name(spot.cell), advice::verdict(verdict)),
    };
    Some(format!("Best: {}", labelled(spots).iter().map(entry).collect::<Vec<_>>().join(", ")))
}
