//! Drawing frames with ratatui, on a fixed viewport so that it sends no queries to the terminal.

use std::io::{self, Write};
use std::{env, mem};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::layout::Size;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::event_loop::Control;
use super::modes;
use crate::app::{App, AppView};
use crate::theme::{Depth, Glyphs};

/// The ANSI Control Sequence Introducer.
const CSI: &str = "\x1b[";

pub struct Display {
    terminal: Terminal<CrosstermBackend<FrameWriter>>,
    depth: Depth,
    glyphs: Glyphs,
    /// Whether the `NO_COLOR` environment variable is set and not empty.
    prefers_no_colour: bool,
}

/// A buffer that collects a frame and writes it to the terminal in one piece when flushed.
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

/// Returns `frame` with colours 0 to 15 rewritten as basic ANSI codes. crossterm writes them as
/// 256-colour codes, which a 16-colour terminal does not support.
fn with_basic_codes(frame: &str) -> String {
    let mut pieces = Vec::new();
    for piece in frame.split(CSI) {
        pieces.push(rewrite_colours(piece).unwrap_or_else(|| piece.into()));
    }
    pieces.join(CSI)
}

/// Rewrites colours 0 to 15 as basic ANSI codes in `piece`, the terminal output between one [`CSI`]
/// escape prefix and the next. Returns `None` if it sets no indexed colour.
fn rewrite_colours(piece: &str) -> Option<String> {
    let (codes, text) = piece.split_once('m')?;
    if !codes.contains("8;5;") || codes.contains('H') {
        return None;
    }
    let codes: Vec<u8> = codes.split(';').map(str::parse).collect::<Result<_, _>>().ok()?;
    let mut rest = codes.as_slice();
    let mut rewritten = Vec::new();
    while !rest.is_empty() {
        // Count the codes in the next attribute. 38 (foreground) and 48 (background) are followed
        // by 5 and a colour index, or by 2 and an RGB triple.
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
        // Stop crossterm from obeying `NO_COLOR` itself, since its codes for that reset reverse
        // video.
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
        // Stop capturing the mouse while the notation of a game just copied to the clipboard is
        // shown, so that the player can select that text.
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

    /// Repaints, suspends or resumes as `control` asks, clears the screen, and returns the
    /// terminal's size for the next frame.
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
        // Build a new `Terminal`, because its `resize` and `clear` may query the cursor position.
        let size = modes::size();
        self.terminal = terminal(size)?;
        self.terminal.backend_mut().clear()?;
        Ok(size)
    }
}
