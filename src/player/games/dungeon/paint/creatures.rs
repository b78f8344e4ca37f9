//! The hero and the monsters. They keep their full colours, and all but a pet have an outline.

use runegrid::{Cell, Color, Hue, Point, View};

use super::viewport::Viewport;
use super::{Scene, contrast, effects, sprites};
use crate::games::dungeon::animation::Position;
use crate::games::dungeon::rules::{Monster, Mood};

struct Figure {
    at: Point,
    position: Position,
    cell: Cell,
    outline: Option<Color>,
}

pub fn paint(viewport: &mut Viewport, scene: &Scene) {
    let Scene { game, animation, view, .. } = *scene;
    let mut figures = Vec::new();
    for monster in game.monsters_in_view().into_iter().rev() {
        let Some(ground) = viewport.get_mut(monster.at) else { continue };
        let species = monster.breed.species;
        let cell = species.cell(view, backing(ground.bg, monster.at, scene));
        figures.push(Figure {
            at: monster.at,
            position: animation.monster(monster.at, view.time),
            cell: sprites::with_sprite(cell, species.name, view),
            outline: outline(monster, view),
        });
    }
    let at = game.hero.at;
    if let Some(ground) = viewport.get_mut(at) {
        // The hero's picture may hide the colour of threatened ground.
        let hue = if game.is_threatened(at) { Hue::LightMagenta } else { Hue::White };
        let cell = Cell::new('@', view.palette[Hue::White], backing(ground.bg, at, scene));
        figures.push(Figure {
            at,
            position: animation.hero(at, view.time),
            cell: sprites::with_sprite(cell, sprites::HERO, view),
            outline: Some(view.palette[hue]),
        });
    }

    // An outline is a larger rectangle beneath the figure, so it works with any picture.
    let size = viewport.cell_size();
    let thickness = size.height.div_ceil(16);
    let scale = [size.width, size.height].map(|side| (side + 2 * thickness) as f32 / side as f32);
    for figure in &figures {
        if let Some(color) = figure.outline {
            let color = contrast::foreground(color, view.palette[Hue::Black], contrast::OUTLINE);
            viewport.sprite(Cell::blank(color), figure.position, scale);
        }
    }
    for Figure { at, position, cell, outline } in figures {
        let cell = effects::flashing(contrast::readable(cell, contrast::CREATURE), at, scene);
        let is_in_its_cell = position == at.into();
        if let Some(ground) = viewport.get_mut(at).filter(|_| is_in_its_cell) {
            *ground = cell;
        }
        if outline.is_some() || !is_in_its_cell {
            viewport.sprite(cell, position, [1.0; 2]);
        }
    }
}

/// The ground is darkened behind a figure, unless its colour is a warning or marks the cursor.
fn backing(ground: Color, at: Point, scene: &Scene) -> Color {
    let is_marked = scene.game.is_threatened(at) || scene.highlights.iter().any(|it| it.at == at);
    ground.mix(scene.view.palette[Hue::Black], if is_marked { 0.0 } else { 0.6 })
}

fn outline(monster: &Monster, view: &View) -> Option<Color> {
    let red = view.palette[Hue::LightRed].mix(view.palette[Hue::Red], 0.3);
    match monster.mood {
        _ if !monster.threat.is_empty() => Some(view.palette[Hue::LightMagenta]),
        Mood::Tame => None,
        Mood::Hunting(_) => Some(red),
        _ => Some(red.mix(view.palette[Hue::Black], 0.25)),
    }
}
