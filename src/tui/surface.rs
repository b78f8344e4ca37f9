//! The cells that the app's thread draws and the window's thread shows.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ratatui_core::buffer::Cell as TuiCell;

use super::cells::{BLANK, Written, resolve_row};
use crate::app::Waker;
use crate::grid::{Grid, Palette, Point, Rect, Size};

pub(super) struct SharedSurface(Mutex<Surface>);

pub(super) struct Surface {
    /// How many cells fit in the window. The surface is resized to this when the app next asks for
    /// its size.
    pub window: Size,
    size: Size,
    cells: Vec<Written>,
    pub cursor: Point,
    pub shows_cursor: bool,
    pub title: String,
    pub waker: Option<Waker>,
    /// Whether the app has dropped its backend.
    pub is_backend_dropped: bool,
    /// Whether the window has gone.
    pub is_closed: bool,
}

impl SharedSurface {
    pub fn new(size: Size) -> Arc<Self> {
        Arc::new(Self(Mutex::new(Surface {
            window: size,
            size,
            cells: vec![BLANK; size.area()],
            cursor: Point::default(),
            shows_cursor: false,
            title: String::new(),
            waker: None,
            is_backend_dropped: false,
            is_closed: false,
        })))
    }

    pub fn lock(&self) -> MutexGuard<'_, Surface> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Surface {
    /// Resizes the surface to match the window, and returns its size.
    pub fn fit_window(&mut self) -> Size {
        if std::mem::replace(&mut self.size, self.window) != self.window {
            self.cells = vec![BLANK; self.size.area()];
        }
        self.size
    }

    pub fn write(&mut self, at: Point, cell: &TuiCell) {
        if let Some(index) = self.size.index_of(at) {
            self.cells[index] = Written::of(cell);
        }
    }

    /// Blanks a range of `(row, column)` positions, in reading order.
    pub fn clear(&mut self, cells: std::ops::RangeInclusive<(i32, i32)>) {
        let positions = Rect::from(self.size).points().map(|at| (at.y, at.x));
        for (_, cell) in positions.zip(&mut self.cells).filter(|(at, _)| cells.contains(at)) {
            *cell = BLANK;
        }
    }

    pub fn wake_window(&self) {
        self.waker.iter().for_each(Waker::wake);
    }

    pub fn paint(&self, grid: &mut Grid, palette: &Palette) {
        let rows = self.cells.chunks(self.size.width.max(1) as usize);
        for (cells, row) in grid.rows_mut().zip(rows) {
            cells
                .iter_mut()
                .zip(resolve_row(row.iter().copied(), palette))
                .for_each(|(to, from)| *to = from);
        }
        if let Some(cell) = grid.get_mut(self.cursor).filter(|_| self.shows_cursor) {
            (cell.fg, cell.bg) = (cell.bg, cell.fg);
        }
    }
}
