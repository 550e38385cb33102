//! The Review screen.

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

#[derive(Clone)]
pub struct ReviewScreen {
    pub round: Round,
    pub review: Review,
    pub aid: Aid,
    pub has_numbers: bool,
    /// The move that the player has stepped to.
    stepped_to: Option<usize>,
    pub reviewing: JobHandle<ReviewUpdate>,
}

/// What the player has asked to see, in place of what is said of the move.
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
        Self::under_way(round, review, reviewing)
    }

    /// With the `review` as it stands, and the job that finishes it.
    pub fn under_way(round: Round, review: Review, reviewing: JobHandle<ReviewUpdate>) -> Self {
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

    /// The index of the move in view. Until the player steps, that is the worst mistake once the
    /// review is done, or else the last move.
    pub fn index(&self) -> usize {
        self.stepped_to.or_else(|| self.review.worst_mistake()).unwrap_or(self.last())
    }

    fn last(&self) -> usize {
        self.round.game.moves().len().saturating_sub(1)
    }

    /// The move in view, once the review is done.
    pub fn played(&self) -> Option<&ReviewedMove> {
        self.review.get(self.index())
    }

    /// An aid is shown on the board as it was before the move that was played.
    pub fn position(&self) -> Game {
        self.round
            .game
            .rewound(self.index() + usize::from(matches!(self.aid, Aid::None | Aid::Summary)))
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

    /// With animations, a mistake is on view for a moment, and then its punishment plays by itself.
    /// In the deep games those lines are long, and wait to be asked for.
    fn on_arrival(&self, context: Context) -> Vec<Request> {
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

    /// The line of the better move, once that is on view, if it has more to show.
    fn better_line(&self) -> Option<Vec<Cell>> {
        let line = playback::line_of(&self.played()?.best);
        (matches!(self.aid, Aid::BestMove) && line.len() > 1).then_some(line)
    }

    fn on_intent(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let index = self.index();
        // What the player is looking at must not jump when the review is done.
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
                    return self.on_arrival(context);
                }
            }
        }
        Vec::new()
    }

    /// Returns what a click on the graph, the list or the board picks.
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
                return self.on_arrival(context);
            }
        }
        Vec::new()
    }
}

impl Component for ReviewScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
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
                .shown_if(!self.punishment(context).is_empty()),
            keymap::TIP
                .says(tip, if has_chances && !matches!(self.aid, Aid::BestMove) { 6 } else { 2 })
                .shown_if(played.is_some()),
            keymap::SPOTS,
            keymap::PLACE.says("retry", 2).shown_if(played.is_some()),
            keymap::ANALYSE,
            keymap::SUMMARY.shown_if(false),
            keymap::NUMBERS,
            keymap::COPY,
            keymap::HELP.says("help", 1),
            keymap::BACK.says("back", 0),
            keymap::QUIT.says("quit", 5),
        ]
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        let intent = match message {
            Message::Opened => return self.on_arrival(context),
            Message::Reply(reply) => return self.on_reply(reply, context),
            Message::Paste(text) => return Transition::Open(Some(text.into())).into(),
            Message::Intent(intent) => Some(intent),
            Message::Click(at) => self.clicked(at, context),
            // The wheel goes through every move, as it would through the list.
            Message::Wheel(Direction::Up) => Some(Intent::Move(Direction::Left)),
            Message::Wheel(_) => Some(Intent::Move(Direction::Right)),
            _ => None,
        };
        intent.map_or(Vec::new(), |intent| self.on_intent(intent, context))
    }
}
