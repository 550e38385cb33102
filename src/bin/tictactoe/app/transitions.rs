//! Every change of screen: the main flow, Welcome → Instructions → Game → Result, and the rest.
//! Instructions is optional: `1` and `2` on Welcome start a game at once.
//!
//! Screens request most transitions. Those to Game and Result are driven by session events instead,
//! because a move by the computer or a network peer can cause them as well as a key.

use tictactoe::variant::Game;

use super::{App, Effect, Screen};
use crate::analysis::Study;
use crate::config::{Choice, Opponent};
use crate::context::{NewGame, Subject, Transition};
use crate::learn::{Topic, Trainer};
use crate::net::ConnectRequest;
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
            Transition::Result { ending, just_ended } => {
                self.replace(ResultScreen::new(ending, just_ended.then(|| context.now()), context));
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

            Transition::Connect(call) => {
                self.replace(LobbyScreen::new(Some(&call)));
                self.command(Command::Connect(call));
            }
            Transition::Reconnect => match context.session().friend() {
                Some(host) if !host.can_rejoin() => {
                    self.transition(Transition::Connect(host.call.clone()));
                }
                _ => self.command(Command::Rejoin),
            },

            Transition::Review(round) => self.open_review(*round),
            Transition::ReviewOfResult(review, job) => {
                self.push(ReviewScreen::in_progress(context.round().clone(), *review, job));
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

    /// Switches to the Game or Result screen if the session's `event` requires it.
    pub(super) fn follow(&mut self, event: &Event) {
        match (event, self.state.session.round().ending()) {
            (Event::Opened | Event::TakenBack { was_over: true }, None) => {
                self.transition(Transition::Game);
            }
            (Event::Opened, Some(ending)) => {
                self.transition(Transition::Result { ending, just_ended: false });
            }
            (&Event::Ended(ending), _) => {
                self.transition(Transition::Result { ending, just_ended: true });
            }
            // A move by the network peer closes any instructions that cover the game.
            (Event::Moved { .. }, _) => self.stack.unwind_to(Screen::shows_game),
            _ => {}
        }
    }

    /// Starts a game: applies the mark and suggested settings in `picked` as menu choices, and
    /// sends `command` to the session. If the opponent is Host or Join and no network game or match
    /// is in progress, opens the lobby instead.
    fn start_game(&mut self, command: Command, picked: NewGame) {
        let mut choices = Vec::from_iter(picked.mark.map(Choice::Mark));
        if let Some(step) = picked.step {
            choices.extend(step.choices(self.state.config.settings()));
            // Leave the previous game, so that the one that the menu suggested does not inherit its
            // custom start position.
            self.command(Command::Leave);
        }
        for choice in &choices {
            self.choose(choice);
        }
        if let Some(error) = self.state.config.error().cloned() {
            self.notify(&error);
        }
        let session = &self.state.session;
        let is_in_progress = session.friend().is_some() || session.round().score.is_mid_match();
        match self.state.config.settings().opponent {
            Opponent::Host if !is_in_progress => {
                self.transition(Transition::Connect(ConnectRequest::Host(None)));
            }
            Opponent::Join if !is_in_progress => self.replace(LobbyScreen::new(None)),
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
            // Show the new board's rules before starting the game.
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

    /// Opens the review of `round`, or the analysis board if it has no moves to review.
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

    /// Closes every screen, and opens `screen` on top of a fresh main menu.
    fn replace(&mut self, screen: impl Into<Screen>) {
        self.stack.reset(WelcomeScreen::default());
        self.push(screen);
    }
}
