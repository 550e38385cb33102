//! The Review screen.

use tictactoe::coach::ReviewedMove;

use crate::keymap::{self, Binding, Command};
use crate::play::critique;

use super::{Direction, Finished, Playing, Screen, Shared, StatsPage};

#[derive(Clone)]
pub struct Reviewing {
    pub finished: Finished,
    /// Whether the player has asked for the better move.
    pub revealed: bool,
    /// The move that the player has stepped to.
    stepped_to: Option<usize>,
    /// The page that this was opened from. Without one it came from Result.
    stats: Option<Box<StatsPage>>,
}

impl Reviewing {
    pub(super) fn open(finished: Finished, stats: Option<StatsPage>) -> Screen {
        Screen::Review(Self {
            finished,
            revealed: false,
            stepped_to: None,
            stats: stats.map(Box::new),
        })
    }

    /// The moves and the index of the one in view, once the review is done.
    /// It opens on the player's first mistake, or on the last move of a game without one.
    pub fn in_view(&self) -> Option<(&[ReviewedMove], usize)> {
        if self.finished.unreviewed() > 0 {
            return None;
        }
        let moves = &self.finished.reviewed;
        let last = moves.len().checked_sub(1)?;
        let index = match self.stepped_to {
            Some(index) => index,
            None => critique::first_mistake(self.finished.session.seats, moves).unwrap_or(last),
        };
        Some((moves, index))
    }

    /// Practice would leave a friend on another computer waiting.
    pub fn can_retry(&self) -> bool {
        !self.finished.session.seats.has_remote()
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if let Some((moves, index)) = self.in_view() {
            let word = if critique::is_poor(&moves[index]) { "better move" } else { "best move" };
            bindings.extend([
                keymap::EARLIER,
                keymap::LATER,
                keymap::TIP.says(if self.revealed { "hide" } else { word }, 3),
                keymap::PLACE.says("play from here", 4).shown_if(self.can_retry()),
            ]);
        }
        bindings.push(keymap::BACK.says("back", 2));
        bindings
    }

    pub(super) fn handle(mut self, command: Command, shared: &mut Shared) -> Screen {
        if command == Command::Back {
            return match self.stats {
                Some(stats) => Screen::Stats(*stats),
                None => Screen::Result(self.finished),
            };
        }
        let Some((moves, index)) = self.in_view() else { return Screen::Review(self) };
        let last = moves.len() - 1;
        match command {
            Command::Move(direction) => {
                self.stepped_to = Some(match direction {
                    Direction::Left | Direction::Up => index.saturating_sub(1),
                    Direction::Right | Direction::Down => last.min(index + 1),
                });
                self.revealed = false;
            }
            Command::Tip => self.revealed = !self.revealed,
            Command::Confirm if self.can_retry() => {
                let mut practice = self.finished.session.practice_from(index);
                if self.stats.is_some() {
                    practice.seed = shared.new_games.fresh_seed(&shared.config.settings);
                }
                return Playing::open(practice, shared);
            }
            _ => {}
        }
        Screen::Review(self)
    }
}
