//! The atlases of a renderer, one for each cell size in use, and the uploader that fills them.

use super::Gpu;
use super::atlas::Atlas;
use super::upload::AtlasUploader;
use crate::grid::{Cell, LayerStack, Size, Source};
use crate::tileset::Look;

pub(super) struct Atlases {
    atlases: Vec<Atlas>,
    uploader: AtlasUploader,
}

/// Finds the slots of cells of one size. They show their pictures once this is dropped.
pub(super) struct AtlasWriter<'a> {
    atlas: &'a mut Atlas,
    uploader: &'a mut AtlasUploader,
    look: &'a Look,
}

impl Atlases {
    pub fn new(gpu: &Gpu) -> Self {
        Self { atlases: Vec::new(), uploader: AtlasUploader::new(gpu) }
    }

    /// Frees the slots whose pictures differ between two looks. A sheet's slots stay for as long as
    /// that version of the sheet is in use.
    pub fn evict_changed(&mut self, old: &Look, new: &Look) {
        // Letters from the font are sized to match the map's sheet, or the text sheet in prose.
        let is_stale = |source: Source| {
            old.font != new.font
                || old.sheet(source) != new.sheet(source)
                || old.map != new.map
                    && (source != Source::TEXT || [&old.map, &new.map].contains(&&new.text))
        };
        self.atlases.iter_mut().for_each(|atlas| atlas.evict(is_stale));
    }

    /// Drops the atlases for cell sizes that are no longer in use.
    pub fn keep_for(&mut self, stack: LayerStack) {
        let sizes = stack.layers().map(|layer| layer.lattice.cell());
        // Text layers come and go, and their pictures should not.
        let sizes = sizes.chain([stack.text_cell]);
        self.atlases.retain(|atlas| sizes.clone().any(|size| size == atlas.cell()));
    }

    pub fn slots<'a>(&'a mut self, cell: Size, look: &'a Look) -> AtlasWriter<'a> {
        let atlas = match self.atlases.iter().position(|atlas| atlas.cell() == cell) {
            Some(index) => &mut self.atlases[index],
            None => self.atlases.push_mut(Atlas::new(self.uploader.gpu(), cell)),
        };
        atlas.set_mode(look.mode);
        AtlasWriter { atlas, uploader: &mut self.uploader, look }
    }

    /// An atlas moves to another texture as it grows, so ask once a frame has all of its slots.
    pub fn texture(&self, cell: Size) -> Option<wgpu::TextureView> {
        self.atlases.iter().find(|atlas| atlas.cell() == cell).map(|atlas| atlas.view.clone())
    }

    /// Ends a frame, and says whether an atlas has grown too large and was dropped.
    pub fn end_frame(&mut self, may_evict: bool) -> bool {
        let before = self.atlases.len();
        self.atlases.retain_mut(|atlas| !(atlas.end_frame() && may_evict));
        self.atlases.len() < before
    }
}

impl AtlasWriter<'_> {
    /// A cell as the shader reads it.
    #[inline]
    pub fn pack_one(&mut self, cell: &Cell) -> u64 {
        self.atlas.slot(cell, self.look, self.uploader).with_colors_of(cell)
    }

    /// Packs a row, and returns the bits that all of its cells' colours have.
    #[inline]
    pub fn pack(&mut self, cells: &[Cell], packed: &mut [u64]) -> u64 {
        self.atlas.pack_recent(cells, packed).unwrap_or_else(|| {
            cells.iter().zip(packed).fold(u64::MAX, |common, (cell, packed)| {
                *packed = self.pack_one(cell);
                common & cell.words()[1]
            })
        })
    }
}

impl Drop for AtlasWriter<'_> {
    fn drop(&mut self) {
        self.uploader.flush(&self.atlas.view);
    }
}
