//! The renderer's two verbs: prepare, then draw.

use super::Gpu;
use super::atlases::Atlases;
use super::damage::Damage;
use super::frame::{Frame, Redraw};
use super::tile_pass::TilePass;
use crate::grid::{Rect, Screen};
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
/// The pass's target must have the screen's size. Colours come out as the bytes that were asked for,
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
    /// The look and target of the last frame.
    last: Option<(Look, Target)>,
    atlases: Atlases,
    damage: Damage,
    frame: Frame,
    pass: TilePass,
}

impl Renderer {
    /// A renderer for passes of this format.
    pub fn new(gpu: &Gpu, format: impl Into<PassFormat>) -> Self {
        let (last, damage, frame) = Default::default();
        let (atlases, pass) = (Atlases::new(gpu), TilePass::new(gpu, format.into()));
        Self { last, atlases, damage, frame, pass }
    }

    /// Gets a screen ready to draw, and says whether it differs from the last one.
    ///
    /// If it does not, this has allocated nothing and given the GPU no work. If it does and the
    /// target is [`Target::Kept`], the frame must be drawn before the next is prepared.
    pub fn prepare(&mut self, screen: &Screen, look: &Look, target: Target) -> bool {
        self.prepare_part(screen, look, target, screen.bounds())
    }

    /// The same, for a target that shows only the `view` of the screen.
    pub(super) fn prepare_part(
        &mut self,
        screen: &Screen,
        look: &Look,
        target: Target,
        view: Rect,
    ) -> bool {
        self.use_look(look, target);
        self.atlases.keep_for(screen);
        // If an atlas is evicted, the frame is prepared again, and refills it with only the slots it needs.
        for may_evict in [true, false] {
            self.damage.update(screen, view, look, &mut self.atlases);
            let areas = match (target, &self.damage.areas[..]) {
                (Target::Fresh, []) => return false,
                (Target::Kept, []) => {
                    self.pass.clear();
                    return false;
                }
                (Target::Fresh, _) => &[view],
                (Target::Kept, changed) => changed,
            };
            let redraw = Redraw { screen, packed: &self.damage.layers, look, target, view, areas };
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
        self.pass.draw(pass);
    }

    fn use_look(&mut self, look: &Look, target: Target) {
        match &self.last {
            Some((last, last_target)) if (last, *last_target) == (look, target) => return,
            Some((last, _)) if last.has_same_art(look) => {}
            _ => self.atlases.invalidate(),
        }
        self.damage.invalidate();
        self.last = Some((look.clone(), target));
    }
}
