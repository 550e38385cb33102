//! The Review screen.

use std::mem;

use tictactoe::Cell;
use tictactoe::coach::ReviewedMove;
use tictactoe::variant::Game;

use super::{
    Answer, Asked, Finished, Playback, Playing, Screen, Shared, SharedCoach, Task, Ticket,
};
use crate::keymap::{
    Binding, Command, Direction, {self},
};
use crate::round::is_poor;
use crate::round::{Review, Round};
use crate::words::critique;
use crate::words::playback;
use crate::words::playback::Frame;
use crate::{boards, words};

#[derive(Clone)]
pub struct Reviewing {
    pub round: Round,
    pub review: Review,
    pub aid: Aid,
    pub has_numbers: bool,
    pub playback: Playback,
    /// Whether the playback started by itself. It must then hold up no key.
    is_unasked: bool,
    /// The move that the player has stepped to.
    stepped_to: Option<usize>,
    origin: Origin,
}

/// What the player has asked to see of the position before the move.
#[derive(Clone, Default)]
pub enum Aid {
    #[default]
    None,
    BestMove,
    Spots(Asked<tictactoe::coach::Analysis>),
}

/// The screen to go back to. Each holds the job that reviews the game.
#[derive(Clone)]
enum Origin {
    Result(Box<Finished>),
    Elsewhere { behind: Box<Screen>, job: Ticket },
}

impl Reviewing {
    /// Takes over the review that began when the game ended.
    pub(super) fn from_result(finished: Box<Finished>, shared: &Shared) -> Screen {
        let round = finished.round.clone();
        let review = Review::clone(&finished.review);
        Self::show(round, review, Origin::Result(finished), shared)
    }

    /// It goes back to `behind`. A position with no moves opens on its spots.
    pub(super) fn open(round: Round, behind: Screen, shared: &mut Shared) -> Screen {
        let job = shared.start(Task::Review(round.game.clone()));
        if let Some(result) = words::stated_result(&round) {
            let notes = shared.notice.take().map(|notes| format!(" {notes}")).unwrap_or_default();
            shared.notice = Some(result + &notes);
        }
        let review = Review::new(&round);
        let is_open_position = round.game.moves().is_empty() && round.game.outcome().is_none();
        let screen =
            Self::show(round, review, Origin::Elsewhere { behind: behind.into(), job }, shared);
        if is_open_position { screen.handle(Command::Spots, shared) } else { screen }
    }

    fn show(round: Round, review: Review, origin: Origin, shared: &Shared) -> Screen {
        let mut reviewing = Self {
            round,
            review,
            aid: Aid::None,
            has_numbers: false,
            playback: Playback::default(),
            is_unasked: false,
            stepped_to: None,
            origin,
        };
        reviewing.on_arrival(shared);
        Screen::Review(Box::new(reviewing))
    }

    /// The index of the move in view. Until the player steps, that is the worst mistake once the
    /// review is done, or else the last move.
    pub fn index(&self) -> usize {
        self.stepped_to.or_else(|| self.review.worst_mistake()).unwrap_or(self.last())
    }

    pub(super) fn is_playing_unasked(&self) -> bool {
        self.is_unasked
    }

    fn last(&self) -> usize {
        self.round.game.moves().len().saturating_sub(1)
    }

    /// The move in view, once the coach has come to it.
    pub fn played(&self) -> Option<&ReviewedMove> {
        self.review.get(self.index())
    }

    /// An aid is shown on the board as it was before the move that was played.
    pub fn position(&self) -> Game {
        self.round.game.rewound(self.index() + usize::from(matches!(self.aid, Aid::None)))
    }

    pub(super) fn finished_mut(&mut self) -> Option<&mut Finished> {
        match &mut self.origin {
            Origin::Result(finished) => Some(finished),
            Origin::Elsewhere { behind, .. } => behind.finished_mut(),
        }
    }

    /// A position that was pasted may be over already.
    fn has_spots(&self) -> bool {
        self.round.game.rewound(0).outcome().is_none()
    }

    fn can_retry(&self) -> bool {
        self.round.check_is_local().is_ok() && self.has_spots()
    }

