//! Every change of screen: Welcome → Instructions → Game → Result, and those beside them.
//!
//! Screens ask for most of these. Game and Result follow the session instead, since a move by the
//! computer or a friend changes them as well as a key does.

use tictactoe::variant::Game;

use super::{App, Effect, Screen};
use crate::analysis::Study;
use crate::config::{Choice, Opponent};
use crate::context::{NewGame, Subject, Transition};
use crate::learn::{Topic, Trainer};
use crate::net::Call;
use crate::player::NextStep;
use crate::round::Round;
use crate::screens::Message;
use crate::screens::analysis::AnalysisScreen;
use crate::screens::game::GameScreen;
use crate::screens::instructions::InstructionsScreen;
use crate::screens::learn::LearnScreen;
use crate::screens::lobby::LobbyScreen;
use crate::screens::open::OpenScreen;
use crate::screens::players::PlayersScreen;
use crate::screens::result::ResultScreen;
use crate::screens::review::ReviewScreen;
use crate::screens::stats::StatsScreen;
use crate::screens::welcome::WelcomeScreen;
use crate::session::{Command, Event};
use crate::words;

impl App {
    pub(super) fn transition(&mut self, transition: Transition) {
        self.state.question = None;
        self.state.playback = None;
        let context = self.state.context();
        match transition {
            Transition::Welcome => {
                self.pause_game();
                self.command(Command::Leave);
                self.stack.reset(WelcomeScreen::default());
            }
            Transition::Instructions(subject) => self.push(InstructionsScreen::new(subject)),
            Transition::Game => self.replace(GameScreen::new(context)),
            Transition::Result { ending, was_seen } => {
                self.replace(ResultScreen::new(ending, was_seen.then(|| context.now()), context));
            }
            Transition::Back => self.stack.pop(),
            Transition::Quit => {
                self.pause_game();
                self.effects.push(Effect::Quit);
            }

            Transition::NewGame(picked) => self.start_game(Command::NewGame, picked),
            Transition::RestartGame => self.start_game(Command::Restart, NewGame::default()),
            Transition::ContinueGame(shown) => match context.data().find(&shown) {
                Some(index) => {
                    let round = context.data().unfinished[index].round.clone();
                    self.command(Command::Continue(round.into()));
                }
                None => self.notify(words::NO_LONGER_SAVED),
            },

            Transition::Call(call) => {
                self.replace(LobbyScreen::new(Some(&call)));
                self.command(Command::Call(call));
            }
            Transition::Reconnect => match context.session().friend() {
                Some(host) if !host.can_rejoin() => {
                    self.transition(Transition::Call(host.call.clone()));
                }
                _ => self.command(Command::Rejoin),
            },

            Transition::Review(round) => self.open_review(*round),
            Transition::ReviewOfResult(review, job) => {
                self.push(ReviewScreen::under_way(context.round().clone(), *review, job));
            }
            Transition::Analysis(position) => self.open_analysis(&position),
            Transition::PlayOn(_) if context.session().friend().is_some() => {
                self.notify("To play on from here, leave your friend first.");
            }
            Transition::PlayOn(position) => self.command(Command::Practise(position)),
            Transition::Retry(trainer) => self.push(LearnScreen::new(*trainer, false, context)),

            Transition::Lessons => self.stack.reset(WelcomeScreen::on_lessons(context)),
            Transition::Course(lesson) => {
                self.stack.reset(WelcomeScreen::on_lesson(lesson));
                self.open_exercises(Topic::Lesson(lesson), true);
            }
            Transition::Lesson(lesson) => self.open_exercises(Topic::Lesson(lesson), false),
            Transition::Puzzles(moves) => {
                let topic = Topic::Puzzles(context.settings().variant(), moves);
                self.stack.reset(WelcomeScreen::on_puzzles());
                self.open_exercises(topic, false);
            }

            Transition::Stats => self.push(StatsScreen::new(context)),
            Transition::Players => self.push(PlayersScreen::default()),
            Transition::NextStep(step) => self.take_step(step),
            Transition::Open(_) if context.session().friend().is_some() => {
                self.notify("To open another game, leave your friend first.");
            }
            Transition::Open(pasted) => self.push(OpenScreen::new(pasted.as_deref(), context)),
        }
    }

