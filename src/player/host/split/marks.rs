//! What is drawn over and around the map: the aiming cursor, pets, and monsters that are out of view.

use runegrid::{Cell, Color, Grid, Point, Rect, Screen, Size, Source, Sprite};

use super::placement::Pane;
use crate::host::game_screen::Monster;

/// Frames a cell of the map.
pub fn paint_frame(screen: &mut Screen, map: Pane, at: Point, color: Color) {
    let pixels = map.lattice.pixels(Rect::at(at, Size::new(1, 1)));
    let thickness = (pixels.height / 16).max(1);
    let dot = Size::new(thickness, thickness);
    let around = Size::new(pixels.width + 2 * thickness, pixels.height + 2 * thickness);
    let grid = &mut screen.layer(pixels.centered(around), dot).grid;
    let inside = grid.bounds().inset(Size::new(2, 2));
    for at in grid.bounds().points().filter(|&at| !inside.contains(at)) {
        grid.set(at, Cell::blank(color));
    }
}

/// Gives each pet a heart, and frames any other monster that the game has in reverse video.
pub fn paint_pets(screen: &mut Screen, map: Pane, monsters: &[Monster], color: Color) {
    let shown = || monsters.iter().filter(|it| map.shows(it.at));
    for monster in shown().filter(|it| it.is_highlighted && !it.is_pet) {
        paint_frame(screen, map, monster.at, Color::WHITE);
    }
    for pet in shown().filter(|it| it.is_pet) {
        let pixels = map.lattice.pixels(Rect::at(pet.at, Size::new(1, 1)));
        let size = Size::new(pixels.width / 2, pixels.width / 2).max(Size::new(1, 1));
        let heart = Cell::new('♥', color, Color::BLACK.with_alpha(0)).with_source(Source::MAP);
        screen.layer(Rect::at(pixels.origin(), size), size).grid.set((0, 0), heart);
    }
}

/// Puts each monster that is out of view at the nearest place on the edge of `room`.
pub fn paint_edge_marks(
    screen: &mut Screen,
    room: Rect,
    mark: Size,
    map: Pane,
    level: &Grid,
    monsters: &[Monster],
    warning: Color,
) {
    // Where marks overlap, the nearest monster's is on top.
    let unseen = monsters.iter().rev().filter(|monster| !map.shows(monster.at));
    let sprites: Vec<_> = unseen
        .filter_map(|monster| {
            let cell = level.get(monster.at)?;
            let pixels = map.lattice.pixels(Rect::at(monster.at, Size::new(1, 1)));
            let outwards = pixels.origin() - pixels.kept_inside(map.clip).origin();
            let push = Point::new(
                outwards.x.signum() * room.width as i32,
                outwards.y.signum() * room.height as i32,
            );
            let center =
                pixels.centered(mark).translated(push).kept_inside(room).center() - room.origin();
            let bg = if monster.is_pet { cell.bg } else { warning };
            Some(Sprite::new(cell.with_colors(cell.fg, bg), [center.x as f32, center.y as f32]))
        })
        .collect();
    if !sprites.is_empty() {
        let size = Size::new(
            room.width.next_multiple_of(mark.width),
            room.height.next_multiple_of(mark.height),
        );
        // A tile can hide its cell's background, so each mark is drawn on a larger patch of that
        // colour.
        let patch = |it: &Sprite| Sprite { cell: Cell::blank(it.cell.bg), scale: [1.4; 2], ..*it };
        let area = Rect::at(room.origin(), size);
        screen.layer(area, mark).sprites = sprites.iter().map(patch).collect();
        screen.layer(area, mark).named("marks").sprites = sprites;
    }
}
