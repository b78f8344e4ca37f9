//! The split layout: prose in narrow cells, around a map of large tiles that follows the hero.

mod camera;
mod info;
mod marks;
mod messages;
mod placement;
mod regions;
#[cfg(test)]
mod tests;

use runegrid::{Cell, CellSizes, Color, Grid, Hue, Point, Rect, Screen, Size, Source, Style, View};

use self::camera::Camera;
use self::info::Info;
use self::messages::Messages;
pub use self::placement::Pane;
use self::placement::{Placement, fitting_text};
use self::regions::Regions;
use super::game_screen::GameScreen;
use super::pictures;
use super::profile::Map;
use super::selection::Selection;

/// The opacity of the black that dims the map behind a menu.
const DIMMING: u8 = 140;
/// The opacity of a letter's own background, over a floor tile.
const LETTER_GROUND: u8 = 150;
/// Prose of fewer rows than this is a long message, which leaves the map bright.
const MENU_ROWS: u32 = 4;

/// What the layout keeps from one frame to the next.
#[derive(Default)]
pub struct Split {
    camera: Camera,
    messages: Messages,
    /// The last cell that the map had at each place of the terminal. A menu may cover some now.
    level: Grid,
    /// The regions of the last screen that had a map.
    regions: Option<Regions>,
    /// With one of NetHack's own tilesets, the tile that everything stands on.
    floor: Option<Cell>,
}

impl Split {
    /// The size of a window that shows all of a game's usual screen.
    pub fn size(map: &Map, terminal: Size, cells: CellSizes) -> Size {
        Placement::natural_size(
            &Regions::around(map.usual_area(terminal), terminal),
            terminal,
            cells,
        )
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
        let mut cells = Grid::new(game.screen.grid.size());
        let text = fitting_text(screen.cells().text, cells.size(), window.size());
        let sizes = CellSizes { text, ..screen.cells() };
        let (black, paper) = (
            view.palette[Hue::Black],
            view.palette[Hue::Black].mix(view.palette[Hue::LightBlue], 0.1),
        );
        let Some(regions) = Regions::of(game) else {
            if let Some(regions) = self.regions {
                let viewport = Placement::new(&regions, window, sizes).viewport;
                let map = self.camera.pane(regions.map, sizes.map, viewport, None, view.scrolling);
                self.paint_level(screen, map, Some(black));
            }
            let whole =
                Pane::at(window.centered(cells.size().times(text)).origin(), cells.bounds(), text);
            game.paint_as_prose(&mut cells);
            game.paint_cursor(&mut cells, false);
            selection.inspect(|it| it.paint(&mut cells, &view.palette));
            paint_panel(screen, whole, &cells, window, black, paper);
            return vec![whole];
        };
        game.paint(&mut cells, view);
        if game.map_cursor().is_none() {
            game.paint_cursor(&mut cells, false);
        }
        selection.inspect(|it| it.paint(&mut cells, &view.palette));
        self.observe(game, &cells, regions, view);
        let place = Placement::new(&regions, window, sizes);
        let has_menu = regions.menu.height >= MENU_ROWS;
        let (hero, cursor) =
            (self.camera.hero(), game.map_cursor().filter(|&at| !has_menu || !game.is_blank(at)));
        let map = self.camera.pane(regions.map, sizes.map, place.viewport, cursor, view.scrolling);
        self.paint_level(screen, map, has_menu.then_some(black));

        let monsters = game.monsters(hero);
        let (mark, warning) =
            (Size::new(text.height, text.height), black.mix(view.palette[Hue::Red], 0.4));
        marks::paint_pets(screen, map, &self.level, &monsters, view.palette[Hue::LightRed]);
        marks::paint_edge_marks(screen, place.map_room, mark, map, &self.level, &monsters, warning);
        if let Some(cursor) = cursor.filter(|&at| Some(at) != hero) {
            marks::paint_cursor(screen, map, cursor, view.palette[Hue::Yellow]);
        }
        let (level, messages) = (&self.level, &self.messages);
        let info = Info {
            text,
            palette: view.palette.legible(),
            level,
            map,
            hero,
            monsters: &monsters,
            messages,
        };
        info.paint(screen, place.info);

        let mut prose = cells;
        regions
            .map
            .points()
            .filter(|&at| game.is_map(at))
            .for_each(|at| prose.set(at, Cell::blank(black)));
        for strip in place.strips.into_iter().filter(|strip| !strip.cells.is_empty()) {
            paint_prose(screen, strip, &prose);
        }
        if !regions.menu.is_empty() {
            paint_panel(screen, place.menu, &prose, window, black, paper);
            // The rest of a top row that the menu shares must stay readable beside it.
            let top = place.strips[0];
            let beside =
                top.cells.points().filter(|&at| !regions.menu.contains(at) && !game.is_blank(at));
            let layer = screen.layer(top.clip, text);
            beside.for_each(|at| {
                layer.grid.set(at - top.cells.origin(), prose.get(at).unwrap_or_default())
            });
        }
        [&[map][..], &place.strips, &[place.menu]].concat()
    }

