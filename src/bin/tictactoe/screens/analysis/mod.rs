//! The analysis board. Its lines and findings are in [`Shared::study`], and so outlive it.

mod layout;
mod moves;
mod view;

use std::sync::{Arc, Mutex, PoisonError};

use layout::{AnalysisLayout, Panel};
use ratatui::layout::Position;
use tictactoe::Cell;
use tictactoe::coach::{Coach, ReviewedMove, Variation};
use tictactoe::variant::Game;

use super::{Component, Go, Subject};
use crate::round::Refusal;
use crate::session::study::{Finding, Study};
use crate::shared::{Lane, Playback, Reply, Shared, Ticket};
use crate::widgets::keymap::{Binding, Direction, Intent};
use crate::widgets::{Cursor, keymap};
use crate::words::playback;

#[derive(Clone)]
pub struct AnalysisScreen {
    cursor: Cursor,
    /// An index into the best moves.
    chosen: usize,
    shows_best: bool,
    /// Why the last key did nothing.
    refusal: Option<String>,
    playback: Playback,
    /// The position that is being searched, and the job.
    searching: Option<(Game, Ticket<Finding>)>,
    reviewing: Option<Ticket<ReviewedMove>>,
    coach: Arc<Mutex<Coach>>,
}

impl AnalysisScreen {
    pub fn new(reviewing: Option<Ticket<ReviewedMove>>, shared: &mut Shared) -> Self {
        let mut screen = Self {
            cursor: Cursor::new(shared.study.game()),
            chosen: 0,
            shows_best: true,
            refusal: None,
            playback: Playback::default(),
            searching: None,
            reviewing,
            coach: Arc::default(),
        };
        screen.search(shared);
        screen
    }

    /// Starts on what the study wants next, in place of any other search.
    fn search(&mut self, shared: &mut Shared) {
        let wanted = shared.study.enquiry();
        if wanted.as_ref().map(|enquiry| &enquiry.game)
            == self.searching.as_ref().map(|(game, _)| game)
        {
            return;
        }
        self.searching = wanted.map(|enquiry| {
            let coach = Arc::clone(&self.coach);
            let game = enquiry.game.clone();
            let job = shared.start(Lane::Coach, move |task| {
                let mut coach = coach.lock().unwrap_or_else(PoisonError::into_inner);
                enquiry.search(&mut coach, task.limits, |finding| task.reply(finding));
            });
            (game, job)
        });
    }

    fn on_new_position(&mut self, shared: &mut Shared) {
        self.chosen = 0;
        self.cursor.follow(shared.study.game());
        self.search(shared);
    }

    /// Those that are on view.
    fn best_moves<'a>(&self, study: &'a Study) -> &'a [Variation] {
        study.finding().filter(|_| self.shows_best).map_or(&[], |finding| &finding.variations)
    }

    fn play(&mut self, cell: Cell, shared: &mut Shared) {
        self.cursor.rest_on(cell, shared.study.game());
        match shared.study.play(cell) {
            Ok(()) => self.on_new_position(shared),
            Err(error) => {
                self.refusal = Some(shared.narrator(shared.study.game()).illegal_move(error, cell));
            }
        }
    }

    /// The first press goes to the best move itself.
    fn go_to_next_best(&mut self, study: &Study) {
        let best = self.best_moves(study);
        let Some(chosen) = best.get(self.chosen) else { return };
        if self.cursor.cell == chosen.cell {
            self.chosen = (self.chosen + 1) % best.len();
        }
        self.cursor.rest_on(best[self.chosen].cell, study.game());
    }
}

