//! The Result screen: the final board, with the result just below it. This file handles input, and
//! `view.rs` chooses the caption.

mod view;

use std::time::Duration;

use ratatui::layout::Position;

use super::{Component, Message};
use crate::config::Opponent;
use crate::context::{Context, NewGame, Request, STRIKE_TIME, Setting, Step, Subject, Transition};
use crate::jobs::JobHandle;
use crate::learn::{self, Lesson};
use crate::player::NextStep;
use crate::round::{Ending, Review, ReviewUpdate};
use crate::session::Command;
use crate::strategies::Levels;
use crate::widgets::keymap::{self, Binding, Intent};
use crate::widgets::{Caption, GameLayout};

/// The time after the game ends during which Enter, clicks and arrow keys are ignored, because they
/// were probably meant for the board.
const ENTER_DELAY: Duration = Duration::from_millis(500);

/// The screen shown after a game ends: the final board, with the result below it.
#[derive(Clone)]
pub struct ResultScreen {
    ending: Ending,
    /// The game's review, which starts computing in the background when the game ends.
    pub review: Review,
    reviewing: JobHandle<ReviewUpdate>,
    /// The lesson that would have prevented this loss, if the game was lost and one applies.
    lesson: Option<&'static Lesson>,
    /// The time at which the game ended, measured from program start, or `None` if it was already
    /// over when it was opened. It times the final animation and the delay before Enter works.
    ended_at: Option<Duration>,
    /// The message explaining why the last key was rejected.
    refusal: Option<String>,
}

impl ResultScreen {
    pub fn new(ending: Ending, ended_at: Option<Duration>, context: Context) -> Self {
        Self {
            ending,
            review: Review::new(context.round()),
            reviewing: context.spawn_review(context.round().game.clone()),
            lesson: learn::lesson_for_loss(context.round()),
            ended_at,
            refusal: None,
        }
    }

    fn is_past_enter_delay(&self, context: Context) -> bool {
        self.ended_at.is_none_or(|at| context.now() >= at + ENTER_DELAY)
    }

    /// Returns the intent of a click at `at`, if any. A click on the suggested next step takes it,
    /// and one on the board or the result plays again.
    fn clicked(&self, at: Position, context: Context) -> Option<Intent> {
        let layout = GameLayout::new(context.size(), context.round().game.variant()).ok()?;
        let step = suggested_step(context);
        let step_row = step.and(Caption::step_row(layout.caption, context.next_game().is_some()));
        let intent = if step_row.is_some_and(|row| row.contains(at)) {
            Intent::Next
        } else {
            Intent::Confirm
        };
        let is_on_result = layout.board.area.contains(at) || layout.caption.contains(at);
        (is_on_result && self.is_past_enter_delay(context)).then_some(intent)
    }

    fn on_intent(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let round = context.round();
        self.refusal = None;
        match intent {
            Intent::Confirm if !self.is_past_enter_delay(context) => Vec::new(),
            Intent::Confirm | Intent::Restart if context.reconnect_label().is_some() => {
                Transition::Reconnect.into()
            }
            Intent::Confirm | Intent::Restart => Transition::NewGame(NewGame::default()).into(),
            Intent::Review if has_moves(context) => {
                Transition::ReviewOfResult(self.review.clone().into(), self.reviewing.clone())
                    .into()
            }
            Intent::Move(direction)
                if self.is_past_enter_delay(context) && can_change_level(context) =>
            {
                let step = Step::toward(direction);
                Request::Choose(Setting::Difficulty.cycle(context.config(), step)).into()
            }
            Intent::Copy => Request::Copy(round.to_record()).into(),
            Intent::Undo => Request::Command(Command::Undo).into(),
            Intent::Learn => {
                self.lesson.map_or(Vec::new(), |lesson| Transition::Lesson(lesson).into())
            }
            // Start the activity that the main menu suggests next, even if the Result screen shows
            // no suggestion.
            Intent::Next if !round.seats.has_remote() && !round.score.is_mid_match() => {
                context.take_next_step()
            }
            Intent::Help => Transition::Instructions(Subject::Result).into(),
            Intent::Back => Transition::Welcome.into(),
            _ => Vec::new(),
        }
    }
}

/// Returns whether the difficulty can be changed on the Result screen: the finished game and the
/// next are against a computer that has levels, and no match is in progress.
fn can_change_level(context: Context) -> bool {
    let (round, settings) = (context.round(), context.settings());
    round.seats.opponent() == Opponent::Computer
        && !round.score.is_mid_match()
        && settings.opponent == Opponent::Computer
        && settings.strategy.levels != Levels::Ignored
        && Setting::Difficulty.why_unused(settings).is_none()
}

/// Returns the next step suggested by this game's result, if any. A suggestion to change level is
/// dropped once the player has chosen a different level.
fn suggested_step(context: Context) -> Option<NextStep> {
    let round = context.round();
    let has_chosen =
        round.seats.computer().is_some_and(|bot| bot.level() != context.settings().difficulty);
    let step = context.profile().step_after(round, context.progress());
    step.filter(|step| !(has_chosen && matches!(step, NextStep::Harder(..) | NextStep::Easier(..))))
}

fn has_moves(context: Context) -> bool {
    !context.round().game.moves().is_empty()
}

/// Returns whether a match has just been decided and the next game starts another match.
fn starts_a_match(context: Context) -> bool {
    let next = context.session().preview(context.settings());
    context.round().score.is_decided() && next.is_none_or(|next| next.score.is_match())
}

impl Component for ResultScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
        let can_undo = context.round().allows_take_backs(context.settings());
        let step = suggested_step(context);
        let again = match (context.size().width < 40, context.round().score.is_mid_match()) {
            _ if !context.session().is_link_up() => context.reconnect_label().unwrap_or_default(),
            (true, _) => "again",
            (false, true) => "next game",
            (false, false) if starts_a_match(context) => "new match",
            (false, false) => "play again",
        };
        vec![
            keymap::SUBMIT.with_footer(again, 0),
            keymap::RESTART.shown_if(false),
            keymap::REVIEW.shown_if(has_moves(context)),
            keymap::LESSON
                .with_footer("lesson", 3)
                .shown_if(self.lesson.is_some() && step != self.lesson.map(NextStep::Lesson)),
            // This must come after the lesson binding, whose key `l` also means Right.
            keymap::LEFT_RIGHT.with_footer("level", 1).shown_if(can_change_level(context)),
            keymap::NEXT.shown_if(step.is_some()),
            keymap::COPY,
            keymap::UNDO.shown_if(can_undo),
            keymap::HELP.with_footer("help", 2),
            keymap::BACK.with_footer("menu", 1),
            keymap::QUIT,
        ]
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        match message {
            Message::Intent(intent) => return self.on_intent(intent, context),
            Message::Click(at) => {
                if let Some(intent) = self.clicked(at, context) {
                    return self.on_intent(intent, context);
                }
            }
            Message::Paste(text) => return Transition::Open(Some(text.into())).into(),
            Message::Refused(why) => self.refusal = Some(why.into()),
            Message::Reply(reply) => {
                if let Some(update) = self.reviewing.claim(reply) {
                    self.review.apply(update);
                }
            }
            _ => {}
        }
        Vec::new()
    }

    fn wake_at(&self, context: Context) -> Option<Duration> {
        context.next_frame(self.ended_at, STRIKE_TIME)
    }
}
