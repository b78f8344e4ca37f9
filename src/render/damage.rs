//! Finding the pixels that differ between the last frame and the next.

use super::atlases::Atlases;
use super::packed::PackedLayer;
use super::patch::Patch;
use crate::grid::{Backdrop, Lattice, Layer, LayerStack, Rect, Sprite};
use crate::tileset::Look;

/// Beyond these limits, finding the sprites in each area costs more than redrawing the layer, or the screen.
const MAX_SPRITE_AREAS: usize = 400;
const MAX_SPRITE_TESTS: usize = 200_000;

/// The frame that was drawn last. Comparing with it means that games need not say what changed.
#[derive(Default)]
pub(super) struct Damage {
    frame: Option<(Rect, Backdrop)>,
    pub layers: Vec<PackedLayer>,
    sprites: Vec<Vec<Sprite>>,
    /// What changed. No two overlap.
    pub areas: Vec<Rect>,
}

impl Damage {
    /// Makes the whole of the next frame count as changed.
    pub fn invalidate(&mut self) {
        self.frame = None;
    }

    /// Compares what `view` shows of the layers with the last frame, and keeps it for the next.
    pub fn update(&mut self, stack: LayerStack, view: Rect, look: &Look, atlases: &mut Atlases) {
        let (layers, frame) = (stack.layers(), Some((view, stack.backdrop)));
        let count = layers.clone().count();
        let is_new = self.frame != frame;
        self.frame = frame;
        if is_new {
            self.layers.clear();
        }
        let areas = &mut self.areas;
        areas.clear();
        let gone = self.layers.drain(count.min(self.layers.len())..);
        areas.extend(gone.map(|old| old.area));
        self.sprites.resize_with(count, Vec::new);

        // Areas that come from the same layer or sprite list never overlap, so only a mix needs separating.
        let mut sources = areas.len();
        for (index, (layer, sprites)) in layers.clone().zip(&mut self.sprites).enumerate() {
            let (found, slots) = (areas.len(), &mut atlases.slots(layer.lattice.cell(), look));
            match self.layers.get_mut(index) {
                Some(old) if old.matches(layer, view) => {
                    let seen = Patch::all(old, &[view]).next();
                    if let Some(seen) = seen {
                        old.update(layer, slots, |columns, row| {
                            add_joined(areas, found, seen.part(columns, row).pixels().0);
                        });
                    }
                    sources += usize::from(areas.len() > found);
                    sources += compare_sprites(sprites, layer, view, areas);
                }
                old => {
                    let mut new = PackedLayer::new(layer, view);
                    new.update(layer, slots, |_, _| {});
                    let both = old.as_deref().into_iter().chain([&new]);
                    areas.extend(both.map(|packed| packed.area));
                    sources += areas.len() - found;
                    match old {
                        Some(old) => *old = new,
                        None => self.layers.push(new),
                    }
                }
            }
            sprites.clone_from(&layer.sprites);
        }

        let sprites: usize = layers.map(|layer| layer.sprites.len()).sum();
        let is_quicker_whole = is_new || sprites * areas.len() > MAX_SPRITE_TESTS;
        match stack.layers().next() {
            _ if sources <= 1 && !is_quicker_whole => {}
            Some(bottom) if !is_quicker_whole => separate(areas, bottom.lattice, view),
            _ => *areas = vec![view],
        }
        areas.retain(|area| !area.is_empty());
    }
}

/// Adds an area, or widens or lengthens the last one after `first` to take it in.
#[inline]
fn add_joined(areas: &mut Vec<Rect>, first: usize, next: Rect) {
    match areas[first..].last_mut() {
        Some(last) if (last.y, last.height) == (next.y, next.height) && last.right() == next.x => {
            last.width += next.width;
        }
        Some(last) if (last.x, last.width) == (next.x, next.width) && last.bottom() == next.y => {
            last.height += next.height;
        }
        _ => areas.push(next),
    }
}

/// Adds where each changed sprite was and is, and counts those areas.
fn compare_sprites(old: &[Sprite], new: &Layer, view: Rect, areas: &mut Vec<Rect>) -> usize {
    let (found, clip) = (areas.len(), new.visible_area().intersection(view));
    let pairs =
        (0..old.len().max(new.sprites.len())).map(|index| [old.get(index), new.sprites.get(index)]);
    let changed = pairs.filter(|[old, new]| old != new).flatten().flatten();
    areas.extend(
        changed
            .take(MAX_SPRITE_AREAS + 1)
            .map(|sprite| sprite.area(new.lattice).intersection(clip)),
    );
    if areas.len() - found > MAX_SPRITE_AREAS {
        areas.truncate(found);
        areas.push(clip);
    }
    areas.len() - found
}

/// Turns areas that may overlap into runs along the rows of `lattice` that do not. A translucent
/// cell that was drawn twice would come out darker.
fn separate(areas: &mut Vec<Rect>, lattice: Lattice, view: Rect) {
    let mut runs = Vec::new();
    for cells in areas.drain(..).map(|area| lattice.cells_at(area)) {
        runs.extend(cells.rows().map(|y| Rect { y, height: 1, ..cells }));
    }
    runs.sort_unstable_by_key(|run| (run.y, run.x));
    runs.dedup_by(|next, run| {
        let touches = next.y == run.y && next.x <= run.right();
        if touches {
            *run = run.union(*next);
        }
        touches
    });
    runs.into_iter().for_each(|run| add_joined(areas, 0, lattice.pixels(run).intersection(view)));
}
