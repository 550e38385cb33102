//! The one loop: take in all that is waiting, hand out the effects, and draw one frame.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use std::{io, iter};

use ratatui::layout::Size;

use crate::app::{Action, App};
use crate::failure::Failure;
use crate::shared::Effect;

/// Even a flood that never ends gets a frame this often.
const EVENTS_PER_FRAME: usize = 10_000;

pub enum Wakeup {
    App(Action),
    Terminal(Control),
    End(Failure),
}

/// What is asked of the terminal itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Draw everything again, at the size that the terminal has now.
    Repaint,
    /// Ctrl-Z, which in raw mode is only a key.
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Resume,
}

/// Where frames go.
pub trait Surface {
    fn draw(&mut self, app: &App) -> io::Result<()>;

    /// Returns the size for the next frame.
    fn control(&mut self, control: Control) -> io::Result<Size>;
}

pub fn run(
    mut app: App,
    events: &Receiver<Wakeup>,
    surface: &mut impl Surface,
    mut carry_out: impl FnMut(Effect),
) -> Result<(), Failure> {
    let started = Instant::now();
    let mut first = Wakeup::Terminal(Control::Repaint);
    loop {
        let waiting = events.try_iter().take(EVENTS_PER_FRAME);
        for event in iter::once(first).chain(waiting) {
            let action = match event {
                Wakeup::App(action) => action,
                Wakeup::Terminal(control) => Action::Resize(surface.control(control)?),
                Wakeup::End(failure) => return Err(failure),
            };
            for effect in app.update(action, started.elapsed()) {
                if matches!(effect, Effect::Quit) {
                    return Ok(());
                }
                carry_out(effect);
            }
        }
        if !app.is_waiting() {
            surface.draw(&app)?;
        }
        let wait = app.wake_at().map_or(Duration::MAX, |at| at.saturating_sub(started.elapsed()));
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

    /// Notes the chosen row in each frame, and then presses Ctrl-C.
    struct Frames {
        chosen_rows: Vec<usize>,
        events: Sender<Wakeup>,
    }

    impl Surface for Frames {
        fn draw(&mut self, app: &App) -> io::Result<()> {
            if let Screen::Welcome(welcome) = &app.stack.top {
                self.chosen_rows.push(welcome.chosen(&app.shared));
            }
            self.events.send(Wakeup::App(Action::Interrupt)).unwrap();
            Ok(())
        }

        fn control(&mut self, _: Control) -> io::Result<Size> {
            Ok(Size::new(80, 24))
        }
    }

    #[test]
    fn a_flood_of_input_shares_one_frame() {
        let (sender, events) = mpsc::channel();
        for direction in [Direction::Down, Direction::Up].into_iter().cycle().take(5_001) {
            sender.send(Wakeup::App(Action::Input(Input::Key(Key::Arrow(direction))))).unwrap();
        }
        let mut frames = Frames { chosen_rows: Vec::new(), events: sender };
        run(Harness::new("").app, &events, &mut frames, drop).unwrap();
        assert_eq!(frames.chosen_rows, [1]);
    }
}
