//! The passes of a post-processing effect: a blur at a quarter of the size, and the effect itself.

use wgpu::{BindingResource, BindingType, TextureFormat, TextureView};

use super::Gpu;
use super::gpu::{pass_over, size_of_texture};
use crate::grid::{Point, Screen, Size};
use crate::tileset::effect_shader;

/// The pixels around an area that decide what an effect makes of it: its reach and that of the blur.
/// It is a multiple of the blur's scale.
pub(super) const MARGIN: u32 = 64;
const BLUR_SCALE: u32 = 4;
const ENTRY_POINTS: [&str; 4] =
    ["runegrid_shrink", "runegrid_blur_across", "runegrid_blur_down", "runegrid_apply"];

pub(super) struct EffectPass {
    gpu: Gpu,
    layout: wgpu::BindGroupLayout,
    pipelines: [wgpu::RenderPipeline; 4],
    sampler: wgpu::Sampler,
    uniforms: wgpu::Buffer,
    /// The blur goes to and fro between these.
    small: [TextureView; 2],
    pub output: TextureView,
}

impl EffectPass {
    pub fn new(gpu: &Gpu, source: &str, format: TextureFormat) -> Self {
        let device = &gpu.device;
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some("effect"),
            source: wgpu::ShaderSource::Wgsl(effect_shader(source).into()),
        });
        let layout = bind_group_layout(device);
        let pipeline_layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&layout)],
            ..Default::default()
        });
        let pipeline = |entry_point| {
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(entry_point),
                layout: Some(&pipeline_layout),
                vertex: wgpu::VertexState {
                    module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    buffers: &[],
                },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: Some(entry_point),
                    compilation_options: Default::default(),
                    targets: &[Some(format.into())],
                }),
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        let linear = wgpu::FilterMode::Linear;
        let [first, second, output] = [(); 3].map(|()| gpu.target(Size::new(1, 1), format));
        Self {
            gpu: gpu.clone(),
            pipelines: ENTRY_POINTS.map(pipeline),
            layout,
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: linear,
                min_filter: linear,
                ..Default::default()
            }),
            uniforms: device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("effect"),
                size: size_of::<[f32; 8]>() as u64,
                usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            }),
            small: [first, second],
            output,
        }
    }

    /// Fills the output from `input`, which holds the pixels of a screen from `origin` on.
    pub fn record(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        input: &TextureView,
        screen: &Screen,
        origin: Point,
    ) {
        let (size, format) = (size_of_texture(input.texture()), input.texture().format());
        if size != size_of_texture(self.output.texture()) {
            let small =
                Size::new(size.width.div_ceil(BLUR_SCALE), size.height.div_ceil(BLUR_SCALE));
            self.small = [(); 2].map(|()| self.gpu.target(small, format));
            self.output = self.gpu.target(size, format);
        }
        let [whole, cell] =
            [screen.size(), screen.cells().map].map(|it| [it.width as f32, it.height as f32]);
        let uniforms = [whole, cell, [origin.x as f32, origin.y as f32], [0.0; 2]];
        self.gpu.queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&uniforms));

        let [first, second] = &self.small;
        let steps = [(second, first), (first, second), (second, first), (first, &self.output)];
        for (pipeline, (blurred, target)) in self.pipelines.iter().zip(steps) {
            let resources = [
                self.uniforms.as_entire_binding(),
                BindingResource::Sampler(&self.sampler),
                BindingResource::TextureView(input),
                BindingResource::TextureView(blurred),
            ];
            let entries: Vec<_> = (0..)
                .zip(resources)
                .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
                .collect();
            let bindings =
                wgpu::BindGroupDescriptor { label: None, layout: &self.layout, entries: &entries };
            let mut pass = pass_over(encoder, target);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &self.gpu.device.create_bind_group(&bindings), &[]);
            pass.draw(0..3, 0..1);
        }
    }
}

fn bind_group_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let texture = BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let uniforms = BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let types =
        [uniforms, BindingType::Sampler(wgpu::SamplerBindingType::Filtering), texture, texture];
    let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::FRAGMENT,
        ty,
        count: None,
    };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}
