//! A texture that keeps its pixels, so that each frame draws only what changed.

use std::sync::mpsc;

use image::RgbaImage;
use wgpu::TextureFormat;

use super::gpu::{extent, pass_over, size_of_texture};
use super::{Gpu, RenderError, Renderer, Target};
use crate::grid::{Rect, Screen, Size};
use crate::tileset::Look;

/// A [`Renderer`] with a target of its own, which follows the screen's size.
pub struct Canvas {
    gpu: Gpu,
    renderer: Renderer,
    view: wgpu::TextureView,
}

impl Canvas {
    /// A canvas in `format`.
    pub fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let view = Self::target(gpu, Size::new(1, 1), format);
        Self { gpu: gpu.clone(), renderer: Renderer::new(gpu, format), view }
    }

    /// Records what brings the canvas up to date, unless it already is.
    ///
    /// Add commands of your own, such as a copy to a window, and submit the encoder before the next
    /// update. A screen beyond the device's largest texture is cut off there.
    #[must_use = "the canvas changes only when the encoder is submitted"]
    pub fn update(&mut self, screen: &Screen, look: &Look) -> Option<wgpu::CommandEncoder> {
        let size = screen.size().min(self.gpu.largest_texture());
        if size != screen.size() {
            return Some(self.update_part(screen, look, size.into()));
        }
        self.renderer.prepare(screen, look, Target::Kept).then(|| self.record(size))
    }

    pub(super) fn update_part(
        &mut self,
        screen: &Screen,
        look: &Look,
        part: Rect,
    ) -> wgpu::CommandEncoder {
        self.renderer.prepare_part(screen, look, part);
        self.record(part.size())
    }

    fn record(&mut self, size: Size) -> wgpu::CommandEncoder {
        let size = size.max(Size::new(1, 1));
        if size != size_of_texture(self.texture()) {
            self.view = Self::target(&self.gpu, size, self.texture().format());
        }
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.renderer.draw(&mut pass_over(&mut encoder, &self.view));
        encoder
    }

    /// The pixels, premultiplied. A change of size replaces the texture.
    pub fn view(&self) -> &wgpu::TextureView {
        &self.view
    }

    /// The texture behind [`Canvas::view`].
    pub fn texture(&self) -> &wgpu::Texture {
        self.view.texture()
    }

    /// Waits for the GPU and fetches the pixels of an 8-bit RGBA or BGRA canvas, with straight alpha.
    pub fn read(&self) -> Result<RgbaImage, RenderError> {
        let swapped = match self.texture().format().remove_srgb_suffix() {
            TextureFormat::Rgba8Unorm => false,
            TextureFormat::Bgra8Unorm => true,
            other => return Err(RenderError::Device(format!("{other:?} cannot be read back"))),
        };
        let size = size_of_texture(self.texture());
        let stride = (size.width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("read-back"),
            size: u64::from(stride) * u64::from(size.height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let (from, to) =
            (self.texture().as_image_copy(), wgpu::TexelCopyBufferInfo { buffer: &buffer, layout });
        self.gpu.submit(|encoder| encoder.copy_texture_to_buffer(from, to, extent(size)));

        let (sender, mapped) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
        self.gpu.wait()?;
        let failed = |error: &dyn std::error::Error| RenderError::Device(error.to_string());
        mapped.recv().map_err(|error| failed(&error))?.map_err(|error| failed(&error))?;
        let bytes = buffer.get_mapped_range(..).map_err(|error| failed(&error))?;

        let mut image = RgbaImage::new(size.width, size.height);
        for (to, from) in
            image.chunks_mut(size.width as usize * 4).zip(bytes.chunks(stride as usize))
        {
            for (to, &[r, g, b, a]) in to.as_chunks_mut().0.iter_mut().zip(from.as_chunks().0) {
                *to = straight(if swapped { [b, g, r, a] } else { [r, g, b, a] });
            }
        }
        Ok(image)
    }

    fn target(gpu: &Gpu, size: Size, format: TextureFormat) -> wgpu::TextureView {
        gpu.texture("canvas", size, format, wgpu::TextureUsages::RENDER_ATTACHMENT)
    }
}

fn straight(pixel @ [r, g, b, a]: [u8; 4]) -> [u8; 4] {
    let divide = |channel: u8| (f32::from(channel) * 255.0 / f32::from(a)).round() as u8;
    if matches!(a, 0 | 255) { pixel } else { [divide(r), divide(g), divide(b), a] }
}
