//! The graphics device, and the few wgpu calls that every pass here repeats.

use super::RenderError;
use crate::grid::{Rect, Size};

/// With no preference, wgpu takes the first adapter that it finds, which may be a software one.
const DEFAULT_POWER: wgpu::PowerPreference = wgpu::PowerPreference::LowPower;

/// A graphics device and its queue. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Gpu {
    /// The device.
    pub device: wgpu::Device,
    /// Its queue.
    pub queue: wgpu::Queue,
}

impl Gpu {
    /// Opens the system's adapter, with no window. wgpu's `WGPU_*` variables are honoured.
    #[cfg(not(target_family = "wasm"))]
    pub fn open() -> Result<Self, RenderError> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        Ok(Self::open_for(&wgpu::Instance::new(descriptor), None)?.0)
    }

    /// Blocks on [`request`](Self::request), which a browser cannot do.
    #[cfg(not(target_family = "wasm"))]
    pub fn open_for(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface>,
    ) -> Result<(Self, wgpu::Adapter), RenderError> {
        pollster::block_on(Self::request(instance, surface))
    }

    /// Opens an adapter that can draw to `surface`. Hardware is preferred to software, and an
    /// integrated GPU to a discrete one, unless `WGPU_POWER_PREF` says otherwise.
    pub async fn request(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<(Self, wgpu::Adapter), RenderError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or(DEFAULT_POWER),
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await;
        let adapter = adapter.map_err(|_| RenderError::NoAdapter)?;
        let backend = adapter.get_info().backend;
        let error = match Self::on_adapter(adapter).await {
            Ok(opened) => return Ok(opened),
            Err(error) => error,
        };
        // One API can be broken where another works, as Direct3D 12 is under Wine.
        log::warn!("{backend} cannot be used: {error}");
        let mut others = instance.enumerate_adapters(!wgpu::Backends::from(backend)).await;
        others.retain(|other| surface.is_none_or(|surface| other.is_surface_supported(surface)));
        others.sort_by_key(|other| other.get_info().device_type == wgpu::DeviceType::Cpu);
        for other in others {
            if let Ok(opened) = Self::on_adapter(other).await {
                return Ok(opened);
            }
        }
        Err(error)
    }

    async fn on_adapter(adapter: wgpu::Adapter) -> Result<(Self, wgpu::Adapter), RenderError> {
        log::info!("drawing with {:?}", adapter.get_info());
        let descriptor =
            wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) =
            adapter.request_device(&descriptor).await.map_err(RenderError::device)?;
        Ok((Self { device, queue }, adapter))
    }

    /// Blocks until all submitted work is done.
    pub fn wait(&self) -> Result<(), RenderError> {
        let done = self.device.poll(wgpu::PollType::wait_indefinitely());
        done.map(drop).map_err(RenderError::device)
    }

    /// Whether this is a Vulkan driver that runs on the processor, such as Mesa's lavapipe.
    pub fn is_software_vulkan(&self) -> bool {
        let adapter = self.device.adapter_info();
        (adapter.device_type, adapter.backend) == (wgpu::DeviceType::Cpu, wgpu::Backend::Vulkan)
    }

    /// The size of the largest texture that the device allows.
    pub fn largest_texture(&self) -> Size {
        let side = self.device.limits().max_texture_dimension_2d;
        Size::new(side, side)
    }

    /// A texture that can be read by a shader and copied either way, besides its further `usage`.
    pub(super) fn texture(
        &self,
        label: &str,
        size: Size,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        use wgpu::TextureUsages as Usages;
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | Usages::TEXTURE_BINDING | Usages::COPY_SRC | Usages::COPY_DST,
            view_formats: &[],
        });
        texture.create_view(&Default::default())
    }

    /// A texture to draw to.
    pub(super) fn target(&self, size: Size, format: wgpu::TextureFormat) -> wgpu::TextureView {
        self.texture("target", size, format, wgpu::TextureUsages::RENDER_ATTACHMENT)
    }

    /// Room for `count` instances.
    pub(super) fn instance_buffer<T>(&self, count: usize) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("instances"),
            size: (count * size_of::<T>()) as u64,
            usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    /// Writes whole texels to an area of a texture.
    pub(super) fn upload<T: bytemuck::NoUninit>(
        &self,
        view: &wgpu::TextureView,
        area: Rect,
        texels: &[T],
    ) {
        if area.is_empty() {
            return;
        }
        let bytes_per_row = Some(area.width * size_of::<T>() as u32);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        let origin = wgpu::Origin3d { x: area.x as u32, y: area.y as u32, z: 0 };
        let to = wgpu::TexelCopyTextureInfo { origin, ..view.texture().as_image_copy() };
        self.queue.write_texture(to, bytemuck::cast_slice(texels), layout, extent(area.size()));
    }

    /// A bind group of textures, numbered from 0.
    pub(super) fn bind<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        textures: [&wgpu::TextureView; N],
    ) -> wgpu::BindGroup {
        let entries: [_; N] = std::array::from_fn(|index| wgpu::BindGroupEntry {
            binding: index as u32,
            resource: wgpu::BindingResource::TextureView(textures[index]),
        });
        let descriptor = wgpu::BindGroupDescriptor { label: None, layout, entries: &entries };
        self.device.create_bind_group(&descriptor)
    }

    /// Records some commands and submits them.
    pub(super) fn submit(&self, record: impl FnOnce(&mut wgpu::CommandEncoder)) {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        record(&mut encoder);
        self.queue.submit([encoder.finish()]);
    }
}

/// A pass that draws over what the target holds.
pub(super) fn pass_over<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    pass(encoder, view, wgpu::LoadOp::Load)
}

pub(super) fn pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let target =
        wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(target)],
        ..Default::default()
    })
}

pub(super) fn extent(size: Size) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.width, height: size.height, depth_or_array_layers: 1 }
}

pub(super) fn size_of_texture(texture: &wgpu::Texture) -> Size {
    Size::new(texture.width(), texture.height())
}
