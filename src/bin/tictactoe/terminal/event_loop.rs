//! The event loop: handles all pending events, draws one frame, saves, and repeats.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use std::{io, iter};

use ratatui::layout::Size;

use crate::app::{Action, App, Effect, Runtime};
use crate::config::ConfigFile;
use crate::failure::Failure;
use crate::jobs::Job;

/// Maximum number of queued events handled per frame, so that endless input cannot block drawing.
const EVENTS_PER_FRAME: usize = 10_000;

pub enum Wakeup {
    App(Action),
    Terminal(Control),
    End(Failure),
}

/// A request to repaint the terminal, or to suspend or resume the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// A request to draw everything again, at the size that the terminal has now.
    Repaint,
    /// A request to suspend the program, from Ctrl-Z, which in raw mode arrives as a key instead of
    /// a signal.
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Resume,
}

/// The event loop's interface to the terminal, the network, background jobs and the config file.
/// Tests substitute a fake.
pub trait Platform {
    fn draw(&mut self, app: &App) -> io::Result<()>;

    /// Repaints, suspends or resumes as `control` asks, and returns the terminal's size for the
    /// next frame.
    fn control(&mut self, control: Control) -> io::Result<Size>;

    fn perform(&mut self, effect: Effect);

    fn start(&mut self, job: Job) -> Result<(), Failure>;

    fn read_config(&self, last: &ConfigFile) -> Result<ConfigFile, String>;
}

pub fn run(
    runtime: &mut Runtime,
    events: &Receiver<Wakeup>,
    platform: &mut impl Platform,
) -> Result<(), Failure> {
    let started = Instant::now();
    let mut first = Wakeup::Terminal(Control::Repaint);
    loop {
        let waiting = events.try_iter().take(EVENTS_PER_FRAME);
        for event in iter::once(first).chain(waiting) {
            // Save what the previous event changed before handling this one.
            runtime.save(started.elapsed());
            let action = match event {
                Wakeup::App(action) => action,
                Wakeup::Terminal(control) => Action::Resize(platform.control(control)?),
                Wakeup::End(failure) => return Err(failure),
            };
            runtime.handle(action, started.elapsed(), |last| platform.read_config(last));
            for effect in runtime.take_effects() {
                if matches!(effect, Effect::Quit) {
                    return Ok(());
                }
                platform.perform(effect);
            }
        }
        for job in runtime.take_jobs() {
            platform.start(job)?;
        }
        platform.draw(&runtime.app)?;
        // If a save fails, run the loop again at once to show the error.
        let has_message = runtime.save(started.elapsed());
        let wake_at = if has_message { Some(Duration::ZERO) } else { runtime.wake_at() };
        let wait = wake_at.map_or(Duration::MAX, |at| at.saturating_sub(started.elapsed()));
        first = events.recv_timeout(wait).unwrap_or(Wakeup::App(Action::Tick));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Sender};

    use super::*;
    use crate::app::harness::Harness;
    use crate::app::{Input, Screen};
    use crate::widgets::keymap::{Direction, Key};

    /// A fake platform that records the selected menu row in each frame, then sends Ctrl-C.
    struct Frames {
        chosen_rows: Vec<usize>,
        events: Sender<Wakeup>,
    }

    impl Platform for Frames {
        fn draw(&mut self, app: &App) -> io::Result<()> {
            if let Screen::Welcome(welcome) = &app.stack.top {
                self.chosen_rows.push(welcome.chosen());
            }
            self.events.send(Wakeup::App(Action::Interrupt)).unwrap();
            Ok(())
        }

        fn control(&mut self, _: Control) -> io::Result<Size> {
            Ok(Size::new(80, 24))
        }

        fn perform(&mut self, _: Effect) {}

        fn start(&mut self, _: Job) -> Result<(), Failure> {
            Ok(())
        }

        fn read_config(&self, last: &ConfigFile) -> Result<ConfigFile, String> {
            Ok(last.clone())
        }
    }

    #[test]
    fn a_flood_of_input_shares_one_frame() {
        let (sender, events) = mpsc::channel();
        for direction in [Direction::Down, Direction::Up].into_iter().cycle().take(5_001) {
            sender.send(Wakeup::App(Action::Input(Input::Key(Key::Arrow(direction))))).unwrap();
        }
        let mut frames = Frames { chosen_rows: Vec::new(), events: sender };
        run(&mut Harness::new("").runtime, &events, &mut frames).unwrap();
        assert_eq!(frames.chosen_rows, [1]);
    }
}
