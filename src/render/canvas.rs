//! A texture that keeps its pixels, so that each frame draws only what changed.

use image::RgbaImage;
use wgpu::TextureFormat;

use super::gpu::{pass_over, size_of_texture};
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
        self.update_part(screen, look, screen.size().min(self.gpu.largest_texture()).into())
    }

    pub(super) fn update_part(
        &mut self,
        screen: &Screen,
        look: &Look,
        part: Rect,
    ) -> Option<wgpu::CommandEncoder> {
        let has_changed = self.renderer.prepare_part(screen, look, Target::Kept, part);
        has_changed.then(|| self.record(part.size()))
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

    /// Its pixels, as [`Gpu::read`] fetches them.
    pub fn read(&self) -> Result<RgbaImage, RenderError> {
        self.gpu.read(self.texture())
    }

    fn target(gpu: &Gpu, size: Size, format: TextureFormat) -> wgpu::TextureView {
        gpu.texture("canvas", size, format, wgpu::TextureUsages::RENDER_ATTACHMENT)
    }
}