impl Component for AnalysisScreen {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let study = &shared.study;
        let mut bindings = self.cursor.bindings(study.game(), shared.size.width);
        if self.cursor.typed.is_none() {
            let is_open = study.game().outcome().is_none();
            let has_best = !self.best_moves(study).is_empty();
            // Whoever has come here knows how to move the cursor.
            for binding in bindings.iter_mut().filter(|binding| binding.rank > 1) {
                binding.rank = 9;
            }
            bindings = bindings.into_iter().map(|binding| binding.shown_if(is_open)).collect();
            bindings.extend([
                keymap::UNDO.says("undo", 0).shown_if(!study.game().moves().is_empty()),
                keymap::NEXT.says("next", 2).shown_if(study.next_move().is_some()),
                keymap::NEXT_MISTAKE.shown_if(study.review.mistakes().next().is_some()),
                keymap::NEXT_BEST.shown_if(has_best),
                keymap::WHY.says("watch", 5).shown_if(has_best),
                keymap::TIP.says(
                    if self.shows_best { "hide" } else { "best moves" },
                    if self.shows_best { 6 } else { 3 },
                ),
                keymap::COPY.says("copy", 8),
                keymap::HELP.says("help", 1),
                keymap::BACK.says("back", 0),
            ]);
        }
        bindings.extend([keymap::QUIT, keymap::OTHER]);
        bindings
    }

    fn update(&mut self, intent: Intent, shared: &mut Shared) -> Go {
        if !matches!(intent, Intent::Point(_)) {
            self.refusal = None;
        }
        let keypad = shared.settings().keypad;
        match intent {
            Intent::Back if self.cursor.typed.is_none() => return Go::Back,
            Intent::Help => return Go::Help(Subject::Analysis),
            Intent::Undo if shared.study.undo() => self.on_new_position(shared),
            Intent::Undo => {
                self.refusal = Some(shared.narrator(shared.study.game()).refusal(Refusal::NoMove));
            }
            Intent::Next => {
                shared.study.next_move().into_iter().for_each(|cell| self.play(cell, shared));
            }
            Intent::Choose(row) => {
                let moves = moves::rows(&shared.study).swap_remove(row).moves;
                shared.study.go_to(&moves);
                self.on_new_position(shared);
            }
            Intent::NextMistake if shared.study.go_to_next_mistake() => {
                self.on_new_position(shared);
            }
            Intent::NextMistake => self.refusal = Some("The review has found no mistake".into()),
            Intent::NextBest => self.go_to_next_best(&shared.study),
            Intent::Why => {
                if let Some(line) = self.best_moves(&shared.study).get(self.chosen) {
                    self.playback = Playback::new(
                        playback::frames(shared.study.game(), &line.moves, keypad),
                        shared,
                    );
                }
            }
            Intent::Tip => self.shows_best = !self.shows_best,
            Intent::Copy => shared.copy(&shared.study.game().clone()),
            _ => match self.cursor.handle(intent, shared.study.game(), keypad) {
                Ok(Some(cell))
                    if AnalysisLayout::new(shared.size, shared.study.game().variant()).is_ok() =>
                {
                    self.play(cell, shared);
                }
                Ok(_) => {}
                Err(why) => self.refusal = Some(why),
            },
        }
        Go::Stay
    }

    fn pointed_at(&self, at: Position, shared: &Shared) -> Option<Intent> {
        let layout = AnalysisLayout::new(shared.size, shared.study.game().variant()).ok()?;
        layout.game.board.cell_at(at).map(Intent::Point)
    }

    /// On a cell or one of the best moves it places, and on the list it goes to that move.
    fn clicked(&self, at: Position, shared: &Shared) -> Vec<Intent> {
        let study = &shared.study;
        let Ok(layout) = AnalysisLayout::new(shared.size, study.game().variant()) else {
            return Vec::new();
        };
        let row_in = |panel: Option<Panel>| {
            panel
                .filter(|panel| panel.rows.contains(at))
                .map(|panel| usize::from(at.y - panel.rows.y))
        };
        let best = row_in(layout.best)
            .and_then(|row| self.best_moves(study).get(row))
            .map(|line| line.cell);
        let rows = moves::rows(study);
        let listed = layout
            .list
            .zip(row_in(layout.list))
            .map(|(list, row)| moves::first_shown(&rows, study, list.rows) + row);
        let placed = layout.game.board.cell_at(at).or(best).map(Intent::Place);
        Vec::from_iter(placed.or(listed.filter(|&row| row < rows.len()).map(Intent::Choose)))
    }

    fn scrolled(&self, direction: Direction) -> Option<Intent> {
        Some(if direction == Direction::Up { Intent::Undo } else { Intent::Next })
    }

    fn on_reply(&mut self, reply: &Reply, shared: &mut Shared) -> Go {
        if let Some(played) = self.reviewing.as_ref().and_then(|job| job.claim(reply)) {
            shared.study.review.add_earlier(played);
        }
        if let Some(finding) = self.searching.as_ref().and_then(|(_, job)| job.claim(reply)) {
            shared.study.take_in(finding);
            self.search(shared);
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
