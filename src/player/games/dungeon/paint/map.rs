//! The map: lit ground in sight, dim ground from memory, and the items on it.

use runegrid::grid::Arms;
use runegrid::{Cell, Color, Hue, Palette, Point, Stroke, View};

use super::ambience::hash;
use super::light::{Light, Lighting};
use super::viewport::Viewport;
use super::{Highlight, Scene, contrast};
use crate::games::dungeon::geometry::{BOUNDS, STEPS};
use crate::games::dungeon::rules::{Item, Knowledge, Level, Mood};
use crate::games::dungeon::tables::{ItemType, Row, Shape};

pub fn paint(viewport: &mut Viewport, lighting: &Lighting, scene: &Scene) {
    let palette = &scene.view.palette;
    viewport.fill(Cell::blank(palette[Hue::Black]));
    for at in viewport.area.intersection(BOUNDS).points() {
        if let Some(cell) = viewport.get_mut(at) {
            match scene.game.level.known[at] {
                Knowledge::Unknown => {}
                _ if scene.game.is_visible[at] => *cell = in_sight(at, lighting.at(at), scene),
                _ => *cell = from_memory(at, scene),
            }
        }
    }
    for &Highlight { at, hue, amount } in &scene.highlights {
        if let Some(cell) = viewport.get_mut(at) {
            tint(cell, palette[hue], amount);
        }
    }
}

fn in_sight(at: Point, light: Light, scene: &Scene) -> Cell {
    let Scene { game, view, ambience, .. } = *scene;
    let (palette, terrain) = (&view.palette, game.level.terrain[at]);
    let light = own_light(&game.level, at, light) * ambience.shimmer(at, terrain.shimmer);
    let ground = ground(&game.level, at, light, view);
    let item = item(&game.level, at, ground.bg, view);
    let mut cell = item.map_or(ground, |cell| contrast::readable(cell, contrast::PROSE));
    if game.is_threatened(at) {
        cell.bg = cell.bg.mix(palette[Hue::Magenta], 0.7 * ambience.pulse());
        // The foreground is tinted too, because the floor tiles of many sheets hide their
        // background.
        cell.fg = if item.is_some() { cell.fg } else { palette[Hue::LightMagenta] };
    } else if game.flashes.contains(&at) {
        tint(&mut cell, palette[Hue::Yellow], 0.3);
    }
    cell
}

fn from_memory(at: Point, scene: &Scene) -> Cell {
    let (level, view) = (&scene.game.level, scene.view);
    let ground = ground(level, at, own_light(level, at, Light::FULL), view);
    let item = item(level, at, ground.bg, view);
    // Items and glowing terrain are landmarks, so they keep more of their colour.
    let kept = if item.is_some() || level.terrain[at].glow.is_some() { 0.42 } else { 0.15 };
    let fade = |color| remembered(color, &view.palette).mix(color, kept);
    let cell = item.unwrap_or(ground);
    cell.with_colors(fade(cell.fg), fade(cell.bg))
}

/// The light on a cell's terrain. Glowing terrain is mostly lit by itself.
fn own_light(level: &Level, at: Point, light: Light) -> Light {
    if level.terrain[at].glow.is_some() { Light::FULL * 0.85 + light * 0.2 } else { light }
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
    let (terrain, palette, grain) = (level.terrain[at], &view.palette, hash(at, level.depth));
    let glyph = match terrain.shape {
        Shape::Masonry => joined_wall(level, at),
        _ => None,
    };
    let glyph = glyph.unwrap_or_else(|| terrain.symbol.glyph(usize::from(grain[0]), view.accents));
    let unevenness = if terrain.shape == Shape::Gulf { 0.3 } else { 0.16 };
    let light = light * (1.0 + unevenness * (f32::from(grain[1]) / 255.0 - 0.5));
    let shade = |hue, percent: u8| {
        (light * (f32::from(percent) / 100.0)).on(palette[hue], palette[Hue::Black])
    };
    let (paper, strength) = terrain.paper;
    Cell::new(glyph, shade(terrain.symbol.hue, terrain.ink.unwrap_or(100)), shade(paper, strength))
}

fn item(level: &Level, at: Point, ground: Color, view: &View) -> Option<Cell> {
    let item_type = apparent_item(level, at)?.item_type;
    let (fg, bg) = (view.palette[item_type.symbol.hue], ground.mix(view.palette[Hue::Black], 0.3));
    Some(Cell::new(item_type.symbol.glyph(0, view.accents), fg, bg))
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
