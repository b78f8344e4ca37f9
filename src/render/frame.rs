//! Turning areas of a screen into draws: a backdrop, then each layer's cells and sprites.

use std::ops::Range;

use super::atlas::Atlas;
use super::pipelines::Paint;
use super::runs::Runs;
use super::sprites::{self, SpritePart};
use super::stamp::Stamper;
use super::tile_pass::{Draw, TilePass};
use super::{Gpu, PassFormat, Target};
use crate::grid::{Backdrop, Cell, Layer, Rect, Screen, Sprite};
use crate::tileset::Look;

pub(super) struct Frame {
    atlases: Vec<Atlas>,
    stamper: Stamper,
    runs: Runs,
    sprites: Vec<SpritePart>,
    /// Each layer's cells, then its sprites. An atlas goes by its index, since a later layer may yet
    /// grow it into another texture.
    draws: Vec<(Range<u32>, Paint, usize)>,
    pub pass: TilePass,
}

impl Frame {
    pub fn new(gpu: &Gpu, format: PassFormat) -> Self {
        Self {
            atlases: Vec::new(),
            stamper: Stamper::new(gpu),
            runs: Runs::default(),
            sprites: Vec::new(),
            draws: Vec::new(),
            pass: TilePass::new(gpu, format),
        }
    }

    pub fn forget_pictures(&mut self) {
        self.atlases.clear();
    }

    /// Loads the pass with what redraws `areas`, for a target that shows the `view` of the screen.
    pub fn build(
        &mut self,
        screen: &Screen,
        look: &Look,
        target: Target,
        view: Rect,
        areas: &[Rect],
    ) {
        let sizes = screen.layers().iter().map(|layer| layer.lattice.cell());
        // Text layers come and go, and their pictures should not.
        let sizes = sizes.chain([screen.cells().text]);
        self.atlases.retain(|atlas| sizes.clone().any(|size| size == atlas.cell()));

        // No slot outlives the frame that names it, so eviction is starting over.
        for may_evict in [true, false] {
            self.runs.restart(view, screen.layers());
            self.sprites.clear();
            self.draws.clear();
            for layer in screen.layers() {
                self.add_layer(layer, look, view, areas);
            }
            let atlases = self.atlases.len();
            self.atlases.retain_mut(|atlas| !(atlas.end_frame() && may_evict));
            if self.atlases.len() == atlases {
                break;
            }
        }

        let covered = match (screen.layers().first(), self.draws.first()) {
            _ if (target, screen.backdrop) == (Target::Fresh, Backdrop::Transparent) => view,
            (Some(bottom), Some((_, Paint::OpaqueTiles, _))) => bottom.area(),
            _ => Rect::default(),
        };
        let paint = match screen.backdrop {
            Backdrop::Black => Paint::BlackBackdrop,
            Backdrop::Transparent => Paint::TransparentBackdrop,
        };
        let backdrop =
            Draw { instances: self.runs.add_backdrop(areas, covered), paint, atlas: None };
        let layers = self.draws.drain(..).map(|(instances, paint, atlas)| Draw {
            instances,
            paint,
            atlas: Some(self.atlases[atlas].view.clone()),
        });
        self.pass.load(&mut self.runs, &mut self.sprites, [backdrop].into_iter().chain(layers));
    }

    fn add_layer(&mut self, layer: &Layer, look: &Look, view: Rect, areas: &[Rect]) {
        let cell = layer.lattice.cell();
        let index =
            self.atlases.iter().position(|atlas| atlas.cell() == cell).unwrap_or_else(|| {
                self.atlases.push(Atlas::new(self.stamper.gpu(), cell));
                self.atlases.len() - 1
            });
        let (atlas, stamper) = (&mut self.atlases[index], &mut self.stamper);
        atlas.set_mode(look.mode);
        let mut slot_of = |cell: &Cell| atlas.slot(cell, look, stamper);
        self.draws.push(match self.runs.add_opaque(layer, areas, &mut slot_of) {
            Some(runs) => (runs, Paint::OpaqueTiles, index),
            None => (
                self.runs.add_translucent(layer, areas, &mut slot_of),
                Paint::TranslucentTiles,
                index,
            ),
        });
        let first = self.sprites.len() as u32;
        sprites::add_parts(&mut self.sprites, layer, areas, view, slot_of);
        let is_plain = layer.sprites.iter().all(Sprite::is_plain);
        let paint = if is_plain { Paint::PlainSprites } else { Paint::SmoothSprites };
        self.draws.push((first..self.sprites.len() as u32, paint, index));
        stamper.flush(&atlas.view);
    }
}
