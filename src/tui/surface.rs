//! The cells that the app's thread draws and the window's thread shows.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ratatui_core::buffer::Cell as TuiCell;
use ratatui_core::style::{Color as TuiColor, Modifier};

use crate::app::Waker;
use crate::grid::{Cell, Color, Glyph, Grid, Palette, Point, Rect, Size, Style};

pub(super) struct SharedSurface(Mutex<Surface>);

pub(super) struct Surface {
    /// How many cells the window has room for. The surface follows when the app next asks its size.
    pub window: Size,
    size: Size,
    cells: Vec<Written>,
    pub cursor: Point,
    pub shows_cursor: bool,
    pub waker: Option<Waker>,
    /// Whether the app has dropped its backend.
    pub is_abandoned: bool,
    /// Whether the window has gone.
    pub is_closed: bool,
}

/// A cell whose colours are still ratatui's, so that they follow a change of palette.
#[derive(Clone, Copy)]
struct Written {
    glyph: Glyph,
    is_wide: bool,
    fg: TuiColor,
    bg: TuiColor,
    modifier: Modifier,
}

const BLANK: Written = Written {
    glyph: Glyph::NONE,
    is_wide: false,
    fg: TuiColor::Reset,
    bg: TuiColor::Reset,
    modifier: Modifier::empty(),
};

impl SharedSurface {
    pub fn new(size: Size) -> Arc<Self> {
        let (cursor, shows_cursor, waker, is_abandoned, is_closed) = Default::default();
        let cells = vec![BLANK; size.area()];
        Arc::new(Self(Mutex::new(Surface {
            window: size,
            size,
            cells,
            cursor,
            shows_cursor,
            waker,
            is_abandoned,
            is_closed,
        })))
    }

    pub fn lock(&self) -> MutexGuard<'_, Surface> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Surface {
    /// Takes the window's size, and returns it.
    pub fn fit_window(&mut self) -> Size {
        if std::mem::replace(&mut self.size, self.window) != self.window {
            self.cells = vec![BLANK; self.size.area()];
        }
        self.size
    }

    pub fn write(&mut self, at: Point, cell: &TuiCell) {
        if let Some(index) = self.size.index_of(at) {
            let (glyph, TuiCell { fg, bg, modifier, .. }) = (Glyph::new(cell.symbol()), cell);
            let is_wide = cell.symbol().len() > 1 && glyph.width() == 2;
            self.cells[index] = Written { glyph, is_wide, fg: *fg, bg: *bg, modifier: *modifier };
        }
    }

    /// Blanks the cells from one position to another, in reading order.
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
            let mut right_half = None;
            for (to, from) in cells.iter_mut().zip(row) {
                *to = right_half.take().unwrap_or_else(|| {
                    let cell = from.resolve(palette);
                    right_half = from.is_wide.then(|| cell.with_style(Style::RIGHT_HALF));
                    if from.is_wide { cell.with_style(Style::LEFT_HALF) } else { cell }
                });
            }
        }
        if let Some(cell) = grid.get_mut(self.cursor).filter(|_| self.shows_cursor) {
            (cell.fg, cell.bg) = (cell.bg, cell.fg);
        }
    }
}

impl Written {
    #[inline]
    fn resolve(&self, palette: &Palette) -> Cell {
        let has = |modifier| self.modifier.contains(modifier);
        let (mut fg, bg) =
            (color(self.fg, 7, has(Modifier::BOLD), palette), color(self.bg, 0, false, palette));
        if has(Modifier::DIM) {
            fg = fg.mix(bg, 0.4);
        }
        let (fg, bg) = if has(Modifier::REVERSED) { (bg, fg) } else { (fg, bg) };
        let style = if has(Modifier::UNDERLINED) { Style::UNDERLINE } else { Style::empty() };
        Cell::new(if has(Modifier::HIDDEN) { Glyph::NONE } else { self.glyph }, fg, bg)
            .with_style(style)
    }
}

/// Tiles have no bold, so it brightens the first eight colours.
#[inline]
fn color(color: TuiColor, default: u8, is_bold: bool, palette: &Palette) -> Color {
    use TuiColor::*;
    const NAMED: [TuiColor; 16] = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    let index = match color {
        Rgb(r, g, b) => return Color::rgb(r, g, b),
        Indexed(index) => return palette.ansi(index),
        Reset => default,
        named => {
            NAMED.iter().position(|&known| known == named).map_or(default, |index| index as u8)
        }
    };
    palette.ansi(if is_bold { index | 8 } else { index })
}
