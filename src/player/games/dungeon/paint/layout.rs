//! Where the map, the sidebar and the log lie in a window of any size.

use runegrid::{CellSizes, Lattice, Point, Rect, Scrolling, Size};

use crate::games::dungeon::geometry::{BOUNDS, is_inside};
use crate::games::dungeon::tables::{ItemType, Kind};

const MAP: Size = Size::new(40, 22);
pub const SIDEBAR_COLUMNS: u32 = 28;
/// The log has five rows of messages and one row of hints.
pub const LOG_ROWS: u32 = 6;

pub struct Layout {
    /// In pixels. The panels may overhang the window by part of a cell, so that they leave no gap.
    pub map: Rect,
    pub sidebar: Rect,
    pub log: Rect,
    /// The history of messages takes the place of the map and the log.
    pub history: Rect,
    /// The part of the level that the map shows.
    pub camera: Rect,
    /// The rows of the sidebar that show an item.
    pub item_types: Vec<(i32, Kind<ItemType>)>,
    cells: CellSizes,
}

impl Layout {
    pub fn natural_size(cells: CellSizes) -> Size {
        let (map, panels) = (MAP.times(cells.map), Size::new(SIDEBAR_COLUMNS, LOG_ROWS));
        let panels = panels.times(cells.text);
        Size::new(map.width + panels.width, map.height + panels.height)
    }

    /// Lays out a window. The camera scrolls from its previous `corner`, and always keeps the
    /// cursor in view.
    pub fn new(
        size: Size,
        cells: CellSizes,
        scrolling: Scrolling,
        corner: Point,
        hero: Point,
        cursor: Option<Point>,
    ) -> Self {
        let text = size.holds(cells.text);
        let panels = Size::new(SIDEBAR_COLUMNS.min(text.width / 2), LOG_ROWS.min(text.height / 3));
        let panels = panels.times(cells.text);
        let shown =
            Size::new(size.width - panels.width, size.height - panels.height).holds(cells.map);
        let map = Rect::from(shown.times(cells.map));
        let covering = |x, y, width: u32, height: u32| {
            let Size { width: across, height: down } = cells.text;
            Rect::new(x, y, width.next_multiple_of(across), height.next_multiple_of(down))
        };
        let camera = scrolling.scroll(Rect::at(corner, shown), hero, BOUNDS.size());
        let cursor = cursor.unwrap_or(hero);
        let keeping =
            |start: i32, shown: u32, cursor: i32| start.min(cursor).max(cursor + 1 - shown as i32);
        let corner = Point::new(
            keeping(camera.x, shown.width, cursor.x),
            keeping(camera.y, shown.height, cursor.y),
        );
        Self {
            map,
            sidebar: covering(map.right(), 0, size.width - map.width, size.height),
            log: covering(0, map.bottom(), map.width, size.height - map.height),
            history: covering(0, 0, map.width, size.height),
            camera: Rect::at(corner, shown),
            item_types: Vec::new(),
            cells,
        }
    }

    /// The cell of the level that a pixel shows.
    pub fn place_at(&self, pixel: Point) -> Option<Point> {
        let at = self.lattice().cell_at(pixel) + self.camera.origin();
        (self.map.contains(pixel) && is_inside(at)).then_some(at)
    }

    pub fn pixels_of(&self, places: Rect) -> Rect {
        self.lattice().pixels(Rect::at(places.origin() - self.camera.origin(), places.size()))
    }

    /// The item that the sidebar shows at a pixel.
    pub fn item_type_at(&self, pixel: Point) -> Option<Kind<ItemType>> {
        let row = Lattice::new(self.sidebar.origin(), self.cells.text).cell_at(pixel).y;
        let found = self.item_types.iter().find(|(y, _)| *y == row && self.sidebar.contains(pixel));
        found.map(|&(_, item_type)| item_type)
    }

    fn lattice(&self) -> Lattice {
        Lattice::new(self.map.origin(), self.cells.map)
    }
}
