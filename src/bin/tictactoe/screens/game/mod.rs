//! The Game screen, on which a game is played. The session owns the game itself.
//!
//! This file handles input and the timing of the computer's move, and `coaching.rs` the tips.

mod coaching;
mod view;

use std::time::Duration;

use coaching::Coaching;
use ratatui::layout::Position;
use tictactoe::Cell;

use super::{Component, Message};
use crate::context::{Context, MARK_TIME, PassThrough, Request, Subject, Transition};
use crate::jobs::JobState;
use crate::round::Refusal;
use crate::session::{Command, ComputerError, Event};
use crate::widgets::keymap::{Binding, Intent};
use crate::widgets::{Cursor, GameLayout, keymap};
use crate::words::playback::{self, Frame};

/// The screen on which the session's current game is played.
#[derive(Clone)]
pub struct GameScreen {
    pub cursor: Cursor,
    pub coaching: Coaching,
    /// The job for the computer's move. Its result is a move waiting for the move delay to pass, or
    /// the error that stopped the game.
    pub computer_move: JobState<Result<Cell, ComputerError>>,
    /// The message explaining why the last key was rejected.
    pub refusal: Option<String>,
    /// The time at which the last mark was placed, or `None` if it should not be animated.
    placed_at: Option<Duration>,
    /// The earliest time at which the computer's move may be played, after the move delay.
    earliest_move_at: Duration,
}

impl GameScreen {
    pub fn new(context: Context) -> Self {
        Self {
            cursor: Cursor::new(&context.round().game),
            coaching: Coaching::default(),
            computer_move: JobState::NotRequested,
            refusal: None,
            placed_at: None,
            earliest_move_at: context.now(),
        }
    }

    /// Resets the computer's move, the cursor and the coaching after the position has changed.
    fn refresh(&mut self, context: Context) {
        self.computer_move = JobState::NotRequested;
        self.cursor.follow(&context.round().game);
        self.coaching.refresh(context);
    }

    fn on_intent(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let round = context.round();
        self.refusal = None;
        match intent {
            Intent::Restart if context.reconnect_label().is_some() => Transition::Reconnect.into(),
            Intent::Tip | Intent::Spots | Intent::Restart if round.seats.has_remote() => {
                self.refusal = Some(context.narrator(&round.game).refusal(Refusal::WithAFriend));
                Vec::new()
            }
            Intent::Tip | Intent::Spots => self.consult_coach(intent, context),
            Intent::Undo => Request::Command(Command::Undo).into(),
            Intent::Help => Transition::Instructions(Subject::Board(round.game.variant())).into(),
            Intent::Restart if round.is_committed() && !self.has_stopped() => {
                let wordings = ["Give up? It counts as a loss.".into(), "Give up?".into()];
                Request::ask(wordings, Request::Command(Command::Resign).into()).into()
            }
            Intent::Restart if round.has_player_moved && !round.game.moves().is_empty() => {
                let question = "Discard this game?";
                let changes = context.next_game().into_iter().flatten();
                let wordings = changes.map(|change| format!("{question}\n{change}"));
                let wordings: Vec<_> = wordings.chain([question.into()]).collect();
                Request::ask(wordings, Transition::RestartGame.into()).into()
            }
            Intent::Restart => Transition::RestartGame.into(),
            Intent::Back if self.cursor.typed.is_none() => Transition::Welcome.into(),
            _ => self.move_or_place(intent, context),
        }
    }

    fn consult_coach(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        match (intent, self.tip_frames(context)) {
            (Intent::Tip, Some(frames)) => return context.play(frames, PassThrough::Quit),
            (Intent::Tip, None) => self.coaching.ask_for_tip(context),
            _ => self.coaching.toggle_spots(context),
        }
        Request::Command(Command::ConsultCoach).into()
    }

    /// Passes `intent` to the cursor, and returns a request to place a mark if it selects a cell on
    /// the player's turn while the board fits the terminal. Stores any error in `refusal`.
    fn move_or_place(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let game = &context.round().game;
        match self.cursor.handle(intent, game, context.settings().keypad) {
            Ok(Some(cell)) if context.session().is_local_turn() && is_visible(context) => {
                self.cursor.rest_on(cell, game);
                return Request::Command(Command::Place(cell)).into();
            }
            Ok(_) => {}
            Err(why) => self.refusal = Some(why),
        }
        Vec::new()
    }

