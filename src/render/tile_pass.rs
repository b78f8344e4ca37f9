//! The GPU's side of a frame: the buffers and textures that carry it, and its draws.

use std::ops::Range;

use bytemuck::NoUninit;
use wgpu::{TextureFormat, TextureView};

use super::PassFormat;
use super::gpu::{Gpu, size_of_texture};
use super::lookup::Lookup;
use super::packed::PackedLayer;
use super::pipelines::{ALPHA_FORMAT, CELL_FORMAT, DrawKind, Pipelines};
use super::runs::{Run, Runs};
use super::sprites::SpritePart;
use crate::grid::{Rect, Size};

/// One instanced draw.
pub(super) struct Draw {
    pub instances: Range<u32>,
    pub kind: DrawKind,
    pub atlas: Option<TextureView>,
}

pub(super) struct TilePass {
    gpu: Gpu,
    pipelines: Pipelines,
    runs: Instances<Run>,
    sprites: Instances<SpritePart>,
    cells: TextureView,
    alphas: TextureView,
    /// The stream's textures, bound with each atlas that the frame uses.
    groups: Vec<(TextureView, wgpu::BindGroup)>,
    draws: Vec<Draw>,
}

impl TilePass {
    pub fn new(gpu: &Gpu, format: PassFormat) -> Self {
        let texel = Size::new(1, 1);
        Self {
            gpu: gpu.clone(),
            pipelines: Pipelines::new(gpu, format),
            runs: Instances::with_room(gpu, 64),
            sprites: Instances::with_room(gpu, 64),
            cells: stream_texture(gpu, CELL_FORMAT, Lookup::best_for(gpu).usage(), texel),
            alphas: stream_texture(gpu, ALPHA_FORMAT, Lookup::Sampled.usage(), texel),
            groups: Vec::new(),
            draws: Vec::new(),
        }
    }

    /// Leaves nothing to draw.
    pub fn clear(&mut self) {
        self.draws.clear();
    }

    /// Sends a frame to the GPU, with the `whole` layer that its stream starts with, if any.
    pub fn load(
        &mut self,
        whole: Option<&PackedLayer>,
        runs: &mut Runs,
        sprites: &mut Vec<SpritePart>,
        draws: impl Iterator<Item = Draw>,
    ) {
        self.draws.clear();
        self.draws.extend(draws);
        self.runs.load(&self.gpu, &mut runs.runs);
        self.sprites.load(&self.gpu, sprites);
        let Runs { first_row, width, cells, alphas, .. } = runs;
        let rows = Rect::new(0, *first_row as i32, *width, 0);
        let cells_grew = stream(&self.gpu, &mut self.cells, rows, cells);
        let alphas_grew = !alphas.is_empty() && stream(&self.gpu, &mut self.alphas, rows, alphas);
        if let Some(layer) = whole {
            self.gpu.upload(&self.cells, layer.bounds.size().into(), &layer.cells);
        }

        let atlases = self.draws.iter().flat_map(|draw| &draw.atlas);
        let is_current = |view: &TextureView| atlases.clone().any(|atlas| atlas == view);
        self.groups.retain(|(view, _)| !cells_grew && !alphas_grew && is_current(view));
        for atlas in atlases {
            if !self.groups.iter().any(|(view, _)| view == atlas) {
                let group =
                    self.gpu.bind(&self.pipelines.bindings, [&self.cells, atlas, &self.alphas]);
                self.groups.push((atlas.clone(), group));
            }
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        for Draw { instances, kind, atlas } in &self.draws {
            pass.set_pipeline(self.pipelines.get(*kind));
            if let Some((_, group)) =
                self.groups.iter().find(|(view, _)| Some(view) == atlas.as_ref())
            {
                pass.set_bind_group(0, group, &[]);
            }
            let buffer = if kind.is_sprites() { &self.sprites.buffer } else { &self.runs.buffer };
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(0..4, instances.clone());
        }
    }
}

/// A vertex buffer, and a copy of its contents. Full frames all have the same runs, so comparing
/// with the copy often saves an upload.
struct Instances<T> {
    buffer: wgpu::Buffer,
    loaded: Vec<T>,
}

impl<T: NoUninit + PartialEq> Instances<T> {
    fn with_room(gpu: &Gpu, count: usize) -> Self {
        Self { buffer: gpu.instance_buffer::<T>(count), loaded: Vec::new() }
    }

    /// Uploads instances if they have changed. It may swap `instances` for an old vector to reuse.
    fn load(&mut self, gpu: &Gpu, instances: &mut Vec<T>) {
        if self.buffer.size() < size_of_val(instances.as_slice()) as u64 {
            *self = Self::with_room(gpu, instances.len().next_power_of_two());
        }
        if !instances.is_empty() && *instances != self.loaded {
            gpu.queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(instances));
            std::mem::swap(&mut self.loaded, instances);
        }
    }
}

fn stream_texture(
    gpu: &Gpu,
    format: TextureFormat,
    usage: wgpu::TextureUsages,
    size: Size,
) -> TextureView {
    gpu.texture("cell stream", size, format, usage)
}

/// Uploads texels, in as many rows as they need from `start` on, and says whether that took a larger
/// texture.
fn stream<T>(gpu: &Gpu, view: &mut TextureView, start: Rect, texels: &mut Vec<T>) -> bool
where
    T: NoUninit + Default,
{
    let (most, texture) = (gpu.largest_texture(), view.texture());
    let area = Rect { height: texels.len().div_ceil(start.width as usize) as u32, ..start };
    let needed = Size::new(area.width, area.bottom() as u32).min(most);
    let grows = !needed.fits_in(size_of_texture(texture));
    if grows {
        let roomy = Size::new(needed.width.next_power_of_two(), needed.height.next_power_of_two());
        let roomy = roomy.max(size_of_texture(texture)).min(most);
        *view = stream_texture(gpu, texture.format(), texture.usage(), roomy);
    }
    let area = area.intersection(most.into());
    texels.resize(area.size().area(), T::default());
    gpu.upload(view, area, texels);
    grows
}
