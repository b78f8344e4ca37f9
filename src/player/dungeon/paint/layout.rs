//! Where the map, the sidebar and the log lie in a window of any size.

use runegrid::{CellSizes, Lattice, Point, Rect, Screen, Size};

use crate::dungeon::facts::{Kind, Ware};
use crate::dungeon::plane::{BOUNDS, is_inside};

const MAP: Size = Size::new(40, 22);
pub const SIDEBAR_COLUMNS: u32 = 28;
/// Five of messages, and one of hints.
pub const LOG_ROWS: u32 = 6;

pub struct Layout {
    /// In pixels. The panels may overhang the window by part of a cell, so that they leave no gap.
    pub map: Rect,
    pub sidebar: Rect,
    pub log: Rect,
    /// The part of the level that the map shows.
    pub camera: Rect,
    /// The rows of the sidebar that show an item.
    pub wares: Vec<(i32, Kind<Ware>)>,
    cells: CellSizes,
}

impl Layout {
    pub fn natural_size(cells: CellSizes) -> Size {
        let (map, panels) = (MAP.times(cells.map), Size::new(SIDEBAR_COLUMNS, LOG_ROWS));
        let panels = panels.times(cells.text);
        Size::new(map.width + panels.width, map.height + panels.height)
    }

    pub fn new(screen: &Screen, hero: Point, cursor: Option<Point>) -> Self {
        let (size, cells) = (screen.size(), screen.cells());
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
        let cursor = cursor.unwrap_or(hero);
        let corner = Point::new(
            scroll(hero.x, cursor.x, shown.width as i32, BOUNDS.right()),
            scroll(hero.y, cursor.y, shown.height as i32, BOUNDS.bottom()),
        );
        Self {
            map,
            sidebar: covering(map.right(), 0, size.width - map.width, size.height),
            log: covering(0, map.bottom(), map.width, size.height - map.height),
            camera: Rect::at(corner, shown),
            wares: Vec::new(),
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
    pub fn ware_at(&self, pixel: Point) -> Option<Kind<Ware>> {
        let row = Lattice::new(self.sidebar.origin(), self.cells.text).cell_at(pixel).y;
        let found = self.wares.iter().find(|(y, _)| *y == row && self.sidebar.contains(pixel));
        found.map(|&(_, ware)| ware)
    }

    fn lattice(&self) -> Lattice {
        Lattice::new(self.map.origin(), self.cells.map)
    }
}

/// The first cell shown along one axis: centred on the hero, within the level, keeping the cursor.
fn scroll(hero: i32, cursor: i32, shown: i32, whole: i32) -> i32 {
    if shown >= whole {
        return (whole - shown) / 2;
    }
    (hero - shown / 2).min(cursor).max(cursor + 1 - shown).clamp(0, whole - shown)
}
