//! Runs the app: feeds it actions, carries out its effects, and decides when to draw.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use crate::app::{Action, App, Effect, Job};
use crate::config;
use crate::record::{Chore, Store};
use crate::util::failure::{Failure, warn};

use super::modes;
use super::painter::Painter;
use super::saver::{Saver, lock};

/// Events that come faster than this share a frame, so a flood of them costs no more than a few.
const FRAME_GAP: Duration = Duration::from_millis(4);

pub struct Runtime {
    state: Mutex<State>,
    /// Wakes the main thread when its timer changes, or the game ends.
    timer: Condvar,
    saver: Saver,
    config_path: Option<PathBuf>,
    started: Instant,
}

struct State {
    app: App,
    painter: Painter,
    /// The earliest time for another frame, and whether one is owed.
    next_frame: Duration,
    stale: bool,
    /// Stops the jobs under way.
    stop: Arc<AtomicBool>,
    ended: bool,
    failure: Option<Failure>,
}

/// Work for a new thread, which is started once the frame is out.
enum Background {
    Job(Job, Arc<AtomicBool>),
    Save,
}

impl Runtime {
    pub fn new(app: App, store: Store, config_path: Option<PathBuf>) -> Arc<Self> {
        let (painter, stop) = (Painter::new(), Arc::default());
        let state = State {
            app,
            painter,
            next_frame: Duration::ZERO,
            stale: false,
            stop,
            ended: false,
            failure: None,
        };
        let (timer, saver, started) = (Condvar::new(), Saver::new(store), Instant::now());
        Arc::new(Self { state: Mutex::new(state), timer, saver, config_path, started })
    }

    /// Takes `action` through the app and onto the screen, on the calling thread.
    pub fn dispatch(self: &Arc<Self>, action: Action) {
        let mut state = lock(&self.state);
        let (alarm, mut background) = (state.alarm(), Vec::new());
        let mut actions = VecDeque::from([action]);
        while let Some(action) = actions.pop_front().filter(|_| !state.ended) {
            for effect in state.app.update(action, self.started.elapsed()) {
                background.extend(self.carry_out(effect, &mut state, &mut actions));
            }
        }
        state.stale = self.started.elapsed() < state.next_frame;
        if !state.stale && !state.ended {
            let State { app, painter, .. } = &mut *state;
            if let Err(error) = painter
                .paint(app)
                .and_then(|frame| modes::show(&frame, app.shared.settings().mouse))
            {
                state.end(Err(error.into()));
            }
            state.next_frame = self.started.elapsed() + FRAME_GAP;
        }
        if state.ended || state.alarm() != alarm {
            self.timer.notify_one();
        }
        drop(state);
        for work in background {
            self.spawn(work);
        }
    }

    /// Draws the whole screen again, at `size`.
    #[cfg(unix)]
    pub fn repaint(self: &Arc<Self>, size: ratatui::layout::Size) {
        lock(&self.state).painter.forget();
        self.dispatch(Action::Resize(size));
    }

    pub fn end(&self, result: Result<(), Failure>) {
        lock(&self.state).end(result);
        self.timer.notify_one();
    }

    /// Sleeps until the app needs the time, and tells it, until the game ends.
    pub fn keep_time(self: &Arc<Self>) -> Result<(), Failure> {
        let mut state = lock(&self.state);
        while !state.ended {
            state = match state.alarm().map(|at| at.saturating_sub(self.started.elapsed())) {
                None => self.timer.wait(state).unwrap_or_else(PoisonError::into_inner),
                Some(Duration::ZERO) => {
                    drop(state);
                    self.dispatch(Action::Tick);
                    lock(&self.state)
                }
                Some(wait) => {
                    self.timer.wait_timeout(state, wait).unwrap_or_else(PoisonError::into_inner).0
                }
            };
        }
        state.failure.take().map_or(Ok(()), Err)
    }

    /// Waits for the last save. The screen is gone by now, so a failure goes to standard error.
    pub fn finish_saving(&self) {
        if let Some(Err(message)) = self.saver.flush() {
            warn(&message);
        }
    }

    fn carry_out(
        &self,
        effect: Effect,
        state: &mut State,
        actions: &mut VecDeque<Action>,
    ) -> Option<Background> {
        match effect {
            Effect::Start(job) => return Some(Background::Job(job, Arc::clone(&state.stop))),
            Effect::Cancel => mem::take(&mut state.stop).store(true, Ordering::Relaxed),
            // Done before the frame, so that a result on the screen is always on the record.
            Effect::Keep(Chore::Finish(session)) => match self.saver.record(&session) {
                Ok(run) => actions.extend([Action::Kept(Ok(())), Action::RunOfWins(run)]),
                Err(message) => actions.push_back(Action::Kept(Err(message))),
            },
            Effect::Keep(chore) => {
                self.saver.post(chore);
                return Some(Background::Save);
            }
            Effect::Reload(intent) => {
                actions.push_back(Action::Reloaded(
                    intent,
                    config::load(self.config_path.as_deref()).map(Box::new),
                ));
            }
            Effect::Quit => state.end(Ok(())),
        }
        None
    }

    fn spawn(self: &Arc<Self>, work: Background) {
        let runtime = Arc::clone(self);
        thread::spawn(move || match work {
            Background::Job(job, stop) => {
                let ticket = job.ticket;
                job.run(
                    stop,
                    || runtime.saver.stats(),
                    |answer| runtime.dispatch(Action::Answer(ticket, answer)),
                );
            }
            Background::Save => {
                if let Some(kept) = runtime.saver.flush() {
                    runtime.dispatch(Action::Kept(kept));
                }
            }
        });
    }
}

impl State {
    fn alarm(&self) -> Option<Duration> {
        self.app.wake_at().into_iter().chain(self.stale.then_some(self.next_frame)).min()
    }

    /// The first reason to end is the one that counts.
    fn end(&mut self, result: Result<(), Failure>) {
        if !mem::replace(&mut self.ended, true) {
            self.failure = result.err();
            self.stop.store(true, Ordering::Relaxed);
        }
    }
}
