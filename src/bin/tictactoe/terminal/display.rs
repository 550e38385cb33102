//! ratatui's `Terminal`, on a fixed viewport so that it asks the real one no questions.

use std::io::{self, Write};
use std::mem;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::layout::Size;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::app::App;
use crate::theme::{Depth, Glyphs};
use crate::ui::AppView;

use super::event_loop::{Control, Surface};
use super::modes;

pub struct Display {
    terminal: Terminal<CrosstermBackend<Output>>,
    depth: Depth,
    glyphs: Glyphs,
}

/// Gathers a frame, to be written in one piece.
#[derive(Default)]
struct Output(Vec<u8>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        modes::show(&mem::take(&mut self.0))
    }
}

fn terminal(size: Size) -> io::Result<Terminal<CrosstermBackend<Output>>> {
    let options = TerminalOptions { viewport: Viewport::Fixed(size.into()) };
    Terminal::with_options(CrosstermBackend::new(Output::default()), options)
}

impl Display {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            terminal: terminal(Size::ZERO)?,
            depth: Depth::detect(),
            glyphs: Glyphs::detect(),
        })
    }
}

impl Surface for Display {
    fn draw(&mut self, app: &App) -> io::Result<()> {
        modes::set_mouse(app.shared.settings().mouse)?;
        let view = AppView { app, depth: self.depth, glyphs: self.glyphs };
        self.terminal.draw(|frame| frame.render_widget(view, frame.area())).map(drop)
    }

    fn control(&mut self, control: Control) -> io::Result<Size> {
        match control {
            Control::Repaint => {}
            #[cfg(unix)]
            Control::Suspend => super::signals::suspend(),
            #[cfg(unix)]
            Control::Stop => super::signals::stop()?,
            #[cfg(unix)]
            Control::Resume => super::signals::resume()?,
        }
        // `Terminal::resize` and `Terminal::clear` may ask where the cursor is.
        let size = modes::size();
        self.terminal = terminal(size)?;
        self.terminal.backend_mut().clear()?;
        Ok(size)
    }
}
