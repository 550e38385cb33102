//! The analysis board, on which the player moves both sides and sees the best moves.
//!
//! This file has the state and input handling, and `moves.rs` builds the move list. The app keeps
//! the screen's [`Study`] after it closes, so the player's lines are not lost.

mod layout;
mod moves;
mod view;

use std::sync::{Arc, Mutex, PoisonError};

use layout::{AnalysisLayout, Panel};
use ratatui::layout::Position;
use tictactoe::Cell;
use tictactoe::coach::{Coach, Variation};
use tictactoe::variant::Game;

use super::{Component, Message};
use crate::analysis::{SearchResult, Study};
use crate::context::{Context, PassThrough, Request, Subject, Transition};
use crate::jobs::{JobHandle, Reply};
use crate::round::{Refusal, ReviewUpdate};
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{Cursor, keymap};
use crate::words::playback;

/// The screen on which the player moves both sides of a game and sees the best moves.
#[derive(Clone)]
pub struct AnalysisScreen {
    pub study: Study,
    cursor: Cursor,
    /// The index of the selected move in the list of best moves.
    chosen: usize,
    shows_best: bool,
    /// The message explaining why the last key was rejected.
    refusal: Option<String>,
    /// The position being searched and its job, or `None` if no search is running.
    searching: Option<(Game, JobHandle<SearchResult>)>,
    reviewing: Option<JobHandle<ReviewUpdate>>,
    coach: Arc<Mutex<Coach>>,
}

impl AnalysisScreen {
    pub fn new(study: Study, reviewing: Option<JobHandle<ReviewUpdate>>, context: Context) -> Self {
        let mut screen = Self {
            cursor: Cursor::new(study.game()),
            study,
            chosen: 0,
            shows_best: true,
            refusal: None,
            searching: None,
            reviewing,
            coach: Arc::default(),
        };
        screen.search(context);
        screen
    }

    /// Starts a background search of the displayed position or, once that is done, of one needed to
    /// compare a tried move with the game's. Cancels any other search, and does nothing if that
    /// position is already being searched.
    fn search(&mut self, context: Context) {
        let wanted = self.study.search_request();
        if wanted.as_ref().map(|search_request| &search_request.game)
            == self.searching.as_ref().map(|(game, _)| game)
        {
            return;
        }
        self.searching = wanted.map(|search_request| {
            let coach = Arc::clone(&self.coach);
            let game = search_request.game.clone();
            let job = context.spawn(move |limits, reply| {
                let mut coach = coach.lock().unwrap_or_else(PoisonError::into_inner);
                search_request.search(&mut coach, limits, reply);
            });
            (game, job)
        });
    }

    fn on_new_position(&mut self, context: Context) {
        self.chosen = 0;
        self.cursor.follow(self.study.game());
        self.search(context);
    }

    /// Returns the best moves to display, or an empty slice if they are hidden or not yet known.
    fn best_moves(&self) -> &[Variation] {
        self.study
            .search_result()
            .filter(|_| self.shows_best)
            .map_or(&[], |search_result| &search_result.variations)
    }

    fn play(&mut self, cell: Cell, context: Context) {
        self.cursor.rest_on(cell, self.study.game());
        match self.study.play(cell) {
            Ok(()) => self.on_new_position(context),
            Err(error) => {
                self.refusal = Some(context.narrator(self.study.game()).illegal_move(error, cell));
            }
        }
    }

    /// Moves the board cursor to the selected move in the list of best moves or, if it is already
    /// there, to the next one. Does nothing while that list is hidden or empty.
    fn go_to_next_best(&mut self) {
        let best: Vec<_> = self.best_moves().iter().map(|line| line.cell).collect();
        let Some(&chosen) = best.get(self.chosen) else { return };
        if self.cursor.cell == chosen {
            self.chosen = (self.chosen + 1) % best.len();
        }
        self.cursor.rest_on(best[self.chosen], self.study.game());
    }

    /// Returns the layout for the current terminal size, or `None` if the board does not fit.
    fn layout(&self, context: Context) -> Option<AnalysisLayout> {
        AnalysisLayout::new(context.size(), self.study.game().variant()).ok()
    }

