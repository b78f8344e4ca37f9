//! Filling atlas slots.
//!
//! New pictures are gathered on a tray: tiles are copied there and glyphon draws there. One pass of
//! `shaders/stamp.wgsl` then moves them all into their slots.

use bytemuck::NoUninit;

use super::atlas::ATLAS_FORMAT;
use super::font::Typesetter;
use super::gpu::{Gpu, pass_over, size_of_texture};
use super::picture::Picture;
use super::quads::Quads;
use crate::grid::{Point, Rect, Size, Style};
use crate::tileset::Font;

pub(super) const TRAY_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// Holds the widest picture, and is no more than any device allows.
const TRAY: Size = Size::new(2048, 2048);
/// Bounds the memory of shaped text that waits on the tray.
const MOST_PICTURES: usize = 1024;
const FROM_SHEET: u32 = 256;

/// One instance: `Stamp` in `shaders/stamp.wgsl`.
#[derive(Clone, Copy, NoUninit)]
#[repr(C)]
struct Stamp {
    slot: [i32; 4],
    picture: [i32; 4],
    atlas_size: [u32; 2],
    style: u32,
}

struct Waiting {
    picture: Picture,
    style: Style,
    on_tray: Rect,
    slot: Rect,
}

pub(super) struct Stamper {
    gpu: Gpu,
    pipeline: wgpu::RenderPipeline,
    /// Made when a glyph first needs it, since many games never do.
    typesetter: Option<Typesetter>,
    waiting: Vec<Waiting>,
    /// The part of the tray that they take.
    used: Rect,
}

impl Stamper {
    pub fn new(gpu: &Gpu) -> Self {
        let shader = wgpu::include_wgsl!("../../shaders/stamp.wgsl");
        let pipeline = gpu.quad_pipeline::<Stamp>(Quads {
            module: &gpu.device.create_shader_module(shader),
            layout: None,
            attributes: &wgpu::vertex_attr_array![
                0 => Sint32x4, 1 => Sint32x4, 2 => Sint32x2, 3 => Uint32
            ],
            fragment: "stamp",
            constants: &[],
            format: ATLAS_FORMAT.into(),
            blend: None,
        });
        let (waiting, used) = Default::default();
        Self { gpu: gpu.clone(), pipeline, typesetter: None, waiting, used }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn typesetter(&mut self, font: &Font) -> &mut Typesetter {
        self.typesetter.take_if(|typesetter| typesetter.font() != font);
        self.typesetter.get_or_insert_with(|| Typesetter::new(&self.gpu, font))
    }

    /// Puts a picture on the tray, bound for `slot`. All that wait must be bound for one atlas.
    pub fn add(&mut self, picture: Picture, style: Style, slot: Rect, atlas: &wgpu::TextureView) {
        let last = self.waiting.last().map_or(Rect::default(), |last| last.on_tray);
        let spots = [Point::new(last.right(), last.y), Point::new(0, self.used.bottom())];
        let free = spots.map(|spot| Rect::at(spot, picture.size())).into_iter().find(|area| {
            area.intersection(TRAY.into()) == *area && self.waiting.len() < MOST_PICTURES
        });
        let on_tray = free.unwrap_or_else(|| {
            self.flush(atlas);
            picture.size().into()
        });
        self.used = self.used.union(on_tray);
        self.waiting.push(Waiting { picture, style, on_tray, slot });
    }

    /// Stamps all that waits into its atlas.
    pub fn flush(&mut self, atlas: &wgpu::TextureView) {
        if self.waiting.is_empty() {
            return;
        }
        let tray = self.tray_with_tiles();
        let letterings: Vec<_> = (self.waiting.iter())
            .filter_map(|waiting| match &waiting.picture {
                Picture::Lettering(lettering) => Some((lettering, waiting.on_tray)),
                _ => None,
            })
            .collect();
        let atlas_size = size_of_texture(atlas.texture());
        let stamps: Vec<_> = self.waiting.iter().map(|one| one.stamp(atlas_size)).collect();
        let instances = self.gpu.instance_buffer::<Stamp>(stamps.len());
        self.gpu.queue.write_buffer(&instances, 0, bytemuck::cast_slice(&stamps));
        let textures = self.gpu.bind(&self.pipeline.get_bind_group_layout(0), [&tray]);
        self.gpu.submit(|encoder| {
            if let Some(typesetter) = self.typesetter.as_mut().filter(|_| !letterings.is_empty()) {
                typesetter.draw(&letterings, self.used.size(), &mut pass_over(encoder, &tray));
            }
            let mut pass = pass_over(encoder, atlas);
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &textures, &[]);
            pass.set_vertex_buffer(0, instances.slice(..));
            pass.draw(0..4, 0..stamps.len() as u32);
        });
        self.waiting.clear();
        self.used = Rect::default();
    }

    fn tray_with_tiles(&self) -> wgpu::TextureView {
        let size = self.used.size();
        let mut texels = vec![[0; 4]; size.area()];
        for Waiting { picture, on_tray, .. } in &self.waiting {
            if let Picture::Tile(sheet, tile) = picture {
                let rows = texels.chunks_mut(size.width as usize).skip(on_tray.y as usize);
                for (to, from) in rows.zip(sheet.texels(*tile)) {
                    to[on_tray.x as usize..][..from.len()].copy_from_slice(from);
                }
            }
        }
        let tray =
            self.gpu.texture("tray", size, TRAY_FORMAT, wgpu::TextureUsages::RENDER_ATTACHMENT);
        self.gpu.upload(&tray, size.into(), &texels);
        tray
    }
}

impl Waiting {
    fn stamp(&self, atlas_size: Size) -> Stamp {
        let numbers = |area: Rect| [area.x, area.y, area.width as i32, area.height as i32];
        let origin = if matches!(self.picture, Picture::Tile(..)) { FROM_SHEET } else { 0 };
        Stamp {
            slot: numbers(self.slot),
            picture: numbers(self.on_tray),
            atlas_size: [atlas_size.width, atlas_size.height],
            style: u32::from(self.style.bits()) | origin,
        }
    }
}
