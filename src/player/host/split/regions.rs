//! Dividing a terminal's screen into its map, the prose around that, and a menu over it.

use runegrid::{Point, Rect, Size};

use crate::host::frames::frames;
use crate::host::game_screen::GameScreen;
use crate::host::profile::MapArea;

/// The rows below the map are kept even while blank, up to this many, so that the map stays put.
const STEADY_ROWS: u32 = 7;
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
    /// There are none if the screen cannot be divided with confidence.
    pub fn of(game: &GameScreen) -> Option<Self> {
        let (grid, map) = (&game.screen.grid, game.profile.map.as_ref()?);
        let area = map.area(grid);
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
        // A window of the game's that lies across two regions would be torn apart.
        let is_torn = |frame: Rect| {
            let inside = frame.inset(Size::new(1, 1));
            let parts = [regions.map, regions.top, regions.left, regions.right, regions.bottom];
            parts.iter().all(|part| part.intersection(inside) != inside)
        };
        if has_stray_map || frames(grid).into_iter().any(is_torn) {
            return None;
        }
        let caret = Some(game.screen.cursor).filter(|&at| game.wrapped_message().contains(at));
        regions.menu =
            whole_menu(bounding(prose(area.cells).chain(caret)), area.cells, grid.bounds());

        let menu = regions.menu;
        let used = |strip: Rect| bounding(prose(strip).filter(|&at| !menu.contains(at)));
        if used(regions.right).is_empty() {
            regions.right = Rect::default();
        }
        let used_rows = (used(regions.bottom).bottom() - regions.bottom.y).max(0) as u32;
        regions.bottom.height = used_rows.max(regions.bottom.height.min(STEADY_ROWS));
        Some(regions)
    }

    /// Whether the prose over the map is more than a long message.
    pub fn has_menu(self) -> bool {
        self.menu.height >= LEAST_MENU_ROWS
    }

    /// The regions of a screen of this size that has no menu. A frame around the map is in none.
    pub fn around(area: MapArea, size: Size) -> Self {
        let (map, screen) = (area.cells, Rect::from(size));
        let border = i32::from(area.is_framed);
        let outer = Rect::spanning(
            map.x - border..map.right() + border,
            map.y - border..map.bottom() + border,
        );
        // Framed windows beside the map reach from the top of the screen to its bottom.
        let (across, beside) = if area.is_framed {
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

/// The least rectangle that holds some cells.
fn bounding(cells: impl Iterator<Item = Point>) -> Rect {
    cells.map(|at| Rect::at(at, Size::new(1, 1))).fold(Rect::default(), Rect::union)
}

/// A menu that reaches an edge of the map may go on beyond it.
fn whole_menu(over_map: Rect, map: Rect, screen: Rect) -> Rect {
    if over_map.is_empty() {
        return over_map;
    }
    let right = if over_map.right() >= map.right() - 1 { screen.right() } else { over_map.right() };
    let bottom =
        if over_map.bottom() >= map.bottom() - 1 { screen.bottom() } else { over_map.bottom() };
    let top = if map.y == 1 && over_map.y <= 2 { 0 } else { over_map.y };
    Rect::spanning(over_map.x..right, top..bottom)
}