    fn on_intent(&mut self, intent: Intent, context: Context) -> Vec<Request> {
        let keypad = context.settings().keypad;
        self.refusal = None;
        match intent {
            Intent::Back if self.cursor.typed.is_none() => return Transition::Back.into(),
            Intent::Help => return Transition::Instructions(Subject::Analysis).into(),
            Intent::Undo if self.study.undo() => self.on_new_position(context),
            Intent::Undo => {
                self.refusal = Some(context.narrator(self.study.game()).refusal(Refusal::NoMove));
            }
            Intent::Next => {
                self.study.next_move().into_iter().for_each(|cell| self.play(cell, context));
            }
            Intent::Choose(row) => {
                let moves = moves::rows(&self.study).swap_remove(row).moves;
                self.study.go_to(&moves);
                self.on_new_position(context);
            }
            Intent::NextMistake if self.study.go_to_next_mistake() => self.on_new_position(context),
            Intent::NextMistake => self.refusal = Some("The review has found no mistake".into()),
            Intent::PlayOn if self.study.game().outcome().is_none() => {
                return Transition::PlayOn(self.study.game().clone()).into();
            }
            Intent::NextBest => self.go_to_next_best(),
            Intent::Why => {
                if let Some(line) = self.best_moves().get(self.chosen) {
                    let frames = playback::frames(self.study.game(), &line.moves, keypad);
                    return context.play(frames, PassThrough::Quit);
                }
            }
            Intent::Tip => self.shows_best = !self.shows_best,
            Intent::Copy => return Request::Copy(self.study.game().clone().into()).into(),
            _ => match self.cursor.handle(intent, self.study.game(), keypad) {
                Ok(Some(cell)) if self.layout(context).is_some() => self.play(cell, context),
                Ok(_) => {}
                Err(why) => self.refusal = Some(why),
            },
        }
        Vec::new()
    }

    /// Returns the intent of a click at `at`, if any. A click on a cell or a best move plays it,
    /// and a click in the move list jumps to that move.
    fn clicked(&self, at: Position, context: Context) -> Option<Intent> {
        let layout = self.layout(context)?;
        let row_in = |panel: Option<Panel>| {
            panel
                .filter(|panel| panel.rows.contains(at))
                .map(|panel| usize::from(at.y - panel.rows.y))
        };
        let best =
            row_in(layout.best).and_then(|row| self.best_moves().get(row)).map(|line| line.cell);
        let rows = moves::rows(&self.study);
        let listed = layout
            .list
            .zip(row_in(layout.list))
            .map(|(list, row)| moves::first_visible_row(&rows, &self.study, list.rows) + row);
        let placed = layout.game.board.cell_at(at).or(best).map(Intent::Place);
        placed.or(listed.filter(|&row| row < rows.len()).map(Intent::Choose))
    }

    fn on_reply(&mut self, reply: &Reply, context: Context) {
        if let Some(update) = self.reviewing.as_ref().and_then(|job| job.claim(reply)) {
            self.study.review.apply(update);
        }
        if let Some(search_result) = self.searching.as_ref().and_then(|(_, job)| job.claim(reply)) {
            self.study.apply_search_result(search_result);
            self.search(context);
        }
    }
}

impl Component for AnalysisScreen {
    fn bindings(&self, context: Context) -> Vec<Binding> {
        let study = &self.study;
        let mut bindings = self.cursor.bindings(study.game(), context.size().width);
        if self.cursor.typed.is_none() {
            let is_open = study.game().outcome().is_none();
            let has_best = !self.best_moves().is_empty();
            // Make the cursor keys the first to be dropped from a full footer: a player who reaches
            // the analysis board knows them.
            for binding in bindings.iter_mut().filter(|binding| binding.rank > 1) {
                binding.rank = 9;
            }
            bindings = bindings.into_iter().map(|binding| binding.shown_if(is_open)).collect();
            bindings.extend([
                keymap::UNDO.with_footer("undo", 0).shown_if(!study.game().moves().is_empty()),
                keymap::NEXT.with_footer("next", 2).shown_if(study.next_move().is_some()),
                keymap::NEXT_MISTAKE.shown_if(false),
                keymap::NEXT_BEST.shown_if(has_best),
                keymap::WHY.with_footer("watch", 5).shown_if(has_best),
                keymap::TIP.with_footer(
                    if self.shows_best { "hide" } else { "best moves" },
                    if self.shows_best { 6 } else { 3 },
                ),
                keymap::PLAY_ON.shown_if(is_open),
                keymap::COPY,
                keymap::HELP.with_footer("help", 1),
                keymap::BACK.with_footer("back", 0),
            ]);
        }
        bindings.extend([keymap::QUIT, keymap::OTHER]);
        bindings
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Request> {
        let intent = match message {
            Message::Intent(intent) => Some(intent),
            Message::Click(at) => self.clicked(at, context),
            Message::Wheel(Direction::Up) => Some(Intent::Undo),
            Message::Wheel(_) => Some(Intent::Next),
            Message::Hover(at) => {
                let cell = self.layout(context).and_then(|layout| layout.game.board.cell_at(at));
                self.cursor.hover(cell, self.study.game());
                None
            }
            Message::Reply(reply) => {
                self.on_reply(reply, context);
                None
            }
            _ => None,
        };
        intent.map_or(Vec::new(), |intent| self.on_intent(intent, context))
    }
}
