//! ratatui's `Terminal`, on a fixed viewport so that it asks the real one no questions.

use std::io::{self, Write};
use std::{env, mem};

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
    /// `NO_COLOR` is set.
    prefers_no_colour: bool,
}

/// Gathers a frame, to be written in one piece.
#[derive(Default)]
struct Output(Vec<u8>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        modes::show(with_basic_codes(&String::from_utf8_lossy(&mem::take(&mut self.0))).as_bytes())
    }
}

/// crossterm writes even the first sixteen colours as two of 256, which a terminal with only
/// sixteen does not know.
fn with_basic_codes(frame: &str) -> String {
    let mend = |piece: &str| {
        let (codes, text) = piece
            .split_once('m')
            .filter(|(codes, _)| codes.contains("8;5;") && !codes.contains('H'))?;
        let mut rest =
            &codes.split(';').map(|code| code.parse().ok()).collect::<Option<Vec<u8>>>()?[..];
        let mut mended = Vec::new();
        while !rest.is_empty() {
            let (code, length) = match *rest {
                [layer @ (38 | 48), 5, colour @ ..8, ..] => (vec![layer - 8 + colour], 3),
                [layer @ (38 | 48), 5, colour @ 8..16, ..] => (vec![layer + 44 + colour], 3),
                [38 | 48, 5, _, ..] => (rest[..3].to_vec(), 3),
                [38 | 48, 2, _, _, _, ..] => (rest[..5].to_vec(), 5),
                _ => (rest[..1].to_vec(), 1),
            };
            mended.extend(code.iter().map(u8::to_string));
            rest = &rest[length..];
        }
        Some(format!("{}m{text}", mended.join(";")))
    };
    frame
        .split("\x1b[")
        .map(|piece| mend(piece).unwrap_or_else(|| piece.into()))
        .collect::<Vec<_>>()
        .join("\x1b[")
}

fn terminal(size: Size) -> io::Result<Terminal<CrosstermBackend<Output>>> {
    let options = TerminalOptions { viewport: Viewport::Fixed(size.into()) };
    Terminal::with_options(CrosstermBackend::new(Output::default()), options)
}

impl Display {
    pub fn new() -> io::Result<Self> {
        // Left to itself crossterm also obeys NO_COLOR, with codes that reset reverse video.
        crossterm::style::force_color_output(true);
        let prefers_no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Ok(Self {
            prefers_no_colour,
            terminal: terminal(Size::ZERO)?,
            depth: Depth::detect(),
            glyphs: Glyphs::detect(),
        })
    }
}

impl Surface for Display {
    fn draw(&mut self, app: &App) -> io::Result<()> {
        modes::set_mouse(app.shared.settings().mouse)?;
        let is_plain = self.prefers_no_colour && !app.shared.settings().theme.is_chosen();
        let view = AppView {
            app,
            depth: if is_plain { Depth::NoColour } else { self.depth },
            glyphs: self.glyphs,
        };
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
