//! Turning the app into the bytes that change the screen.
//!
//! This stands in for ratatui's `Terminal`, which asks for the size on every frame and for the
//! cursor's position on a clear. That answer can be lost to the thread that reads input.

use std::{io, mem};

use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::App;
use crate::theme::{Depth, Glyphs};
use crate::ui;

pub struct Painter {
    /// What the screen holds, if that is known.
    shown: Option<Buffer>,
    depth: Depth,
    glyphs: Glyphs,
}

impl Painter {
    pub fn new() -> Self {
        Self { shown: None, depth: Depth::detect(), glyphs: Glyphs::detect() }
    }

    /// Makes the next frame clear the screen and paint everything.
    #[cfg(unix)]
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The bytes that bring the screen up to date.
    pub fn paint(&mut self, app: &mut App) -> io::Result<Vec<u8>> {
        let (screen, mut bytes) = (Rect::from(app.shared.size), Vec::with_capacity(1024));
        let mut part = app.take_changed().intersection(screen);
        self.shown.take_if(|shown| shown.area != screen);
        if self.shown.is_none() {
            queue!(bytes, Clear(ClearType::All))?;
            part = screen;
        }
        let shown = self.shown.get_or_insert_with(|| Buffer::empty(screen));
        let next = ui::draw(app, part, self.depth, self.glyphs);
        let content = part.positions().map(|at| mem::take(&mut shown[at])).collect();
        let changes = Buffer { area: part, content }.diff(&next);
        if !changes.is_empty() {
            CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
        }
        for (at, cell) in part.positions().zip(next.content) {
            shown[at] = cell;
        }
        Ok(bytes)
    }
}
