//! Layers of cells, each with its own cell size, stacked into one picture.

use serde::{Deserialize, Serialize};

use super::{Grid, Point, Rect, Size, Sprite};

/// How large map cells and text cells are just now, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellSizes {
    /// A cell of the tileset.
    pub map: Size,
    /// A cell of prose.
    pub text: Size,
}

/// Where a layer's cells lie. Drawing and picking both go through it, so they cannot disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    origin: Point,
    cell: Size,
}

impl Lattice {
    /// The largest cell, in pixels.
    pub const MAX_CELL: Size = Size::new(1024, 1024);

    /// Cells of `cell` pixels, from 1x1 up to [`Self::MAX_CELL`], with cell (0, 0) at `origin`.
    pub fn new(origin: Point, cell: Size) -> Self {
        Self { origin, cell: cell.max(Size::new(1, 1)).min(Self::MAX_CELL) }
    }

    /// The size of a cell, in pixels.
    #[inline]
    pub fn cell(self) -> Size {
        self.cell
    }

    /// The cell that holds a pixel. It may lie outside the layer's grid.
    #[inline]
    pub fn cell_at(self, pixel: Point) -> Point {
        let Point { x, y } = pixel - self.origin;
        Point::new(x.div_euclid(self.cell.width as i32), y.div_euclid(self.cell.height as i32))
    }

    /// The cells that some pixels touch.
    #[inline]
    pub(crate) fn cells_at(self, pixels: Rect) -> Rect {
        if pixels.is_empty() {
            return Rect::default();
        }
        let first = self.cell_at(pixels.origin());
        let last = self.cell_at(Point::new(pixels.right() - 1, pixels.bottom() - 1));
        Rect::spanning(first.x..last.x + 1, first.y..last.y + 1)
    }

    /// The pixels that some cells cover.
    #[inline]
    pub fn pixels(self, cells: Rect) -> Rect {
        let step = Point::new(
            cells.x.saturating_mul(self.cell.width as i32),
            cells.y.saturating_mul(self.cell.height as i32),
        );
        Rect::at(self.origin + step, cells.size().times(self.cell))
    }
}

/// A grid, and where it lies on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// The cells.
    pub grid: Grid,
    /// Where they lie.
    pub lattice: Lattice,
    /// Drawn over the cells, the last on top.
    pub sprites: Vec<Sprite>,
}

impl Layer {
    /// The pixels that it covers.
    #[inline]
    pub fn area(&self) -> Rect {
        self.lattice.pixels(self.grid.bounds())
    }

    /// Lets lower layers show through all that has been painted: 1 changes nothing, and 0 hides it.
    pub fn fade(&mut self, opacity: f32) {
        let sprites = self.sprites.iter_mut().map(|sprite| &mut sprite.cell);
        for cell in self.grid.cells_mut().iter_mut().chain(sprites) {
            for alpha in [&mut cell.fg.a, &mut cell.bg.a] {
                *alpha = (f32::from(*alpha) * opacity + 0.5) as u8;
            }
        }
    }
}

/// What shows where no cell does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Backdrop {
    /// Opaque black.
    #[default]
    Black,
    /// Nothing.
    Transparent,
}

/// One frame: layers, from the bottom up.
///
/// ```
/// use runegrid::{Cell, CellSizes, Color, Pen, Rect, Screen, Size};
///
/// let cells = CellSizes { map: Size::new(16, 16), text: Size::new(8, 16) };
/// let mut screen = Screen::new(Size::new(64, 32), cells);
/// let hero = Cell::new('@', Color::WHITE, Color::BLACK);
/// screen.map_layer(Rect::new(0, 0, 64, 16)).grid.set((1, 0), hero);
/// let prose = screen.text_layer(Rect::new(0, 16, 64, 16));
/// prose.grid.print((0, 0), "Welcome!", Pen::text(Color::WHITE));
/// assert_eq!(screen.flatten().to_text(), " @\nWelcome!\n");
/// ```
#[derive(Clone, Debug)]
pub struct Screen {
    /// What shows where no cell does.
    pub backdrop: Backdrop,
    size: Size,
    cells: CellSizes,
    layers: Vec<Layer>,
    /// The grids of earlier frames, kept for their memory.
    spare: Vec<Grid>,
}

impl Screen {
    /// A screen of `size` pixels, with no layers.
    pub fn new(size: Size, cells: CellSizes) -> Self {
        Self { backdrop: Backdrop::default(), size, cells, layers: Vec::new(), spare: Vec::new() }
    }

    /// Starts a new frame with no layers, keeping the memory of the old ones.
    pub fn reset(&mut self, size: Size, cells: CellSizes) {
        (self.size, self.cells) = (size, cells);
        self.spare.extend(self.layers.drain(..).rev().map(|layer| layer.grid));
    }

    /// Its size in pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// All of its pixels.
    pub fn bounds(&self) -> Rect {
        self.size.into()
    }

    /// The sizes of map cells and text cells.
    pub fn cells(&self) -> CellSizes {
        self.cells
    }

    /// Adds an empty layer on top, with as many whole cells of `cell` pixels as fit in `area`.
    pub fn layer(&mut self, area: Rect, cell: Size) -> &mut Layer {
        let lattice = Lattice::new(area.origin(), cell);
        let mut grid = self.spare.pop().unwrap_or_default();
        grid.reset(area.size().holds(lattice.cell));
        self.layers.push_mut(Layer { grid, lattice, sprites: Vec::new() })
    }

    /// Adds a layer of map-sized cells.
    pub fn map_layer(&mut self, area: Rect) -> &mut Layer {
        self.layer(area, self.cells.map)
    }

    /// Adds a layer of text-sized cells.
    pub fn text_layer(&mut self, area: Rect) -> &mut Layer {
        self.layer(area, self.cells.text)
    }

    /// The bottom layer's grid. If there is no layer yet, this adds one of map cells over the whole
    /// screen, which is all that a simple game needs.
    pub fn grid(&mut self) -> &mut Grid {
        if self.layers.is_empty() {
            self.map_layer(self.bounds());
        }
        &mut self.layers[0].grid
    }

    /// The layers, from the bottom up.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The layers, to change in place.
    pub fn layers_mut(&mut self) -> &mut [Layer] {
        &mut self.layers
    }

    /// Becomes a screen of `size`, with the present picture in its middle. Returns where that is.
    pub(crate) fn center_in(&mut self, size: Size) -> Point {
        let origin = Rect::from(size).centered(self.size).origin();
        self.size = size;
        for layer in &mut self.layers {
            layer.lattice.origin = layer.lattice.origin + origin;
        }
        origin
    }
}
