//! The Review screen, which steps through a game with the coach's comment on each move.
//!
//! The review is computed in the background. Start with `index`, which decides the move shown.

mod view;

use ratatui::layout::Position;
use tictactoe::Cell;
use tictactoe::coach::{Analysis, Coach, ReviewedMove};
use tictactoe::variant::Game;

use super::{Component, Message};
use crate::boards;
use crate::context::{Context, PassThrough, Request, Subject, Transition};
use crate::jobs::{JobHandle, JobState, Reply};
use crate::learn::Trainer;
use crate::round::{Review, ReviewUpdate, Round, is_poor};
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{ReviewLayout, keymap};
use crate::words::playback::Frame;
use crate::words::{critique, playback};

/// The screen that steps through a game with the coach's comment on each move.
#[derive(Clone)]
pub struct ReviewScreen {
    pub round: Round,
    pub review: Review,
    pub aid: Aid,
    pub has_numbers: bool,
    /// The index, in the game's moves, of the move that the player has navigated to in the review,
    /// or `None` before any input.
    stepped_to: Option<usize>,
    pub reviewing: JobHandle<ReviewUpdate>,
}

/// An extra display that the player has requested in a game review, in place of the coach's comment
/// on the current move.
#[derive(Clone, Default)]
pub enum Aid {
    #[default]
    None,
    BestMove,
    Summary,
    Spots(JobState<Analysis>),
}

impl ReviewScreen {
    pub fn new(round: Round, context: Context) -> Self {
        let reviewing = context.spawn_review(round.game.clone());
        let review = Review::new(&round);
        Self::in_progress(round, review, reviewing)
    }

    /// Creates the screen from a partly computed `review` and the job that is finishing it.
    pub fn in_progress(round: Round, review: Review, reviewing: JobHandle<ReviewUpdate>) -> Self {
        Self { round, review, aid: Aid::None, has_numbers: false, stepped_to: None, reviewing }
    }

    fn toggle_spots(&mut self, context: Context) {
        if matches!(self.aid, Aid::Spots(_)) {
            self.aid = Aid::None;
        } else {
            let game = self.round.game.rewound(self.index());
            let job =
                context.spawn(move |limits, reply| reply(Coach::default().analyze(&game, limits)));
            self.aid = Aid::Spots(job.into());
        }
    }

    /// Returns the index, in the game's moves, of the move that the review is showing. Until the
    /// player navigates, that is the worst mistake if the review has found one, or else the last
    /// move.
    pub fn index(&self) -> usize {
        self.stepped_to.or_else(|| self.review.worst_mistake()).unwrap_or(self.last())
    }

    fn last(&self) -> usize {
        self.round.game.moves().len().saturating_sub(1)
    }

    /// Returns the review of the current move, or `None` while the review is being computed.
    pub fn played(&self) -> Option<&ReviewedMove> {
        self.review.get(self.index())
    }

    /// Returns the position to draw: the one after the current move, or the one before it while the
    /// best move, or the coach's verdict on each empty cell, is shown.
    pub fn position(&self) -> Game {
        self.round
            .game
            .rewound(self.index() + usize::from(matches!(self.aid, Aid::None | Aid::Summary)))
    }

    /// Returns the index, in the reviewed game's moves, that `intent` navigates to, or `None` if
    /// there is none. The caller must clamp it to the last move.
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

    fn show_best(&mut self, context: Context) -> Vec<Request> {
        if let Some(line) = self.better_line() {
            let frames = playback::frames(&self.position(), &line, context.settings().keypad);
            return context.play(frames, PassThrough::Quit);
        } else if matches!(self.aid, Aid::BestMove) {
            self.aid = Aid::None;
        } else if self.played().is_some() {
            self.aid = Aid::BestMove;
        }
        Vec::new()
    }

    /// Returns a request to play back the current move's refutation automatically, after a pause on
    /// the move itself. Empty if there is none, animations are off, or the board is one that shows
    /// winning chances, where refutations are long and play only on request.
    fn autoplay_punishment(&self, context: Context) -> Vec<Request> {
        let mut frames = self.punishment(context);
        if let Some(played) = self.played()
            && context.settings().animations
            && !boards::has_chances(self.round.game.variant())
            && critique::punishment(played).is_some()
            && !frames.is_empty()
        {
            let game = self.position();
            let caption = critique::explained(played, context.narrator(&game));
            frames.insert(0, Frame { game, caption });
            return context.play(frames, PassThrough::All);
        }
        Vec::new()
    }

    fn punishment(&self, context: Context) -> Vec<Frame> {
        let Some(played) = self.played() else { return Vec::new() };
        playback::of_poor_move(
            &self.round.game.rewound(self.index()),
            played,
            context.settings().keypad,
        )
    }

