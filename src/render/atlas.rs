//! Every picture in use at one cell size, in slots of exactly that size.
//!
//! A slot is filled the first time that a cell needs it, with flips, turns and text styles already
//! applied. From then on a sheet's tile and a font's glyph cost the same: one texel read per pixel.

use rustc_hash::FxHashMap;

use super::Gpu;
use super::gpu::{extent, size_of_texture};
use super::lookup::Lookup;
use super::picture::SlotImage;
use super::upload::AtlasUploader;
use crate::grid::{Cell, Point, Rect, Size, Source, Style};
use crate::tileset::{Look, Mode};

/// RGBA bytes in one number, since the pixel rule is arithmetic on whole numbers.
pub(super) const ATLAS_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::R32Uint;

/// A slot's column and row travel in one byte each.
const MAX_SLOTS: Size = Size::new(256, 256);
/// Past either of these, the atlas is emptied rather than grown, unless one frame needs it all.
const SLOT_BUDGET: usize = 16_384;
const PIXEL_BUDGET: usize = 4096 * 4096;
const RECENT_BITS: u32 = 11;

/// A place in the atlas, laid out to merge with a cell's colours into what the shader reads.
#[derive(Clone, Copy, Default)]
pub(super) struct AtlasSlot(u64);

impl AtlasSlot {
    /// The column takes the place of the foreground's alpha, and the row that of the background's.
    pub const BITS: u64 = 0xFF00_0000_FF00_0000;
    /// The first slot, which stays clear.
    const BLANK: Self = Self(0);

    fn new(at: Point, tinted: bool) -> Self {
        let white_foreground = if tinted { 0 } else { 0xFF_FFFF };
        Self((at.x as u64) << 24 | (at.y as u64) << 56 | white_foreground)
    }

    /// Its column and row, unless it is the blank slot.
    fn position(self) -> Option<Point> {
        let bytes = self.0.to_le_bytes();
        Some(Point::new(bytes[3].into(), bytes[7].into())).filter(|&at| at != Point::default())
    }

    #[inline]
    pub fn with_colors_of(self, cell: &Cell) -> u64 {
        cell.words()[1] & !Self::BITS | self.0
    }
}

pub(super) struct Atlas {
    cell: Size,
    pub view: wgpu::TextureView,
    free: Vec<Point>,
    /// Slots by the first word of a cell. Both modes keep theirs, so that toggling is instant.
    slots: FxHashMap<(Mode, u64), (AtlasSlot, Source)>,
    /// A direct-mapped cache of `slots` for `mode`. An all-zero entry is valid: key 0 is a cell with
    /// no glyph, and slot 0 is the blank slot.
    recent: Box<[(u64, AtlasSlot); 1 << RECENT_BITS]>,
    mode: Mode,
    /// How many slots the last frame that started from an empty atlas took.
    working_set: Option<usize>,
    overflowed: bool,
}

impl Atlas {
    pub fn new(gpu: &Gpu, cell: Size) -> Self {
        let slots = Size::new(1024, 1024).holds(cell).min(Size::new(16, 8));
        Self {
            cell,
            view: Self::texture(gpu, slots.times(cell)),
            free: Self::new_slots(slots, Size::new(1, 1)),
            slots: FxHashMap::default(),
            recent: Box::new([Default::default(); _]),
            mode: Mode::default(),
            working_set: None,
            overflowed: false,
        }
    }

    pub fn cell(&self) -> Size {
        self.cell
    }