    /// Shows Game or Result, as an event of the session calls for.
    pub(super) fn follow(&mut self, event: &Event) {
        match (event, self.state.session.round().ending()) {
            (Event::Opened | Event::TakenBack { was_over: true }, None) => {
                self.transition(Transition::Game);
            }
            (Event::Opened, Some(ending)) => {
                self.transition(Transition::Result { ending, was_seen: false });
            }
            (&Event::Ended(ending), _) => {
                self.transition(Transition::Result { ending, was_seen: true });
            }
            // A friend's move closes the instructions.
            (Event::Moved { .. }, _) => self.stack.unwind_to(Screen::shows_game),
            _ => {}
        }
    }

    /// Makes what was `picked` into menu choices, and gives the session `command`. Against Host or
    /// Join the lobby comes first.
    fn start_game(&mut self, command: Command, picked: NewGame) {
        let mut choices = Vec::from_iter(picked.mark.map(Choice::Mark));
        if let Some(step) = picked.step {
            choices.extend(step.choices(self.state.config.settings()));
            // A suggested game does not start from the position of the last one.
            self.command(Command::Leave);
        }
        for choice in &choices {
            self.choose(choice);
        }
        if let Some(error) = self.state.config.error().cloned() {
            self.notify(&error);
        }
        let session = &self.state.session;
        let is_under_way = session.friend().is_some() || session.round().score.is_mid_match();
        match self.state.config.settings().opponent {
            Opponent::Host if !is_under_way => self.transition(Transition::Call(Call::Host(None))),
            Opponent::Join if !is_under_way => self.replace(LobbyScreen::new(None)),
            _ => self.command(command),
        }
    }

    fn pause_game(&mut self) {
        if self.stack.iter().any(Screen::shows_game) {
            self.command(Command::Pause);
        }
    }

    fn take_step(&mut self, step: NextStep) {
        match step {
            NextStep::Lesson(lesson) => self.open_exercises(Topic::Lesson(lesson), false),
            NextStep::Puzzle(variant) => self.open_exercises(Topic::Puzzles(variant, None), false),
            NextStep::Harder(..) | NextStep::Easier(..) | NextStep::Auto(_) => {
                self.start_game(Command::NewGame, NewGame { mark: None, step: Some(step) });
            }
            // Its rules come first.
            NextStep::Board(_) => {
                let mark = self.state.config.settings().mark;
                self.push(InstructionsScreen::new(Subject::NextGame(mark, Some(step))));
            }
        }
    }

    fn open_exercises(&mut self, topic: Topic, is_course: bool) {
        let entropy = self.state.session.fresh_entropy();
        let mut trainer = Trainer::new(topic, self.state.config.settings().seed, entropy);
        trainer.seen = self.state.seen_puzzles.clone();
        self.push(LearnScreen::new(trainer, is_course, self.state.context()));
    }

    /// A position with no moves has nothing to review, and goes straight to the analysis board.
    fn open_review(&mut self, round: Round) {
        if let Some(result) = words::stated_result(&round) {
            self.notify(&result);
        }
        if round.game.moves().is_empty() {
            let mut study = Study::take_from(&mut self.stack.studies, &round);
            study.go_to(&[]);
            self.push(AnalysisScreen::new(study, None, self.state.context()));
        } else {
            self.push(ReviewScreen::new(round, self.state.context()));
        }
    }

    fn open_analysis(&mut self, position: &Game) {
        let Some(Screen::Review(screen)) =
            self.stack.iter().rfind(|screen| matches!(screen, Screen::Review(_)))
        else {
            return;
        };
        let (round, review) = (screen.round.clone(), screen.review.clone());
        let reviewing = screen.reviewing.clone();
        let mut study = Study::take_from(&mut self.stack.studies, &round);
        study.review = review;
        study.follow(position);
        self.push(AnalysisScreen::new(study, Some(reviewing), self.state.context()));
    }

    fn push(&mut self, screen: impl Into<Screen>) {
        self.stack.push(screen.into());
        self.send_to_top(Message::Opened);
    }

    /// Shows `screen` with only Welcome behind it.
    fn replace(&mut self, screen: impl Into<Screen>) {
        self.stack.reset(WelcomeScreen::default());
        self.push(screen);
    }
}
