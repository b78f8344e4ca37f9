//! The renderer, which prepares a screen and then draws it into a render pass.

use super::Gpu;
use super::atlases::Atlases;
use super::damage::Damage;
use super::frame::{Frame, Redraw};
use super::tile_pass::TilePass;
use crate::grid::{LayerStack, Point, Rect, Screen, Size};
use crate::tileset::Look;

/// What the pass's target holds before we draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Anything. Every cell is drawn.
    Fresh,
    /// Just what this renderer drew last. Only what changed is drawn.
    Kept,
}

/// What the caller's pass draws to. A bare colour format converts to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PassFormat {
    /// The format of its one colour target.
    pub color: wgpu::TextureFormat,
    /// The format of its depth buffer, if it has one. That is neither tested nor written.
    pub depth: Option<wgpu::TextureFormat>,
    /// Its samples per pixel.
    pub samples: u32,
}

impl From<wgpu::TextureFormat> for PassFormat {
    fn from(color: wgpu::TextureFormat) -> Self {
        Self { color, depth: None, samples: 1 }
    }
}

/// Draws screens into a render pass that the caller opens.
///
/// The screen fills the pass's target, or [a part of it](Self::prepare_at). Colours come out as the bytes that were asked for,
/// in plain and in sRGB formats alike; a floating-point target gets them as linear light.
///
/// ```no_run
/// # use runegrid::*;
/// # fn frame(gpu: &Gpu, screen: &Screen, pass: &mut wgpu::RenderPass) {
/// let mut renderer = Renderer::new(gpu, wgpu::TextureFormat::Bgra8Unorm);
/// renderer.prepare(screen, &Look::default(), Target::Fresh);
/// renderer.draw(pass);
/// # }
/// ```
pub struct Renderer {
    /// The look, the target and the view of the last frame.
    last: Option<(Look, Target, Rect)>,
    /// The size of the target, if the screen was prepared for a part of it.
    target_size: Option<Size>,
    atlases: Atlases,
    damage: Damage,
    frame: Frame,
    pass: TilePass,
}

impl Renderer {
    /// A renderer for passes of this format.
    pub fn new(gpu: &Gpu, format: impl Into<PassFormat>) -> Self {
        Self {
            last: None,
            target_size: None,
            atlases: Atlases::new(gpu),
            damage: Damage::default(),
            frame: Frame::default(),
            pass: TilePass::new(gpu, format.into()),
        }
    }

    /// Gets a screen ready to draw, and says whether it differs from the last one.
    ///
    /// If it does not, this has allocated nothing and given the GPU no work. If it does and the
    /// target is [`Target::Kept`], the frame must be drawn before the next is prepared.
    pub fn prepare(&mut self, screen: &Screen, look: &Look, target: Target) -> bool {
        self.target_size = None;
        self.prepare_part(screen.stack(), look, target, screen.bounds())
    }

    /// Gets a screen ready to draw with its top left corner at a pixel of a larger target, as in a
    /// panel of a user interface. Drawing then sets the pass's viewport to the whole target, and
    /// keeps its scissor rectangle.
    pub fn prepare_at(
        &mut self,
        screen: &Screen,
        look: &Look,
        corner: Point,
        target_size: Size,
    ) -> bool {
        self.target_size = Some(target_size);
        self.prepare_part(
            screen.stack(),
            look,
            Target::Fresh,
            Rect::at(Point::default() - corner, target_size),
        )
    }

    /// Prepares a frame for a target that covers `view`, in the screen's pixels.
    pub(super) fn prepare_part(
        &mut self,
        stack: LayerStack,
        look: &Look,
        target: Target,
        view: Rect,
    ) -> bool {
        self.use_look(look, target, view);
        let shown = view.intersection(stack.bounds);
        self.atlases.keep_for(stack);
        // If an atlas is evicted, the frame is prepared again, and refills it with only the slots it needs.
        for may_evict in [true, false] {
            self.damage.update(stack, shown, look, &mut self.atlases);
            let areas = match (target, &self.damage.areas[..]) {
                (Target::Fresh, []) if !shown.is_empty() => return false,
                (_, []) => {
                    self.pass.clear();
                    return false;
                }
                (Target::Fresh, _) => &[shown],
                (Target::Kept, changed) => changed,
            };
            let redraw = Redraw { stack, packed: &self.damage.layers, look, target, view, areas };
            self.frame.build(&redraw, &mut self.atlases);
            if !self.atlases.end_frame(may_evict) {
                break;
            }
            self.damage.invalidate();
        }
        self.frame.load(&mut self.pass, &self.damage.layers, &self.atlases);
        true
    }

    /// Records the prepared frame.
    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        if let Some(Size { width, height }) = self.target_size {
            pass.set_viewport(0.0, 0.0, width as f32, height as f32, 0.0, 1.0);
        }
        self.pass.draw(pass);
    }

    fn use_look(&mut self, look: &Look, target: Target, view: Rect) {
        if let Some((old, old_target, old_view)) = &self.last {
            if (old, *old_target, *old_view) == (look, target, view) {
                return;
            }
            if old != look {
                self.atlases.evict_changed(old, look);
            }
        }
        self.damage.invalidate();
        self.last = Some((look.clone(), target, view));
    }
}
