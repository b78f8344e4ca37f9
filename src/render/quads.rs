//! The one kind of pipeline here: instanced quads.

use super::{Gpu, PassFormat};

/// What sets one pipeline of instanced quads apart from another.
pub(super) struct Quads<'a> {
    pub module: &'a wgpu::ShaderModule,
    pub layout: Option<&'a wgpu::PipelineLayout>,
    pub attributes: &'a [wgpu::VertexAttribute],
    pub fragment: &'a str,
    pub constants: &'a [(&'a str, f64)],
    pub format: PassFormat,
    pub blend: Option<wgpu::BlendState>,
}

impl Gpu {
    /// A pipeline that draws each `Instance` as a quad, placed by the shader's `place`.
    pub(super) fn quad_pipeline<Instance>(&self, quads: Quads) -> wgpu::RenderPipeline {
        let compilation_options =
            wgpu::PipelineCompilationOptions { constants: quads.constants, ..Default::default() };
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(quads.fragment),
            layout: quads.layout,
            vertex: wgpu::VertexState {
                module: quads.module,
                entry_point: Some("place"),
                compilation_options: compilation_options.clone(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Instance>() as u64,
                    step_mode: wgpu::VertexStepMode::Instance,
                    attributes: quads.attributes,
                })],
            },
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: quads.format.depth.map(|format| wgpu::DepthStencilState {
                format,
                depth_write_enabled: Some(false),
                depth_compare: Some(wgpu::CompareFunction::Always),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: quads.format.samples,
                ..Default::default()
            },
            fragment: Some(wgpu::FragmentState {
                module: quads.module,
                entry_point: Some(quads.fragment),
                compilation_options,
                targets: &[Some(wgpu::ColorTargetState {
                    blend: quads.blend,
                    ..quads.format.color.into()
                })],
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
