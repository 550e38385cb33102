//! The Game screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tictactoe::Cell;
use tictactoe::coach::{Spot, Verdict};

use crate::app::{Asked, MARK_TIME, Playing, Question};
use crate::keymap::{NO, YES};
use crate::play::{advice, words};
use crate::theme::Tone;

use super::View;
use super::board::BoardView;
use super::caption::Caption;
use super::notices::board_layout;
use super::players::Players;

/// Every spot is labelled where there are no more than this, and all are proven.
const LABEL_ALL: usize = 25;
const LABEL_BEST: usize = 3;

impl Widget for View<'_, Playing> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen: playing, shared, look } = self;
        let (session, keypad) = (&playing.session, shared.settings().keypad);
        let (game, rules) = (&session.game, session.game.rules());
        let question = playing.question.map(question_text);
        let Some(layout) = board_layout(rules, look, area, buf) else {
            return question
                .map(|question| look.centred(question, Tone::Warning))
                .render(area, buf);
        };
        let name = |cell| keypad.name(rules, cell);
        let mut board = BoardView {
            cursor: (!session.seats.is_watched()).then_some(playing.cursor),
            preview: session.is_turn_here(),
            drawn: shared.animation(playing.placed_at, MARK_TIME),
            ..BoardView::new(game, layout.board, keypad, look)
        };
        let mut caption =
            Caption::new(look.span(words::turn(session), game.to_move().into()), look);
        if !rules.has_spot_numbers() && board.cursor.is_some() {
            caption
                .status
                .push_span(look.span(format!("  {:3}", name(playing.cursor)), Tone::Quiet));
        }
        if let Asked::Got(Err(cause)) = &playing.reply {
            caption.status = look.centred("The game has stopped", Tone::Warning);
            caption.note(format!("Sorry, {cause}."), Tone::Warning);
        }
        for warning in question.iter().chain(&playing.refusal) {
            caption.note(warning, Tone::Warning);
        }
        match &playing.tip {
            Asked::No => {}
            Asked::Waiting { .. } => caption.note("Looking for a tip…", Tone::Quiet),
            Asked::Got(tip) => {
                board.tip = Some(tip);
                caption.note(advice::tip(tip, game.to_move(), name), Tone::Text);
            }
        }
        match &playing.spots {
            Asked::No => {}
            Asked::Waiting { .. } => caption.note("Working out the spots…", Tone::Quiet),
            Asked::Got(analysis) => {
                board.spots = labelled(&analysis.spots);
                caption.fitting(
                    Vec::from_iter(legend(&analysis.spots, layout.board.pitch, name)),
                    Tone::Text,
                );
            }
        }
        board.render(area, buf);
        Players { session, surround: layout.surround, look }.render(area, buf);
        caption.render(layout.caption, buf);
    }
}

fn question_text(question: Question) -> String {
    let question = match question {
        Question::Restart => "Discard this game?",
        Question::Leave => "Not saved. Leave anyway?",
        Question::Quit => "Not saved. Quit anyway?",
    };
    format!("{question} {}", format!("({YES}/{NO})").to_lowercase())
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
