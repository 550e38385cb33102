//! What the app is to do once the disk has answered, and doing it.

use std::mem;

use tictactoe::Mark;

use super::{
    App, Form, Learning, Lobby, Menu, MenuPage, Playing, Reviewing, Screen, Setting, Shared, Start,
    Step,
};
use crate::config::Opponent;
use crate::net::Call;
use crate::record::Slot;
use crate::session::learn::Topic;
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Show the first screen, which depends on what has been saved.
    Open(Start),
    Continue(Slot),
    /// Show the unfinished game at this place in the Continue row.
    ShowUnfinished(usize),
    /// With the mark that was chosen for it, if one was.
    NewGame(Option<Mark>),
    Adjust(Setting, Step),
    Puzzles,
    /// Show a result, which must be on record by then or say that it is not.
    ShowResult,
}

/// The answer from the disk that an intent waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Config,
    Unfinished,
    TakenUp,
    Receipt,
}

impl Intent {
    pub(super) fn need(&self) -> Need {
        match self {
            Self::NewGame(_) | Self::Adjust(..) | Self::Puzzles => Need::Config,
            Self::Open(_) | Self::ShowUnfinished(_) => Need::Unfinished,
            Self::Continue(_) => Need::TakenUp,
            Self::ShowResult => Need::Receipt,
        }
    }
}

impl App {
    pub(super) fn carry_out_if(&mut self, is_ready: impl Fn(&Intent) -> bool) {
        let shared = &mut self.shared;
        let Some(intent) = shared.outbox.intent.take_if(|intent| is_ready(intent)) else { return };
        self.waiting_since = None;
        match intent {
            Intent::Open(Start::Welcome) | Intent::ShowResult | Intent::ShowUnfinished(_) => {}
            Intent::Open(Start::Call(call)) => self.screen = Lobby::call(call, shared),
            Intent::Open(Start::Lessons) => self.screen = Menu::open(MenuPage::Learn, shared),
            Intent::Open(Start::Puzzle(moves)) => {
                self.screen =
                    Learning::open(Topic::Puzzles(shared.settings().variant(), moves), shared);
            }
            Intent::Open(Start::Review(round)) => {
                self.screen = Reviewing::open(*round, Screen::default(), shared);
            }
            Intent::Puzzles => {
                self.screen =
                    Learning::open(Topic::Puzzles(shared.settings().variant(), None), shared);
            }
            Intent::Adjust(setting, step) => setting.adjust(&mut shared.config, step),
            Intent::Continue(_) => {
                if let Some(mut round) = shared.saves.offer.clone().map(|offer| offer.round) {
                    round.resume(&mut shared.config.settings, shared.new_games.fresh_entropy());
                    self.screen = Playing::open(round, shared);
                }
            }
            Intent::NewGame(_) if shared.remote.is_some() => self.ask_friend_for_more(),
            Intent::NewGame(mark) => {
                shared.config.settings.mark = mark.unwrap_or(shared.config.settings.mark);
                self.screen = match shared.settings().opponent {
                    Opponent::Host => Lobby::call(Call::Host(None), shared),
                    Opponent::Join => Screen::Lobby(Lobby::Joining(Form::default())),
                    Opponent::Computer | Opponent::Friend | Opponent::Watch => {
                        new_game(mem::take(&mut self.screen), shared)
                    }
                };
            }
        }
    }
}

/// The game that follows whatever was on `screen`.
fn new_game(screen: Screen, shared: &mut Shared) -> Screen {
    if let Some(notice) = words::stand_in(shared.settings()) {
        shared.notice = Some(notice);
    }
    let previous = match screen {
        Screen::Game(playing) => Some(playing.discard(shared)),
        Screen::Result(finished) => Some(finished.round),
        _ => None,
    };
    Playing::open(shared.new_games.start(&shared.config.settings, previous), shared)
}
