//! Getting frames onto a window's surface, or onto any texture that does not keep its pixels.

use wgpu::util::{TextureBlitter, TextureBlitterBuilder};
use wgpu::{CommandEncoder, TextureFormat, TextureUsages};

use super::gpu::pass;
use super::{Canvas, Gpu, Renderer, Target};
use crate::grid::{Screen, Size};
use crate::tileset::Look;

/// How a frame reaches a surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresentPath {
    /// Every cell is drawn on the surface. On a graphics card, a copy would cost as much again.
    Direct,
    /// What has changed is drawn on a [`Canvas`], which is copied. This is far faster in software.
    Copy,
}

impl PresentPath {
    /// The faster one on a device, unless `RUNEGRID_PRESENT` is `direct` or `copy`.
    pub fn best_for(gpu: &Gpu) -> Self {
        match std::env::var("RUNEGRID_PRESENT").as_deref() {
            Ok("direct") => Self::Direct,
            Ok("copy") => Self::Copy,
            _ if gpu.device.adapter_info().device_type == wgpu::DeviceType::Cpu => Self::Copy,
            _ => Self::Direct,
        }
    }
}

/// What the window draws its frames with. An effect, or a screen that must be scaled to the
/// surface, goes through a canvas on either path.
pub struct SurfaceWriter {
    gpu: Gpu,
    format: TextureFormat,
    path: PresentPath,
    stage: Option<Stage>,
    /// Made when the canvas first has to be scaled, or if the surface takes no copies.
    blitter: Option<TextureBlitter>,
}

#[expect(clippy::large_enum_variant, reason = "a window has only one")]
enum Stage {
    Direct(Renderer),
    /// With the commands that bring it up to date.
    Canvas(Canvas, Option<CommandEncoder>),
}

impl SurfaceWriter {
    /// A writer for surfaces of this format.
    pub fn new(gpu: &Gpu, format: TextureFormat, path: PresentPath) -> Self {
        Self { gpu: gpu.clone(), format, path, stage: None, blitter: None }
    }

    /// Gets a screen ready for a surface of this size, and says whether it differs from the last
    /// one. If it does, call [`submit`](Self::submit) next.
    pub fn prepare(&mut self, screen: &Screen, look: &Look, surface: Size) -> bool {
        let is_direct = self.path == PresentPath::Direct
            && look.effect.source().is_none()
            && screen.size() == surface;
        self.stage.take_if(|stage| matches!(stage, Stage::Direct(_)) != is_direct);
        let stage = self.stage.get_or_insert_with(|| match is_direct {
            true => Stage::Direct(Renderer::new(&self.gpu, self.format)),
            false => Stage::Canvas(Canvas::new(&self.gpu, self.format), None),
        });
        match stage {
            Stage::Direct(renderer) => renderer.prepare(screen, look, Target::Fresh),
            Stage::Canvas(canvas, commands) => {
                *commands = canvas.update(screen, look);
                commands.is_some()
            }
        }
    }

    /// Draws the prepared screen on the surface's texture. Even where the surface has none to give, a
    /// canvas must get what was drawn for it.
    pub fn submit(&mut self, texture: Option<&wgpu::Texture>) {
        let device = &self.gpu.device;
        let commands = match &mut self.stage {
            Some(Stage::Canvas(_, commands)) => commands.take(),
            _ => None,
        };
        let mut encoder =
            commands.unwrap_or_else(|| device.create_command_encoder(&Default::default()));
        let view = |texture: &wgpu::Texture| texture.create_view(&Default::default());
        match self.stage.as_ref().zip(texture) {
            None => {}
            Some((Stage::Direct(renderer), texture)) => {
                let clear = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);
                renderer.draw(&mut pass(&mut encoder, &view(texture), clear));
            }
            Some((Stage::Canvas(canvas, _), texture))
                if canvas.texture().size() == texture.size()
                    && texture.usage().contains(TextureUsages::COPY_DST) =>
            {
                let (from, to) = (canvas.texture().as_image_copy(), texture.as_image_copy());
                encoder.copy_texture_to_texture(from, to, texture.size());
            }
            Some((Stage::Canvas(canvas, _), texture)) => {
                let blitter = self.blitter.get_or_insert_with(|| {
                    TextureBlitterBuilder::new(device, self.format)
                        .sample_type(wgpu::FilterMode::Linear)
                        .build()
                });
                blitter.copy(device, &mut encoder, canvas.view(), &view(texture));
            }
        }
        self.gpu.queue.submit([encoder.finish()]);
    }
}
