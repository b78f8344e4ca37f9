//! The pipelines of the tile pass. Each is compiled when it is first drawn with.

use std::sync::OnceLock;

use wgpu::TextureFormat;

use super::PassFormat;
use super::atlas::ATLAS_FORMAT;
use super::gpu::Gpu;
use super::lookup::Lookup;
use super::quads::Quads;
use super::runs::Run;
use super::sprites::SpritePart;

pub(super) const CELL_FORMAT: TextureFormat = TextureFormat::Rg32Uint;
pub(super) const ALPHA_FORMAT: TextureFormat = TextureFormat::Rg8Uint;

/// What a draw paints. A layer pays only for what it uses.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DrawKind {
    BlackBackdrop,
    TransparentBackdrop,
    OpaqueTiles,
    TranslucentTiles,
    PlainSprites,
    SmoothSprites,
}

impl DrawKind {
    pub fn is_sprites(self) -> bool {
        matches!(self, Self::PlainSprites | Self::SmoothSprites)
    }
}

pub(super) struct Pipelines {
    gpu: Gpu,
    format: PassFormat,
    /// The stream's cells, an atlas, and the stream's alphas.
    pub bindings: wgpu::BindGroupLayout,
    tiles: OnceLock<wgpu::ShaderModule>,
    sprites: OnceLock<wgpu::ShaderModule>,
    pipelines: [OnceLock<wgpu::RenderPipeline>; 6],
}

impl Pipelines {
    pub fn new(gpu: &Gpu, format: PassFormat) -> Self {
        let lookup = Lookup::best_for(gpu);
        let entries = &[
            lookup.entry(0, CELL_FORMAT),
            lookup.entry(1, ATLAS_FORMAT),
            Lookup::Sampled.entry(2, ALPHA_FORMAT),
        ];
        let bindings = gpu
            .device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
        let (tiles, sprites, pipelines) = Default::default();
        Self { gpu: gpu.clone(), format, bindings, tiles, sprites, pipelines }
    }

    pub fn get(&self, kind: DrawKind) -> &wgpu::RenderPipeline {
        self.pipelines[kind as usize].get_or_init(|| self.compile(kind))
    }

    fn compile(&self, kind: DrawKind) -> wgpu::RenderPipeline {
        let fragment = match kind {
            DrawKind::BlackBackdrop | DrawKind::TransparentBackdrop => "backdrop",
            DrawKind::OpaqueTiles | DrawKind::TranslucentTiles => "tile",
            DrawKind::PlainSprites => "plain_sprite",
            DrawKind::SmoothSprites => "smooth_sprite",
        };
        let is_backdrop = matches!(kind, DrawKind::BlackBackdrop | DrawKind::TransparentBackdrop);
        let is_opaque = matches!(kind, DrawKind::BlackBackdrop | DrawKind::OpaqueTiles);
        let layout = self.gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&self.bindings)],
            ..Default::default()
        });
        let blend =
            (!is_backdrop && !is_opaque).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let quads = |module, attributes| Quads {
            module,
            layout: (!is_backdrop).then_some(&layout),
            attributes,
            fragment,
            constants: &[],
            format: self.format,
            blend,
        };
        use TextureFormat::{Rg11b10Ufloat, Rgba16Float, Rgba32Float};
        let is_float = matches!(self.format.color, Rg11b10Ufloat | Rgba16Float | Rgba32Float);
        let constants = &[
            ("TRANSLUCENT", f64::from(!is_opaque)),
            ("LINEAR_LIGHT", f64::from(is_float || self.format.color.is_srgb())),
        ];
        if kind.is_sprites() {
            let module = self
                .sprites
                .get_or_init(|| self.module(include_str!("../../shaders/sprites.wgsl")));
            self.gpu.quad_pipeline::<SpritePart>(Quads {
                constants,
                ..quads(module, &SpritePart::ATTRIBUTES[..])
            })
        } else {
            let module =
                self.tiles.get_or_init(|| self.module(include_str!("../../shaders/tiles.wgsl")));
            self.gpu
                .quad_pipeline::<Run>(Quads { constants, ..quads(module, &Run::ATTRIBUTES[..]) })
        }
    }

    fn module(&self, wgsl: &str) -> wgpu::ShaderModule {
        let source =
            [Lookup::best_for(&self.gpu).wgsl(), include_str!("../../shaders/ink.wgsl"), wgsl]
                .concat();
        let source = wgpu::ShaderSource::Wgsl(source.into());
        self.gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
    }
}
