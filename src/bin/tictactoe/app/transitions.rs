//! Every way from one screen to another: Welcome → Instructions → Game → Result, and those beside.

use super::{App, Screen};
use crate::config::{Choice, Opponent};
use crate::net::Call;
use crate::round::Round;
use crate::screens::analysis::AnalysisScreen;
use crate::screens::game::GameScreen;
use crate::screens::instructions::InstructionsScreen;
use crate::screens::learn::LearnScreen;
use crate::screens::lobby::LobbyScreen;
use crate::screens::open::OpenScreen;
use crate::screens::result::ResultScreen;
use crate::screens::review::ReviewScreen;
use crate::screens::stats::StatsScreen;
use crate::screens::welcome::WelcomeScreen;
use crate::screens::{Go, Subject};
use crate::session::learn::Topic;
use crate::session::{Command, Event, NextStep};
use crate::shared::{Effect, Need, Shared};
use crate::words;

impl App {
    /// Goes where a screen has asked to, once the disk has given what that depends on.
    pub(super) fn go(&mut self, go: Go) {
        match go {
            Go::NewGame(_) | Go::Restart if self.lacks_level() => self.go_after(Need::Profile, go),
            Go::NewGame(_) | Go::Restart | Go::Puzzles(_) | Go::Next(_) => {
                self.go_after(Need::Config, go);
            }
            Go::Continue(slot) => self.go_after(Need::TakenUp(slot), go),
            _ => self.go_now(go),
        }
    }

    pub(super) fn go_now(&mut self, go: Go) {
        let App { stack, shared, .. } = self;
        match go {
            Go::Stay => {}
            Go::Back => stack.pop(),
            Go::Menu => {
                shared.perform(Command::Leave);
                stack.back_to_menu(WelcomeScreen::default());
            }
            Go::Quit => shared.effects.push(Effect::Quit),

            Go::Instructions => {
                stack
                    .push(InstructionsScreen::new(Subject::NextGame(shared.settings().mark, None)));
            }
            Go::Help(subject) => stack.push(InstructionsScreen::new(subject)),

            // The Game screen opens when the session says that there is a game.
            Go::NewGame(choices) => {
                // A game on another board, or against another opponent, leaves any position.
                if choices.iter().any(|choice| !matches!(choice, Choice::Mark(_))) {
                    shared.perform(Command::Leave);
                }
                for choice in &choices {
                    shared.choose(choice);
                }
                self.new_game(Command::NewGame);
            }
            Go::Restart => self.new_game(Command::Restart),
            Go::Continue(_) => {
                if let Some(offer) = shared.saves.offer.clone() {
                    shared.perform(Command::Continue(offer.round.into()));
                }
            }
            Go::Call(call) => {
                stack.replace_with(LobbyScreen::new(Some(&call)));
                shared.perform(Command::Call(call));
            }
            Go::Reconnect => match shared.session.friend().filter(|friend| !friend.can_rejoin()) {
                Some(friend) => {
                    let call = friend.call.clone();
                    self.go_now(Go::Call(call));
                }
                None => shared.perform(Command::Rejoin),
            },

            Go::Review(round) => stack.push(review(*round, shared)),
            Go::ReviewInstead(round) => {
                stack.pop();
                stack.push(review(*round, shared));
            }
            Go::ReviewResult(review, job) => {
                stack.push(ReviewScreen::under_way(shared.round().clone(), *review, job, shared));
            }
            Go::Analysis(job) => stack.push(AnalysisScreen::new(job, shared)),
            Go::Retry(trainer) => stack.push(LearnScreen::with(*trainer, shared)),

            Go::Lessons => stack.back_to_menu(WelcomeScreen::on_lessons(shared)),
            Go::Course(lesson) => {
                stack.back_to_menu(WelcomeScreen::on_lesson(lesson));
                stack.push(LearnScreen::course(lesson, shared));
            }
            Go::Lesson(lesson) => stack.push(LearnScreen::new(Topic::Lesson(lesson), shared)),
            Go::Puzzles(moves) => {
                stack.back_to_menu(WelcomeScreen::on_puzzles());
                stack.push(LearnScreen::new(
                    Topic::Puzzles(shared.settings().variant(), moves),
                    shared,
                ));
            }

            Go::Stats => stack.push(StatsScreen::new(shared)),
            Go::Next(step) => self.take_step(step),
            Go::NextInstead(step) => {
                stack.pop();
                self.go(Go::Next(step));
            }
            Go::Open(_) if shared.session.friend().is_some() => {
                shared.notice = Some("To open another game, leave your friend first.".into());
            }
            Go::Open(pasted) => stack.push(OpenScreen::new(pasted.as_deref(), shared)),
        }
    }

    fn take_step(&mut self, step: NextStep) {
        let App { stack, shared, .. } = self;
        match step {
            NextStep::Lesson(lesson) => self.go_now(Go::Lesson(lesson)),
            NextStep::Puzzle(variant) => {
                stack.push(LearnScreen::new(Topic::Puzzles(variant, None), shared));
            }
            NextStep::Harder(..) | NextStep::Easier(..) | NextStep::Auto(_) => {
                let choices = step.choices(shared.settings());
                self.go_now(Go::NewGame(choices));
            }
            // Its rules come first.
            NextStep::Board(_) => {
                let subject = Subject::NextGame(shared.settings().mark, Some(step));
                stack.push(InstructionsScreen::new(subject));
            }
        }
    }

    fn new_game(&mut self, command: Command) {
        let shared = &mut self.shared;
        match shared.settings().opponent {
            _ if shared.session.friend().is_some() || shared.round().score.is_mid_match() => {
                shared.perform(command);
            }
            Opponent::Host => self.go_now(Go::Call(Call::Host(None))),
            Opponent::Join => self.stack.replace_with(LobbyScreen::new(None)),
            Opponent::Computer | Opponent::Friend | Opponent::Watch => shared.perform(command),
        }
    }

    /// Goes where the game has gone.
    pub(super) fn follow(&mut self, event: &Event) {
        let App { stack, shared, .. } = self;
        match (event, shared.round().game.outcome()) {
            (Event::Opened | Event::TakenBack { was_over: true }, None) => {
                stack.replace_with(GameScreen::new(shared));
            }
            (Event::Opened, Some(outcome)) => {
                stack.replace_with(ResultScreen::new(outcome, None, shared));
            }
            (&Event::Ended(outcome), _) => {
                stack.replace_with(ResultScreen::new(outcome, Some(shared.now), shared));
                shared.effects.push(Effect::ReadConfig);
            }
            // A friend's move closes the instructions.
            (Event::Moved { .. }, _) => {
                return stack.unwind_to(|screen| matches!(screen, Screen::Game(_)));
            }
            _ => return,
        }
        self.deferred = None;
    }
}

/// A position with no moves has nothing to review, and goes straight to the analysis board.
fn review(round: Round, shared: &mut Shared) -> Screen {
    if let Some(result) = words::stated_result(&round) {
        let notes = shared.notice.take().map(|notes| format!(" {notes}")).unwrap_or_default();
        shared.notice = Some(result + &notes);
    }
    if !round.game.moves().is_empty() {
        return ReviewScreen::new(round, shared).into();
    }
    shared.study.turn_to(&round).go_to(&[]);
    AnalysisScreen::new(None, shared).into()
}
