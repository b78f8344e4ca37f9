//! The map as the split layout shows it. It is kept between frames, so that it stays behind a menu.

use runegrid::{Cell, Color, Grid, Hue, Point, Screen, Source, Style, Tile, View};

use super::panels::fill;
use super::placement::Pane;
use super::regions::Regions;
use crate::host::game_screen::{GameScreen, Monster};
use crate::host::pictures;
use crate::shared::monsters::Species;
use crate::shared::nethack_tiles::with_picture;

/// The opacity of the black that dims the map behind a menu.
const DIMMING: u8 = 140;
/// The opacity of a letter's own background, over a floor tile.
const LETTER_GROUND: u8 = 150;

#[derive(Default)]
pub struct Level {
    /// The last map cell that was seen at each position of the terminal.
    pub cells: Grid,
    /// With one of NetHack's own tilesets, the tile that everything stands on.
    floor: Option<Cell>,
    /// The hero's role, if the game has said it.
    pub role: Option<&'static Species>,
}

impl Level {
    /// Whether any symbol of the map differs in a game's painted `cells`.
    pub fn differs(&self, game: &GameScreen, cells: &Grid, regions: Regions) -> bool {
        let glyph = |grid: &Grid, at| grid.get(at).map(|cell| cell.glyph);
        uncovered(game, regions).any(|at| glyph(cells, at) != glyph(&self.cells, at))
    }

    /// Takes the map from a game's painted `cells`, and puts monsters and items on the floor.
    pub fn update(
        &mut self,
        game: &GameScreen,
        cells: &Grid,
        regions: Regions,
        hero: Option<Point>,
        monsters: &[Monster],
        view: &View,
    ) {
        self.floor = view.nethack_tiles.filter(|_| game.knows_monsters()).and_then(pictures::floor);
        let role_tile = self
            .role
            .zip(view.nethack_tiles)
            .and_then(|(role, sheet)| role.appearance(sheet.release).tiles.first().copied());
        let black = view.palette[Hue::Black];
        let usual_ground = black.mix(view.palette[Hue::LightGray], game.floor_strength());
        for at in uncovered(game, regions) {
            let Some(mut cell) = cells.get(at) else { continue };
            // A highlighted monster gets a heart or a frame later, so its reverse video, which is
            // harder to read, is undone.
            let mut is_reversed = game.screen.attributes(at).is_reversed;
            if is_reversed && monsters.iter().any(|it| it.at == at && it.is_highlighted) {
                (cell.fg, cell.bg, is_reversed) = (cell.bg, black, false);
            }
            if cell.bg == black && !game.is_blank(at) {
                cell.bg = ground_beside(game, cells, at).unwrap_or(usual_ground);
            }
            if hero == Some(at) && cell.source == Source::TEXT {
                // If the hero is not white, they have polymorphed into some other human and the
                // role's tile would be wrong.
                let role = role_tile.filter(|_| cell.fg == view.palette[Hue::White]);
                cell =
                    role.map_or(cell.with_source(Source::MAP), |it| with_picture(cell, Tile(it)));
            }
            // The floor tile shows through, darkened behind a letter. Reverse video hides it.
            if self.floor.is_some() && (!is_reversed || cell.style.contains(Style::UNTINTED)) {
                cell.bg.a = if cell.style.contains(Style::UNTINTED) { 0 } else { LETTER_GROUND };
            }
            self.cells.set(at, cell);
        }
    }

    /// Adds the map in layers whose cells are numbered as the terminal's are.
    pub fn paint(&self, screen: &mut Screen, map: Pane) {
        let mut add = |paint: &dyn Fn(Cell) -> Cell| {
            let layer = screen.layer(map.lattice.pixels(self.cells.bounds()), map.lattice.cell());
            layer.clip = Some(map.clip.intersection(map.lattice.pixels(map.cells)));
            for (shown, &cell) in layer.grid.cells_mut().iter_mut().zip(self.cells.cells()) {
                *shown = paint(cell);
            }
        };
        if let Some(floor) = self.floor {
            let is_rock = |cell: Cell| cell.glyph == ' '.into() || !cell.is_visible();
            add(&|cell| if is_rock(cell) { Cell::default() } else { floor });
        }
        add(&|cell| cell);
    }
}

/// Darkens the map behind a menu.
pub fn dim(screen: &mut Screen, map: Pane, view: &View) {
    fill(screen, map.clip, map.lattice.cell(), view.palette[Hue::Black].with_alpha(DIMMING));
}

/// The positions at which the screen currently shows the map. While a menu is open, blank cells are
/// left out, because games clear more of the map than the menu covers.
fn uncovered(game: &GameScreen, regions: Regions) -> impl Iterator<Item = Point> {
    regions.map.points().filter(move |&at| match regions.has_menu() {
        true => game.is_map(at) && !game.is_blank(at),
        false => game.is_map(at) || !regions.menu.contains(at) && at != game.screen.cursor,
    })
}

/// The background of a floor that is next to a cell.
fn ground_beside(game: &GameScreen, cells: &Grid, at: Point) -> Option<Color> {
    let beside = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|step| at + Point::from(step));
    let floor = beside.into_iter().find(|&at| game.is_map(at) && ".·".contains(game.symbol(at)))?;
    Some(cells.get(floor)?.bg)
}
