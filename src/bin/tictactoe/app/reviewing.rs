//! The Review screen.

use tictactoe::Cell;
use tictactoe::coach::ReviewedMove;
use tictactoe::variant::Game;

use crate::keymap::{self, Binding, Command, Direction};
use crate::play::critique;
use crate::play::playback::{self, Frame};

use super::{Answer, Finished, Playback, Playing, Screen, Shared, StatsPage};

#[derive(Clone)]
pub struct Reviewing {
    pub finished: Finished,
    /// Whether the player has asked for the better move.
    pub revealed: bool,
    pub playback: Playback,
    /// The move that the player has stepped to.
    stepped_to: Option<usize>,
    /// The page that this was opened from. Without one it came from Result.
    stats: Option<StatsPage>,
}

impl Reviewing {
    pub(super) fn open(finished: Finished, stats: Option<StatsPage>, shared: &Shared) -> Screen {
        let mut reviewing = Self {
            finished,
            revealed: false,
            playback: Playback::default(),
            stepped_to: None,
            stats,
        };
        reviewing.on_arrival(shared);
        Screen::Review(Box::new(reviewing))
    }

    /// The index of the move in view, once the review is done. It opens on the player's first
    /// mistake, or on the last move of a game without one.
    pub fn index(&self) -> Option<usize> {
        if self.finished.unreviewed() > 0 {
            return None;
        }
        let moves = &self.finished.reviewed;
        let first_mistake = || critique::first_mistake(self.finished.session.seats, moves);
        self.stepped_to.or_else(first_mistake).or(moves.len().checked_sub(1))
    }

    pub fn played(&self) -> Option<&ReviewedMove> {
        self.finished.reviewed.get(self.index()?)
    }

    /// The better move is shown on the board as it was before the move that was played.
    pub fn position(&self) -> Game {
        let game = &self.finished.session.game;
        match self.index() {
            Some(index) => game.rewound(index + usize::from(!self.revealed)),
            None => game.clone(),
        }
    }

    /// Practice would leave a friend on another computer waiting.
    fn can_retry(&self) -> bool {
        !self.finished.session.seats.has_remote()
    }

    pub(super) fn on_answer(&mut self, answer: Answer, shared: &Shared) {
        self.finished.on_answer(answer);
        self.on_arrival(shared);
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if let Some(played) = self.played() {
            let tip = match (self.revealed, critique::is_poor(played)) {
                (true, _) if self.better_line().is_some() => "show me",
                (true, _) => "hide",
                (false, true) => "better move",
                (false, false) => "best move",
            };
            bindings.extend([
                keymap::LEFT_RIGHT.says("step", 1),
                keymap::WHY.shown_if(critique::punishment(played).is_some()),
                keymap::TIP.says(tip, 3),
                keymap::PLACE.says("try again", 4).shown_if(self.can_retry()),
            ]);
        }
        bindings.extend([keymap::HELP.says("help", 6), keymap::BACK.says("back", 2)]);
        bindings
    }

    pub(super) fn handle(mut self: Box<Self>, command: Command, shared: &mut Shared) -> Screen {
        if command == Command::Back {
            return match self.stats {
                Some(stats) => Screen::Stats(stats),
                None => Screen::Result(self.finished),
            };
        }
        let Some(index) = self.index() else { return Screen::Review(self) };
        match command {
            Command::Move(direction) => {
                self.stepped_to = Some(match direction {
                    Direction::Left | Direction::Up => index.saturating_sub(1),
                    Direction::Right | Direction::Down => {
                        (index + 1).min(self.finished.reviewed.len() - 1)
                    }
                });
                self.revealed = false;
                self.on_arrival(shared);
            }
            Command::Why => {
                self.revealed = false;
                self.playback = Playback::new(self.punishment(shared), shared);
            }
            Command::Tip => match self.better_line() {
                Some(line) => {
                    self.playback = Playback::new(
                        playback::frames(&self.position(), &line, shared.settings().keypad),
                        shared,
                    );
                }
                None => self.revealed = !self.revealed,
            },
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

    /// With animations, a mistake is on view for a moment, and then its punishment plays by itself.
    fn on_arrival(&mut self, shared: &Shared) {
        let mut frames = self.punishment(shared);
        if let Some(played) = self.played()
            && shared.settings().animations
            && !frames.is_empty()
        {
            let game = self.position();
            let caption = critique::explained(played, shared.voice(&game));
            frames.insert(0, Frame { game, caption });
            self.playback = Playback::new(frames, shared);
        }
    }

    fn punishment(&self, shared: &Shared) -> Vec<Frame> {
        let Some(reply) = self.played().and_then(critique::punishment) else { return Vec::new() };
        playback::frames(&self.position(), &playback::forced_line(reply), shared.settings().keypad)
    }

    /// The forced line of the better move, once that is on view, if it has more to show.
    fn better_line(&self) -> Option<Vec<Cell>> {
        let line = playback::forced_line(&self.played()?.best);
        (self.revealed && line.len() > 1).then_some(line)
    }
}
