//! The split layout: prose in narrow cells, around a map of large tiles that follows the hero.

mod camera;
mod info;
mod level;
mod marks;
mod messages;
mod panels;
mod placement;
mod regions;
#[cfg(test)]
mod tests;

use runegrid::{Cell, CellSizes, Grid, Hue, Point, Rect, Screen, Size, View};

use self::camera::Camera;
use self::info::Info;
use self::level::Level;
use self::messages::Messages;
use self::panels::{paint_panel, paint_prose};
pub use self::placement::Pane;
use self::placement::{Placement, fitting_text};
use self::regions::Regions;
use super::game_screen::{GameScreen, Monster};
use super::pictures::greeted_role;
use super::profile::Map;
use super::selection::Selection;

/// What the layout keeps from one frame to the next.
#[derive(Default)]
pub struct Split {
    camera: Camera,
    messages: Messages,
    level: Level,
    /// The monsters of the last screen that had a map.
    monsters: Vec<Monster>,
    /// The regions of the last screen that had a map.
    regions: Option<Regions>,
}

impl Split {
    /// The size of a window that shows all of a game's usual screen.
    pub fn size(map: &Map, terminal: Size, cells: CellSizes) -> Size {
        let regions = Regions::around(map.usual_area(terminal), terminal);
        Placement::natural_size(&regions, terminal, cells)
    }

    /// Paints a game in a window, and returns where its cells went, with the topmost pane last.
    pub fn paint(
        &mut self,
        game: &GameScreen,
        selection: Option<Selection>,
        screen: &mut Screen,
        window: Rect,
        view: &View,
    ) -> Vec<Pane> {
        let regions = Regions::of(game);
        let mut cells = Grid::new(game.screen.grid.size());
        match regions {
            Some(_) => game.paint(&mut cells, view),
            None => game.paint_as_prose(&mut cells),
        }
        if regions.and(game.map_cursor()).is_none() {
            game.paint_cursor(&mut cells, false);
        }
        if let Some(selection) = selection {
            selection.paint(&mut cells, &view.palette);
        }

        let text = fitting_text(screen.cells().text, cells.size(), window.size());
        let sizes = CellSizes { text, ..screen.cells() };
        if game.profile.map.is_none() {
            // The game has ended, and this is the shell that started it.
            let whole = Pane::at(window.origin(), cells.bounds(), text);
            paint_prose(screen, whole, &cells);
            return vec![whole];
        }
        let Some(regions) = regions else {
            return vec![self.paint_whole(&cells, screen, window, sizes, view)];
        };
        self.observe(game, &cells, regions, view);
        let place = Placement::new(&regions, cells.size(), window, sizes);
        let map = self.paint_map(game, regions, &place, screen, sizes, view);
        paint_all_prose(game, cells, &place, screen, view);
        [&[map][..], &place.strips, &[place.menu]].concat()
    }

    /// Updates the map, the monsters and the messages from a new screen.
    fn observe(&mut self, game: &GameScreen, cells: &Grid, regions: Regions, view: &View) {
        if self.regions.replace(regions).is_none_or(|old| old.map != regions.map) {
            self.level.cells.reset(cells.size());
        }
        self.camera.track(game, regions.map, self.level.differs(game, cells, regions));
        let hero = self.camera.hero();
        self.level.role = game.greeting().and_then(|it| greeted_role(&it)).or(self.level.role);
        self.monsters = game.monsters(hero);
        self.level.update(game, cells, regions, hero, &self.monsters, view);
        if regions.top.height == 1 {
            let is_aiming =
                game.map_cursor().zip(hero).is_some_and(|(cursor, hero)| cursor != hero);
            let rows = regions.top.union(game.wrapped_message());
            let is_typing = game.screen.shows_cursor && rows.contains(game.screen.cursor);
            let row = |y| rows.columns().map(|x| game.symbol(Point::new(x, y))).collect::<String>();
            let lines: Vec<_> = rows.rows().map(|y| row(y).trim_end().to_owned()).collect();
            self.messages.observe(&lines.join(" "), is_aiming || is_typing);
        }
    }

    /// Paints the whole terminal as one panel, over the last map.
    fn paint_whole(
        &mut self,
        cells: &Grid,
        screen: &mut Screen,
        window: Rect,
        sizes: CellSizes,
        view: &View,
    ) -> Pane {
        if let Some(regions) = self.regions {
            let viewport = Placement::new(&regions, cells.size(), window, sizes).viewport;
            let map = self.camera.pane(regions.map, sizes.map, viewport, None, view.scrolling);
            self.level.paint(screen, map);
            level::dim(screen, map, view);
        }
        let corner = window.centered(cells.size().times(sizes.text)).origin();
        let whole = Pane::at(corner, cells.bounds(), sizes.text);
        paint_panel(screen, whole, cells, &view.palette);
        whole
    }

    /// Paints the map, its marks, and the panel that describes it.
    fn paint_map(
        &mut self,
        game: &GameScreen,
        regions: Regions,
        place: &Placement,
        screen: &mut Screen,
        sizes: CellSizes,
        view: &View,
    ) -> Pane {
        // A menu may leave the cursor in an area that it has cleared. That is not an aiming cursor.
        let cursor = game.map_cursor().filter(|&at| !regions.has_menu() || !game.is_blank(at));
        let map = self.camera.pane(regions.map, sizes.map, place.viewport, cursor, view.scrolling);
        self.level.paint(screen, map);
        if regions.has_menu() {
            level::dim(screen, map, view);
        }

        let (hero, level, palette) = (self.camera.hero(), &self.level.cells, &view.palette);
        let monsters = &self.monsters;
        let mark = Size::new(sizes.text.height, sizes.text.height);
        let warning = palette[Hue::Black].mix(palette[Hue::Red], 0.6);
        marks::paint_pets(screen, map, monsters, palette[Hue::LightRed]);
        marks::paint_edge_marks(screen, place.map_room, mark, map, level, monsters, warning);
        if let Some(cursor) = cursor.filter(|&at| Some(at) != hero) {
            marks::paint_frame(screen, map, cursor, palette[Hue::Yellow]);
        }
        let (text, palette, messages) = (sizes.text, palette.legible(), &self.messages);
        Info { text, palette, level, map, hero, monsters, messages }.paint(screen, place.info);
        map
    }
}

/// Paints the prose around the map, and any menu over it.
fn paint_all_prose(
    game: &GameScreen,
    mut cells: Grid,
    place: &Placement,
    screen: &mut Screen,
    view: &View,
) {
    for at in cells.bounds().points().filter(|&at| game.is_map(at)) {
        cells.set(at, Cell::blank(view.palette[Hue::Black]));
    }
    let mut around = cells.clone();
    place.menu.cells.points().for_each(|at| around.set(at, Cell::blank(view.palette[Hue::Black])));
    // A menu that reaches into the status or a sidebar would otherwise show there a second time.
    for (strip, index) in place.strips.into_iter().zip(0..).filter(|(it, _)| !it.cells.is_empty()) {
        paint_prose(screen, strip, if index == 0 { &cells } else { &around });
    }
    if place.menu.cells.is_empty() {
        return;
    }
    paint_panel(screen, place.menu, &cells, &view.palette);
    // The panel's margin must not hide the rest of a row that it shares with the top strip.
    let [top, ..] = place.strips;
    for at in top.cells.points().filter(|&at| place.menu.cells.contains(at) || game.is_blank(at)) {
        cells.set(at, Cell::default());
    }
    paint_prose(screen, top, &cells);
}
