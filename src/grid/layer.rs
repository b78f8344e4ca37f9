//! A grid with a place on the screen, a size of cell and a clip rectangle.

use super::{Grid, Point, Rect, Size, Sprite};

/// The origin and cell size of a layer, which convert between cells and pixels. Drawing and mouse
/// picking both use it, so they cannot disagree.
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
    pub fn cells_at(self, pixels: Rect) -> Rect {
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
    /// If this is set, nothing of the layer is drawn outside these pixels.
    pub clip: Option<Rect>,
    /// A layer that has a name can be [picked](crate::Mouse::cell_in) with the mouse.
    pub name: Option<&'static str>,
}

impl Layer {
    pub(super) fn new(grid: Grid, lattice: Lattice) -> Self {
        Self { grid, lattice, sprites: Vec::new(), clip: None, name: None }
    }

    /// Names the layer, so that the mouse can pick its cells.
    pub fn named(&mut self, name: &'static str) -> &mut Self {
        self.name = Some(name);
        self
    }

    /// Moves its cells and sprites left and up by some pixels. The clip rectangle stays.
    pub fn scroll(&mut self, offset: Point) -> &mut Self {
        self.lattice.origin = self.lattice.origin - offset;
        self
    }

    /// The pixels that it covers inside its clip rectangle.
    #[inline]
    pub fn visible_area(&self) -> Rect {
        self.clip.map_or(self.area(), |clip| clip.intersection(self.area()))
    }

    /// The cells that show, in whole or in part. No others need to be painted.
    pub fn visible_cells(&self) -> Rect {
        self.lattice.cells_at(self.visible_area())
    }

    pub(super) fn translate(&mut self, step: Point) {
        self.lattice.origin = self.lattice.origin + step;
        self.clip = self.clip.map(|clip| clip.translated(step));
    }

    /// A copy with only the whole cells that fit in the clip rectangle, which needs no clipping.
    pub(super) fn cropped(&self) -> Self {
        let (area, cell) = (self.visible_area(), self.lattice.cell);
        let first = self.lattice.cell_at(Rect::at(area.origin(), cell).center());
        let mut cropped =
            Self::new(Grid::new(area.size().holds(cell)), Lattice::new(area.origin(), cell));
        cropped.grid.blit(Point::default() - first, &self.grid);
        let [left, top] =
            [first.x * cell.width as i32, first.y * cell.height as i32].map(|it| it as f32);
        let moved = |sprite: &Sprite| Sprite {
            center: [sprite.center[0] - left, sprite.center[1] - top],
            ..*sprite
        };
        cropped.sprites.extend(self.sprites.iter().map(moved));
        cropped
    }

    /// The pixels that its grid covers, whether or not they are clipped.
    #[inline]
    pub fn area(&self) -> Rect {
        self.lattice.pixels(self.grid.bounds())
    }

    /// Multiplies the opacity of everything painted so far: 1 changes nothing, and 0 hides the
    /// layer.
    pub fn fade(&mut self, opacity: f32) {
        let sprites = self.sprites.iter_mut().map(|sprite| &mut sprite.cell);
        for cell in self.grid.cells_mut().iter_mut().chain(sprites) {
            for alpha in [&mut cell.fg.a, &mut cell.bg.a] {
                *alpha = (f32::from(*alpha) * opacity + 0.5) as u8;
            }
        }
    }
}
