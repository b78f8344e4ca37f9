//! Painting. The bars are laid out first, and the maze scrolls in what is left.

mod art;
mod bars;
mod chase;
mod editor_view;
mod scenery;

use runegrid::{Cell, CellSizes, Color, Grid, Layer, Point, Rect, Screen, Scrolling, Size, Sprite};

pub use self::art::ART;
pub use self::chase::paint_chase;
pub use self::editor_view::paint_editor;
pub use self::scenery::Scenery;
use super::editor::Brush;
use super::rules::CELL;

const PANEL: Color = Color::hex(0x161A26);
const BRIGHT: Color = Color::hex(0xF4F0E4);
const DIM: Color = Color::hex(0x9098B0);
const ALERT: Color = Color::hex(0xFF6858);

/// Where things are on the screen, in pixels.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// A line of text.
    top: Rect,
    pub maze: Rect,
    /// A row of icons.
    bottom: Rect,
    /// A line of hints.
    foot: Rect,
    icon: Size,
}

impl Frame {
    /// The preferred size. It is the same for the game and the editor, so that switching between
    /// them keeps the zoom.
    pub fn natural_size(maze: Size, cells: CellSizes) -> Size {
        let text = Size::new(48, 2).times(cells.text);
        let tiles =
            Size::new(maze.width.max(Brush::ALL.len() as u32), maze.height + 1).times(cells.map);
        Size::new(tiles.width.max(text.width), tiles.height + text.height)
    }

    fn new(screen: &Screen) -> Self {
        let (all, cells) = (screen.bounds(), screen.cells());
        let (line, row) = (cells.text.height as i32, cells.map.height as i32);
        let foot = all.bottom() - line;
        let band = |rows| Rect::spanning(all.columns(), rows);
        Self {
            top: band(0..line),
            maze: band(line..foot - row),
            bottom: band(foot - row..foot),
            foot: band(foot..all.bottom()),
            icon: cells.map,
        }
    }

    /// Which icon of the bottom bar a pixel is in.
    pub fn icon_at(&self, pixel: Point) -> Option<usize> {
        self.bottom.contains(pixel).then(|| pixel.x as usize / self.icon.width.max(1) as usize)
    }

    /// Adds the layer of the whole maze, scrolled to show `focus`, which is in units of 1/`CELL` of
    /// a cell.
    fn maze_layer<'a>(
        &self,
        screen: &'a mut Screen,
        size: Size,
        focus: Point,
        scrolling: Scrolling,
    ) -> &'a mut Layer {
        let world = size.times(self.icon);
        // The scroll position is computed from the corner each time, so no camera has to be stored.
        let seen = scrolling.scroll(self.maze.size().into(), middle(focus, self.icon), world);
        screen.map_layer(Rect::at(self.maze.origin() - seen.origin(), world))
    }
}

/// The middle pixel of a cell-sized object whose corner is at `place`, in units of 1/`CELL` of a
/// cell.
fn middle(place: Point, cell: Size) -> Point {
    let pixels =
        |parts: i32, length: u32| (parts * length as i32).div_euclid(CELL) + length as i32 / 2;
    Point::new(pixels(place.x, cell.width), pixels(place.y, cell.height))
}

fn sprite(cell: Cell, place: Point, layer: &Layer) -> Sprite {
    let size = layer.lattice.cell();
    let Point { x, y } = middle(place, size);
    let half = |length: u32| (length % 2) as f32 / 2.0;
    Sprite::new(cell, [x as f32 + half(size.width), y as f32 + half(size.height)])
}

fn copy(grid: &Grid, layer: &mut Layer) {
    if layer.grid.size() == grid.size() {
        layer.grid.cells_mut().copy_from_slice(grid.cells());
    }
}