    pub fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.recent.fill(Default::default());
        }
    }

    /// The slot that shows a cell's picture once the uploader is flushed.
    #[inline]
    pub fn slot(&mut self, cell: &Cell, look: &Look, uploader: &mut AtlasUploader) -> AtlasSlot {
        let key = cell.words()[0];
        let place = recent_place(key);
        if self.recent[place].0 != key {
            self.recent[place] = (key, self.find_or_fill(cell, look, uploader));
        }
        self.recent[place].1
    }

    /// Packs cells whose pictures were all used lately, and returns the bits that all their colours
    /// have. With no call and no branch in it, this is the renderer's inner loop.
    pub fn pack_recent(&self, cells: &[Cell], packed: &mut [u64]) -> Option<u64> {
        let (recent, mut missed, mut common) = (&*self.recent, 0, u64::MAX);
        for (cell, packed) in cells.iter().zip(packed) {
            let [key, colors] = cell.words();
            let (found, slot) = recent[recent_place(key)];
            *packed = slot.with_colors_of(cell);
            missed |= found ^ key;
            common &= colors;
        }
        (missed == 0).then_some(common)
    }

    #[cold]
    fn find_or_fill(
        &mut self,
        cell: &Cell,
        look: &Look,
        uploader: &mut AtlasUploader,
    ) -> AtlasSlot {
        let key = (look.mode, cell.words()[0]);
        if let Some(&(slot, _)) = self.slots.get(&key) {
            return slot;
        }
        let picture = SlotImage::of(cell, self.cell, look, uploader);
        let slot = if matches!(picture, SlotImage::Blank) && !cell.style.intersects(Style::LINES) {
            AtlasSlot::BLANK
        } else if let Some(at) = self.take_free(uploader) {
            let slot = AtlasSlot::new(at, picture.is_tinted(cell.style));
            let pixels = Point::new(at.x * self.cell.width as i32, at.y * self.cell.height as i32);
            uploader.add(picture, cell.style, Rect::at(pixels, self.cell), &self.view);
            slot
        } else {
            self.overflowed = true;
            AtlasSlot::BLANK
        };
        self.slots.insert(key, (slot, cell.source));
        slot
    }

    /// Frees the slots of some sources.
    pub fn evict(&mut self, is_stale: impl Fn(Source) -> bool) {
        let stale = self.slots.extract_if(|_, (_, source)| is_stale(*source));
        self.free.extend(stale.filter_map(|(_, (slot, _))| slot.position()));
        self.recent.fill(Default::default());
    }

    /// Ends a frame, and says whether to evict everything and prepare that frame again.
    pub fn end_frame(&mut self) -> bool {
        let used = self.slots.len();
        let Some(working_set) = self.working_set else {
            self.working_set = Some(used);
            return false;
        };
        let budget = SLOT_BUDGET.min(PIXEL_BUDGET / self.cell.area());
        self.overflowed || used > budget.max(2 * working_set)
    }

    fn take_free(&mut self, uploader: &mut AtlasUploader) -> Option<Point> {
        if self.free.is_empty() {
            uploader.flush(&self.view);
            self.grow(uploader.gpu());
        }
        self.free.pop()
    }

    /// Doubles the shorter side that can still grow. Every slot stays where it is.
    fn grow(&mut self, gpu: &Gpu) {
        let pixels = size_of_texture(self.view.texture());
        let (old, most) = (pixels.holds(self.cell), gpu.largest_texture().holds(self.cell));
        let larger = [Size::new(2, 1), Size::new(1, 2)]
            .map(|factor| old.times(factor).min(most).min(MAX_SLOTS))
            .into_iter()
            .filter(|&slots| slots != old)
            .min_by_key(|slots| slots.width.max(slots.height));
        let Some(slots) = larger else { return };
        let view = Self::texture(gpu, slots.times(self.cell));
        let (from, to) = (self.view.texture().as_image_copy(), view.texture().as_image_copy());
        gpu.submit(|encoder| encoder.copy_texture_to_texture(from, to, extent(pixels)));
        (self.view, self.free) = (view, Self::new_slots(slots, old));
    }

    /// The slots outside the `old` corner, the first one last.
    fn new_slots(slots: Size, old: Size) -> Vec<Point> {
        let points = Rect::from(slots).points();
        let mut free: Vec<_> = points.filter(|&at| !Rect::from(old).contains(at)).collect();
        free.reverse();
        free
    }

    fn texture(gpu: &Gpu, size: Size) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | Lookup::best_for(gpu).usage();
        gpu.texture("atlas", size, ATLAS_FORMAT, usage)
    }
}

#[inline]
fn recent_place(key: u64) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - RECENT_BITS)) as usize
}
