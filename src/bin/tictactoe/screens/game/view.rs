//! Rendering of the Game screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tictactoe::Cell;
use tictactoe::coach::{self, Analysis};
use tictactoe::variant::Game;

use super::GameScreen;
use crate::context::{MARK_TIME, View};
use crate::jobs::JobState;
use crate::net::PeerState;
use crate::round::is_poor;
use crate::theme::Tone;
use crate::widgets::{BoardView, Caption, board_layout, cursor_place};
use crate::words;
use crate::words::continuation::Continuation;
use crate::words::{Narrator, advice, critique, glossary};

impl Widget for View<'_, GameScreen> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let View { screen, context, look } = self;
        let round = context.round();
        let game = &round.game;
        let Some(layout) = board_layout(game.variant(), look, area, buf) else {
            let briefest = context.question().and_then(<[_]>::last);
            return briefest
                .map(|question| look.centred(question, Tone::Warning))
                .render(area, buf);
        };
        self.render_players(layout, buf);
        if self.render_playback(words::IMAGINED, layout, buf) {
            return;
        }
        let mut board = BoardView {
            cursor: (!round.seats.is_watched()
                && context.session().is_link_up()
                && !screen.has_stopped())
            .then_some(screen.cursor.cell),
            shows_target: round.is_local_turn(),
            chosen_board: screen.cursor.chosen_board(game),
            drawn: context.animation(screen.placed_at, MARK_TIME),
            ..BoardView::new(game, layout.board, context.settings().keypad, look)
        };
        let mut caption = Caption::new(look.span(words::turn(round), game.to_move().into()), look);
        if board.cursor.is_some() {
            caption.status.extend(cursor_place(&screen.cursor, game, context.narrator(game), look));
        }
        caption.fitting(context.question().unwrap_or_default(), Tone::Warning);
        if let JobState::Ready(Err(cause)) = &screen.computer_move {
            caption.status = look.centred("The game has stopped", Tone::Warning);
            caption.note(format!("Sorry, {cause}."), Tone::Warning);
        }
        if let Some(remote) = context.session().friend() {
            if !context.session().is_link_up() {
                let status = if matches!(remote.peer_state, PeerState::Gone(_)) {
                    "The game is over"
                } else {
                    "The game is paused"
                };
                caption.status = look.centred(status, Tone::Strong);
            }
            caption.add_peer_state(remote);
        }
        if let Some(refusal) = &screen.refusal {
            caption.note(refusal, Tone::Warning);
        }
        self.add_coaching(&mut board, &mut caption);
        if words::is_dead(game) {
            caption.note(words::DEAD_GAME, Tone::Text);
        }
        if round.is_local_turn()
            && context.session().is_link_up()
            && let Some(note) = destination(screen.cursor.cell, game, context.narrator(game))
        {
            caption.note(note, Tone::Text);
        }
        board.render(area, buf);
        caption.render(layout.caption, buf);
    }
}

impl View<'_, GameScreen> {
    fn add_coaching(&self, board: &mut BoardView, caption: &mut Caption) {
        let coaching = &self.screen.coaching;
        let game = &self.context.round().game;
        let narrator = self.context.narrator(game);
        match (&coaching.tip, &coaching.feedback) {
            (JobState::Waiting(_), _) => caption.note("Looking for a tip…", Tone::Quiet),
            (JobState::Ready(tip), _) => {
                board.overlay.add_tip(tip);
                if words::is_dead(game) {
                    return caption.note("Any move draws: nobody can make a line now.", Tone::Text);
                }
                // Don't number the tip's follow-up moves on the board while the empty cells show
                // the coach's verdicts, because unproven cells are labelled with numbers too.
                let continuation = Continuation::of_advice(game, &tip.sequence)
                    .filter(|_| !coaching.spots.is_wanted());
                let wordings = board
                    .overlay
                    .add_continuation(continuation, narrator.tip_wordings(tip, game.to_move()));
                let is_first = coaching.term_defined_at == Some(game.moves().len())
                    && glossary::is_in_tip(tip);
                caption.fitting(
                    if is_first { narrator.with_meaning(wordings) } else { wordings },
                    Tone::Text,
                );
            }
            (JobState::NotRequested, JobState::Ready(judged)) => {
                board.overlay.numbers_taken_spots = true;
                caption.note(
                    critique::feedback(judged, narrator),
                    if is_poor(judged) { Tone::Warning } else { Tone::Strong },
                );
            }
            (JobState::NotRequested, JobState::Waiting(_)) => {
                caption.note("Checking your move…", Tone::Quiet);
            }
            (JobState::NotRequested, JobState::NotRequested) => {}
        }
        if !coaching.spots.is_wanted() {
            return;
        }
        if game.variant().win_length() > 3 && !caption.has_note() {
            let threats = coach::threats(game);
            board.overlay.add_threats(&threats);
            if let Some(threat) = threats.first() {
                caption.note(format!("{}.", narrator.threat(threat, game)), Tone::Text);
            }
        }
        if let JobState::Ready(analysis) = &coaching.spots {
            board.overlay.add_spots(advice::notable(&analysis.spots), game.variant());
            caption.fitting(legend(analysis, board.layout.scale.cell.width, narrator), Tone::Text);
        } else {
            caption.note(words::AWAITING_SPOTS, Tone::Quiet);
        }
    }
}

/// Returns a sentence naming the Ultimate board that a move on `cell` sends the opponent to, or
/// `None` if the move is illegal or ends the game, or the game is not Ultimate.
fn destination(cell: Cell, game: &Game, narrator: Narrator) -> Option<String> {
    let mut after = game.clone();
    if after.play(cell).is_err() {
        return None;
    }
    Some(format!("This spot sends {} to {}.", after.to_move(), narrator.target_board(&after)?))
}

/// Returns the caption for the coach's verdicts on the empty cells: the best moves if only some are
/// labelled, or else a key to the abbreviations used in cells `width` columns wide. Empty if none
/// is needed.
fn legend(analysis: &Analysis, width: u16, narrator: Narrator) -> Vec<String> {
    let notable = advice::notable(&analysis.spots);
    match width {
        _ if notable.len() < analysis.spots.len() => {
            vec![format!("Best: {}", narrator.spots(notable))]
        }
        1 => vec!["W: win. D: draw. L: loss".into()],
        ..9 => vec!["W2: win in 2. D: draw. L: loss".into()],
        _ => Vec::new(),
    }
}
