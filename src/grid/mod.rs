//! What a game paints: cells in grids, grids in layers, layers on a screen.
//!
//! Everything here is plain data, with no GPU or window behind it.

mod ansi;
mod ansi_diff;
mod camera;
mod cell;
mod characters;
mod color;
mod cp437;
mod creatures;
#[cfg(any(feature = "terminal", feature = "ratatui"))]
mod emphasis;
mod export;
mod geometry;
mod glyph;
mod layer;
mod lines;
mod mosaic;
mod palette;
mod panel;
mod pixels;
mod print;
mod prop;
mod screen;
mod sprite;
mod text;

pub use ansi::ColorDepth;
pub use ansi_diff::AnsiDiff;
pub use camera::Scrolling;
pub use cell::{Cell, Source, Style, Tile};
pub use color::{Color, ParseColorError};
pub use creatures::{CreatureSprite, Creatures};
#[cfg(any(feature = "terminal", feature = "ratatui"))]
pub(crate) use emphasis::Emphasis;
pub use geometry::{ParseSizeError, Point, Rect, Size};
pub use glyph::Glyph;
pub use layer::{Lattice, Layer};
pub use lines::{Arms, Stroke};
#[cfg(feature = "gpu")]
pub(crate) use mosaic::{OCTANTS, SEXTANTS};
pub use palette::{Hue, Palette};
pub use panel::Panel;
#[cfg(feature = "gpu")]
pub(crate) use pixels::{BRAILLE_BITS, QUADRANTS};
pub use pixels::{Dots, PixelMode};
pub use print::{Pen, text_width, wrap};
pub use prop::Prop;
#[cfg(feature = "gpu")]
pub(crate) use screen::LayerStack;
pub use screen::{Backdrop, CellSizes, CursorShape, Hit, Screen};
pub use sprite::Sprite;
pub use text::{Align, Text};

/// A rectangle of cells. Drawing outside it is clipped.
///
/// ```
/// use runegrid::{Cell, Color, Grid, Pen, Size};
///
/// let mut grid = Grid::new(Size::new(8, 2));
/// grid.print((0, 0), "Hello", Pen::text(Color::WHITE));
/// grid.set((2, 1), Cell::new('@', Color::WHITE, Color::BLACK));
/// assert_eq!(grid.to_text(), "Hello\n  @\n");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    cells: Vec<Cell>,
}

impl Grid {
    /// A grid of [empty](Cell::EMPTY) cells.
    pub fn new(size: Size) -> Self {
        let mut grid = Self::default();
        grid.reset(size);
        grid
    }

    /// Empties the grid and gives it a new size, keeping its memory.
    pub fn reset(&mut self, size: Size) {
        self.size = size;
        self.cells.clear();
        self.cells.resize(size.area(), Cell::EMPTY);
    }

    /// Columns and rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The whole grid, as a rectangle of cells.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.size.into()
    }

    /// The cell at a position, if that is inside the grid.
    #[inline]
    pub fn get(&self, at: impl Into<Point>) -> Option<Cell> {
        Some(self.cells[self.size.index_of(at.into())?])
    }

    /// The cell at a position, to change in place.
    #[inline]
    pub fn get_mut(&mut self, at: impl Into<Point>) -> Option<&mut Cell> {
        Some(&mut self.cells[self.size.index_of(at.into())?])
    }

    /// Replaces the cell at a position.
    #[inline]
    pub fn set(&mut self, at: impl Into<Point>, cell: Cell) {
        if let Some(old) = self.get_mut(at) {
            *old = cell;
        }
    }

    /// Replaces every cell of an area.
    pub fn fill(&mut self, area: Rect, cell: Cell) {
        let area = area.intersection(self.bounds());
        let width = self.size.width as usize;
        for y in area.rows() {
            self.cells[y as usize * width + area.x as usize..][..area.width as usize].fill(cell);
        }
    }

    /// Copies another grid onto this one, with its top left corner at `at`. Empty cells are
    /// skipped, and a cell with a clear background keeps the existing background.
    pub fn blit(&mut self, at: impl Into<Point>, other: &Self) {
        let at = at.into();
        for point in Rect::at(at, other.size).intersection(self.bounds()).points() {
            if let Some(cell) = other.get(point - at).filter(|cell| cell.is_visible()) {
                self.overwrite(point, cell);
            }
        }
    }

    /// All cells, row after row.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// All cells, row after row, to change in place.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [Cell] {
        &mut self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        (0..self.size.height as usize).map(|y| self.row(y))
    }

    /// The rows, from the top, to change in place.
    pub fn rows_mut(&mut self) -> std::slice::ChunksMut<'_, Cell> {
        let width = self.size.width.max(1) as usize;
        self.cells_mut().chunks_mut(width)
    }

    #[inline]
    pub(crate) fn row(&self, y: usize) -> &[Cell] {
        let width = self.size.width as usize;
        &self.cells[y * width..][..width]
    }
}
