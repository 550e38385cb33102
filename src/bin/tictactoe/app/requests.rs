//! Handling of the screens' requests, and of the session events that result from them.

use super::{App, Effect};
use crate::config::Choice;
use crate::context::{Request, Transition};
use crate::round::{Refusal, Round};
use crate::screens::Message;
use crate::session::{Command, Event, FriendEvent};
use crate::storage::Write;
use crate::words;

impl App {
    pub(super) fn handle_request(&mut self, request: Request) {
        match request {
            Request::Go(exit @ (Transition::Welcome | Transition::Quit)) => self.leave_or_ask(exit),
            Request::Go(transition) => self.transition(transition),
            Request::Command(command) => self.command(command),
            Request::Choose(choice) => self.choose(&choice),
            Request::Ask(question) => self.state.question = Some(question),
            Request::Play(playback) => self.state.playback = Some(playback),
            Request::Notify(message) => self.notify(&message),
            Request::Copy(record) => {
                let line = record.to_line();
                self.effects.push(Effect::Copy(line.clone()));
                self.copied = Some(line);
            }
            Request::Discard(shown) => self.discard(*shown),
            Request::EditPlayers(edit) => self.player_edit = Some(edit),
            Request::SaveProgress(change) => self.writes.push(Write::Progress(change)),
            Request::RememberPuzzles(seen) => self.state.seen_puzzles = seen,
        }
    }

    pub(super) fn choose(&mut self, choice: &Choice) {
        self.writes.extend(self.state.config.choose(choice).into_iter().map(Write::Choice));
    }

    fn discard(&mut self, shown: Round) {
        if self.state.data.has_newer_save(&shown) {
            self.notify(words::PLAYED_ON);
        } else {
            self.writes.push(Write::RemoveGame(shown));
        }
    }

    /// Sends `command` to the session. If it is refused, sends the reason to the top screen.
    pub(super) fn command(&mut self, command: Command) {
        if let Err(refusal) = self.try_command(command) {
            let context = self.state.context();
            let why = context.narrator(&context.round().game).refusal(refusal);
            self.send_to_top(Message::Refused(&why));
        }
    }

    /// Sends `command` to the session, and handles and returns the resulting events.
    pub(super) fn try_command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let state = &mut self.state;
        let events = state.session.handle(command, state.config.settings(), &state.profile)?;
        for event in &events {
            match event {
                Event::Store(writes) => self.writes.extend_from_slice(writes),
                Event::Connect(call) => self.effects.push(Effect::Connect(call.clone())),
                Event::Send(message) => self.effects.push(Effect::Send(message.clone())),
                Event::HangUp => self.effects.push(Effect::HangUp),
                Event::FallbackStrategy(refusal) => {
                    self.notify(&words::fallback_strategy_notice(refusal));
                }
                Event::Friend(FriendEvent::Notice(words)) => self.notify(words),
                _ => {
                    self.follow(event);
                    self.broadcast(Message::Event(event));
                }
            }
        }
        Ok(events)
    }
}
