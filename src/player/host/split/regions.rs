//! Dividing a terminal's screen into its map, the prose around that, and a menu over it.

use runegrid::{Point, Rect, Size};

use crate::host::frames::frames;
use crate::host::game_screen::GameScreen;
use crate::host::map_mask::{map_area, menus};
use crate::host::profile::MapArea;

/// The rows below the map that are kept even while blank: for a message log, and for status lines.
const LOG_ROWS: u32 = 10;
const STATUS_ROWS: u32 = 2;
const COLUMN_STEP: u32 = 16;
const LEAST_MENU_ROWS: u32 = 4;

/// Parts of a terminal's screen, in its own cells. Any but the map may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Regions {
    pub map: Rect,
    pub top: Rect,
    pub left: Rect,
    pub right: Rect,
    pub bottom: Rect,
    /// Prose that the game has written over its map.
    pub menu: Rect,
}

impl Regions {
    /// Divides a screen. Returns `None` if that cannot be done with confidence.
    pub fn of(game: &GameScreen) -> Option<Self> {
        let (grid, map) = (&game.screen.grid, game.profile.map.as_ref()?);
        let area = map_area(&game.screen, map);
        if area.cells.is_empty() || !map.shows_status(grid) {
            return None;
        }
        let mut regions = Self::around(area, grid.size());
        let prose =
            |within: Rect| within.points().filter(|&at| !game.is_map(at) && !game.is_blank(at));
        let has_stray_map = grid
            .bounds()
            .points()
            .any(|at| game.is_map(at) && !game.is_blank(at) && !area.cells.contains(at));
        if has_stray_map {
            return None;
        }
        let caret = Some(game.screen.cursor).filter(|&at| game.wrapped_message().contains(at));
        // In a wide terminal, a menu may lie beside the map.
        let beside = menus(&game.screen, map).into_iter().filter(|_| !area.is_framed);
        let beside = beside.flat_map(|menu| prose(menu.intersection(regions.right)));
        let over_map = bounding(prose(area.cells).chain(caret).chain(beside));
        // A box that spans two regions is treated as a menu, so that it stays in one piece.
        let is_across = |frame: &Rect| {
            let inside = frame.inset(Size::new(1, 1));
            let parts = [regions.map, regions.top, regions.left, regions.right, regions.bottom];
            parts.iter().all(|part| part.intersection(inside) != inside)
        };
        regions.menu = match frames(grid).into_iter().filter(is_across).reduce(Rect::union) {
            Some(window) => window.union(over_map),
            None => whole_menu(over_map, area.cells, grid.bounds(), game.screen.cursor),
        };

        let menu = regions.menu;
        let used = |strip: Rect| bounding(prose(strip).filter(|&at| !menu.contains(at)));
        // Trim the blank ends of the strips. The right one is trimmed in coarse steps, so that the
        // map seldom moves.
        let (left, right, bottom) = (used(regions.left), used(regions.right), used(regions.bottom));
        regions.left.height = (left.bottom() - regions.left.y).max(0) as u32;
        let used_columns = (right.right() - regions.right.x).max(0) as u32;
        regions.right.width = regions.right.width.min(used_columns.next_multiple_of(COLUMN_STEP));
        if right.is_empty() {
            regions.right = Rect::default();
        }
        let has_log = regions.top.is_empty();
        let first =
            if has_log { bottom.y.min(regions.bottom.bottom() - LOG_ROWS as i32) } else { 0 };
        let first = first.max(regions.bottom.y);
        let last = bottom.bottom().max(first + if has_log { LOG_ROWS } else { STATUS_ROWS } as i32);
        regions.bottom =
            Rect::spanning(regions.bottom.columns(), first..last.min(regions.bottom.bottom()));
        Some(regions)
    }

    /// Whether the prose over the map is more than a long message.
    pub fn has_menu(self) -> bool {
        self.menu.height >= LEAST_MENU_ROWS
    }

    /// The regions of a screen of this size that has no menu. A frame around the map belongs to no
    /// region.
    pub fn around(area: MapArea, size: Size) -> Self {
        let (map, screen) = (area.cells, Rect::from(size));
        let border = i32::from(area.is_framed);
        let outer = Rect::spanning(
            map.x - border..map.right() + border,
            map.y - border..map.bottom() + border,
        );
        let (across, beside) = if area.has_tall_sides {
            (outer.columns(), screen.rows())
        } else {
            (screen.columns(), outer.rows())
        };
        Self {
            map,
            top: Rect::spanning(across.clone(), 0..outer.y),
            bottom: Rect::spanning(across, outer.bottom()..screen.bottom()),
            left: Rect::spanning(0..outer.x, beside.clone()),
            right: Rect::spanning(outer.right()..screen.right(), beside),
            menu: Rect::default(),
        }
    }
}

/// The smallest rectangle that contains the cells.
fn bounding(cells: impl Iterator<Item = Point>) -> Rect {
    cells.map(|at| Rect::at(at, Size::new(1, 1))).fold(Rect::default(), Rect::union)
}

/// Extends a menu that reaches an edge of the map, since it may continue beyond it.
fn whole_menu(over_map: Rect, map: Rect, screen: Rect, cursor: Point) -> Rect {
    if over_map.is_empty() {
        return over_map;
    }
    let right = if over_map.right() >= map.right() - 1 { screen.right() } else { over_map.right() };
    let bottom = match over_map.bottom() >= map.bottom() - 1 {
        // The cursor waits on a menu's last row.
        true if cursor.y >= over_map.bottom() - 1 => cursor.y + 1,
        true => screen.bottom(),
        false => over_map.bottom(),
    };
    let top = if map.y == 1 && over_map.y <= 2 { 0 } else { over_map.y };
    Rect::spanning(over_map.x..right, top..bottom)
}
