//! A texture that keeps its pixels, so that each frame draws only what changed.

use image::RgbaImage;
use wgpu::TextureFormat;

use super::effect_pass::EffectPass;
use super::gpu::{pass_over, size_of_texture};
use super::{Gpu, RenderError, Renderer, Target};
use crate::grid::{Rect, Screen, Size};
use crate::tileset::{Effect, Look};

/// A [`Renderer`] with a target of its own, which follows the screen's size. It applies the look's
/// [effect](Look::effect), to all but the screen's [overlay](Screen::start_overlay).
pub struct Canvas {
    gpu: Gpu,
    renderer: Renderer,
    view: wgpu::TextureView,
    effect: Option<AppliedEffect>,
}

struct AppliedEffect {
    effect: Effect,
    pass: EffectPass,
    overlay: Renderer,
    /// The size of map cell that the effect was last told of.
    cell: Size,
}

impl Canvas {
    /// A canvas in `format`.
    pub fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let view = gpu.target(Size::new(1, 1), format);
        Self { gpu: gpu.clone(), renderer: Renderer::new(gpu, format), view, effect: None }
    }

    /// A canvas whose pixels are to be [read](Self::read).
    pub fn for_pictures(gpu: &Gpu) -> Self {
        Self::new(gpu, TextureFormat::Rgba8Unorm)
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
        let Some(source) = look.effect.source() else {
            self.effect = None;
            let has_changed = self.renderer.prepare_part(screen.stack(), look, Target::Kept, part);
            return has_changed.then(|| self.record(part.size()));
        };
        let format = self.view.texture().format();
        let kept = self.effect.take().filter(|applied| applied.effect == look.effect);
        let mut applied = kept.unwrap_or_else(|| AppliedEffect {
            effect: look.effect.clone(),
            pass: EffectPass::new(&self.gpu, source, format),
            overlay: Renderer::new(&self.gpu, format),
            cell: Size::default(),
        });
        let encoder = self.update_with_effect(&mut applied, screen, look, part);
        self.effect = Some(applied);
        encoder
    }

    fn update_with_effect(
        &mut self,
        applied: &mut AppliedEffect,
        screen: &Screen,
        look: &Look,
        part: Rect,
    ) -> Option<wgpu::CommandEncoder> {
        let [scene, overlay] = screen.scene_and_overlay();
        let has_new_scene = self.renderer.prepare_part(scene, look, Target::Kept, part);
        let has_new_overlay = applied.overlay.prepare_part(overlay, look, Target::Fresh, part);
        let has_new_cell = std::mem::replace(&mut applied.cell, screen.cells().map) != applied.cell;
        let mut encoder =
            (has_new_scene || has_new_overlay || has_new_cell).then(|| self.record(part.size()))?;
        applied.pass.record(&mut encoder, &self.view, screen, part.origin());
        applied.overlay.draw(&mut pass_over(&mut encoder, &applied.pass.output));
        Some(encoder)
    }

    fn record(&mut self, size: Size) -> wgpu::CommandEncoder {
        let size = size.max(Size::new(1, 1));
        if size != size_of_texture(self.view.texture()) {
            self.view = self.gpu.target(size, self.view.texture().format());
        }
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.renderer.draw(&mut pass_over(&mut encoder, &self.view));
        encoder
    }

    /// The pixels, premultiplied. A change of size replaces the texture.
    pub fn view(&self) -> &wgpu::TextureView {
        self.effect.as_ref().map_or(&self.view, |applied| &applied.pass.output)
    }

    /// The texture behind [`Canvas::view`].
    pub fn texture(&self) -> &wgpu::Texture {
        self.view().texture()
    }

    /// Its pixels, as [`Gpu::read`] fetches them.
    pub fn read(&self) -> Result<RgbaImage, RenderError> {
        self.gpu.read(self.texture())
    }
}
