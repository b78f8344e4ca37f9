//! The ratatui backend, which draws on the shared surface.

use std::io;
use std::sync::{Arc, MutexGuard};

use ratatui_core::backend::{self, ClearType, WindowSize};
use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Position, Size};

use super::surface::{SharedSurface, Surface};
use crate::grid::Point;

/// A ratatui backend that draws in a [`Host`](super::Host). Once the host is dropped, drawing
/// fails.
pub struct Backend {
    surface: Arc<SharedSurface>,
    /// What has been written since the last flush.
    escapes: Vec<u8>,
}

impl Backend {
    pub(super) fn new(surface: Arc<SharedSurface>) -> Self {
        Self { surface, escapes: Vec::new() }
    }

    /// Sets what follows the program's name in the window's title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        let mut surface = self.surface.lock();
        surface.title = title.into();
        surface.wake_window();
    }

    fn surface(&self) -> io::Result<MutexGuard<'_, Surface>> {
        Some(self.surface.lock()).filter(|surface| !surface.is_closed).ok_or_else(closed)
    }
}

pub(super) fn closed() -> io::Error {
    io::Error::new(io::ErrorKind::BrokenPipe, "the window was closed")
}

impl backend::Backend for Backend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> io::Result<()> {
        let mut surface = self.surface()?;
        content.for_each(|(x, y, cell)| surface.write(Point::new(x.into(), y.into()), cell));
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.surface().map(|mut surface| surface.shows_cursor = false)
    }

    /// This never fails, because ratatui calls it while shutting down and would print the error.
    fn show_cursor(&mut self) -> io::Result<()> {
        self.surface.lock().shows_cursor = true;
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.surface()
            .map(|surface| Position::new(surface.cursor.x as u16, surface.cursor.y as u16))
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let Position { x, y } = position.into();
        self.surface().map(|mut surface| surface.cursor = Point::new(x.into(), y.into()))
    }

    fn clear(&mut self) -> io::Result<()> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        let mut surface = self.surface()?;
        let (Point { x, y }, end) = (surface.cursor, i32::MAX);
        surface.clear(match region {
            ClearType::All => (0, 0)..=(end, end),
            ClearType::AfterCursor => (y, x)..=(end, end),
            ClearType::BeforeCursor => (0, 0)..=(y, x),
            ClearType::CurrentLine => (y, 0)..=(y, end),
            ClearType::UntilNewLine => (y, x)..=(y, end),
        });
        Ok(())
    }

    fn size(&self) -> io::Result<Size> {
        let size = self.surface()?.fit_window();
        Ok(Size::new(size.width as u16, size.height as u16))
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        // A pixel size of zero is what a terminal reports when it does not know its size in pixels.
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.surface().map(|surface| surface.wake_window())
    }
}

/// Accepts the escapes that crossterm's `execute!` writes. `SetTitle` is applied. The others are
/// ignored, because most, such as `EnableMouseCapture`, ask for what a window does anyway.
impl io::Write for Backend {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.escapes.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let escapes = String::from_utf8_lossy(&std::mem::take(&mut self.escapes)).into_owned();
        let title = escapes.rsplit_once("\x1b]0;").and_then(|(_, rest)| rest.split_once('\x07'));
        title.into_iter().for_each(|(title, _)| self.set_title(title));
        Ok(())
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        let mut surface = self.surface.lock();
        surface.is_backend_dropped = true;
        surface.wake_window();
    }
}
