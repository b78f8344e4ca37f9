//! Turning areas of a screen into draws: a backdrop, then each layer's cells and sprites.

use std::ops::Range;

use super::Target;
use super::atlases::Atlases;
use super::packed::PackedLayer;
use super::pipelines::DrawKind;
use super::runs::Runs;
use super::sprites::{self, SpritePart};
use super::tile_pass::{Draw, TilePass};
use crate::grid::{Backdrop, Layer, LayerStack, Rect, Size, Sprite};
use crate::tileset::Look;

#[derive(Default)]
pub(super) struct Frame {
    runs: Runs,
    sprites: Vec<SpritePart>,
    /// Each with the size of its cells, if it has any.
    draws: Vec<(Range<u32>, DrawKind, Option<Size>)>,
}

/// What a frame redraws.
pub(super) struct Redraw<'a> {
    pub stack: LayerStack<'a>,
    pub packed: &'a [PackedLayer],
    pub look: &'a Look,
    pub target: Target,
    /// The part of the screen that the target shows.
    pub view: Rect,
    pub areas: &'a [Rect],
}

impl Frame {
    pub fn build(&mut self, redraw: &Redraw, atlases: &mut Atlases) {
        let &Redraw { stack, packed, target, view, areas, .. } = redraw;
        self.runs.restart(view, packed);
        self.sprites.clear();
        self.draws.clear();
        for (layer, packed) in stack.layers().zip(packed) {
            self.add_layer(layer, packed, redraw, atlases);
        }
        let covered = match (packed.first(), self.draws.first()) {
            _ if (target, stack.backdrop) == (Target::Fresh, Backdrop::Transparent) => view,
            (Some(bottom), Some((_, DrawKind::OpaqueTiles, _))) => bottom.area,
            _ => Rect::default(),
        };
        let kind = match stack.backdrop {
            Backdrop::Black => DrawKind::BlackBackdrop,
            Backdrop::Transparent => DrawKind::TransparentBackdrop,
        };
        self.draws.insert(0, (self.runs.add_backdrop(areas, covered), kind, None));
    }

    /// Sends what was built to the GPU.
    pub fn load(&mut self, pass: &mut TilePass, packed: &[PackedLayer], atlases: &Atlases) {
        let draws = self.draws.drain(..).filter(|(instances, ..)| !instances.is_empty());
        let draws = draws.map(|(instances, kind, cell)| Draw {
            instances,
            kind,
            atlas: cell.and_then(|cell| atlases.texture(cell)),
        });
        let whole = packed.first().filter(|_| self.runs.first_row > 0);
        pass.load(whole, &mut self.runs, &mut self.sprites, draws);
    }

    fn add_layer(
        &mut self,
        layer: &Layer,
        packed: &PackedLayer,
        redraw: &Redraw,
        atlases: &mut Atlases,
    ) {
        let (cell, areas) = (layer.lattice.cell(), redraw.areas);
        let whole = self.draws.is_empty().then(|| self.runs.add_whole(packed, areas)).flatten();
        self.draws.push(match whole.or_else(|| self.runs.add_opaque(packed, areas)) {
            Some(runs) => (runs, DrawKind::OpaqueTiles, Some(cell)),
            None => {
                (self.runs.add_translucent(packed, areas), DrawKind::TranslucentTiles, Some(cell))
            }
        });
        let (first, mut slots) = (self.sprites.len() as u32, atlases.slots(cell, redraw.look));
        sprites::add_parts(&mut self.sprites, layer, areas, redraw.view, &mut slots);
        let is_plain = layer.sprites.iter().all(Sprite::is_plain);
        let kind = if is_plain { DrawKind::PlainSprites } else { DrawKind::SmoothSprites };
        self.draws.push((first..self.sprites.len() as u32, kind, Some(cell)));
    }
}