    fn on_event(&mut self, event: &Event, context: Context) {
        match event {
            Event::Moved { mark, .. } => {
                if context.round().seats.is_local(*mark) {
                    self.coaching.after_own_move(context);
                }
                self.placed_at = Some(context.now());
                self.refresh(context);
            }
            Event::TakenBack { .. } => {
                self.coaching.feedback = JobState::NotRequested;
                self.placed_at = None;
                self.refresh(context);
            }
            Event::Think(turn) => {
                let turn = turn.clone();
                let thinking = context.spawn_within(context.move_time(), move |limits, reply| {
                    reply(turn.clone().take(limits.clone()));
                });
                self.computer_move = thinking.into();
                self.earliest_move_at = context.now() + context.settings().move_delay.duration();
            }
            _ => {}
        }
    }

    /// Returns the frames that play out the coach's current tip move by move, or `None` if there is
    /// no tip or it has nothing to show beyond its one move.
    fn tip_frames(&self, context: Context) -> Option<Vec<Frame>> {
        let JobState::Ready(tip) = &self.coaching.tip else { return None };
        let frames = playback::of_tip(&context.round().game, tip, context.settings().keypad);
        (!frames.is_empty()).then_some(frames)
    }

    /// Returns whether a computer player has failed, so that the game cannot continue.
    pub fn has_stopped(&self) -> bool {
        matches!(self.computer_move, JobState::Ready(Err(_)))
    }

    /// Returns when to play the computer's move, or `None` if it is not ready or the board is out
    /// of view: too big for the terminal, or behind a question or playback.
    fn move_due(&self, context: Context) -> Option<Duration> {
        let is_ready = matches!(self.computer_move, JobState::Ready(Ok(_)));
        let is_held = context.question().is_some() || context.playback().is_some();
        (is_ready && !is_held && is_visible(context)).then_some(self.earliest_move_at)
    }
}

fn cell_at(at: Position, context: Context) -> Option<Cell> {
    GameLayout::new(context.size(), context.round().game.variant()).ok()?.board.cell_at(at)
}

fn is_visible(context: Context) -> bool {
    GameLayout::new(context.size(), context.round().game.variant()).is_ok()
}

impl Component for GameScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
        if self.has_stopped() {
            return vec![keymap::RESTART, keymap::HELP, keymap::BACK, keymap::QUIT, keymap::OTHER];
        }
        let seated = !context.round().seats.is_watched()
            && is_visible(context)
            && context.session().is_link_up();
        let mut bindings = self.cursor.bindings(&context.round().game, context.size().width);
        if self.cursor.typed.is_some() {
            bindings.extend([keymap::QUIT, keymap::OTHER]);
            return bindings;
        }
        let is_local = context.round().check_is_local().is_ok();
        let can_undo = seated && context.round().allows_take_backs(context.settings());
        // With take-backs on, the footer has one entry too many, so drop the obvious arrow keys.
        if can_undo {
            bindings[0].rank = 8;
        }
        bindings = bindings.into_iter().map(|binding| binding.shown_if(seated)).collect();
        bindings.extend([
            if self.tip_frames(context).is_some() {
                keymap::TIP.with_footer("show me", 1)
            } else {
                keymap::TIP.shown_if(is_local)
            },
            keymap::SPOTS.with_footer("hide spots", 2).shown_if(self.coaching.spots.is_wanted()),
            keymap::UNDO.shown_if(can_undo),
            match context.reconnect_label() {
                Some(word) => keymap::RESTART.with_footer(word, 1),
                None if context.round().is_committed() => keymap::GIVE_UP,
                None => keymap::RESTART.shown_if(is_local),
            },
            keymap::HELP,
            keymap::BACK,
            keymap::QUIT,
            keymap::OTHER,
        ]);
        bindings
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        match message {
            Message::Intent(intent) => return self.on_intent(intent, context),
            Message::Click(at) => {
                if let Some(cell) = cell_at(at, context) {
                    return self.on_intent(Intent::Place(cell), context);
                }
            }
            Message::Hover(at) => self.cursor.hover(cell_at(at, context), &context.round().game),
            Message::Refused(why) => self.refusal = Some(why.into()),
            Message::Event(event) => self.on_event(event, context),
            Message::Reply(reply) => {
                self.computer_move.receive(reply);
                self.coaching.receive(reply, context);
            }
            Message::Tick => {
                if let JobState::Ready(Ok(cell)) = self.computer_move
                    && self.move_due(context).is_some_and(|due| due <= context.now())
                {
                    return Request::Command(Command::ComputerMove(cell)).into();
                }
            }
            Message::Opened | Message::Wheel(_) | Message::Paste(_) => {}
        }
        Vec::new()
    }

    fn wake_at(&self, context: Context) -> Option<Duration> {
        context
            .next_frame(self.placed_at, MARK_TIME)
            .into_iter()
            .chain(self.move_due(context))
            .min()
    }
}
