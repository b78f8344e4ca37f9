//! Filling atlas slots.
//!
//! New pictures are gathered on a staging texture: tiles are copied there and glyphon draws there. One pass of
//! `shaders/upload.wgsl` then moves them all into their slots.

use bytemuck::NoUninit;

use super::atlas::ATLAS_FORMAT;
use super::font::Rasterizer;
use super::gpu::{Gpu, pass_over, size_of_texture};
use super::picture::SlotImage;
use super::quads::Quads;
use crate::grid::{Point, Rect, Size, Style};
use crate::tileset::Font;

pub(super) const STAGING_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// Pictures are gathered until they fill this much; a taller one goes by itself. Batches are small,
/// so that the GPU resamples one while the next is being copied. The width holds the widest picture,
/// and every device allows it.
const STAGING_SIZE: Size = Size::new(2048, 256);
/// Bounds the memory of shaped text that waits on the staging texture.
const MAX_PICTURES: usize = 1024;
const FROM_SHEET: u32 = 1 << 16;

/// One instance: `Upload` in `shaders/upload.wgsl`.
#[derive(Clone, Copy, NoUninit)]
#[repr(C)]
struct Upload {
    slot: [i32; 4],
    picture: [i32; 4],
    atlas_size: [u32; 2],
    style: u32,
}

struct PendingUpload {
    picture: SlotImage,
    style: Style,
    staged: Rect,
    slot: Rect,
}

pub(super) struct AtlasUploader {
    gpu: Gpu,
    pipeline: wgpu::RenderPipeline,
    /// Made when a glyph first needs it, since many games never do.
    rasterizer: Option<Rasterizer>,
    pending: Vec<PendingUpload>,
    /// The part of the staging texture that they take.
    used: Rect,
}

impl AtlasUploader {
    pub fn new(gpu: &Gpu) -> Self {
        let shader = wgpu::include_wgsl!("../../shaders/upload.wgsl");
        let pipeline = gpu.quad_pipeline::<Upload>(Quads {
            module: &gpu.device.create_shader_module(shader),
            layout: None,
            attributes: &wgpu::vertex_attr_array![
                0 => Sint32x4, 1 => Sint32x4, 2 => Sint32x2, 3 => Uint32
            ],
            fragment: "upload",
            constants: &[],
            format: ATLAS_FORMAT.into(),
            blend: None,
        });
        let (pending, used) = Default::default();
        Self { gpu: gpu.clone(), pipeline, rasterizer: None, pending, used }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn rasterizer(&mut self, font: &Font) -> &mut Rasterizer {
        self.rasterizer.take_if(|rasterizer| rasterizer.font() != font);
        self.rasterizer.get_or_insert_with(|| Rasterizer::new(&self.gpu, font))
    }

    /// Puts a picture on the staging texture, bound for `slot`. All that wait must be bound for one atlas.
    pub fn add(&mut self, picture: SlotImage, style: Style, slot: Rect, atlas: &wgpu::TextureView) {
        let last = self.pending.last().map_or(Rect::default(), |last| last.staged);
        let spots = [Point::new(last.right(), last.y), Point::new(0, self.used.bottom())];
        let free = spots.map(|spot| Rect::at(spot, picture.size())).into_iter().find(|area| {
            area.intersection(STAGING_SIZE.into()) == *area && self.pending.len() < MAX_PICTURES
        });
        let staged = free.unwrap_or_else(|| {
            self.flush(atlas);
            picture.size().into()
        });
        self.used = self.used.union(staged);
        self.pending.push(PendingUpload { picture, style, staged, slot });
    }

    /// Uploads all that waits into its atlas.
    pub fn flush(&mut self, atlas: &wgpu::TextureView) {
        if self.pending.is_empty() {
            return;
        }
        let staging = self.staging_with_tiles();
        let shaped_glyphs: Vec<_> = (self.pending.iter())
            .filter_map(|pending| match &pending.picture {
                SlotImage::ShapedGlyph(shaped_glyph) => Some((shaped_glyph, pending.staged)),
                _ => None,
            })
            .collect();
        let atlas_size = size_of_texture(atlas.texture());
        let uploads: Vec<_> = self.pending.iter().map(|one| one.upload(atlas_size)).collect();
        let instances = self.gpu.instance_buffer::<Upload>(uploads.len());
        self.gpu.queue.write_buffer(&instances, 0, bytemuck::cast_slice(&uploads));
        let textures = self.gpu.bind(&self.pipeline.get_bind_group_layout(0), [&staging]);
        self.gpu.submit(|encoder| {
            if let Some(rasterizer) = self.rasterizer.as_mut().filter(|_| !shaped_glyphs.is_empty())
            {
                rasterizer.draw(
                    &shaped_glyphs,
                    self.used.size(),
                    &mut pass_over(encoder, &staging),
                );
            }
            let mut pass = pass_over(encoder, atlas);
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &textures, &[]);
            pass.set_vertex_buffer(0, instances.slice(..));
            pass.draw(0..4, 0..uploads.len() as u32);
        });
        self.pending.clear();
        self.used = Rect::default();
    }

    fn staging_with_tiles(&self) -> wgpu::TextureView {
        let size = self.used.size();
        let mut texels = vec![[0; 4]; size.area()];
        for PendingUpload { picture, staged, .. } in &self.pending {
            let rows = texels.chunks_mut(size.width as usize).skip(staged.y as usize);
            let rows = rows.map(|row| &mut row[staged.x as usize..]);
            let copy =
                |(to, from): (&mut [[u8; 4]], &[[u8; 4]])| to[..from.len()].copy_from_slice(from);
            match picture {
                SlotImage::Tile(sheet, tile) => rows.zip(sheet.texels(*tile)).for_each(copy),
                SlotImage::Letter(letter) => {
                    rows.zip(letter.as_chunks().0.chunks(staged.width as usize)).for_each(copy);
                }
                SlotImage::Blank | SlotImage::ShapedGlyph(_) => {}
            }
        }
        let staging = self.gpu.texture(
            "staging",
            size,
            STAGING_FORMAT,
            wgpu::TextureUsages::RENDER_ATTACHMENT,
        );
        self.gpu.upload(&staging, size.into(), &texels);
        staging
    }
}

impl PendingUpload {
    fn upload(&self, atlas_size: Size) -> Upload {
        let numbers = |area: Rect| [area.x, area.y, area.width as i32, area.height as i32];
        let is_from_sheet = matches!(self.picture, SlotImage::Tile(..) | SlotImage::Letter(_));
        let origin = if is_from_sheet { FROM_SHEET } else { 0 };
        Upload {
            slot: numbers(self.slot),
            picture: numbers(self.staged),
            atlas_size: [atlas_size.width, atlas_size.height],
            style: u32::from(self.style.bits()) | origin,
        }
    }
}
