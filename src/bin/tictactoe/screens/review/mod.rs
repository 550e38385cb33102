//! The Review screen.

mod view;

use ratatui::layout::Position;
use tictactoe::Cell;
use tictactoe::coach::{Analysis, Coach, ReviewedMove};
use tictactoe::variant::Game;

use super::{Component, Go, Playback, Shared, Subject, Ticket};
use crate::boards;
use crate::round::{Review, Round, is_poor};
use crate::session::learn::Trainer;
use crate::shared::{Asked, Lane, LetThrough, Reply, Task};
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{ReviewLayout, keymap};
use crate::words::playback::Frame;
use crate::words::{critique, playback};

#[derive(Clone)]
pub struct ReviewScreen {
    pub round: Round,
    pub review: Review,
    pub aid: Aid,
    pub has_numbers: bool,
    playback: Playback,
    /// The move that the player has stepped to.
    stepped_to: Option<usize>,
    reviewing: Ticket<ReviewedMove>,
}

/// What the player has asked to see, in place of what is said of the move.
#[derive(Clone, Default)]
pub enum Aid {
    #[default]
    None,
    BestMove,
    Summary,
    Spots(Asked<Analysis>),
}

impl ReviewScreen {
    pub fn new(round: Round, shared: &mut Shared) -> Self {
        let reviewing = shared.start_review(round.game.clone());

        let review = Review::new(&round);
        Self::under_way(round, review, reviewing, shared)
    }

    /// With the `review` as far as it has come, and the job that brings the rest.
    pub fn under_way(
        round: Round,
        review: Review,
        reviewing: Ticket<ReviewedMove>,
        shared: &Shared,
    ) -> Self {
        let mut screen = Self {
            round,
            review,
            aid: Aid::None,
            has_numbers: false,
            playback: Playback::default(),
            stepped_to: None,
            reviewing,
        };
        screen.on_arrival(shared);
        screen
    }

    fn toggle_spots(&mut self, shared: &mut Shared) {
        if matches!(self.aid, Aid::Spots(_)) {
            self.aid = Aid::None;
        } else {
            let game = self.round.game.rewound(self.index());
            let analyse =
                move |task: &Task<_>| task.reply(Coach::default().analyze(&game, task.limits));
            self.aid = Aid::Spots(shared.start(Lane::Coach, analyse).into());
        }
    }

    /// The index of the move in view. Until the player steps, that is the worst mistake once the
    /// review is done, or else the last move.
    pub fn index(&self) -> usize {
        self.stepped_to.or_else(|| self.review.worst_mistake()).unwrap_or(self.last())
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
        self.round
            .game
            .rewound(self.index() + usize::from(matches!(self.aid, Aid::None | Aid::Summary)))
    }

    fn hand_to_study(&self, shared: &mut Shared) {
        let study = shared.study.turn_to(&self.round);
        study.review = self.review.clone();
        study.follow(&self.position());
    }

    /// The move that `intent` goes to, if it goes to one.
    fn destination(&self, intent: Intent) -> Option<usize> {
        let index = self.index();
        match intent {
            Intent::Move(Direction::Left) => index.checked_sub(1),
            Intent::Move(Direction::Right) => Some(index + 1),
            Intent::Move(Direction::Up) => self.review.mistakes().filter(|&at| at < index).last(),
            Intent::Move(Direction::Down) => self.review.mistakes().find(|&at| at > index),
            Intent::First => Some(0),
            Intent::Last => Some(self.last()),
            Intent::Choose(index) => Some(index),
            Intent::Place(cell) => self.round.game.moves().iter().position(|&at| at == cell),
            _ => None,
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
            && critique::punishment(played).is_some()
            && !frames.is_empty()
        {
            let game = self.position();
            let caption = critique::explained(played, shared.narrator(&game));
            frames.insert(0, Frame { game, caption });
            self.playback = Playback::new(frames, shared);
            self.playback.lets_through = LetThrough::All;
        }
    }

    fn punishment(&self, shared: &Shared) -> Vec<Frame> {
        let Some(played) = self.played() else { return Vec::new() };
        playback::of_poor_move(
            &self.round.game.rewound(self.index()),
            played,
            shared.settings().keypad,
        )
    }

    /// The line of the better move, once that is on view, if it has more to show.
    fn better_line(&self) -> Option<Vec<Cell>> {
        let line = playback::line_of(&self.played()?.best);
        (matches!(self.aid, Aid::BestMove) && line.len() > 1).then_some(line)
    }
}

impl Component for ReviewScreen {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let played = self.played();

