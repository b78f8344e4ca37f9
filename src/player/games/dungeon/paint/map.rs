//! The map: lit ground in sight, dim ground from memory, and what stands on it.

use runegrid::grid::Arms;
use runegrid::{Cell, Color, Grid, Hue, Palette, Point, Rect, Stroke, View};

use super::light::{Light, Lighting};
use super::sprites;
use crate::games::dungeon::geometry::{BOUNDS, STEPS};
use crate::games::dungeon::rules::{Game, Item, Knowledge, Level, Mood};
use crate::games::dungeon::tables::{ItemType, Row, Shape};

pub fn paint(grid: &mut Grid, camera: Rect, game: &Game, view: &View) {
    let palette = &view.palette;
    let lighting = Lighting::new(game, camera, palette);
    grid.fill(grid.bounds(), Cell::blank(palette[Hue::Black]));
    for at in camera.intersection(BOUNDS).points() {
        if game.level.known[at] == Knowledge::Unknown {
            continue;
        }
        let light = if game.is_visible[at] { lighting.at(at) } else { Light::FULL };
        let ground = ground(&game.level, at, light, view);
        let occupant = occupant(game, at, ground.bg, view);
        let mut cell = occupant.unwrap_or(ground);
        if !game.is_visible[at] {
            // Items and what glows are landmarks, and keep more of their colour.
            let is_landmark = occupant.is_some() || game.level.terrain[at].glow.is_some();
            let fade = |color| {
                remembered(color, palette).mix(color, if is_landmark { 0.42 } else { 0.15 })
            };
            (cell.fg, cell.bg) = (fade(cell.fg), fade(cell.bg));
        } else if game.is_threatened(at) {
            cell.bg = cell.bg.mix(palette[Hue::Magenta], 0.7);
            // The floors of many sheets cover their background.
            cell.fg = occupant.map_or(palette[Hue::LightMagenta], |it| it.fg);
        } else if game.flashes.contains(&at) {
            tint(&mut cell, palette[Hue::Yellow], 0.45);
        }
        grid.set(at - camera.origin(), cell);
    }
}

/// Shifts both of a cell's colours, so that it shows whether or not its tile is opaque.
pub fn tint(cell: &mut Cell, color: Color, amount: f32) {
    (cell.fg, cell.bg) = (cell.fg.mix(color, amount), cell.bg.mix(color, amount));
}

/// The item that the hero believes to lie in a cell.
pub fn apparent_item(level: &Level, at: Point) -> Option<Item> {
    let mimic = level.monster_at(at).filter(|monster| monster.mood == Mood::Lurking);
    let bait = mimic.map(|mimic| Item { item_type: ItemType::named("gold"), amount: mimic.health });
    bait.or(level.item_at(at)).filter(|_| level.known[at] == Knowledge::Seen)
}

fn ground(level: &Level, at: Point, light: Light, view: &View) -> Cell {
    let (terrain, palette, grain) = (level.terrain[at], &view.palette, grain(at, level.depth));
    let glyph = match terrain.shape {
        Shape::Masonry => joined_wall(level, at),
        _ => None,
    };
    let glyph = glyph.unwrap_or_else(|| terrain.symbol.glyph(usize::from(grain[0]), view.accents));
    let light = if terrain.glow.is_some() { Light::FULL * 0.85 + light * 0.2 } else { light };
    let unevenness = if terrain.shape == Shape::Gulf { 0.3 } else { 0.16 };
    let light = light * (1.0 + unevenness * (f32::from(grain[1]) / 255.0 - 0.5));
    let shade = |hue, percent: u8| {
        (light * (f32::from(percent) / 100.0)).on(palette[hue], palette[Hue::Black])
    };
    let (paper, strength) = terrain.paper;
    Cell::new(glyph, shade(terrain.symbol.hue, terrain.ink.unwrap_or(100)), shade(paper, strength))
}

/// The hero, a monster or an item. They keep their full colours, which tell them apart.
fn occupant(game: &Game, at: Point, ground: Color, view: &View) -> Option<Cell> {
    let palette = &view.palette;
    let bg = ground.mix(palette[Hue::Black], 0.15);
    let monster = game.level.monster_at(at).filter(|it| it.mood != Mood::Lurking);
    if at == game.hero.at {
        Some(sprites::with_sprite(Cell::new('@', palette[Hue::White], bg), sprites::HERO, view))
    } else if let Some(monster) = monster.filter(|_| game.is_visible[at]) {
        let species = monster.breed.species;
        Some(sprites::with_sprite(
            species.cell(view, bg.mix(palette[Hue::Black], 0.4)),
            species.name,
            view,
        ))
    } else {
        let item_type = apparent_item(&game.level, at)?.item_type;
        Some(Cell::new(item_type.symbol.glyph(0, view.accents), palette[item_type.symbol.hue], bg))
    }
}

/// The double line that joins a wall to its neighbours. The end of a wall gets no such line, because sheets draw a chair for `╥`.
fn joined_wall(level: &Level, at: Point) -> Option<char> {
    let joins = |step| matches!(level.shape(at + step), Shape::Masonry | Shape::Door);
    let arms = [0, 1, 2, 3].map(|side| joins(STEPS[side]).then_some(Stroke::Double));
    Arms(arms).to_char().filter(|_| arms.iter().flatten().count() > 1)
}

/// A colour as it looks in memory: cool and dim.
fn remembered(color: Color, palette: &Palette) -> Color {
    let dark = palette[Hue::Black];
    let contrast = |of: u8, on: u8| f32::from(of.abs_diff(on)) / 255.0;
    let brightness = 0.35 * contrast(color.r, dark.r)
        + 0.45 * contrast(color.g, dark.g)
        + 0.2 * contrast(color.b, dark.b);
    let cool = palette[Hue::LightBlue].mix(palette[Hue::LightGray], 0.15);
    dark.mix(cool, 0.62 * brightness)
}

/// Bytes that look random, and are fixed for each cell of each level.
fn grain(at: Point, depth: i32) -> [u8; 4] {
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9E37_79B1);
    stir(stir(stir((depth << 20 | at.y << 10 | at.x) as u32))).to_be_bytes()
}
