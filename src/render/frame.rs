//! Turning areas of a screen into draws: a backdrop, then one for each layer.

use std::ops::Range;

use super::atlas::Atlas;
use super::runs::Runs;
use super::stamp::Stamper;
use super::tile_pass::{Draw, Paint, TilePass};
use super::{Gpu, Target};
use crate::grid::{Backdrop, Cell, Layer, Rect, Screen};
use crate::tileset::Look;

pub(super) struct Frame {
    atlases: Vec<Atlas>,
    stamper: Stamper,
    runs: Runs,
    layers: Vec<LayerRuns>,
    pub pass: TilePass,
}

struct LayerRuns {
    runs: Range<u32>,
    /// An index, since a later layer may yet grow the atlas into another texture.
    atlas: usize,
    opaque: bool,
}

impl Frame {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            atlases: Vec::new(),
            stamper: Stamper::new(gpu),
            runs: Runs::default(),
            layers: Vec::new(),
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
            self.layers.clear();
            for layer in screen.layers() {
                self.add_layer(layer, look, areas);
            }
            let atlases = self.atlases.len();
            self.atlases.retain_mut(|atlas| !(atlas.end_frame() && may_evict));
            if self.atlases.len() == atlases {
                break;
            }
        }

        let covered = match (screen.layers().first(), self.layers.first()) {
            _ if (target, screen.backdrop) == (Target::Fresh, Backdrop::Transparent) => view,
            (Some(bottom), Some(runs)) if runs.opaque => bottom.area(),
            _ => Rect::default(),
        };
        let runs = self.runs.add_backdrop(areas, covered);
        let backdrop = Draw { runs, paint: Paint::Backdrop(screen.backdrop) };
        let layers = self.layers.drain(..).map(|LayerRuns { runs, atlas, opaque }| Draw {
            runs,
            paint: Paint::Tiles { atlas: self.atlases[atlas].view.clone(), opaque },
        });
        self.pass.load(&mut self.runs, [backdrop].into_iter().chain(layers));
    }

    fn add_layer(&mut self, layer: &Layer, look: &Look, areas: &[Rect]) {
        let cell = layer.lattice.cell();
        let index =
            self.atlases.iter().position(|atlas| atlas.cell() == cell).unwrap_or_else(|| {
                self.atlases.push(Atlas::new(self.stamper.gpu(), cell));
                self.atlases.len() - 1
            });
        let (atlas, stamper) = (&mut self.atlases[index], &mut self.stamper);
        atlas.set_mode(look.mode);
        let mut slot_of = |cell: &Cell| atlas.slot(cell, look, stamper);
        let (runs, opaque) = match self.runs.add_opaque(layer, areas, &mut slot_of) {
            Some(runs) => (runs, true),
            None => (self.runs.add_translucent(layer, areas, slot_of), false),
        };
        stamper.flush(&atlas.view);
        self.layers.push(LayerRuns { runs, atlas: index, opaque });
    }
}
