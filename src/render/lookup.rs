//! How the tile shader reads cells and the atlas.

use super::Gpu;

#[derive(Clone, Copy)]
pub(super) enum Lookup {
    /// As ordinary textures, which every device has.
    Sampled,
    /// As storage textures. Mesa's software driver works out a mip level for each pixel of an
    /// ordinary one, which costs a quarter of the frame.
    Storage,
}

impl Lookup {
    pub fn best_for(gpu: &Gpu) -> Self {
        let has_storage = gpu.device.limits().max_storage_textures_per_shader_stage >= 2;
        if has_storage && gpu.is_software_vulkan() { Self::Storage } else { Self::Sampled }
    }

    pub fn usage(self) -> wgpu::TextureUsages {
        match self {
            Self::Sampled => wgpu::TextureUsages::TEXTURE_BINDING,
            Self::Storage => wgpu::TextureUsages::STORAGE_BINDING,
        }
    }

    /// The shader's `cell_at` and `atlas_at`.
    pub fn wgsl(self) -> &'static str {
        match self {
            Self::Sampled => include_str!("../../shaders/lookup_sampled.wgsl"),
            Self::Storage => include_str!("../../shaders/lookup_storage.wgsl"),
        }
    }

    /// Describes a texture of unsigned integers to the fragment shader.
    pub fn entry(self, binding: u32, format: wgpu::TextureFormat) -> wgpu::BindGroupLayoutEntry {
        let view_dimension = wgpu::TextureViewDimension::D2;
        let ty = match self {
            Self::Sampled => {
                let sample_type = wgpu::TextureSampleType::Uint;
                wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false }
            }
            Self::Storage => {
                let access = wgpu::StorageTextureAccess::ReadOnly;
                wgpu::BindingType::StorageTexture { access, format, view_dimension }
            }
        };
        let visibility = wgpu::ShaderStages::FRAGMENT;
        wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None }
    }
}
