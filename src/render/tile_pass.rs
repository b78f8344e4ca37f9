//! The GPU's side of a frame: the buffers that carry runs, and the pipelines that draw them.

use std::cell::OnceCell;
use std::ops::Range;

use wgpu::{TextureFormat, TextureView};

use super::atlas::ATLAS_FORMAT;
use super::gpu::{Gpu, Quads, size_of_texture};
use super::lookup::Lookup;
use super::runs::{Run, Runs};
use crate::grid::{Backdrop, Size};

const CELL_FORMAT: TextureFormat = TextureFormat::Rg32Uint;
const ALPHA_FORMAT: TextureFormat = TextureFormat::Rg8Uint;

/// One instanced draw.
pub(super) struct Draw {
    pub runs: Range<u32>,
    pub paint: Paint,
}

pub(super) enum Paint {
    Backdrop(Backdrop),
    Tiles { atlas: TextureView, opaque: bool },
}

pub(super) struct TilePass {
    gpu: Gpu,
    format: TextureFormat,
    module: wgpu::ShaderModule,
    bindings: wgpu::BindGroupLayout,
    /// By tiles or backdrop, then by opacity. Each is compiled when it is first drawn with.
    pipelines: [[OnceCell<wgpu::RenderPipeline>; 2]; 2],
    runs: wgpu::Buffer,
    /// What that buffer holds. One full frame has the same runs as the next.
    loaded_runs: Vec<Run>,
    cells: TextureView,
    alphas: TextureView,
    /// The stream's textures, bound with each atlas that the frame uses.
    groups: Vec<(TextureView, wgpu::BindGroup)>,
    draws: Vec<Draw>,
}

impl TilePass {
    pub fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let lookup = Lookup::best_for(gpu);
        let entries = &[
            lookup.entry(0, CELL_FORMAT),
            lookup.entry(1, ATLAS_FORMAT),
            Lookup::Sampled.entry(2, ALPHA_FORMAT),
        ];
        let source = [lookup.wgsl(), include_str!("../../shaders/tiles.wgsl")].concat();
        let shader = wgpu::ShaderModuleDescriptor {
            label: Some("tiles"),
            source: wgpu::ShaderSource::Wgsl(source.into()),
        };
        let bindings = wgpu::BindGroupLayoutDescriptor { label: Some("tiles"), entries };
        Self {
            gpu: gpu.clone(),
            format,
            module: gpu.device.create_shader_module(shader),
            bindings: gpu.device.create_bind_group_layout(&bindings),
            pipelines: Default::default(),
            runs: run_buffer(gpu, 4096),
            loaded_runs: Vec::new(),
            cells: stream_texture(gpu, CELL_FORMAT, lookup.usage(), Size::new(1, 1)),
            alphas: stream_texture(gpu, ALPHA_FORMAT, Lookup::Sampled.usage(), Size::new(1, 1)),
            groups: Vec::new(),
            draws: Vec::new(),
        }
    }

    /// Leaves nothing to draw.
    pub fn clear(&mut self) {
        self.draws.clear();
    }

    /// Sends a frame to the GPU.
    pub fn load(&mut self, runs: &mut Runs, draws: impl Iterator<Item = Draw>) {
        self.draws.clear();
        self.draws.extend(draws.filter(|draw| !draw.runs.is_empty()));

        let bytes: &[u8] = bytemuck::cast_slice(&runs.runs);
        if self.runs.size() < bytes.len() as u64 {
            self.runs = run_buffer(&self.gpu, bytes.len().next_power_of_two() as u64);
        }
        if runs.runs != self.loaded_runs {
            self.gpu.queue.write_buffer(&self.runs, 0, bytes);
            std::mem::swap(&mut self.loaded_runs, &mut runs.runs);
        }
        let cells_grew = stream(&self.gpu, &mut self.cells, &mut runs.cells, runs.width);
        let alphas_grew = stream(&self.gpu, &mut self.alphas, &mut runs.alphas, runs.width);

        let atlases = self.draws.iter().filter_map(|draw| match &draw.paint {
            Paint::Tiles { atlas, .. } => Some(atlas),
            Paint::Backdrop(_) => None,
        });
        let is_current = |view: &TextureView| atlases.clone().any(|atlas| atlas == view);
        self.groups.retain(|(view, _)| !cells_grew && !alphas_grew && is_current(view));
        for atlas in atlases {
            if !self.groups.iter().any(|(view, _)| view == atlas) {
                let group = self.gpu.bind(&self.bindings, [&self.cells, atlas, &self.alphas]);
                self.groups.push((atlas.clone(), group));
            }
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        for Draw { runs, paint } in &self.draws {
            match paint {
                Paint::Backdrop(backdrop) => {
                    pass.set_pipeline(self.pipeline(false, *backdrop == Backdrop::Black));
                }
                Paint::Tiles { atlas, opaque } => {
                    let group = self.groups.iter().find(|(view, _)| view == atlas);
                    pass.set_pipeline(self.pipeline(true, *opaque));
                    pass.set_bind_group(0, group.map(|(_, group)| group), &[]);
                }
            }
            pass.set_vertex_buffer(0, self.runs.slice(..));
            pass.draw(0..4, runs.clone());
        }
    }

    fn pipeline(&self, tiles: bool, opaque: bool) -> &wgpu::RenderPipeline {
        self.pipelines[usize::from(tiles)][usize::from(opaque)].get_or_init(|| {
            let layout = self.gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&self.bindings)],
                ..Default::default()
            });
            let blend =
                (tiles && !opaque).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            self.gpu.quad_pipeline::<Run>(Quads {
                module: &self.module,
                layout: tiles.then_some(&layout),
                attributes: &Run::ATTRIBUTES,
                fragment: if tiles { "tile" } else { "backdrop" },
                constants: &[
                    ("TRANSLUCENT", f64::from(!opaque)),
                    ("SRGB_TARGET", f64::from(self.format.is_srgb())),
                ],
                target: wgpu::ColorTargetState { blend, ..self.format.into() },
            })
        })
    }
}

fn run_buffer(gpu: &Gpu, size: u64) -> wgpu::Buffer {
    gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("runs"),
        size,
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

fn stream_texture(
    gpu: &Gpu,
    format: TextureFormat,
    usage: wgpu::TextureUsages,
    size: Size,
) -> TextureView {
    gpu.texture("cell stream", size, format, usage)
}

/// Uploads texels in rows of `width`, and says whether that took a larger texture.
fn stream<T>(gpu: &Gpu, view: &mut TextureView, texels: &mut Vec<T>, width: usize) -> bool
where
    T: bytemuck::NoUninit + Default,
{
    if texels.is_empty() {
        return false;
    }
    let (most, texture) = (gpu.largest_texture(), view.texture());
    let size = Size::new(width as u32, texels.len().div_ceil(width) as u32).min(most);
    let grows = !size.fits_in(size_of_texture(texture));
    if grows {
        let roomy = Size::new(size.width.next_power_of_two(), size.height.next_power_of_two());
        let roomy = roomy.max(size_of_texture(texture)).min(most);
        *view = stream_texture(gpu, texture.format(), texture.usage(), roomy);
    }
    texels.resize(size.area(), T::default());
    gpu.upload(view, size, texels);
    grows
}
