//! How blasts, wounds and deaths look while they are animated.

use runegrid::{Cell, Color, Hue, Palette, Point, Source};

use super::ambience::hash;
use super::viewport::Viewport;
use super::{Scene, contrast, map};
use crate::games::dungeon::animation::{Position, SPREAD};
use crate::games::dungeon::geometry::moves;
use crate::games::dungeon::rules::{Cue, Element};

/// How long each lasts, in seconds.
const FIRE: f32 = 0.75;
const MAGIC: f32 = 0.4;
const FLASH: f32 = 0.2;
const NUMBER: f32 = 0.8;
const DEATH: f32 = 0.35;

/// One cell of a blast.
pub struct Flame {
    pub at: Point,
    pub color: Color,
    /// Its intensity, which falls from 1 to 0.
    pub heat: f32,
    element: Element,
}

/// The cells in sight that a blast covers now.
pub fn flames(scene: &Scene) -> Vec<Flame> {
    let mut flames = Vec::new();
    for (cue, age) in scene.animation.effects(scene.view.time) {
        let Cue::Blast { element, from, ref cells } = *cue else { continue };
        let length = match element {
            Element::Fire => FIRE,
            Element::Magic => MAGIC,
        };
        for &at in cells.iter().filter(|&&at| scene.game.is_visible[at]) {
            let age = age - moves(from, at) as f32 * SPREAD.as_secs_f32();
            let length = length * (0.75 + f32::from(hash(at, 0)[0]) / 1020.0);
            if let Some(heat) = remaining(age, length) {
                let color = glow(element, 0.45 * heat, &scene.view.palette);
                flames.push(Flame { at, color, heat, element });
            }
        }
    }
    flames
}

/// A creature's cell, lit up if it has just been wounded.
pub fn flashing(cell: Cell, place: Point, scene: &Scene) -> Cell {
    let flash = scene.animation.effects(scene.view.time).find_map(|(cue, age)| match *cue {
        Cue::Wound { at, .. } if at == place => remaining(age, FLASH),
        _ => None,
    });
    flash.map_or(cell, |strength| {
        let bg = cell.bg.mix(scene.view.palette[Hue::LightRed], 0.8 * strength);
        contrast::readable(cell.with_colors(cell.fg, bg), contrast::CREATURE)
    })
}

pub fn paint(viewport: &mut Viewport, flames: &[Flame], scene: &Scene) {
    let (view, palette) = (scene.view, &scene.view.palette);
    for flame in flames {
        paint_flame(viewport, flame, palette);
    }
    for (cue, age) in scene.animation.effects(view.time) {
        match *cue {
            // The monster stays until the blow that killed it has landed.
            Cue::Death { at, breed } => {
                if let Some(left) = remaining(age.max(0.0), DEATH) {
                    let cell = breed.species.cell(view, Color::CLEAR);
                    let fg = palette[Hue::LightRed].mix(cell.fg, left);
                    viewport.sprite(floating(cell, fg, left), at.into(), [1.8 - 0.8 * left; 2]);
                }
            }
            Cue::Wound { at, damage, is_hero } => {
                if let Some(left) = remaining(age, NUMBER) {
                    let color = palette[if is_hero { Hue::LightRed } else { Hue::Yellow }];
                    paint_number(viewport, at, damage, color, left);
                }
            }
            _ => {}
        }
    }
}

/// The ground glows, and sparks fly from it: upwards from fire, and every way from magic.
fn paint_flame(viewport: &mut Viewport, flame: &Flame, palette: &Palette) {
    let Flame { at, color, heat, element } = *flame;
    if let Some(cell) = viewport.get_mut(at) {
        map::tint(cell, color, (1.5 * heat).min(0.75));
    }
    let (glyph, rise) = match element {
        Element::Fire => ('▲', 0.9),
        Element::Magic => ('*', 0.0),
    };
    for spark in 1..=3 {
        let [x, y, size, _] = hash(at, spark).map(|byte| f32::from(byte) / 255.0 - 0.5);
        let spread = 1.3 - 0.7 * heat;
        let position = Position {
            x: at.x as f32 + x * spread,
            y: at.y as f32 + y * spread - rise * (1.0 - heat),
        };
        let cell = from_font(glyph);
        let color = glow(element, (0.3 + 0.5 * heat + 0.4 * size).min(1.0), palette);
        viewport.sprite(
            floating(cell, color, heat),
            position,
            [(0.4 + heat) * (0.8 + 0.5 * size); 2],
        );
    }
}

/// The damage rises from a cell, over a shadow.
fn paint_number(viewport: &mut Viewport, at: Point, number: i32, color: Color, left: f32) {
    const DIGIT_WIDTH: f32 = 0.55;
    let digits = number.to_string();
    let first = at.x as f32 - DIGIT_WIDTH * (digits.len() - 1) as f32 / 2.0;
    let color = contrast::foreground(color, Color::BLACK, contrast::CREATURE);
    for (color, shift) in [(Color::BLACK, 0.07), (color, 0.0)] {
        for (index, digit) in digits.chars().enumerate() {
            let position = Position {
                x: first + DIGIT_WIDTH * index as f32 + shift,
                y: at.y as f32 - 1.5 + 0.8 * left * left + shift,
            };
            viewport.sprite(floating(from_font(digit), color, left), position, [1.0; 2]);
        }
    }
}

/// A glyph from the font, since a tileset may have any picture for it.
fn from_font(glyph: char) -> Cell {
    Cell::new(glyph, Color::WHITE, Color::CLEAR).with_source(Source::FONT)
}

/// A cell with no background, which fades in the last third of its time.
fn floating(cell: Cell, color: Color, left: f32) -> Cell {
    cell.with_colors(color.with_alpha((255.0 * (3.0 * left).min(1.0)) as u8), Color::CLEAR)
}

/// The part of an effect's time that is left, while it lasts.
fn remaining(age: f32, length: f32) -> Option<f32> {
    (0.0..length).contains(&age).then(|| 1.0 - age / length)
}

/// An element's colour, from its coolest at 0 to white at 1.
fn glow(element: Element, amount: f32, palette: &Palette) -> Color {
    let hues = match element {
        Element::Fire => [Hue::Red, Hue::LightRed, Hue::Yellow, Hue::White],
        Element::Magic => [Hue::Blue, Hue::LightBlue, Hue::LightCyan, Hue::White],
    };
    let index = ((3.0 * amount) as usize).min(2);
    palette[hues[index]].mix(palette[hues[index + 1]], 3.0 * amount - index as f32)
}