    /// Takes in the map and the message of a new screen.
    fn observe(&mut self, game: &GameScreen, cells: &Grid, regions: Regions, view: &View) {
        if self.regions.replace(regions).is_none_or(|old| old.map != regions.map) {
            self.level.reset(cells.size());
        }
        // Games clear more of the map than a menu takes.
        let is_current = |&at: &Point| match regions.menu.height {
            ..MENU_ROWS => game.is_map(at) || !regions.menu.contains(at),
            _ => game.is_map(at) && !game.is_blank(at),
        };
        let shown = || regions.map.points().filter(is_current);
        let glyph = |grid: &Grid, at| grid.get(at).map(|cell| cell.glyph);
        let has_changed = shown().any(|at| glyph(cells, at) != glyph(&self.level, at));
        self.camera.track(game, regions.map, has_changed);

        self.floor = view.nethack_tiles.filter(|_| game.knows_monsters()).and_then(pictures::floor);
        let black = view.palette[Hue::Black];
        let floor = black.mix(view.palette[Hue::LightGray], game.floor_strength());
        for at in shown() {
            let Some(mut cell) = cells.get(at) else { continue };
            if cell.bg == black && !game.is_blank(at) {
                let beside = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|step| at + Point::from(step));
                let is_floor = |&at: &Point| game.is_map(at) && ".·".contains(game.symbol(at));
                cell.bg = beside
                    .into_iter()
                    .find(is_floor)
                    .and_then(|at| cells.get(at))
                    .map_or(floor, |it| it.bg);
            }
            if self.camera.hero() == Some(at) && cell.source == Source::TEXT {
                cell.source = Source::MAP;
            }
            // The floor shows through, darkened behind a letter. Reverse video keeps its own ground.
            if self.floor.is_some() && !game.screen.attributes(at).is_reversed {
                cell.bg.a = if cell.style.contains(Style::UNTINTED) { 0 } else { LETTER_GROUND };
            }
            self.level.set(at, cell);
        }
        if regions.top.height == 1 {
            let is_aiming = game
                .map_cursor()
                .zip(self.camera.hero())
                .is_some_and(|(cursor, hero)| cursor != hero);
            let is_typing = game.screen.shows_cursor && game.screen.cursor.y == regions.top.y;
            let row: String = regions.top.points().map(|at| game.symbol(at)).collect();
            self.messages.observe(&row, is_aiming || is_typing);
        }
    }

    /// Adds the map as a layer whose cells are numbered as the terminal's are.
    fn paint_level(&self, screen: &mut Screen, map: Pane, dimmed_to: Option<Color>) {
        let mut add = |paint: &dyn Fn(Cell) -> Cell| {
            let layer = screen.layer(map.lattice.pixels(self.level.bounds()), map.lattice.cell());
            layer.clip = Some(map.clip.intersection(map.lattice.pixels(map.cells)));
            for (shown, &cell) in layer.grid.cells_mut().iter_mut().zip(self.level.cells()) {
                *shown = paint(cell);
            }
        };
        if let Some(floor) = self.floor {
            let is_rock = |cell: Cell| cell.glyph == ' '.into() || !cell.is_visible();
            add(&|cell| if is_rock(cell) { Cell::default() } else { floor });
        }
        add(&|cell| cell);
        if let Some(black) = dimmed_to {
            fill(screen, map.clip, map.lattice.cell(), black.with_alpha(DIMMING));
        }
    }
}

fn paint_prose<'a>(screen: &'a mut Screen, pane: Pane, terminal: &Grid) -> &'a mut Grid {
    let grid = &mut screen.layer(pane.clip, pane.lattice.cell()).grid;
    grid.blit(Point::default() - pane.cells.origin(), terminal);
    grid
}

/// Paints prose on `paper` in place of `black`, with a margin.
fn paint_panel(
    screen: &mut Screen,
    pane: Pane,
    terminal: &Grid,
    window: Rect,
    black: Color,
    paper: Color,
) {
    let (text, clip) = (pane.lattice.cell(), pane.clip);
    let padded = clip.centered(Size::new(clip.width + 2 * text.width, clip.height + text.height));
    fill(screen, padded.intersection(window), text, paper);
    for cell in
        paint_prose(screen, pane, terminal).cells_mut().iter_mut().filter(|cell| cell.bg == black)
    {
        cell.bg = paper;
    }
}

/// Covers some pixels with a colour, using cells of a size that the renderer has anyway.
fn fill(screen: &mut Screen, area: Rect, cell: Size, color: Color) {
    let size = Size::new(
        area.width.next_multiple_of(cell.width),
        area.height.next_multiple_of(cell.height),
    );
    let layer = screen.layer(Rect::at(area.origin(), size), cell);
    layer.clip = Some(area);
    layer.grid.cells_mut().fill(Cell::blank(color));
}
