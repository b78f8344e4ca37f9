//! Layers of cells, each with its own cell size, stacked into one picture.

use serde::{Deserialize, Serialize};

use super::{Cell, Color, Grid, Lattice, Layer, Point, Rect, Size};

/// The current sizes of map cells and text cells, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellSizes {
    /// A cell of the tileset.
    pub map: Size,
    /// A cell of prose.
    pub text: Size,
}

/// What shows where no cell does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Backdrop {
    /// Opaque black.
    #[default]
    Black,
    /// Fully transparent pixels.
    Transparent,
}

/// How a cursor is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorShape {
    /// A line along the left of its cell, as in a text field.
    Bar,
    /// A line along the bottom of its cell.
    Underline,
    /// A translucent block over its cell.
    Block,
}

#[derive(Clone, Debug)]
struct Cursor {
    /// The pixels of the cell that it is at.
    cell: Rect,
    /// One blank cell of the shape's size, which is drawn over all other layers.
    layer: Layer,
}

/// The named layer at a pixel, and its cell there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The layer's [name](Layer::named).
    pub layer: &'static str,
    /// The cell of its grid.
    pub cell: Point,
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
    /// The first layer of the overlay, if there is one.
    overlay: Option<usize>,
    cursor: Option<Cursor>,
    /// The grids of earlier frames, kept so that their allocations can be reused.
    spare: Vec<Grid>,
}

impl Screen {
    /// A screen of `size` pixels, with no layers.
    pub fn new(size: Size, cells: CellSizes) -> Self {
        Self {
            backdrop: Backdrop::default(),
            size,
            cells,
            layers: Vec::new(),
            overlay: None,
            cursor: None,
            spare: Vec::new(),
        }
    }

    /// Starts a new frame with no layers, keeping the memory of the old ones.
    pub fn reset(&mut self, size: Size, cells: CellSizes) {
        (self.size, self.cells, self.overlay, self.cursor) = (size, cells, None, None);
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
        grid.reset(area.size().holds(lattice.cell()));
        self.layers.push_mut(Layer::new(grid, lattice))
    }

    /// Adds a layer of `size` map cells that is seen through the pixels of `viewport`, and is
    /// scrolled by `offset` pixels.
    ///
    /// ```
    /// # use runegrid::*;
    /// # let cell = Size::new(16, 16);
    /// # let mut screen = Screen::new(Size::new(320, 200), CellSizes { map: cell, text: cell });
    /// let map = screen.scrolled_layer(Rect::new(0, 0, 32, 16), Size::new(100, 100), Point::new(40, 0));
    /// assert_eq!(map.visible_cells(), Rect::new(2, 0, 3, 1));
    /// ```
    pub fn scrolled_layer(&mut self, viewport: Rect, size: Size, offset: Point) -> &mut Layer {
        let layer = self.map_layer(Rect::at(viewport.origin(), size.times(self.cells.map)));
        layer.clip = Some(viewport);
        layer.scroll(offset)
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

    /// The topmost [named](Layer::named) layer that covers a pixel.
    pub fn pick(&self, pixel: Point) -> Option<Hit> {
        let mut covering = self.layers.iter().rev().filter(|it| it.visible_area().contains(pixel));
        covering.find_map(|it| Some(Hit { layer: it.name?, cell: it.lattice.cell_at(pixel) }))
    }

    /// Puts the cursor at a cell of the layer that was added last. An input method shows its
    /// unfinished text there.
    pub fn set_cursor(&mut self, at: impl Into<Point>, shape: CursorShape, color: Color) {
        let Some(host) = self.layers.last() else { return };
        let cell = host.lattice.pixels(Rect::at(at.into(), Size::new(1, 1)));
        let thickness = (cell.height / 10).max(1);
        let (area, color) = match shape {
            CursorShape::Bar => (cell.split_left(thickness).0, color),
            CursorShape::Underline => (cell.split_bottom(thickness).0, color),
            CursorShape::Block => (cell, color.with_alpha(color.a / 2)),
        };
        let mut layer =
            Layer::new(Grid::new(Size::new(1, 1)), Lattice::new(area.origin(), area.size()));
        layer.grid.set((0, 0), Cell::blank(color));
        layer.clip = host.clip;
        self.cursor = Some(Cursor { cell, layer });
    }

    /// Removes the cursor.
    pub fn hide_cursor(&mut self) {
        self.cursor = None;
    }

    /// The pixels of the cell that the cursor is at, if there is a cursor.
    pub fn cursor(&self) -> Option<Rect> {
        self.cursor.as_ref().map(|cursor| cursor.cell)
    }

    /// What a renderer draws: the layers from the bottom up, and then the cursor.
    pub fn drawn_layers(&self) -> impl Iterator<Item = &Layer> + Clone {
        self.layers.iter().chain(self.cursor.as_ref().map(|cursor| &cursor.layer))
    }

    /// Starts the overlay: post-processing effects do not apply to layers that are added after this
    /// call.
    pub fn start_overlay(&mut self) {
        self.overlay.get_or_insert(self.layers.len());
    }

    /// All that a renderer needs of the screen.
    #[cfg(feature = "gpu")]
    pub(crate) fn stack(&self) -> LayerStack<'_> {
        LayerStack {
            layers: &self.layers,
            cursor: self.cursor.as_ref().map(|cursor| &cursor.layer),
            backdrop: self.backdrop,
            bounds: self.bounds(),
            text_cell: self.cells.text,
        }
    }

    /// The layers below the overlay, and then the overlay and the cursor on a transparent backdrop.
    #[cfg(feature = "gpu")]
    pub(crate) fn scene_and_overlay(&self) -> [LayerStack<'_>; 2] {
        let (scene, overlay) = self.layers.split_at(self.overlay.unwrap_or(self.layers.len()));
        [
            LayerStack { layers: scene, cursor: None, ..self.stack() },
            LayerStack { layers: overlay, backdrop: Backdrop::Transparent, ..self.stack() },
        ]
    }

    /// Resizes the screen and centres its contents. Returns the new position of their top left
    /// corner.
    pub(crate) fn center_in(&mut self, size: Size) -> Point {
        let origin = Rect::from(size).centered(self.size).origin();
        self.size = size;
        self.layers.iter_mut().for_each(|layer| layer.translate(origin));
        if let Some(cursor) = &mut self.cursor {
            cursor.cell = cursor.cell.translated(origin);
            cursor.layer.translate(origin);
        }
        origin
    }
}

/// Some or all of a screen's layers, borrowed for drawing.
#[cfg(feature = "gpu")]
#[derive(Clone, Copy)]
pub(crate) struct LayerStack<'a> {
    layers: &'a [Layer],
    cursor: Option<&'a Layer>,
    pub backdrop: Backdrop,
    pub bounds: Rect,
    pub text_cell: Size,
}

#[cfg(feature = "gpu")]
impl<'a> LayerStack<'a> {
    /// The layers from the bottom up, and then the cursor.
    pub fn layers(self) -> impl Iterator<Item = &'a Layer> + Clone {
        self.layers.iter().chain(self.cursor)
    }
}