        // Where there are chances, the sentence names the better move already.
        let has_chances = boards::has_chances(self.round.game.variant());
        let tip = match self.aid {
            Aid::BestMove if self.better_line().is_some() => "show me",
            Aid::BestMove => "hide",
            _ if played.is_some_and(is_poor) => "better",
            _ => "best",
        };
        vec![
            keymap::LEFT_RIGHT.says("step", 1),
            keymap::MISTAKES.shown_if(self.review.mistakes().count() > 1),
            keymap::FIRST,
            keymap::LAST,
            keymap::WHY
                .says("why?", if has_chances { 3 } else { 6 })
                .shown_if(!self.punishment(shared).is_empty()),
            keymap::TIP
                .says(tip, if has_chances && !matches!(self.aid, Aid::BestMove) { 6 } else { 2 })
                .shown_if(played.is_some()),
            keymap::SPOTS.says("best spots", 8),
            keymap::PLACE.says("retry", 2).shown_if(played.is_some()),
            keymap::ANALYSE,
            keymap::SUMMARY.says("summary", 7).shown_if(!self.review.summaries().is_empty()),
            keymap::NUMBERS,
            keymap::COPY.says("copy", 4),
            keymap::HELP.says("help", 1),
            keymap::BACK.says("back", 0),
            keymap::QUIT.says("quit", 5),
        ]
    }

    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go {
        let index = self.index();
        // What the player is looking at must not jump when the review is done.
        self.stepped_to = Some(index);
        match intent {
            Intent::Back => return Go::Back,
            Intent::Help => return Go::Help(Subject::Review(self.round.game.variant())),
            Intent::Why => {
                self.aid = Aid::None;
                self.playback = Playback::new(self.punishment(shared), shared);
            }
            Intent::Tip => self.show_best(shared),
            Intent::Spots => self.toggle_spots(shared),
            Intent::Stats if matches!(self.aid, Aid::Summary) => self.aid = Aid::None,
            Intent::Stats if !self.review.summaries().is_empty() => self.aid = Aid::Summary,
            Intent::Copy => shared.copy(&self.round.game),
            Intent::Numbers => self.has_numbers = !self.has_numbers,
            Intent::Confirm if self.played().is_some() => {
                self.hand_to_study(shared);
                return Go::Retry(
                    Trainer::of_mistakes(&self.round, &self.review, index, shared.settings())
                        .into(),
                );
            }
            Intent::Analyse => {
                self.hand_to_study(shared);
                return Go::Analysis(Some(self.reviewing.clone()));
            }
            _ => {
                if let Some(index) = self.destination(intent) {
                    self.stepped_to = Some(index.min(self.last()));
                    self.aid = Aid::None;
                    self.on_arrival(shared);
                }
            }
        }
        Go::Stay
    }

    fn clicked(&self, at: Position, shared: &Shared) -> Vec<Intent> {
        let game = &self.round.game;
        let Ok(layout) = ReviewLayout::new(shared.size, game.variant()) else { return Vec::new() };
        let listed = layout.move_at(at, self.index(), game.moves().len()).map(Intent::Choose);
        Vec::from_iter(listed.or(layout.game.board.cell_at(at).map(Intent::Place)))
    }

    /// The wheel goes through every move, as it would through the list.
    fn scrolled(&self, direction: Direction) -> Option<Intent> {
        Some(Intent::Move(if direction == Direction::Up {
            Direction::Left
        } else {
            Direction::Right
        }))
    }

    fn on_paste(&mut self, text: &str, _: &mut Shared) -> Go {
        Go::Open(Some(text.into()))
    }

    fn on_reply(&mut self, reply: &Reply, shared: &mut Shared) -> Go {
        if let Aid::Spots(spots) = &mut self.aid {
            spots.take_in(reply);
        }
        if let Some(played) = self.reviewing.claim(reply) {
            self.review.add_earlier(played);
            if self.review.is_done() && self.stepped_to.is_none() {
                self.on_arrival(shared);
            }
        }
        Go::Stay
    }

    fn playback(&self) -> Option<&Playback> {
        Some(&self.playback)
    }

    fn playback_mut(&mut self) -> Option<&mut Playback> {
        Some(&mut self.playback)
    }
}