    /// Returns the sequence of moves that starts with the best move in the reviewed position, or
    /// `None` unless that move is being shown and the sequence is longer than one move.
    fn better_line(&self) -> Option<Vec<Cell>> {
        let line = playback::line_of(&self.played()?.best);
        (matches!(self.aid, Aid::BestMove) && line.len() > 1).then_some(line)
    }

    fn on_intent(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let index = self.index();
        // Pin the current move, so that the view does not jump when the review finishes.
        self.stepped_to = Some(index);
        match intent {
            Intent::Back | Intent::Stats if matches!(self.aid, Aid::Summary) => {
                self.aid = Aid::None;
            }
            Intent::Back => return Transition::Back.into(),
            Intent::Help => {
                return Transition::Instructions(Subject::Review(self.round.game.variant())).into();
            }
            Intent::Why => {
                self.aid = Aid::None;
                return context.play(self.punishment(context), PassThrough::Quit);
            }
            Intent::Tip => return self.show_best(context),
            Intent::Spots => self.toggle_spots(context),
            Intent::Stats if !self.review.summaries().is_empty() => self.aid = Aid::Summary,
            Intent::Copy => return Request::Copy(self.round.to_record()).into(),
            Intent::Numbers => self.has_numbers = !self.has_numbers,
            Intent::Confirm if self.played().is_some() => {
                let trainer =
                    Trainer::of_mistakes(&self.round, &self.review, index, context.settings());
                return Transition::Retry(trainer.into()).into();
            }
            Intent::Analyse => return Transition::Analysis(self.position()).into(),
            _ => {
                if let Some(index) = self.destination(intent) {
                    self.stepped_to = Some(index.min(self.last()));
                    self.aid = Aid::None;
                    return self.autoplay_punishment(context);
                }
            }
        }
        Vec::new()
    }

    /// Returns the intent of a click on the graph, the move list or the board, or `None` if `at` is
    /// elsewhere.
    fn clicked(&self, at: Position, context: Context) -> Option<Intent> {
        let game = &self.round.game;
        let layout = ReviewLayout::new(context.size(), game.variant()).ok()?;
        let listed = layout.move_at(at, self.index(), game.moves().len()).map(Intent::Choose);
        listed.or(layout.game.board.cell_at(at).map(Intent::Place))
    }

    fn on_reply(&mut self, reply: &Reply, context: Context) -> Vec<Request> {
        if let Aid::Spots(spots) = &mut self.aid {
            spots.receive(reply);
        }
        if let Some(update) = self.reviewing.claim(reply) {
            self.review.apply(update);
            if self.review.is_done() && self.stepped_to.is_none() {
                return self.autoplay_punishment(context);
            }
        }
        Vec::new()
    }
}

impl Component for ReviewScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
        let played = self.played();

        // On boards that show winning chances, the coach's comment already names the better move,
        // so the key that shows the best move gets a lower priority in the footer.
        let has_chances = boards::has_chances(self.round.game.variant());
        let tip = match self.aid {
            Aid::BestMove if self.better_line().is_some() => "show me",
            Aid::BestMove => "hide",
            _ if played.is_some_and(is_poor) => "better",
            _ => "best",
        };
        vec![
            keymap::LEFT_RIGHT.with_footer("step", 1),
            keymap::MISTAKES.shown_if(self.review.mistakes().count() > 1),
            keymap::FIRST,
            keymap::LAST,
            keymap::WHY
                .with_footer("why?", if has_chances { 3 } else { 6 })
                .shown_if(!self.punishment(context).is_empty()),
            keymap::TIP
                .with_footer(
                    tip,
                    if has_chances && !matches!(self.aid, Aid::BestMove) { 6 } else { 2 },
                )
                .shown_if(played.is_some()),
            keymap::SPOTS,
            keymap::PLACE.with_footer("retry", 2).shown_if(played.is_some()),
            keymap::ANALYSE,
            keymap::SUMMARY.shown_if(false),
            keymap::NUMBERS,
            keymap::COPY,
            keymap::HELP.with_footer("help", 1),
            keymap::BACK.with_footer("back", 0),
            keymap::QUIT.with_footer("quit", 5),
        ]
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        let intent = match message {
            Message::Opened => return self.autoplay_punishment(context),
            Message::Reply(reply) => return self.on_reply(reply, context),
            Message::Paste(text) => return Transition::Open(Some(text.into())).into(),
            Message::Intent(intent) => Some(intent),
            Message::Click(at) => self.clicked(at, context),
            // The wheel steps through every move, unlike Up and Down, which jump between mistakes.
            Message::Wheel(Direction::Up) => Some(Intent::Move(Direction::Left)),
            Message::Wheel(_) => Some(Intent::Move(Direction::Right)),
            _ => None,
        };
        intent.map_or(Vec::new(), |intent| self.on_intent(intent, context))
    }
}
