//! ratatui's `Terminal`, on a fixed viewport so that it asks the real one no questions.

use std::io::{self, Write};
use std::{env, mem};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::layout::Size;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::event_loop::Control;
use super::modes;
use crate::app::{App, AppView};
use crate::theme::{Depth, Glyphs};

/// Starts an escape sequence.
const CSI: &str = "\x1b[";

pub struct Display {
    terminal: Terminal<CrosstermBackend<FrameWriter>>,
    depth: Depth,
    glyphs: Glyphs,
    /// `NO_COLOR` is set.
    prefers_no_colour: bool,
}

/// Gathers a frame, to be written in one piece.
#[derive(Default)]
struct FrameWriter {
    bytes: Vec<u8>,
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let bytes = mem::take(&mut self.bytes);
        let frame = with_basic_codes(&String::from_utf8_lossy(&bytes));
        modes::show(frame.as_bytes())
    }
}

/// crossterm writes even the first sixteen colours as two of 256, which a terminal with only
/// sixteen does not know.
fn with_basic_codes(frame: &str) -> String {
    let mut pieces = Vec::new();
    for piece in frame.split(CSI) {
        pieces.push(rewrite_colours(piece).unwrap_or_else(|| piece.into()));
    }
    pieces.join(CSI)
}

/// `piece` is what follows a [`CSI`], up to the next. `None` if it sets no indexed colour.
fn rewrite_colours(piece: &str) -> Option<String> {
    let (codes, text) = piece.split_once('m')?;
    if !codes.contains("8;5;") || codes.contains('H') {
        return None;
    }
    let codes: Vec<u8> = codes.split(';').map(str::parse).collect::<Result<_, _>>().ok()?;
    let mut rest = codes.as_slice();
    let mut rewritten = Vec::new();
    while !rest.is_empty() {
        // 38 sets the foreground and 48 the background, by index after a 5 or by RGB after a 2.
        let length = match rest {
            [38 | 48, 5, _, ..] => 3,
            [38 | 48, 2, _, _, _, ..] => 5,
            _ => 1,
        };
        let (attribute, after) = rest.split_at(length);
        match *attribute {
            [layer, 5, colour @ ..8] => rewritten.push(layer - 8 + colour),
            [layer, 5, colour @ 8..16] => rewritten.push(layer + 44 + colour),
            _ => rewritten.extend(attribute),
        }
        rest = after;
    }
    let rewritten: Vec<_> = rewritten.iter().map(u8::to_string).collect();
    Some(format!("{}m{text}", rewritten.join(";")))
}

fn terminal(size: Size) -> io::Result<Terminal<CrosstermBackend<FrameWriter>>> {
    let options = TerminalOptions { viewport: Viewport::Fixed(size.into()) };
    Terminal::with_options(CrosstermBackend::new(FrameWriter::default()), options)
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

    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        let settings = app.state.config.settings();
        // While a copied game is on view, the mouse is for selecting it.
        modes::set_mouse(settings.mouse && app.copied.is_none())?;
        let is_plain = self.prefers_no_colour && !settings.theme.is_chosen();
        let view = AppView {
            app,
            depth: if is_plain { Depth::NoColour } else { self.depth },
            glyphs: self.glyphs,
        };
        self.terminal.draw(|frame| frame.render_widget(view, frame.area()))?;
        Ok(())
    }

    /// Returns the size for the next frame.
    pub fn control(&mut self, control: Control) -> io::Result<Size> {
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