    pub(super) fn on_answer(&mut self, answer: Answer, shared: &mut Shared) {
        if let Origin::Elsewhere { behind, job } = &mut self.origin
            && !matches!(answer, Answer::Spots(_))
            && !matches!(answer, Answer::Reviewed(id, _) if id == job.id)
        {
            **behind = mem::take(&mut **behind).on_answer(answer, shared);
            return;
        }
        match answer {
            Answer::Reviewed(_, earlier) => {
                self.review.add_earlier(*earlier);
                if self.review.is_done() && self.stepped_to.is_none() {
                    self.on_arrival(shared);
                }
            }
            Answer::Spots(analysis) => self.aid = Aid::Spots(Asked::Got(analysis)),
            _ => {}
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let played = self.played();
        let has_moves = !self.round.game.moves().is_empty();
        let tip = match self.aid {
            Aid::BestMove if self.better_line().is_some() => "show me",
            Aid::BestMove => "hide",
            _ if played.is_some_and(is_poor) => "better move",
            _ => "best move",
        };
        vec![
            keymap::LEFT_RIGHT.says("step", 1).shown_if(has_moves),
            keymap::MISTAKES.shown_if(self.review.mistakes().count() > 1),
            keymap::FIRST,
            keymap::LAST,
            keymap::WHY.shown_if(played.and_then(critique::punishment).is_some()),
            keymap::TIP.says(tip, 3).shown_if(played.is_some()),
            keymap::SPOTS.says("spots", 8).shown_if(self.has_spots()),
            keymap::PLACE
                .says(if has_moves { "try again" } else { "play on" }, 2)
                .shown_if(self.can_retry()),
            keymap::NUMBERS.shown_if(has_moves),
            keymap::COPY.says("copy", 7),
            keymap::HELP.says("help", 6),
            keymap::BACK.says("back", 2),
        ]
    }

    pub(super) fn handle(mut self: Box<Self>, command: Command, shared: &mut Shared) -> Screen {
        let index = self.index();
        // What the player is looking at must not jump when the review is done.
        self.stepped_to = Some(index);
        self.is_unasked = false;
        match command {
            Command::Back => return self.go_back(),
            Command::Why => {
                self.aid = Aid::None;
                self.playback = Playback::new(self.punishment(shared), shared);
            }
            Command::Tip => self.show_best(shared),
            Command::Spots if matches!(self.aid, Aid::Spots(_)) => self.aid = Aid::None,
            Command::Spots if self.has_spots() => {
                let task = Task::Spots(SharedCoach::default(), self.round.game.rewound(index));
                self.aid = Aid::Spots(Asked::start(task, shared));
            }
            Command::Copy => shared.copy(&self.round.game),
            Command::Numbers => self.has_numbers = !self.has_numbers,
            Command::Confirm if self.can_retry() => {
                let entropy = shared.new_games.fresh_entropy();
                let practice = self.round.second_try(index, shared.settings(), entropy);
                return Playing::open(practice, shared);
            }
            _ => {
                if let Some(index) = self.destination(command) {
                    self.stepped_to = Some(index.min(self.last()));
                    self.aid = Aid::None;
                    self.on_arrival(shared);
                }
            }
        }
        Screen::Review(self)
    }

    /// The move that `command` goes to, if it goes to one.
    fn destination(&self, command: Command) -> Option<usize> {
        let index = self.index();
        match command {
            Command::Move(Direction::Left) => index.checked_sub(1),
            Command::Move(Direction::Right) => Some(index + 1),
            Command::Move(Direction::Up) => self.review.mistakes().filter(|&at| at < index).last(),
            Command::Move(Direction::Down) => self.review.mistakes().find(|&at| at > index),
            Command::First => Some(0),
            Command::Last => Some(self.last()),
            Command::Choose(index) => Some(index),
            Command::Place(cell) => self.round.game.moves().iter().position(|&at| at == cell),
            _ => None,
        }
    }

    fn go_back(self) -> Screen {
        match self.origin {
            Origin::Result(mut finished) => {
                *finished.review = self.review;
                Screen::Result(finished)
            }
            Origin::Elsewhere { behind, .. } => *behind,
        }
    }

    fn show_best(&mut self, shared: &Shared) {
        if let Some(line) = self.better_line() {
            let frames = playback::frames(&self.position(), &line, shared.settings().keypad);
            self.playback = Playback::new(frames, shared);
        } else if matches!(self.aid, Aid::BestMove) {
            self.aid = Aid::None;
        } else if self.played().is_some() {
            self.aid = Aid::BestMove;
        }
    }

    /// With animations, a mistake is on view for a moment, and then its punishment plays by itself.
    /// In the deep games those lines are long, and wait to be asked for.
    fn on_arrival(&mut self, shared: &Shared) {
        let mut frames = self.punishment(shared);
        if let Some(played) = self.played()
            && shared.settings().animations
            && !boards::has_chances(self.round.game.variant())
            && !frames.is_empty()
        {
            let game = self.position();
            let caption = critique::explained(played, shared.narrator(&game));
            frames.insert(0, Frame { game, caption });
            self.is_unasked = true;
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
        (matches!(self.aid, Aid::BestMove) && line.len() > 1).then_some(line)
    }
}
