//! The screens, and handing things to the one that is showing.

use super::{
    Answer, Effect, Finished, Instructions, Learning, Lobby, Menu, Opening, Playback, Playing,
    Reviewing, Shared, StatsPage,
};
use crate::keymap::{self, Binding, Command};
use crate::round::Round;

/// Each screen owns its data. A new one is a variant here, a file beside this and one in `ui`.
#[derive(Clone)]
pub enum Screen {
    /// With its pages for the options and the lessons.
    Welcome(Menu),
    Learning(Box<Learning>),
    Lobby(Lobby),
    Open(Box<Opening>),
    Instructions(Instructions),
    Game(Box<Playing>),
    Result(Box<Finished>),
    Review(Box<Reviewing>),
    Stats(StatsPage),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Welcome(Menu::default())
    }
}

impl Screen {
    /// The game that is on the screen, or just behind it.
    pub(super) fn round(&self) -> Option<&Round> {
        match self {
            Self::Game(playing) => Some(&playing.round),
            Self::Instructions(instructions) => instructions.behind()?.round(),
            Self::Result(finished) => Some(&finished.round),
            Self::Review(reviewing) => Some(&reviewing.round),
            Self::Welcome(_)
            | Self::Open(_)
            | Self::Learning(_)
            | Self::Lobby(_)
            | Self::Stats(_) => None,
        }
    }

    /// The result that is on the screen, or that it leads back to.
    pub(super) fn finished_mut(&mut self) -> Option<&mut Finished> {
        match self {
            Self::Result(finished) => Some(finished),
            Self::Review(reviewing) => reviewing.finished_mut(),
            Self::Learning(learning) => learning.origin.as_deref_mut(),
            Self::Open(opening) => opening.behind.finished_mut(),
            Self::Instructions(instructions) => instructions.behind_mut()?.finished_mut(),
            Self::Welcome(_) | Self::Lobby(_) | Self::Game(_) | Self::Stats(_) => None,
        }
    }

    /// Whether it shows what the next game will be.
    pub(super) fn shows_settings(&self) -> bool {
        match self {
            Self::Welcome(_) | Self::Lobby(Lobby::Hosting) => true,
            Self::Instructions(instructions) => instructions.behind().is_none(),
            Self::Lobby(Lobby::Joining(_))
            | Self::Open(_)
            | Self::Learning(_)
            | Self::Game(_)
            | Self::Result(_)
            | Self::Review(_)
            | Self::Stats(_) => false,
        }
    }

    /// The line that is being played out, if one is.
    pub(super) fn playback(&self) -> Option<&Playback> {
        let playback = match self {
            Self::Game(playing) => &playing.playback,
            Self::Learning(learning) => &learning.playback,
            Self::Review(reviewing) => &reviewing.playback,
            Self::Welcome(_)
            | Self::Open(_)
            | Self::Lobby(_)
            | Self::Instructions(_)
            | Self::Result(_)
            | Self::Stats(_) => return None,
        };
        playback.frame().map(|_| playback)
    }

    pub(super) fn playback_mut(&mut self) -> Option<&mut Playback> {
        let playback = match self {
            Self::Game(playing) => &mut playing.playback,
            Self::Learning(learning) => &mut learning.playback,
            Self::Review(reviewing) => &mut reviewing.playback,
            Self::Welcome(_)
            | Self::Open(_)
            | Self::Lobby(_)
            | Self::Instructions(_)
            | Self::Result(_)
            | Self::Stats(_) => return None,
        };
        playback.frame().is_some().then_some(playback)
    }

    pub(super) fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let mut bindings = match self {
            Self::Welcome(welcome) => welcome.bindings(shared),
            Self::Instructions(instructions) => instructions.bindings(shared),
            Self::Game(playing) => playing.bindings(shared),
            Self::Result(finished) => finished.bindings(shared),
            Self::Review(reviewing) => reviewing.bindings(),
            Self::Stats(stats) => stats.bindings(),
            Self::Learning(learning) => learning.bindings(shared),
            Self::Open(opening) => return opening.bindings(),
            // There `q` is a letter like any other.
            Self::Lobby(lobby) if lobby.is_typing(shared) => return lobby.bindings(shared),
            Self::Lobby(lobby) => lobby.bindings(shared),
        };
        bindings.push(keymap::QUIT);
        if matches!(self, Self::Game(playing) if playing.question.is_none())
            || matches!(self, Self::Learning(_))
        {
            bindings.push(keymap::OTHER);
        }
        bindings
    }

    pub(super) fn handle(self, command: Command, shared: &mut Shared) -> Self {
        match (self, command) {
            (Self::Game(playing), _) => playing.handle(command, shared),
            (Self::Instructions(instructions), _) => instructions.handle(command, shared),
            (screen @ (Self::Result(_) | Self::Review(_) | Self::Learning(_)), Command::Help) => {
                Instructions::over(screen)
            }
            (Self::Result(finished), _) => finished.handle(command, shared),
            // The result has a question to ask first.
            (Self::Review(reviewing), Command::Quit) if shared.is_end_unseen(&reviewing.round) => {
                reviewing.handle(Command::Back, shared).handle(command, shared)
            }
            (screen, Command::Quit) => {
                shared.outbox.push(Effect::Quit);
                screen
            }
            (Self::Welcome(welcome), _) => welcome.handle(command, shared),
            (Self::Open(opening), _) => opening.handle(command, shared),
            (Self::Review(reviewing), _) => reviewing.handle(command, shared),
            (Self::Learning(learning), _) => learning.handle(command, shared),
            (Self::Lobby(lobby), _) => lobby.handle(command, shared),
            (Self::Stats(stats), _) => stats.handle(command, shared),
        }
    }

    pub(super) fn on_answer(mut self, answer: Answer, shared: &mut Shared) -> Self {
        if let Self::Open(opening) = self {
            return opening.on_answer(answer, shared);
        }
        match &mut self {
            Self::Learning(learning) => learning.on_answer(answer, shared),
            Self::Game(playing) => playing.on_answer(answer),
            Self::Result(finished) => finished.on_answer(answer),
            Self::Review(reviewing) => reviewing.on_answer(answer, shared),
            Self::Stats(stats) => stats.on_answer(answer),
            Self::Instructions(instructions) => instructions.on_answer(answer, shared),
            Self::Welcome(_) | Self::Lobby(_) | Self::Open(_) => {}
        }
        self
    }
}
