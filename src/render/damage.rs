//! Finding the pixels that differ between the last frame and the next.

use std::ops::Range;

use crate::grid::{Backdrop, Cell, Lattice, Layer, Rect, Screen, Size};

/// Redrawing this many unchanged cells costs no more than starting another run.
const BRIDGED_GAP: usize = 2;
/// A run of this length goes on to the last change in its row, which spares comparing a full frame.
const LONG_RUN: usize = 24;
/// Past these, finding what lies in each area costs more than redrawing the layer, or the screen.
const MOST_SPRITE_AREAS: usize = 400;
const MOST_SPRITE_TESTS: usize = 200_000;

/// The frame that was drawn last. Comparing with it means that games need not say what changed.
#[derive(Default)]
pub(super) struct Damage {
    frame: Option<(Size, Backdrop)>,
    layers: Vec<Layer>,
    areas: Vec<Rect>,
}

impl Damage {
    /// Makes the whole of the next frame count as changed.
    pub fn forget(&mut self) {
        self.frame = None;
    }

    /// Remembers `screen`, and returns the areas that changed. No two of them overlap.
    pub fn update(&mut self, screen: &Screen) -> &[Rect] {
        let (bounds, layers) = (screen.bounds(), screen.layers());
        let frame = Some((screen.size(), screen.backdrop));
        self.areas.clear();
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.layers.clear();
            self.layers.extend_from_slice(layers);
            self.areas.push(bounds);
            return &self.areas;
        }

        let mut sources = 0;
        for index in 0..layers.len().max(self.layers.len()) {
            let found = self.areas.len();
            match (self.layers.get_mut(index), layers.get(index)) {
                (Some(old), Some(new))
                    if (old.lattice, old.area()) == (new.lattice, new.area()) =>
                {
                    compare_layer(old, new, bounds, &mut self.areas);
                    sources += usize::from(self.areas.len() > found);
                    sources += compare_sprites(old, new, bounds, &mut self.areas);
                }
                (old, new) => {
                    let areas = old.as_deref().into_iter().chain(new).map(Layer::area);
                    self.areas.extend(areas.map(|area| area.intersection(bounds)));
                    sources += self.areas.len() - found;
                    match (old, new) {
                        (Some(old), Some(new)) => old.clone_from(new),
                        (_, new) => self.layers.extend(new.cloned()),
                    }
                }
            }
        }
        self.layers.truncate(layers.len());
        let sprites: usize = layers.iter().map(|layer| layer.sprites.len()).sum();
        match layers.first() {
            _ if sprites * self.areas.len() > MOST_SPRITE_TESTS => self.areas = vec![bounds],
            _ if sources <= 1 => {}
            Some(bottom) => separate(&mut self.areas, bottom.lattice, bounds),
            None => self.areas = vec![bounds],
        }
        self.areas.retain(|area| !area.is_empty());
        &self.areas
    }
}

fn compare_layer(old: &mut Layer, new: &Layer, bounds: Rect, areas: &mut Vec<Rect>) {
    for y in new.lattice.cells_at(bounds).intersection(new.grid.bounds()).rows() {
        compare_row(old.grid.row_mut(y as usize), new.grid.row(y as usize), |run| {
            let cells = Rect::new(run.start as i32, y, run.len() as u32, 1);
            areas.push(new.lattice.pixels(cells).intersection(bounds));
        });
    }
}

/// Adds where each changed sprite was and is, and counts those areas.
fn compare_sprites(old: &mut Layer, new: &Layer, bounds: Rect, areas: &mut Vec<Rect>) -> usize {
    let (found, clip) = (areas.len(), new.area().intersection(bounds));
    let pairs = (0..old.sprites.len().max(new.sprites.len()))
        .map(|index| [old.sprites.get(index), new.sprites.get(index)]);
    let changed = pairs.filter(|[old, new]| old != new).flatten().flatten();
    areas.extend(
        changed
            .take(MOST_SPRITE_AREAS + 1)
            .map(|sprite| sprite.area(new.lattice).intersection(clip)),
    );
    if areas.len() - found > MOST_SPRITE_AREAS {
        areas.truncate(found);
        areas.push(clip);
    }
    old.sprites.clone_from(&new.sprites);
    areas.len() - found
}

/// Brings `old` up to date, and reports each run of changed cells.
fn compare_row(old: &mut [Cell], new: &[Cell], mut report: impl FnMut(Range<usize>)) {
    let differs = |(old, new): (&Cell, &Cell)| old != new;
    let mut end = 0;
    while let Some(same) = old[end..].iter().zip(&new[end..]).position(differs) {
        let start = end + same;
        end = start + 1;
        loop {
            let is_long = end - start >= LONG_RUN;
            let ahead = end..if is_long { new.len() } else { new.len().min(end + BRIDGED_GAP + 1) };
            match old[ahead.clone()].iter().zip(&new[ahead]).rposition(differs) {
                Some(last) => end += last + 1,
                None => break,
            }
        }
        old[start..end].copy_from_slice(&new[start..end]);
        report(start..end);
    }
}

/// Turns areas that may overlap into runs along the rows of `lattice` that do not. A translucent
/// cell that was drawn twice would come out darker.
fn separate(areas: &mut Vec<Rect>, lattice: Lattice, bounds: Rect) {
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
    areas.extend(runs.into_iter().map(|run| lattice.pixels(run).intersection(bounds)));
}
