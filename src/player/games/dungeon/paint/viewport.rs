//! The map's layer, addressed by the level's coordinates.

use runegrid::{Cell, Layer, Point, Rect, Screen, Size, Sprite};

use super::Layout;
use crate::games::dungeon::animation::Position;

pub struct Viewport<'a> {
    layer: &'a mut Layer,
    /// The cells of the level that the layer holds.
    pub area: Rect,
}

impl<'a> Viewport<'a> {
    /// Adds the layer. While the camera's corner is between cells, it has one more row or column.
    pub fn open(screen: &'a mut Screen, layout: &Layout, corner: Position) -> Self {
        let (cell, shown) = (screen.cells().map, layout.camera.size());
        let first = Point::new(corner.x.floor() as i32, corner.y.floor() as i32);
        let offset = Point::new(
            ((corner.x - first.x as f32) * cell.width as f32) as i32,
            ((corner.y - first.y as f32) * cell.height as f32) as i32,
        );
        let size = Size::new(
            shown.width + u32::from(offset.x > 0),
            shown.height + u32::from(offset.y > 0),
        );
        let layer = screen.map_layer(Rect::at(layout.map.origin() - offset, size.times(cell)));
        layer.clip = (size != shown).then_some(layout.map);
        Self { layer, area: Rect::at(first, size) }
    }

    /// The size of a cell, in pixels.
    pub fn cell_size(&self) -> Size {
        self.layer.lattice.cell()
    }

    pub fn fill(&mut self, cell: Cell) {
        self.layer.grid.cells_mut().fill(cell);
    }

    pub fn get_mut(&mut self, at: Point) -> Option<&mut Cell> {
        self.layer.grid.get_mut(at - self.area.origin())
    }

    /// Adds a sprite on top, of this width and height in cells.
    pub fn sprite(&mut self, cell: Cell, position: Position, scale: [f32; 2]) {
        let Size { width, height } = self.cell_size();
        let middle = |cells: f32, first: i32, length: u32| {
            ((cells - first as f32) * length as f32).round() + length as f32 / 2.0
        };
        let center =
            [middle(position.x, self.area.x, width), middle(position.y, self.area.y, height)];
        self.layer.sprites.push(Sprite { scale, ..Sprite::new(cell, center) });
    }
}
